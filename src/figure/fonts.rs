//! The embedded fonts, shared by the window and the figures.

/// One of the embedded fonts.
use super::palette::Colour;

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
