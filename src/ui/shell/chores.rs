//! Reading and writing files, off the window's thread and one thing at a time.
//!
//! This file starts each chore and hears when it ends. `files.rs` and `intake.rs` say what comes of
//! it.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::Workbench;
use super::corrections::Preview;
use super::departure::Departure;
use super::dialogs::Dialog;
use super::intake::{Arrivals, Pasted, WorkedOut};
use super::path_prompt::PathPrompt;
use crate::cancel::{Cancel, Cancelled};
use crate::project::{Holder, Pairing, Scope};
use crate::session::{Recovered, SaveError, Saved, Session};
use crate::spreadsheet::Format;
use crate::store::{Recovery, Store, StoreError, Unsaved};
use crate::textfile::InputError;
use crate::texts::{Kind, Sheet, Texts};
use crate::ui::kit::jobs::{Job, poll};
use crate::ui::made_file::MadeFile;
use crate::writing::{RealDisk, replace_file};

/// Something to do with files, or to many gardens at once.
pub enum Chore {
    Open(PathBuf),
    Recover {
        file: Recovery,
        unsaved: Unsaved,
    },
    Save {
        /// For "Save as".
        into: Option<PathBuf>,
        then: Option<Departure>,
    },
    Import(Arrivals),
    Paste(String),
    FillPoems,
    /// Reads the project's files again before an export, as the watch may be a second behind.
    CatchUp,
    WriteFile {
        path: PathBuf,
        file: MadeFile,
    },
    WriteTexts {
        path: PathBuf,
        format: Format,
        kind: Kind,
        part: Option<Scope>,
    },
    /// Works out what some sheets of texts would change.
    Compare(Vec<Sheet>),
}

/// How a chore ended.
enum Done {
    Opened(Result<Store, StoreError>),
    Recovered {
        file: Recovery,
        unsaved: Unsaved,
        recovered: Box<Recovered>,
    },
    Saved {
        outcome: Result<Saved, SaveError>,
        then: Option<Departure>,
    },
    Imported(Result<WorkedOut, InputError>),
    /// The files, if they have changed.
    CaughtUp(Option<Store>),
    Pasted(Result<Pasted, InputError>),
    Filled(Vec<(Holder, Pairing)>),
    Wrote(Result<PathBuf, String>),
    Compared(Result<Preview, InputError>),
}

/// The kinds of chore, as the rest of the window needs to tell them apart.
#[derive(Clone, Copy, PartialEq, strum::Display)]
pub enum Activity {
    /// The open project is about to be replaced, so it must not be edited.
    #[strum(to_string = "Opening the project…")]
    Opening,
    /// It can be stopped, but must be waited for.
    #[strum(to_string = "Saving…")]
    Saving,
    #[strum(to_string = "Importing…")]
    Importing,
    #[strum(to_string = "Choosing poems…")]
    Filling,
    #[strum(to_string = "Looking for changes on disk…")]
    CatchingUp,
}

impl Chore {
    fn activity(&self) -> Activity {
        match self {
            Self::Open(_) | Self::Recover { .. } => Activity::Opening,
            Self::Save { .. } | Self::WriteFile { .. } | Self::WriteTexts { .. } => {
                Activity::Saving
            }
            Self::Import(_) | Self::Paste(_) | Self::Compare(_) => Activity::Importing,
            Self::FillPoems => Activity::Filling,
            Self::CatchUp => Activity::CatchingUp,
        }
    }
}

/// A chore, with the prompt that its path was typed in. That is opened again if the path will not
/// do.
struct Waiting {
    chore: Chore,
    prompt: Option<PathPrompt>,
}

struct Running {
    activity: Activity,
    prompt: Option<PathPrompt>,
    job: Option<Job<Done>>,
}

/// The chore that is being done, and those that wait for it.
#[derive(Default)]
pub struct Chores {
    running: Option<Running>,
    waiting: VecDeque<Waiting>,
}

impl Chores {
    pub fn activity(&self) -> Option<Activity> {
        Some(self.running.as_ref()?.activity)
    }

    pub fn is_idle(&self) -> bool {
        self.running.is_none() && self.waiting.is_empty()
    }

    /// Stops the chore that is being done, and forgets the others.
    pub fn stop(&mut self) {
        self.waiting.clear();
        match &self.running {
            // A save takes itself back, or has just been made, and must say which.
            Some(Running {
                activity: Activity::Saving,
                job: Some(job),
                ..
            }) => job.stop(),
            _ => self.running = None,
        }
    }
}

type Work = Box<dyn FnOnce(&Cancel) -> Result<Done, Cancelled> + Send>;

impl Workbench {
    /// Starts a chore, as soon as those before it have ended.
    pub(super) fn start(&mut self, chore: Chore, prompt: Option<PathPrompt>) {
        self.chores.waiting.push_back(Waiting { chore, prompt });
        self.start_next_chore();
    }

    fn start_next_chore(&mut self) {
        while self.chores.running.is_none()
            && let Some(Waiting { chore, prompt }) = self.chores.waiting.pop_front()
        {
            let activity = chore.activity();
            let Some(work) = self.work_of(chore) else {
                continue;
            };
            let job = self.desk.background.workers.spawn(move |post| {
                post.send(work(&post.cancel)?);
                Ok(())
            });
            self.chores.running = Some(Running {
                activity,
                prompt,
                job: Some(job),
            });
        }
    }

    /// `None` if the chore cannot even be begun, which has then been dealt with.
    fn work_of(&mut self, chore: Chore) -> Option<Work> {
        let project = self.desk.session.project();
        let reports = self.desk.background.reports.clone();
        Some(match chore {
            Chore::Open(root) => Box::new(move |_| Ok(Done::Opened(Store::open(&root)))),
            Chore::Recover { file, unsaved } => Box::new(move |_| {
                Ok(Done::Recovered {
                    recovered: Box::new(Session::recover(&unsaved)),
                    file,
                    unsaved,
                })
            }),
            Chore::Save { into, then } => {
                let begun = match into {
                    Some(root) => Ok(self.desk.session.begin_save_as(root)),
                    None => self.desk.session.begin_save(),
                };
                match begun {
                    Ok(save) => Box::new(move |cancel| {
                        let outcome = save.run(&mut RealDisk, cancel);
                        Ok(Done::Saved { outcome, then })
                    }),
                    Err(error) => {
                        self.not_saved(error, then);
                        return None;
                    }
                }
            }
            Chore::Import(arrivals) => {
                Box::new(move |_| Ok(Done::Imported(arrivals.work_out(project))))
            }
            Chore::Paste(text) => Box::new(move |_| Ok(Done::Pasted(Pasted::read(&text)))),
            Chore::FillPoems => {
                Box::new(move |cancel| project.poems_to_give(cancel).map(Done::Filled))
            }
            Chore::CatchUp => {
                let store = self.desk.session.store().clone();
                Box::new(move |_| Ok(Done::CaughtUp(store.changed_on_disk())))
            }
            Chore::WriteFile { path, file } => Box::new(move |_| {
                let bytes = file.bytes_for(&path);
                Ok(Done::Wrote(bytes.and_then(|bytes| write(path, &bytes))))
            }),
            Chore::WriteTexts {
                path,
                format,
                kind,
                part,
            } => Box::new(move |cancel| {
                let texts = Texts::of(&project, kind, part.as_ref(), &reports, cancel)?;
                Ok(Done::Wrote(
                    texts.file(format).and_then(|bytes| write(path, &bytes)),
                ))
            }),
            Chore::Compare(sheets) => Box::new(move |cancel| {
                Preview::new(sheets, project, &reports, cancel).map(Done::Compared)
            }),
        })
    }

    /// Takes in a chore that has ended, and starts the next. Call every frame.
    pub(super) fn tend_chores(&mut self) {
        let Some(running) = &mut self.chores.running else {
            return;
        };
        let done = poll(&mut running.job).pop();
        if done.is_none() && running.job.is_some() {
            return;
        }
        let prompt = running.prompt.take();
        self.chores.running = None;
        // With no news, the worker died. The window reports that for every worker alike.
        if let Some(done) = done {
            self.finish(done, prompt);
        }
        self.start_next_chore();
    }

    fn finish(&mut self, done: Done, prompt: Option<PathPrompt>) {
        match done {
            Done::Opened(Ok(store)) => self.opened(store),
            Done::Opened(Err(error)) => self.refuse_path(prompt, error.to_string()),
            Done::Recovered {
                file,
                unsaved,
                recovered,
            } => self.recovered(file, &unsaved, *recovered),
            Done::Saved {
                outcome: Ok(saved),
                then,
            } => self.saved(saved, then),
            Done::Saved {
                outcome: Err(SaveError::Failed(error)),
                ..
            } if prompt.is_some() => self.refuse_path(prompt, error.to_string()),
            Done::Saved {
                outcome: Err(error),
                then,
            } => self.not_saved(error, then),
            Done::Imported(Ok(worked_out)) => self.import_is_worked_out(worked_out),
            Done::Imported(Err(error)) | Done::Compared(Err(error)) => {
                self.refuse_path(prompt, format!("Nothing was imported. {error}"));
            }
            Done::CaughtUp(on_disk) => self.caught_up(on_disk),
            Done::Pasted(pasted) => self.take_pasted(pasted),
            Done::Filled(pairings) => self.give_poems(pairings),
            Done::Wrote(Ok(path)) => self.wrote(prompt, &path),
            Done::Wrote(Err(reason)) => self.refuse_path(prompt, reason),
            Done::Compared(Ok(preview)) => {
                self.dialogs.push(Dialog::Corrections(Box::new(preview)))
            }
        }
    }
}

fn write(path: PathBuf, bytes: &[u8]) -> Result<PathBuf, String> {
    replace_file(&path, bytes).map_err(|error| error.to_string())?;
    Ok(path)
}
