//! How a figure is written: its theme, shape, format and size.

use serde::{Deserialize, Serialize};

use super::palette::{Colour, Palette};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Light,
    Dark,
    /// Light, without the paper.
    Transparent,
    /// Black on white, for an office printer.
    Print,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Format {
    #[default]
    Svg,
    Png,
    Pdf,
}

/// The room that a figure is laid out for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// No wider than a column of text, and as tall as it needs to be.
    #[default]
    Column,
    /// 1280×720 pixels.
    Slide,
}

impl Shape {
    fn is_column(&self) -> bool {
        *self == Self::Column
    }
}

/// A whole style for one use.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Preset {
    Essay,
    Slide,
    Print,
}

impl Preset {
    pub fn style(self) -> Style {
        let usual = Style::default();
        match self {
            Self::Essay => usual,
            Self::Slide => Style {
                shape: Shape::Slide,
                format: Format::Png,
                scale_percent: 150,
                ..usual
            },
            Self::Print => Style {
                theme: Theme::Print,
                format: Format::Pdf,
                ..usual
            },
        }
    }

    /// The use that a style is for, whatever its format and size.
    pub fn of(style: &Style) -> Self {
        if style.shape == Shape::Slide {
            Self::Slide
        } else if style.theme == Theme::Print {
            Self::Print
        } else {
            Self::Essay
        }
    }
}

/// All that a figure's file depends on besides what it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Style {
    pub theme: Theme,
    pub format: Format,
    pub scale_percent: u32,
    /// In pixels. It overrides the scale.
    pub width: Option<u32>,
    #[serde(skip_serializing_if = "Shape::is_column")]
    pub shape: Shape,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            theme: Theme::Light,
            format: Format::Svg,
            scale_percent: 100,
            width: None,
            shape: Shape::Column,
        }
    }
}

impl Style {
    pub fn palette(&self) -> &'static Palette {
        match self.theme {
            Theme::Light | Theme::Transparent => &Palette::LIGHT,
            Theme::Dark => &Palette::DARK,
            Theme::Print => &Palette::PRINT,
        }
    }

    /// Whether format 1 of a project can hold it.
    pub fn is_of_format_1(&self) -> bool {
        self.theme != Theme::Print && self.format != Format::Pdf && self.shape.is_column()
    }

    /// The factor by which a figure of this natural width is drawn.
    pub fn scale(&self, natural_width: f32) -> f32 {
        match self.width {
            Some(width) => width as f32 / natural_width.round(),
            None => self.scale_percent as f32 / 100.0,
        }
    }

    /// The colour to lay under the figure. `None` if it is transparent.
    pub(super) fn background(&self) -> Option<Colour> {
        if self.theme == Theme::Transparent {
            return None;
        }
        Some(self.palette().paper)
    }
}
