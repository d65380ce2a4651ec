//! The Garden view: the list, the board with its brushes, and the live panel. Seek and the versions
//! side by side take the board's place while they are open.

mod brushes;
mod canvas;
mod commands;
mod fields;
mod figures;
mod footer;
mod handles;
mod hint;
mod icons;
mod input;
mod inspect;
mod list;
mod live;
mod needs;
mod pair;
mod panel;
mod pencil;
mod readiness;
mod scratch;
mod seek;
mod selector;
mod toolbox;
mod unique;
mod versions;
mod walks;

use egui::{Align, Key, Layout, Ui, vec2};
use input::Hand;
pub use needs::GardenNeeds;
use walks::Which;

use super::commands::{Command, Screen, Show};
use super::kit::widgets;
use super::outbox::Request;
use super::panels::Panels;
use super::parts;
use crate::analysis::{ClueKind, Habit};
use crate::garden::{Cell, Draft, Walk};
use crate::measure::Measure;
use crate::project::{Entry, GardenId};
use crate::seek::Preset;

#[derive(Default)]
pub struct GardenView {
    mode: Mode,
    list: list::List,
    toolbox: toolbox::Toolbox,
    selector: selector::Selector,
    pencil: pencil::Pencil,
    gesture: Option<input::Gesture>,
    show: Show,
    colouring: Colouring,
    has_coordinates: bool,
    live: live::Live,
    inspector: inspect::Inspector,
    walks: walks::Walks,
    seek: seek::SeekView,
    versions: versions::Versions,
    unique: unique::MakeUnique,
    /// The kind of clue that "make unique" was last asked for.
    clue_kind: Option<ClueKind>,
    hints: hint::Hints,
    pair: pair::Pair,
    /// What the pointer is over in the panel, to be shown on the board in place of the garden.
    preview: Option<Preview>,
    scratch: scratch::Scratch,
    /// The garden that all this is about.
    open: Option<GardenId>,
}

/// What fills the middle of the view.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Mode {
    #[default]
    Painting,
    Seeking,
    Comparing,
}

/// The measure that what-if colours the cells by.
struct Colouring {
    measure: Measure,
}

impl Default for Colouring {
    fn default() -> Self {
        Self {
            measure: Measure::Rakings,
        }
    }
}

struct Preview {
    /// The garden to show. `None` for the open one.
    draft: Option<Draft>,
    /// The cells to mark on it.
    cells: Vec<Cell>,
}

impl GardenView {
    pub fn is_counting(&self) -> bool {
        self.live.is_measuring()
    }

    /// Opens "make unique" on a raking that the designer drew.
    pub fn make_unique_from(&mut self, id: GardenId, walk: Walk) {
        self.open(id);
        self.set_mode(Mode::Painting);
        self.walks.choose(Which::Answer);
        self.show = Show::Raking;
        let kind = self.clue_kind.unwrap_or(ClueKind::Grooves);
        self.unique.start(kind, Some(walk));
    }

    /// Opens Seek on a garden, with a preset's wishes.
    pub fn seek_for(&mut self, id: GardenId, preset: Preset) {
        self.open(id);
        self.seek.use_preset(preset);
        self.set_mode(Mode::Seeking);
    }

    fn set_mode(&mut self, mode: Mode) {
        self.put_down_brush();
        if mode == Mode::Seeking {
            self.walks.stop_drawing();
            self.seek.open();
            if self.seek.preset() == Some(Preset::Trap) && self.walks.chosen == Which::Answer {
                self.walks.choose(Which::Habit(Habit::Spiral));
            }
        } else {
            self.seek.close();
        }
        self.mode = mode;
    }

    /// Whether a habit or a decoy takes the answer's place on the board.
    fn shows_another_walk(&self) -> bool {
        self.walks.chosen != Which::Answer
    }

    /// Forgets all that was about another garden.
    fn open(&mut self, id: GardenId) {
        if self.open == Some(id) {
            return;
        }
        self.put_down_brush();
        self.swap_scratch_work(id);
        self.open = Some(id);
        self.selector.let_go();
        self.list.reveal();
        self.mode = Mode::Painting;
        self.walks = walks::Walks::default();
        self.versions = versions::Versions::default();
        self.live = live::Live::default();
        self.inspector = inspect::Inspector::default();
        self.unique = unique::MakeUnique::default();
        self.hints = hint::Hints::default();
        self.pair = pair::Pair::default();
    }

    pub fn show(&mut self, ui: &mut Ui, panels: &mut Panels, needs: &mut GardenNeeds<'_>) {
        let is_still_open = |id| Some(id) == self.open && needs.session.project().get(id).is_some();
        let is_seeking = self.mode == Mode::Seeking && needs.selected.is_some_and(is_still_open);
        if !is_seeking {
            panels.left(ui, |ui| self.list.show(ui, needs));
        }
        let project = needs.session.project();
        let Some(entry) = needs.selected.and_then(|id| project.get(id)) else {
            self.set_mode(Mode::Painting);
            widgets::centre(ui, |ui| nothing_open(ui, needs));
            return;
        };
        self.open(entry.id);
        self.carry_scratch_work(entry);
        self.selector.follow(entry.draft.size());
        // The analysis follows the stroke while it is being made, before it is an edit.
        let draft = self.in_progress(&entry.draft);
        self.live.follow(needs, &draft);
        self.inspector.follow(needs, &self.live, self.show);
        self.walks.follow(needs, entry, &self.live);
        self.preview = None;

        if is_seeking {
            return self.show_seek(ui, panels, needs, entry);
        }
        panels.bare_right(ui, |ui| self.panel(ui, needs, entry));
        widgets::centre(ui, |ui| {
            if self.mode == Mode::Comparing {
                self.heading_with_way_back(ui, needs, entry);
                self.versions.compare(ui, needs, entry);
                needs.outbox.advise(
                    "Red frames and bold figures show how a version differs from the garden now.",
                );
            } else {
                self.workspace(ui, needs, entry, &draft);
            }
        });
    }

    fn show_seek(
        &mut self,
        ui: &mut Ui,
        panels: &mut Panels,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
    ) {
        self.seek.follow(needs, entry, &self.live);
        panels.left(ui, |ui| {
            widgets::scroll(ui, "walks and versions", |ui| {
                widgets::padded(ui, |ui| {
                    self.walks_section(ui, needs, entry);
                    widgets::section(ui, versions::TITLE);
                    self.versions.list(ui, needs, entry);
                });
            });
        });
        panels.bare_right(ui, |ui| self.seek.panel(ui, needs, entry, &self.live));
        widgets::centre(ui, |ui| {
            self.heading_with_way_back(ui, needs, entry);
            self.seek.centre(ui, needs, entry, &self.live, &self.walks);
        });
        needs.outbox.advise(self.seek.advice());
    }

    fn heading_with_way_back(&mut self, ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        let size = vec2(ui.available_width(), 36.0);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            parts::command_button(ui, needs.outbox, Command::BackToPainting, 0.0);
            widgets::left(ui, |ui| brushes::name(ui, needs, entry));
        });
        if needs.has_keys && ui.input(|input| input.key_pressed(Key::Escape)) {
            needs
                .outbox
                .request(Request::Command(Command::BackToPainting));
        }
    }

    fn workspace(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        draft: &Draft,
    ) {
        let has_tool = matches!(self.hand(), Hand::Brush | Hand::Selector);
        brushes::bar(ui, needs, has_tool.then_some(self.toolbox.tool), draft);
        ui.add_space(4.0);
        brushes::title_row(ui, needs, entry, &mut self.toolbox, self.has_coordinates);
        self.footer(ui, needs, entry);
        self.canvas(ui, needs, entry, draft);
        needs.outbox.advise(self.advice());
    }
}

fn nothing_open(ui: &mut Ui, needs: &mut GardenNeeds<'_>) {
    let advice = "Paint a garden, generate some, paste one as text, or import a campaign.";
    widgets::empty(ui, "No gardens yet", advice, |ui| {
        parts::command_button(ui, needs.outbox, Command::NewGarden, 160.0);
        let generate = widgets::button(ui, "Generate candidates", 160.0);
        needs.outbox.wire(generate, Command::Go(Screen::Candidates));
        // It would throw away any worlds that the designer has already made.
        if needs.session.project().template().is_temple_day() {
            parts::command_button(ui, needs.outbox, Command::StartOwnWorlds, 160.0);
        }
        parts::command_button(ui, needs.outbox, Command::Import, 160.0);
    });
}
