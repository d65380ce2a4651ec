//! Many gardens on one page.

use super::page::{MARGIN, Page};
use super::scene::point;
use super::{Board, Face, Palette, Subject};
use crate::measure::summary;

/// Gardens in a grid, raked or else with their hints, each with a line of its own (such as its role).
pub fn sheet(
    title: &str,
    gardens: &[(Subject<'_>, String)],
    hints: bool,
    palette: &Palette,
) -> Page {
    const SIDE: f32 = 168.0;
    const PITCH: f32 = SIDE + 22.0;
    let columns = if gardens.len() > 40 {
        12
    } else {
        gardens.len().clamp(2, 6)
    };
    let width = columns as f32 * PITCH - 22.0;
    let (mut page, mut top) = Page::headed(title, width, palette);
    for gardens in gardens.chunks(columns) {
        let mut bottom = top;
        for (column, (garden, note)) in gardens.iter().enumerate() {
            let hint = garden.hint.as_ref().filter(|_| hints);
            let board = Board {
                raking: garden.raking.filter(|_| !hints),
                grid: hints,
                tone: garden.tone,
                ..Board::default()
            };
            let mut scene = board.scene(garden.draft, palette);
            if let Some(hint) = hint {
                scene.mark(&hint.cells, palette.accent);
            }
            let figures = hint.map_or_else(
                || {
                    summary(garden.report)
                        .trim_start_matches("1 raking · ")
                        .to_owned()
                },
                |hint| hint.text.clone(),
            );
            let scale = SIDE / scene.extent().x.max(scene.extent().y).max(7.3);
            let mut at = point(MARGIN + column as f32 * PITCH, top + 12.0 + SIDE);
            page.scene(&scene, at - point(0.0, scene.extent().y * scale), scale);
            at.y += 4.0
                + page.text(
                    at + point(0.0, 4.0),
                    SIDE,
                    garden.name,
                    (17.0, Face::Serif, palette.ink),
                );
            at.y += page.text(
                at,
                SIDE,
                &format!("{note}{}\n{figures}", garden.rake()),
                (10.0, Face::Sans, palette.secondary),
            );
            bottom = bottom.max(at.y + 8.0);
        }
        top = bottom;
    }
    page.extent = point(width + 2.0 * MARGIN, top + MARGIN - 8.0);
    page
}
