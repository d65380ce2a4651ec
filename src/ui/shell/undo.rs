//! Undo and redo, which go to what they change and name it. The view that is up is asked first, as it
//! may have a history of its own.

use super::Workbench;
use crate::project::{Aspect, Difference, Item};
use crate::session::Stepped;
use crate::ui::commands::Screen;

impl Workbench {
    pub(super) fn undo(&mut self) {
        if self.views.undo(&mut self.desk) {
            return;
        }
        match self.desk.session.undo() {
            Some(step) => self.show_step("Undone", step),
            None => self.desk.outbox.say("There is nothing to undo."),
        }
    }

    pub(super) fn redo(&mut self) {
        if self.views.redo(&mut self.desk) {
            return;
        }
        match self.desk.session.redo() {
            Some(step) => self.show_step("Redone", step),
            None => self.desk.outbox.say("There is nothing to redo."),
        }
    }

    fn show_step(&mut self, verb: &str, Stepped { name, difference }: Stepped) {
        let Some(difference) = difference else {
            self.desk.outbox.say(format!(
                "Passed over: {name}. What it changed has since been changed on disk, and stays."
            ));
            return;
        };
        self.go_to(&difference);
        let names = difference.names;
        self.desk.outbox.say(format!("{verb}: {name}, in {names}"));
    }

    fn go_to(&mut self, difference: &Difference) {
        let project = self.desk.session.project();
        // Of the two halves of a pair, the one that is open stays open.
        let open = self.desk.selected.filter(|&id| {
            project.get(id).is_some() && difference.items.contains(&Item::Garden(id))
        });
        let garden = match difference.item {
            Item::Garden(id) => open.or(Some(id)).and_then(|id| project.get(id)),
            _ => None,
        };
        if let Some(entry) = garden {
            self.desk.selected = Some(entry.id);
        }

        // Taking away a garden shows nothing, so there is no reason to leave the view for it.
        let is_removal = matches!(difference.item, Item::Garden(_)) && garden.is_none();
        let screen = self.views.screen();
        let screens = screens_showing(difference);
        // The table shows a garden's words as well as its own view does.
        let is_in_the_table = screen == Screen::Campaign
            && self.views.campaign.is_on_the_table()
            && difference.aspect == Aspect::Garden;
        if !is_removal && !is_in_the_table && !screens.contains(&screen) {
            self.views.go(screens[0], &mut self.desk);
        }
        match self.views.screen() {
            Screen::Campaign => {
                if let Some(entry) = garden {
                    self.views.campaign.show_garden(entry);
                }
            }
            Screen::Poems => {
                let needs = self.desk.lend_to_poems();
                self.views.poems.show_item(&difference.item, &needs);
            }
            Screen::Lab => self.views.lab.show_the_change(&project),
            Screen::PlayTests if difference.aspect == Aspect::Testers => {
                self.views.play_tests.show_overview()
            }
            _ => {}
        }
    }
}

/// The views in which a change can be seen, the best first.
fn screens_showing(difference: &Difference) -> &'static [Screen] {
    let is_of_a_garden = matches!(difference.item, Item::Garden(_));
    // Keeping a candidate, or replacing a garden by one, changes its verdict and a garden together.
    if difference.items.contains(&Item::Rulings) && is_of_a_garden {
        return &[Screen::Candidates, Screen::Campaign, Screen::Garden];
    }
    match difference.aspect {
        Aspect::Garden => &[Screen::Garden],
        Aspect::Card => &[Screen::Garden, Screen::Campaign],
        Aspect::Arrangement if is_of_a_garden => &[Screen::Campaign, Screen::Garden],
        Aspect::Arrangement => &[Screen::Campaign],
        Aspect::Poems => &[Screen::Poems],
        Aspect::Candidates => &[Screen::Candidates],
        Aspect::Presets => &[Screen::Export],
        Aspect::Testers => &[Screen::PlayTests],
        Aspect::Studies => &[Screen::Lab],
    }
}
