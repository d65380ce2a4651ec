//! `samon what-if`: what painting each cell would leave.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use clap::Args;

use super::gardens::Input;
use super::output::{Failure, Outcome, say, say_json};
use super::progress::{Progress, interrupt};
use crate::analysis::Brush;
use crate::garden::{Axis, Cell, Garden, Pebble, Shape};
use crate::measure::{self, Measure, Value, Values};
use crate::solver::Diagram;
use crate::words::{abbreviated, counted};

const BRUSHES: &str = "stone, ripple, band-across, band-down, block-across, block-down, ring, finished, \
                       groove-ew (or -ns, -ne, -es, -sw, -nw), pale, dark, gate, side-gate, eraser";

fn brush(name: &str) -> Result<Brush, String> {
    let brush = match name.to_ascii_lowercase().as_str() {
        "stone" => Brush::Stone,
        "ripple" => Brush::Ripple,
        "band" | "band-across" => Brush::Band(Axis::Across),
        "band-down" => Brush::Band(Axis::Down),
        "block" | "block-across" => Brush::Block(Axis::Across),
        "block-down" => Brush::Block(Axis::Down),
        "ring" => Brush::Ring,
        "finished" => Brush::Finished,
        "pale" => Brush::Pebble(Pebble::Pale),
        "dark" => Brush::Pebble(Pebble::Dark),
        "gate" => Brush::Gate,
        "side-gate" => Brush::SideGate,
        "eraser" => Brush::Eraser,
        other => {
            let sides = other.strip_prefix("groove-");
            let shape = sides.and_then(|sides| Shape::parse_groove(sides).ok());
            Brush::Groove(shape.ok_or(format!("the brushes are {BRUSHES}"))?)
        }
    };
    Ok(brush)
}

#[derive(Args)]
pub struct WhatIf {
    #[command(flatten)]
    input: Input,
    #[arg(long, value_parser = brush, help = format!("One of {BRUSHES}"))]
    brush: Brush,
    /// The key of a further measure to give for each cell, such as tier or unforced
    #[arg(long, value_name = "KEY", value_delimiter = ',')]
    measure: Vec<Measure>,
}

impl WhatIf {
    pub fn run(self) -> Outcome {
        self.input.each_with_progress(|garden, name, progress| {
            let answers = self.answers(garden, progress);
            // A script could take part of an answer for the whole, so JSON is all or nothing.
            let is_stopped = interrupt().check().is_err();
            if !is_stopped || !self.input.json {
                self.say(garden, name, &answers)?;
            }
            if is_stopped {
                let cells = counted(answers.len(), "cell");
                return Err(Failure::Stopped(format!("stopped after {cells}")));
            }
            Ok(())
        })
    }

    /// The answer for each cell or, after Ctrl-C, for those that were reached.
    fn answers(&self, garden: &Garden, progress: &Progress) -> BTreeMap<Cell, Values> {
        let question = measure::WhatIf {
            draft: garden.draft().clone(),
            brush: self.brush,
            mirror: None,
            measures: self.measure.clone(),
        };
        let mut diagram = None;
        if question.is_quick() {
            diagram = Diagram::new(garden, interrupt()).ok();
        }
        let cells = question.gardens().len();
        progress.set(0, cells);
        progress.set_detail("cells".to_owned());

        let answers = Mutex::new(BTreeMap::new());
        let keep = |cell, values| {
            let mut answers = answers.lock().unwrap_or_else(PoisonError::into_inner);
            answers.insert(cell, values);
            progress.set(answers.len(), cells);
        };
        // The caller asks the flag whether this was stopped.
        _ = question.answer(diagram.as_ref(), garden.gate().cell, interrupt(), keep);
        answers.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    fn say(
        &self,
        garden: &Garden,
        name: Option<&str>,
        answers: &BTreeMap<Cell, Values>,
    ) -> Outcome {
        if self.input.json {
            let by_name: BTreeMap<String, &Values> = answers
                .iter()
                .map(|(cell, values)| (cell.to_string(), values))
                .collect();
            return say_json(&by_name);
        }
        let heading = |figures: &str| match name {
            Some(name) => say(format!("{name}: {figures} after painting each cell:")),
            None => say(format!("{figures} after painting each cell:")),
        };
        heading("rakings/par")?;
        say_grid(garden, answers, rakings_and_par)?;
        for &measure in &self.measure {
            heading(measure.key())?;
            say_grid(garden, answers, |values| {
                values.get(measure).map_or("-".to_owned(), Value::in_short)
            })?;
        }
        Ok(())
    }
}

/// Prints the board with each cell's figure, or its symbol where the brush does not apply.
fn say_grid(
    garden: &Garden,
    answers: &BTreeMap<Cell, Values>,
    figure_of: impl Fn(&Values) -> String,
) -> Outcome {
    for row in 0..garden.size().rows() {
        let mut line = String::new();
        for column in 0..garden.size().columns() {
            let cell = Cell::new(row, column);
            let figure = match answers.get(&cell) {
                Some(values) => figure_of(values),
                None => garden
                    .terrain(cell)
                    .map_or(' ', |terrain| terrain.symbol())
                    .to_string(),
            };
            line += &format!("{figure:>10}");
        }
        say(line)?;
    }
    Ok(())
}

fn rakings_and_par(Values { tally, .. }: &Values) -> String {
    let rakings = abbreviated(tally.rakings);
    match tally.par {
        Some(par) => format!("{rakings}/{par}"),
        None => rakings,
    }
}
