//! Where files have been written in this run, which is where the next prompt starts.

use std::path::{Path, PathBuf};

use super::Purpose;

#[derive(Default)]
pub struct Written {
    last_file: Option<PathBuf>,
    last_sheet: Option<PathBuf>,
}

impl Written {
    pub fn note(&mut self, purpose: &Purpose, path: &Path) {
        self.last_file = Some(path.to_owned());
        if matches!(purpose, Purpose::Texts(..)) {
            self.last_sheet = Some(path.to_owned());
        }
    }

    /// The path that a prompt starts with. `root` is the project's folder, if it has one.
    pub fn offer(&self, purpose: &Purpose, root: Option<&Path>) -> Option<PathBuf> {
        if matches!(purpose, Purpose::Import) {
            return self.last_sheet.clone();
        }
        let name = purpose.file_name()?;
        Some(self.folder(root).join(name))
    }

    fn folder(&self, root: Option<&Path>) -> PathBuf {
        if let Some(folder) = self.last_file.as_deref().and_then(Path::parent) {
            return folder.to_owned();
        }
        let Some(root) = root else {
            return std::env::current_dir().unwrap_or_default();
        };
        // The `parent` of `a/b/..` is `a/b`, which lies inside it.
        if root.ends_with("..") {
            return root.join("..");
        }
        root.parent().unwrap_or(root).to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::texts::Kind;

    #[test]
    fn an_unsaved_project_writes_to_the_working_folder() {
        let offered = Written::default().offer(&Purpose::Texts(Kind::Poems, None), None);
        let working = std::env::current_dir().unwrap();
        assert_eq!(offered, Some(working.join("poems.xlsx")));
    }
}
