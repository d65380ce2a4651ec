//! Plain values as pictures. One scene serves the canvas, the thumbnails, SVG and PNG alike.

mod board;
mod card;
mod chart;
mod fonts;
mod overlay;
mod page;
mod palette;
mod render;
mod sand;
mod scene;
mod sheet;
mod stone;
mod stroke;
mod style;
mod subject;
mod svg;
mod view;

pub use board::{Board, WALL};
pub use card::poem_card;
pub use chart::{CurvePoint, curve};
pub use fonts::Face;
pub use page::Page;
pub use palette::{Colour, Palette};
#[cfg(test)]
pub use render::roxmltree;
pub use sand::{Light, LitSand};
pub use scene::{Item, Pen, Point, Scene, circle, point};
pub use sheet::sheet;
pub use style::{Format, Style, Theme};
pub use subject::{Subject, balance, pair};
pub use view::View;

use crate::cancel::Cancelled;
use crate::garden::Fault;
use crate::solver::SelectError;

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
