//! What the commands do in the Garden view.

use egui::Id;

use super::{GardenNeeds, GardenView, list, pair};
use crate::analysis::ClueKind;
use crate::garden::{Edit, Rake, Transform};
use crate::generate::PairKind;
use crate::project::Entry;
use crate::ui::commands::{Command, Show};
use crate::ui::outbox::Request;
use crate::words::capitalised;

impl GardenView {
    pub fn run(&mut self, command: Command, needs: &mut GardenNeeds<'_>) {
        let project = needs.session.project();
        let Some(entry) = needs.selected.and_then(|id| project.get(id)) else {
            needs.outbox.say("No garden is open.");
            return;
        };
        self.toolbox.abandon();
        match command {
            Command::Copy => {
                let text = entry.draft.to_text(Some(&entry.name));
                needs.outbox.copy_gardens(&[text]);
            }
            Command::CopyLink => needs.outbox.copy_link(&project, &entry.name, &entry.draft),
            Command::Duplicate => {
                *needs.selected = needs
                    .session
                    .edit("Duplicate garden", |project| project.duplicate(entry.id));
                needs.outbox.say("The copy is in Drafts.");
            }
            Command::Rename => self.list.rename(needs.outbox.ctx(), entry),
            Command::Delete => delete(needs, entry),
            Command::Search => {
                let ctx = needs.outbox.ctx();
                ctx.memory_mut(|memory| memory.request_focus(Id::unique(list::SEARCH)));
            }
            Command::NextGarden | Command::PreviousGarden => {
                self.list.step(needs, command == Command::NextGarden)
            }
            Command::Tool(tool) => {
                self.toolbox.tool = tool;
                self.hints.pointing = false;
            }
            Command::ToolOption => self.toolbox.next_option(),
            Command::WideRake => switch_rake(needs, entry),
            Command::Transform(how) => transform(needs, entry, how),
            Command::Show(show) => self.show = show,
            Command::Forward | Command::Back => {
                self.inspector.page(self.show, command == Command::Forward)
            }
            Command::Pin => self.inspector.pin(needs, entry, &self.live),
            Command::Unique(kind) => self.start_make_unique(kind, needs),
            Command::DropSpareClues => self.unique.drop_spare(needs, &self.live),
            Command::Play => needs.outbox.request(Request::PlayGarden(entry.id)),
            Command::MakePair(kind) => make_pair(needs, entry, kind),
            _ => {}
        }
    }

    /// The raking to single out is the one on the board, if the designer has paged to one.
    fn start_make_unique(&mut self, kind: ClueKind, needs: &mut GardenNeeds<'_>) {
        match self.live.solved().map(|solved| solved.histogram.rakings()) {
            Some(0) => return needs.outbox.say("It has no raking to single out."),
            Some(1) => return needs.outbox.say("It has only one raking already."),
            _ => self.clue_kind = Some(kind),
        }
        let target = if self.show == Show::Raking {
            self.inspector.paged_raking()
        } else {
            None
        };
        self.unique.start(kind, target);
        self.inspector.select(None);
        self.show = Show::Raking;
    }
}

/// Deletes a garden and selects the next, or else the last that is left in its place.
fn delete(needs: &mut GardenNeeds<'_>, entry: &Entry) {
    let before = needs.session.project();
    let neighbours = before.at(entry.place());
    let last_other = neighbours.iter().rfind(|other| other.id != entry.id);
    *needs.selected = before.after(entry.id).or(last_other.map(|other| other.id));
    needs
        .session
        .edit("Delete garden", |project| project.remove(entry.id));
    needs
        .outbox
        .say(format!("Deleted “{}”. Undo brings it back.", entry.name));
}

fn switch_rake(needs: &mut GardenNeeds<'_>, entry: &Entry) {
    let rake = if entry.draft.rake() == Rake::WIDE {
        Rake::ORDINARY
    } else {
        Rake::WIDE
    };
    let draft = entry.draft.with(Edit::Rake(rake));
    needs
        .session
        .edit("Change the rake", |project| project.paint(entry.id, draft));
}

fn transform(needs: &mut GardenNeeds<'_>, entry: &Entry, how: Transform) {
    let name = &Command::Transform(how).spec().label;
    let outcome = needs
        .session
        .edit(name, |project| project.transform(entry.id, how));
    if let Err(error) = outcome {
        needs.outbox.say(capitalised(&format!("{error}.")));
    }
}

fn make_pair(needs: &mut GardenNeeds<'_>, entry: &Entry, kind: PairKind) {
    if entry.pair.is_some() || entry.id.day().is_some() {
        needs
            .outbox
            .say("This garden is in a pair already, or is a daily garden.");
        return;
    }
    pair::make(needs, entry.id, kind);
}
