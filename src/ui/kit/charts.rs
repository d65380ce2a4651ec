//! The window's charts. They are controls as much as pictures, so they are painted directly.

use std::ops::RangeInclusive;

use egui::{Align2, Pos2, Rect, Sense, Stroke, Ui, pos2, remap, vec2};

use super::theme::palette;
use super::widgets::{self, item};
use crate::figure::{CurvePoint, Face};
use crate::solver::Histogram;
use crate::words::counted;

/// Bars by turns, with par marked. Returns the bars clicked or dragged over.
pub fn histogram(
    ui: &mut Ui,
    histogram: &Histogram,
    selected: Option<&RangeInclusive<u32>>,
    log: bool,
) -> Option<RangeInclusive<u32>> {
    let (palette, par, most) = (palette(ui), histogram.par()?, histogram.most()?);
    let (whole, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), if par == most { 52.0 } else { 112.0 }),
        Sense::hover(),
    );
    let plot = whole.with_max_y(whole.bottom() - 17.0);
    let pitch = plot.width() / (most - par + 1).max(10) as f32;
    let turns_at = |pos: Pos2| (par + ((pos.x - plot.left()) / pitch).max(0.0) as u32).min(most);
    let height = |rakings: u128| {
        if log {
            (rakings as f32).ln() + 0.5
        } else {
            rakings as f32
        }
    };
    let tallest = height(histogram.bars().map(|bar| bar.1).max()?);
    let mut picked = None;
    for turns in par..=most {
        let (left, rakings) = (
            plot.left() + (turns - par) as f32 * pitch,
            histogram.within(turns..=turns),
        );
        let column = Rect::from_x_y_ranges(left..=left + pitch, plot.y_range());
        let (chosen, words) = (
            selected.is_some_and(|range| range.contains(&turns)),
            format!("{}: {}", counted(turns, "turn"), counted(rakings, "raking")),
        );
        let response = item(
            ui,
            column,
            ("bar", turns),
            Sense::CLICK | Sense::DRAG,
            chosen,
            &words,
        )
        .on_hover_text(&words);
        if response.clicked() || response.dragged() {
            let to = response.interact_pointer_pos().map_or(turns, turns_at);
            picked = Some(turns.min(to)..=turns.max(to));
        }
        if chosen || response.hovered() {
            ui.painter().rect_filled(column, 0, palette.selected);
        }
        if rakings > 0 {
            let bar = column
                .with_min_y(plot.bottom() - (plot.height() * height(rakings) / tallest).max(2.0))
                .shrink2(vec2(if pitch > 5.0 { 0.75 } else { 0.0 }, 0.0));
            ui.painter().rect_filled(
                bar,
                0,
                if turns == par {
                    palette.accent
                } else if chosen {
                    palette.ink
                } else {
                    palette.bar
                },
            );
        }
        if turns == par
            || (turns % if pitch < 6.0 { 10 } else { 5 } == 0 && left - plot.left() > 20.0)
        {
            let colour = if turns == par {
                palette.accent
            } else {
                palette.secondary
            };
            widgets::tag(
                ui.painter(),
                pos2(column.center().x, whole.bottom()),
                Align2::CENTER_BOTTOM,
                turns,
                (Face::Sans, 11.0, colour),
            );
        }
    }
    ui.painter().hline(
        plot.x_range(),
        plot.bottom(),
        Stroke::new(1.0, palette.border),
    );
    picked
}

/// Difficulty along a path of `places` gardens. Free and strict ones have separate lines and scales.
pub fn curve(ui: &Ui, rect: Rect, points: &[CurvePoint], places: usize) {
    let palette = palette(ui);
    ui.painter().hline(
        rect.x_range(),
        rect.bottom(),
        Stroke::new(1.0, palette.hairline),
    );
    for point in points.iter().skip(1).filter(|point| point.opens.is_some()) {
        let x = remap(
            point.place as f32 - 0.5,
            0.5..=places as f32 + 0.5,
            rect.x_range(),
        );
        ui.painter()
            .vline(x, rect.y_range(), Stroke::new(1.0, palette.hairline));
    }
    for (strict, top, colour) in [(false, 81.0, palette.ink), (true, 5.0, palette.slate)] {
        let own = || points.iter().filter(move |point| point.strict == strict);
        let at = |point: &CurvePoint| {
            pos2(
                remap(
                    point.place as f32,
                    0.5..=places as f32 + 0.5,
                    rect.x_range(),
                ),
                remap(
                    (point.height as f32).min(top),
                    0.0..=top,
                    rect.bottom()..=rect.top() + 3.0,
                ),
            )
        };
        for run in CurvePoint::runs(points).filter(|run| run[0].strict == strict) {
            ui.painter()
                .line(run.iter().map(at).collect(), Stroke::new(1.0, colour));
        }
        for point in own().filter(|_| rect.width() > 4.0 * places as f32) {
            ui.painter().circle_filled(
                at(point),
                2.2,
                if point.stands_out() {
                    palette.accent
                } else {
                    colour
                },
            );
        }
    }
}
