//! All that a view can say to the rest of the window: requests, the status line and the banner.

use std::fmt;
use std::path::PathBuf;

use egui::{Context, Response};

use super::commands::Command;
use super::made_file::MadeFile;
use crate::garden::{Draft, Walk};
use crate::page::garden_link;
use crate::project::{EmptySlot, Entry, GardenId, Project, Scope};
use crate::seek::Preset;
use crate::store::StoreError;
use crate::template::World;
use crate::textfile::InputError;
use crate::texts::Kind;
use crate::words::counted;

/// How long the status line tells of the last thing that happened.
const NOTICE_SECONDS: f64 = 8.0;

/// Something that a view wants of the window or of another view. It is done in the next frame.
pub enum Request {
    Command(Command),
    /// Open a garden in the Garden view.
    Edit(GardenId),
    /// Play these gardens in order. They need not be in the project.
    Play(Vec<Entry>),
    /// The same with demonstrations, as a player meets them.
    PlayThrough(Vec<Entry>),
    /// Play one garden of the project, with the other half of its pair if it has one.
    PlayGarden(GardenId),
    /// Generate candidates for an empty slot.
    Generate(EmptySlot),
    /// Show the pool's candidates from this one on, counted from 0.
    ShowCandidates {
        from: usize,
    },
    /// Ask for a file of gardens, for the lab to study.
    ChoosePopulation,
    /// Show what could replace a garden.
    Replace(GardenId),
    /// Select these gardens in the Campaign view.
    ShowGardens(Vec<GardenId>),
    /// Open the Poems view, on a garden if one is given.
    ShowPoem(Option<GardenId>),
    /// Ask where to save a sheet of the texts of some gardens, or of their poems.
    Texts(Kind, Option<Scope>),
    /// Scroll the Campaign view to a world, for when it is next up.
    Reveal(World),
    /// Open a garden, and look for clues that make this walk its only raking.
    UniqueFrom(GardenId, Walk),
    /// Open Seek on a garden, with a preset's wishes.
    Seek(GardenId, Preset),
    /// Open the Export view on a part of the campaign.
    Excerpt(Scope),
    OpenProject(PathBuf),
    FillPoems,
    /// Export what the Export view is set to.
    Export,
    ChooseExportFolder,
    /// Ask where to save a file, offering its name.
    SaveFile(MadeFile),
}

/// Trouble that is shown in the banner until it is dismissed.
pub enum Alert {
    /// A later save that works takes this one down.
    NotSaved(StoreError),
    /// Some files cannot be read. It is taken down when they can.
    Unread(String),
    /// A later paste that works takes this one down.
    NotPasted(InputError),
    /// Some reports were at fault. A later import of sound ones takes it down.
    NotKept(String),
    Other(String),
}

impl fmt::Display for Alert {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotSaved(error) => write!(
                f,
                "Not saved: {error}. Your work is still open here, and Save as can put it elsewhere."
            ),
            Self::NotPasted(error) => write!(f, "Nothing was pasted: {error}"),
            Self::NotKept(faults) => write!(f, "Not kept: {faults}."),
            Self::Unread(words) | Self::Other(words) => f.write_str(words),
        }
    }
}

/// The last thing that happened, for the status line.
struct Notice {
    words: String,
    /// On egui's clock, in seconds.
    said_at: f64,
}

/// Where views leave messages. The shell reads them, so no view needs to know of another.
pub struct Outbox {
    ctx: Context,
    requests: Vec<Request>,
    advice: String,
    notice: Option<Notice>,
    alert: Option<Alert>,
}

/// What a view can say.
impl Outbox {
    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
        self.ctx.request_repaint();
    }

    /// Makes a control run a command, and gives it the command's tooltip.
    pub fn wire(&mut self, control: Response, command: Command) {
        let control = control.on_hover_ui(|ui| {
            ui.label(command.tooltip(ui));
        });
        if control.clicked() {
            self.request(Request::Command(command));
        }
    }

    /// Sets what the status line says when nothing has just happened. A view calls it every frame.
    pub fn advise(&mut self, words: impl Into<String>) {
        self.advice = words.into();
    }

    /// Tells of something that has happened, in the status line for a few seconds.
    pub fn say(&mut self, words: impl Into<String>) {
        self.notice = Some(Notice {
            words: words.into(),
            said_at: self.now(),
        });
        self.ctx.request_repaint();
    }

    /// Tells of trouble in the banner, which stays until it is dismissed.
    pub fn alert(&mut self, words: impl Into<String>) {
        self.alert = Some(Alert::Other(words.into()));
    }

    /// Puts gardens on the clipboard. Each of `texts` is one garden in the text form.
    pub fn copy_gardens(&mut self, texts: &[String]) {
        self.ctx.copy_text(texts.join("\n"));
        self.say(format!(
            "Copied {} as text.",
            counted(texts.len(), "garden")
        ));
    }

    /// Puts a link to a garden on the clipboard, or says why there can be none.
    pub fn copy_link(&mut self, project: &Project, name: &str, draft: &Draft) {
        match garden_link(project, name, draft) {
            Ok(link) => {
                self.ctx.copy_text(link);
                self.say(if project.settings.page_address.trim().is_empty() {
                    "Copied the link. Any playable page opens it, under Gardens › Open a link."
                } else {
                    "Copied the link. It opens this garden in the hosted page."
                });
            }
            Err(cause) => self.say(format!("No link was copied: {cause}.")),
        }
    }

    /// For the clipboard, the focus and repainting, where there is no `Ui` at hand.
    pub fn ctx(&self) -> &Context {
        &self.ctx
    }

    fn now(&self) -> f64 {
        self.ctx.input(|input| input.time)
    }
}

/// The shell's side.
impl Outbox {
    pub fn new(ctx: &Context) -> Self {
        Self {
            ctx: ctx.clone(),
            requests: Vec::new(),
            advice: String::new(),
            notice: None,
            alert: None,
        }
    }

    pub fn has_requests(&self) -> bool {
        !self.requests.is_empty()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn advice(&self) -> &str {
        &self.advice
    }

    pub fn take_advice(&mut self) -> String {
        std::mem::take(&mut self.advice)
    }

    /// What was last said, unless that was too long ago.
    pub fn notice(&self) -> Option<&str> {
        let notice = self.notice.as_ref()?;
        if self.now() - notice.said_at > NOTICE_SECONDS {
            return None;
        }
        Some(&notice.words)
    }

    pub fn clear_notice(&mut self) {
        self.notice = None;
    }

    /// Forgets what was said in an earlier frame, which after an edit would be read as news of it.
    pub fn clear_older_notice(&mut self) {
        let now = self.now();
        self.notice.take_if(|notice| notice.said_at < now);
    }

    pub fn banner(&self) -> Option<&Alert> {
        self.alert.as_ref()
    }

    /// Takes the banner down if it tells of trouble that is over.
    pub fn take_down(&mut self, is_over: impl FnOnce(&Alert) -> bool) {
        if self.alert.as_ref().is_some_and(is_over) {
            self.alert = None;
        }
    }

    pub fn set_banner(&mut self, alert: Option<Alert>) {
        self.alert = alert;
    }
}
