//! The rows above the board: the brushes, and the garden's name with the brush's options.

use egui::{
    Align, Align2, Frame, Layout, Rect, Response, Sense, Stroke, StrokeKind, TextEdit, Ui, Vec2,
    vec2,
};
use strum::VariantArray;

use super::GardenNeeds;
use super::icons::icon;
use super::list::NAME;
use super::toolbox::Toolbox;
use crate::figure::Face;
use crate::garden::{Axis, Draft, Mirror, Rake, Shape};
use crate::project::Entry;
use crate::ui::commands::{Command, TABLE, Tool};
use crate::ui::kit::theme::{font, palette};
use crate::ui::kit::widgets::TextStyle;
use crate::ui::kit::{paint, widgets};
use crate::ui::parts;
use crate::words::counted;

/// An empty square button that is on or off.
fn tile(ui: &mut Ui, size: Vec2, on: bool, name: &str) -> Response {
    let palette = palette(ui);
    let (_, rect) = ui.allocate_space(size);
    let response = widgets::item(ui, rect, name, Sense::click(), on, name);
    let edge = if on {
        palette.ink
    } else if response.hovered() || response.has_focus() {
        palette.secondary
    } else {
        palette.hairline
    };
    let fill = if on { palette.selected } else { palette.paper };
    ui.painter()
        .rect(rect, 0, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    response
}

/// A button for each brush, and the switch for the wide rake.
pub fn bar(ui: &mut Ui, needs: &mut GardenNeeds<'_>, in_hand: Option<Tool>, draft: &Draft) {
    const GAP: f32 = 3.0;
    // In a narrow bar the switch is shorter, and the brushes have their names only as tooltips.
    let is_narrow = ui.available_width() < 470.0;
    let switch_width = if is_narrow { 46.0 } else { 88.0 };
    let room_for_each = (ui.available_width() - switch_width) / Tool::VARIANTS.len() as f32;
    let width = (room_for_each - GAP).clamp(24.0, 62.0).floor();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        for &tool in Tool::VARIANTS {
            let button = brush_button(ui, tool, Some(tool) == in_hand, width);
            needs.outbox.wire(button, Command::Tool(tool));
        }
        widgets::right(ui, |ui| {
            let mut words = "Wide rake";
            if is_narrow {
                words = "Wide";
                ui.spacing_mut().button_padding.x = 6.0;
            }
            let switch = widgets::switch(ui, words, draft.rake() == Rake::WIDE, 0.0)
                .accessible_name("Wide rake");
            needs.outbox.wire(switch, Command::WideRake);
        });
    });
}

/// A brush's icon, with its key above and its name below.
fn brush_button(ui: &mut Ui, tool: Tool, in_hand: bool, width: f32) -> Response {
    let palette = palette(ui);
    let has_name = width >= 32.0;
    let height = if has_name { 58.0 } else { 42.0 };
    let response = tile(ui, vec2(width, height), in_hand, &format!("{tool} brush"));
    let rect = response.rect;
    let picture = if has_name {
        Rect::from_center_size(rect.center() - vec2(0.0, 6.0), Vec2::splat(25.0))
    } else {
        Rect::from_center_size(rect.center() + vec2(0.0, 6.0), Vec2::splat(width - 6.0))
    };
    paint::scene(
        ui.painter(),
        &icon(tool, Shape::GROOVES[2], palette),
        picture,
    );
    widgets::tag(
        ui.painter(),
        rect.min + vec2(4.0, 3.0),
        Align2::LEFT_TOP,
        Command::Tool(tool).spec().keys(ui),
        TextStyle::new(Face::Sans, 9.5, palette.secondary),
    );
    if !has_name {
        return response;
    }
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
        TextStyle::new(Face::Sans, 11.0, palette.ink),
    );
    response
}

/// The garden's name, the brush's options and the board's menu. They are laid out from the right, so
/// that the name gets whatever room is left.
pub fn title_row(
    ui: &mut Ui,
    needs: &mut GardenNeeds<'_>,
    entry: &Entry,
    toolbox: &mut Toolbox,
    has_coordinates: bool,
) {
    let size = vec2(ui.available_width(), 36.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let aids = Aids {
            has_coordinates,
            mirror: toolbox.mirror,
        };
        board_menu(ui, needs, &entry.draft, aids);
        options(ui, toolbox);
        widgets::left(ui, |ui| name(ui, needs, entry));
    });
}

/// The menu of what concerns the whole board. It shows the board's size.
fn board_menu(ui: &mut Ui, needs: &mut GardenNeeds<'_>, draft: &Draft, aids: Aids) {
    let mut size = format!("{} × {}", draft.size().rows(), draft.size().columns());
    let mut width = 84.0;
    if ui.available_width() >= 470.0 {
        size += &format!(" · {} of sand", counted(draft.sand_count(), "cell"));
        width = 186.0;
    }
    widgets::menu(ui, "Resize, mirror or rotate", &size, width, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 25.0;
        parts::command_item(ui, needs.outbox, Command::Coordinates, aids.has_coordinates);
        for &mirror in Mirror::VARIANTS {
            let is_on = aids.mirror == Some(mirror);
            parts::command_item(ui, needs.outbox, Command::Mirror(Some(mirror)), is_on);
        }
        ui.separator();
        for spec in TABLE.iter() {
            if matches!(spec.command, Command::Transform(_)) {
                parts::command_item(ui, needs.outbox, spec.command, false);
            }
        }
    });
}

/// Which of the board's aids are on.
#[derive(Clone, Copy)]
struct Aids {
    has_coordinates: bool,
    mirror: Option<Mirror>,
}

pub fn name(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
    // The game knows a daily garden by its name, so that cannot be changed.
    if entry.id.day().is_some() {
        widgets::serif(ui, &entry.name, 25.0);
        return;
    }
    parts::garden_name_field(ui, needs.session, NAME, entry, title_edit)
        .on_hover_text("The garden's name. Click to change it");
}

fn title_edit(name: &mut String) -> TextEdit<'_> {
    widgets::text_edit(name, "Name", 1)
        .font(font(Face::Serif, 25.0))
        .frame(Frame::NONE)
}

fn options(ui: &mut Ui, toolbox: &mut Toolbox) {
    match toolbox.tool {
        Tool::Band | Tool::Block => {
            let choices = [(Axis::Across, "Across"), (Axis::Down, "Down")];
            widgets::segmented(ui, &mut toolbox.axis, &choices, 0.0);
        }
        Tool::Ring => {
            let choices = [(false, "Whole ring"), (true, "Cell by cell")];
            widgets::segmented(ui, &mut toolbox.single_cells, &choices, 0.0);
        }
        Tool::Groove => groove_shapes(ui, &mut toolbox.groove),
        _ => {}
    }
}

fn groove_shapes(ui: &mut Ui, chosen: &mut Shape) {
    ui.spacing_mut().item_spacing.x = 3.0;
    for shape in Shape::GROOVES.into_iter().rev() {
        let response = tile(
            ui,
            vec2(27.0, 27.0),
            *chosen == shape,
            &format!("Groove {shape}"),
        )
        .on_hover_text("The shape that a click lays");
        paint::scene(
            ui.painter(),
            &icon(Tool::Groove, shape, palette(ui)),
            response.rect.shrink(3.0),
        );
        if response.clicked() {
            *chosen = shape;
        }
    }
}
