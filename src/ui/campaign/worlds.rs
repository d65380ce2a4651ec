//! The Worlds tab: the seven worlds and the drafts, each with its heading, its curve and its cards.

use std::collections::BTreeMap;

use egui::{Align, Frame, Layout, Sense, TextEdit, Ui, Vec2, vec2};

use super::cards::{CardList, Shown};
use super::{CampaignNeeds, CampaignView, drag};
use crate::figure::Face;
use crate::project::{Entry, Place, Project};
use crate::release::curve_points;
use crate::template::World;
use crate::ui::kit::theme::{font, palette};
use crate::ui::kit::{charts, widgets};
use crate::ui::outbox::Request;
use crate::ui::parts;
use crate::words::counted;

const DAY_CURVE: &str = "Difficulty over the whole day. \
                         Free gardens go by size, and strict ones (blue) by grade. \
                         Traps and capstones are red";

impl CampaignView {
    pub(super) fn worlds(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
        let proposed = self.arranging.proposed();
        let project = proposed.clone().unwrap_or_else(|| needs.session.project());
        let entries = project.sorted(|entry| entry.place() != Place::Daily);
        let shown = Shown {
            project: &project,
            order: entries.iter().map(|entry| entry.id).collect(),
            editable: proposed.is_none(),
        };
        let mut lists: BTreeMap<Place, Vec<&Entry>> = BTreeMap::new();
        for entry in &entries {
            lists.entry(entry.place()).or_default().push(entry);
        }
        let list = |place| lists.get(&place).map_or(&[][..], Vec::as_slice);

        ui.horizontal(|ui| {
            ui.allocate_ui(vec2(250.0, 44.0), |ui| title(ui, needs, &project));
            let day: Vec<&Entry> = World::all()
                .flat_map(|world| list(Place::path(world)))
                .copied()
                .collect();
            let size = vec2(ui.available_width(), 44.0);
            // Two points make no curve.
            if day.len() > 2 {
                curve(ui, needs, size, &day, DAY_CURVE);
            } else {
                ui.allocate_space(size);
            }
        });
        for world in World::all() {
            let path = list(Place::path(world));
            let extras = list(Place::extras(world));
            self.landmark(ui, Place::path(world));
            self.world_header(ui, needs, world, path, extras);
            self.cards(ui, needs, &shown, &CardList::main_path(world, path));
            widgets::heading(
                ui,
                &format!("Extras · {} of {}", extras.len(), world.extras()),
            );
            self.cards(
                ui,
                needs,
                &shown,
                &CardList::plain(Place::extras(world), extras),
            );
        }
        self.landmark(ui, Place::Drafts);
        widgets::serif(ui, "Drafts", 22.0);
        self.cards(
            ui,
            needs,
            &shown,
            &CardList::plain(Place::Drafts, list(Place::Drafts)),
        );
        drag::follow_pointer(ui, needs, &project);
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
        world: World,
        path: &[&Entry],
        extras: &[&Entry],
    ) {
        let size = vec2(ui.available_width(), 34.0);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            let number = world.number().to_string();
            ui.label(widgets::text(
                number,
                Face::Medium,
                17.0,
                palette(ui).secondary,
            ));
            widgets::serif(ui, world.time(), 22.0);
            widgets::note(ui, world_summary(world, path.len(), extras.len()));
            widgets::right(ui, |ui| {
                let play = widgets::button(ui, "Play", 0.0)
                    .accessible_name(format!("Play {world}"))
                    .on_hover_text("In order, as a player meets it");
                if play.clicked() {
                    let gardens = path.iter().chain(extras).map(|&entry| entry.clone());
                    needs
                        .outbox
                        .request(Request::PlayThrough(gardens.collect()));
                }
                let arrange = widgets::button(ui, "Arrange", 0.0)
                    .accessible_name(format!("Arrange {world}"))
                    .on_hover_text("Preview roles and order by measurement");
                if arrange.clicked() {
                    self.arranging.start(vec![world]);
                }
                let size = vec2((ui.available_width() - 20.0).min(220.0), 32.0);
                curve(ui, needs, size, path, "Difficulty along the main path");
            });
        });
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
    widgets::text_edit(title, "Campaign title", 1)
        .font(font(Face::Serif, 26.0))
        .frame(Frame::NONE)
}

fn world_summary(world: World, on_path: usize, extras: usize) -> String {
    let mut summary = format!("{on_path} on the path, {}", counted(extras, "extra"));
    if on_path > 0
        && let Some(next) = World::all().nth(world.index() + 1)
    {
        let needed = World::to_open_next(on_path);
        summary += &format!(" · {needed} raked opens {}", next.time());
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
        charts::curve(ui, rect, &curve_points(measured), path.len());
    }
    response.on_hover_text(tip);
}
