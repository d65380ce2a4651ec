//! Files in a project's folders that are no part of it: copies, strays and placeholders.

use super::*;
use crate::project::Why;

/// The only file that was not read.
fn only_unread(root: &Path) -> Unread {
    let store = Store::open(root).unwrap();
    assert_eq!(store.unread().len(), 1, "{:#?}", store.unread());
    store.unread()[0].clone()
}

#[test]
fn a_copy_never_takes_its_originals_place_and_says_what_it_is_a_copy_of() {
    let cases = [
        ("gardens/sun-and-mist", "gardens/a.json"),
        ("gardens/sun-and-mist", "gardens/sun-and-mist.json"),
        (
            "gardens/daily",
            "gardens/daily (conflicted copy 2026-10-04).jsonl",
        ),
        ("gardens/daily", "gardens/d.jsonl"),
        ("gardens/project", "gardens/project 2.json"),
        ("poems/library", "poems/library.sync-conflict-1.json"),
        ("poems/day-basho-old-pond", "poems/a.json"),
    ];
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    let built_in = Store::built_in();
    save_as(&built_in, root, built_in.saved()).unwrap();
    for (start, copy) in cases {
        let mut paths = built_in.files.keys();
        let original = paths.find(|path| path.starts_with(start)).unwrap();
        fs::copy(root.join(original), root.join(copy)).unwrap();

        let unread = only_unread(root);
        assert_eq!(unread.error.file, copy);
        assert_eq!(unread.why, Why::Copy);
        let cause = unread.error.cause;
        assert!(cause.contains(&format!("a copy of {original}")), "{cause}");
        fs::remove_file(root.join(copy)).unwrap();
    }
}

#[test]
fn a_garden_that_is_moved_renamed_or_evicted_is_reported() {
    let cases = [
        ("gardens/old/deep/chequers.json", Why::Stray, "subfolder"),
        ("gardens/chequers.JSON", Why::Stray, "does not end in .json"),
        (
            "gardens/chequers.json.txt",
            Why::Stray,
            "does not end in .json",
        ),
        ("gardens/.chequers.json.icloud", Why::Unreadable, "cloud"),
        ("poems/chequers.json", Why::Unreadable, "is a garden"),
    ];
    for (path, why, cause) in cases {
        let (folder, _) = sample();
        let moved = folder.path().join(path);
        fs::create_dir_all(moved.parent().unwrap()).unwrap();
        fs::rename(file_of(folder.path(), "chequers"), moved).unwrap();

        let unread = only_unread(folder.path());
        assert_eq!(unread.why, why, "{path}");
        assert!(unread.error.cause.contains(cause), "{}", unread.error);
    }
}

#[test]
fn what_other_programs_keep_beside_the_files_is_passed_over() {
    let (folder, _) = sample();
    let garden = file_of(folder.path(), "chequers");
    fs::copy(&garden, garden.with_extension("json.orig")).unwrap();
    for name in ["README.md", "._chequers.json", ".DS_Store"] {
        fs::write(garden.with_file_name(name), "not ours").unwrap();
    }
    assert_eq!(Store::open(folder.path()).unwrap().unread(), []);
}

#[test]
fn a_key_that_a_merge_has_left_twice_is_refused() {
    let cases = [
        (
            "\"marks\": {},",
            "\"marks\": {}, \"marks\": {\"1,1\": \"B\"},",
        ),
        (
            "\"marks\": {},",
            "\"marks\": {\"1,1\": \"S\", \"1,1\": \"B\"},",
        ),
    ];
    for (sound, doubled) in cases {
        let (folder, _) = sample();
        let file = file_of(folder.path(), "chequers");
        let text = fs::read_to_string(&file).unwrap();
        fs::write(file, text.replace(sound, doubled)).unwrap();
        let cause = only_unread(folder.path()).error.cause;
        assert!(cause.contains("given twice"), "{cause}");
    }
}
