//! Plain values as pictures. One scene serves the canvas, the thumbnails, SVG and PNG alike.

mod board;
mod chart;
mod fonts;
mod overlay;
mod page;
mod palette;
mod sand;
mod scene;
mod stone;
mod stroke;
mod svg;
mod views;

pub use board::{Board, WALL};
pub use chart::{CurvePoint, curve};
pub use fonts::Face;
pub use page::Page;
pub use palette::{Colour, Palette};
pub use sand::{Light, LitSand};
pub use scene::{Item, Pen, Point, Scene, circle, point};
use serde::{Deserialize, Serialize};
pub use views::{Subject, View, balance, pair, poem_card, sheet, summary};

use crate::cancel::Cancelled;
use crate::garden::Fault;
use crate::solver::SelectError;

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
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display, strum::EnumString,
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
        Self { theme: Theme::Light, format: Format::Svg, scale_percent: 100, width: None }
    }
}

impl Style {
    pub fn palette(&self) -> &'static Palette {
        if self.theme == Theme::Dark { &Palette::DARK } else { &Palette::LIGHT }
    }

    fn background(&self) -> Option<Colour> {
        (self.theme != Theme::Transparent).then_some(self.palette().paper)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FigureError {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error(transparent)]
    Malformed(#[from] Fault),
    #[error(transparent)]
    Selection(#[from] SelectError),
    #[error("this view needs a raking, and the garden has none")]
    NoRaking,
    #[error("this view needs {0}")]
    Lacks(&'static str),
    #[error("lit sand is a picture of pixels: write it as PNG")]
    PngOnly,
    #[error("cannot draw {width}×{height} pixels; the limit is 100 million")]
    Size { width: u64, height: u64 },
    #[error("cannot draw the figure: {0}")]
    Drawing(String),
}

impl FigureError {
    fn drawing(error: impl ToString) -> Self {
        Self::Drawing(error.to_string())
    }
}
