//! Plain values as pictures. One scene serves the canvas, the thumbnails, SVG, PNG and PDF alike.
//!
//! A [`Board`] draws a garden as a [`Scene`], which is a list of shapes measured in cells, and the
//! overlays add to it. The window paints scenes itself. For a file, a [`Page`] lays out scenes, charts
//! and text in pixels, and a back end writes that page. So every format has the same layout.
//!
//! | Files | Job |
//! | --- | --- |
//! | `scene`, `board`, `terrain`, `stone`, `walls`, `palette` | a garden as shapes |
//! | `overlay`, `aids`, `what_if`, `stroke` | what is drawn over it |
//! | `fonts`, `shaping`, `page` | text, and laying things out |
//! | `output`, `svg`, `render`, `pdf` | the formats |
//! | `view`, `style`, `choices`, `walk_choice`, `frame` | what the designer asks for |
//! | `subject`, `panel`, `single`, `comparison`, `sheet`, `card` | the figures of gardens and poems |
//! | `chart`, `histogram`, `curve`, `plot`, `axis` | the charts |

mod aids;
mod axis;
mod board;
mod card;
mod chart;
mod choices;
mod comparison;
mod curve;
mod fonts;
mod frame;
mod histogram;
mod lessons;
mod output;
mod overlay;
mod page;
mod palette;
mod panel;
mod pdf;
mod plot;
#[cfg(test)]
mod proof;
mod render;
mod scene;
mod shaping;
mod sheet;
mod single;
mod stone;
mod stroke;
mod style;
mod subject;
mod svg;
mod terrain;
mod view;
mod walk_choice;
mod walls;
mod what_if;

pub use board::Board;
pub use card::{poem_card, poet_and_dates};
pub use choices::{Choices, Offered, Part};
pub use comparison::{pair, panels};
pub use curve::{CurvePoint, curve};
pub use fonts::{Face, Font, Undrawn};
pub use frame::Frame;
pub use lessons::{Example, FURTHER_LESSONS, LESSONS, Lesson};
pub use page::{Align, LONGEST_TEXT, Page, share_of};
pub use palette::{Colour, Palette};
pub use panel::{MOST_PANELS, letter};
pub use pdf::{Bookmark, Pdf};
pub use plot::{Dot, Look, Plot, Plotted, Series};
#[cfg(test)]
pub use render::roxmltree;
pub use scene::{Gradient, Item, Pen, Point, Scene, circle, point};
pub use sheet::{SheetCard, sheet};
pub use single::balance;
pub use style::{Format, Preset, Style, Theme};
pub use subject::{Subject, in_a_row, rake_in_words};
pub use view::View;
pub use walk_choice::WalkChoice;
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
    #[error("the garden of one of its panels has been deleted")]
    Deleted,
    #[error("the garden has no {0}")]
    NoWalk(String),
    /// The fault of one garden among several, by its name.
    #[error("in “{0}”, {1}")]
    In(String, Box<FigureError>),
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
