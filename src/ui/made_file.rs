//! A file that a view has made, and that is waiting to be given a path.

use std::path::Path;
use std::sync::Arc;

use crate::figure::{FigureError, Format, Page, Style};

/// The endings of the files that Samon writes. Any other is taken to be a part of the name.
const ENDINGS: [&str; 8] = ["svg", "png", "pdf", "csv", "xlsx", "md", "html", "json"];

#[derive(Clone)]
pub enum FileKind {
    /// It can be written again in another format.
    Figure(Arc<Page>, Style),
    Booklet,
    Table,
    Page {
        /// What it holds, in a sentence.
        contents: String,
    },
}

#[derive(Clone)]
pub struct MadeFile {
    pub kind: FileKind,
    pub name: String,
    pub bytes: Arc<[u8]>,
}

fn ending_of(path: &Path) -> String {
    let ending = path.extension().unwrap_or_default();
    ending.to_string_lossy().to_lowercase()
}

impl MadeFile {
    /// `stem` is its name without an ending.
    pub fn figure(stem: &str, page: Page, style: Style) -> Result<Self, FigureError> {
        Ok(Self {
            name: format!("{stem}.{}", style.format),
            bytes: page.render(&style)?.into(),
            kind: FileKind::Figure(Arc::new(page), style),
        })
    }

    /// What to write at a path, so that the file is what its ending says.
    pub fn bytes_for(&self, path: &Path) -> Result<Arc<[u8]>, String> {
        let own = ending_of(Path::new(&self.name));
        let asked = ending_of(path);
        if asked == own || !ENDINGS.contains(&asked.as_str()) {
            return Ok(self.bytes.clone());
        }
        if let FileKind::Figure(page, style) = &self.kind
            && let Ok(format) = asked.parse::<Format>()
        {
            let bytes = page.render(&Style { format, ..*style });
            return bytes.map(Arc::from).map_err(|error| error.to_string());
        }
        Err(format!("this is no .{asked} file; end its name in .{own}"))
    }
}
