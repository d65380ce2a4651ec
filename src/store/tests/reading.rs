//! Opening takes whatever can be read, and reports the rest.

use proptest::prelude::*;

use super::*;
use crate::analysis::Reports;
use crate::check::check;
use crate::fuzzing::{JSON_PIECES, damaged, seeded};
use crate::project::History;

#[test]
fn unreadable_files_are_reported_by_line_and_survive_a_save() {
    let (folder, whole) = sample();
    let root = folder.path();
    let conflicted = file_of(root, "chequers");
    let cut = file_of(root, "sidestep");
    let sound = [&conflicted, &cut].map(|file| fs::read_to_string(file).unwrap());
    fs::write(
        &conflicted,
        sound[0].replace("  \"world\"", "<<<<<<< HEAD\n  \"world\""),
    )
    .unwrap();
    fs::write(&cut, &sound[1][..60]).unwrap();
    let poem = root.join(stamp(root).pop().unwrap().path);
    let poem_bytes = fs::read(&poem).unwrap();
    fs::remove_file(&poem).unwrap();

    let mut store = Store::open(root).unwrap();
    let before = bytes(root);
    assert_eq!(store.saved().project.gardens.len(), 12);
    let marker = store
        .unread()
        .iter()
        .map(|file| &file.error)
        .find(|error| error.cause.contains("conflict"))
        .unwrap();
    assert_eq!(root.join(&marker.file), conflicted);
    assert_eq!(marker.line, Some(4));
    let contents = with_draft(&store, "Added");
    save(&mut store, &contents).unwrap();
    assert!(before.iter().all(|(path, old)| bytes(root)[path] == *old));

    fs::write(conflicted, &sound[0]).unwrap();
    fs::write(cut, &sound[1]).unwrap();
    fs::write(poem, poem_bytes).unwrap();
    let mended = Store::open(root).unwrap();
    assert_eq!(
        mended.saved().project.campaign(),
        whole.saved().project.campaign(),
        "places and pairings are as they were"
    );
}

#[test]
fn a_newer_format_is_refused() {
    let (folder, _) = sample();
    fs::write(
        folder.path().join(MARKER),
        r#"{"format": 3, "something": "new"}"#,
    )
    .unwrap();
    assert!(matches!(
        Store::open(folder.path()),
        Err(StoreError::Newer(_, 3))
    ));
}

#[test]
fn files_saved_by_other_programs_read_the_same_and_keep_their_bytes() {
    let (folder, original) = sample();
    for (index, (path, old)) in bytes(folder.path()).into_iter().enumerate() {
        let text = format!(
            "\u{feff}\r\n{}",
            String::from_utf8(old)
                .unwrap()
                .replace('\n', "  \r\n\t")
                .replace(", \"S\"]", ", \"s\"]")
        );
        let new: Vec<u8> = if index % 2 == 0 {
            text.into_bytes()
        } else {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        };
        fs::write(folder.path().join(path), new).unwrap();
    }
    let mut store = Store::open(folder.path()).unwrap();
    let before = bytes(folder.path());
    assert_eq!(store.saved(), original.saved());
    let mut history = History::new(store.saved().project.clone());
    history.edit("", |project| project.remove(named(project, "Chequers")));
    history.undo();
    let contents = edited(&store, |project| project.clone_from(history.now()));
    save(&mut store, &contents).unwrap();
    assert_eq!(bytes(folder.path()), before);
}

/// Writing every part anew shows that each key was read, not just that no file was refused.
#[test]
fn a_project_in_each_format_opens_whole() {
    for fixture in ["tests/format-1", "tests/format-2"] {
        assert_opens_whole(Path::new(env!("CARGO_MANIFEST_DIR")).join(fixture));
    }
}

fn assert_opens_whole(root: PathBuf) {
    let store = Store::open(&root).unwrap();
    assert_eq!(store.unread(), []);
    assert_eq!(store.paths.len(), stamp(&root).len());
    for (part, path) in &store.paths {
        let values = |text: &str| {
            serde_json::Deserializer::from_str(text)
                .into_iter()
                .collect::<Result<Vec<serde_json::Value>, _>>()
                .unwrap()
        };
        assert_eq!(
            values(&part.write(store.saved()).unwrap()),
            values(&fs::read_to_string(root.join(path)).unwrap()),
            "{path}"
        );
    }
}

/// Each file of the fixture, with its path on a first line.
fn fixture_files() -> Vec<String> {
    let files = bytes(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1"));
    files
        .into_iter()
        .map(|(path, bytes)| format!("{path}\n{}", String::from_utf8(bytes).unwrap()))
        .collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_project_file_is_reported_or_can_be_checked(file in damaged(fixture_files(), JSON_PIECES)) {
        let split = file.iter().position(|&byte| byte == b'\n').unwrap_or(0);
        let file = Loaded::member(&String::from_utf8_lossy(&file[..split]), &file[split..]);
        let store = Store::from_files(None, vec![file]);
        prop_assert_eq!(store.unread().len() + store.paths.len(), 1);
        let project = &store.saved().project;
        let checked = check(project, &Reports::default(), &Cancel::default());
        prop_assert!(checked.is_ok());
    }
}
