//! Choosing a few gardens that are unlike each other.
//!
//! This is farthest-point sampling. Each garden is a point with a coordinate for each of its
//! *traits*, and the next one picked is the one farthest from all those that the designer has.

use crate::analysis::Assessment;
use crate::garden::{Cell, Draft};
use crate::measure::{Measure, Value};

const TRAITS: usize = 11;

type Point = [f64; TRAITS];

/// Measures, mechanics, and where the gate, the stones and the set-down lie.
fn traits(draft: &Draft, assessment: &Assessment) -> Point {
    let measure = |measure: Measure| measure.of(draft, assessment).map_or(0.0, Value::to_f64);
    let is_strict = assessment.grade.is_some();
    let effort = if is_strict {
        2.0 * measure(Measure::Tier) + measure(Measure::Trials).ln_1p()
    } else {
        measure(Measure::Rarity)
    };
    // Later rules count for more, so gardens of the same world come out near each other.
    let mechanics = draft
        .mechanics()
        .map(|mechanic| f64::from(mechanic as u8 + 1))
        .sum();

    let rows = measure(Measure::Rows);
    let columns = measure(Measure::Columns);
    let stones: Vec<Cell> = draft
        .size()
        .cells()
        .filter(|&cell| !draft.is_sand(cell))
        .collect();
    let gate = draft.gate().cell;
    let set_down = assessment
        .intended
        .as_ref()
        .map_or(gate, |walk| walk.head());
    [
        measure(Measure::Sand),
        measure(Measure::Density),
        effort,
        measure(Measure::Clues),
        mechanics,
        stones.len() as f64,
        mean(&stones, |cell| cell.row) / rows,
        mean(&stones, |cell| cell.column) / columns,
        f64::from(gate.column) / columns,
        f64::from(set_down.row) / rows,
        f64::from(set_down.column) / columns,
    ]
}

fn mean(cells: &[Cell], coordinate: fn(&Cell) -> i32) -> f64 {
    let sum: i32 = cells.iter().map(coordinate).sum();
    f64::from(sum) / cells.len().max(1) as f64
}

/// Measures distances so that each trait counts the same, however large its numbers are.
struct Ruler {
    /// How far each trait ranges. It is never 0.
    spreads: Point,
}

impl Ruler {
    fn spanning(points: &[Point]) -> Self {
        let spreads = std::array::from_fn(|axis| {
            let mut least = f64::MAX;
            let mut most = f64::MIN;
            for point in points {
                least = least.min(point[axis]);
                most = most.max(point[axis]);
            }
            (most - least).max(1e-9)
        });
        Self { spreads }
    }

    fn distance(&self, one: &Point, other: &Point) -> f64 {
        (0..TRAITS)
            .map(|axis| ((one[axis] - other[axis]) / self.spreads[axis]).abs())
            .sum()
    }
}

/// An offered garden that has not been picked.
struct Waiting {
    index: usize,
    /// Its distance from the nearest garden that is kept or picked.
    nearest: f64,
}

/// Picks `count` of the offered gardens, each time the one farthest from all those kept or picked
/// so far, and returns their indices.
pub fn pick_varied(
    kept: &[(&Draft, &Assessment)],
    offered: &[(&Draft, &Assessment)],
    count: usize,
) -> Vec<usize> {
    let points: Vec<Point> = offered
        .iter()
        .chain(kept)
        .map(|(draft, assessment)| traits(draft, assessment))
        .collect();
    let ruler = Ruler::spanning(&points);
    let note_taken = |taken: &Point, waiting: &mut [Waiting]| {
        for garden in waiting {
            let distance = ruler.distance(&points[garden.index], taken);
            garden.nearest = garden.nearest.min(distance);
        }
    };

    let mut waiting = Vec::new();
    for index in 0..offered.len() {
        let nearest = f64::MAX;
        waiting.push(Waiting { index, nearest });
    }
    for kept in &points[offered.len()..] {
        note_taken(kept, &mut waiting);
    }

    let mut picked = Vec::new();
    while picked.len() < count {
        // Of equals `max_by` gives the last, and the first is wanted.
        let farthest = waiting
            .iter()
            .rev()
            .max_by(|a, b| a.nearest.total_cmp(&b.nearest));
        let Some(&Waiting { index, .. }) = farthest else {
            break;
        };
        picked.push(index);
        waiting.retain(|other| other.index != index);
        note_taken(&points[index], &mut waiting);
    }
    picked
}
