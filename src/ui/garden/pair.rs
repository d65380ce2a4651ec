//! A teaching pair in the editor: the other half beside this one, and the live proof.

use egui::{Align2, Rect, Sense, Ui, vec2};
use strum::VariantArray;

use super::GardenNeeds;
use super::canvas::LARGEST_CELL;
use crate::cancel::{Cancel, Cancelled};
use crate::figure::{Board, Face, Palette, Scene};
use crate::garden::{Draft, Mechanic};
use crate::generate::{PairKind, Proof, Trial};
use crate::project::{Entry, GardenId, Project};
use crate::ui::commands::Command;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::paint::Placement;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, TextStyle};
use crate::ui::parts;
use crate::words::shortened;

#[derive(Default)]
pub struct Pair {
    /// The answer is `None` while B is malformed.
    proof: Latest<Question, Option<Proof>>,
    trying: Option<Trying>,
}

/// A pair to prove.
#[derive(Clone, PartialEq)]
struct Question {
    kind: PairKind,
    first: Option<Draft>,
    second: Draft,
}

impl Question {
    fn answer(self, cancel: &Cancel) -> Result<Option<Proof>, Cancelled> {
        let Ok(second) = self.second.validate() else {
            return Ok(None);
        };
        let first = self.first.and_then(|first| first.validate().ok());
        Proof::new(self.kind, first.as_ref(), &second, cancel).map(Some)
    }
}

/// One of A's par rakings is being tried on B.
#[derive(Clone, Copy)]
struct Trying {
    second: GardenId,
    /// Which raking, from 0.
    number: usize,
}

/// One half of a pair, as the stroke in progress leaves it.
struct Half<'a> {
    entry: &'a Entry,
    draft: Draft,
}

/// A and B, while `open` is being painted into `draft`. The stroke reaches the other half too.
fn halves_with<'a>(project: &'a Project, open: &Entry, draft: &Draft) -> Option<[Half<'a>; 2]> {
    let (first, second) = project.halves(open.id)?;
    let half = |entry: &'a Entry| {
        let draft = if entry.id == open.id {
            draft.clone()
        } else if let Some((_, followed)) = project.followed(open.id, draft) {
            followed
        } else {
            entry.draft.clone()
        };
        Half { entry, draft }
    };
    Some([half(first), half(second)])
}

impl Pair {
    /// Draws the other half, if there is one, and returns the room that is left for this one.
    pub fn other_half(
        &self,
        ui: &Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        draft: &Draft,
        area: Rect,
    ) -> Rect {
        let project = needs.session.project();
        let Some([a, b]) = halves_with(&project, entry, draft) else {
            return area;
        };
        // No taller than the boards need, so that their labels stay with them.
        let rows = draft.size().rows() as f32 + 1.3;
        let columns = draft.size().columns() as f32 + 1.3;
        let tallest = 40.0 + area.width() / 2.0 * rows / columns;
        let area = Rect::from_center_size(
            area.center(),
            vec2(area.width(), area.height().min(tallest)),
        );
        let (left, right) = area.split_left_right_at_fraction(0.5);
        let mut own = area;
        for (half, letter, rect) in [(a, "A", left), (b, "B", right)] {
            let is_open = half.entry.id == entry.id;
            label(ui, &half, letter, rect, is_open);
            let below_label = rect.with_min_y(rect.top() + 36.0);
            if is_open {
                own = below_label;
            } else {
                self.closed_half(ui, needs, &half, letter, below_label);
            }
        }
        own
    }

    /// The half that is not being edited. A click opens it.
    fn closed_half(
        &self,
        ui: &Ui,
        needs: &mut GardenNeeds<'_>,
        half: &Half<'_>,
        letter: &str,
        rect: Rect,
    ) {
        let palette = palette(ui);
        let assessment = needs.background.assessment(&half.draft);
        let scene = self
            .failure(half.entry.id, &half.draft, palette)
            .unwrap_or_else(|| {
                let board = Board {
                    raking: assessment
                        .as_ref()
                        .and_then(|known| known.intended.as_ref()),
                    ..Board::full()
                };
                board.scene(&half.draft, palette)
            });
        let placement = Placement::fit(&scene, rect.shrink(6.0), LARGEST_CELL);
        placement.paint(ui.painter(), &scene);
        let response = widgets::item(
            ui,
            placement.rect(scene.min, scene.max),
            "other half",
            Sense::click(),
            false,
            &format!("Edit half {letter}"),
        );
        let tip = "Click to edit this half. \
                   What you paint in one reaches both, except the pair's own change";
        if response.on_hover_text(tip).clicked() {
            *needs.selected = Some(half.entry.id);
            ui.request_repaint();
        }
    }

    fn tried(&self) -> Option<&Trial> {
        let proof = self.proof.current()?.as_ref()?;
        proof.old_par.get(self.trying?.number)
    }

    /// While an old par raking is being tried: A raked with it, or B walked as far as it gets.
    pub fn failure(&self, id: GardenId, draft: &Draft, palette: &Palette) -> Option<Scene> {
        let trial = self.tried()?;
        if self.trying?.second == id
            && let Some(foul) = &trial.foul
        {
            // That is the gate's cell, one for each legal move, and one for the move that fails.
            let walked = trial.raking.prefix(foul.legal_moves + 2);
            let board = Board {
                raking: Some(&walked),
                unraked: Board::WALKING,
                ..Board::full()
            };
            let mut scene = board.scene(draft, palette);
            scene.mark(&foul.cells, palette.accent);
            return Some(scene);
        }
        let board = Board {
            raking: Some(&trial.raking),
            ..Board::full()
        };
        Some(board.scene(draft, palette))
    }

    /// The pair's checklist in the panel. `draft` is the garden with the stroke in progress.
    pub fn section(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        draft: &Draft,
    ) {
        let Some(kind) = entry.pair else {
            *self = Self::default();
            return;
        };
        widgets::heading_with(ui, &format!("Teaching pair: {kind}"), |ui| {
            let link = widgets::link(ui, "search for one");
            needs.outbox.wire(link, Command::FindPair);
        });

        let project = needs.session.project();
        let mut second = entry.id;
        let question = match halves_with(&project, entry, draft) {
            Some([a, b]) => {
                second = b.entry.id;
                Question {
                    kind,
                    first: Some(a.draft),
                    second: b.draft,
                }
            }
            None if kind == PairKind::Ring => Question {
                kind,
                first: None,
                second: draft.clone(),
            },
            None => {
                *self = Self::default();
                offer_first_half(ui, needs, entry, kind);
                return;
            }
        };
        let is_being_painted = *draft != entry.draft;
        self.trying
            .take_if(|trying| trying.second != second || is_being_painted);

        self.proof
            .ask(&needs.background.workers, question, Question::answer);
        let Some(Some(proof)) = self.proof.last() else {
            widgets::note(ui, "Proved once both halves are well formed.");
            return;
        };
        parts::checklist(ui, proof);
        let count = proof.old_par.len();
        if count > 0 && kind != PairKind::Ring {
            ui.horizontal(|ui| self.trial_buttons(ui, second, count));
        }
        if let Some(Trying { number, .. }) = self.trying
            && let Some(trial) = self.tried()
        {
            let fate = match &trial.foul {
                Some(foul) => format!("fails in B after move {}: {foul}", foul.legal_moves),
                None => "is still a raking of B".to_owned(),
            };
            widgets::note(ui, format!("Par raking {} of {count} {fate}.", number + 1));
        }
    }

    fn trial_buttons(&mut self, ui: &mut Ui, second: GardenId, count: usize) {
        let Some(Trying { number, .. }) = self.trying else {
            if widgets::button(ui, "Try A's par rakings on B", 0.0).clicked() {
                self.trying = Some(Trying { second, number: 0 });
            }
            return;
        };
        if count > 1 && widgets::button(ui, "Try the next", 0.0).clicked() {
            let number = (number + 1) % count;
            self.trying = Some(Trying { second, number });
        }
        if widgets::button(ui, "Done", 0.0).clicked() {
            self.trying = None;
        }
    }
}

/// A half's letter and name, above its board.
fn label(ui: &Ui, half: &Half<'_>, letter: &str, rect: Rect, is_open: bool) {
    let mut words = format!("{letter} · {}", shortened(&half.entry.name, 24));
    if half.draft.uses(Mechanic::Wide) {
        words += " · wide rake";
    }
    let style = if is_open {
        TextStyle::new(Face::Bold, 12.5, palette(ui).ink)
    } else {
        TextStyle::new(Face::Sans, 12.5, palette(ui).secondary)
    };
    let at = rect.center_top() + vec2(0.0, 20.0);
    widgets::tag(ui.painter(), at, Align2::CENTER_TOP, words, style);
}

fn offer_first_half(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry, kind: PairKind) {
    widgets::note(ui, "It has no other half.");
    if widgets::button(ui, "Make this B, and add its A", ui.available_width()).clicked() {
        make(needs, entry.id, kind);
    }
}

/// Makes a garden the B of a new pair, and adds its A.
pub fn make(needs: &mut GardenNeeds<'_>, id: GardenId, kind: PairKind) {
    needs
        .session
        .edit("Make a pair", |project| project.make_pair(id, kind));
    if kind != PairKind::Ring {
        needs.outbox.say(format!(
            "This garden is now B, the half with {}. A is the same garden without.",
            kind.mechanic()
        ));
    }
}

/// The field that declares a pair's kind. Choosing one for a lone garden makes it the B of a new
/// pair.
pub fn field(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
    let options = std::iter::once(None).chain(PairKind::VARIANTS.iter().copied().map(Some));
    let words = |kind: &Option<PairKind>| match kind {
        Some(kind) => format!("{kind} pair"),
        None => "not in a pair".to_owned(),
    };
    let width = ui.available_width();
    let Some(chosen) = widgets::choice(ui, "Pair", &entry.pair, options, words, width) else {
        return;
    };
    if entry.pair.is_none()
        && let Some(kind) = chosen
    {
        make(needs, entry.id, kind);
    } else {
        needs.session.edit("Change the pair", |project| {
            project.set_pair(entry.id, chosen)
        });
    }
}
