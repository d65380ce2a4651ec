//! `samon seek`: gardens near a given one that meet some wishes.

use clap::{Args, value_parser};
use serde::Serialize;
use strum::VariantArray;

use super::gardens::Input;
use super::output::{Failure, Outcome, note, one_of, say, say_json};
use super::progress::{Progress, interrupt};
use crate::garden::{Cell, Garden, Mirror, Walk};
use crate::measure::{Known, Measure, Readings, Wish, all_keys};
use crate::seek::{self, Brief, Change, Find, Findings, Kind, Refusal, Unmet};
use crate::words::counted;

const WISH_FORM: &str = "A measure's key, one of <= >= = < >, and a number, in quotes: 'tier<=2'";

#[derive(Args)]
#[command(override_usage = "samon seek <FILE> --want <WISH>... [OPTIONS]")]
pub struct Seek {
    #[command(flatten)]
    input: Input,
    #[arg(long, value_name = "WISH", num_args = 1.., required_unless_present = "answer",
          help = format!("{WISH_FORM}. The keys are {}", all_keys()))]
    want: Vec<Wish>,
    /// What may change, as stones,gate [default: stones; with --answer, pebbles]
    #[arg(long, num_args = 1.., value_delimiter = ',', value_parser = one_of::<Kind>())]
    change: Vec<Kind>,
    /// The most edits. One lays, lifts or moves a stone or a clue, or moves a gate along its wall
    /// [default: 3; with --answer, 10]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(0..=Brief::MOST_EDITS as i64))]
    edits: Option<u16>,
    /// A cell that must stay as it is
    #[arg(long, value_name = "ROW,COLUMN", num_args = 1..)]
    keep: Vec<Cell>,
    /// A symmetry that the stones must have
    #[arg(long, value_parser = one_of::<Mirror>())]
    symmetry: Option<Mirror>,
    /// Build the garden round this walk from the gate cell, such as NNEES, and keep it at par.
    /// Building lays and lifts whatever it must, and comes before --change and --edits.
    /// With no --want, the walk is made the only par raking
    #[arg(long, value_name = "MOVES")]
    answer: Option<String>,
    /// How many to find. Finding fewer is a failure
    #[arg(long, value_name = "N", default_value_t = 1,
          value_parser = value_parser!(u16).range(1..=Brief::MOST_FINDS as i64))]
    count: u16,
    /// Shuffles the gardens that are equally near
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Try every garden, even where there are so many that only some would be
    #[arg(long)]
    thorough: bool,
}

/// The line that `--json` prints for a find.
#[derive(Serialize)]
struct FindJson<'a> {
    garden: &'a Garden,
    edits: usize,
    measures: Readings<'a>,
    changes: Vec<String>,
    /// The name of the garden that it was sought from, for a file of several.
    from: Option<&'a str>,
}

impl Seek {
    pub fn run(self) -> Outcome {
        if self.answer.is_none() {
            self.brief(None).check_wishes().map_err(refused)?;
        }
        let mut is_short = false;
        self.input.each_with_progress(|garden, name, progress| {
            let findings = self.search(garden, name, progress)?;
            say_coverage(&findings, name);
            if findings.finds.len() < self.count.into() {
                is_short = true;
                say_near_misses(&findings);
            }
            if !findings.is_finished {
                return Err(Failure::Stopped("stopped".to_owned()));
            }
            Ok(())
        })?;
        if is_short {
            return Err(Failure::Fault(match self.count {
                1 => "no garden was found".to_owned(),
                count => format!("fewer than {count} gardens were found"),
            }));
        }
        Ok(())
    }

    fn brief(&self, answer: Option<Walk>) -> Brief {
        let mut usual = answer.map(Brief::round).unwrap_or_default();
        if !self.change.is_empty() {
            usual.changing = self.change.iter().copied().collect();
        }
        if !self.want.is_empty() {
            usual.wishes = self.want.clone();
        }
        Brief {
            most_edits: self.edits.map_or(usual.most_edits, usize::from),
            locked: self.keep.iter().copied().collect(),
            symmetry: self.symmetry,
            count: self.count.into(),
            seed: self.seed,
            is_thorough: self.thorough,
            ..usual
        }
    }

    /// Prints each find as it comes.
    fn search(
        &self,
        garden: &Garden,
        name: Option<&str>,
        progress: &Progress,
    ) -> Result<Findings, Failure> {
        let read_walk = |moves| Walk::from_moves(garden.gate().cell, moves);
        let answer = self.answer.as_deref().map(read_walk).transpose();
        let answer = answer.map_err(|error| Failure::Usage(format!("--answer: {error}")))?;
        let seek = seek::Seek::new(garden, &self.brief(answer)).map_err(refused)?;

        let mut last = Findings::default();
        let mut printed = Ok(());
        // The findings say whether it was stopped.
        _ = seek.run(interrupt(), |findings| {
            let mut new = findings.finds.iter().zip(1..).skip(last.finds.len());
            if printed.is_ok() {
                printed = new.try_for_each(|(find, number)| self.say_find(find, number, name));
            }
            if printed.is_err() {
                // Nobody is reading any more.
                interrupt().stop();
            }
            show_progress(findings, progress);
            last = findings.clone();
        });
        printed.map(|()| last)
    }

    fn say_find(&self, find: &Find, number: usize, from: Option<&str>) -> Outcome {
        if self.input.json {
            return say_json(&FindJson {
                garden: &find.garden,
                edits: find.changes.len(),
                measures: Readings {
                    measures: Measure::VARIANTS,
                    known: Known::Assessment(&find.garden, &find.assessment),
                },
                changes: find.changes.iter().map(Change::to_string).collect(),
                from,
            });
        }
        // Only the gardens go to standard output, so that it can be read back as a file of them.
        let wished = self.want.iter().map(|wish| wish.measure);
        let values =
            find.values_in_words([Measure::Rakings, Measure::Par].into_iter().chain(wished));
        note(format!("Find {number}, {}\n  {values}", edits(find)));
        let name = match from {
            Some(from) => format!("{from}, find {number}"),
            None => format!("Find {number}"),
        };
        say(find.garden.to_text(Some(&name)))
    }
}

fn refused(refusal: Refusal) -> Failure {
    Failure::Usage(refusal.to_string())
}

fn show_progress(findings: &Findings, progress: &Progress) {
    let level = findings.progress;
    let narrowed = |count: u128| usize::try_from(count).unwrap_or(usize::MAX);
    progress.set(narrowed(level.done), narrowed(level.of));
    progress.set_detail(format!("gardens {} away", counted(level.edits, "edit")));
}

/// Such as `2 edits: lay a stone at 1,2; move the gate to 5,3`.
fn edits(find: &Find) -> String {
    if find.changes.is_empty() {
        return "the garden as it is".to_owned();
    }
    let changes: Vec<String> = find.changes.iter().map(Change::to_string).collect();
    format!("{}: {}", counted(changes.len(), "edit"), changes.join("; "))
}

fn say_coverage(findings: &Findings, name: Option<&str>) {
    let summary = format!("{}. {}", findings.tally(), findings.coverage());
    match name {
        Some(name) => note(format!("{name}: {}", summary.trim_end())),
        None => note(summary.trim_end()),
    }
}

fn say_near_misses(findings: &Findings) {
    for miss in &findings.near_misses {
        let unmet: Vec<String> = miss.unmet.iter().map(Unmet::to_string).collect();
        note(format!(
            "Near miss, {}\n  It {}.",
            edits(miss),
            unmet.join("; ")
        ));
    }
}
