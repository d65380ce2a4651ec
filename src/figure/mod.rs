//! Plain values as pictures. One scene serves the canvas, the thumbnails, SVG and PNG alike.
//!
//! There are three layers. A [`Board`] draws a garden as a [`Scene`], which is a list of shapes
//! measured in cells, and the overlays add to it. A [`Page`] lays out scenes, charts and captions
//! in pixels. `render` turns a page into SVG or PNG. The window paints scenes itself.

mod aids;
mod board;
mod card;
mod chart;
mod curve;
mod fonts;
mod histogram;
mod overlay;
mod page;
mod palette;
mod panel;
mod render;
mod scene;
mod sheet;
mod stone;
mod style;
mod subject;
mod svg;
mod terrain;
mod view;
mod walls;
mod what_if;

pub use board::Board;
pub use card::poem_card;
pub use curve::{CurvePoint, curve};
pub use fonts::{Face, MissingGlyphs};
pub use page::Page;
pub use palette::{Colour, Palette};
#[cfg(test)]
pub use render::roxmltree;
pub use scene::{Gradient, Item, Pen, Point, Scene, circle, point};
pub use sheet::{SheetCard, sheet};
pub use style::{Format, Style, Theme};
pub use subject::{Subject, balance, pair};
pub use view::View;
pub use walls::WALL;
pub use what_if::CellFigure;

use crate::cancel::Cancelled;
use crate::garden::Fault;

/// Why a figure could not be drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FigureError {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error(transparent)]
    Malformed(#[from] Fault),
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
