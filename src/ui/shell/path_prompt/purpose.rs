//! What a path can be wanted for, and how the prompt then words itself.

use crate::project::Scope;
use crate::texts::Kind;
use crate::ui::made_file::{FileKind, MadeFile};
use crate::ui::shell::departure::Departure;

/// What a path is wanted for.
pub enum Purpose {
    Open,
    SaveAs {
        then: Option<Departure>,
    },
    Import,
    /// A file of gardens for the lab.
    Population,
    Export,
    File(MadeFile),
    /// A sheet of texts. It is made only afterwards, because its name says in what format.
    Texts(Kind, Option<Scope>),
}

/// What the prompt says for one purpose.
pub struct Wording<'a> {
    pub title: &'static str,
    pub advice: &'a str,
    pub button: &'static str,
}

impl<'a> Wording<'a> {
    fn of_saving(title: &'static str, advice: &'a str) -> Self {
        Self {
            title,
            advice,
            button: "Save here",
        }
    }
}

impl Purpose {
    /// The name to offer, if the path is of a file to write.
    pub(super) fn file_name(&self) -> Option<String> {
        match self {
            Self::File(file) => Some(file.name.clone()),
            Self::Texts(kind, _) => Some(format!("{kind}.xlsx")),
            _ => None,
        }
    }

    pub(super) fn wording(&self) -> Wording<'_> {
        match self {
            Self::Open => Wording {
                title: "Open a project",
                advice: "The folder that holds gardens/ and poems/.",
                button: "Open",
            },
            Self::SaveAs { .. } => Wording::of_saving(
                "Save the project",
                "A new folder, or one that holds no project.",
            ),
            Self::Import => Wording {
                title: "Import",
                advice: "A sheet of texts, a message or file with testers' reports, any file of \
                         gardens, or one of the game's files, such as campaign.json.",
                button: "Import",
            },
            Self::Population => Wording {
                title: "Gardens to study",
                advice: "Any file of gardens. The study keeps a copy of them.",
                button: "Study these",
            },
            Self::Export => Wording {
                title: "Export",
                advice: "The folder for the game's files and the figures.",
                button: "Export here",
            },
            Self::Texts(..) => Wording::of_saving(
                "Save the sheet",
                "A file that ends in .xlsx or .csv, or a folder to put it in. \
                         Import takes it back when it has been corrected.",
            ),
            Self::File(file) => match &file.kind {
                FileKind::Figure(..) => Wording::of_saving(
                    "Save the figure",
                    "A file that ends in .svg, .png or .pdf, or a folder to put it in.",
                ),
                FileKind::Booklet => {
                    Wording::of_saving("Save the booklet", "A file, or a folder to put it in.")
                }
                FileKind::Table => {
                    Wording::of_saving("Save the table", "A file, or a folder to put it in.")
                }
                FileKind::Page { contents } => Wording::of_saving("Save the page", contents),
            },
        }
    }
}
