//! The embedded fonts, shared by the window and the figures.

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

    pub fn bytes(self) -> &'static [u8] {
        [SANS, MEDIUM, BOLD, SERIF, ITALIC, JAPANESE][self as usize]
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
        let latin = if matches!(self, Self::Serif | Self::Italic) {
            0.43
        } else {
            0.54
        };
        text.chars()
            .map(|c| {
                if c >= '\u{2e80}' {
                    1.0
                } else if c.is_uppercase() {
                    1.35 * latin
                } else {
                    latin
                }
            })
            .sum()
    }
}
