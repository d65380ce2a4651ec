//! The Worlds tab: the worlds and the drafts, each with its heading, its curve and its cards.

use std::collections::HashMap;

use egui::{Align, Frame, Label, Layout, Rect, Sense, TextEdit, Ui, Vec2, vec2};

use super::cards::{CardList, Shown};
use super::drag::{self, Home};
use super::{CampaignNeeds, CampaignView};
use crate::figure::Face;
use crate::project::{Entry, Place, Project};
use crate::release::curve_points;
use crate::template::World;
use crate::ui::commands::Command;
use crate::ui::kit::theme::{font, palette};
use crate::ui::kit::{charts, widgets};
use crate::ui::outbox::Request;
use crate::ui::parts;
use crate::words::{counted, excerpt};

const DAY_CURVE: &str = "Difficulty over the whole campaign. \
                         Free gardens go by size, and strict ones (blue) by grade. \
                         Traps and capstones are red";

/// One world's gardens.
struct Gardens<'a> {
    world: World,
    path: &'a [&'a Entry],
    extras: &'a [&'a Entry],
}

impl CampaignView {
    pub(super) fn worlds(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
        self.contents(ui, needs);
        widgets::scroll(ui, "worlds", |ui| self.lists(ui, needs));
    }

    /// A link to each world, since the tab is many screens long.
    fn contents(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
        let project = needs.session.project();
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 20.0;
            ui.spacing_mut().item_spacing = vec2(16.0, 0.0);
            ui.horizontal_wrapped(|ui| {
                let worlds = project.listed_worlds().into_iter();
                for place in worlds.map(Place::path).chain([Place::Drafts]) {
                    let name = project.place_name(place);
                    let link = widgets::link(ui, &name);
                    if link.accessible_name(format!("Scroll to {name}")).clicked() {
                        self.reveal = Some(place);
                    }
                }
                needs
                    .outbox
                    .wire(widgets::link(ui, "+ add a world"), Command::AddWorld);
            });
        });
    }

    fn lists(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
        let proposed = self.arranging.proposed();
        let project = proposed.clone().unwrap_or_else(|| needs.session.project());
        let entries = project.sorted(|entry| entry.place() != Place::Daily);
        let shown = Shown {
            project: &project,
            order: entries.iter().map(|entry| entry.id).collect(),
            editable: proposed.is_none(),
        };
        let lists: HashMap<Place, &[&Entry]> = entries
            .chunk_by(|a, b| a.place() == b.place())
            .map(|list| (list[0].place(), list))
            .collect();
        let list = |place| lists.get(&place).copied().unwrap_or_default();

        ui.horizontal(|ui| {
            ui.allocate_ui(vec2(250.0, 44.0), |ui| title(ui, needs, &project));
            let mut paths = entries.clone();
            paths.retain(|entry| entry.world.is_some() && !entry.extra);
            let size = vec2(ui.available_width(), 44.0);
            // Two points make no curve.
            if paths.len() > 2 {
                curve(ui, needs, size, &paths, DAY_CURVE);
            } else {
                ui.allocate_space(size);
            }
        });
        for world in project.listed_worlds() {
            let gardens = Gardens {
                world,
                path: list(Place::path(world)),
                extras: list(Place::extras(world)),
            };
            self.world(ui, needs, &shown, &gardens);
        }
        self.landmark(ui, Place::Drafts);
        widgets::serif(ui, "Drafts", 22.0);
        let drafts = CardList::plain(Home::Place(Place::Drafts), list(Place::Drafts));
        self.cards(ui, needs, &shown, &drafts);
        drag::follow_pointer(ui, needs, &project);
    }

    fn world(
        &mut self,
        ui: &mut Ui,
        needs: &mut CampaignNeeds<'_>,
        shown: &Shown<'_>,
        gardens: &Gardens<'_>,
    ) {
        let &Gardens {
            world,
            path,
            extras,
        } = gardens;
        let outline = shown.project.template().outline(world);
        self.landmark(ui, Place::path(world));
        self.world_header(ui, needs, shown.project, gardens);
        self.cards(ui, needs, shown, &CardList::main_path(outline, world, path));

        let mut heading = format!("Extras · {}", extras.len());
        if outline.extras > 0 {
            heading += &format!(" of {}", outline.extras);
        }
        widgets::heading(ui, &heading);
        let extras = CardList::plain(Home::Place(Place::extras(world)), extras);
        self.cards(ui, needs, shown, &extras);
    }

    /// The hairline above a list, which is where scrolling to it stops.
    fn landmark(&mut self, ui: &mut Ui, place: Place) {
        if self.reveal == Some(place) {
            self.reveal = None;
            ui.scroll_to_cursor(Some(Align::TOP));
        }
        widgets::rule(ui);
    }

    fn world_header(
        &mut self,
        ui: &mut Ui,
        needs: &mut CampaignNeeds<'_>,
        project: &Project,
        gardens: &Gardens<'_>,
    ) {
        let world = gardens.world;
        let template = project.template();
        let size = vec2(ui.available_width(), 34.0);
        let row = Rect::from_min_size(ui.cursor().min, size);
        let name = format!("Heading of {}", template.title(world));
        let heading = widgets::item(ui, row, world, Sense::click(), false, &name);
        self.world_menu(&heading, needs, world);

        // The buttons are laid out first, so that a long name gives way to them.
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            self.world_buttons(ui, needs, project, gardens);
            let size = vec2((ui.available_width() - 440.0).min(220.0), 32.0);
            if size.x > 60.0 {
                curve(
                    ui,
                    needs,
                    size,
                    gardens.path,
                    "Difficulty along the main path",
                );
            }
            widgets::left(ui, |ui| {
                ui.style_mut().interaction.selectable_labels = false;
                let palette = palette(ui);
                if template.has(world) {
                    let number = template.number(world).to_string();
                    ui.label(widgets::text(number, Face::Medium, 17.0, palette.secondary));
                }
                let name = widgets::text(
                    excerpt(&template.name(world)),
                    Face::Serif,
                    22.0,
                    palette.ink,
                );
                ui.add(Label::new(name).truncate());
                widgets::row_note(ui, world_summary(project, gardens));
            });
        });
    }

    /// Laid out from the right.
    fn world_buttons(
        &mut self,
        ui: &mut Ui,
        needs: &mut CampaignNeeds<'_>,
        project: &Project,
        gardens: &Gardens<'_>,
    ) {
        let world = gardens.world;
        let title = project.template().title(world);
        let mut is_clicked = |verb: &str, tip: &str| {
            let button = widgets::button(ui, verb, 0.0).accessible_name(format!("{verb} {title}"));
            button.on_hover_text(tip).clicked()
        };
        if is_clicked("Play", "In order, as a player meets it") {
            let all = gardens.path.iter().chain(gardens.extras);
            needs
                .outbox
                .request(Request::PlayThrough(all.map(|&it| it.clone()).collect()));
        }
        if !project.template().has(world) {
            if is_clicked("Empty", "Make drafts of the gardens that were left in it") {
                self.remove_world(needs, world);
            }
            return;
        }
        if is_clicked("Arrange", "Preview roles and order by measurement") {
            self.arranging.start(vec![world]);
        }
        if is_clicked(
            "Edit",
            "Its name, light, rules, sizes and slots, and what opens it",
        ) {
            self.edit_world(world);
        }
    }
}

fn title(ui: &mut Ui, needs: &mut CampaignNeeds<'_>, project: &Project) {
    let retitle =
        |project: &mut Project, title: &str| project.settings_mut().title = title.to_owned();
    parts::TextField::new("Campaign title", (), &project.settings.title).show(
        ui,
        needs.session,
        title_edit,
        retitle,
    );
}

fn title_edit(title: &mut String) -> TextEdit<'_> {
    let is_empty = title.is_empty();
    let field = widgets::text_edit(title, "Campaign title", 1).font(font(Face::Serif, 26.0));
    // With neither words nor a frame, it would be taken for a grey label.
    if is_empty {
        return field;
    }
    field.frame(Frame::NONE)
}

fn world_summary(project: &Project, gardens: &Gardens<'_>) -> String {
    let template = project.template();
    let on_path = gardens.path.len();
    let extras = gardens.extras.len();
    let mut summary = format!("{on_path} on the path, {}", counted(extras, "extra"));
    if let Some(next) = project.opened_by(gardens.world)
        && let needed @ 1.. = project.to_open(next)
    {
        summary += &format!(" · raking {needed} opens {}", excerpt(&template.name(next)));
    }
    summary
}

/// The difficulty of some gardens, in order.
fn curve(ui: &mut Ui, needs: &CampaignNeeds<'_>, size: Vec2, path: &[&Entry], tip: &str) {
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    if ui.is_rect_visible(rect) {
        let assessments: Vec<_> = path
            .iter()
            .map(|entry| needs.background.assessment(&entry.draft))
            .collect();
        let measured = path
            .iter()
            .copied()
            .zip(assessments.iter().map(Option::as_deref));
        charts::curve(
            ui,
            rect,
            &curve_points(needs.session.project().template(), measured),
            path.len(),
        );
    }
    response.on_hover_text(tip);
}
