//! The picture on each brush's button, drawn in a square of one cell.

use crate::figure::{Board, Item, Palette, Pen, Point, Scene, circle, point};
use crate::garden::{Cell, Clue, Draft, Edit, Pebble, Shape, Size, Terrain};
use crate::ui::commands::Tool;

const CELL: Cell = Cell::new(0, 0);
const CENTRE: Point = point(0.5, 0.5);

/// A tool's icon. `groove` is the shape to show if it is the groove brush.
pub fn icon(tool: Tool, groove: Shape, palette: &Palette) -> Scene {
    match tool {
        Tool::Stone => stone(palette),
        Tool::Ripple => ripple(palette),
        Tool::Ring => ring(palette),
        Tool::Band => band(palette),
        Tool::Block => blocks(palette),
        Tool::Groove => mark(Edit::Clue(CELL, Clue::Groove(groove)), palette),
        Tool::Pale => pebble(Pebble::Pale, palette),
        Tool::Dark => pebble(Pebble::Dark, palette),
        Tool::Gate => gate(palette),
        Tool::SideGate => side_gate(palette),
        Tool::Eraser => cross(palette),
        Tool::Select => dashed_square(palette),
    }
}

fn blank() -> Scene {
    Scene::new(Point::default(), point(1.0, 1.0))
}

/// One cell as the board draws it, without its sand and walls.
fn mark(edit: Edit, palette: &Palette) -> Scene {
    let draft = Draft::blank(Size::known(1, 1)).with(edit);
    let mut items = Board::default().scene(&draft, palette).items;
    items.retain(|item| !matches!(item, Item::Rectangle { .. }));
    Scene { items, ..blank() }
}

/// The same picture, showing as far as `reach` from the centre.
fn zoomed(scene: Scene, reach: f32) -> Scene {
    Scene {
        min: CENTRE - point(reach, reach),
        max: CENTRE + point(reach, reach),
        ..scene
    }
}

fn stone(palette: &Palette) -> Scene {
    mark(Edit::Terrain(CELL, Terrain::Stone), palette)
}

fn ripple(palette: &Palette) -> Scene {
    let mut scene = zoomed(stone(palette), 1.0);
    let pen = Pen {
        width: 0.09,
        colour: palette.slate,
        dash: Some(0.2),
    };
    scene.outline(circle(CENTRE, 0.92), pen);
    scene
}

fn ring(palette: &Palette) -> Scene {
    let mut scene = zoomed(stone(palette), 1.0);
    for radius in [0.66, 0.94] {
        scene.outline(circle(CENTRE, radius), Pen::solid(0.08, palette.groove));
    }
    scene
}

fn band(palette: &Palette) -> Scene {
    let mut scene = blank();
    for y in [0.22, 0.5, 0.78] {
        scene.line(
            [point(0.0, y), point(1.0, y)],
            Pen::solid(0.05, palette.slate),
        );
    }
    scene
}

/// Three lines across, beside three lines down.
fn blocks(palette: &Palette) -> Scene {
    let mut scene = blank();
    let slate = Pen::solid(0.05, palette.slate);
    for by in [0.0, 0.24, 0.48] {
        scene.line([point(-0.1, 0.26 + by), point(0.4, 0.26 + by)], slate);
        scene.line([point(0.6 + by, 0.24), point(0.6 + by, 0.76)], slate);
    }
    scene
}

fn pebble(pebble: Pebble, palette: &Palette) -> Scene {
    zoomed(mark(Edit::Clue(CELL, Clue::Pebble(pebble)), palette), 0.36)
}

fn gate(palette: &Palette) -> Scene {
    let mut scene = blank();
    for x in [-0.1, 0.74] {
        scene.rectangle(point(x, 0.62), point(x + 0.36, 0.82), palette.wall);
    }
    scene
}

fn side_gate(palette: &Palette) -> Scene {
    let mut scene = blank();
    for y in [0.02, 0.7] {
        scene.rectangle(point(0.4, y), point(0.6, y + 0.28), palette.wall);
    }
    scene
}

fn dashed_square(palette: &Palette) -> Scene {
    let mut scene = blank();
    let pen = Pen {
        width: 0.06,
        colour: palette.slate,
        dash: Some(0.14),
    };
    scene.frame(point(0.15, 0.15), point(0.85, 0.85), pen);
    scene
}

fn cross(palette: &Palette) -> Scene {
    let mut scene = blank();
    let pen = Pen::solid(0.06, palette.secondary);
    for x in [0.2, 0.8] {
        scene.line([point(x, 0.2), point(1.0 - x, 0.8)], pen);
    }
    scene
}
