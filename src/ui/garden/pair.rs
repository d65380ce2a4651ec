//! A teaching pair in the editor: the other half beside this one, and the live proof.

use egui::{Align2, Rect, Sense, Ui, vec2};
use strum::VariantArray;

use super::stroke::Hand;
use crate::figure::{Board, Face, Palette, Scene};
use crate::garden::{Draft, Mechanic};
use crate::generate::{PairKind, Proof, Trial};
use crate::project::{Entry, GardenId, Project};
use crate::ui::commands::Command;
use crate::ui::garden::GardenNeeds;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::paint::Placement;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::ui::parts;
use crate::words::shortened;

#[derive(Default)]
pub struct Pair {
    proof: Latest<(PairKind, Option<Draft>, Draft), Option<Proof>>,
    /// The B of the pair, and which of A's par rakings is being tried on it.
    trying: Option<(GardenId, usize)>,
}

/// A and B, with a stroke in progress on one of them reaching the other.
fn halves_with<'a>(
    project: &'a Project,
    entry: &Entry,
    draft: &Draft,
) -> Option<[(&'a Entry, Draft); 2]> {
    let (first, second) = project.halves(entry.id)?;
    let now = |half: &Entry| match second.pair {
        _ if half.id == entry.id => draft.clone(),
        Some(kind) if half.draft.size() == draft.size() => {
            kind.follow(&entry.draft, draft, &half.draft)
        }
        _ => half.draft.clone(),
    };
    Some([(first, now(first)), (second, now(second))])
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
        let (project, palette) = (needs.session.project(), palette(ui));
        let Some(halves) = halves_with(&project, entry, draft) else {
            return area;
        };
        // No taller than the boards need, so that their labels stay with them.
        let tallest = 40.0
            + area.width() / 2.0 * (draft.size().rows() as f32 + 1.3)
                / (draft.size().columns() as f32 + 1.3);
        let area = Rect::from_center_size(
            area.center(),
            vec2(area.width(), area.height().min(tallest)),
        );
        let (left, right) = area.split_left_right_at_fraction(0.5);
        let mut own = area;
        for (((half, draft), rect), letter) in halves.iter().zip([left, right]).zip(["A", "B"]) {
            let (label, rect) = (
                rect.center_top() + vec2(0.0, 20.0),
                rect.with_min_y(rect.top() + 36.0),
            );
            let rake = if draft.uses(Mechanic::Wide) {
                " · wide rake"
            } else {
                ""
            };
            let (face, colour) = if half.id == entry.id {
                (Face::Bold, palette.ink)
            } else {
                (Face::Sans, palette.secondary)
            };
            widgets::tag(
                ui.painter(),
                label,
                Align2::CENTER_TOP,
                format!("{letter} · {}{rake}", shortened(&half.name, 24)),
                widgets::TextStyle::new(face, 12.5, colour),
            );
            if half.id == entry.id {
                own = rect;
                continue;
            }
            let report = needs.background.assessment(draft);
            let raking = self
                .tried()
                .map(|trial| &trial.raking)
                .or(report.as_ref().and_then(|report| report.intended.as_ref()));
            let scene = self.failure(half.id, draft, palette).unwrap_or_else(|| {
                Board {
                    raking,
                    ..Board::full()
                }
                .scene(draft, palette)
            });
            let placement = Placement::fit(&scene, rect.shrink(6.0), 84.0);
            placement.paint(ui.painter(), &scene);
            let response = widgets::item(
                ui,
                placement.rect(scene.min, scene.max),
                "other half",
                Sense::click(),
                false,
                &format!("Edit half {letter}"),
            );
            if response
                .on_hover_text(
                    "Click to edit this half. What you paint in one reaches both, except the pair's own change",
                )
                .clicked()
            {
                *needs.selected = Some(half.id);
                ui.request_repaint();
            }
        }
        own
    }

    fn tried(&self) -> Option<&Trial> {
        self.proof.current()?.as_ref()?.old_par.get(self.trying?.1)
    }

    /// While an old par raking is being tried: A raked with it, or B walked as far as it gets.
    pub fn failure(&self, id: GardenId, draft: &Draft, palette: &Palette) -> Option<Scene> {
        let (
            Trial {
                raking: walk, foul, ..
            },
            board,
        ) = (self.tried()?, Board::full());
        let Some(foul) = foul
            .as_ref()
            .filter(|_| self.trying.is_some_and(|trying| trying.0 == id))
        else {
            return Some(
                Board {
                    raking: Some(walk),
                    ..board
                }
                .scene(draft, palette),
            );
        };
        let mut scene = Board {
            raking: Some(&walk.prefix(foul.legal_moves + 2)),
            unraked: Board::WALKING,
            ..board
        }
        .scene(draft, palette);
        scene.mark(&foul.cells, palette.accent);
        Some(scene)
    }

    pub fn section(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        hand: &Hand,
    ) {
        let (project, draft) = (needs.session.project(), hand.in_progress(&entry.draft));
        let Some(kind) = entry.pair else {
            return *self = Self::default();
        };
        widgets::heading_with(ui, &format!("Teaching pair: {kind}"), |ui| {
            needs
                .outbox
                .wire(widgets::link(ui, "search for one"), Command::FindPair)
        });
        let (first, second, second_id) = match halves_with(&project, entry, &draft) {
            Some([(_, first), (second, painted)]) => (Some(first), painted, second.id),
            None => (None, draft.clone(), entry.id),
        };
        self.trying
            .take_if(|trying| trying.0 != second_id || draft != entry.draft);
        if first.is_none() && kind != PairKind::Ring {
            *self = Self::default();
            widgets::note(ui, "It has no other half.");
            if widgets::button(ui, "Make this B, and add its A", ui.available_width()).clicked() {
                make(needs, entry.id, kind);
            }
            return;
        }
        self.proof.ask(
            &needs.background.workers,
            (kind, first, second),
            |(kind, first, second), cancel| {
                let first = first.and_then(|first| first.validate().ok());
                second
                    .validate()
                    .ok()
                    .map(|second| Proof::new(kind, first.as_ref(), &second, cancel))
                    .transpose()
            },
        );
        let Some(Some(proof)) = self.proof.last() else {
            widgets::note(ui, "Proved once both halves are well formed.");
            return;
        };
        parts::checklist(ui, proof);
        let count = proof.old_par.len();
        if count > 0 && kind != PairKind::Ring {
            ui.horizontal(|ui| {
                if (count > 1 || self.trying.is_none())
                    && widgets::button(
                        ui,
                        if self.trying.is_some() {
                            "Try the next"
                        } else {
                            "Try A's par rakings on B"
                        },
                        0.0,
                    )
                    .clicked()
                {
                    self.trying = Some((
                        second_id,
                        self.trying.map_or(0, |trying| (trying.1 + 1) % count),
                    ));
                }
                self.trying
                    .take_if(|_| widgets::button(ui, "Done", 0.0).clicked());
            });
        }
        if let Some(((_, number), trial)) = self.trying.zip(self.tried()) {
            let fate = trial
                .foul
                .as_ref()
                .map_or("is still a raking of B".to_owned(), |foul| {
                    format!("fails in B after move {}: {foul}", foul.legal_moves)
                });
            widgets::note(ui, format!("Par raking {} of {count} {fate}.", number + 1));
        }
    }
}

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

/// The field that declares a pair's kind. Choosing one for a lone garden makes it the B of a new pair.
pub fn field(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
    let options = std::iter::once(None).chain(PairKind::VARIANTS.iter().copied().map(Some));
    let words = |kind: &Option<PairKind>| {
        kind.map_or("not in a pair".to_owned(), |kind| format!("{kind} pair"))
    };
    match widgets::choice(
        ui,
        "Pair",
        &entry.pair,
        options,
        words,
        ui.available_width(),
    ) {
        Some(Some(kind)) if entry.pair.is_none() => make(needs, entry.id, kind),
        Some(kind) => needs.session.edit("Change the pair", |project| {
            project.set_pair(entry.id, kind)
        }),
        None => {}
    }
}
