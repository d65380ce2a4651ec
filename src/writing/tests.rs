//! Every step of a change is made to fail in turn, by a full disk and by a kill.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use tempfile::TempDir;

use super::*;
use crate::cancel::{Cancel, stop_at_each_check};

/// The text of every file under a folder, hidden ones too. A folder is listed with no text.
fn tree(folder: &Path) -> BTreeMap<PathBuf, String> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = PathBuf::from(path.file_name().unwrap());
        if path.is_dir() {
            for (inner, text) in tree(&path) {
                found.insert(name.join(inner), text);
            }
        }
        found.insert(name, fs::read_to_string(path).unwrap_or_default());
    }
    found
}

fn old_folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in ["first", "second", "doomed", "bystander"] {
        fs::write(folder.path().join(name), format!("old {name}")).unwrap();
    }
    folder
}

const fn put<'a>(path: &'a str, text: &'a str) -> FileChange<'a> {
    FileChange {
        path,
        bytes: Some(text.as_bytes()),
    }
}

const CHANGES: [FileChange<'_>; 4] = [
    put("first", "new first"),
    put("deep/deeper/added", "new file"),
    FileChange {
        path: "doomed",
        bytes: None,
    },
    put("second", "new second"),
];

fn change(folder: &TempDir, disk: &mut impl Disk) -> Result<(), WriteError> {
    Lock::take(folder.path())?.write(&CHANGES, disk, &Cancel::default())
}

fn old_tree() -> BTreeMap<PathBuf, String> {
    tree(old_folder().path())
}

fn new_tree() -> BTreeMap<PathBuf, String> {
    let folder = old_folder();
    change(&folder, &mut RealDisk).unwrap();
    tree(folder.path())
}

#[test]
fn a_change_writes_and_removes_what_it_lists_and_leaves_nothing_else() {
    let expected = [
        ("bystander", "old bystander"),
        ("deep", ""),
        ("deep/deeper", ""),
        ("deep/deeper/added", "new file"),
        ("first", "new first"),
        ("second", "new second"),
    ];
    let expected = expected.map(|(path, text)| (path.into(), text.to_owned()));
    assert_eq!(new_tree(), BTreeMap::from(expected));
}

#[test]
fn a_full_disk_at_any_step_changes_nothing_unless_the_change_is_reported_made() {
    let mut failures = 0;
    for step in 0.. {
        let folder = old_folder();
        let mut disk = FailingDisk::full_at(step);
        if change(&folder, &mut disk).is_err() {
            assert_eq!(tree(folder.path()), old_tree(), "step {step}");
            failures += 1;
            continue;
        }
        assert!(!Lock::take(folder.path()).unwrap().took_back());
        assert_eq!(tree(folder.path()), new_tree(), "step {step}");
        if !disk.has_failed() {
            break;
        }
    }
    assert!(failures > 15, "only {failures} steps could fail");
}

#[test]
fn after_a_kill_at_any_step_the_next_lock_leaves_all_or_nothing_even_if_it_is_killed_too() {
    for step in 0.. {
        for second_kill in 0.. {
            let folder = old_folder();
            let mut disk = FailingDisk::killed_at(step);
            let is_made = change(&folder, &mut disk).is_ok();
            if !disk.has_failed() {
                assert!(step > 15, "only {step} steps could be killed");
                return;
            }
            let mut next_disk = FailingDisk::killed_at(second_kill);
            _ = journal::Journal::clear_up(folder.path(), &mut next_disk);

            Lock::take(folder.path()).unwrap();
            let expected = if is_made { new_tree() } else { old_tree() };
            assert_eq!(tree(folder.path()), expected, "{step}, {second_kill}");
            if !next_disk.has_failed() {
                break;
            }
        }
    }
}

#[test]
fn taking_back_leaves_a_file_that_was_edited_after_the_kill() {
    let is_half_way = |folder: &TempDir| tree(folder.path())[Path::new("second")] == "new second";
    let mut killed = (0..).map(|step| {
        let folder = old_folder();
        _ = change(&folder, &mut FailingDisk::killed_at(step));
        folder
    });
    let folder = killed.find(is_half_way).unwrap();
    fs::write(folder.path().join("first"), "pulled since").unwrap();

    assert!(Lock::take(folder.path()).unwrap().took_back());
    let mut expected = old_tree();
    expected.insert("first".into(), "pulled since".to_owned());
    assert_eq!(tree(folder.path()), expected);
}

#[test]
fn a_stopped_change_changes_nothing() {
    let checks = stop_at_each_check(|cancel| {
        let folder = old_folder();
        let lock = Lock::take(folder.path()).unwrap();
        if let Err(WriteError::Cancelled(stopped)) = lock.write(&CHANGES, &mut RealDisk, cancel) {
            assert_eq!(tree(folder.path()), old_tree());
            return Err(stopped);
        }
        Ok(())
    });
    assert_eq!(checks, CHANGES.len() + 1);
}

#[test]
fn a_read_only_file_stops_the_whole_change() {
    for name in ["second", "doomed"] {
        let folder = old_folder();
        let file = folder.path().join(name);
        let mut permissions = fs::metadata(&file).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&file, permissions).unwrap();

        let outcome = change(&folder, &mut RealDisk);
        assert!(matches!(outcome, Err(WriteError::ReadOnly(path)) if path == file));
        assert!(matches!(
            replace_file(&file, b"new"),
            Err(WriteError::ReadOnly(_))
        ));
        assert_eq!(tree(folder.path()), old_tree());
    }
}

#[cfg(unix)]
#[test]
fn links_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = old_folder();
    let elsewhere = tempfile::tempdir().unwrap();
    for name in ["first", "doomed"] {
        let shared = elsewhere.path().join(name);
        fs::rename(folder.path().join(name), &shared).unwrap();
        fs::set_permissions(&shared, fs::Permissions::from_mode(0o600)).unwrap();
        symlink(&shared, folder.path().join(name)).unwrap();
    }
    let link = folder.path().join("first");
    let assert_kept = |text: &str| {
        assert!(link.is_symlink());
        assert_eq!(tree(elsewhere.path())[Path::new("first")], text);
        let mode = fs::metadata(&link).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600);
        // Removing a link leaves the file that it led to.
        assert_eq!(tree(elsewhere.path()).len(), 2);
    };

    change(&folder, &mut RealDisk).unwrap();
    assert_kept("new first");
    replace_file(&link, b"newer").unwrap();
    assert_kept("newer");
}

#[test]
fn a_journal_that_came_with_a_project_cannot_reach_outside_it() {
    let outer = old_folder();
    let inner = outer.path().join("project");
    fs::create_dir(&inner).unwrap();
    let known = crate::words::fingerprint(b"old first");
    let journal = serde_json::json!({
        "version": 1,
        "id": 1,
        "new_folders": [],
        "files": [{"path": "../first", "old": null, "new": known}],
    });
    fs::write(inner.join(journal::PENDING), journal.to_string()).unwrap();

    Lock::take(&inner).unwrap();
    assert!(outer.path().join("first").exists());
    assert!(tree(&inner).is_empty());
}

#[test]
fn writing_a_file_sweeps_up_what_killed_programs_left_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir_all(path(".exporting-0badf00d/new")).unwrap();
    fs::write(path(".saving-0123456789abcdef.tmp"), "").unwrap();
    fs::write(path(".saving-notes.tmp"), "mine").unwrap();

    replace_file(&path("figure.svg"), b"<svg/>").unwrap();
    let names: Vec<PathBuf> = tree(folder.path()).into_keys().collect();
    assert_eq!(names, [".saving-notes.tmp", "figure.svg"].map(Path::new));
}

/// Fails if a change counts as made while a rename could still be undone by a power cut.
#[derive(Default)]
struct SyncWatcher {
    unsynced: BTreeSet<PathBuf>,
    commits: usize,
}

impl Disk for SyncWatcher {
    fn create(&mut self, path: &Path, bytes: &[u8], like: Option<&fs::Metadata>) -> io::Result<()> {
        RealDisk.create(path, bytes, like)
    }

    fn create_folder(&mut self, path: &Path) -> io::Result<()> {
        RealDisk.create_folder(path)
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        if to.ends_with(journal::MADE) {
            assert_eq!(self.unsynced, BTreeSet::new());
            self.commits += 1;
        }
        self.unsynced.insert(to.parent().unwrap().to_owned());
        RealDisk.rename(from, to)
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        RealDisk.remove(path)
    }

    fn sync_folder(&mut self, path: &Path) -> io::Result<()> {
        self.unsynced.remove(path);
        RealDisk.sync_folder(path)
    }
}

#[test]
fn every_rename_is_followed_by_a_sync_of_its_folder() {
    let mut disk = SyncWatcher::default();
    change(&old_folder(), &mut disk).unwrap();
    assert_eq!(disk.commits, 1);
    assert_eq!(disk.unsynced, BTreeSet::new());
}
