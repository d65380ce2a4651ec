//! The commands that read a file of gardens and answer a question about each.

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::output::{Failure, Outcome, note, one_of, say, say_json};
use crate::analysis::{Brush, ClueKind, Solved, what_if};
use crate::cancel::Cancel;
use crate::exchange::read_gardens;
use crate::garden::{Axis, Cell, Garden, Pebble, Shape, Walk};
use crate::textfile::Source;
use crate::words::{abbreviated, counted};

#[derive(Args)]
pub struct Input {
    /// Gardens in the text form, JSON or JSON Lines; - is standard input
    file: PathBuf,
    /// Print a line of JSON for each garden
    #[arg(long)]
    pub json: bool,
}

impl Input {
    /// All are validated before any is answered, so that a bad file prints no results.
    pub fn each(&self, mut answer: impl FnMut(&Garden, Option<&str>) -> Outcome) -> Outcome {
        let source = Source::read(&self.file)?;
        let found = read_gardens(&source)?;
        let gardens = found
            .iter()
            .map(|found| found.garden(&source))
            .collect::<Result<Vec<_>, _>>()?;
        for (index, (garden, found)) in gardens.iter().zip(&found).enumerate() {
            if index > 0 && !self.json {
                say("")?;
            }
            answer(garden, found.name.as_deref())?;
        }
        Ok(())
    }
}

const BRUSHES: &str = "stone, ripple, band-across, band-down, block-across, block-down, ring, finished, \
                       groove-ew (or -ns, -ne, -es, -sw, -nw), pale, dark, gate, side-gate, eraser";

fn brush(name: &str) -> Result<Brush, String> {
    Ok(match name.to_ascii_lowercase().as_str() {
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
        other => Brush::Groove(
            other
                .strip_prefix("groove-")
                .and_then(|sides| Shape::parse_groove(sides).ok())
                .ok_or(format!("the brushes are {BRUSHES}"))?,
        ),
    })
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
        self.input.each(|garden, name| {
            let figures = what_if(garden, self.brush, &Cancel::default())?;
            if self.input.json {
                return say_json(
                    &figures
                        .iter()
                        .map(|(cell, tally)| (cell.to_string(), tally))
                        .collect::<BTreeMap<_, _>>(),
                );
            }
            say(format!(
                "{}rakings/par after painting each cell:",
                name.map_or(String::new(), |name| format!("{name}: "))
            ))?;
            let figure = |cell| match figures.get(&cell) {
                Some(tally) => {
                    abbreviated(tally.rakings)
                        + &tally.par.map_or(String::new(), |par| format!("/{par}"))
                }
                None => garden
                    .terrain(cell)
                    .map_or(' ', |terrain| terrain.symbol())
                    .to_string(),
            };
            let row = |row| {
                (0..garden.size().columns())
                    .map(|column| format!("{:>10}", figure(Cell::new(row, column))))
                    .collect::<String>()
            };
            (0..garden.size().rows()).try_for_each(|number| say(row(number)))
        })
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
                let set = set.as_ref();
                return say_json(&json!({"name": name, "garden": set.map(|set| &set.garden), "added": set.map(|set| set.added.len()), "grade": set.map(|set| set.grade)}));
            }
            let name_or = name.unwrap_or("the garden");
            match set {
                Some(set) => {
                    note(format!("{name_or}: {} added; {}", counted(set.added.len(), "clue"), set.grade));
                    return say(set.garden.to_text(name).trim_end());
                }
                None if solved.diagram.is_empty() => note(format!("{name_or} has no raking to single out")),
                None => note(format!("{} cannot single out any par raking of {name_or}", self.with)),
            }
            Ok(())
        })
    }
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
