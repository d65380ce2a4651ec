//! The board being played: input, footprints, assists, the demonstration and the reveal.

use egui::{Event, PointerButton, Pos2, Response, Ui};

use super::attempt::{Assists, Attempt};
use super::needs::PlayNeeds;
use super::reveal::Reveal;
use crate::analysis::cut_off;
use crate::figure::{Board, Palette, Pen, Point, Scene, circle};
use crate::garden::Walk;
use crate::play::{Action, DEMONSTRATION_PACE, Gesture, Round};
use crate::project::Entry;
use crate::sand::Tracks;
use crate::ui::commands::arrows;
use crate::ui::kit::paint::Placement;
use crate::ui::kit::theme::palette;
use crate::ui::parts;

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

    let light = needs.session.project().light_of(entry).light();
    let workers = &needs.background.workers;
    let is_lit = attempt
        .sand
        .prepare(ui, workers, &entry.draft, light, placement);
    let tracks = tracks(ui, attempt, is_lit, needs.reduced_motion);
    attempt.sand.paint(ui, &entry.draft, &tracks, placement);

    let board = Board {
        over_lit_sand: is_lit.then_some(light),
        veranda: true,
        ..Board::default()
    };
    let round = &attempt.round;
    let theme = palette(ui);
    let scene = match &tracks {
        Tracks::None => walking(board, entry, round, None, assists, theme),
        Tracks::Footprints(walk) => walking(board, entry, round, Some(walk), assists, theme),
        Tracks::Raking { walk, unraked } => raking(board, entry, walk, *unraked, theme),
    };
    placement.paint(ui.painter(), &scene);
}

/// What is in the sand now. It starts the reveal when that is due, and there is lit sand for it.
fn tracks(ui: &Ui, attempt: &mut Attempt, is_lit: bool, reduced_motion: bool) -> Tracks {
    let mut walk = attempt.round.trail().cloned();
    // The reveal waits for the finger to lift, in case it means to drag back.
    let mut is_finished = attempt.round.is_raked() && attempt.gesture.is_none();
    if attempt.round.is_demonstration()
        && let Some(intended) = attempt.intended.clone()
    {
        let cells = cells_demonstrated(ui, attempt, reduced_motion);
        walk = Some(intended.prefix(cells));
        is_finished = cells > intended.len();
        if !is_finished {
            ui.request_repaint();
        }
    }
    let Some(walk) = walk else {
        return Tracks::None;
    };
    if is_finished && attempt.reveal.is_none() {
        attempt.round.begin_raking();
        attempt.reveal = Some(Reveal::new(walk.clone()));
    }
    match &mut attempt.reveal {
        Some(reveal) if is_lit => {
            if reduced_motion {
                reveal.skip();
            }
            let unraked = reveal.advance(ui);
            Tracks::Raking { walk, unraked }
        }
        _ => Tracks::Footprints(walk),
    }
}

/// How many cells the monk has had time to walk. The first call starts the clock.
fn cells_demonstrated(ui: &Ui, attempt: &mut Attempt, reduced_motion: bool) -> usize {
    let now = ui.input(|input| input.time);
    let began = *attempt.demonstration_began.get_or_insert(now);
    if reduced_motion {
        return usize::MAX;
    }
    ((now - began) as f32 * DEMONSTRATION_PACE) as usize
}

/// Reads the events themselves, so that every bend of a fast drag is followed.
fn read_pointer(ui: &Ui, attempt: &mut Attempt, placement: Placement, board: &Response) {
    let on_board = |pos: Pos2| placement.to_scene(pos);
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
                button: PointerButton::Primary,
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

fn press(attempt: &mut Attempt, at: Point) {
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

/// The garden as the rake glides over it, or has left it.
fn raking(board: Board<'_>, entry: &Entry, walk: &Walk, unraked: f32, palette: &Palette) -> Scene {
    let board = Board {
        raking: Some(walk),
        ..board
    };
    let mut scene = board.scene(&entry.draft, palette);
    if unraked > 0.0 {
        // The sand is pale in either theme, so the rake is dark in both.
        scene.rake(&entry.draft, walk, unraked, &Palette::LIGHT);
    }
    scene
}

/// The garden as it is walked, with the assists and what the abbot points at.
fn walking(
    board: Board<'_>,
    entry: &Entry,
    round: &Round,
    walk: Option<&Walk>,
    assists: &Assists,
    theme: &Palette,
) -> Scene {
    let garden = round.garden();
    let palette = match board.over_lit_sand {
        Some(_) => &Palette::LIGHT,
        None => theme,
    };
    let board = Board {
        grid: true,
        tone: if assists.checkerboard {
            1.0
        } else {
            entry.tone as f32
        },
        raking: walk,
        unraked: Board::WALKING,
        ..board
    };
    let mut scene = board.scene(garden, theme);
    if let Some(walk) = walk {
        let route: Vec<Point> = walk.iter().copied().map(Point::centre).collect();
        scene.line(route, Pen::solid(0.02, palette.ink.faded(0.35)));
        if assists.grooves {
            scene.groove_preview(garden, walk, palette);
        }
        if assists.cut_off {
            scene.hatch(&cut_off(garden, walk), palette.secondary);
        }
    }

    match round.remark() {
        Some(foul) if foul.is_objection() => scene.mark(foul.cells(), palette.accent),
        _ => scene.mark(round.pointed(), palette.ink),
    }
    if let Some(side) = round.sketched() {
        let head = Point::centre(round.walk().head());
        let onward = Point::towards(side);
        scene.line(
            [head + onward * 0.35, head + onward],
            Pen::dashed(0.06, palette.ink),
        );
    }
    if let Some(cell) = round.advised_footprint() {
        let footprint = Point::centre(cell);
        scene.outline(circle(footprint, 0.36), Pen::solid(0.05, palette.ink));
    }
    match walk {
        Some(walk) => scene.monk(Point::centre(walk.head()), palette),
        None => scene.monk(Point::threshold(garden.gate()), theme),
    }
    scene
}
