//! The Slices tab: each slice with its name, what can be done with it, and its cards.

use egui::{Frame, Id, Key, Popup, Ui, vec2};

use super::cards::{CardList, Shown};
use super::drag::{self, Home};
use super::{CampaignNeeds, CampaignView};
use crate::figure::Face;
use crate::project::{Entry, GardenId, Project, Scope};
use crate::texts::Kind;
use crate::ui::commands::Command;
use crate::ui::kit::jobs::{Job, poll};
use crate::ui::kit::theme::font;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::ui::parts;
use crate::words::{counted, excerpt, sentence};

#[derive(Default)]
pub struct Slices {
    renaming: Option<Renaming>,
    ordering: Option<Job<Ordered>>,
}

/// A name that is being typed. A slice is known by its name, so the project is given that only when
/// it is finished.
struct Renaming {
    slice: String,
    typed: String,
}

/// A slice's gardens, from easy to hard.
struct Ordered {
    slice: String,
    gardens: Vec<GardenId>,
}

/// Makes a slice of some gardens, which may be none.
pub fn new_slice(needs: &mut CampaignNeeds<'_>, ids: &[GardenId]) {
    let name = needs.session.edit("New slice", |project| {
        let name = project.new_slice();
        project.put_in_slice(&name, ids, None);
        name
    });
    let gardens = counted(ids.len(), "garden");
    needs.outbox.say(format!(
        "Made “{name}”, of {gardens}. The Slices tab renames and orders it."
    ));
}

pub fn add_to(needs: &mut CampaignNeeds<'_>, name: &str, ids: &[GardenId]) {
    let add = |project: &mut Project| project.add_to_slice(name, ids);
    let gardens = counted(needs.session.edit("Add to a slice", add), "garden");
    let all = needs.session.project().in_slice(name).len();
    needs.outbox.say(format!(
        "Added {gardens} to “{}”, which has {all}.",
        excerpt(name)
    ));
}

pub fn take_out(needs: &mut CampaignNeeds<'_>, name: &str, ids: &[GardenId]) {
    needs.session.edit("Take out of a slice", |project| {
        project.take_from_slice(name, ids);
    });
}

impl Slices {
    pub fn collect(&mut self, needs: &mut CampaignNeeds<'_>) {
        for Ordered { slice, mut gardens } in poll(&mut self.ordering) {
            let project = needs.session.project();
            // The slice may have lost gardens, or its name, while they were measured.
            if let Some(members) = project.settings.slices.get(&slice) {
                gardens.retain(|id| members.contains(id));
                let order = |project: &mut Project| project.put_in_slice(&slice, &gardens, None);
                needs.session.edit("Order a slice", order);
                needs
                    .outbox
                    .say("The slice goes from easy to hard, with the free gardens first.");
            }
        }
    }

    fn order(&mut self, needs: &CampaignNeeds<'_>, name: &str) {
        let project = needs.session.project();
        let reports = needs.background.reports.clone();
        let slice = name.to_owned();
        self.ordering = Some(needs.background.workers.spawn(move |post| {
            let measured = project.slice_by_difficulty(&slice, &reports, &post.cancel)?;
            let gardens = measured.into_iter().map(|it| it.id).collect();
            post.send(Ordered { slice, gardens });
            Ok(())
        }));
    }

    fn header(
        &mut self,
        ui: &mut Ui,
        needs: &mut CampaignNeeds<'_>,
        name: &str,
        gardens: &[&Entry],
    ) {
        widgets::right(ui, |ui| {
            let more =
                widgets::button(ui, "More…", 0.0).accessible_name(format!("More for {name}"));
            Popup::menu(&more).show(|ui| self.more(ui, needs, name));
            let mut is_clicked = |verb: &str| {
                let button = widgets::button_if(ui, !gardens.is_empty(), verb, 0.0)
                    .on_disabled_hover_text("The slice has no gardens yet");
                button.accessible_name(format!("{verb} {name}")).clicked()
            };
            if is_clicked("Export") {
                needs
                    .outbox
                    .request(Request::Excerpt(Scope::Slice(name.to_owned())));
            }
            if is_clicked("Play") {
                let gardens = gardens.iter().map(|&entry| entry.clone()).collect();
                needs.outbox.request(Request::PlayThrough(gardens));
            }
            widgets::note(ui, counted(gardens.len(), "garden"));
            widgets::left(ui, |ui| self.name_field(ui, needs, name));
        });
    }

    fn more(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>, name: &str) {
        if ui.button("Order from easy to hard").clicked() {
            self.order(needs, name);
        }
        for (words, kind) in [
            ("Its texts as a sheet…", Kind::Gardens),
            ("Its poems as a sheet…", Kind::Poems),
        ] {
            if ui.button(words).clicked() {
                needs
                    .outbox
                    .request(Request::Texts(kind, Some(Scope::Slice(name.to_owned()))));
            }
        }
        if ui
            .button("Delete this slice")
            .on_hover_text("Its gardens stay where they are")
            .clicked()
        {
            needs
                .session
                .edit("Delete a slice", |project| project.remove_slice(name));
        }
    }

    fn name_field(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>, name: &str) {
        let own = self.renaming.take_if(|it| it.slice == name);
        let mut typed = own.map_or(name.to_owned(), |it| it.typed);
        let edit = widgets::text_edit(&mut typed, "The slice's name", 1)
            .id(Id::unique(("slice", name)))
            .font(font(Face::Medium, 17.0))
            .frame(Frame::NONE);
        let field = ui.add(edit).accessible_name(format!("Name of {name}"));
        let is_abandoned = ui.input(|input| input.key_pressed(Key::Escape));
        if field.on_hover_text("Click to rename it").has_focus() {
            self.renaming = Some(Renaming {
                slice: name.to_owned(),
                typed,
            });
        } else if typed != name && !is_abandoned {
            let renamed = needs.session.edit("Rename a slice", |project| {
                project.rename_slice(name, &typed)
            });
            if let Err(cause) = renamed {
                needs.outbox.say(sentence(cause));
            }
        }
    }
}

impl CampaignView {
    pub(super) fn slices(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
        let project = needs.session.project();
        if project.settings.slices.is_empty() {
            let advice = "A slice is a named list of gardens and days, in an order of its own, such as a demo. \
                          Select some in any tab, right-click, and choose Add to a slice.";
            return widgets::empty(ui, "No slices yet", advice, |ui| {
                parts::command_button(ui, needs.outbox, Command::NewSlice, 120.0);
            });
        }
        widgets::scroll(ui, "slices", |ui| {
            for name in project.settings.slices.keys() {
                let gardens = project.in_slice(name);
                widgets::rule(ui);
                let row = vec2(ui.available_width(), 32.0);
                ui.allocate_ui(row, |ui| self.slices.header(ui, needs, name, &gardens));
                let shown = Shown {
                    project: &project,
                    order: gardens.iter().map(|entry| entry.id).collect(),
                    editable: true,
                };
                self.cards(
                    ui,
                    needs,
                    &shown,
                    &CardList::plain(Home::Slice(name), &gardens),
                );
            }
            widgets::rule(ui);
            if widgets::button(ui, "New slice", 0.0).clicked() {
                new_slice(needs, &[]);
            }
            drag::follow_pointer(ui, needs, &project);
        });
    }
}
