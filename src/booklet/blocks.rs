//! Setting one puzzle, hint, answer or rule, as a block of a given width.

use super::puzzle::Puzzle;
use crate::figure::{
    Board, Face, Font, Lesson, Page, Palette, Point, Scene, in_a_row, poet_and_dates, point,
    rake_in_words,
};
use crate::garden::{Garden, Walk};
use crate::poem::{Field, Poem};
use crate::words::{counted, on_one_line};

pub(super) const PALETTE: &Palette = &Palette::PRINT;

/// A puzzle's cell is 10.6 mm wide, which is room for a pencil, unless the paper is too small.
pub(super) const PENCIL_CELL: f32 = 40.0;
/// The cell of a board that is only looked at.
const SMALL_CELL: f32 = 22.0;
/// The words beside a puzzle.
const WORDS_WIDTH: f32 = 200.0;
const GAP: f32 = 26.0;

pub(super) fn serif(size: f32) -> Font {
    Face::Serif.at(size, PALETTE.ink)
}

pub(super) fn sans(size: f32) -> Font {
    Face::Sans.at(size, PALETTE.secondary)
}

fn board(garden: &Garden, tone: f32, answer: Option<&Walk>) -> Scene {
    let board = Board {
        tone,
        ..Board::printed()
    };
    let mut scene = board.scene(garden, PALETTE);
    if let Some(answer) = answer {
        scene.stroke(garden, answer, PALETTE);
    }
    scene
}

/// A scene with cells of this size, or as large as fits some room.
pub(super) fn picture(mut scene: Scene, cell: f32, room: Point) -> Page {
    scene.crop();
    let extent = scene.extent();
    let cell = cell.min(room.x / extent.x).min(room.y / extent.y);
    let mut block = Page::of_size(extent * cell);
    block.scene(scene, Point::default(), cell);
    block
}

fn side_by_side(left: Page, right: Page, pitch: f32) -> Page {
    let mut block = Page::default();
    block.add_row([left, right], pitch, 0.0);
    block
}

impl Puzzle<'_> {
    /// Such as `12. Old pond`.
    pub fn numbered(&self) -> String {
        format!("{}.\u{a0}{}", self.number, self.name)
    }

    /// Whether its hint and its answer would be too small to read in a third of a page's width.
    pub fn needs_a_whole_row(&self) -> bool {
        self.garden.size().columns() > 12
    }

    /// The puzzle with its words at its left or, if it is too wide for that, above it. `room` is all
    /// that a page has.
    pub fn to_solve(&self, room: Point) -> Page {
        let mut scene = board(&self.garden, self.tone, None);
        scene.crop();
        let is_wide = scene.extent().x * PENCIL_CELL > room.x - WORDS_WIDTH - GAP;
        if !is_wide {
            let picture = picture(scene, PENCIL_CELL, room);
            return side_by_side(self.words(WORDS_WIDTH), picture, WORDS_WIDTH + GAP);
        }
        let mut block = self.words(room.x);
        // Words that leave less than this make a block that is too tall, and are named for it.
        let height = (room.y - block.extent.y - 12.0).max(room.y / 2.0);
        block.add_row(
            [picture(scene, PENCIL_CELL, point(room.x, height))],
            0.0,
            12.0,
        );
        block
    }

    fn words(&self, width: f32) -> Page {
        let mut words = Page::of_width(width);
        words.add_text(&self.numbered(), serif(23.0), 0.0);
        let mut figures = vec![format!("Par {}", self.par)];
        figures.extend(rake_in_words(&self.garden));
        words.add_text(&in_a_row(figures), Face::Bold.at(13.0, PALETTE.ink), 4.0);
        let notes = [
            (self.is_strict, "Only one way"),
            (self.is_extra, "Optional"),
        ];
        let notes = notes.into_iter().filter(|&(applies, _)| applies);
        words.add_text(
            &in_a_row(notes.map(|(_, note)| note.to_owned())),
            sans(12.0),
            1.0,
        );
        words.add_text(&self.intro, serif(16.0), 10.0);
        words
    }

    /// Its name, the abbot's words, and the cells that he points at.
    pub fn hinted(&self, width: f32) -> Page {
        let mut block = Page::of_width(width);
        block.add_text(&self.numbered(), serif(17.0), 0.0);
        let Some(hint) = &self.hint else {
            return block;
        };
        if !hint.cells.is_empty() {
            let mut scene = board(&self.garden, self.tone, None);
            scene.point_at(&hint.cells, PALETTE);
            block.add_row([picture(scene, 17.0, point(width, 1.5 * width))], 0.0, 4.0);
        }
        block.add_text(&on_one_line(&hint.text), serif(14.5), 5.0);
        block
    }

    pub fn answered(&self, width: f32) -> Page {
        let mut block = Page::of_width(width);
        block.add_text(&self.numbered(), serif(17.0), 0.0);
        block.add_text(&counted(self.par, "turn"), sans(12.0), 0.0);
        let scene = board(&self.garden, 0.0, Some(&self.answer));
        block.add_row(
            [picture(scene, SMALL_CELL, point(width, 2.0 * width))],
            0.0,
            5.0,
        );
        block
    }

    /// The answer, with any poem at its right, or else under it.
    pub fn answered_with_poem(&self, width: f32) -> Page {
        if self.needs_a_whole_row() {
            let mut block = self.answered(width);
            block.add_row(self.poem.map(|poem| verses(poem, width)), 0.0, 10.0);
            return block;
        }
        let answer = self.answered(WORDS_WIDTH);
        let Some(poem) = self.poem else {
            return answer;
        };
        let left = WORDS_WIDTH + 2.0 * GAP;
        side_by_side(answer, verses(poem, width - left), left)
    }
}

/// The Japanese runs across here, so that it can be searched and copied as a line.
fn verses(poem: &Poem, width: f32) -> Page {
    let mut block = Page::of_width(width);
    block.add_text(
        poem.get(Field::Japanese),
        Face::Japanese.at(13.0, PALETTE.ink),
        0.0,
    );
    let english = Page::of_verse(poem.get(Field::Translation), serif(17.0), width);
    block.add_row([english], 0.0, 8.0);
    block.add_text(
        &poet_and_dates(poem),
        Face::Italic.at(15.0, PALETTE.ink),
        6.0,
    );
    block.add_text(poem.get(Field::DisplaySource), sans(10.0), 4.0);
    block.add_text(poem.get(Field::TranslationCredit), sans(10.0), 1.0);
    block
}

/// A rule's example, solved, beside its words.
pub(super) fn rule(lesson: &Lesson, width: f32) -> Page {
    const EXAMPLE: f32 = 112.0;

    let mut words = Page::of_width(width - EXAMPLE - 14.0);
    words.add_text(lesson.title, serif(20.0), 0.0);
    words.add_text(lesson.text, serif(14.5), 0.0);
    let example = lesson.example().map(|example| {
        let scene = board(&example.garden, 0.0, Some(&example.raking));
        picture(scene, 26.0, point(EXAMPLE, 1.2 * EXAMPLE))
    });
    side_by_side(example.unwrap_or_default(), words, EXAMPLE + 14.0)
}
