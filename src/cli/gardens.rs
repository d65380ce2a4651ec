//! The commands that read a file of gardens and answer a question about each.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use clap::Args;
use serde_json::json;

use super::output::{Failure, Outcome, note, one_of, say, say_json};
use super::progress::{Progress, interrupt};
use crate::analysis::{Brush, ClueKind, ClueSet, Solved, what_if_each};
use crate::cancel::Cancel;
use crate::exchange::read_gardens;
use crate::garden::{Axis, Cell, Garden, Pebble, Shape, Walk};
use crate::solver::{Diagram, Tally};
use crate::textfile::Source;
use crate::words::{abbreviated, counted};

/// The arguments of every command that reads a file of gardens.
#[derive(Args)]
pub struct Input {
    /// Gardens in the text form, JSON or JSON Lines; - is standard input
    file: PathBuf,
    /// Print a line of JSON for each garden
    #[arg(long)]
    pub json: bool,
}

impl Input {
    /// Calls `answer` with each garden and its name. All are validated before any is answered, so
    /// that a bad file prints no results.
    pub fn each(&self, mut answer: impl FnMut(&Garden, Option<&str>) -> Outcome) -> Outcome {
        self.each_with_progress(|garden, name, _| answer(garden, name))
    }

    /// The same, for an answer that has progress of its own to show.
    fn each_with_progress(
        &self,
        mut answer: impl FnMut(&Garden, Option<&str>, &Progress) -> Outcome,
    ) -> Outcome {
        let source = Source::read(&self.file)?;
        let found = read_gardens(&source)?;
        let gardens = found
            .iter()
            .map(|found| found.garden(&source))
            .collect::<Result<Vec<_>, _>>()?;
        let progress = Progress::new("working");
        for (index, (garden, found)) in gardens.iter().zip(&found).enumerate() {
            if index > 0 && !self.json {
                say("")?;
            }
            if gardens.len() > 1 {
                progress.set(index, gardens.len());
            }
            answer(garden, found.name.as_deref(), &progress)?;
        }
        Ok(())
    }
}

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
}

impl WhatIf {
    pub fn run(self) -> Outcome {
        self.input.each_with_progress(|garden, name, progress| {
            let tallies = self.tallies(garden, progress);
            // A script could take part of an answer for the whole, so JSON is all or nothing.
            let is_stopped = interrupt().check().is_err();
            if !is_stopped || !self.input.json {
                self.say(garden, name, &tallies)?;
            }
            if is_stopped {
                let cells = counted(tallies.len(), "cell");
                return Err(Failure::Stopped(format!("stopped after {cells}")));
            }
            Ok(())
        })
    }

    /// The answer for each cell or, after Ctrl-C, for those that were reached.
    fn tallies(&self, garden: &Garden, progress: &Progress) -> BTreeMap<Cell, Tally> {
        let Ok(diagram) = Diagram::new(garden, interrupt()) else {
            return BTreeMap::new();
        };
        let is_answered = |&cell: &Cell| {
            let edits = self.brush.edits(garden, cell);
            !edits.is_empty() && garden.draft().with_all(edits).validate().is_ok()
        };
        let cells = garden.size().cells().filter(is_answered).count();
        progress.set(0, cells);
        progress.set_detail("cells".to_owned());

        let tallies = Mutex::new(BTreeMap::new());
        let keep = |cell, tally| {
            let mut tallies = tallies.lock().unwrap_or_else(PoisonError::into_inner);
            tallies.insert(cell, tally);
            progress.set(tallies.len(), cells);
        };
        let gate = garden.gate().cell;
        // The caller asks the flag whether this was stopped.
        _ = what_if_each(garden, Some(&diagram), self.brush, gate, interrupt(), keep);
        tallies.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    fn say(&self, garden: &Garden, name: Option<&str>, tallies: &BTreeMap<Cell, Tally>) -> Outcome {
        if self.input.json {
            let by_name: BTreeMap<String, &Tally> = tallies
                .iter()
                .map(|(cell, tally)| (cell.to_string(), tally))
                .collect();
            return say_json(&by_name);
        }
        match name {
            Some(name) => say(format!("{name}: rakings/par after painting each cell:"))?,
            None => say("rakings/par after painting each cell:")?,
        }
        say_grid(garden, tallies)
    }
}

/// Prints the board with each cell's tally, or its symbol where the brush does not apply.
fn say_grid(garden: &Garden, tallies: &BTreeMap<Cell, Tally>) -> Outcome {
    for row in 0..garden.size().rows() {
        let mut line = String::new();
        for column in 0..garden.size().columns() {
            let cell = Cell::new(row, column);
            let figure = match tallies.get(&cell) {
                Some(tally) => rakings_and_par(tally),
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

fn rakings_and_par(tally: &Tally) -> String {
    let rakings = abbreviated(tally.rakings);
    match tally.par {
        Some(par) => format!("{rakings}/{par}"),
        None => rakings,
    }
}

#[derive(Args)]
pub struct Unique {
    #[command(flatten)]
    input: Input,
    /// The kind of clue to add
    #[arg(long, value_parser = one_of::<ClueKind>())]
    with: ClueKind,
}

impl Unique {
    pub fn run(self) -> Outcome {
        let cancel = Cancel::default();
        self.input.each(|garden, name| {
            let solved = Solved::new(garden, &cancel)?;
            let set = solved.make_unique(self.with, &cancel)?;
            if self.input.json {
                return say_clue_set_json(name, set.as_ref());
            }
            let called = name.unwrap_or("the garden");
            if let Some(set) = set {
                let added = counted(set.added.len(), "clue");
                note(format!("{called}: {added} added; {}", set.grade));
                say(set.garden.to_text(name).trim_end())?;
            } else if solved.diagram.is_empty() {
                note(format!("{called} has no raking to single out"));
            } else {
                note(format!(
                    "{} cannot single out any par raking of {called}",
                    self.with
                ));
            }
            Ok(())
        })
    }
}

fn say_clue_set_json(name: Option<&str>, set: Option<&ClueSet>) -> Outcome {
    say_json(&json!({
        "name": name,
        "garden": set.map(|set| &set.garden),
        "added": set.map(|set| set.added.len()),
        "grade": set.map(|set| set.grade),
    }))
}

#[derive(Args)]
pub struct Judge {
    #[command(flatten)]
    input: Input,
    /// Moves from the gate cell, such as NNEES
    #[arg(long, value_name = "MOVES")]
    walk: String,
}

impl Judge {
    pub fn run(self) -> Outcome {
        self.input.each(|garden, _| {
            let walk = Walk::from_moves(garden.gate().cell, &self.walk)
                .map_err(|error| Failure::Usage(format!("--walk: {error}")))?;
            let verdict = Solved::new(garden, &Cancel::default())?.judge(&walk);
            if self.input.json {
                say_json(&json!({"verdict": verdict.name(), "step_back": verdict.step_back()}))
            } else {
                say(format!("{}: {}", verdict.name(), verdict.sentence()))
            }
        })
    }
}
