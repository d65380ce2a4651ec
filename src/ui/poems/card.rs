//! The card, what giving this poem would do, the pairing's note, and suggestions.

use egui::{Ui, vec2};

use super::{PoemsNeeds, PoemsView, editor, end_pairing, free_poems};
use crate::poem::{Field, Poem};
use crate::project::{Holder, Pairing, Project, Suggestion};
use crate::ui::commands::Command;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::ui::kit::widgets;
use crate::ui::parts::{self, PoemCard};
use crate::words::{excerpt, sentence};

const MOST_SUGGESTIONS: usize = 5;

pub type Suggestions = Latest<(Same<Project>, Holder), Vec<Suggestion>>;

impl PoemsView {
    pub(super) fn card(&mut self, ui: &mut Ui, needs: &mut PoemsNeeds<'_>) {
        let project = needs.session.project();
        let holder = self.holder(needs);
        let own = project.poem_of(holder);
        let considered = self
            .poem
            .as_ref()
            .and_then(|id| project.poems.get(id))
            .map(|poem| &**poem);
        let shown = considered.or(own);
        if self.editing
            && let Some(poem) = shown
        {
            self.form(ui, needs, poem);
            return;
        }
        // An undo may have taken the poem from under its form.
        self.editing = false;

        let other = considered.filter(|poem| Some(poem.id()) != own.map(Poem::id));
        if other.is_some() {
            widgets::heading(ui, "Considering");
        } else {
            widgets::heading(ui, "As the player sees it");
        }
        if let Some(poem) = shown {
            self.poem_card(ui, poem);
            let mut offer = None;
            if let Some(poem) = other {
                offer = explain_giving(ui, &project, holder, poem);
            }
            self.buttons(ui, needs, offer);
        } else {
            self.without_poem(ui, needs, holder);
        }
        if let Some(pairing) = project.pairing(holder) {
            note(ui, needs, holder, pairing);
            ui.horizontal(|ui| lock_and_end(ui, needs, holder, pairing));
        }
        self.suggest(ui, needs, holder);
    }

    /// `offer` has the words of the button that gives the poem, if it can be given.
    fn buttons(&mut self, ui: &mut Ui, needs: &mut PoemsNeeds<'_>, offer: Option<&str>) {
        let width = widgets::share(ui, if offer.is_some() { 2 } else { 1 });
        ui.horizontal(|ui| {
            if let Some(words) = offer {
                let button = widgets::primary(ui, words, width);
                needs.outbox.wire(button, Command::Assign);
            }
            if widgets::button(ui, "Edit this poem", width).clicked() {
                self.editing = true;
            }
        });
    }

    fn without_poem(&mut self, ui: &mut Ui, needs: &mut PoemsNeeds<'_>, holder: Holder) {
        let project = needs.session.project();
        let name = excerpt(project.holder_name(holder));
        if free_poems(&project) > 0 {
            widgets::note(
                ui,
                format!("“{name}” has no poem. Click one in the library, or a suggestion below."),
            );
            return;
        }
        let lack = if project.poems.is_empty() {
            "the library is empty."
        } else {
            "every poem is in use. Write a new one, or take one from another garden."
        };
        widgets::note(ui, format!("“{name}” has no poem, and {lack}"));
        let width = ui.available_width();
        if widgets::button(ui, "Write a poem for this garden", width).clicked() {
            self.new_poem(needs, Some(holder));
        }
    }

    fn form(&mut self, ui: &mut Ui, needs: &mut PoemsNeeds<'_>, poem: &Poem) {
        widgets::heading_with(ui, "Editing", |ui| {
            if widgets::link(ui, "done editing").clicked() {
                self.editing = false;
            }
        });
        // The form comes before the card, so that it stays still while the card grows.
        editor::show(ui, needs, poem);
        parts::poem_card(ui, poem, 19.0, PoemCard::WithOriginal);
    }

    fn poem_card(&mut self, ui: &mut Ui, poem: &Poem) {
        let card = if self.original {
            PoemCard::WithOriginal
        } else {
            PoemCard::AsPlayed
        };
        parts::poem_card(ui, poem, 19.0, card);
        let words = if self.original {
            "hide the original"
        } else {
            "original and source"
        };
        if widgets::link(ui, words).clicked() {
            self.original = !self.original;
        }
        for field in [Field::Notes, Field::TranslationCredit] {
            if self.original && !poem.get(field).is_empty() {
                widgets::note(ui, poem.get(field));
            }
        }
    }

    fn suggest(&mut self, ui: &mut Ui, needs: &mut PoemsNeeds<'_>, holder: Holder) {
        let project = needs.session.project();
        widgets::section(ui, "Suggestions");
        self.suggestions.ask(
            &needs.background.workers,
            (Same(project.clone()), holder),
            |(Same(project), holder), _| Ok(project.suggestions(holder)),
        );
        let Some(suggestions) = self.suggestions.last().cloned() else {
            return;
        };
        if suggestions.is_empty() {
            widgets::note(
                ui,
                "No poem shares an image or a time of day with this garden.",
            );
        }
        let grid = widgets::Grid::new(
            ui,
            suggestions.len().min(MOST_SUGGESTIONS),
            vec2(ui.available_width(), 60.0),
            4.0,
        );
        for (index, rect) in grid.visible(ui) {
            let Suggestion { poem, reason } = &suggestions[index];
            let opening = project.poems.get(poem).map_or("", |poem| poem.opening());
            let chosen = self.poem.as_ref() == Some(poem);
            let name = format!("Suggestion {}: {opening}", index + 1);
            let response = widgets::card(ui, rect, poem, chosen, &name).on_hover_text(reason);
            widgets::card_quotation(ui, rect, opening, 1, reason);
            self.poem_menu(needs, &response, poem);
            if response.clicked() {
                self.poem = Some(poem.clone());
                ui.request_repaint();
            }
        }
    }
}

/// Says what giving this poem would do. Returns the words for the button that gives it, unless it
/// is withheld.
fn explain_giving(
    ui: &mut Ui,
    project: &Project,
    holder: Holder,
    poem: &Poem,
) -> Option<&'static str> {
    let name = |holder| excerpt(project.holder_name(holder));
    if let Some(garden) = project.waiting().get(poem.id()) {
        widgets::note(
            ui,
            format!(
                "It would no longer wait for “{}”, which this project lacks.",
                excerpt(garden)
            ),
        );
    }
    let giver = match project.giver(holder, poem.id()) {
        Ok(giver) => giver,
        Err(withheld) => {
            widgets::alarm(ui, sentence(withheld));
            return None;
        }
    };

    let own = project.poem_of(holder);
    if let Some(giver) = giver {
        let fate = match own {
            Some(own) => format!("get “{}” in exchange", own.opening()),
            None => "be left with no poem".to_owned(),
        };
        widgets::alarm(
            ui,
            format!("This is the poem of “{}”, which would {fate}.", name(giver)),
        );
    } else {
        let mut words = format!("It would go to “{}”.", name(holder));
        if let Some(own) = own {
            words += &format!(" “{}” would become unused.", own.opening());
        }
        widgets::note(ui, words);
    }

    Some(match (giver, own) {
        (Some(_), Some(_)) => "Swap the poems",
        (Some(_), None) => "Take this poem",
        (None, _) => "Give this poem",
    })
}

fn note(ui: &mut Ui, needs: &mut PoemsNeeds<'_>, holder: Holder, pairing: &Pairing) {
    widgets::section(ui, "Why it goes with this garden");
    let write = |project: &mut Project, text: &str| project.write_poem_note(holder, text);
    parts::TextField::new(
        "Pairing note",
        holder,
        pairing.note.as_deref().unwrap_or_default(),
    )
    .show(
        ui,
        needs.session,
        |text| widgets::text_edit(text, "A note on why", 3),
        write,
    );
    if pairing.stale {
        widgets::alarm(ui, "This note is stale: it was written for another poem.");
        if widgets::button(ui, "It still holds", 0.0).clicked() {
            let kept = Pairing {
                stale: false,
                ..pairing.clone()
            };
            needs.session.edit("Keep the note", |project| {
                project.set_pairing(holder, Some(kept))
            });
        }
    }
}

fn lock_and_end(ui: &mut Ui, needs: &mut PoemsNeeds<'_>, holder: Holder, pairing: &Pairing) {
    let mut locked = pairing.locked;
    if ui
        .checkbox(&mut locked, "Locked")
        .on_hover_text("A locked pairing is never swapped or replaced")
        .changed()
    {
        let changed = Pairing {
            locked,
            ..pairing.clone()
        };
        needs.session.edit("Lock the pairing", |project| {
            project.set_pairing(holder, Some(changed))
        });
    }
    if locked {
        return;
    }
    let name = excerpt(needs.session.project().holder_name(holder));
    widgets::right(ui, |ui| {
        let link = widgets::link(ui, "end the pairing");
        if link
            .on_hover_text(format!("Leave “{name}” without a poem"))
            .clicked()
        {
            end_pairing(needs, holder);
        }
    });
}
