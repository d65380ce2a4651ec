//! The commands that read a file of gardens and answer a question about each.

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use serde_json::json;

use super::output::{Failure, Outcome, note, one_of, say, say_json};
use crate::analysis::{Brush, ClueKind, Diagnosis, Effect, Hint, Report, Solved, diagnose, mends, what_if};
use crate::cancel::Cancel;
use crate::exchange::read_gardens;
use crate::garden::{Axis, Cell, Garden, Pebble, Shape, Walk};
use crate::grader::Grade;
use crate::solver::{Diagram, Histogram};
use crate::textfile::Source;
use crate::words::{abbreviated, counted, grouped};

#[derive(Args)]
struct Input {
    /// Gardens in the text form, JSON or JSON Lines; - is standard input
    file: PathBuf,
    /// Print a line of JSON for each garden
    #[arg(long)]
    json: bool,
}

impl Input {
    /// All are validated before any is answered, so that a bad file prints no results.
    fn each(&self, mut answer: impl FnMut(&Garden, Option<&str>) -> Outcome) -> Outcome {
        let source = Source::read(&self.file)?;
        let found = read_gardens(&source)?;
        let gardens = found.iter().map(|found| found.garden(&source)).collect::<Result<Vec<_>, _>>()?;
        for (index, (garden, found)) in gardens.iter().zip(&found).enumerate() {
            if index > 0 && !self.json {
                say("")?;
            }
            answer(garden, found.name.as_deref())?;
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Analyze {
    #[command(flatten)]
    input: Input,
    /// Compute only the count, par and histogram
    #[arg(long)]
    counts_only: bool,
}

/// Typed, because counts can pass the 64 bits that a JSON value holds.
#[derive(Serialize)]
struct Counts<'a> {
    rakings: u128,
    par: Option<u32>,
    at_par: u128,
    histogram: &'a Histogram,
}

#[derive(Serialize)]
struct Analysis<'a> {
    #[serde(flatten)]
    counts: Counts<'a>,
    graceful_at_par: u128,
    par_moves: Option<Vec<String>>,
    grade: Option<Grade>,
    hint: Option<HintJson<'a>>,
    trap: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    diagnosis: Option<&'a Diagnosis>,
}

#[derive(Serialize)]
struct HintJson<'a> {
    #[serde(flatten)]
    fact: &'a crate::analysis::Fact,
    text: &'a str,
    #[serde(flatten)]
    effect: EffectJson,
}

#[derive(Serialize)]
#[serde(untagged)]
enum EffectJson {
    Free { near_misses: u128, miss: Option<f64> },
    Strict { tier_after: u8, trials_after: Option<u32> },
}

impl<'a> From<&'a Histogram> for Counts<'a> {
    fn from(histogram: &'a Histogram) -> Self {
        Self { rakings: histogram.rakings(), par: histogram.par(), at_par: histogram.at_par(), histogram }
    }
}

impl<'a> From<&'a Hint> for HintJson<'a> {
    fn from(hint: &'a Hint) -> Self {
        let effect = match hint.effect {
            Effect::Catches { near_misses, .. } => EffectJson::Free { near_misses, miss: hint.effect.miss() },
            Effect::Eases(grade) => EffectJson::Strict { tier_after: grade.tier, trials_after: grade.trials },
        };
        Self { fact: &hint.fact, text: &hint.text, effect }
    }
}

fn cells(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

fn say_counts(histogram: &Histogram) -> Outcome {
    say(format!("rakings    {}", grouped(histogram.rakings())))?;
    let (Some(par), Some(median)) = (histogram.par(), histogram.median()) else { return Ok(()) };
    say(format!("par        {par} ({} at par; median {median})", grouped(histogram.at_par())))?;
    let tallest = histogram.bars().map(|bar| bar.1).max().unwrap_or(1);
    histogram.bars().try_for_each(|(turns, rakings)| {
        say(format!(
            "  {turns:>3} turns {:<30} {}",
            "█".repeat((30 * rakings).div_ceil(tallest) as usize),
            grouped(rakings)
        ))
    })
}

fn say_report(report: &Report) -> Outcome {
    let (Some(intended), Some(hint)) = (&report.intended, &report.hint) else { return Ok(()) };
    say(format!("graceful   {} at par", grouped(report.graceful_at_par)))?;
    say(format!("density    {:.2}", report.density().unwrap_or(0.0)))?;
    say(format!("intended   {}", intended.moves()))?;
    report.grade.map_or(Ok(()), |grade| say(format!("grade      {grade}")))?;
    say(format!("hint       {} [{}]\n           {}", hint.text, cells(&hint.fact.cells), hint.effect))?;
    say(format!("trap       {}", report.trap.unwrap_or(0.0)))
}

impl Analyze {
    pub fn run(self) -> Outcome {
        let cancel = Cancel::default();
        self.input.each(|garden, name| {
            if !self.input.json {
                say(garden.to_text(name))?;
            }
            if self.counts_only {
                let histogram = Diagram::new(garden, &cancel)?.histogram(&cancel)?;
                return if self.input.json { say_json(&Counts::from(&histogram)) } else { say_counts(&histogram) };
            }
            let solved = Solved::new(garden, &cancel)?;
            let report = solved.report(&cancel)?;
            let diagnosis = if solved.diagram.is_empty() { diagnose(garden, &cancel)? } else { None };
            if self.input.json {
                return say_json(&Analysis {
                    counts: (&report.histogram).into(),
                    graceful_at_par: report.graceful_at_par,
                    par_moves: solved.at_par.list(100).map(|walks| walks.iter().map(Walk::moves).collect()),
                    grade: report.grade,
                    hint: report.hint.as_ref().map(HintJson::from),
                    trap: report.trap,
                    diagnosis: diagnosis.as_ref(),
                });
            }
            say_counts(&report.histogram)?;
            let Some(diagnosis) = diagnosis else { return say_report(&report) };
            say(format!("why        {} [{}]", diagnosis.text, cells(&diagnosis.cells)))?;
            mends(garden, &diagnosis, &cancel)?
                .iter()
                .try_for_each(|mend| say(format!("mend       {}: {}", mend.edit, mend.result)))
        })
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
                    &figures.iter().map(|(cell, tally)| (cell.to_string(), tally)).collect::<BTreeMap<_, _>>(),
                );
            }
            say(format!(
                "{}rakings/par after painting each cell:",
                name.map_or(String::new(), |name| format!("{name}: "))
            ))?;
            let figure = |cell| match figures.get(&cell) {
                Some(tally) => abbreviated(tally.rakings) + &tally.par.map_or(String::new(), |par| format!("/{par}")),
                None => garden.terrain(cell).map_or(' ', |terrain| terrain.symbol()).to_string(),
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
