//! The board being played: input, footprints, assists, the demonstration and the reveal.

use egui::{Event, Id, PointerButton, Response, Ui};

use super::Assists;
use super::hand::Hand;
use super::reveal::Reveal;
use super::round::{Remark, Round};
use crate::analysis::{Verdict, cut_off};
use crate::figure::{Board, Palette, Pen, Point, Scene, circle};
use crate::garden::Walk;
use crate::project::Entry;
use crate::release::light;
use crate::ui::commands::arrows;
use crate::ui::desk::Desk;
use crate::ui::kit::paint::Placement;
use crate::ui::kit::theme::palette;
use crate::ui::parts;

/// Cells a second, as the monk walks in for a demonstration.
const PACE: f64 = 7.0;

pub(super) fn show(ui: &mut Ui, desk: &Desk, entry: &Entry, round: &mut Round, assists: &Assists) {
    let (palette, frame) = (palette(ui), Board::full().frame(&round.garden));
    let placement = Placement::fit(&frame, ui.available_rect_before_wrap(), 96.0);
    let response = parts::board(
        ui,
        placement.rect(frame.min, frame.max),
        "Garden being played",
    );
    parts::name_cells(ui, &round.garden, placement);
    pointer(ui, round, placement, &response);
    for (side, _) in arrows(ui).into_iter().filter(|_| desk.has_keys) {
        round.step(side);
        ui.request_repaint();
    }
    let shown = if round.demonstrating {
        demonstrate(ui, desk, round)
    } else {
        round.walk.clone()
    };
    if round.reveal.is_none() && round.hand.is_none() && !round.demonstrating && round.is_raking() {
        round.reveal = Some(Reveal::new(round.walk.clone()));
    }
    let was_over = round.reveal.as_ref().is_some_and(|reveal| reveal.is_over);
    let revealed = round.reveal.as_mut().and_then(|reveal| {
        reveal.paint(
            ui,
            desk,
            &round.garden,
            light(entry.world),
            placement,
            palette,
        )
    });
    placement.paint(
        ui.painter(),
        &revealed.unwrap_or_else(|| walking(entry, round, &shown, assists, palette)),
    );
    if round
        .reveal
        .as_ref()
        .is_some_and(|reveal| reveal.is_over != was_over)
    {
        ui.request_repaint();
    }
}

/// Walks the intended raking in, then rakes it out. Returns the walk so far.
fn demonstrate(ui: &Ui, desk: &Desk, round: &mut Round) -> Walk {
    let Some(intended) = round.intended.clone() else {
        return round.walk.clone();
    };
    let (key, now) = (
        Id::unique("demonstration began"),
        ui.input(|input| input.time),
    );
    if round.remark.text.is_empty() {
        round.remark = Remark {
            text: "Watch the monk rake it once. Click the sand when it is your turn.".to_owned(),
            ..Remark::default()
        };
        ui.data_mut(|data| data.insert_temp(key, now));
    }
    let walked = if desk.prefs.reduced_motion {
        usize::MAX
    } else {
        ((now - ui.data(|data| data.get_temp(key)).unwrap_or(now)) * PACE) as usize
    };
    if walked <= intended.len() {
        ui.request_repaint();
    } else if round.reveal.is_none() {
        round.reveal = Some(Reveal::new(intended.clone()));
    }
    intended.prefix(walked)
}

fn pointer(ui: &Ui, round: &mut Round, placement: Placement, response: &Response) {
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed: true,
                ..
            } if parts::takes_press(ui, response, pos) => press(round, placement.to_scene(pos)),
            Event::PointerMoved(pos)
            | Event::PointerButton {
                pos,
                pressed: false,
                ..
            } => {
                let Some(mut hand) = round.hand.take() else {
                    continue;
                };
                hand.follow(placement.to_scene(pos), round);
                round.hand = matches!(event, Event::PointerMoved(_)).then_some(hand);
            }
            _ => continue,
        }
        ui.request_repaint();
    }
}

fn press(round: &mut Round, at: Point) {
    let (cell, gate) = (at.cell(), round.garden.gate());
    if round.demonstrating {
        return round.rewind(1);
    }
    if let Some(reveal) = round.reveal.as_mut().filter(|reveal| !reveal.is_over) {
        return reveal.skip();
    }
    let footprint = round
        .walk
        .iter()
        .position(|&walked| walked == cell)
        .or((cell == gate.cell.step(gate.side)).then_some(0));
    match (footprint, round.walk.head().side_towards(cell)) {
        (Some(index), _) if index + 1 < round.walk.len() => round.rewind(index + 1),
        (Some(_), _) => {}
        (None, Some(side)) => _ = round.step(side),
        (None, None) => {
            return round.remark = Remark {
                text: "Drag from the monk, or from a footprint.".to_owned(),
                ..Remark::default()
            };
        }
    }
    round.hand = Some(Hand::new(at));
}

fn walking(
    entry: &Entry,
    round: &Round,
    walk: &Walk,
    assists: &Assists,
    palette: &Palette,
) -> Scene {
    let (garden, tone) = (
        &round.garden,
        if assists.checkerboard {
            1.0
        } else {
            entry.tone as f32
        },
    );
    let mut scene = Board {
        tone,
        raking: Some(walk),
        unraked: Board::WALKING,
        ..Board::full()
    }
    .scene(garden, palette);
    if assists.grooves {
        scene.groove_preview(garden, walk, palette);
    }
    if assists.cut_off {
        scene.hatch(&cut_off(garden, walk), palette.secondary);
    }
    scene.mark(
        &round.remark.cells,
        if round.remark.is_foul {
            palette.accent
        } else {
            palette.ink
        },
    );
    let head = Point::centre(walk.head());
    match &round.remark.verdict {
        Some(Verdict::Par { next: Some(side) }) => scene.line(
            [
                head + Point::towards(*side) * 0.35,
                head + Point::towards(*side),
            ],
            Pen::dashed(0.06, palette.ink),
        ),
        Some(verdict) if verdict.step_back() > 0 => scene.outline(
            circle(
                Point::centre(walk[walk.len().saturating_sub(1 + verdict.step_back())]),
                0.36,
            ),
            Pen::solid(0.05, palette.ink),
        ),
        _ => {}
    }
    scene.monk(head, palette);
    scene
}
