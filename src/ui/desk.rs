//! What all the views share: the open project with its history, what is known about it, and what they ask of
//! each other.

use std::collections::BTreeMap;
use std::hash::Hash;
use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Id, Painter, Panel, Rect, Response, TextEdit, Ui};

use super::commands::Command;
use super::kit::jobs::{Latest, Workers};
use super::kit::memo::Same;
use super::kit::thumbnails::Thumbnails;
use super::kit::widgets;
use super::prefs::Prefs;
use crate::analysis::{Report, Reports};
use crate::check::{Problem, Severity, check};
use crate::garden::{Draft, Walk};
use crate::project::{Entry, GardenId, History, Pool, Project, Scope};
use crate::store::{Contents, Store};
use crate::template::{Role, World};
use crate::words::counted;

/// Something that a view wants of the window or of another view.
pub enum Request {
    Command(Command),
    Edit(GardenId),
    /// These gardens in order. They need not be in the project.
    Play(Vec<Entry>),
    /// The same with demonstrations, as a player meets them.
    PlayThrough(Vec<Entry>),
    /// One garden of the project, with the other half of its pair if it has one.
    PlayGarden(GardenId),
    Generate(World, Role),
    /// Scroll the Campaign view to a world, for when it is next up.
    Reveal(World),
    UniqueFrom(GardenId, Walk),
    Excerpt(Scope),
    OpenProject(PathBuf),
    ChooseExportFolder,
    SaveFigure(String, Vec<u8>),
}

#[derive(Default)]
pub struct Checked {
    pub problems: Vec<Problem>,
    /// Those not accepted, by garden.
    pub counts: BTreeMap<GardenId, usize>,
}

impl Checked {
    pub fn open(&self) -> usize {
        self.problems
            .iter()
            .filter(|problem| problem.severity != Severity::Accepted)
            .count()
    }
}

pub struct Desk {
    pub ctx: Context,
    pub store: Store,
    pub history: History,
    pub pool: Pool,
    pub selected: Option<GardenId>,
    pub prefs: Prefs,
    pub workers: Workers,
    pub reports: Reports,
    pub thumbnails: Thumbnails,
    checked: Latest<Same<Project>, Arc<Checked>>,
    pub requests: Vec<Request>,
    /// For the status line: the view's advice this frame, and the last thing that happened.
    pub advice: String,
    pub notice: Option<(String, f64)>,
    /// Stays until dismissed.
    pub alert: Option<String>,
    /// Whether plain keys are the view's: no dialog, menu or other control has them.
    pub has_keys: bool,
}

impl Desk {
    pub fn new(ctx: &Context, prefs: Prefs) -> Self {
        Self {
            ctx: ctx.clone(),
            store: Store::default(),
            history: History::new(Project::default()),
            pool: Pool::default(),
            selected: None,
            prefs,
            workers: Workers::new(ctx),
            reports: Reports::default(),
            thumbnails: Thumbnails::default(),
            checked: Latest::default(),
            requests: Vec::new(),
            advice: String::new(),
            notice: None,
            alert: None,
            has_keys: false,
        }
    }

    /// Starts afresh on another project.
    pub fn load(&mut self, store: Store) {
        let Contents { project, pool } = store.saved().clone();
        // The first thing on the screen should be worth looking at, which a first lesson is not.
        let showpiece = project
            .campaign()
            .into_iter()
            .max_by_key(|entry| {
                (
                    !entry.extra,
                    entry.draft.mechanics().count(),
                    entry.draft.sand_count(),
                )
            })
            .map(|entry| entry.id);
        self.selected = showpiece.or(project.gardens.keys().next().copied());
        (self.history, self.pool, self.notice) = (History::new(project), pool, None);
        self.set_store(store);
    }

    pub fn set_store(&mut self, store: Store) {
        self.alert = store.unreadable().first().map(|first| {
            let others = store.unreadable().len() - 1;
            format!(
                "Left alone, because it cannot be read: {first}.{}",
                if others > 0 {
                    format!(" So are {others} more; see Problems.")
                } else {
                    String::new()
                }
            )
        });
        (self.store, self.checked) = (store, Latest::default());
    }

    /// Shared, so that a view can read it while it edits.
    pub fn project(&self) -> Arc<Project> {
        self.history.now().clone()
    }

    pub fn contents(&self) -> Contents {
        Contents {
            project: Project::clone(self.history.now()),
            pool: self.pool.clone(),
        }
    }

    pub fn is_unsaved(&self) -> bool {
        **self.history.now() != self.store.saved().project || self.pool != self.store.saved().pool
    }

    pub fn title(&self) -> String {
        let folder = self
            .store
            .root()
            .and_then(|root| root.file_name())
            .map(|name| name.to_string_lossy().into_owned());
        Some(self.project().settings.title.clone())
            .filter(|title| !title.is_empty())
            .or(folder)
            .unwrap_or("Untitled".to_owned())
    }

    pub fn edit<T>(&mut self, name: &str, change: impl FnOnce(&mut Project) -> T) -> T {
        // News of an earlier frame would now be read as news of this edit.
        let now = self.ctx.input(|input| input.time);
        self.notice.take_if(|notice| notice.1 < now);
        self.ctx.request_repaint();
        self.history.edit(name, change)
    }

    pub fn edit_garden(&mut self, name: &str, id: GardenId, change: impl FnOnce(&mut Entry)) {
        self.edit(name, |project| project.edit(id, change));
    }

    /// Applies a control's change at once, but as one undo step until it is let go of.
    pub fn edit_with(&mut self, control: &Response, name: &str, change: impl FnOnce(&mut Project)) {
        if control.changed() {
            self.history.edit_during(control.id.value(), name, change);
            self.ctx.request_repaint();
        }
        if !control.has_focus() && !control.is_pointer_button_down_on() {
            self.history.end_gesture(control.id.value());
        }
    }

    /// A field that edits some text of the project. While it has the keyboard it shows what was typed, whatever
    /// `apply` makes of that. `owner` tells it from the same field of another garden or poem.
    pub fn field(
        &mut self,
        ui: &mut Ui,
        (name, owner): (&str, impl Hash + std::fmt::Debug),
        now: &str,
        build: impl for<'a> FnOnce(&'a mut String) -> TextEdit<'a>,
        apply: impl FnOnce(&mut Project, &str),
    ) -> Response {
        let id = Id::unique((name, owner));
        let mut text = ui
            .data_mut(|data| data.remove_temp::<String>(id))
            .unwrap_or_else(|| now.to_owned());
        let response = ui.add(build(&mut text).id(id)).accessible_name(name);
        self.edit_with(
            &response,
            &format!("Edit {}", name.to_lowercase()),
            |project| apply(project, &text),
        );
        if response.has_focus() && (response.changed() || text != now) {
            ui.data_mut(|data| data.insert_temp(id, text));
        }
        response
    }

    /// The panels are as wide in every view, and in the next run.
    pub fn left_panel(&mut self, ui: &mut Ui, contents: impl FnOnce(&mut Ui, &mut Self)) {
        self.prefs.left_panel =
            widgets::side_panel(ui, Panel::left("left"), self.prefs.left_panel, |ui| {
                contents(ui, self)
            });
    }

    /// It scrolls, and `name` tells its position from those of other views.
    pub fn right_panel(
        &mut self,
        ui: &mut Ui,
        name: &str,
        contents: impl FnOnce(&mut Ui, &mut Self),
    ) {
        self.bare_right_panel(ui, |ui, desk| {
            widgets::scroll(ui, name, |ui| widgets::padded(ui, |ui| contents(ui, desk)))
        });
    }

    pub fn bare_right_panel(&mut self, ui: &mut Ui, contents: impl FnOnce(&mut Ui, &mut Self)) {
        self.prefs.right_panel =
            widgets::side_panel(ui, Panel::right("right"), self.prefs.right_panel, |ui| {
                contents(ui, self)
            });
    }

    /// Puts gardens on the clipboard in the text form, with their names if they have any.
    pub fn copy<'a>(&mut self, gardens: impl IntoIterator<Item = (&'a Draft, Option<&'a str>)>) {
        let texts: Vec<String> = gardens
            .into_iter()
            .map(|(draft, name)| draft.to_text(name))
            .collect();
        self.ctx.copy_text(texts.join("\n"));
        self.say(format!(
            "Copied {} as text.",
            counted(texts.len(), "garden")
        ));
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
        self.ctx.request_repaint();
    }

    /// Makes a control run a command, and gives it the command's tooltip.
    pub fn wire(&mut self, control: Response, command: Command) {
        if control
            .on_hover_ui(|ui| _ = ui.label(command.tooltip(ui)))
            .clicked()
        {
            self.request(Request::Command(command));
        }
    }

    pub fn button(&mut self, ui: &mut Ui, command: Command, width: f32) {
        self.wire(widgets::button(ui, &command.spec().label, width), command);
    }

    pub fn say(&mut self, words: impl Into<String>) {
        self.notice = Some((words.into(), self.ctx.input(|input| input.time)));
        self.ctx.request_repaint();
    }

    /// Checks the project if it has changed, and measures its drafts too, for their thumbnails.
    pub fn refresh(&mut self) {
        let (reports, unreadable) = (self.reports.clone(), self.store.unreadable().to_vec());
        self.checked.ask_staged(
            &self.workers,
            Same(self.project()),
            move |Same(project), post| {
                let problems = check(&project, &unreadable, &reports, &post.cancel)?;
                let mut counts = BTreeMap::new();
                let open = problems
                    .iter()
                    .filter(|problem| problem.severity != Severity::Accepted);
                open.filter_map(|problem| problem.id)
                    .for_each(|id| *counts.entry(id).or_default() += 1);
                post.send(Arc::new(Checked { problems, counts }));
                let mut drafts = project
                    .gardens
                    .values()
                    .filter(|entry| !entry.is_exported() && entry.draft.size().area() <= 100);
                drafts.try_for_each(|entry| {
                    reports
                        .measures_of_draft(&entry.draft, &post.cancel)
                        .map(drop)
                })
            },
        );
    }

    /// The last check, which may be of a state just before this one.
    pub fn checked(&self) -> Option<Arc<Checked>> {
        self.checked.last().cloned()
    }

    pub fn report(&self, draft: &Draft) -> Option<Arc<Report>> {
        self.reports.peek(draft)
    }

    /// Raked, once its raking is known.
    pub fn thumbnail(&mut self, painter: &Painter, rect: Rect, draft: &Draft) {
        let report = self.report(draft);
        self.thumbnails.paint(
            painter,
            rect,
            draft,
            report.as_ref().and_then(|report| report.intended.as_ref()),
        );
    }
}
