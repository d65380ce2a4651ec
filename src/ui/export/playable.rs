//! The playable page: which gardens it holds, making it, and the address that links lead to.

use std::path::Path;

use egui::{CollapsingHeader, TextEdit, Ui};

use super::{ExportNeeds, choose_scope};
use crate::game::Delivery;
use crate::page::Edition;
use crate::project::{Project, Scope};
use crate::release::{Playable, ReleaseError, playable_page};
use crate::ui::commands::Command;
use crate::ui::kit::jobs::{Job, poll};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::ui::made_file::{FileKind, MadeFile};
use crate::ui::outbox::Request;
use crate::ui::parts::TextField;
use crate::words::{capitalised, excerpt};

pub struct PlayablePage {
    pub part: Scope,
    job: Option<Job<News>>,
    /// From 0 to 1.
    progress: f32,
}

enum News {
    Progress(f32),
    Done {
        name: String,
        outcome: Result<Playable, ReleaseError>,
    },
}

impl Default for PlayablePage {
    fn default() -> Self {
        Self {
            part: Scope::Campaign,
            job: None,
            progress: 0.0,
        }
    }
}

impl PlayablePage {
    pub fn start(&mut self, play_test: Option<Delivery>, needs: &mut ExportNeeds<'_>) {
        if needs.session.clashes().next().is_some() {
            let words = "No page yet. First choose, in the banner, which version to keep.";
            return needs.outbox.say(words);
        }
        let project = needs.session.project();
        let root = needs.session.root().map(Path::to_owned);
        let part = self.part.clone();
        self.progress = 0.0;
        self.job = Some(needs.background.workers.spawn(move |post| {
            let edition = Edition {
                play_test,
                ..Edition::of_project(&project, root.as_deref(), &part)
            };
            let tell = |done: usize, of: usize| post.send(News::Progress(done as f32 / of as f32));
            post.send(News::Done {
                name: edition.file_name(),
                outcome: playable_page(&edition, &post.cancel, tell),
            });
            Ok(())
        }));
    }

    pub fn collect(&mut self, needs: &mut ExportNeeds<'_>) {
        for news in poll(&mut self.job) {
            match news {
                News::Progress(share) => self.progress = share,
                News::Done { name, outcome } => match outcome {
                    Ok(page) => offer(name, page, needs),
                    Err(ReleaseError::Cancelled(_)) => needs.outbox.say("No page was made."),
                    Err(error) => needs.outbox.alert(capitalised(&error.to_string())),
                },
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>, selection: Option<&Scope>) {
        let project = needs.session.project();
        widgets::heading(ui, "Playable page");
        widgets::note(ui, "The game as one HTML file, for a tester's phone.");
        let chosen = needs.open_garden_and(selection);
        let width = ui.available_width();
        choose_scope(
            ui,
            "What the page holds",
            &mut self.part,
            &chosen,
            &project,
            width,
        );

        if let Some(job) = &self.job {
            if widgets::button(ui, "Stop making the page", width).clicked() {
                job.stop();
            }
            widgets::meter(ui, self.progress, palette(ui).ink);
        } else {
            let button = widgets::button(ui, "Save the playable page…", width);
            needs.outbox.wire(button, Command::ExportPage);
            let link = widgets::link(ui, "or one that records a play-test…");
            needs.outbox.wire(link, Command::ExportTestPage);
        }
        CollapsingHeader::new("Links and progress").show(ui, |ui| links(ui, needs, &project));
        widgets::rule(ui);
    }
}

fn offer(name: String, page: Playable, needs: &mut ExportNeeds<'_>) {
    if let Some(omission) = page.omissions.first() {
        needs.outbox.alert(capitalised(&omission.to_string()));
    }
    needs.outbox.request(Request::SaveFile(MadeFile {
        kind: FileKind::Page {
            contents: format!("This is {page}. Give a file, or a folder to put it in."),
        },
        name,
        bytes: page.html.into_bytes().into(),
    }));
}

fn links(ui: &mut Ui, needs: &mut ExportNeeds<'_>, project: &Project) {
    widgets::note(
        ui,
        "If you host the page, Copy link makes links that lead there:",
    );
    let set = |project: &mut Project, address: &str| {
        project.settings_mut().page_address = address.to_owned();
    };
    let field = TextField::new("Page address", (), &project.settings.page_address);
    field.show(ui, needs.session, address_edit, set);
    let copy = widgets::button(ui, "Copy a link to the open garden", ui.available_width());
    needs.outbox.wire(copy, Command::CopyLink);
    let title = excerpt(&needs.session.title());
    widgets::note(
        ui,
        format!(
            "Players' progress belongs to the title “{title}”. A new title starts them afresh."
        ),
    );
}

fn address_edit(address: &mut String) -> TextEdit<'_> {
    widgets::text_edit(address, "https://example.org/samon.html", 1)
}
