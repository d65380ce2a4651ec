use std::fs;

use strum::VariantArray;

use super::*;
use crate::analysis::{ClueKind, Solved};
use crate::figure::{Format, Style, Theme, View};
use crate::garden::{Edit, Terrain};
use crate::project::Place;
use crate::store::Store;
use crate::store::tests::sample;
use crate::writing::{FailingDisk, RealDisk};

fn tree(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                tree(&path)
            } else {
                [(path.clone(), fs::read(path).unwrap())].into()
            }
        })
        .collect()
}

fn export(
    project: &Project,
    folder: &Path,
    disk: &mut impl Disk,
) -> Result<Exported, ReleaseError> {
    Export {
        project,
        root: None,
        part: &Scope::Campaign,
        folder,
        figures: true,
    }
    .run(disk, &Cancel::default(), |_, _| {})
}

fn first_world() -> Project {
    sample()
        .1
        .saved()
        .project
        .excerpt(&Scope::World(crate::template::World::FIRST))
}

#[test]
fn an_export_of_no_gardens_removes_the_earlier_page() {
    for figures in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let leaves_a_page = |project: &Project| {
            let export = Export {
                project,
                root: None,
                part: &Scope::Campaign,
                folder: folder.path(),
                figures,
            };
            export
                .run(&mut RealDisk, &Cancel::default(), |_, _| {})
                .unwrap();
            folder.path().join(page::FILE).exists()
        };
        assert!(leaves_a_page(&first_world()));
        assert!(!leaves_a_page(&Project::default()));
    }
}

#[test]
fn opening_a_project_takes_back_an_export_that_was_killed() {
    let (folder, store) = sample();
    let exports = default_folder(folder.path());
    let old = first_world();
    export(&old, &exports, &mut RealDisk).unwrap();
    let before = tree(&exports);
    let mut new = old.clone();
    new.remove(old.campaign()[1].id);

    assert!(export(&new, &exports, &mut FailingDisk::killed_at(6)).is_err());
    assert!(tree(&exports) != before);
    crate::store::Store::open(store.root().unwrap()).unwrap();
    assert!(tree(&exports) == before);
}

#[test]
fn an_export_that_fails_at_any_step_leaves_the_previous_one_whole() {
    let old = first_world();
    let folder = tempfile::tempdir().unwrap();
    export(&old, folder.path(), &mut RealDisk).unwrap();
    fs::write(folder.path().join("figures/gardens/mine.svg"), "not ours").unwrap();
    let before = tree(folder.path());
    let mut new = old.clone();
    new.remove(old.campaign()[1].id);
    new.edit(old.campaign()[0].id, |entry| entry.name = "Renamed".into());
    let mut step = 0;
    while export(&new, folder.path(), &mut FailingDisk::full_at(step)).is_err() {
        assert!(tree(folder.path()) == before, "step {step}");
        step += 1;
        assert!(step < 1000, "the export never succeeds");
    }
    assert!(step > 20, "only {step} steps could fail");
    // The step that failed last came after the change was made, and left only the tidying undone.
    drop(crate::writing::Lock::take(folder.path()).unwrap());

    let names: Vec<_> = tree(&folder.path().join("figures/gardens"))
        .into_keys()
        .map(|path| path.file_name().unwrap().to_owned())
        .collect();
    assert_eq!(
        names,
        ["mine.svg", "renamed-answer.png", "renamed-puzzle.svg"],
        "only what an export wrote is removed"
    );
}

#[test]
fn a_figure_that_is_no_longer_saved_is_removed_in_every_format() {
    for format in [Format::Svg, Format::Png, Format::Pdf] {
        let style = Style {
            format,
            ..Style::default()
        };
        let mut project = first_world();
        project.keep_figure(FigurePreset::new(
            "Mine",
            View::Puzzle,
            Scope::Campaign,
            style,
        ));
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(format!("figures/mine-puzzle.{format}"));
        export(&project, folder.path(), &mut RealDisk).unwrap();
        assert!(file.exists(), "{format}");

        export(&first_world(), folder.path(), &mut RealDisk).unwrap();
        assert!(!file.exists(), "{format}");
    }
}

#[test]
fn a_cancelled_export_changes_nothing() {
    let project = first_world();
    let folder = tempfile::tempdir().unwrap();
    let cancel = Cancel::default();
    let outcome = Export {
        project: &project,
        root: None,
        part: &Scope::Campaign,
        folder: folder.path(),
        figures: true,
    }
    .run(&mut RealDisk, &cancel, |_, _| cancel.stop());
    assert!(matches!(outcome, Err(ReleaseError::Cancelled(_))));
    assert!(tree(folder.path()).is_empty());
}

#[test]
fn a_doctored_manifest_cannot_remove_other_files() {
    let project = first_world();
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out");
    export(&project, &out, &mut RealDisk).unwrap();
    for file in [folder.path().join("essay.svg"), out.join("notes.svg")].iter() {
        fs::write(file, "mine").unwrap();
    }
    fs::write(
        out.join(manifest::FILE),
        r#"{"files": ["figures/../../essay.svg", "notes.svg"], "gardens": []}"#,
    )
    .unwrap();
    export(&project, &out, &mut RealDisk).unwrap();
    assert!(folder.path().join("essay.svg").exists());
    assert!(out.join("notes.svg").exists());
}

#[test]
fn the_changes_since_an_export_are_just_those_made() {
    let old = sample().1.saved().project.clone();
    let mut new = old.clone();
    let id = |name: &str| old.sorted(|entry| entry.name == name)[0].id;
    new.remove(id("Sidestep"));
    let copy = new.duplicate(id("Long night")).unwrap();
    new.send_to(copy, old.get(id("Long night")).unwrap().place());
    new.place(
        id("Slipstream"),
        Place::path(crate::template::World::FIRST),
        None,
    );
    new.edit(id("Back door"), |entry| entry.name = "Front door".into());
    new.edit(id("Long night"), |entry| {
        let garden = entry.draft.validate().unwrap();
        let raking = Solved::new(&garden, &Cancel::default())
            .unwrap()
            .intended
            .unwrap();
        entry.draft = garden
            .with_clues(ClueKind::Grooves.true_of(&garden, &raking))
            .draft()
            .clone();
    });
    new.edit(id("Slow start"), |entry| {
        entry.draft = entry
            .draft
            .with(Edit::Terrain((1, 1).into(), Terrain::Sand))
    });
    let [old, new] = [old.clone(), new]
        .map(|project| Manifest::of(&project, &Reports::default(), &Cancel::default()).unwrap());
    let changes: Vec<String> = new
        .changes_since(&old)
        .into_iter()
        .map(|(name, change)| format!("{name}: {change}"))
        .collect();
    let expected = [
        "Slow start: layout changed",
        "Slow start: par was 13",
        "Slipstream: moved from 3 Noon to 1 Dawn",
        "Front door: renamed",
        "Long night: layout changed",
        "Long night: tier was",
        "Long night copy: added",
        "Sidestep: removed",
    ];
    assert_eq!(changes.len(), expected.len(), "{changes:#?}");
    for (change, start) in changes.iter().zip(expected) {
        assert!(change.starts_with(start), "{changes:#?}");
    }
}

#[test]
fn the_referee_refuses_a_file_with_a_false_raking() {
    let file = include_str!("../../tests/cases/proto_gardens.json");
    let replayed = |text: String| {
        replay(&Source {
            name: "proto".into(),
            text,
        })
    };
    replayed(file.to_owned()).unwrap();
    let error = replayed(file.replace("NNNNEEEESSSSWNNWSSWNNN", "NNNNEEEESSSSWNNWSSWNNW"))
        .unwrap_err()
        .to_string();
    assert!(
        error.contains("Chequers") && error.contains("referee"),
        "{error}"
    );
}

#[test]
fn every_view_draws_and_hostile_names_stay_text() {
    let mut project = sample().1.saved().project.clone();
    let id = project.sorted(|entry| entry.name == "Ringed rock")[0].id;
    project.edit(id, |entry| entry.name = "</text>&\u{1}古池".into());
    project.assign(crate::project::Holder::Garden(id), "P0");
    for &view in View::VARIANTS {
        let style = Style::default();
        let of = Scope::only(id);
        let figure = FigurePreset::new("", view, of, style);
        let page = draw(&project, &figure, &Reports::default(), &Cancel::default()).unwrap();
        let image = page
            .image(&Style {
                theme: Theme::Transparent,
                format: Format::Png,
                width: Some(300),
                ..style
            })
            .unwrap();
        assert_eq!(image.width(), 300, "{view}");
        assert!(
            image.pixels().any(|pixel| pixel[3] == 0),
            "{view} has paper"
        );
        let inked = image.pixels().filter(|pixel| pixel[3] > 99).count();
        assert!(inked > 50, "{view} is blank");
        if view == View::Sand {
            continue;
        }
        let svg = String::from_utf8(page.render(&style).unwrap()).unwrap();
        let document = crate::figure::roxmltree::Document::parse(&svg).unwrap();
        assert!(
            document
                .descendants()
                .all(|node| !node.has_tag_name("text")),
            "{view} needs a font"
        );
        let words = document
            .descendants()
            .find(|node| node.has_tag_name("desc"))
            .unwrap()
            .text()
            .unwrap();
        assert!(
            words.contains("</text>&古池") || matches!(view, View::Poem | View::Curve),
            "{view}: {words}"
        );
    }
}

/// A font that fails to load gives no error, only a blank, and a missing glyph gives the same box
/// for any character.
#[test]
fn every_character_of_every_poem_has_a_glyph_in_the_embedded_fonts() {
    let store = Store::built_in();
    let text: String = store
        .saved()
        .project
        .poems
        .values()
        .map(|poem| serde_json::to_string(poem).unwrap())
        .collect();
    let missing = Undrawn::in_text(&text);
    assert!(text.contains('蛙') && missing.is_empty(), "{missing:?}");

    let card = |japanese: &str| {
        let mut poem = crate::poem::Poem::new("x");
        poem.set(crate::poem::Field::Translation, japanese);
        crate::figure::poem_card(
            &poem,
            &crate::figure::Frame::new(&Style::default(), &Default::default()),
        )
        .image(&Style::default())
        .unwrap()
    };
    assert!(card("古") != card("池"));
}
