//! The window round the views: its bars, dialogs and files, and the order of a frame.

mod bars;
mod chores;
mod clash;
mod corrections;
mod decisions;
mod departure;
mod desk;
mod dialogs;
mod dispatch;
mod files;
mod guide;
mod help;
mod input;
mod intake;
mod menus;
mod palette;
mod path_prompt;
mod phone_dialog;
mod safety;
mod undo;
mod views;

use std::path::PathBuf;

use chores::{Activity, Chore, Chores};
use departure::{Departure, Leaving};
use desk::Desk;
use dialogs::Dialog;
use egui::{Context, Ui, ViewportCommand};
use path_prompt::Written;
use safety::Safety;
use views::Views;

use super::commands::Screen;
use super::kit::{theme, widgets};
use super::prefs::Prefs;
use crate::session::Session;
use crate::store::{Recovery, Store};

/// About the height of a title bar and a task bar together, in points.
const SYSTEM_BARS: f32 = 80.0;

/// How the window is to start.
#[derive(Default)]
pub struct Launch {
    /// `None` opens an unsaved copy of the built-in campaign.
    pub project: Option<PathBuf>,
    /// Where the window's preferences and unsaved work are kept.
    pub state: Option<PathBuf>,
    /// Whether to offer the system's file dialogs. A path can always be typed.
    pub native_dialogs: bool,
}

/// The whole window.
pub struct Workbench {
    desk: Desk,
    prefs: Prefs,
    views: Views,
    /// The last is on top.
    dialogs: Vec<Dialog>,
    chores: Chores,
    safety: Safety,
    written: Written,
    launch: Launch,
    leaving: Leaving,
    has_fitted_screen: bool,
    /// Whether files were reloaded while a text field had the keyboard, which it may have lost.
    was_typing_at_reload: bool,
}

impl Workbench {
    pub fn new(ctx: &Context, launch: Launch) -> Self {
        theme::install(ctx);
        let prefs = Prefs::load(launch.state.as_deref());
        ctx.set_theme(prefs.theme());
        let mut workbench = Self {
            desk: Desk::new(ctx),
            prefs,
            views: Views::default(),
            dialogs: Vec::new(),
            chores: Chores::default(),
            safety: Safety::new(),
            written: Written::default(),
            launch,
            leaving: Leaving::No,
            has_fitted_screen: false,
            was_typing_at_reload: false,
        };
        workbench.open_first_project();
        workbench.start_recovery();
        workbench
    }

    /// Whether any background work is still going on.
    pub fn is_busy(&self) -> bool {
        self.desk.background.workers.are_busy()
            || self.desk.outbox.has_requests()
            || !self.chores.is_idle()
    }

    fn open_first_project(&mut self) {
        // This is what stays if the project cannot be opened.
        self.load(Session::new(Store::built_in().with_new_id()));
        if let Some(root) = self.launch.project.clone() {
            self.start(Chore::Open(root), None);
        }
    }

    /// Whether the open project is about to be replaced.
    fn is_opening(&self) -> bool {
        self.chores.activity() == Some(Activity::Opening)
    }

    /// Whether leaving now would cut some writing short.
    fn is_writing(&self) -> bool {
        self.is_exporting() || self.chores.activity() == Some(Activity::Saving)
    }

    fn is_exporting(&self) -> bool {
        self.views.export.is_exporting() || self.chores.activity() == Some(Activity::CatchingUp)
    }

    /// Offers the work that earlier windows left behind, and starts guarding this one's.
    fn start_recovery(&mut self) {
        let Some(state) = &self.launch.state else {
            return;
        };
        let folder = state.join("recovery");
        for (file, unsaved) in Recovery::abandoned(&folder) {
            self.dialogs.push(Dialog::Recover { file, unsaved });
        }
        self.safety.keep_in(&folder, &mut self.desk.outbox);
    }

    /// Takes in the reports that phones have posted. While the project may be about to be left, they
    /// wait unacknowledged, so that none comes between the last save and the leaving.
    fn take_reports(&mut self) {
        let is_staying = matches!(self.leaving, Leaving::No)
            && self.chores.is_idle()
            && !self.dialogs.iter().any(Dialog::may_leave_the_project);
        let desk = &mut self.desk;
        if is_staying && let Some(phone) = &mut desk.phone {
            phone.take_reports(&mut desk.session, &mut desk.outbox);
        }
    }

    fn is_quitting(&self) -> bool {
        matches!(self.leaving, Leaving::Quitting)
    }

    /// Holds the window open if closing it now would lose something.
    fn guard_closing(&mut self, ctx: &Context) {
        let is_asked_to_close = ctx.input(|input| input.viewport().close_requested());
        if !is_asked_to_close || self.is_quitting() {
            return;
        }
        if self.desk.session.is_unsaved() || self.is_writing() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.leave(Departure::Quit);
        }
    }

    /// Maximises a window that has opened too large for its screen. Only the system knows how much
    /// of the screen its own bars take.
    fn fit_screen(&mut self, ctx: &Context) {
        if self.has_fitted_screen {
            return;
        }
        let Some(screen) = ctx.input(|input| input.viewport().monitor_size) else {
            return;
        };
        self.has_fitted_screen = true;
        let window = ctx.content_rect().size();
        if window.x > screen.x || window.y > screen.y - SYSTEM_BARS {
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
    }

    fn show_view(&mut self, ui: &mut Ui) {
        if self.is_opening() {
            widgets::centre(ui, |_| {});
            return;
        }
        let advice_shown = self.desk.outbox.take_advice();
        self.views.show(ui, &mut self.desk, &mut self.prefs);
        // The status line was drawn before the view, so new advice needs another frame.
        if self.desk.outbox.advice() != advice_shown {
            ui.request_repaint();
        }
    }
}

impl eframe::App for Workbench {
    /// Runs before each frame, and also while the window is hidden, when unsaved work must still be
    /// kept.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.guard_closing(ctx);
        self.views.collect(&mut self.desk);
        self.tend_chores();
        self.leave_if_writing_is_over();
        self.take_reports();
        self.desk.publish_to_phones();

        // A save works from the files as they were last read, so none are taken in during a chore.
        let desk = &mut self.desk;
        if self.chores.is_idle()
            && let Some(on_disk) = self
                .safety
                .changed_outside(ctx, &desk.session, &mut desk.outbox)
        {
            self.take_in(on_disk);
        }

        let desk = &mut self.desk;
        let workers = &desk.background.workers;
        if let Some(failure) = workers.take_failure() {
            desk.outbox.alert(failure);
        }
        self.safety
            .keep_unsaved(ctx, &desk.session, workers, &mut desk.outbox);
        desk.notice_edits();
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        // First, all that was asked for is done.
        let ctx = ui.ctx().clone();
        self.fit_screen(&ctx);
        self.read_input(&ctx);
        for request in self.desk.outbox.take_requests() {
            self.serve(request);
        }
        self.desk.keep_a_garden_selected();

        // Then the window is drawn, from the outside in.
        let desk = &mut self.desk;
        bars::top(
            ui,
            &desk.session,
            &self.prefs,
            &mut desk.outbox,
            self.views.tab(),
            self.views.screen(),
        );
        bars::banner(ui, &mut desk.outbox);
        clash::banner(ui, desk);
        bars::status(
            ui,
            desk.checked.as_deref(),
            desk.phone.as_ref(),
            &mut self.chores,
            &mut desk.outbox,
        );
        self.show_view(ui);
        self.show_dialog(&ctx, frame);

        // Last, the background catches up. The open garden is counted before the project is
        // checked, and its figures then save the check the same work.
        let is_counting = self.views.screen() == Screen::Garden && self.views.garden.is_counting();
        let may_check = !is_counting && !self.is_opening();
        let desk = &mut self.desk;
        desk.notice_edits();
        // An edit that was made in this frame goes out now, since another frame may be long in coming.
        desk.publish_to_phones();
        if may_check {
            desk.check();
        }
        desk.background
            .thumbnails
            .upkeep(&ctx, &desk.background.workers);
        self.prefs.window = (ctx.content_rect().size() * ctx.zoom_factor()).into();
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.save_prefs();
        // If the system ends the window without the designer's say, unsaved work stays for next
        // time.
        if self.is_quitting() || !self.desk.session.is_unsaved() {
            self.safety.discard();
        } else {
            self.safety.flush(&self.desk.session);
        }
    }
}
