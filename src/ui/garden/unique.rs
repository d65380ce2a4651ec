//! "Make unique": a few sets of clues to choose between, and the removal of spare ones.

use egui::{Rect, Response, Ui, Vec2, vec2};

use super::GardenNeeds;
use super::live::Live;
use crate::analysis::{ClueKind, ClueSet, Grades, Offer, Solved, Taste, Thinned};
use crate::cancel::{Cancel, Cancelled};
use crate::figure::Face;
use crate::garden::Walk;
use crate::grader::Grade;
use crate::project::Entry;
use crate::referee;
use crate::ui::kit::jobs::{Job, Latest, poll};
use crate::ui::kit::memo::Same;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, TextStyle};
use crate::ui::outbox::Request;
use crate::words::{capitalised, counted};

#[derive(Default)]
pub struct MakeUnique {
    /// `None` while it is closed.
    open: Option<Open>,
    sets: Latest<Question, Vec<Offer>>,
    thinning: Option<Job<Thinned>>,
}

struct Open {
    kind: ClueKind,
    /// The raking to single out, in place of the intended one.
    target: Option<Walk>,
    hardest_tier: u8,
    /// It was just opened, perhaps by a key, and is still to be scrolled to.
    reveal: bool,
}

#[derive(Clone, PartialEq)]
struct Question {
    solved: Same<Solved>,
    target: Walk,
    kind: ClueKind,
    hardest_tier: u8,
}

impl Question {
    fn answer(self, cancel: &Cancel) -> Result<Vec<Offer>, Cancelled> {
        let Same(solved) = self.solved;
        solved.clue_offers(&self.target, self.kind, self.hardest_tier, cancel)
    }
}

impl MakeUnique {
    /// Opens it. With no target, it keeps the one that it has.
    pub fn start(&mut self, kind: ClueKind, target: Option<Walk>) {
        let earlier = self.open.take().and_then(|open| open.target);
        self.open = Some(Open {
            kind,
            target: target.or(earlier),
            hardest_tier: Grade::HARDEST_TIER,
            reveal: true,
        });
    }

    pub fn target(&self) -> Option<&Walk> {
        self.open.as_ref()?.target.as_ref()
    }

    /// Starts looking for spare clues. They are removed when [`MakeUnique::section`] hears of them.
    pub fn drop_spare(&mut self, needs: &mut GardenNeeds<'_>, live: &Live) {
        self.thinning = None;
        let solved = live.solved().filter(|solved| !solved.diagram.is_empty());
        let Some(solved) = solved.cloned() else {
            needs
                .outbox
                .say("No clue can be called spare until the garden has a raking.");
            return;
        };
        needs.outbox.say("Looking for spare clues…");
        self.thinning = Some(needs.background.workers.spawn(move |post| {
            post.send(Thinned::of(&solved, &post.cancel)?);
            Ok(())
        }));
    }

    /// Returns the set under the pointer.
    pub fn section(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        live: &Live,
    ) -> Option<ClueSet> {
        for thinned in poll(&mut self.thinning) {
            // The garden may have been painted in the meantime.
            if thinned.before == entry.draft {
                remove_spare(needs, entry, &thinned);
            }
        }

        let open = self.open.as_mut()?;
        let solved = live.solved()?;
        let counts = live.current()?.counts()?;
        // An edit may have made the target illegal, or left nothing to single out.
        open.target
            .take_if(|walk| referee::check_raking(&solved.garden, walk).is_err());
        let target = open
            .target
            .as_ref()
            .or(entry.intended(&solved.garden, counts));
        let target = match target {
            Some(target) if counts.histogram.rakings() > 1 => target.clone(),
            _ => {
                self.open = None;
                return None;
            }
        };

        let top = ui.cursor();
        ui.add_space(4.0);
        let closed = heading(ui, needs, entry, open.kind);
        describe_target(ui, solved, &target);
        widgets::captioned(ui, "Aim at tier", |ui| {
            let tiers = [(1, "1"), (2, "2"), (3, "3"), (4, "4")];
            let each = (ui.available_width() / 4.0).floor();
            widgets::segmented(ui, &mut open.hardest_tier, &tiers, each);
        });

        let question = Question {
            solved: Same(solved.clone()),
            target: target.clone(),
            kind: open.kind,
            hardest_tier: open.hardest_tier,
        };
        let sets = self
            .sets
            .ask(&needs.background.workers, question, Question::answer);
        advice(ui, open, sets);
        if sets.is_some() && open.reveal {
            open.reveal = false;
            ui.scroll_to_rect(top.with_max_y(top.top()), Some(egui::Align::TOP));
        }
        let mut pointed = None;
        let grid = widgets::Grid::new(ui, sets.map_or(0, Vec::len), vec2(120.0, 184.0), 6.0);
        for (index, offer) in sets.into_iter().flatten().enumerate() {
            let response = set_card(ui, needs, grid.cell(index), index, offer, open.kind);
            let set = &offer.set;
            if widgets::is_chosen(&response, "Add these clues") {
                // The sets are about to close, so go back up to the top of the panel.
                ui.scroll_to_rect(
                    Rect::from_min_size(top.min - vec2(0.0, 1e4), Vec2::ZERO),
                    None,
                );
                add_clues(needs, entry, set, &target);
            }
            if pointed.is_none() && (response.hovered() || response.has_focus()) {
                pointed = Some(set.clone());
            }
        }
        if closed {
            self.open = None;
        }
        pointed
    }
}

fn remove_spare(needs: &mut GardenNeeds<'_>, entry: &Entry, thinned: &Thinned) {
    let lean = &thinned.after;
    let spare = entry.draft.clues().count() - lean.clues().count();
    if spare == 0 {
        needs.outbox.say("No clue is spare.");
        return;
    }
    let mut words = format!("Removed {}.", counted(spare, "spare clue"));
    match thinned.grades {
        Some(Grades { before, after }) if after.tier > before.tier => {
            words += &format!(" The tier rose from {} to {}.", before.tier, after.tier);
        }
        Some(Grades { before, after }) if after != before => {
            words += &format!(" The grade was {before}, and is now {after}.");
        }
        _ => {}
    }
    needs.outbox.say(words);
    needs.session.edit("Remove spare clues", |project| {
        project.paint(entry.id, lean.draft().clone())
    });
}

/// Returns whether "close" was clicked.
fn heading(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry, kind: ClueKind) -> bool {
    let mut closed = false;
    widgets::heading_with(ui, &format!("Sets of {kind}"), |ui| {
        closed = widgets::link(ui, "close").clicked();
        let draw = widgets::link(ui, "draw the raking")
            .on_hover_text("Walk the raking that should be the only one");
        if draw.clicked() {
            needs.outbox.request(Request::Play(vec![entry.clone()]));
            let words = "Walk the raking that you want. At its end you can make it the only one.";
            needs.outbox.say(words);
        }
    });
    closed
}

fn describe_target(ui: &mut Ui, solved: &Solved, target: &Walk) {
    let turns = referee::turns(&solved.garden, target);
    let over = match solved.histogram.par() {
        Some(par) if par < turns => format!("{} over par", turns - par),
        _ => "which is par".to_owned(),
    };
    let turns = counted(turns, "turn");
    widgets::note(ui, format!("For the raking on the board: {turns}, {over}."));
}

fn advice(ui: &mut Ui, open: &Open, sets: Option<&Vec<Offer>>) {
    match sets.map(Vec::as_slice) {
        None => widgets::note(ui, "Choosing clues…"),
        Some([]) => widgets::alarm(
            ui,
            "Pebbles cannot do it: another raking turns and runs straight in all the same cells. \
             Try grooves, or another raking.",
        ),
        Some([best, ..]) if best.set.grade.tier > open.hardest_tier => widgets::alarm(
            ui,
            format!(
                "No number of {} makes it that easy. These leave one raking:",
                open.kind
            ),
        ),
        Some(offers)
            if !offers
                .iter()
                .any(|offer| offer.tastes.contains(&Taste::Tier)) =>
        {
            widgets::note(
                ui,
                format!(
                    "These are easier than tier {}, which no set that was tried reaches. Point to preview; click to add.",
                    open.hardest_tier
                ),
            )
        }
        Some(_) => widgets::note(
            ui,
            "An easier tier reveals more of the answer. Point to preview; click to add.",
        ),
    };
}

fn set_card(
    ui: &Ui,
    needs: &GardenNeeds<'_>,
    rect: Rect,
    index: usize,
    offer: &Offer,
    kind: ClueKind,
) -> Response {
    let set = &offer.set;
    let labels = capitalised(&offer.labels().join(", "));
    let clues = counted(set.added.len(), kind.singular());
    let response = widgets::card(
        ui,
        rect,
        ("set", index),
        false,
        &format!("Set {}: {clues}, {}. {labels}", index + 1, set.grade),
    )
    .on_hover_text(format!("{labels}: {clues}, {}", set.grade));
    let picture = Rect::from_center_size(rect.center_top() + vec2(0.0, 58.0), Vec2::splat(104.0));
    needs
        .background
        .thumbnails
        .paint(ui.painter(), picture, &set.garden, None);
    let palette = palette(ui);
    let inside = rect.shrink(8.0);
    let figures = format!("{clues} · tier {}", set.grade.tier);
    let style = TextStyle::new(Face::Sans, 11.0, palette.secondary);
    let foot = inside.left_bottom() - vec2(0.0, 11.0);
    widgets::line(ui.painter(), foot, inside.width() + 4.0, &figures, style);
    let style = TextStyle::new(Face::Sans, 12.5, palette.ink);
    widgets::lines(
        ui.painter(),
        foot - vec2(0.0, 50.0),
        inside.width(),
        3,
        &labels,
        style,
    );
    response
}

fn add_clues(needs: &mut GardenNeeds<'_>, entry: &Entry, set: &ClueSet, target: &Walk) {
    let draft = set.garden.draft().clone();
    needs.session.edit("Make unique", |project| {
        project.paint_for(entry.id, draft, target, Some(target));
    });
}
