//! "Make unique": a few sets of clues to choose between, and the removal of spare ones.

use std::sync::Arc;

use egui::{Rect, Ui, Vec2, vec2};

use super::live::Live;
use crate::analysis::{ClueKind, ClueSet, Solved};
use crate::garden::{Draft, Garden, Walk};
use crate::project::Entry;
use crate::referee;
use crate::ui::garden::GardenNeeds;
use crate::ui::kit::jobs::{Job, Latest, poll};
use crate::ui::kit::memo::Same;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::words::counted;

#[derive(Default)]
pub struct MakeUnique {
    /// `None` while it is closed.
    kind: Option<ClueKind>,
    /// In place of the intended raking.
    target: Option<Walk>,
    hardest_tier: u8,
    /// It was just opened, perhaps by a key, and is still to be scrolled to.
    reveal: bool,
    sets: Latest<(Same<Solved>, Walk, ClueKind, u8), Vec<ClueSet>>,
    /// The garden that it started from, and what is left of it.
    thinning: Option<Job<(Draft, Garden)>>,
}

impl MakeUnique {
    pub fn start(&mut self, kind: ClueKind, target: Option<Walk>) {
        (self.kind, self.target, self.hardest_tier) =
            (Some(kind), target.or(self.target.take()), 4);
        self.reveal = true;
    }

    pub fn target(&self) -> Option<&Walk> {
        self.target.as_ref()
    }

    pub fn drop_spare(&mut self, needs: &GardenNeeds<'_>, live: &Live) {
        let thin = |solved: Arc<Solved>| {
            needs.background.workers.spawn(move |post| {
                solved
                    .without_spare_clues(&post.cancel)
                    .map(|lean| post.send((solved.garden.draft().clone(), lean)))
            })
        };
        self.thinning = live
            .solved()
            .filter(|solved| !solved.diagram.is_empty())
            .cloned()
            .map(thin);
    }

    /// Returns the set under the pointer.
    pub fn section(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        live: &Live,
    ) -> Option<ClueSet> {
        for (_, lean) in poll(&mut self.thinning)
            .into_iter()
            .filter(|(from, _)| *from == entry.draft)
        {
            let spare = entry.draft.clues().count() - lean.clues().count();
            needs.outbox.say(if spare == 0 {
                "No clue is spare.".to_owned()
            } else {
                format!("Removed {}.", counted(spare, "spare clue"))
            });
            needs.session.edit("Remove spare clues", |project| {
                project.paint(entry.id, lean.draft().clone())
            });
        }
        let (kind, solved, report) = (self.kind?, live.solved()?, live.current()?.counts()?);
        self.target
            .take_if(|walk| referee::check_raking(&solved.garden, walk).is_err());
        let Some(target) = self
            .target
            .as_ref()
            .or(entry.intended(&solved.garden, report))
            .filter(|_| report.histogram.rakings() > 1)
            .cloned()
        else {
            (self.kind, self.target) = (None, None);
            return None;
        };
        let top = ui.cursor();
        ui.add_space(4.0);
        widgets::heading_with(ui, &format!("Sets of {kind}"), |ui| {
            if widgets::link(ui, "close").clicked() {
                (self.kind, self.target) = (None, None);
            }
            if widgets::link(ui, "draw the raking")
                .on_hover_text("Walk the raking that should be the only one")
                .clicked()
            {
                needs.outbox.request(Request::Play(vec![entry.clone()]));
            }
        });
        let turns = referee::turns(&solved.garden, &target);
        let over = report
            .histogram
            .par()
            .filter(|&par| par < turns)
            .map_or("which is par".to_owned(), |par| {
                format!("{} over par", turns - par)
            });
        widgets::note(
            ui,
            format!(
                "For the raking on the board: {}, {over}.",
                counted(turns, "turn")
            ),
        );
        widgets::captioned(ui, "Tier at most", |ui| {
            widgets::segmented(
                ui,
                &mut self.hardest_tier,
                &[(1, "1"), (2, "2"), (3, "3"), (4, "4")],
                (ui.available_width() / 4.0).floor(),
            )
        });
        let question = (
            Same(solved.clone()),
            target.clone(),
            kind,
            self.hardest_tier,
        );
        let sets = self.sets.ask(
            &needs.background.workers,
            question,
            |(Same(solved), target, kind, tier), cancel| {
                solved.clue_sets(&target, kind, tier, cancel)
            },
        );
        match sets.and_then(|sets| sets.first()) {
            None if sets.is_none() => widgets::note(ui, "Choosing clues…"),
            None => widgets::alarm(
                ui,
                "Pebbles cannot do it: another raking turns and runs straight in all the same cells. \
                 Try grooves, or another raking.",
            ),
            Some(best) if best.grade.tier > self.hardest_tier => widgets::alarm(
                ui,
                format!("No number of {kind} makes it that easy. These leave one raking:"),
            ),
            Some(_) => widgets::note(
                ui,
                "An easier tier reveals more of the answer. Point to preview; click to add.",
            ),
        };
        if sets.is_some() && std::mem::take(&mut self.reveal) {
            ui.scroll_to_rect(top.with_max_y(top.top()), Some(egui::Align::TOP));
        }
        let mut pointed = None;
        let grid = widgets::Grid::new(ui, sets.map_or(0, Vec::len), vec2(120.0, 152.0), 6.0);
        for (index, set) in sets.into_iter().flatten().enumerate() {
            let (rect, clues) = (
                grid.cell(index),
                counted(set.added.len(), kind.to_string().trim_end_matches('s')),
            );
            let response = widgets::card(
                ui,
                rect,
                ("set", index),
                false,
                &format!("Set {}: {clues}, {}", index + 1, set.grade),
            );
            let picture =
                Rect::from_center_size(rect.center_top() + vec2(0.0, 58.0), Vec2::splat(104.0));
            needs
                .background
                .thumbnails
                .paint(ui.painter(), picture, &set.garden, None);
            widgets::card_captions(
                ui,
                rect,
                &clues,
                &set.grade.to_string(),
                palette(ui).secondary,
            );
            if response.clicked() {
                // The sets are about to close, so go back up to the top of the panel.
                ui.scroll_to_rect(
                    Rect::from_min_size(top.min - vec2(0.0, 1e4), Vec2::ZERO),
                    None,
                );
                needs.session.edit("Make unique", |project| {
                    project.paint(entry.id, set.garden.draft().clone());
                    project.edit(entry.id, |entry| {
                        _ = entry.pinned.take_if(|pinned| *pinned != target)
                    });
                });
            }
            pointed = pointed.or((response.hovered() || response.has_focus()).then(|| set.clone()));
        }
        pointed
    }
}
