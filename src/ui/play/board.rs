//! The board being played: input, footprints, assists, the demonstration and the reveal.

use egui::{Event, PointerButton, Pos2, Response, Ui};

use super::attempt::{Assists, Attempt};
use super::needs::PlayNeeds;
use super::reveal::Reveal;
use crate::analysis::{Verdict, cut_off};
use crate::figure::{Board, Palette, Pen, Point, Scene, circle};
use crate::garden::Walk;
use crate::play::{Action, Gesture, Position, Remark, Round};
use crate::project::Entry;
use crate::release::light;
use crate::ui::commands::arrows;
use crate::ui::kit::paint::Placement;
use crate::ui::kit::theme::palette;
use crate::ui::parts;

/// Cells a second, as the monk walks in for a demonstration.
const DEMONSTRATION_PACE: f64 = 7.0;

/// In points.
const LARGEST_CELL: f32 = 96.0;

pub fn show(
    ui: &mut Ui,
    needs: &PlayNeeds<'_>,
    entry: &Entry,
    attempt: &mut Attempt,
    assists: &Assists,
) {
    let frame = Board::full().frame(&entry.draft);
    let placement = Placement::fit(&frame, ui.available_rect_before_wrap(), LARGEST_CELL);
    let response = parts::board(
        ui,
        placement.rect(frame.min, frame.max),
        "Garden being played",
    );
    parts::name_cells(ui, &entry.draft, placement);

    read_pointer(ui, attempt, placement, &response);
    if needs.has_keys {
        for (side, _) in arrows(ui) {
            attempt.round.apply(Action::Step(side));
            ui.request_repaint();
        }
    }
    attempt.drop_stale_reveal();

    let mut walk = attempt.round.walk().clone();
    // The reveal waits for the finger to lift, in case it means to drag back.
    let mut is_finished = attempt.round.is_raked() && attempt.gesture.is_none();
    if attempt.round.is_demonstration() {
        is_finished = false;
        if let Some(intended) = attempt.intended.clone() {
            let cells = cells_demonstrated(ui, attempt, needs.reduced_motion);
            walk = intended.prefix(cells);
            is_finished = cells > intended.len();
            if !is_finished {
                ui.request_repaint();
            }
        }
    }
    if is_finished && attempt.reveal.is_none() {
        attempt.reveal = Some(Reveal::new(walk.clone(), light(entry.world)));
    }

    let mut revealed = None;
    if let Some(reveal) = &mut attempt.reveal {
        if needs.reduced_motion {
            reveal.skip();
        }
        revealed = reveal.paint(ui, &needs.background.workers, &entry.draft, placement);
    }
    let scene =
        revealed.unwrap_or_else(|| footprints(entry, &attempt.round, &walk, assists, palette(ui)));
    placement.paint(ui.painter(), &scene);
}

/// How many cells the monk has had time to walk. The first call starts the clock.
fn cells_demonstrated(ui: &Ui, attempt: &mut Attempt, reduced_motion: bool) -> usize {
    let now = ui.input(|input| input.time);
    let began = *attempt.demonstration_began.get_or_insert(now);
    if reduced_motion {
        return usize::MAX;
    }
    ((now - began) * DEMONSTRATION_PACE) as usize
}

/// Reads the events themselves, so that every bend of a fast drag is followed.
fn read_pointer(ui: &Ui, attempt: &mut Attempt, placement: Placement, board: &Response) {
    let on_board = |pos: Pos2| {
        let Point { x, y } = placement.to_scene(pos);
        Position { x, y }
    };
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed: true,
                ..
            } if parts::takes_press(ui, board, pos) => {
                press(attempt, on_board(pos));
            }
            Event::PointerMoved(pos) => {
                let Some(gesture) = &mut attempt.gesture else {
                    continue;
                };
                gesture.follow(on_board(pos), &mut attempt.round);
            }
            Event::PointerButton {
                pos,
                pressed: false,
                ..
            } => {
                let Some(mut gesture) = attempt.gesture.take() else {
                    continue;
                };
                gesture.follow(on_board(pos), &mut attempt.round);
            }
            _ => continue,
        }
        attempt.drop_stale_reveal();
        ui.request_repaint();
    }
}

fn press(attempt: &mut Attempt, at: Position) {
    // While the rake glides over the player's own walk, a press only hurries it.
    if let Some(reveal) = &mut attempt.reveal
        && !reveal.is_over()
        && !attempt.round.is_demonstration()
    {
        reveal.skip();
        return;
    }
    attempt.gesture = Gesture::press(at, &mut attempt.round);
}

/// The garden with a walk's footprints in it, the assists, and what the last remark points at.
fn footprints(
    entry: &Entry,
    round: &Round,
    walk: &Walk,
    assists: &Assists,
    palette: &Palette,
) -> Scene {
    let garden = round.garden();
    let board = Board {
        tone: if assists.checkerboard {
            1.0
        } else {
            entry.tone as f32
        },
        raking: Some(walk),
        unraked: Board::WALKING,
        ..Board::full()
    };
    let mut scene = board.scene(garden, palette);
    if assists.grooves {
        scene.groove_preview(garden, walk, palette);
    }
    if assists.cut_off {
        scene.hatch(&cut_off(garden, walk), palette.secondary);
    }

    let monk = Point::centre(walk.head());
    match round.remark() {
        Some(foul @ Remark::Foul(_)) => scene.mark(foul.cells(), palette.accent),
        Some(remark) => scene.mark(remark.cells(), palette.ink),
        None => {}
    }
    if let Some(Remark::Verdict(Verdict::Par { next: Some(side) })) = round.remark() {
        let onward = Point::towards(*side);
        scene.line(
            [monk + onward * 0.35, monk + onward],
            Pen::dashed(0.06, palette.ink),
        );
    }
    if let Some(cells) = round.advised_rewind() {
        let footprint = Point::centre(round.walk().prefix(cells).head());
        scene.outline(circle(footprint, 0.36), Pen::solid(0.05, palette.ink));
    }
    scene.monk(monk, palette);
    scene
}
