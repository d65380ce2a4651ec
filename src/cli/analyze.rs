//! `samon analyze`: each garden's figures, for people or as JSON.

use clap::Args;
use serde::Serialize;

use super::gardens::Input;
use super::output::{Outcome, say, say_json};
use crate::analysis::{Diagnosis, Effect, Fact, Hint, Report, Solved, diagnose, mends};
use crate::cancel::Cancel;
use crate::garden::{Cell, Garden, Walk};
use crate::grader::Grade;
use crate::measure::{Known, Measure, Readings};
use crate::solver::{Diagram, Histogram};
use crate::words::grouped;

/// JSON lists the par rakings only if there are at most this many.
const MOST_LISTED: u128 = 100;
/// The length of the histogram's longest bar, in characters.
const LONGEST_BAR: usize = 30;

#[derive(Args)]
pub struct Analyze {
    #[command(flatten)]
    input: Input,
    /// Compute only the count, par and histogram
    #[arg(long)]
    counts_only: bool,
}

/// The line that `--counts-only --json` prints. It is a struct, and not `json!`, because counts can
/// pass the 64 bits that a JSON value holds.
#[derive(Serialize)]
struct CountsJson<'a> {
    #[serde(flatten)]
    counts: Readings<'a>,
    histogram: &'a Histogram,
}

/// The line that `--json` prints.
#[derive(Serialize)]
struct ReportJson<'a> {
    #[serde(flatten)]
    counts: CountsJson<'a>,
    graceful_at_par: u128,
    par_moves: Option<Vec<String>>,
    grade: Option<Grade>,
    hint: Option<HintJson<'a>>,
    trap: Option<f64>,
    #[serde(flatten)]
    habits: Readings<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    diagnosis: Option<&'a Diagnosis>,
}

#[derive(Serialize)]
struct HintJson<'a> {
    #[serde(flatten)]
    fact: &'a Fact,
    text: &'a str,
    #[serde(flatten)]
    effect: EffectJson,
}

#[derive(Serialize)]
#[serde(untagged)]
enum EffectJson {
    Free {
        near_misses: u128,
        miss: Option<f64>,
    },
    Strict {
        tier_after: u8,
        trials_after: Option<u32>,
    },
}

impl<'a> CountsJson<'a> {
    fn new(garden: &'a Garden, histogram: &'a Histogram) -> Self {
        Self {
            counts: Readings {
                measures: &[Measure::Rakings, Measure::Par, Measure::AtPar],
                known: Known::Histogram(garden, histogram),
            },
            histogram,
        }
    }
}

impl<'a> From<&'a Hint> for HintJson<'a> {
    fn from(hint: &'a Hint) -> Self {
        let effect = match hint.effect {
            Effect::Catches { near_misses, .. } => EffectJson::Free {
                near_misses,
                miss: hint.effect.miss(),
            },
            Effect::Eases(grade) => EffectJson::Strict {
                tier_after: grade.tier,
                trials_after: grade.trials,
            },
        };
        Self {
            fact: &hint.fact,
            text: &hint.text,
            effect,
        }
    }
}

fn cells(cells: &[Cell]) -> String {
    cells
        .iter()
        .map(Cell::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

fn say_counts(histogram: &Histogram) -> Outcome {
    say(format!("rakings    {}", grouped(histogram.rakings())))?;
    let Some(par) = histogram.par() else {
        return Ok(());
    };
    let median = histogram.median().unwrap_or(par);
    say(format!(
        "par        {par} ({} at par; median {median})",
        grouped(histogram.at_par())
    ))?;
    let most = histogram
        .bars()
        .map(|(_, rakings)| rakings)
        .max()
        .unwrap_or(1);
    for (turns, rakings) in histogram.bars() {
        let length = (LONGEST_BAR as u128 * rakings).div_ceil(most);
        let bar = "█".repeat(length as usize);
        say(format!(
            "  {turns:>3} turns {bar:<LONGEST_BAR$} {}",
            grouped(rakings)
        ))?;
    }
    Ok(())
}

fn say_report(garden: &Garden, report: &Report) -> Outcome {
    let Some(intended) = &report.intended else {
        return Ok(());
    };
    say(format!(
        "graceful   {} at par",
        grouped(report.graceful_at_par)
    ))?;
    say(format!("density    {:.2}", report.density().unwrap_or(0.0)))?;
    say(format!("intended   {}", intended.moves()))?;
    say(format!("unforced   {}", report.unforced.unwrap_or(0)))?;
    match Measure::SpiralOver.of(garden, &report.assessment()) {
        Some(over) => say(format!("spiral     {over} over par"))?,
        None => say("spiral     gets stuck")?,
    }
    if let Some(grade) = report.grade {
        say(format!("grade      {grade}"))?;
    }
    if let Some(hint) = &report.hint {
        say(format!(
            "hint       {} [{}]",
            hint.text,
            cells(&hint.fact.cells)
        ))?;
        say(format!("           {}", hint.effect))?;
    }
    say(format!("trap       {}", report.trap.unwrap_or(0.0)))
}

fn say_diagnosis(garden: &Garden, diagnosis: &Diagnosis, cancel: &Cancel) -> Outcome {
    say(format!(
        "why        {} [{}]",
        diagnosis.text,
        cells(&diagnosis.cells)
    ))?;
    let mends = mends(garden, diagnosis, cancel)?;
    if mends.is_empty() {
        return say("mend       none: no single edit gives it a raking");
    }
    for mend in mends {
        say(format!("mend       {}: {}", mend.edit, mend.result))?;
    }
    Ok(())
}

impl Analyze {
    pub fn run(self) -> Outcome {
        let cancel = Cancel::default();
        self.input.each(|garden, name| {
            if !self.input.json {
                say(garden.to_text(name))?;
            }
            if self.counts_only {
                self.count(garden, &cancel)
            } else {
                self.analyse(garden, &cancel)
            }
        })
    }

    fn count(&self, garden: &Garden, cancel: &Cancel) -> Outcome {
        let histogram = Diagram::new(garden, cancel)?.histogram(cancel)?;
        if self.input.json {
            say_json(&CountsJson::new(garden, &histogram))
        } else {
            say_counts(&histogram)
        }
    }

    fn analyse(&self, garden: &Garden, cancel: &Cancel) -> Outcome {
        let solved = Solved::new(garden, cancel)?;
        let report = solved.report(cancel)?;
        let diagnosis = if solved.diagram.is_empty() {
            diagnose(garden, cancel)?
        } else {
            None
        };
        if self.input.json {
            let par_rakings = solved.at_par.list(MOST_LISTED);
            return say_json(&ReportJson {
                counts: CountsJson::new(garden, &report.histogram),
                graceful_at_par: report.graceful_at_par,
                par_moves: par_rakings.map(|walks| walks.iter().map(Walk::moves).collect()),
                grade: report.grade,
                hint: report.hint.as_ref().map(HintJson::from),
                trap: report.trap,
                habits: Readings {
                    measures: &[Measure::Unforced, Measure::SpiralOver],
                    known: Known::Assessment(garden, &report.assessment()),
                },
                diagnosis: diagnosis.as_ref(),
            });
        }
        say_counts(&report.histogram)?;
        match diagnosis {
            Some(diagnosis) => say_diagnosis(garden, &diagnosis, cancel),
            None => say_report(garden, &report),
        }
    }
}
