//! Some gardens as a booklet to print, and to solve with a pencil.
//!
//! It has a title page, the rules that its gardens use, the puzzles, their hints and their answers.
//! All of it is laid out before any is written, so that every fault can be named first.
//!
//! | File | Job |
//! | --- | --- |
//! | `puzzle.rs` | what is printed of each garden |
//! | `blocks.rs` | setting one puzzle, hint, answer or rule |
//! | `flow.rs` | running blocks down the pages, and numbering those |
//! | `sections.rs`, `title.rs` | the order of it all, and the first page |

mod blocks;
mod flow;
mod puzzle;
mod sections;
#[cfg(test)]
mod tests;
mod title;

use std::path::Path;

use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::check::unreadable_data;
use crate::figure::{Bookmark, FigureError, Page, Pdf, Point, point};
use crate::project::{Project, Scope};
use crate::words::{counted, shortened};

/// So many faults are named in one message.
const MOST_NAMED: usize = 12;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// In a page's pixels, of which there are 96 to the inch.
    fn size(self) -> Point {
        match self {
            Self::A4 => point(210.0, 297.0) * (96.0 / 25.4),
            Self::Letter => point(8.5, 11.0) * 96.0,
        }
    }
}

/// What the designer asks for.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    pub part: Scope,
    pub paper: Paper,
    /// Whether each answer has its garden's poem beside it.
    pub has_poems: bool,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BookletError {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error("there is no booklet to make, because the part that was chosen has no gardens")]
    Empty,
    #[error("no booklet was made: {}", some_of(.0))]
    Faults(Vec<String>),
    #[error(transparent)]
    Drawing(#[from] FigureError),
}

fn some_of(faults: &[String]) -> String {
    let mut words = faults[..faults.len().min(MOST_NAMED)].join("; ");
    if faults.len() > MOST_NAMED {
        words += &format!("; and {}", counted(faults.len() - MOST_NAMED, "more fault"));
    }
    words
}

pub struct Booklet {
    pub title: String,
    pub gardens: usize,
    pub pages: Vec<Page>,
    /// One for each section, and within that for each puzzle.
    pub bookmarks: Vec<Bookmark>,
}

impl Order {
    /// `root` is the project's folder, which names a project that has no title.
    pub fn lay_out(
        &self,
        project: &Project,
        root: Option<&Path>,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Booklet, BookletError> {
        let unread = unreadable_data(project, &self.part, self.has_poems);
        if !unread.is_empty() {
            return Err(BookletError::Faults(
                unread.into_iter().map(|it| it.message).collect(),
            ));
        }
        let puzzle::Gathered { puzzles, faults } = puzzle::gather(project, self, reports, cancel)?;
        let mut titles = title::Titles {
            campaign: project.title(root),
            part: project.name_of_part(&self.part),
        };
        match (&self.part, &puzzles[..]) {
            (Scope::Campaign, _) => titles.part = None,
            (Scope::Gardens(_), [only]) if faults.is_empty() => {
                titles.part = Some(only.name.clone())
            }
            _ => {}
        }
        sections::lay_out(self, &titles, &puzzles, faults, cancel)
    }
}

impl Booklet {
    pub fn pdf(&self, cancel: &Cancel) -> Result<Vec<u8>, BookletError> {
        let mut pdf = Pdf::new(&shortened(&self.title, 200));
        for page in &self.pages {
            cancel.check()?;
            pdf.add_page(page, 1.0, None)?;
        }
        Ok(pdf.finish(&self.bookmarks)?)
    }

    /// Such as `19 gardens on 14 pages`.
    pub fn summary(&self) -> String {
        let pages = counted(self.pages.len(), "page");
        format!("{} on {pages}", counted(self.gardens, "garden"))
    }
}
