//! Changes from outside: merged by field, never undone, and asked about only if they clash.

use super::*;
use crate::garden::{Edit, Terrain};
use crate::project::{Aspect, Item, Pairing};

impl Temple {
    fn entry(&self) -> Entry {
        self.session.project().get(self.moss).unwrap().clone()
    }

    fn edit(&mut self, change: impl FnOnce(&mut Entry)) {
        self.session.edit_garden("Edit", self.moss, change);
    }

    /// A colleague edits the same garden, and the session hears of it.
    fn meanwhile(&mut self, change: impl FnOnce(&mut Entry)) {
        self.edit_outside(|project| project.edit(self.moss, change));
        self.reload();
    }

    #[track_caller]
    fn save(&mut self) {
        assert!(save(&mut self.session, &mut RealDisk).is_ok());
    }

    fn settle(&mut self, winner: Whose) {
        let spots: Vec<Spot> = self.session.clashes().cloned().collect();
        self.session.settle(&spots, winner);
    }

    fn file_of_moss(&self) -> std::path::PathBuf {
        let root = self.session.root().unwrap();
        let files = crate::store::stamp(root);
        root.join(
            &files
                .iter()
                .find(|file| file.path.contains("moss"))
                .unwrap()
                .path,
        )
    }
}

fn lay_stone(entry: &mut Entry, row: i16, column: i16) {
    entry
        .draft
        .apply(Edit::Terrain((row, column).into(), Terrain::Stone));
}

#[test]
fn undo_after_a_pull_takes_back_my_edit_and_leaves_theirs() {
    let mut temple = Temple::new();
    let before = temple.entry();
    temple.edit(|entry| lay_stone(entry, 0, 0));
    temple.save();
    temple.edit_outside(|project| {
        project.add(Entry::new("Theirs", before.draft.clone()), Place::Drafts);
        project.edit(temple.moss, |entry| entry.notes = "Theirs too".into());
    });
    temple.reload();

    let difference = temple.session.undo().unwrap().difference.unwrap();
    assert_eq!(difference.item, Item::Garden(temple.moss));
    assert_eq!(difference.aspect, Aspect::Card);
    assert_eq!(difference.names, "“Moss”");
    assert!(temple.session.undo().is_none());
    temple.save();

    temple.session = Session::new(temple.on_disk());
    assert_eq!(names(&temple.session), ["Moss", "Pine", "Theirs"]);
    assert_eq!(temple.entry().draft, before.draft);
    assert_eq!(temple.entry().notes, "Theirs too");
}

#[test]
fn neither_undo_nor_redo_brings_a_value_back_over_a_later_one_of_theirs() {
    let mut temple = Temple::new();
    let added = add_draft(&mut temple.session, "Mine");
    temple.edit(|entry| entry.notes = "mine".into());
    temple.save();
    temple.edit_outside(|project| project.rename(added, "Improved"));
    temple.meanwhile(|entry| entry.notes = "theirs".into());

    for step in [Session::undo, Session::undo, Session::redo, Session::redo] {
        assert_eq!(step(&mut temple.session).unwrap().difference, None);
        assert!(!temple.session.is_unsaved());
    }
}

#[test]
fn edits_to_other_fields_merge_without_a_question() {
    let mut temple = Temple::new();
    temple.edit(|entry| {
        entry.poem = Some(Pairing {
            id: "a".into(),
            ..Pairing::default()
        })
    });
    temple.save();
    temple.edit(|entry| {
        entry.notes = "mine".into();
        entry.demo = true;
        entry.poem.as_mut().unwrap().note = Some("my note".into());
    });
    temple.meanwhile(|entry| {
        entry.intro = Some("theirs".into());
        entry.demo = true;
        entry.poem.as_mut().unwrap().locked = true;
    });

    assert_eq!(clashes(&temple.session), [""; 0]);
    temple.save();
    let entry = temple.entry();
    assert_eq!(entry.notes, "mine");
    assert_eq!(entry.intro.as_deref(), Some("theirs"));
    let pairing = entry.poem.unwrap();
    assert!(pairing.locked && pairing.note.is_some());
}

#[test]
fn lists_in_the_settings_keep_what_each_side_added() {
    let mut temple = Temple::new();
    let recipe = |index| crate::generate::Recipe::presets().nth(index).unwrap().1;
    temple.session.edit("Add", |project| {
        project.settings_mut().recipes.push(recipe(0))
    });
    temple.edit_outside(|project| project.settings_mut().recipes.push(recipe(1)));
    temple.reload();
    assert_eq!(
        temple.session.project().settings.recipes,
        [recipe(1), recipe(0)]
    );
    temple.session.undo();
    assert_eq!(temple.session.project().settings.recipes, [recipe(1)]);
}

#[test]
fn a_clash_shows_both_values_and_holds_up_saving_until_it_is_settled() {
    for (winner, expected) in [(Whose::Mine, "mine"), (Whose::Theirs, "theirs")] {
        let mut temple = Temple::new();
        temple.edit(|entry| {
            entry.notes = "mine".into();
            entry.tone = 0.5;
        });
        temple.meanwhile(|entry| entry.notes = "theirs".into());
        assert_eq!(clashes(&temple.session), ["notes: mine | theirs"]);
        assert!(matches!(
            temple.session.begin_save(),
            Err(SaveError::Clashes)
        ));

        temple.settle(winner);
        temple.save();
        assert_eq!(temple.entry().notes, expected);
        assert_eq!(temple.entry().tone, 0.5);

        // The value that lost is one undo away.
        temple.session.undo();
        assert!(![expected, ""].contains(&temple.entry().notes.as_str()));
    }
}

#[test]
fn two_peoples_strokes_clash_and_undoing_mine_ends_that() {
    let mut temple = Temple::new();
    temple.edit(|entry| lay_stone(entry, 0, 0));
    temple.meanwhile(|entry| lay_stone(entry, 2, 2));
    assert_eq!(
        clashes(&temple.session),
        ["layout: #../.../... | .../.../..#"]
    );

    temple.session.undo();
    assert_eq!(clashes(&temple.session), [""; 0]);
    assert!(!temple.session.is_unsaved());
}

#[test]
fn deleting_what_the_other_has_edited_is_a_clash() {
    let mut temple = Temple::new();
    temple.edit(|entry| entry.notes = "mine".into());
    temple.edit_outside(|project| project.remove(temple.moss));
    temple.reload();
    assert_eq!(clashes(&temple.session), [": .../.../... | (deleted)"]);
    temple.settle(Whose::Mine);
    temple.save();

    let moss = temple.moss;
    temple
        .session
        .edit("Delete", |project| project.remove(moss));
    temple.meanwhile(|entry| entry.notes = "theirs".into());
    assert_eq!(clashes(&temple.session), [": (deleted) | .../.../..."]);
    temple.settle(Whose::Theirs);
    assert_eq!(temple.entry().notes, "theirs");
}

#[test]
fn a_save_that_meets_an_unseen_change_hands_it_over_to_be_merged() {
    let mut temple = Temple::new();
    temple.edit(|entry| entry.notes = "mine".into());
    temple.rename_outside(temple.moss, "Theirs");
    let Err(SaveError::ChangedOutside(on_disk)) = save(&mut temple.session, &mut RealDisk) else {
        panic!("the save was not held up");
    };
    assert_eq!(temple.session.take_in(*on_disk), ["“Theirs”"]);
    temple.save();
    assert_eq!(
        [temple.entry().name, temple.entry().notes],
        ["Theirs", "mine"]
    );
}

#[test]
fn an_edit_made_while_a_save_runs_stays_unsaved() {
    let mut temple = Temple::new();
    temple.edit(|entry| entry.notes = "first".into());
    let begun = temple.session.begin_save().ok().unwrap();
    temple.edit(|entry| entry.notes = "second".into());
    let saved = begun.run(&mut RealDisk, &Cancel::default()).ok().unwrap();
    temple.session.end_save(saved);
    assert_eq!(temple.entry().notes, "second");
    assert!(temple.session.is_unsaved());
}

#[test]
fn a_half_merged_file_is_no_deletion_and_is_merged_once_it_is_mended() {
    let mut temple = Temple::new();
    temple.edit(|entry| entry.notes = "mine".into());
    let file = temple.file_of_moss();
    let sound = fs::read_to_string(&file).unwrap();
    fs::write(&file, format!("<<<<<<< HEAD\n{sound}")).unwrap();
    temple.reload();
    assert_eq!(clashes(&temple.session), [""; 0]);
    assert!(save(&mut temple.session, &mut RealDisk).is_err());

    // The same holds after a crash.
    temple.session = Session::recover(&temple.crash()).session;
    assert_eq!(clashes(&temple.session), [""; 0]);

    fs::write(&file, sound.replace("Moss", "Merged")).unwrap();
    temple.reload();
    temple.save();
    assert_eq!(
        [temple.entry().name, temple.entry().notes],
        ["Merged", "mine"]
    );
    assert_eq!(temple.on_disk().unread(), []);
}

#[test]
fn versions_that_two_people_keep_at_once_are_both_kept() {
    let keep_with_stone = |column| {
        move |entry: &mut Entry| {
            let stone = Edit::Terrain((0, column).into(), Terrain::Stone);
            entry.keep_version(entry.draft.with(stone));
        }
    };
    let mut temple = Temple::new();
    temple.edit(keep_with_stone(0));
    temple.meanwhile(keep_with_stone(1));
    assert_eq!(temple.entry().versions.len(), 2);
    assert_eq!(temple.session.clashes().count(), 0);
}
