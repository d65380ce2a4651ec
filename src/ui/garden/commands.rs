//! What the commands do in the Garden view.

use egui::Id;

use super::input::Hand;
use super::walks::Which;
use super::{GardenNeeds, GardenView, Mode, list, pair, versions};
use crate::analysis::ClueKind;
use crate::garden::{Edit, Rake, Transform};
use crate::generate::PairKind;
use crate::project::Entry;
use crate::ui::commands::{Command, OnSelection, Show, Tool};
use crate::ui::outbox::Request;
use crate::words::sentence;

impl GardenView {
    pub fn run(&mut self, command: Command, needs: &mut GardenNeeds<'_>) {
        let project = needs.session.project();
        let Some(entry) = needs.selected.and_then(|id| project.get(id)) else {
            needs.outbox.say("No garden is open.");
            return;
        };
        self.open(entry.id);
        self.carry_scratch_work(entry);
        self.put_down_brush();
        if needs_the_board(command) {
            self.set_mode(Mode::Painting);
        }
        match command {
            Command::Copy if self.hand() == Hand::Selector && self.selector.area().is_some() => {
                self.selector.run(OnSelection::Copy, needs, entry);
            }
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
            Command::Tool(tool) => self.take_up(tool),
            Command::Selection(action) => {
                self.take_up(Tool::Select);
                self.selector.run(action, needs, entry);
            }
            // Asking for the mirror that is on puts it away.
            Command::Mirror(mirror) if mirror == self.toolbox.mirror => self.toolbox.mirror = None,
            Command::Mirror(mirror) => self.toolbox.mirror = mirror,
            Command::Coordinates => self.has_coordinates = !self.has_coordinates,
            Command::ToolOption => self.toolbox.next_option(),
            Command::WideRake => switch_rake(needs, entry),
            Command::Transform(how) => self.transform(needs, entry, how),
            Command::Show(show) => self.show_on_board(show),
            Command::CheckPencil => {
                self.show_on_board(Show::Pencil);
                self.pencil.switch_checking();
            }
            Command::PencilToStall => {
                self.show_on_board(Show::Pencil);
                self.pencil.go_to_stall(&self.live);
            }
            Command::RubOutPencil => self.pencil.rub_out(),
            Command::Forward | Command::Back if self.mode == Mode::Seeking => {
                self.seek.page(command == Command::Forward);
            }
            Command::Forward | Command::Back => {
                self.walks.choose(Which::Answer);
                self.inspector.page(self.show, command == Command::Forward)
            }
            Command::Pin => self.inspector.pin(needs, entry, &self.live),
            Command::Unique(kind) => self.start_make_unique(kind, needs, entry),
            Command::DropSpareClues => self.unique.drop_spare(needs, &self.live),
            Command::Play => needs.outbox.request(Request::PlayGarden(entry.id)),
            Command::MakePair(kind) => make_pair(needs, entry, kind),
            _ => self.run_intent(command, needs, entry),
        }
    }

    /// The commands of the walks, Seek and the versions.
    fn run_intent(&mut self, command: Command, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        match command {
            Command::NextWalk => {
                self.show = Show::Raking;
                self.walks.choose_next(entry);
            }
            Command::DrawDecoy => {
                self.show_on_board(Show::Raking);
                self.walks.draw_new(entry);
            }
            Command::DeleteDecoy => self.walks.delete(needs, entry),
            Command::KeepAsAnswer => match self.walks.chosen_walk(entry, &self.live) {
                Some(walk) => {
                    self.seek.keep_as_answer(walk);
                    self.set_mode(Mode::Seeking);
                }
                None => needs
                    .outbox
                    .say("There is no walk on the board. Draw a decoy first."),
            },
            Command::Seek if self.mode == Mode::Seeking => self.set_mode(Mode::Painting),
            Command::Seek => self.set_mode(Mode::Seeking),
            Command::StopSeeking => self.seek.stop(needs),
            Command::TakeFind => {
                let is_taken = self.seek.take(needs, entry);
                if is_taken {
                    self.set_mode(Mode::Painting);
                    self.show = Show::Raking;
                }
            }
            Command::KeepFind => self.seek.keep(needs, entry),
            Command::KeepVersion => versions::keep(needs, entry, &entry.draft),
            Command::CompareVersions if entry.versions.is_empty() => {
                needs
                    .outbox
                    .say("This garden has no versions yet. V keeps its layout as one.");
            }
            Command::CompareVersions => self.set_mode(Mode::Comparing),
            _ => {}
        }
    }

    fn transform(&mut self, needs: &mut GardenNeeds<'_>, entry: &Entry, how: Transform) {
        let name = &Command::Transform(how).spec().label;
        let before = needs.session.project();
        let outcome = needs
            .session
            .edit(name, |project| project.transform(entry.id, how));
        if let Err(error) = outcome {
            return needs.outbox.say(sentence(error));
        }
        self.scratch
            .note(entry.id, how, &before, &needs.session.project());
    }

    /// Takes back a change to the pencil marks, if they are on the board. Returns whether it did.
    pub fn undo_pencil(&mut self, needs: &GardenNeeds<'_>) -> bool {
        self.shows_pencil_marks(needs) && self.pencil.undo()
    }

    /// The same as [`GardenView::undo_pencil`], for redo.
    pub fn redo_pencil(&mut self, needs: &GardenNeeds<'_>) -> bool {
        self.shows_pencil_marks(needs) && self.pencil.redo()
    }

    fn shows_pencil_marks(&self, needs: &GardenNeeds<'_>) -> bool {
        // The marks of a garden that has been deleted are still held, but are not shown.
        let is_open = self.open == *needs.selected;
        is_open && self.mode == Mode::Painting && self.hand() == Hand::Pencil
    }

    /// If some pasted text is the piece that was copied, starts stamping it and returns true.
    pub fn paste_piece(&mut self, text: &str, needs: &mut GardenNeeds<'_>) -> bool {
        let project = needs.session.project();
        let Some(entry) = needs.selected.and_then(|id| project.get(id)) else {
            return false;
        };
        if !self.selector.take_from_clipboard(text) {
            return false;
        }
        self.set_mode(Mode::Painting);
        self.take_up(Tool::Select);
        self.selector.start_stamping(needs, entry);
        true
    }

    /// Takes up a tool, and puts down whatever else the board's clicks were for.
    fn take_up(&mut self, tool: Tool) {
        if tool != Tool::Select {
            self.selector.let_go();
        }
        self.toolbox.tool = tool;
        self.hints.pointing = false;
        self.walks.stop_drawing();
        if self.show == Show::Pencil {
            self.show = Show::Raking;
        }
    }

    fn show_on_board(&mut self, show: Show) {
        // Asking for the raking while it is up is asking for the answer again.
        if show == Show::Raking && self.show == Show::Raking {
            self.walks.choose(Which::Answer);
        }
        self.walks.stop_drawing();
        self.hints.pointing = false;
        self.show = show;
    }

    /// The raking to single out is the one on the board, if the designer has paged to one.
    fn start_make_unique(&mut self, kind: ClueKind, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        match self.live.solved().map(|solved| solved.histogram.rakings()) {
            Some(0) => return needs.outbox.say("It has no raking to single out."),
            Some(1) => return needs.outbox.say("It has only one raking already."),
            _ => self.clue_kind = Some(kind),
        }
        let target = if self.show == Show::Raking && self.shows_another_walk() {
            // It is dropped again if it is no raking.
            self.walks.chosen_walk(entry, &self.live)
        } else if self.show == Show::Raking {
            self.inspector.paged_raking()
        } else {
            None
        };
        self.unique.start(kind, target);
        self.inspector.select(None);
        self.walks.choose(Which::Answer);
        self.show = Show::Raking;
    }
}

/// Whether a command is about painting, or the list, and so leaves Seek and the versions.
fn needs_the_board(command: Command) -> bool {
    matches!(
        command,
        Command::BackToPainting
            | Command::Tool(_)
            | Command::Selection(_)
            | Command::Mirror(_)
            | Command::Coordinates
            | Command::Show(_)
            | Command::CheckPencil
            | Command::PencilToStall
            | Command::DrawDecoy
            | Command::Unique(_)
            | Command::DropSpareClues
            | Command::MakePair(_)
            | Command::Search
    )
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

fn make_pair(needs: &mut GardenNeeds<'_>, entry: &Entry, kind: PairKind) {
    if entry.pair.is_some() || entry.id.day().is_some() {
        needs
            .outbox
            .say("This garden is in a pair already, or is a daily garden.");
        return;
    }
    pair::make(needs, entry.id, kind);
}
