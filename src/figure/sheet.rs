//! Many gardens on one figure, which stays as wide as any other and grows downwards.

use super::board::Board;
use super::choices::{Choices, Part};
use super::fonts::Face;
use super::frame::{COLUMN, Frame};
use super::page::{Page, share_of};
use super::scene::{Scene, point};
use super::subject::{Subject, in_a_row, rake_in_words};
use crate::words::counted;

const GAP: f32 = 18.0;
/// A board of fewer cells across than this is not enlarged to fill its square.
const FEWEST_CELLS: f32 = 6.3;

/// One garden of a sheet.
pub struct SheetCard<'a> {
    pub subject: Subject<'a>,
    /// What it is in its world, such as `trap` or `extra`. It may be empty.
    pub role: String,
    /// The heading of the cards from here on, if that is not the last one's.
    pub opens: Option<String>,
}

/// Gardens in a grid, with their answers or else with their hints.
pub fn sheet(title: &str, cards: &[SheetCard<'_>], hints: bool, frame: &Frame<'_>) -> Page {
    // A hint needs a longer line than a name does.
    let in_a_column: usize = if hints { 3 } else { 4 };
    let side = share_of(COLUMN, in_a_column, GAP);
    let usual = if frame.is_a_slide() {
        // About so many make the sheet as wide for its height as a slide is.
        (cards.len() as f32 * 3.0).sqrt().ceil() as usize
    } else {
        // A poster has more in a row, or it would be too tall to draw.
        let most = usize::from(Choices::MOST_COLUMNS);
        (in_a_column * frame.columns_wide()).min(most)
    };
    let columns = frame.columns(usual).min(cards.len().max(2));

    let mut page = Page::of_width(columns as f32 * (side + GAP) - GAP);
    // Each heading begins a row, so worlds of one or two gardens would leave the sheet mostly blank.
    let worlds = cards.iter().filter(|it| it.opens.is_some()).count();
    let has_headings = worlds > 0 && frame.shows_or(Part::Worlds, cards.len() >= worlds * columns);
    for group in cards.chunk_by(|_, next| !has_headings || next.opens.is_none()) {
        if has_headings && let Some(heading) = &group[0].opens {
            page.add_text(heading, Face::Medium.at(17.0, frame.palette.ink), 26.0);
        }
        for row in group.chunks(columns) {
            let scenes: Vec<Scene> = row.iter().map(|card| card.scene(hints, frame)).collect();
            let heights = scenes.iter().map(|it| it.extent().y * cell_for(it, side));
            let height = heights.fold(0.0, f32::max);
            let blocks = row.iter().zip(scenes).map(|(card, scene)| {
                let mut block = Page::of_size(point(side, height + 4.0));
                let cell = cell_for(&scene, side);
                let corner = point(0.0, height - scene.extent().y * cell);
                block.scene(scene, corner, cell);
                card.write_under(&mut block, hints, frame);
                block
            });
            page.add_row(blocks, side + GAP, 14.0);
        }
    }
    frame.finish(title, page, "")
}

fn cell_for(scene: &Scene, side: f32) -> f32 {
    side / scene.extent().x.max(scene.extent().y).max(FEWEST_CELLS)
}

impl SheetCard<'_> {
    fn scene(&self, hints: bool, frame: &Frame<'_>) -> Scene {
        let subject = &self.subject;
        let answer = if hints { None } else { subject.answer };
        let has_tines = answer.is_some() && frame.shows_or(Part::Tines, false);
        let board = Board {
            grid: frame.shows_or(Part::Grid, hints),
            veranda: false,
            raking: if has_tines { answer } else { None },
            ..subject.board(frame)
        };
        let mut scene = board.scene(subject.garden, frame.palette);
        if !has_tines && let Some(answer) = answer {
            scene.stroke(subject.garden, answer, frame.palette);
        }
        if let Some(hint) = subject.hint {
            scene.point_at(&hint.cells, frame.palette);
        }
        scene
    }

    fn write_under(&self, block: &mut Page, hints: bool, frame: &Frame<'_>) {
        let subject = &self.subject;
        if frame.shows(Part::Names) {
            block.add_text(subject.name, Face::Serif.at(18.0, frame.palette.ink), 0.0);
        }
        let histogram = &subject.assessment.histogram;
        let small = Face::Sans.at(13.0, frame.palette.secondary);
        if !self.role.is_empty() && frame.shows_or(Part::Roles, !hints) {
            block.add_text(&self.role, small, 0.0);
        }
        let mut figures = Vec::new();
        if frame.shows_or(Part::Size, false) {
            figures.push(subject.garden.size().to_string());
        }
        if frame.shows_or(Part::Rakings, false) || histogram.rakings() == 0 {
            figures.push(counted(histogram.rakings(), "raking"));
        }
        if frame.shows_or(Part::Par, !hints) {
            figures.extend(histogram.par().map(|par| format!("par {par}")));
        }
        if frame.shows_or(Part::Tier, !hints) {
            figures.extend(
                subject
                    .assessment
                    .grade
                    .map(|it| format!("tier {}", it.tier)),
            );
        }
        figures.extend(rake_in_words(subject.garden));
        block.add_text(&in_a_row(figures), small, 0.0);
        if let Some(hint) = subject.hint {
            block.add_text(&hint.text, small, 0.0);
        }
    }
}
