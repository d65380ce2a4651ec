//! The embedded fonts, shared by the window and the figures.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};
use unicode_normalization::UnicodeNormalization;

use super::page::LONGEST_TEXT;
use super::palette::Colour;
use crate::words::{grouped, listed};

/// One of the embedded fonts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    Sans,
    Medium,
    Bold,
    Serif,
    Italic,
    Japanese,
}

// Statics, so that each is in the binary once.
static SANS: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
static MEDIUM: &[u8] = include_bytes!("../../assets/fonts/Inter-Medium.otf");
static BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
static SERIF: &[u8] = include_bytes!("../../assets/fonts/EBGaramond12-Regular.otf");
static ITALIC: &[u8] = include_bytes!("../../assets/fonts/EBGaramond12-Italic.otf");
static JAPANESE: &[u8] = include_bytes!("../../assets/fonts/BIZUDPMincho-Regular.ttf");

impl Face {
    pub const ALL: [Self; 6] = [
        Self::Sans,
        Self::Medium,
        Self::Bold,
        Self::Serif,
        Self::Italic,
        Self::Japanese,
    ];

    /// The font's file.
    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Sans => SANS,
            Self::Medium => MEDIUM,
            Self::Bold => BOLD,
            Self::Serif => SERIF,
            Self::Italic => ITALIC,
            Self::Japanese => JAPANESE,
        }
    }

    /// The font, parsed once.
    pub(super) fn font(self) -> &'static skrifa::Font {
        static FONTS: LazyLock<[skrifa::Font; 6]> = LazyLock::new(|| {
            #[expect(
                clippy::expect_used,
                reason = "the files are built in, and tests load each"
            )]
            Face::ALL.map(|face| skrifa::Font::new(face.bytes(), 0).expect("an embedded font"))
        });
        &FONTS[self as usize]
    }

    /// The same font, for looking in its tables.
    pub(super) fn tables(self) -> Option<FontRef<'static>> {
        FontRef::new(self.bytes()).ok()
    }

    pub(super) fn units_per_em(self) -> f32 {
        let head = self.tables().and_then(|font| font.head().ok());
        head.map_or(1000.0, |head| head.units_per_em().into())
    }

    /// A text's width in ems, without shaping it. That is quick enough for a figure in every cell at
    /// every frame, and near enough for digits.
    pub(super) fn width(self, text: &str) -> f32 {
        let Some(font) = self.tables() else {
            return 0.0;
        };
        let map = font.charmap();
        let metrics = font.glyph_metrics(Size::new(1000.0), LocationRef::default());
        let advance = |letter| metrics.advance_width(map.map(letter)?);
        text.chars().filter_map(advance).sum::<f32>() / 1000.0
    }

    pub(super) fn is_serif(self) -> bool {
        matches!(self, Self::Serif | Self::Italic)
    }

    /// The face that draws a character of this face's text. `None` if no font has it.
    pub(super) fn drawing(self, letter: char) -> Option<Self> {
        static MAPS: LazyLock<[Option<Charmap<'static>>; 6]> =
            LazyLock::new(|| Face::ALL.map(|face| Some(face.tables()?.charmap())));
        let has = |face: &Self| {
            let map = MAPS[*face as usize].as_ref();
            map.is_some_and(|map| map.map(letter).is_some())
        };
        let mut in_turn = [self, Self::Japanese, Self::Serif]
            .into_iter()
            .chain(Self::ALL);
        in_turn.find(has)
    }

    /// This face at a size and in a colour.
    pub fn at(self, size: f32, colour: Colour) -> Font {
        Font {
            face: self,
            size,
            colour,
        }
    }
}

/// How some text is set.
#[derive(Clone, Copy)]
pub struct Font {
    pub face: Face,
    pub size: f32,
    pub colour: Colour,
}

/// Whether a character leaves a mark. Soft hyphens, joiners, marks of direction and variation
/// selectors only change their neighbours.
pub(super) fn is_drawn(letter: char) -> bool {
    let is_a_modifier = matches!(
        letter,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}'
            | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0100}'..='\u{e01ef}'
    );
    !letter.is_whitespace() && !letter.is_control() && !is_a_modifier
}

/// What a figure could not draw of its texts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Undrawn {
    /// Those that no embedded font has. They are drawn as boxes, because a font of this machine's
    /// would make the figure differ from the same one on another.
    pub letters: BTreeSet<char>,
    /// Whether any text was longer than [`LONGEST_TEXT`].
    pub has_cut_a_text: bool,
}

impl Undrawn {
    pub fn in_text(text: &str) -> Self {
        let is_missing = |&letter: &char| is_drawn(letter) && Face::Sans.drawing(letter).is_none();
        Self {
            letters: text.nfc().filter(is_missing).collect(),
            has_cut_a_text: false,
        }
    }

    /// Such as `한 (U+D55C) and 글 (U+AE00)`.
    pub fn named(&self) -> String {
        const MOST_NAMED: usize = 24;
        let named = |&c: &char| format!("{c} (U+{:04X})", u32::from(c));
        let names: Vec<String> = self.letters.iter().map(named).collect();
        listed(&names, MOST_NAMED)
    }

    pub fn add(&mut self, other: Self) {
        self.letters.extend(other.letters);
        self.has_cut_a_text |= other.has_cut_a_text;
    }

    pub fn is_empty(&self) -> bool {
        self.letters.is_empty() && !self.has_cut_a_text
    }
}

impl fmt::Display for Undrawn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut faults = Vec::new();
        if !self.letters.is_empty() {
            let names = self.named();
            faults.push(format!(
                "the figures' fonts lack these characters, which are drawn as boxes: {names}"
            ));
        }
        if self.has_cut_a_text {
            let limit = grouped(LONGEST_TEXT as u128);
            faults.push(format!("a text in a figure is cut at {limit} characters"));
        }
        f.write_str(&faults.join("; "))
    }
}
