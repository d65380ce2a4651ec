//! A save writes little, and loses nothing when it fails or when others have written.

use super::*;
use crate::analysis::Brush;
use crate::template::World;

fn many_edits(store: &Store) -> Contents {
    edited(store, |project| {
        for id in ["Chequers", "Sidestep"].map(|name| named(project, name)) {
            project.edit(id, |entry| entry.notes = "new".into());
        }
        project.remove(named(project, "Back door"));
        project.add(blank("Added"), Place::Drafts);
        project.settings_mut().title = "Titled".into();
    })
}

/// The names in a project's folder and its `gardens/` that start with a dot.
fn litter(root: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for folder in [root.to_owned(), root.join("gardens")] {
        for entry in fs::read_dir(folder).into_iter().flatten() {
            names.push(entry.unwrap().file_name().into_string().unwrap());
        }
    }
    names.retain(|name| name.starts_with('.'));
    names
}

const FAILURES: [fn(isize) -> FailingDisk; 2] = [FailingDisk::full_at, FailingDisk::killed_at];

#[test]
fn a_save_that_fails_or_is_killed_at_any_step_is_all_or_nothing_and_can_be_tried_again() {
    for failing_at in FAILURES {
        for step in 0.. {
            let (folder, mut store) = sample();
            let old = store.saved().clone();
            let new = many_edits(&store);
            let mut disk = failing_at(step);
            let is_saved = store.save(&new, &mut disk, &Cancel::default()).is_ok();

            let expected = if is_saved { &new } else { &old };
            assert_eq!(store.saved(), expected, "step {step}");
            assert_eq!(Store::open(folder.path()).unwrap().saved(), expected);
            assert_eq!(litter(folder.path()), [""; 0], "step {step}");

            save(&mut store, &new).unwrap();
            assert_eq!(Store::open(folder.path()).unwrap().saved(), &new);
            if !disk.has_failed() {
                assert!(step > 20, "only {step} steps could fail");
                break;
            }
        }
    }
}

#[test]
fn a_new_project_that_is_cut_short_at_any_step_can_be_made_again() {
    let contents = with_draft(&Store::default(), "Added");
    for failing_at in FAILURES {
        for step in 0.. {
            let folder = tempfile::tempdir().unwrap();
            let root = folder.path().join("new");
            let mut disk = failing_at(step);
            let made = Store::default().save_as(&root, &contents, &mut disk, &Cancel::default());

            let again = save_as(&Store::default(), &root, &contents);
            match made {
                Ok(_) => assert!(matches!(again, Err(StoreError::Occupied(_)))),
                Err(_) => assert!(again.is_ok(), "step {step}"),
            }
            assert_eq!(Store::open(&root).unwrap().saved(), &contents);
            assert_eq!(litter(&root), [""; 0], "step {step}");
            if !disk.has_failed() {
                assert!(step > 8, "only {step} steps could fail");
                break;
            }
        }
    }
}

#[test]
fn a_file_changed_outside_is_never_overwritten() {
    let (folder, mut store) = sample();
    let mut other = store.clone();
    let theirs = edited(&other, |project| {
        project.rename(named(project, "Chequers"), "Theirs")
    });
    save(&mut other, &theirs).unwrap();

    let mine = many_edits(&store);
    let before = bytes(folder.path());
    let outcome = save(&mut store, &mine);
    assert!(matches!(outcome, Err(StoreError::ChangedOutside(_))));
    assert_eq!(bytes(folder.path()), before);
}

#[test]
fn an_edit_and_its_reverse_leave_no_diff_in_any_built_in_garden() {
    let folder = tempfile::tempdir().unwrap();
    let built_in = Store::built_in();
    let original = built_in.saved().clone();
    save_as(&built_in, folder.path(), &original).unwrap();
    let before = bytes(folder.path());

    let mut store = Store::open(folder.path()).unwrap();
    let painted = edited(&store, |project| {
        for entry in original.project.campaign() {
            project.edit(entry.id, |entry| entry.draft = blank("").draft);
        }
    });
    save(&mut store, &painted).unwrap();
    let marker = fs::read_to_string(folder.path().join(MARKER)).unwrap();
    assert!(marker.contains("\"format\": 2"), "{marker}");

    let mut store = Store::open(folder.path()).unwrap();
    let reversed = edited(&store, |project| {
        for old in original.project.campaign() {
            project.edit(old.id, |entry| entry.draft = old.draft.clone());
        }
    });
    save(&mut store, &reversed).unwrap();
    assert!(bytes(folder.path()) == before);
}

#[test]
fn what_could_not_be_opened_again_is_not_saved() {
    let (folder, mut store) = sample();
    let contents = with_draft(&store, &"a".repeat(100_001));
    let before = bytes(folder.path());
    let outcome = save(&mut store, &contents);
    assert!(matches!(outcome, Err(StoreError::OverLimit(_))));
    assert_eq!(bytes(folder.path()), before);
}

#[test]
fn a_garden_whose_file_turned_unreadable_is_not_saved_to_a_second_file() {
    let (folder, earlier) = sample();
    let file = file_of(folder.path(), "chequers");
    fs::write(
        &file,
        fs::read_to_string(&file).unwrap().replace("marks", "mark"),
    )
    .unwrap();
    let mut store = Store::open(folder.path()).unwrap();
    let before = bytes(folder.path());
    store.succeed(&earlier);
    let contents = many_edits(&store);
    let outcome = save(&mut store, &contents);
    assert!(matches!(outcome, Err(StoreError::Unreadable(_))));
    assert_eq!(bytes(folder.path()), before);
}

#[test]
fn awkward_names_coexist_and_two_branches_merge_file_by_file() {
    let (folder, mut store) = sample();
    let branch = tempfile::tempdir().unwrap();
    let names = ["Mist", "mist", "CON", "a/b", "古池"];
    let add = |store: &Store| {
        edited(store, |project| {
            _ = project.add_all(names.map(blank).to_vec(), Place::path(World::FIRST))
        })
    };
    save_as(&store, branch.path(), &add(&store)).unwrap();
    let base = bytes(folder.path());
    let mine = add(&store);
    save(&mut store, &mine).unwrap();
    for (path, theirs) in bytes(branch.path())
        .into_iter()
        .filter(|(path, theirs)| base.get(path) != Some(theirs))
    {
        assert!(
            !folder.path().join(&path).exists(),
            "both branches changed {path}"
        );
        assert!(
            path.bytes().all(|byte| byte.is_ascii_lowercase()
                || byte.is_ascii_digit()
                || b"/-.".contains(&byte))
                && !path.contains("/con.")
        );
        fs::write(folder.path().join(path), theirs).unwrap();
    }
    let merged = Store::open(folder.path()).unwrap();
    assert_eq!(
        names.map(|name| merged
            .saved()
            .project
            .sorted(|entry| entry.name == name)
            .len()),
        [2; 5]
    );
}

#[test]
fn painting_a_stone_changes_one_line_of_one_file_and_a_rename_keeps_the_file() {
    let (folder, mut store) = sample();
    let file = file_of(folder.path(), "sidestep");
    let before = bytes(folder.path());
    let old = fs::read_to_string(&file).unwrap();
    let contents = edited(&store, |project| {
        project.edit(named(project, "Sidestep"), |entry| {
            entry.draft = entry
                .draft
                .with_all(Brush::Stone.edits(&entry.draft, (0, 0).into()));
            entry.name = "Renamed".into();
        });
        project.edit(named(project, "Renamed"), Entry::mark_reviewed);
    });
    save(&mut store, &contents).unwrap();
    assert_eq!(
        bytes(folder.path())
            .iter()
            .filter(|(path, new)| before.get(*path) != Some(new))
            .count(),
        1
    );
    assert_eq!(
        old.lines()
            .zip(fs::read_to_string(file).unwrap().lines())
            .filter(|(old, new)| old != new)
            .count(),
        2
    );
}

#[test]
fn abandoned_work_is_offered_but_a_live_windows_is_not_and_junk_stops_nothing() {
    let (_folder, store) = sample();
    let state = tempfile::tempdir().unwrap();
    fs::write(state.path().join("junk.json"), b"\xff{").unwrap();
    fs::create_dir(state.path().join("folder.json")).unwrap();
    let work = with_draft(&store, "Unsaved");
    let window = Recovery::start(state.path()).unwrap();
    window
        .keep(&Unsaved::new(&store, &work, Vec::new()))
        .unwrap();
    assert!(Recovery::abandoned(state.path()).is_empty());
    drop(window);
    let found = Recovery::abandoned(state.path());
    assert_eq!(
        found
            .iter()
            .map(|(_, unsaved)| unsaved.changes.applied_to(store.saved()).unwrap())
            .collect::<Vec<_>>(),
        [work]
    );
}
