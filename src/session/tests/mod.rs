//! A session against real folders, with no window.

use std::fs;
use std::sync::mpsc;
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::garden::{Draft, Size};
use crate::project::{Place, Shown, Whose};
use crate::store::{Recovery, Unsaved};
use crate::writing::{Disk, FailingDisk, RealDisk};

mod merging;

/// A saved project of two drafts, "Moss" and "Pine", and a session on it.
struct Temple {
    folder: TempDir,
    session: Session,
    moss: GardenId,
    pine: GardenId,
}

impl Temple {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut session = Session::new(Store::default());
        let moss = add_draft(&mut session, "Moss");
        let pine = add_draft(&mut session, "Pine");
        let root = folder.path().join("temple");
        let save = session.begin_save_as(root.clone());
        assert!(save.run(&mut RealDisk, &Cancel::default()).is_ok());
        Self {
            session: Session::new(Store::open(&root).unwrap()),
            folder,
            moss,
            pine,
        }
    }

    fn on_disk(&self) -> Store {
        Store::open(self.session.root().unwrap()).unwrap()
    }

    /// Changes the project on disk, as a colleague would.
    fn edit_outside(&self, change: impl FnOnce(&mut Project)) {
        let mut colleague = Session::new(self.on_disk());
        colleague.edit("Theirs", change);
        assert!(save(&mut colleague, &mut RealDisk).is_ok());
    }

    fn rename_outside(&self, id: GardenId, name: &str) {
        self.edit_outside(|project| project.rename(id, name));
    }

    fn reload(&mut self) {
        self.session.take_in(self.on_disk());
    }

    fn recovery_folder(&self) -> std::path::PathBuf {
        self.folder.path().join("recovery")
    }

    fn keeper(&self) -> Keeper {
        Keeper::new(Some(Recovery::start(&self.recovery_folder()).unwrap()))
    }

    /// The work that a window opened now would offer to recover.
    fn abandoned(&self) -> Vec<Unsaved> {
        let abandoned = Recovery::abandoned(&self.recovery_folder());
        abandoned.into_iter().map(|(_, unsaved)| unsaved).collect()
    }

    /// Keeps the unsaved work and then ends without a word, as a crash does.
    fn crash(&self) -> Unsaved {
        write_due(&mut self.keeper(), &self.session, 0);
        self.abandoned().pop().unwrap()
    }
}

fn save(session: &mut Session, disk: &mut impl Disk) -> Result<(), SaveError> {
    let saved = session.begin_save()?.run(disk, &Cancel::default())?;
    session.end_save(saved);
    Ok(())
}

/// Each clash, as its field, our value and the one on disk.
fn clashes(session: &Session) -> Vec<String> {
    let words = |shown| match shown {
        Shown::Words(words) => words,
        Shown::Layout(draft) => draft.rows().join("/"),
    };
    let mut clashes = Vec::new();
    for spot in session.clashes() {
        let Clash { mine, theirs, .. } = session.describe_clash(spot);
        clashes.push(format!(
            "{}: {} | {}",
            spot.field(),
            words(mine),
            words(theirs)
        ));
    }
    clashes
}

fn add_draft(session: &mut Session, name: &str) -> GardenId {
    let entry = Entry::new(name, Draft::blank(Size::known(3, 3)));
    session.edit("Add", |project| project.add(entry, Place::Drafts))
}

fn rename(session: &mut Session, id: GardenId, name: &str) {
    session.edit_garden("Rename", id, |entry| entry.name = name.to_owned());
}

fn names(session: &Session) -> Vec<String> {
    let project = session.project();
    let entries = project.sorted(|_| true);
    entries.iter().map(|entry| entry.name.clone()).collect()
}

#[track_caller]
fn write_due(keeper: &mut Keeper, session: &Session, seconds: u64) {
    let Due::Now(write) = keeper.due(session, Duration::from_secs(seconds)) else {
        panic!("no write is due");
    };
    write.run().unwrap();
}

#[test]
fn undoing_every_edit_leaves_nothing_unsaved() {
    let Temple {
        mut session, moss, ..
    } = Temple::new();
    rename(&mut session, moss, "Lichen");
    assert!(session.is_unsaved());

    assert_eq!(session.undo().unwrap().name, "Rename");
    assert!(!session.is_unsaved());
    assert!(session.undo().is_none());
    assert_eq!(session.redo().unwrap().name, "Rename");
    assert_eq!(names(&session), ["Lichen", "Pine"]);
}

#[test]
fn the_title_is_the_projects_own_or_else_its_folders() {
    assert_eq!(Session::new(Store::default()).title(), "Untitled");
    let mut temple = Temple::new();
    assert_eq!(temple.session.title(), "temple");
    temple.session.edit("Title", |project| {
        project.settings_mut().title = "Winter".to_owned()
    });
    assert_eq!(temple.session.title(), "Winter");
}

#[test]
fn a_project_with_no_folder_asks_for_one() {
    let mut session = Session::new(Store::default());
    assert!(matches!(
        save(&mut session, &mut RealDisk),
        Err(SaveError::NoFolder)
    ));
}

#[test]
fn a_failed_save_leaves_the_work_open_to_be_saved_again() {
    let mut temple = Temple::new();
    rename(&mut temple.session, temple.moss, "Lichen");
    let outcome = save(&mut temple.session, &mut FailingDisk::full_at(0));
    assert!(matches!(outcome, Err(SaveError::Failed(_))));
    assert!(temple.session.is_unsaved());

    assert!(save(&mut temple.session, &mut RealDisk).is_ok());
    let reopened = Session::new(temple.on_disk());
    assert_eq!(names(&reopened), ["Lichen", "Pine"]);
}

#[test]
fn the_watch_tells_of_an_outside_change_but_not_of_our_own_save() {
    // Only so that a failure ends.
    const PATIENCE: Duration = Duration::from_secs(120);
    let mut temple = Temple::new();
    rename(&mut temple.session, temple.moss, "Lichen");
    assert!(save(&mut temple.session, &mut RealDisk).is_ok());

    let (waker, woken) = mpsc::channel();
    let watch = Watch::start(temple.session.root().unwrap(), move || _ = waker.send(()));
    woken.recv_timeout(PATIENCE).unwrap();
    assert!(watch.change(&temple.session).is_none());

    temple.rename_outside(temple.pine, "Cedar of Lebanon");
    woken.recv_timeout(PATIENCE).unwrap();
    let on_disk = watch.change(&temple.session).unwrap().unwrap();
    assert_eq!(
        names(&Session::new(on_disk)),
        ["Lichen", "Cedar of Lebanon"]
    );
}

#[test]
fn the_recovery_file_is_written_at_most_once_a_second_and_cleared_by_a_save() {
    let mut temple = Temple::new();
    let mut keeper = temple.keeper();
    assert!(matches!(
        keeper.due(&temple.session, Duration::ZERO),
        Due::Nothing
    ));

    rename(&mut temple.session, temple.moss, "Lichen");
    write_due(&mut keeper, &temple.session, 0);
    assert!(matches!(
        keeper.due(&temple.session, Duration::ZERO),
        Due::Nothing
    ));

    assert!(save(&mut temple.session, &mut RealDisk).is_ok());
    let too_soon = keeper.due(&temple.session, Duration::from_millis(400));
    assert!(matches!(too_soon, Due::After(wait) if wait == Duration::from_millis(600)));
    write_due(&mut keeper, &temple.session, 1);
    drop(keeper);
    assert!(temple.abandoned().is_empty());
}

#[test]
fn a_write_under_way_cannot_bring_discarded_work_back() {
    let mut temple = Temple::new();
    let mut keeper = temple.keeper();
    rename(&mut temple.session, temple.moss, "Lichen");
    let Due::Now(write) = keeper.due(&temple.session, Duration::ZERO) else {
        panic!("no write is due");
    };
    keeper.discard();
    write.run().unwrap();
    drop(keeper);
    assert!(temple.abandoned().is_empty());
}

#[test]
fn work_left_by_a_crash_is_recovered_as_one_undo_step() {
    let mut temple = Temple::new();
    rename(&mut temple.session, temple.moss, "Lichen");
    let mut recovered = Session::recover(&temple.crash());
    assert!(recovered.caveat.is_none());
    assert_eq!(names(&recovered.session), ["Lichen", "Pine"]);

    recovered.session.undo();
    assert!(!recovered.session.is_unsaved());
}

#[test]
fn recovered_work_is_merged_with_what_has_changed_since_and_a_clash_outlasts_another_crash() {
    let mut temple = Temple::new();
    rename(&mut temple.session, temple.moss, "Mine");
    let unsaved = temple.crash();
    temple.edit_outside(|project| {
        project.rename(temple.moss, "Theirs");
        project.edit(temple.moss, |entry| entry.notes = "Their notes".into());
    });

    temple.session = Session::recover(&unsaved).session;
    let project = temple.session.project();
    assert_eq!(project.get(temple.moss).unwrap().notes, "Their notes");
    assert_eq!(clashes(&temple.session), ["name: Mine | Theirs"]);

    fs::remove_dir_all(temple.recovery_folder()).unwrap();
    let again = Session::recover(&temple.crash()).session;
    assert_eq!(clashes(&again), ["name: Mine | Theirs"]);
}

#[test]
fn a_recovery_file_in_format_1_is_restored_and_tells_a_clash_by_its_fingerprints() {
    let mut temple = Temple::new();
    let text_of = |session: &Session, id| crate::textfile::pretty(&session.project().get(id));
    let ids = [temple.moss, temple.pine];
    let bases = ids.map(|id| crate::words::fingerprint(text_of(&temple.session, id).as_bytes()));
    rename(&mut temple.session, temple.moss, "Mine");
    rename(&mut temple.session, temple.pine, "Cedar");
    let file = serde_json::json!({
        "format": 1,
        "root": temple.session.root(),
        "changes": ids.map(|id| serde_json::json!([{"Garden": id}, text_of(&temple.session, id)])),
        "bases": bases,
    });
    temple.rename_outside(temple.moss, "Theirs");

    let recovered = Session::recover(&serde_json::from_value(file).unwrap()).session;
    assert_eq!(names(&recovered), ["Mine", "Cedar"]);
    assert_eq!(clashes(&recovered), ["name: Mine | Theirs"]);
}

#[test]
fn the_edited_gardens_are_recovered_even_if_the_project_is_gone() {
    let mut temple = Temple::new();
    rename(&mut temple.session, temple.moss, "Lichen");
    let unsaved = temple.crash();
    fs::remove_dir_all(temple.session.root().unwrap()).unwrap();

    let recovered = Session::recover(&unsaved);
    assert!(matches!(recovered.caveat, Some(Caveat::FolderLost(_))));
    assert_eq!(names(&recovered.session), ["Lichen"]);
}

#[test]
fn a_check_tells_the_problems_and_then_assesses_the_drafts() {
    let project = Temple::new().session.project();
    let reports = Reports::default();
    let draft = Draft::blank(Size::known(3, 3));
    let mut open = 0;
    let outcome = check_then_assess(&project, None, &reports, &Cancel::default(), |checked| {
        open = checked.open();
        assert!(reports.peek(&draft).is_none());
    });
    outcome.unwrap();

    // The campaign is empty, and so is the daily year.
    assert_eq!(open, 2);
    assert_eq!(reports.peek(&draft).unwrap().histogram.rakings(), 8);
}
