//! What the store's tests share.

mod outsiders;
mod reading;
mod saving;
mod undoing;

use std::fs;

use super::*;
use crate::cancel::Cancel;
use crate::exchange::import;
use crate::garden::{Draft, Size};
use crate::poem::{Field, Poem};
use crate::project::{Entry, GardenId, Place, Project};
use crate::writing::{FailingDisk, RealDisk};

/// A project in a temporary folder, with the sample campaign and a few poems.
pub fn sample() -> (tempfile::TempDir, Store) {
    let campaign = include_bytes!("../../../tests/cases/campaign.json");
    let source = Source::decode("campaign.json", campaign).unwrap();
    let (mut project, _) = import(&Project::default(), &[source]).unwrap();
    for number in 0..4 {
        let mut poem = Poem::new(&format!("P{number}"));
        poem.set(Field::Japanese, &format!("句{number}"));
        project.put_poem(poem);
    }
    project.fill_poems();
    let contents = Contents {
        project,
        ..Contents::default()
    };

    let folder = tempfile::tempdir().unwrap();
    let store = save_as(&Store::default(), folder.path(), &contents).unwrap();
    (folder, store)
}

fn save(store: &mut Store, contents: &Contents) -> Result<(), StoreError> {
    store.save(contents, &mut RealDisk, &Cancel::default())
}

fn save_as(store: &Store, root: &Path, contents: &Contents) -> Result<Store, StoreError> {
    store.save_as(root, contents, &mut RealDisk, &Cancel::default())
}

/// The bytes of each of a project's files, by its path.
fn bytes(root: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for file in stamp(root) {
        let bytes = fs::read(root.join(&file.path)).unwrap();
        files.insert(file.path, bytes);
    }
    files
}

fn named(project: &Project, name: &str) -> GardenId {
    project.sorted(|entry| entry.name == name)[0].id
}

fn file_of(root: &Path, slug: &str) -> PathBuf {
    let start = format!("gardens/{slug}");
    let mut files = stamp(root).into_iter();
    let file = files.find(|file| file.path.starts_with(&start)).unwrap();
    root.join(file.path)
}

/// The saved contents, with a change.
fn edited(store: &Store, change: impl FnOnce(&mut Project)) -> Contents {
    let mut contents = store.saved().clone();
    change(&mut contents.project);
    contents
}

fn blank(name: &str) -> Entry {
    Entry::new(name, Draft::blank(Size::known(3, 3)))
}

/// The saved contents, with one more draft.
fn with_draft(store: &Store, name: &str) -> Contents {
    edited(store, |project| {
        project.add(blank(name), Place::Drafts);
    })
}
