//! `samon play-tests`: what the testers' reports show.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use serde::Serialize;

use super::output::{Failure, Outcome, note, require_extension, say, say_json};
use super::progress::{Progress, interrupt};
use super::project::{Selection, open};
use crate::analysis::Reports;
use crate::garden::Draft;
use crate::playtest::{
    Comment, Evidence, Figures, Finding, FindingKind, GardenStudy, Study, Version, clock, csv,
    tallied,
};
use crate::project::GardenId;
use crate::words::{counted, excerpt, on_one_line};
use crate::writing::replace_file;

#[derive(Args)]
pub struct PlayTests {
    #[arg(default_value = ".")]
    project: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// Print a line of JSON for each garden played
    #[arg(long)]
    json: bool,
    /// Also give the figures of each garden's earlier versions
    #[arg(long)]
    earlier: bool,
    /// Write the figures of the gardens as they are now to this file, as CSV
    #[arg(long, value_name = "NAME.csv", conflicts_with_all = ["json", "earlier"])]
    out: Option<PathBuf>,
}

/// The line that `--json` prints for each garden. Its figures are of the garden as it is now.
#[derive(Serialize)]
struct Line<'a> {
    name: &'a str,
    #[serde(flatten)]
    figures: Figures,
    id: GardenId,
    predicted: Option<f64>,
    findings: Vec<FindingLine<'a>>,
    comments: Vec<Comment<'a>>,
    earlier: Vec<Earlier<'a>>,
}

#[derive(Serialize)]
struct FindingLine<'a> {
    kind: FindingKind,
    sentence: &'a str,
    evidence: &'a str,
}

#[derive(Serialize)]
struct Earlier<'a> {
    garden: &'a Draft,
    #[serde(flatten)]
    detail: Detail,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Detail {
    Counted { testers: usize },
    Replayed(Figures),
}

impl PlayTests {
    pub fn run(self) -> Outcome {
        if let Some(out) = &self.out {
            require_extension(out, &["csv"])?;
        }
        let store = open(&self.project)?;
        let saved = store.saved();
        let part = self.selection.scope(&saved.project)?;

        let progress = Progress::new("replaying the reports");
        let reports = Reports::default();
        let evidence = Evidence {
            project: Arc::new(saved.project.clone()),
            inbox: saved.inbox.clone(),
            playing: BTreeSet::new(),
        };
        let study = Study::new(&evidence, &Study::default(), &reports, interrupt())
            .map_err(Failure::unless_stopped)?;
        drop(progress);
        let mut gardens: Vec<&GardenStudy> = study.gardens.iter().collect();
        if let Some(part) = &part {
            let chosen = saved.project.within(part);
            gardens = chosen.iter().filter_map(|it| study.garden(it.id)).collect();
        }
        note_what_is_missing(&study);

        if let Some(out) = &self.out {
            replace_file(out, &csv(gardens.iter().copied())?)?;
            return say(format!(
                "{}: {}",
                out.display(),
                counted(gardens.len(), "garden")
            ));
        }
        for garden in gardens {
            let earlier = self.earlier_of(garden)?;
            if self.json {
                say_line(garden, earlier)?;
            } else {
                say_in_words(garden, &earlier)?;
            }
        }
        if !self.json && part.is_none() {
            study
                .agreements
                .iter()
                .try_for_each(|it| say(it.sentence()))?;
        }
        Ok(())
    }

    fn earlier_of<'a>(&self, garden: &'a GardenStudy) -> Result<Vec<Earlier<'a>>, Failure> {
        let mut earlier = Vec::new();
        for played in &garden.earlier {
            let mut detail = Detail::Counted {
                testers: played.testimonies.len(),
            };
            if self.earlier {
                let version = Version::new(played.clone(), interrupt());
                detail = Detail::Replayed(Figures::of(&version.map_err(Failure::unless_stopped)?));
            }
            earlier.push(Earlier {
                garden: played.garden.draft(),
                detail,
            });
        }
        Ok(earlier)
    }
}

fn note_what_is_missing(study: &Study) {
    if study.testers.is_empty() {
        note(
            "there are no reports yet; `samon serve` collects them, and so does \
             `samon page --play-test` with `samon import`",
        );
    }
    let left_out = study.testers.len() - study.counted();
    if left_out > 0 {
        note(format!(
            "left out in the window: {}",
            counted(left_out, "tester")
        ));
    }
    if study.strays > 0 {
        let records = counted(study.strays, "record");
        note(format!(
            "kept but not shown: {records} of gardens that the project no longer has"
        ));
    }
}

fn say_line<'a>(garden: &'a GardenStudy, earlier: Vec<Earlier<'a>>) -> Outcome {
    let finding = |finding: &'a Finding| FindingLine {
        kind: finding.kind,
        sentence: &finding.sentence,
        evidence: &finding.evidence,
    };
    say_json(&Line {
        name: &garden.entry.name,
        figures: Figures::of_garden(garden),
        id: garden.entry.id,
        predicted: garden.difficulty.map(|difficulty| difficulty.height()),
        findings: garden.findings.iter().map(finding).collect(),
        comments: garden.comments(),
        earlier,
    })
}

fn say_in_words(garden: &GardenStudy, earlier: &[Earlier<'_>]) -> Outcome {
    let name = excerpt(&garden.entry.name);
    say(format!("{name}: {}", in_words(&Figures::of_garden(garden))))?;
    for version in earlier {
        say(match &version.detail {
            Detail::Replayed(figures) => format!("  an earlier version: {}", in_words(figures)),
            Detail::Counted { testers } => {
                let testers = counted(*testers, "tester");
                format!("  an earlier version had {testers}; --earlier gives its figures")
            }
        })?;
    }
    for finding in &garden.findings {
        say(format!("  {} {}", finding.sentence, finding.evidence))?;
    }
    for comment in garden.comments() {
        // On one line, so that a comment cannot pass for a garden's figures.
        say(format!(
            "  “{}” ({})",
            on_one_line(comment.text),
            comment.source()
        ))?;
    }
    Ok(())
}

fn in_words(figures: &Figures) -> String {
    if figures.testers == 0 {
        return "nobody has played it as it is now".to_owned();
    }
    let mut parts = vec![
        format!("{} of {} raked it", figures.raked, figures.testers),
        format!("{} at par", figures.at_par),
        format!("{} helped", figures.helped),
        format!("{} gave up", figures.gave_up),
    ];
    if let Some(seconds) = figures.median_seconds {
        parts.push(format!("median {}", clock(seconds)));
    }
    if !figures.par_lost.is_empty() {
        parts.push(format!("par lost at {}", tallied(&figures.par_lost)));
    }
    parts.join(" · ")
}
