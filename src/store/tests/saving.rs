//! A save writes little, and loses nothing when it fails or when others have written.

use super::*;
use crate::analysis::Brush;
use crate::template::World;

#[test]
fn a_save_that_fails_at_any_step_leaves_each_garden_old_or_new_and_can_be_tried_again() {
    for failing in 0.. {
        let (folder, mut store) = sample();
        let old = store.saved().project.clone();
        let new = edited(&store, |project| {
            for id in ["Chequers", "Sidestep"].map(|name| named(project, name)) {
                project.edit(id, |entry| entry.notes = "new".into());
            }
            project.remove(named(project, "Back door"));
            project.add(blank("Added"), Place::Drafts);
            project.settings_mut().title = "Titled".into();
        });
        if store.save(&new, &mut FailingDisk(failing)).is_ok() {
            assert_eq!(failing, 9, "four writes, four renames and a removal");
            break;
        }
        let found = Store::open(folder.path()).unwrap();
        assert!(found.unreadable().is_empty());
        for &id in old.gardens.keys().chain(new.project.gardens.keys()) {
            assert!([old.get(id), new.project.get(id)].contains(&found.saved().project.get(id)));
        }
        assert!(
            found
                .saved()
                .project
                .get(named(&old, "Back door"))
                .is_some(),
            "nothing is deleted until all is written"
        );
        assert_ne!(store.saved(), &new, "it still counts as unsaved");
        store.save(&new, &mut RealDisk).unwrap();
        assert_eq!(Store::open(folder.path()).unwrap().saved(), &new);
        assert_eq!(
            fs::read_dir(folder.path().join("gardens")).unwrap().count(),
            15,
            "no temporary file is left"
        );
    }
}

#[test]
fn a_failed_save_as_leaves_no_half_project_and_works_the_next_time() {
    let (_folder, mut store) = sample();
    let elsewhere = tempfile::tempdir().unwrap();
    let contents = with_draft(&store, "Added");
    assert!(
        store
            .save_as(elsewhere.path(), &contents, &mut FailingDisk(7))
            .is_err()
    );
    assert!(stamp(elsewhere.path()).is_empty());
    store
        .save_as(elsewhere.path(), &contents, &mut RealDisk)
        .unwrap();
    assert_eq!(Store::open(elsewhere.path()).unwrap().saved(), &contents);
    assert!(matches!(
        store.save_as(elsewhere.path(), &contents, &mut RealDisk),
        Err(StoreError::Occupied(_))
    ));
}

#[test]
fn a_file_changed_outside_is_never_overwritten_and_both_changes_can_be_kept() {
    let (folder, mut store) = sample();
    let mut other = store.clone();
    let note = |store: &Store, names: &[&str], text: &str| {
        edited(store, |project| {
            for name in names {
                project.edit(named(project, name), |entry| entry.notes = text.into());
            }
        })
    };
    let theirs = note(&other, &["Chequers", "Sidestep"], "theirs");
    other.save(&theirs, &mut RealDisk).unwrap();

    let mine = note(&store, &["Chequers"], "mine");
    let before = bytes(folder.path());
    assert!(matches!(
        store.save(&mine, &mut RealDisk),
        Err(StoreError::ChangedOutside(_))
    ));
    assert_eq!(bytes(folder.path()), before);

    let both = Changes::between(store.saved(), &mine)
        .applied_to(Store::open(folder.path()).unwrap().saved())
        .unwrap()
        .project;
    assert_eq!(
        ["Chequers", "Sidestep"].map(|name| both.get(named(&both, name)).unwrap().notes.as_str()),
        ["mine", "theirs"]
    );
}

#[test]
fn what_could_not_be_opened_again_is_not_saved() {
    let (folder, mut store) = sample();
    let contents = with_draft(&store, &"a".repeat(100_001));
    let before = bytes(folder.path());
    let outcome = store.save(&contents, &mut RealDisk);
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
    let outcome = store.save(earlier.saved(), &mut RealDisk);
    assert!(matches!(outcome, Err(StoreError::Unreadable(_))));
    assert_eq!(bytes(folder.path()), before);
}

#[test]
fn awkward_names_coexist_and_two_branches_merge_file_by_file() {
    let (folder, mut store) = sample();
    let branch = tempfile::tempdir().unwrap();
    let mut other = store.clone();
    let names = ["Mist", "mist", "CON", "a/b", "古池"];
    let add = |store: &Store| {
        edited(store, |project| {
            _ = project.add_all(names.map(blank).to_vec(), Place::path(World::FIRST))
        })
    };
    other
        .save_as(branch.path(), &add(&store), &mut RealDisk)
        .unwrap();
    let base = bytes(folder.path());
    store.save(&add(&store), &mut RealDisk).unwrap();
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
    });
    store.save(&contents, &mut RealDisk).unwrap();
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
    window.keep(&Unsaved::new(&store, &work)).unwrap();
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
