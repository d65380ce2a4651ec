//! The files of one import, sorted by what they hold.

use std::path::PathBuf;

use super::reports::Post;
use crate::spreadsheet::is_workbook;
use crate::textfile::{InputError, Source, read_named};
use crate::texts::Sheet;

#[derive(Default)]
pub struct Delivery {
    /// Those that may hold gardens or poems.
    pub sources: Vec<Source>,
    pub sheets: Vec<Sheet>,
    pub post: Post,
}

impl Delivery {
    /// Reads some files, where `-` is standard input.
    pub fn read(files: &[PathBuf]) -> Result<Self, InputError> {
        let mut workbooks = Vec::new();
        let mut sources = Vec::new();
        for file in files {
            let (name, bytes) = read_named(file)?;
            if is_workbook(&bytes) {
                workbooks.extend(Sheet::in_workbook(&name, &bytes)?);
            } else {
                sources.push(Source::decode(&name, &bytes)?);
            }
        }
        let mut delivery = Self::of(sources)?;
        delivery.sheets.extend(workbooks);
        Ok(delivery)
    }

    pub fn of(sources: Vec<Source>) -> Result<Self, InputError> {
        let mut delivery = Self::default();
        for source in sources {
            match Sheet::in_text(&source)? {
                Some(sheet) => delivery.sheets.push(sheet),
                None => delivery.sources.push(source),
            }
        }
        delivery.post = Post::take_from(&mut delivery.sources)?;
        Ok(delivery)
    }
}
