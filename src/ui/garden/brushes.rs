//! The rows above the board: the brushes, and the garden's name with the brush's options.

use crate::ui::parts;
use egui::{Align2, Frame, Rect, Sense, Stroke, StrokeKind, TextEdit, Ui, vec2};
use strum::VariantArray;

use super::list::NAME;
use super::stroke::Hand;
use crate::figure::{Board, Face, Item, Palette, Pen, Point, Scene, circle, point};
use crate::garden::{Axis, Cell, Clue, Draft, Edit, Pebble, Rake, Shape, Size, Terrain};
use crate::project::{Entry, Project};
use crate::ui::commands::{Command, TABLE, Tool};
use crate::ui::garden::GardenNeeds;
use crate::ui::kit::theme::{font, palette};
use crate::ui::kit::{paint, widgets};
use crate::words::counted;

/// One cell as the board draws it, without its sand and walls.
fn mark(edit: Edit, palette: &Palette) -> Scene {
    let mut scene = Board::default().scene(&Draft::blank(Size::known(1, 1)).with(edit), palette);
    scene
        .items
        .retain(|item| !matches!(item, Item::Rectangle { .. }));
    Scene {
        min: point(0.0, 0.0),
        max: point(1.0, 1.0),
        ..scene
    }
}

fn icon(tool: Tool, groove: Shape, palette: &Palette) -> Scene {
    let (cell, centre) = (Cell::new(0, 0), point(0.5, 0.5));
    let stone = || mark(Edit::Terrain(cell, Terrain::Stone), palette);
    let zoomed = |scene: Scene, reach: f32| Scene {
        min: centre - point(reach, reach),
        max: centre + point(reach, reach),
        ..scene
    };
    let (mut scene, slate) = (
        Scene::new(Point::default(), point(1.0, 1.0)),
        Pen::solid(0.05, palette.slate),
    );
    match tool {
        Tool::Stone => return stone(),
        Tool::Ripple | Tool::Ring => {
            scene = zoomed(stone(), 1.0);
            let rings = if tool == Tool::Ripple {
                vec![(
                    0.92,
                    Pen {
                        width: 0.09,
                        dash: Some(0.2),
                        ..slate
                    },
                )]
            } else {
                [0.66, 0.94]
                    .map(|radius| (radius, Pen::solid(0.08, palette.groove)))
                    .to_vec()
            };
            for (radius, pen) in rings {
                scene.outline(circle(centre, radius), pen);
            }
        }
        Tool::Band => [0.22, 0.5, 0.78]
            .into_iter()
            .for_each(|y| scene.line([point(0.0, y), point(1.0, y)], slate)),
        Tool::Block => [0.0, 0.24, 0.48].into_iter().for_each(|by| {
            scene.line([point(-0.1, 0.26 + by), point(0.4, 0.26 + by)], slate);
            scene.line([point(0.6 + by, 0.24), point(0.6 + by, 0.76)], slate);
        }),
        Tool::Groove => return mark(Edit::Clue(cell, Clue::Groove(groove)), palette),
        Tool::Pale | Tool::Dark => {
            return zoomed(
                mark(
                    Edit::Clue(
                        cell,
                        Clue::Pebble(if tool == Tool::Pale {
                            Pebble::Pale
                        } else {
                            Pebble::Dark
                        }),
                    ),
                    palette,
                ),
                0.36,
            );
        }
        Tool::Gate => [-0.1, 0.74]
            .into_iter()
            .for_each(|x| scene.rectangle(point(x, 0.62), point(x + 0.36, 0.82), palette.wall)),
        Tool::SideGate => [0.02, 0.7]
            .into_iter()
            .for_each(|y| scene.rectangle(point(0.4, y), point(0.6, y + 0.28), palette.wall)),
        Tool::Eraser => [0.2, 0.8].into_iter().for_each(|x| {
            scene.line(
                [point(x, 0.2), point(1.0 - x, 0.8)],
                Pen::solid(0.06, palette.secondary),
            )
        }),
    }
    scene
}

fn tile(ui: &mut Ui, size: egui::Vec2, on: bool, name: &str) -> egui::Response {
    let (palette, (_, rect)) = (palette(ui), ui.allocate_space(size));
    let response = widgets::item(ui, rect, name, Sense::click(), on, name);
    let edge = if on {
        palette.ink
    } else if response.hovered() || response.has_focus() {
        palette.secondary
    } else {
        palette.hairline
    };
    ui.painter().rect(
        rect,
        0,
        if on { palette.selected } else { palette.paper },
        Stroke::new(1.0, edge),
        StrokeKind::Inside,
    );
    response
}

pub fn bar(ui: &mut Ui, needs: &mut GardenNeeds<'_>, in_hand: Tool, draft: &Draft) {
    let palette = palette(ui);
    let width = ((ui.available_width() - 88.0) / Tool::VARIANTS.len() as f32 - 3.0)
        .clamp(30.0, 62.0)
        .floor();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for &tool in Tool::VARIANTS {
            let response = tile(
                ui,
                vec2(width, 58.0),
                tool == in_hand,
                &format!("{tool} brush"),
            );
            let (rect, command) = (response.rect, Command::Tool(tool));
            paint::scene(
                ui.painter(),
                &icon(tool, Shape::GROOVES[2], palette),
                Rect::from_center_size(rect.center() - vec2(0.0, 6.0), vec2(25.0, 25.0)),
            );
            widgets::tag(
                ui.painter(),
                rect.min + vec2(4.0, 3.0),
                Align2::LEFT_TOP,
                command.spec().keys(ui),
                widgets::TextStyle::new(Face::Sans, 9.5, palette.secondary),
            );
            let label = if tool == Tool::SideGate && width < 54.0 {
                "Side".to_owned()
            } else {
                tool.to_string()
            };
            widgets::tag(
                ui.painter(),
                rect.center_bottom() - vec2(0.0, 5.0),
                Align2::CENTER_BOTTOM,
                label,
                widgets::TextStyle::new(Face::Sans, 11.0, palette.ink),
            );
            needs.outbox.wire(response, command);
        }
        widgets::right(ui, |ui| {
            needs.outbox.wire(
                widgets::switch(ui, "Wide rake", draft.rake() == Rake::WIDE, 0.0),
                Command::WideRake,
            )
        });
    });
}

pub fn title_row(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry, hand: &mut Hand) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 36.0),
        egui::Layout::right_to_left(egui::Align::Center),
        |ui| {
            let size = format!(
                "{} × {} · {} of sand",
                entry.draft.size().rows(),
                entry.draft.size().columns(),
                counted(entry.draft.sand_count(), "cell")
            );
            widgets::menu(ui, "Resize, mirror or rotate", &size, 186.0, |ui| {
                for spec in TABLE
                    .iter()
                    .filter(|spec| matches!(spec.command, Command::Transform(_)))
                {
                    let item = egui::Button::selectable(false, &spec.label)
                        .shortcut_text(spec.keys(ui))
                        .wrap_mode(egui::TextWrapMode::Extend);
                    needs
                        .outbox
                        .wire(ui.add(item).accessible_name(&spec.label), spec.command);
                }
            });
            options(ui, hand);
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                if entry.id.day().is_some() {
                    widgets::serif(ui, &entry.name, 25.0);
                    return;
                }
                let rename =
                    |project: &mut Project, name: &str| project.rename(entry.id, name.trim());
                parts::TextField::new(NAME, entry.id, &entry.name)
                    .show(ui, needs.session, title_edit, rename)
                    .on_hover_text("The garden's name. Click to change it");
            });
        },
    );
}

fn title_edit(name: &mut String) -> TextEdit<'_> {
    widgets::text_edit(name, "Name", 1)
        .font(font(Face::Serif, 25.0))
        .frame(Frame::NONE)
}

fn options(ui: &mut Ui, hand: &mut Hand) {
    match hand.tool {
        Tool::Band | Tool::Block => {
            _ = widgets::segmented(
                ui,
                &mut hand.axis,
                &[(Axis::Across, "Across"), (Axis::Down, "Down")],
                0.0,
            )
        }
        Tool::Ring => {
            _ = widgets::segmented(
                ui,
                &mut hand.single_cells,
                &[(false, "Whole ring"), (true, "Cell by cell")],
                0.0,
            )
        }
        Tool::Groove => {
            ui.spacing_mut().item_spacing.x = 3.0;
            for shape in Shape::GROOVES.into_iter().rev() {
                let response = tile(
                    ui,
                    vec2(27.0, 27.0),
                    hand.groove == shape,
                    &format!("Groove {shape}"),
                )
                .on_hover_text("The shape that a click lays");
                paint::scene(
                    ui.painter(),
                    &icon(Tool::Groove, shape, palette(ui)),
                    response.rect.shrink(3.0),
                );
                hand.groove = if response.clicked() {
                    shape
                } else {
                    hand.groove
                };
            }
        }
        _ => {}
    }
}
