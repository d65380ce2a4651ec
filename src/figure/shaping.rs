//! Text as glyphs of the embedded fonts, and broken into lines by their true widths.
//!
//! HarfRust shapes the text, and `unicode_linebreak` says where a line may end, in Japanese too. All
//! lengths here are in ems.

use std::ops::Range;

use harfrust::{Buffer, Direction, Feature, ShapeOptions, ShaperFont, Tag};
use unicode_normalization::UnicodeNormalization;

use super::fonts::{Face, is_drawn};
use super::scene::{Point, point};

/// The serif's letters are small for its size, so another face among them is reduced to match.
const BESIDE_THE_SERIF: f32 = 0.86;

/// What parts the figures of a row, such as `5×5 · par 8`. A line may break only after it.
pub(super) const BETWEEN_FIGURES: &str = "\u{a0}· ";

/// Which way a line runs.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Course {
    Across,
    /// As Japanese is set in a book.
    Down,
}

#[derive(Clone)]
pub(super) struct Glyph {
    pub id: u32,
    /// Its origin, from the start of the line, with y downwards.
    pub at: Point,
    /// How far along the line it moves the next glyph.
    pub advance: f32,
    /// The bytes of its run's text that it stands for.
    pub bytes: Range<usize>,
}

/// A stretch of a line that is in one face.
#[derive(Clone)]
pub(super) struct Run {
    pub face: Face,
    /// Its size, as a share of the line's.
    pub size: f32,
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

#[derive(Clone, Default)]
pub(super) struct Line {
    pub runs: Vec<Run>,
    pub length: f32,
}

impl Line {
    /// Sets a text on one line.
    pub fn new(text: &str, face: Face, course: Course) -> Self {
        let mut line = Self::default();
        let letters: Vec<char> = plain(text).chars().collect();
        let face_of = |letter: &char| face.drawing(*letter).unwrap_or(face);
        for letters in letters.chunk_by(|a, b| face_of(a) == face_of(b)) {
            let own = face_of(&letters[0]);
            let is_reduced = face.is_serif() && !own.is_serif();
            let run = Run {
                face: own,
                size: if is_reduced { BESIDE_THE_SERIF } else { 1.0 },
                text: letters.iter().collect(),
                glyphs: Vec::new(),
            };
            line.append(run, course);
        }
        line
    }

    /// Shapes a run, and puts it at the end.
    fn append(&mut self, mut run: Run, course: Course) {
        let mut buffer = Buffer::new();
        buffer.push_str(&run.text);
        buffer.set_direction(match course {
            Course::Across => Direction::LeftToRight,
            Course::Down => Direction::TopToBottom,
        });
        buffer.guess_segment_properties();
        let features = features(run.face);
        let options = ShapeOptions::new().features(&features);
        // It fails only for a buffer that has been shaped before, or that has no direction.
        if harfrust::shape(&ShaperFont::new(run.face.font()), &mut buffer, options).is_err() {
            return;
        }

        let unit = run.size / run.face.units_per_em();
        let infos = buffer.glyph_infos();
        for (index, (info, place)) in infos.iter().zip(buffer.glyph_positions()).enumerate() {
            let (pen, advance) = match course {
                Course::Across => (point(self.length, 0.0), place.x_advance),
                Course::Down => (point(0.0, self.length), -place.y_advance),
            };
            let next = infos[index..]
                .iter()
                .find(|next| next.cluster != info.cluster);
            let end = next.map_or(run.text.len(), |next| next.cluster as usize);
            run.glyphs.push(Glyph {
                id: info.glyph_id,
                at: pen + point(place.x_offset as f32, -place.y_offset as f32) * unit,
                advance: advance as f32 * unit,
                bytes: info.cluster as usize..end,
            });
            self.length += advance as f32 * unit;
        }
        self.runs.push(run);
    }

    /// Sets a paragraph in lines of at most some length. A word that is longer is broken anywhere.
    /// An empty paragraph is one empty line.
    pub fn wrapped(text: &str, face: Face, course: Course, longest: f32) -> Vec<Self> {
        let text = plain(text);
        let whole = Self::new(&text, face, course);
        if whole.length <= longest {
            return vec![whole];
        }
        let ruler = Ruler::along(&whole, &text);
        let breaks = unicode_linebreak::linebreaks(&text);
        let word_ends: Vec<usize> = breaks.map(|(end, _)| end).collect();

        let mut lines = Vec::new();
        let mut start = 0;
        while start < text.len() {
            let fits = |&end: &usize| ruler.length(start..end) <= longest;
            let mut letter_ends = ruler.letter_ends().filter(|&end| end > start);
            let first_letter = letter_ends.next().unwrap_or(text.len());
            let words = word_ends.iter().copied().filter(|&end| end > start);
            let end = words.take_while(fits).last();
            let end = end.or_else(|| letter_ends.take_while(fits).last());
            let end = end.unwrap_or(first_letter);
            // The end of a line parts two figures as well as a dot does.
            let words = text[start..end]
                .trim_end()
                .trim_end_matches(BETWEEN_FIGURES.trim_end());
            lines.push(Self::new(words, face, course));
            start = end;
        }
        lines
    }
}

/// How far along one long line each letter of a text ends.
struct Ruler<'a> {
    text: &'a str,
    /// A byte of the text and the length up to it, in order, from 0.
    marks: Vec<(usize, f32)>,
}

impl<'a> Ruler<'a> {
    fn along(line: &Line, text: &'a str) -> Self {
        let mut marks = vec![(0, 0.0)];
        let mut bytes_before = 0;
        let mut length = 0.0;
        for run in &line.runs {
            for glyph in &run.glyphs {
                length += glyph.advance;
                marks.push((bytes_before + glyph.bytes.end, length));
            }
            bytes_before += run.text.len();
        }
        Self { text, marks }
    }

    fn letter_ends(&self) -> impl Iterator<Item = usize> {
        self.marks.iter().map(|&(byte, _)| byte)
    }

    /// The length of a part of the text, without any spaces at its end.
    fn length(&self, part: Range<usize>) -> f32 {
        let up_to = |end: usize| {
            let passed = self.marks.partition_point(|&(byte, _)| byte <= end);
            let (_, length) = self.marks[passed - 1];
            length
        };
        let start = part.start;
        up_to(start + self.text[part].trim_end().len()) - up_to(start)
    }
}

/// A text with only the characters that are drawn, and spaces that every font has.
fn plain(text: &str) -> String {
    let keep = |letter: char| match letter {
        '\u{a0}' | '\u{3000}' => Some(letter),
        _ if letter.is_whitespace() => Some(' '),
        _ => is_drawn(letter).then_some(letter),
    };
    text.chars().filter_map(keep).nfc().collect()
}

fn features(face: Face) -> [Feature; 3] {
    let set = |tag, is_on: bool| Feature::new(Tag::new(tag), is_on.into(), ..);
    [
        // The serif's own digits are old-style.
        set(b"lnum", true),
        // One glyph for each letter keeps a PDF searchable in every reader.
        set(b"liga", false),
        // The serif needs these to keep an f off the next letter. The sans would make arrows of `->`.
        set(b"calt", face.is_serif()),
    ]
}

#[cfg(test)]
mod tests {
    use skrifa::instance::{LocationRef, Size};
    use skrifa::{GlyphId, MetadataProvider};

    use super::*;

    fn texts(lines: &[Line]) -> Vec<String> {
        let text = |line: &Line| line.runs.iter().map(|run| &*run.text).collect();
        lines.iter().map(text).collect()
    }

    #[test]
    fn digits_are_lining_in_every_face() {
        for face in Face::ALL {
            let font = face.tables().unwrap();
            let metrics = font.glyph_metrics(Size::new(100.0), LocationRef::default());
            for glyph in &Line::new("0123456789", face, Course::Across).runs[0].glyphs {
                let ink = metrics.bounds(GlyphId::new(glyph.id)).unwrap();
                assert!(ink.y_min > -4.0 && ink.y_max > 55.0, "{face:?}: {ink:?}");
            }
        }
    }

    #[test]
    fn lines_break_between_words_and_never_before_a_japanese_full_stop() {
        let wrapped = |text, ems| texts(&Line::wrapped(text, Face::Sans, Course::Across, ems));
        assert_eq!(
            wrapped("ill ill ill WWW WWW", 4.0),
            ["ill ill ill", "WWW", "WWW"]
        );
        assert_eq!(wrapped("石石石。砂砂", 3.2), ["石石", "石。砂", "砂"]);
        assert_eq!(wrapped("par\u{a0}· tier", 2.5), ["par", "tier"]);
        assert_eq!(wrapped("WWW", 0.1), ["W", "W", "W"]);
    }
}
