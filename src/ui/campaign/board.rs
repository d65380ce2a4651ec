//! The seven worlds and the drafts as cards, to drag about.

use crate::ui::parts;
use std::collections::BTreeMap;

use egui::{Align2, DragAndDrop, Rect, Sense, Shape, Stroke, Ui, Vec2, vec2};

use super::CampaignView;
use super::slot::EmptySlot;
use crate::figure::{CurvePoint, Face};
use crate::measure::Difficulty;
use crate::project::{Entry, GardenId, Holder, Place, Project};
use crate::release::curve_points;
use crate::template::{Slot, World};
use crate::ui::campaign::CampaignNeeds;
use crate::ui::kit::theme::{font, palette};
use crate::ui::kit::{charts, widgets};
use crate::ui::outbox::Request;
use crate::words::{capitalised, counted, excerpt};

const CARD: Vec2 = vec2(110.0, 172.0);

const PICTURE: Vec2 = Vec2::splat(88.0);
const DAY_CURVE: &str = "Difficulty over the whole day. Free gardens go by size, and strict ones (blue) by grade. \
                         Traps and capstones are red";

/// The gardens being dragged, in play order.
struct Carried(Vec<GardenId>);

/// The project as shown, which is a proposal while one is previewed.
struct Board<'a> {
    project: &'a Project,
    order: Vec<GardenId>,
    editable: bool,
}

fn points(needs: &CampaignNeeds<'_>, path: &[&Entry]) -> Vec<CurvePoint> {
    let reports: Vec<_> = path
        .iter()
        .map(|entry| needs.background.assessment(&entry.draft))
        .collect();
    curve_points(
        path.iter()
            .copied()
            .zip(reports.iter().map(Option::as_deref)),
    )
}

impl CampaignView {
    pub(super) fn board(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
        let proposed = self.arranging.proposed();
        let project = proposed.clone().unwrap_or_else(|| needs.session.project());
        let entries = project.sorted(|entry| entry.place() != Place::Daily);
        let board = Board {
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
            ui.allocate_ui(vec2(250.0, 44.0), |ui| {
                let retitle = |project: &mut Project, title: &str| {
                    project.settings_mut().title = title.to_owned()
                };
                parts::TextField::new("Campaign title", (), &project.settings.title).show(
                    ui,
                    needs.session,
                    |title| {
                        widgets::text_edit(title, "Campaign title", 1)
                            .font(font(Face::Serif, 26.0))
                            .frame(egui::Frame::NONE)
                    },
                    retitle,
                );
            });
            let (rect, curve) =
                ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::hover());
            let day: Vec<&Entry> = World::all()
                .flat_map(|world| list(Place::path(world)))
                .copied()
                .collect();
            if ui.is_rect_visible(rect) && day.len() > 2 {
                charts::curve(ui, rect, &points(needs, &day), day.len());
            }
            curve.on_hover_text(DAY_CURVE);
        });
        for world in World::all() {
            let (path, extras) = (
                list(Place::path(world)),
                list(Place::World { world, extra: true }),
            );
            self.landmark(ui, Place::path(world));
            self.world_header(ui, needs, world, path, extras);
            self.cards(
                ui,
                needs,
                &board,
                Place::path(world),
                path,
                &world.fit(&path.iter().map(|entry| entry.role).collect::<Vec<_>>()),
            );
            widgets::heading(
                ui,
                &format!("Extras · {} of {}", extras.len(), world.extras()),
            );
            self.cards(
                ui,
                needs,
                &board,
                Place::World { world, extra: true },
                extras,
                &(0..extras.len()).map(Slot::Garden).collect::<Vec<_>>(),
            );
        }
        self.landmark(ui, Place::Drafts);
        widgets::serif(ui, "Drafts", 22.0);
        self.cards(
            ui,
            needs,
            &board,
            Place::Drafts,
            list(Place::Drafts),
            &(0..list(Place::Drafts).len())
                .map(Slot::Garden)
                .collect::<Vec<_>>(),
        );
        carry(ui, needs, &project);
    }

    /// The hairline above a list, which is where scrolling to it stops.
    fn landmark(&mut self, ui: &mut Ui, place: Place) {
        if self.reveal.take_if(|wanted| *wanted == place).is_some() {
            ui.scroll_to_cursor(Some(egui::Align::TOP));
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
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 34.0),
            egui::Layout::left_to_right(egui::Align::Center),
            |ui| {
                ui.label(widgets::text(
                    world.number().to_string(),
                    Face::Medium,
                    17.0,
                    palette(ui).secondary,
                ));
                widgets::serif(ui, world.time(), 22.0);
                let opens = World::all()
                    .nth(world.index() + 1)
                    .map_or(String::new(), |next| {
                        format!(
                            " · {} raked opens {}",
                            World::to_open_next(path.len()),
                            next.time()
                        )
                    });
                widgets::note(
                    ui,
                    format!(
                        "{} on the path, {}{}",
                        path.len(),
                        counted(extras.len(), "extra"),
                        if path.is_empty() { "" } else { &opens }
                    ),
                );
                widgets::right(ui, |ui| {
                    if widgets::button(ui, "Play", 0.0)
                        .accessible_name(format!("Play {world}"))
                        .on_hover_text("In order, as a player meets it")
                        .clicked()
                    {
                        needs.outbox.request(Request::PlayThrough(
                            path.iter()
                                .chain(extras)
                                .map(|&entry| entry.clone())
                                .collect(),
                        ));
                    }
                    if widgets::button(ui, "Arrange", 0.0)
                        .accessible_name(format!("Arrange {world}"))
                        .on_hover_text("Preview roles and order by measurement")
                        .clicked()
                    {
                        self.arranging.start(vec![world]);
                    }
                    let (rect, curve) = ui.allocate_exact_size(
                        vec2((ui.available_width() - 20.0).min(220.0), 32.0),
                        Sense::hover(),
                    );
                    if ui.is_rect_visible(rect) {
                        charts::curve(ui, rect, &points(needs, path), path.len());
                    }
                    curve.on_hover_text("Difficulty along the main path");
                });
            },
        );
    }

    fn cards(
        &mut self,
        ui: &mut Ui,
        needs: &mut CampaignNeeds<'_>,
        board: &Board<'_>,
        place: Place,
        entries: &[&Entry],
        slots: &[Slot],
    ) {
        let (palette, top) = (palette(ui), ui.cursor().min);
        let grid = widgets::Grid::new(ui, slots.len(), CARD, 6.0);
        if slots.is_empty() {
            ui.add_sized(
                [ui.available_width(), 26.0],
                egui::Label::new(widgets::text(
                    "None. Drop gardens here.",
                    Face::Sans,
                    12.0,
                    palette.faint,
                )),
            );
        }
        let area = Rect::from_min_size(top, vec2(ui.available_width(), ui.cursor().top() - top.y));
        let pointer = ui.pointer_latest_pos().filter(|&pos| {
            area.contains(pos)
                && ui.clip_rect().contains(pos)
                && DragAndDrop::has_payload_of_type::<Carried>(ui)
        });
        let (mut landing, mut landing_role) = (slots.len(), None);
        let gardens_from = |index: usize| {
            slots[index..].iter().filter_map(|slot| {
                if let Slot::Garden(garden) = slot {
                    Some(entries[*garden].id)
                } else {
                    None
                }
            })
        };
        for (index, rect) in grid.visible(ui) {
            let pointed = pointer.filter(|&pos| rect.expand(3.0).contains(pos));
            match slots[index] {
                Slot::Garden(garden) => self.card(ui, needs, board, rect, entries[garden]),
                Slot::Empty(role) => {
                    let Place::World { world, .. } = place else {
                        continue;
                    };
                    let slot = Some(EmptySlot {
                        world,
                        role,
                        before: gardens_from(index).next(),
                    });
                    let response = widgets::item(
                        ui,
                        rect,
                        (world, index),
                        if board.editable {
                            Sense::click()
                        } else {
                            Sense::hover()
                        },
                        false,
                        &format!("Empty {role} slot in {world}"),
                    );
                    let colour = if self.slot == slot || pointed.is_some() {
                        palette.accent
                    } else if response.hovered() || response.has_focus() {
                        palette.ink
                    } else {
                        palette.faint
                    };
                    ui.painter().extend(Shape::dashed_line(
                        &[
                            rect.left_top(),
                            rect.right_top(),
                            rect.right_bottom(),
                            rect.left_bottom(),
                            rect.left_top(),
                        ],
                        Stroke::new(1.0, colour),
                        4.0,
                        4.0,
                    ));
                    widgets::tag(
                        ui.painter(),
                        rect.center(),
                        Align2::CENTER_CENTER,
                        format!("+ {}", capitalised(&role.to_string())),
                        widgets::TextStyle::new(Face::Sans, 12.5, palette.secondary),
                    );
                    self.slot = if response.clicked() { slot } else { self.slot };
                    landing_role = landing_role.or(pointed.map(|_| role));
                }
            }
            landing = pointed.map_or(landing, |pos| index + usize::from(pos.x > rect.center().x));
        }
        if pointer.is_none() {
            return;
        }
        let edge = if landing < slots.len() || slots.is_empty() {
            grid.cell(landing).left_top() - vec2(3.0, 0.0)
        } else {
            grid.cell(landing - 1).right_top() + vec2(3.0, 0.0)
        };
        if landing_role.is_none() {
            ui.painter().vline(
                edge.x.max(area.left() + 1.0),
                edge.y..=(edge.y + CARD.y).min(area.bottom()),
                Stroke::new(3.0, palette.accent),
            );
        }
        if let Some(carried) = ui
            .input(|input| input.pointer.any_released())
            .then(|| DragAndDrop::take_payload::<Carried>(ui))
            .flatten()
        {
            let before = gardens_from(landing).find(|id| !carried.0.contains(id));
            needs.session.edit("Move gardens", |project| {
                for &id in &carried.0 {
                    project.place(id, place, before);
                    if let Some(role) = landing_role {
                        project.edit(id, |entry| entry.role = role);
                    }
                }
            });
        }
    }

    fn card(
        &mut self,
        ui: &Ui,
        needs: &mut CampaignNeeds<'_>,
        board: &Board<'_>,
        rect: Rect,
        entry: &Entry,
    ) {
        let (palette, selected) = (palette(ui), self.selection.all.contains(&entry.id));
        let response = widgets::item(
            ui,
            rect,
            entry.id,
            if board.editable {
                Sense::click_and_drag()
            } else {
                Sense::hover()
            },
            selected,
            &entry.name,
        );
        widgets::card_frame(ui, &response, selected);
        needs.background.thumbnail(
            ui.painter(),
            Rect::from_center_size(rect.center_top() + vec2(0.0, 52.0), PICTURE),
            &entry.draft,
        );
        let problems = needs
            .checked
            .clone()
            .and_then(|checked| checked.counts.get(&entry.id).copied())
            .filter(|_| board.editable);
        let role = format!(
            "{}{}",
            entry.role,
            if entry.role_pinned { " · pinned" } else { "" }
        );
        let difficulty =
            needs
                .background
                .assessment(&entry.draft)
                .map_or(String::new(), |report| {
                    Difficulty::of(&report)
                        .map_or("no raking".to_owned(), |difficulty| difficulty.to_string())
                });
        let poem = board
            .project
            .poem_of(Holder::Garden(entry.id))
            .map_or("no poem", |poem| poem.opening());
        let lines = [
            (
                entry.name.as_str(),
                100.0,
                (Face::Medium, 12.0, palette.ink),
            ),
            (&role, 118.0, (Face::Sans, 11.0, palette.secondary)),
            (&difficulty, 134.0, (Face::Sans, 10.5, palette.secondary)),
            (poem, 149.0, (Face::Italic, 13.0, palette.secondary)),
        ];
        for (words, down, style) in lines {
            widgets::line(
                ui.painter(),
                rect.min + vec2(7.0, down),
                rect.width() - 10.0,
                words,
                style,
            );
        }
        if let Some(problems) = problems {
            ui.painter()
                .circle_filled(rect.right_top() + vec2(-13.0, 125.0), 8.0, palette.accent);
            widgets::tag(
                ui.painter(),
                rect.right_top() + vec2(-13.0, 125.0),
                Align2::CENTER_CENTER,
                problems,
                widgets::TextStyle::new(Face::Bold, 10.5, palette.paper),
            );
        }
        if response.double_clicked() {
            needs.outbox.request(Request::Edit(entry.id));
        } else if response.clicked() || (response.drag_started() && !selected) {
            self.selection
                .click(entry.id, ui.input(|input| input.modifiers), &board.order);
            (self.slot, *needs.selected) = (None, Some(entry.id));
            ui.request_repaint();
        }
        if response.drag_started() {
            DragAndDrop::set_payload(
                ui,
                Carried(
                    board
                        .order
                        .iter()
                        .copied()
                        .filter(|id| self.selection.all.contains(id))
                        .collect(),
                ),
            );
        }
    }
}

/// Shows what is being dragged, and scrolls when it nears an edge.
fn carry(ui: &mut Ui, needs: &mut CampaignNeeds<'_>, project: &Project) {
    let (Some(carried), Some(pos)) = (DragAndDrop::payload::<Carried>(ui), ui.pointer_latest_pos())
    else {
        return;
    };
    let Some(first) = carried.0.first().and_then(|&id| project.get(id)) else {
        return;
    };
    let words = if carried.0.len() == 1 {
        excerpt(&first.name)
    } else {
        counted(carried.0.len(), "garden")
    };
    let painter = widgets::drag_label(ui, pos, &words);
    needs.background.thumbnail(
        &painter,
        Rect::from_min_size(pos + vec2(11.0, 36.0), PICTURE),
        &first.draft,
    );
    let push = (ui.clip_rect().top() + 30.0 - pos.y).max(0.0)
        - (pos.y - ui.clip_rect().bottom() + 30.0).max(0.0);
    if push != 0.0 {
        ui.scroll_with_delta_animation(
            vec2(0.0, push.clamp(-40.0, 40.0) * 0.6),
            egui::style::ScrollAnimation::none(),
        );
        ui.request_repaint();
    }
}
