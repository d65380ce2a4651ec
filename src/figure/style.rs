//! How a figure is written: its theme, format and size.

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
}

impl Default for Style {
    fn default() -> Self {
        Self {
            theme: Theme::Light,
            format: Format::Svg,
            scale_percent: 100,
            width: None,
        }
    }
}

impl Style {
    pub fn palette(&self) -> &'static Palette {
        if self.theme == Theme::Dark {
            &Palette::DARK
        } else {
            &Palette::LIGHT
        }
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
