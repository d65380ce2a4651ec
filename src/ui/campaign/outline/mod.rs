//! The side panel in which worlds are added, removed, reordered and set.

mod fields;
mod slots;

use egui::{Align2, Response, Ui, vec2};

use super::{CampaignNeeds, CampaignView, daily};
use crate::figure::Face;
use crate::template::{Template, World};
use crate::ui::commands::Command;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, Grid, TextStyle};
use crate::words::counted;

const ROW: f32 = 24.0;

impl CampaignView {
    pub(super) fn outline_panel(
        &mut self,
        ui: &mut Ui,
        needs: &mut CampaignNeeds<'_>,
        world: World,
    ) {
        let project = needs.session.project();
        let template = project.template();
        // An undo may have taken the world away.
        let world = if template.has(world) {
            world
        } else {
            template.last()
        };
        widgets::heading_with(ui, "Worlds", |ui| {
            if widgets::link(ui, "close").clicked() {
                self.outline = None;
            }
        });
        self.world_rows(ui, needs, world);
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 18.0;
            ui.horizontal_wrapped(|ui| self.list_links(ui, needs, world));
            ui.horizontal_wrapped(|ui| self.fresh_starts(ui, needs));
        });
        widgets::rule(ui);
        if self.to_name.take() == Some(world) {
            fields::select_name(ui, template.outline(world));
        }
        ui.push_id(world, |ui| fields::show(ui, needs.session, world));

        widgets::section(ui, "The whole campaign");
        daily::switch(ui, needs);
        if template.outlines().len() > Template::MOST_IN_THE_GAME {
            let words =
                "The game's own build takes only seven worlds. The playable page takes them all";
            widgets::caution(ui, words);
        }
    }

    fn world_rows(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>, open: World) {
        let project = needs.session.project();
        let template = project.template();
        let palette = palette(ui);
        for (index, rect) in Grid::list(ui, template.outlines().len(), ROW).visible(ui) {
            let outline = &template.outlines()[index];
            let title = template.title(outline.id);
            let name = format!("Outline of {title}");
            let row = widgets::row(ui, rect, outline.id, outline.id == open, &name)
                .on_hover_text(template.summary(outline.id));
            let style = TextStyle::new(Face::Sans, 13.0, palette.ink);
            widgets::line(
                ui.painter(),
                rect.min + vec2(10.0, 4.0),
                rect.width() - 64.0,
                &title,
                style,
            );
            let kind = if outline.is_strict { "strict" } else { "free" };
            let style = TextStyle::new(Face::Sans, 11.5, palette.secondary);
            let end = rect.right_center() - vec2(8.0, 0.0);
            widgets::tag(ui.painter(), end, Align2::RIGHT_CENTER, kind, style);

            self.world_menu(&row, needs, outline.id);
            if row.clicked() {
                self.outline = Some(outline.id);
                self.reveal(outline.id);
            }
        }
    }

    fn list_links(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>, world: World) {
        ui.spacing_mut().item_spacing.x = 14.0;
        let add = widgets::link(ui, "add").accessible_name("Add a world");
        needs.outbox.wire(add, Command::AddWorld);
        if widgets::link(ui, "move earlier").clicked() {
            move_world(needs, world, -1);
        }
        if widgets::link(ui, "move later").clicked() {
            move_world(needs, world, 1);
        }
        let remove = widgets::link(ui, "remove").accessible_name("Remove this world");
        if remove.on_hover_text("Its gardens become drafts").clicked() {
            self.remove_world(needs, world);
        }
    }

    /// The menu of a world's heading, and of its row in the panel.
    pub(super) fn world_menu(
        &mut self,
        response: &Response,
        needs: &mut CampaignNeeds<'_>,
        world: World,
    ) {
        let items = [
            "Edit this world",
            "Move it earlier",
            "Move it later",
            "Remove this world",
        ];
        let [edit, earlier, later, remove] = widgets::picked_from_menu(response, items);
        if edit {
            self.edit_world(world);
        } else if earlier {
            move_world(needs, world, -1);
        } else if later {
            move_world(needs, world, 1);
        } else if remove {
            self.remove_world(needs, world);
        }
    }

    pub(super) fn remove_world(&mut self, needs: &mut CampaignNeeds<'_>, world: World) {
        let before = needs.session.project();
        let title = before.template().title(world);
        match needs
            .session
            .edit("Remove a world", |project| project.remove_world(world))
        {
            Ok(gardens) => needs
                .outbox
                .say(format!("Removed {title}. {}", now_drafts(gardens))),
            Err(cause) => return needs.outbox.say(format!("{title} stays, because {cause}.")),
        }
        if self.outline == Some(world) {
            let index = before.template().index(world);
            let project = needs.session.project();
            let next = project.template().worlds().nth(index);
            self.outline = next.or(Some(project.template().last()));
        }
    }

    fn fresh_starts(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
        ui.spacing_mut().item_spacing.x = 14.0;
        let blank = widgets::link(ui, "start from one blank world")
            .on_hover_text("Removes all the worlds. Their gardens become drafts");
        if blank.clicked() {
            self.set_template(needs, Template::blank());
        }
        if !needs.session.project().template().is_temple_day() {
            let temple = widgets::link(ui, "use Temple day's worlds")
                .on_hover_text("The gardens of any world that you added become drafts");
            if temple.clicked() {
                self.set_template(needs, Template::default());
            }
        }
    }

    fn set_template(&mut self, needs: &mut CampaignNeeds<'_>, template: Template) {
        let first = template.first();
        match needs.session.edit("Change the worlds", |project| {
            project.set_template(template)
        }) {
            Ok(gardens) => {
                self.outline = Some(first);
                needs
                    .outbox
                    .say(format!("Changed the worlds. {}", now_drafts(gardens)));
            }
            Err(cause) => needs
                .outbox
                .say(format!("The worlds stay, because {cause}.")),
        }
    }
}

pub(super) fn now_drafts(gardens: usize) -> String {
    match gardens {
        0 => "Undo takes that back.".to_owned(),
        _ => format!(
            "{} went to Drafts. Undo takes that back.",
            counted(gardens, "garden")
        ),
    }
}

fn move_world(needs: &mut CampaignNeeds<'_>, world: World, by: isize) {
    let project = needs.session.project();
    let index = project.template().index(world).checked_add_signed(by);
    let Some(index) = index.filter(|&index| index < project.template().outlines().len()) else {
        return needs.outbox.say("That world can move no further.");
    };
    needs.session.edit("Move a world", |project| {
        project.template_mut().move_to(world, index);
    });
}
