//! Making a store of a project's files, whatever state they are in.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::folder::{FileStamp, Standing, read_file, stamp};
use super::format::{Contents, Part};
use super::glimpse::{glimpse, holds};
use super::{Store, copies};
use crate::project::{Unread, Why};
use crate::textfile::{InputError, Source};

/// A file of a project, as reading it turned out.
pub(super) struct Loaded {
    pub path: String,
    pub standing: Standing,
    pub bytes: Result<Arc<[u8]>, InputError>,
}

impl Loaded {
    pub fn member(path: &str, bytes: &[u8]) -> Self {
        Self {
            path: path.to_owned(),
            standing: Standing::Member,
            bytes: Ok(bytes.into()),
        }
    }

    /// Every file in a project's folder.
    pub fn all_in(root: &Path) -> Vec<Self> {
        let load = |file: FileStamp| Self {
            bytes: read_file(root, &file.path).map(Arc::from),
            standing: file.standing,
            path: file.path,
        };
        stamp(root).into_iter().map(load).collect()
    }

    fn source(&self) -> Result<Source, InputError> {
        let bytes = self.bytes.as_ref().map_err(InputError::clone)?;
        Source::decode(&self.path, bytes)
    }

    /// The part that it holds, in contents of its own.
    fn parse(&self) -> Result<(Part, Contents), Box<Unread>> {
        if let Some(cause) = self.standing.cause() {
            let why = if self.standing.is_stray() {
                Why::Stray
            } else {
                Why::Unreadable
            };
            return Err(self.unread(why, InputError::new(&self.path, cause)));
        }
        let source = self
            .source()
            .map_err(|error| self.unread(Why::Unreadable, error))?;
        let mut contents = Contents::default();
        match Part::read(&source, &mut contents) {
            Ok(part) => Ok((part, contents)),
            Err(error) => Err(match copies::of_unique_file(&source) {
                Some(copy) => self.unread(Why::Copy, copy),
                None => self.unread(Why::Unreadable, error),
            }),
        }
    }

    fn unread(&self, why: Why, error: InputError) -> Box<Unread> {
        let text = self.source().map(|source| source.text).unwrap_or_default();
        let holds = holds(&self.path, &text);
        Box::new(Unread {
            error,
            holds,
            why,
            glimpse: glimpse(holds, &text),
        })
    }
}

impl Store {
    pub(super) fn from_files(root: Option<PathBuf>, files: Vec<Loaded>) -> Self {
        let mut store = Self {
            root,
            ..Self::default()
        };
        let mut unread = Vec::new();
        let mut parsed = Vec::new();
        let outcomes: Vec<_> = files.par_iter().map(Loaded::parse).collect();
        for (file, outcome) in files.iter().zip(outcomes) {
            // The bytes are kept even if they make no sense, so that a copy of the project has them.
            if let Ok(bytes) = &file.bytes {
                store.files.insert(file.path.clone(), bytes.clone());
            }
            match outcome {
                Ok((part, contents)) => parsed.push((file, part, contents)),
                Err(file) => unread.push(*file),
            }
        }

        // Originals come before their copies.
        parsed.sort_by_cached_key(|(file, part, contents)| {
            copies::strangeness(&file.path, part, contents)
        });
        for (file, part, contents) in parsed {
            if let Some(error) = store.copy_error(&file.path, &part, &contents) {
                unread.push(*file.unread(Why::Copy, error));
                continue;
            }
            part.copy(&contents, &mut store.saved);
            store.paths.insert(part, file.path.clone());
        }
        unread.sort_by(|a, b| a.error.file.cmp(&b.error.file));
        store.saved.project.unread = Arc::new(unread);
        store
    }

    /// The error, if a file only repeats one that has been read.
    fn copy_error(&self, path: &str, part: &Part, contents: &Contents) -> Option<InputError> {
        if let Part::Run(id) = part {
            return copies::of_run(id, contents, &self.saved);
        }
        Some(copies::same_id(path, self.paths.get(part)?))
    }
}
