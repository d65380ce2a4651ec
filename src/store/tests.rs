use std::fs;
use std::path::Path;
use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::analysis::{Brush, HintChoice, Reports};
use crate::cancel::Cancel;
use crate::exchange::import;
use crate::exchange::tests::{damaged, fuzzing};
use crate::figure::{Style, View};
use crate::garden::{Draft, Pebble, Shape, Side, Size, Symmetry, Transform};
use crate::generate::{PairKind, Recipe};
use crate::poem::{Field, Poem};
use crate::project::{Entry, GardenId, History, Holder, Place, Preset, Project, Ruling, Scope};
use crate::template::{Role, World};

/// A project in a temporary folder, with the sample campaign and a few poems.
pub fn sample() -> (tempfile::TempDir, Store) {
    let source = Source::decode(
        "campaign.json",
        include_bytes!("../../tests/cases/campaign.json"),
    )
    .unwrap();
    let mut project = import(&Project::default(), &[source]).unwrap().0;
    for number in 0..4 {
        let mut poem = Poem::new(&format!("P{number}"));
        poem.set(Field::Japanese, &format!("句{number}"));
        project.put_poem(poem);
    }
    project.fill_poems();
    let (folder, mut store) = (tempfile::tempdir().unwrap(), Store::default());
    store
        .save_as(
            folder.path(),
            &Contents {
                project,
                ..Contents::default()
            },
            &mut RealDisk,
        )
        .unwrap();
    (folder, store)
}

fn bytes(root: &Path) -> BTreeMap<String, Vec<u8>> {
    stamp(root)
        .into_iter()
        .map(|(path, ..)| (path.clone(), fs::read(root.join(path)).unwrap()))
        .collect()
}

fn named(project: &Project, name: &str) -> GardenId {
    project.sorted(|entry| entry.name == name)[0].id
}

fn file_of(root: &Path, slug: &str) -> PathBuf {
    root.join(
        stamp(root)
            .into_iter()
            .find(|file| file.0.starts_with(&format!("gardens/{slug}")))
            .unwrap()
            .0,
    )
}

fn edited(store: &Store, change: impl FnOnce(&mut Project)) -> Contents {
    let mut contents = store.saved().clone();
    change(&mut contents.project);
    contents
}

fn blank(name: &str) -> Entry {
    Entry::new(name, Draft::blank(Size::known(3, 3)))
}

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
    let ((_folder, mut store), elsewhere) = (sample(), tempfile::tempdir().unwrap());
    let contents = edited(&store, |project| {
        _ = project.add(blank("Added"), Place::Drafts)
    });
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
fn unreadable_files_are_reported_by_line_and_survive_a_save() {
    let (folder, whole) = sample();
    let (root, conflicted, cut) = (
        folder.path(),
        file_of(folder.path(), "chequers"),
        file_of(folder.path(), "sidestep"),
    );
    let sound = [&conflicted, &cut].map(|file| fs::read_to_string(file).unwrap());
    fs::write(
        &conflicted,
        sound[0].replace("  \"world\"", "<<<<<<< HEAD\n  \"world\""),
    )
    .unwrap();
    fs::write(&cut, &sound[1][..60]).unwrap();
    let poem = root.join(stamp(root).pop().unwrap().0);
    let poem_bytes = fs::read(&poem).unwrap();
    fs::remove_file(&poem).unwrap();

    let (mut store, before) = (Store::open(root).unwrap(), bytes(root));
    assert_eq!(store.saved().project.gardens.len(), 12);
    let marker = store
        .unreadable()
        .iter()
        .find(|error| error.cause.contains("conflict"))
        .unwrap();
    assert_eq!(
        (root.join(&marker.file), marker.line),
        (conflicted.clone(), Some(4))
    );
    let contents = edited(&store, |project| {
        _ = project.add(blank("Added"), Place::Drafts)
    });
    store.save(&contents, &mut RealDisk).unwrap();
    assert!(before.iter().all(|(path, old)| bytes(root)[path] == *old));

    [conflicted, cut]
        .iter()
        .zip(sound)
        .for_each(|(file, text)| fs::write(file, text).unwrap());
    fs::write(poem, poem_bytes).unwrap();
    let mended = Store::open(root).unwrap();
    assert_eq!(
        mended.saved().project.campaign(),
        whole.saved().project.campaign(),
        "places and pairings are as they were"
    );
}

#[test]
fn a_file_changed_outside_is_never_overwritten_and_both_changes_can_be_kept() {
    let (folder, mut store) = sample();
    let mut other = store.clone();
    let note = |store: &Store, names: &[&str], text: &str| {
        edited(store, |project| {
            names.iter().for_each(|name| {
                project.edit(named(project, name), |entry| entry.notes = text.into())
            })
        })
    };
    other
        .save(
            &note(&other.clone(), &["Chequers", "Sidestep"], "theirs"),
            &mut RealDisk,
        )
        .unwrap();
    let (mine, before) = (note(&store, &["Chequers"], "mine"), bytes(folder.path()));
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
    let (contents, before) = (
        edited(&store, |project| {
            _ = project.add(blank(&"a".repeat(100_001)), Place::Drafts)
        }),
        bytes(folder.path()),
    );
    assert!(
        matches!(
            store.save(&contents, &mut RealDisk),
            Err(StoreError::OverLimit(_))
        ) && bytes(folder.path()) == before
    );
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
    let (mut store, before) = (Store::open(folder.path()).unwrap(), bytes(folder.path()));
    store.succeed(&earlier);
    assert!(
        matches!(
            store.save(earlier.saved(), &mut RealDisk),
            Err(StoreError::Unreadable(_))
        ) && bytes(folder.path()) == before
    );
}

#[test]
fn a_newer_format_is_refused() {
    let (folder, _) = sample();
    fs::write(
        folder.path().join(MARKER),
        r#"{"format": 2, "something": "new"}"#,
    )
    .unwrap();
    assert!(matches!(
        Store::open(folder.path()),
        Err(StoreError::Newer(_, 2))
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
    let (mut store, before) = (Store::open(folder.path()).unwrap(), bytes(folder.path()));
    assert_eq!(store.saved(), original.saved());
    let mut history = History::new(store.saved().project.clone());
    history.edit("", |project| project.remove(named(project, "Chequers")));
    history.undo();
    store
        .save(
            &edited(&store, |project| project.clone_from(history.now())),
            &mut RealDisk,
        )
        .unwrap();
    assert_eq!(bytes(folder.path()), before);
}

#[test]
fn awkward_names_coexist_and_two_branches_merge_file_by_file() {
    let (folder, mut store) = sample();
    let (branch, mut other) = (tempfile::tempdir().unwrap(), store.clone());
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
    let (file, before) = (file_of(folder.path(), "sidestep"), bytes(folder.path()));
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
    let ((_folder, store), state) = (sample(), tempfile::tempdir().unwrap());
    fs::write(state.path().join("junk.json"), b"\xff{").unwrap();
    fs::create_dir(state.path().join("folder.json")).unwrap();
    let (work, window) = (
        edited(&store, |project| {
            _ = project.add(blank("Unsaved"), Place::Drafts)
        }),
        Recovery::start(state.path()).unwrap(),
    );
    window.keep(&Unsaved::new(&store, &work)).unwrap();
    assert!(Recovery::abandoned(state.path()).is_empty());
    drop(window);
    let found = Recovery::abandoned(state.path());
    assert_eq!(
        found
            .iter()
            .map(|found| found.1.changes.applied_to(store.saved()).unwrap())
            .collect::<Vec<_>>(),
        [work]
    );
}

/// Writing every part anew shows that each key was read, not just that no file was refused.
#[test]
fn a_project_in_format_1_opens_whole() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1");
    let store = Store::open(&root).unwrap();
    assert_eq!(store.unreadable(), []);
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

/// One of the edits that the views make, chosen and aimed by three numbers.
fn command(project: &mut Project, (kind, target, detail): (u8, usize, usize)) {
    let ids: Vec<GardenId> = project
        .sorted(|_| true)
        .iter()
        .map(|entry| entry.id)
        .collect();
    let Some((&id, &other)) = ids
        .get(target % ids.len().max(1))
        .zip(ids.get(detail % ids.len().max(1)))
    else {
        return;
    };
    let (draft, world) = (
        project.get(id).unwrap().draft.clone(),
        World::all().nth(detail % 7).unwrap(),
    );
    let (poem, text) = (
        format!("P{}", detail % 4),
        format!("</text>&\"古\n{detail}"),
    );
    let brushes = [
        Brush::Stone,
        Brush::Ripple,
        Brush::Ring,
        Brush::NextGroove(Shape::GROOVES[3]),
        Brush::Pebble(Pebble::Dark),
        Brush::Gate,
        Brush::SideGate,
        Brush::Eraser,
    ];
    match kind {
        0..=3 => project.paint(
            id,
            draft.with_all(
                brushes[target % 8].edits(&draft, draft.size().cell(detail % draft.size().area())),
            ),
        ),
        4 => {
            _ = project.transform(
                id,
                [
                    Transform::Turn(Symmetry::CLOCKWISE),
                    Transform::Shrink(Side::ALL[target % 4]),
                    Transform::Grow(Side::North),
                ][detail % 3],
            )
        }
        5 => _ = project.add(blank("New"), Place::Drafts),
        6 => _ = project.duplicate(id),
        7 => project.remove(id),
        8 => project.place(id, project.get(other).unwrap().place(), Some(other)),
        9 if id.day().is_none() => project.cast(id, world, Role::IN_CAMPAIGN[target % 7]),
        10 if id.day().is_none() => project.make_pair(
            id,
            [PairKind::Wide, PairKind::Ripple, PairKind::Ring][detail % 3],
        ),
        11 => project.assign(
            if detail % 5 == 0 {
                Holder::Practice
            } else {
                Holder::Garden(id)
            },
            &poem,
        ),
        12 => project.remove_poem(&poem),
        13 => project.put_poem(Poem::new(&text)),
        14 => _ = project.fill_poems(),
        15 if id.day().is_none() => project.edit(id, |entry| {
            (entry.name, entry.tone) = (text, (detail % 7) as f64 / 7.0)
        }),
        16 => project.edit(id, |entry| {
            entry.hint = HintChoice::Own {
                words: text,
                cells: vec![draft.gate().cell],
                written_for: draft.fingerprint(),
            }
        }),
        17 => _ = Arc::make_mut(&mut project.rulings).insert(draft.fingerprint(), Ruling::Maybe),
        18 => project
            .settings_mut()
            .recipes
            .extend(Recipe::presets().nth(detail % 17).map(|preset| preset.1)),
        19 => project.settings_mut().presets.push(Preset {
            name: text,
            view: View::Answer,
            of: Scope::Gardens([id].into()),
            style: Style::default(),
        }),
        20 => _ = project.put(Entry::daily(detail % 366, draft, text)),
        _ => project.arrange(
            &project
                .propose(world, &Reports::default(), &Cancel::default())
                .unwrap(),
        ),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: prop::test_runner::RngSeed::Fixed(2026), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_commands_undo_and_redo_to_the_same_bytes(commands in prop::collection::vec((0..22_u8, 0..1000_usize, 0..1000_usize), 1..25)) {
        let (folder, mut store) = sample();
        let (mut history, mut states) = (History::new(store.saved().project.clone()), vec![bytes(folder.path())]);
        let mut save = |history: &History| {
            let contents = Contents { project: Project::clone(history.now()), ..Contents::default() };
            store.save(&contents, &mut RealDisk).unwrap();
            assert_eq!(Store::open(folder.path()).unwrap().saved(), &contents);
            bytes(folder.path())
        };
        for step in commands {
            let before = history.now().clone();
            history.edit("", |project| command(project, step));
            states.extend((*history.now() != before).then(|| save(&history)));
        }
        for state in states.iter().rev().skip(1) {
            history.undo();
            prop_assert_eq!(&save(&history), state);
        }
        prop_assert_eq!(history.next_undo(), None);
        for state in &states[1..] {
            history.redo();
            prop_assert_eq!(&save(&history), state);
        }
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
    #![proptest_config(fuzzing())]

    #[test]
    fn a_damaged_project_file_is_reported_or_can_be_checked(file in damaged(fixture_files())) {
        let split = file.iter().position(|&byte| byte == b'\n').unwrap_or(0);
        let path = String::from_utf8_lossy(&file[..split]).into_owned();
        let store = Store::from_files(None, [(path, Ok(file[split..].to_vec()))].into_iter());
        prop_assert_eq!(store.unreadable().len() + store.paths.len(), 1);
        let checked = crate::check::check(&store.saved().project, &[], &Reports::default(), &Cancel::default());
        prop_assert!(checked.is_ok());
    }
}
