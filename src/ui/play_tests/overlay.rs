//! What the testers did, drawn over a board.

use std::collections::BTreeMap;

use crate::figure::{Board, Colour, Face, Palette, Pen, Point, Scene, circle, point};
use crate::garden::{Cell, Draft, Side, Walk};
use crate::playtest::{Move, Version};
use crate::ui::commands::Trace;
use crate::words::counted;

/// A bare board, with the numbers of its rows and columns, by which findings name cells.
pub fn numbered_board(draft: &Draft, palette: &Palette) -> Scene {
    let mut scene = Board::full().scene(draft, palette);
    scene.coordinates(draft.size(), palette);
    scene
}

/// What the marks of a trace mean.
pub fn legend(trace: Trace) -> &'static str {
    match trace {
        Trace::ParLost => {
            "Red cells: how many testers first lost par there, and which way they went. Grey line: a par raking that begins as they did."
        }
        Trace::Stuck => {
            "Blue cells: how many first made a move there that no raking survives, and which way. ×: where they ran out of moves."
        }
        Trace::Walks => {
            "Each tester's first raking, or else their longest walk. The thicker the line, the more of them went that way."
        }
        Trace::Hesitation => {
            "The seconds for which a tester stood in each cell on average, counting pauses of a second or more."
        }
    }
}

/// Draws a trace, and then the walk that is being replayed.
pub fn draw(
    scene: &mut Scene,
    version: &Version,
    trace: Trace,
    walk: Option<&Walk>,
    palette: &Palette,
) {
    let traces = &version.traces;
    let testers = version.testers();
    match trace {
        Trace::ParLost => {
            tint(scene, &traces.par_lost, testers, palette.accent);
            if let Some(answer) = &version.nearest_at_par {
                scene.line(
                    centres(answer, Point::default()),
                    Pen::solid(0.045, palette.faint),
                );
            }
        }
        Trace::Stuck => tint(scene, &traces.doomed, testers, palette.slate),
        Trace::Walks => walks(scene, version, palette),
        Trace::Hesitation => hesitation(scene, version, palette),
    }
    scene.pebbles(version.garden(), palette);
    if let Some(walk) = walk {
        replayed(scene, walk, palette);
    }

    // The counts go last, so that no line hides them.
    if trace == Trace::ParLost {
        counts(scene, &traces.par_lost, palette);
    } else if trace == Trace::Stuck {
        counts(scene, &traces.doomed, palette);
        for (&cell, testers) in &traces.dead_ends {
            let at = Point::centre(cell) + point(-0.22, 0.32);
            scene.text(at, format!("×{testers}"), 0.22, Face::Bold, palette.accent);
        }
    }
}

fn centres(walk: &Walk, shift: Point) -> Vec<Point> {
    walk.iter()
        .map(|&cell| Point::centre(cell) + shift)
        .collect()
}

/// It runs a little beside the cells' centres, so that it never lies on another line.
fn replayed(scene: &mut Scene, walk: &Walk, palette: &Palette) {
    let shift = point(0.11, 0.11);
    scene.line(centres(walk, shift), Pen::dashed(0.045, palette.ink));
    scene.convex(
        circle(Point::centre(walk.head()) + shift, 0.11),
        palette.ink,
    );
}

/// The moves out of each cell, with the number of testers who made each.
fn by_cell(moves: &BTreeMap<Move, usize>) -> BTreeMap<Cell, Vec<(Side, usize)>> {
    let mut cells: BTreeMap<Cell, Vec<(Side, usize)>> = BTreeMap::new();
    for (step, &testers) in moves {
        cells
            .entry(step.from)
            .or_default()
            .push((step.towards, testers));
    }
    cells
}

fn tint(scene: &mut Scene, moves: &BTreeMap<Move, usize>, testers: usize, colour: Colour) {
    for (cell, ways) in by_cell(moves) {
        let here: usize = ways.iter().map(|(_, testers)| testers).sum();
        scene.fill_cell(
            cell,
            colour.faded(0.14 + 0.5 * here as f32 / testers as f32),
        );
    }
}

fn counts(scene: &mut Scene, moves: &BTreeMap<Move, usize>, palette: &Palette) {
    for (cell, ways) in by_cell(moves) {
        for (line, (side, testers)) in ways.into_iter().enumerate() {
            let words = format!("{testers}{}", arrow(side));
            let half_width = 0.075 * words.chars().count() as f32;
            let at = Point::centre(cell) + point(half_width - 0.41, 0.27 * line as f32 - 0.31);
            scene.text(at, words, 0.24, Face::Bold, palette.ink);
        }
    }
}

fn arrow(side: Side) -> char {
    match side {
        Side::North => '↑',
        Side::East => '→',
        Side::South => '↓',
        Side::West => '←',
    }
}

fn walks(scene: &mut Scene, version: &Version, palette: &Palette) {
    for (step, &testers) in &version.traces.crossings {
        let share = testers as f32 / version.testers() as f32;
        let pen = Pen::solid(0.02 + 0.16 * share, palette.slate.faded(0.35 + 0.6 * share));
        scene.line([Point::centre(step.from), Point::centre(step.to())], pen);
    }
}

fn hesitation(scene: &mut Scene, version: &Version, palette: &Palette) {
    let pauses = &version.traces.hesitation;
    let longest = pauses.values().copied().fold(0.0, f64::max);
    for (&cell, &seconds) in pauses {
        // The disc's area, not its width, grows with the time.
        let radius = 0.46 * (seconds / longest).sqrt() as f32;
        scene.convex(
            circle(Point::centre(cell), radius),
            palette.slate.faded(0.4),
        );
        if seconds >= longest / 5.0 {
            // The replayed walk runs just below the centre, and just to its right.
            scene.text(
                Point::centre(cell) - point(0.1, 0.1),
                format!("{seconds:.1}"),
                0.2,
                Face::Bold,
                palette.ink,
            );
        }
    }
}

/// All that the traces say of one cell, for its tooltip and for screen readers.
pub fn describe(version: &Version, cell: Cell) -> String {
    let traces = &version.traces;
    let mut parts = Vec::new();
    for towards in Side::ALL {
        let step = Move {
            from: cell,
            towards,
        };
        if let Some(&testers) = traces.par_lost.get(&step) {
            parts.push(format!(
                "{} lost par going {}",
                counted(testers, "tester"),
                towards.way()
            ));
        }
        if let Some(&testers) = traces.doomed.get(&step) {
            parts.push(format!(
                "{} doomed the walk going {}",
                counted(testers, "tester"),
                towards.way()
            ));
        }
    }
    if let Some(&testers) = traces.dead_ends.get(&cell) {
        parts.push(format!("{} ran out of moves", counted(testers, "tester")));
    }
    if let Some(seconds) = traces.hesitation.get(&cell) {
        parts.push(format!("a mean pause of {seconds:.1} s"));
    }
    if parts.is_empty() {
        return format!("Cell {cell}");
    }
    format!("Cell {cell}: {}", parts.join("; "))
}
