//! Showing the topmost dialog, and carrying out what the designer decides in it.

use egui::Context;

use super::Workbench;
use super::dialogs::{Decision, Dialog, Outcome};
use crate::ui::outbox::Request;

impl Workbench {
    pub(super) fn show_dialog(&mut self, ctx: &Context) {
        let Some(dialog) = self.dialogs.pop() else {
            return;
        };
        match dialog.show(ctx, &self.desk.session, self.views.screen()) {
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
            Decision::UsePath { mut prompt, path } => {
                if let Err(error) = self.use_path(&prompt.purpose, &path) {
                    prompt.refuse(error.to_string());
                    self.dialogs.push(Dialog::Path(prompt));
                }
            }
            Decision::Import(sources) => self.confirm_import(&sources),
            // The files may have changed again while the question was up.
            Decision::Reload(edits) => match self.desk.session.read_again() {
                Ok(on_disk) => self.reload(on_disk, edits),
                Err(error) => self.desk.outbox.alert(error.to_string()),
            },
            Decision::Recover { file, unsaved } => {
                // One window holds one project. Any other abandoned work is offered next time.
                self.dialogs.clear();
                self.recover(file, &unsaved);
            }
            Decision::DiscardRecovery(file) => {
                // A file that cannot be removed is merely offered again.
                _ = file.clear();
            }
            Decision::Run(command) => self.desk.outbox.request(Request::Command(command)),
        }
    }
}
