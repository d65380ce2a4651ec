//! `samon analyze`: each garden's figures, for people or as JSON.

use clap::Args;
use serde::Serialize;

use super::gardens::Input;
use super::output::{Outcome, say, say_json};
use crate::analysis::{Diagnosis, Effect, Fact, Hint, Report, Solved, diagnose, mends};
use crate::cancel::Cancel;
use crate::garden::{Cell, Walk};
use crate::grader::Grade;
use crate::solver::{Diagram, Histogram};
use crate::words::grouped;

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

impl<'a> From<&'a Histogram> for Counts<'a> {
    fn from(histogram: &'a Histogram) -> Self {
        Self {
            rakings: histogram.rakings(),
            par: histogram.par(),
            at_par: histogram.at_par(),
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
    let (Some(par), Some(median)) = (histogram.par(), histogram.median()) else {
        return Ok(());
    };
    say(format!(
        "par        {par} ({} at par; median {median})",
        grouped(histogram.at_par())
    ))?;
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
    let (Some(intended), Some(hint)) = (&report.intended, &report.hint) else {
        return Ok(());
    };
    say(format!(
        "graceful   {} at par",
        grouped(report.graceful_at_par)
    ))?;
    say(format!("density    {:.2}", report.density().unwrap_or(0.0)))?;
    say(format!("intended   {}", intended.moves()))?;
    report
        .grade
        .map_or(Ok(()), |grade| say(format!("grade      {grade}")))?;
    say(format!(
        "hint       {} [{}]\n           {}",
        hint.text,
        cells(&hint.fact.cells),
        hint.effect
    ))?;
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
                return if self.input.json {
                    say_json(&Counts::from(&histogram))
                } else {
                    say_counts(&histogram)
                };
            }
            let solved = Solved::new(garden, &cancel)?;
            let report = solved.report(&cancel)?;
            let diagnosis = if solved.diagram.is_empty() {
                diagnose(garden, &cancel)?
            } else {
                None
            };
            if self.input.json {
                return say_json(&Analysis {
                    counts: (&report.histogram).into(),
                    graceful_at_par: report.graceful_at_par,
                    par_moves: solved
                        .at_par
                        .list(100)
                        .map(|walks| walks.iter().map(Walk::moves).collect()),
                    grade: report.grade,
                    hint: report.hint.as_ref().map(HintJson::from),
                    trap: report.trap,
                    diagnosis: diagnosis.as_ref(),
                });
            }
            say_counts(&report.histogram)?;
            let Some(diagnosis) = diagnosis else {
                return say_report(&report);
            };
            say(format!(
                "why        {} [{}]",
                diagnosis.text,
                cells(&diagnosis.cells)
            ))?;
            mends(garden, &diagnosis, &cancel)?
                .iter()
                .try_for_each(|mend| say(format!("mend       {}: {}", mend.edit, mend.result)))
        })
    }
}
