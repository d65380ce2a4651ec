//! A finding, with the link that acts on it.

use egui::Ui;

use super::{PlayTestsNeeds, PlayTestsView};
use crate::analysis::HintChoice;
use crate::playtest::{Finding, Remedy};
use crate::project::Entry;
use crate::seek::Preset;
use crate::ui::commands::Command;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::words::excerpt;

impl PlayTestsView {
    pub(super) fn finding(
        &mut self,
        ui: &mut Ui,
        entry: &Entry,
        finding: &Finding,
        needs: &mut PlayTestsNeeds<'_>,
    ) {
        let block = ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            widgets::statement(ui, &finding.sentence);
            widgets::note(ui, &finding.evidence);
            ui.spacing_mut().button_padding.x = 0.0;
            widgets::link(ui, &finding.remedy.to_string())
        });
        ui.add_space(4.0);
        if block.inner.clicked() {
            self.act_on(&finding.remedy, entry, needs);
        }
    }

    fn act_on(&mut self, remedy: &Remedy, entry: &Entry, needs: &mut PlayTestsNeeds<'_>) {
        match remedy {
            Remedy::UseHint(fact) => {
                let hint = HintChoice::Fact {
                    fact: fact.clone(),
                    words: None,
                };
                needs
                    .session
                    .edit_garden("Change the hint", entry.id, |entry| entry.hint = hint);
                let name = excerpt(&entry.name);
                needs.outbox.say(format!(
                    "That is now the hint of “{name}”. Undo brings the old one back."
                ));
            }
            Remedy::Edit => needs.outbox.request(Request::Edit(entry.id)),
            Remedy::SeekTrap => needs.outbox.request(Request::Seek(entry.id, Preset::Trap)),
            Remedy::Watch(tester) => {
                self.open(entry.id, needs);
                self.compared = None;
                self.player.watch(*tester);
            }
            Remedy::FindTesters => needs.outbox.request(Request::Command(Command::ShowOnPhone)),
        }
    }
}
