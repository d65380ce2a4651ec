//! Showing the topmost dialog, and carrying out what the designer decides in it.

use egui::Context;

use super::Workbench;
use super::chores::Chore;
use super::dialogs::{Decision, Outcome};

impl Workbench {
    pub(super) fn show_dialog(&mut self, ctx: &Context, window: &eframe::Frame) {
        let Some(dialog) = self.dialogs.pop() else {
            return;
        };
        match dialog.show(ctx, window, &mut self.desk, self.views.screen()) {
            Outcome::StillOpen(dialog) => {
                self.dialogs.push(dialog);
                return;
            }
            Outcome::Dismissed => {}
            Outcome::Decided(decision) => self.carry_out(decision),
        }
        ctx.request_repaint();
    }

    fn carry_out(&mut self, decision: Decision) {
        match decision {
            Decision::SaveThen(departure) => self.save(Some(departure)),
            Decision::LeaveUnsaved(departure) => self.depart(departure),
            Decision::UsePath { prompt, path } => self.use_path(prompt, path),
            Decision::Import(worked_out) => self.take_import(*worked_out),
            Decision::Correct(preview) => self.take_corrections(*preview),
            Decision::Recover { file, unsaved } => {
                // One window holds one project. Any other abandoned work is offered next time.
                self.dialogs.clear();
                self.start(Chore::Recover { file, unsaved }, None);
            }
            Decision::DiscardRecovery(file) => {
                // A file that cannot be removed is merely offered again.
                _ = file.clear();
            }
            Decision::Run(request) => self.desk.outbox.request(request),
        }
    }
}
