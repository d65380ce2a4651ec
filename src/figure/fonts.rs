//! The embedded fonts, shared by the window and the figures.

use std::collections::BTreeSet;
use std::fmt;

use skrifa::{FontRef, MetadataProvider};

use super::palette::Colour;
use crate::words::listed;

/// One of the embedded fonts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    pub(super) fn svg_attributes(self) -> &'static str {
        match self {
            Self::Sans => r#"font-family="Inter""#,
            Self::Medium => r#"font-family="Inter" font-weight="500""#,
            Self::Bold => r#"font-family="Inter" font-weight="600""#,
            Self::Serif => r#"font-family="EB Garamond""#,
            Self::Italic => r#"font-family="EB Garamond" font-style="italic""#,
            Self::Japanese => r#"font-family="BIZ UDPMincho""#,
        }
    }

    /// A generous guess at a text's width in ems, for wrapping it before any font is loaded.
    pub(super) fn width(self, text: &str) -> f32 {
        text.chars().map(|letter| self.letter_width(letter)).sum()
    }

    fn letter_width(self, letter: char) -> f32 {
        /// The Chinese and Japanese scripts begin here. Each of their letters is a square.
        const FIRST_WIDE: char = '\u{2e80}';

        let latin = if matches!(self, Self::Serif | Self::Italic) {
            0.43
        } else {
            0.54
        };
        if letter >= FIRST_WIDE {
            1.0
        } else if letter.is_uppercase() {
            1.35 * latin
        } else {
            latin
        }
    }

    /// This face at a size and in a colour.
    pub(super) fn at(self, size: f32, colour: Colour) -> Font {
        Font {
            face: self,
            size,
            colour,
        }
    }
}

/// How some text is set.
#[derive(Clone, Copy)]
pub(super) struct Font {
    pub face: Face,
    pub size: f32,
    pub colour: Colour,
}

/// The characters that no embedded font has. A figure draws them as boxes, because a font of this
/// machine's would make it differ from the same figure on another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MissingGlyphs(BTreeSet<char>);

impl MissingGlyphs {
    pub fn in_text(text: &str) -> Self {
        let faces = Face::ALL.map(|face| FontRef::new(face.bytes()));
        let maps: Vec<_> = faces.iter().flatten().map(FontRef::charmap).collect();
        let is_missing = |&c: &char| {
            // Joiners and variation selectors only change their neighbours.
            let is_modifier = matches!(c, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}');
            let is_drawn = !c.is_whitespace() && !c.is_control() && !is_modifier;
            is_drawn && maps.iter().all(|map| map.map(c).is_none())
        };
        Self(text.chars().filter(is_missing).collect())
    }

    pub fn add(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for MissingGlyphs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_NAMED: usize = 24;
        let named = |&c: &char| format!("{c} (U+{:04X})", u32::from(c));
        let names: Vec<String> = self.0.iter().map(named).collect();
        let names = listed(&names, MOST_NAMED);
        write!(
            f,
            "the figures' fonts lack these characters, which are drawn as boxes: {names}"
        )
    }
}
