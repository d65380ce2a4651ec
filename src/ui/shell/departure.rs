//! The ways in which work on the open project can end.

use std::path::PathBuf;

/// Something that ends work on the open project. It may have to wait for an export to finish, for
/// an answer about unsaved work, or for a folder to save in.
#[derive(Clone, Debug)]
pub enum Departure {
    /// Start an empty project.
    New,
    /// Start from a copy of the built-in campaign.
    BuiltIn,
    /// Ask for a project to open.
    Browse,
    Open(PathBuf),
    Quit,
}

/// How near the window is to leaving the open project.
#[derive(Default)]
pub enum Leaving {
    #[default]
    No,
    /// As soon as the export or the save that is running has ended.
    AfterWriting {
        departure: Departure,
        is_exporting: bool,
    },
    /// The designer has chosen to quit, and any unsaved work has been asked about.
    Quitting,
}
