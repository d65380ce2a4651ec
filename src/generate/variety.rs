//! Choosing a few gardens that are unlike each other.

use crate::analysis::Assessment;
use crate::garden::{Cell, Draft};
use crate::grader::Grade;

const TRAITS: usize = 11;

/// Measures, mechanics, and where the gate, the stones and the set-down lie.
fn traits(draft: &Draft, report: &Assessment) -> [f64; TRAITS] {
    let size = draft.size();
    let across = |column: f64| column / f64::from(size.columns());
    let down = |row: f64| row / f64::from(size.rows());
    let solid: Vec<_> = size.cells().filter(|&cell| !draft.is_sand(cell)).collect();
    let mean = |of: fn(&Cell) -> i32| {
        f64::from(solid.iter().map(of).sum::<i32>()) / solid.len().max(1) as f64
    };
    let set_down = report
        .intended
        .as_ref()
        .map_or(draft.gate().cell, |walk| walk.head());
    let effort =
        |grade: Grade| 2.0 * f64::from(grade.tier) + f64::from(grade.trials.unwrap_or(0)).ln_1p();
    [
        report.sand as f64,
        report.density().unwrap_or(0.0),
        report.grade.map(effort).or(report.rarity()).unwrap_or(0.0),
        draft.clues().count() as f64,
        draft
            .mechanics()
            .map(|mechanic| f64::from(mechanic as u8 + 1))
            .sum(),
        solid.len() as f64,
        down(mean(|cell| cell.row)),
        across(mean(|cell| cell.column)),
        across(draft.gate().cell.column.into()),
        down(set_down.row.into()),
        across(set_down.column.into()),
    ]
}

/// Picks `count` of the offered gardens, each time the one farthest from all those kept or picked so far.
pub fn pick_varied(
    kept: &[(&Draft, &Assessment)],
    offered: &[(&Draft, &Assessment)],
    count: usize,
) -> Vec<usize> {
    let points: Vec<[f64; TRAITS]> = offered
        .iter()
        .chain(kept)
        .map(|(draft, report)| traits(draft, report))
        .collect();
    let spread: [f64; TRAITS] = std::array::from_fn(|axis| {
        let values = || points.iter().map(|point| point[axis]);
        (values().fold(f64::MIN, f64::max) - values().fold(f64::MAX, f64::min)).max(1e-9)
    });
    let distance = |a: usize, b: usize| {
        (0..TRAITS)
            .map(|axis| ((points[a][axis] - points[b][axis]) / spread[axis]).abs())
            .sum::<f64>()
    };
    let to_kept = |index| {
        (offered.len()..points.len())
            .map(|kept| distance(index, kept))
            .fold(f64::MAX, f64::min)
    };
    let mut waiting: Vec<(usize, f64)> = (0..offered.len())
        .map(|index| (index, to_kept(index)))
        .collect();
    let mut picked = Vec::new();
    while picked.len() < count {
        let Some(&(farthest, _)) = waiting.iter().min_by(|a, b| b.1.total_cmp(&a.1)) else {
            break;
        };
        picked.push(farthest);
        waiting.retain(|other| other.0 != farthest);
        waiting
            .iter_mut()
            .for_each(|(index, nearest)| *nearest = nearest.min(distance(*index, farthest)));
    }
    picked
}
