//! What the commands do in the Campaign view.

use egui::Id;

use super::outline::now_drafts;
use super::{CampaignNeeds, CampaignView, Tab, table};
use crate::project::{Entry, GardenId, Place, Project};
use crate::template::Template;
use crate::ui::commands::Command;
use crate::ui::outbox::Request;
use crate::words::{excerpt, listed};

impl CampaignView {
    pub fn run(&mut self, command: Command, needs: &mut CampaignNeeds<'_>) {
        let project = needs.session.project();
        match command {
            Command::Arrange => {
                self.open(Tab::Worlds);
                self.arranging.start(project.template().worlds().collect());
            }
            Command::EditWorlds => {
                let open = needs.selected.and_then(|id| project.get(id)?.world);
                self.edit_world(open.unwrap_or(project.template().first()));
            }
            Command::AddWorld => self.add_world(needs),
            Command::StartOwnWorlds => self.start_own_worlds(needs),
            Command::ShowTable => self.open(Tab::Table),
            Command::Search => {
                if !self.is_on_the_table() {
                    self.open(Tab::Table);
                }
                let ctx = needs.outbox.ctx();
                ctx.memory_mut(|memory| memory.request_focus(Id::unique(table::SEARCH)));
            }
            Command::NewSlice => {
                let chosen = self.chosen(needs);
                super::slices::new_slice(needs, &chosen);
                self.open(Tab::Slices);
            }
            Command::SelectAll => self.select_all(&project, needs),
            _ => self.run_on_the_selection(command, &project, needs),
        }
    }

    fn add_world(&mut self, needs: &mut CampaignNeeds<'_>) {
        let added = needs
            .session
            .edit("Add a world", |project| project.template_mut().add());
        match added {
            Some(world) => {
                self.edit_world(world);
                self.reveal(world);
                self.to_name = Some(world);
            }
            None => {
                let most = Template::MOST_WORLDS;
                needs
                    .outbox
                    .say(format!("A project has at most {most} worlds."));
            }
        }
    }

    fn start_own_worlds(&mut self, needs: &mut CampaignNeeds<'_>) {
        let gardens = needs.session.project().campaign().len();
        match needs
            .session
            .edit("Start my own worlds", Project::start_own_worlds)
        {
            Ok(world) => {
                self.edit_world(world);
                self.to_name = Some(world);
                let rest = now_drafts(gardens);
                needs.outbox.say(format!(
                    "There is now one blank world, and no daily year. {rest}"
                ));
            }
            Err(cause) => needs
                .outbox
                .say(format!("The worlds stay, because {cause}.")),
        }
    }

    fn select_all(&mut self, project: &Project, needs: &mut CampaignNeeds<'_>) {
        let all: Vec<GardenId> = match self.tab {
            Tab::Table if self.replacing.is_none() => self.table.shown().to_vec(),
            Tab::Worlds if self.replacing.is_none() => {
                let cards = project.sorted(|entry| entry.place() != Place::Daily);
                cards.iter().map(|entry| entry.id).collect()
            }
            _ => {
                return needs
                    .outbox
                    .say("All can be selected in the Worlds and Table tabs.");
            }
        };
        self.slot = None;
        self.outline = None;
        self.selection.focus = all.first().copied();
        self.selection.all = all.into_iter().collect();
    }

    fn run_on_the_selection(
        &self,
        command: Command,
        project: &Project,
        needs: &mut CampaignNeeds<'_>,
    ) {
        let ids = self.chosen(needs);
        let chosen: Vec<&Entry> = ids.iter().filter_map(|&id| project.get(id)).collect();
        let Some(first) = chosen.first() else {
            return needs.outbox.say("Select a garden first.");
        };
        let focused = chosen
            .iter()
            .find(|entry| Some(entry.id) == self.selection.focus);
        let one = focused.unwrap_or(first);
        match command {
            Command::Edit => needs.outbox.request(Request::Edit(one.id)),
            Command::Replace => needs.outbox.request(Request::Replace(one.id)),
            Command::CopyLink => needs.outbox.copy_link(project, &one.name, &one.draft),
            Command::Play => {
                let gardens = chosen.into_iter().cloned().collect();
                needs.outbox.request(Request::Play(gardens));
            }
            Command::Delete => delete(needs, &chosen),
            Command::Copy => {
                let text = |entry: &&Entry| entry.draft.to_text(Some(&entry.name));
                let texts: Vec<String> = chosen.iter().map(text).collect();
                needs.outbox.copy_gardens(&texts);
            }
            _ => {}
        }
    }
}

fn delete(needs: &mut CampaignNeeds<'_>, chosen: &[&Entry]) {
    needs.session.edit("Delete gardens", |project| {
        for entry in chosen {
            project.remove(entry.id);
        }
    });
    let quoted = |entry: &&Entry| format!("“{}”", excerpt(&entry.name));
    let names: Vec<String> = chosen.iter().map(quoted).collect();
    let names = listed(&names, 3);
    needs
        .outbox
        .say(format!("Deleted {names}. You can undo that."));
}
