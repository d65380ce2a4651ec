//! `samon list`: a project's gardens with their figures.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::figures::Figures;
use super::output::{Failure, Outcome, say, say_json};
use super::progress::Progress;
use super::project::{Selection, open};
use crate::analysis::{Assessment, Report, Spoken};
use crate::cancel::Cancel;
use crate::garden::{Cell, Draft, Fault};
use crate::measure::summary;
use crate::poem::Poem;
use crate::project::{Entry, GardenId, Holder, Place, Project, Status};
use crate::template::Role;

#[derive(Args)]
pub struct List {
    #[arg(default_value = ".")]
    project: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// Print a line of JSON for each garden
    #[arg(long)]
    json: bool,
}

/// The line that `--json` prints for each garden.
#[derive(Serialize)]
struct Line<'a> {
    id: GardenId,
    name: &'a str,
    world: Option<usize>,
    role: Role,
    extra: bool,
    status: Status,
    garden: &'a Draft,
    poem: Option<&'a str>,
    /// Absent for a malformed garden.
    #[serde(flatten)]
    figures: Option<Figures<'a>>,
    hint: Option<&'a str>,
    hint_cells: Option<&'a [Cell]>,
}

/// What is worked out about a garden that is well formed.
struct Analysed {
    assessment: Assessment,
    hint: Option<Spoken>,
}

impl List {
    pub fn run(self) -> Outcome {
        let store = open(&self.project)?;
        let project = &store.saved().project;
        let entries = match self.selection.scope(project)? {
            Some(scope) => project.within(&scope),
            None => project.sorted(|entry| entry.place() != Place::Daily),
        };
        let progress = Progress::new("measuring the gardens");
        for (done, &entry) in entries.iter().enumerate() {
            progress.set(done, entries.len());
            let analysed = analyse(entry)?;
            let poem = project.poem_of(Holder::Garden(entry.id));
            if self.json {
                say_line(project, entry, analysed.as_ref().ok(), poem)?;
            } else {
                say_text(project, entry, &analysed, poem)?;
            }
        }
        Ok(())
    }
}

/// A malformed garden is listed too, so it is no failure of the command.
fn analyse(entry: &Entry) -> Result<Result<Analysed, Fault>, Failure> {
    let garden = match entry.draft.validate() {
        Ok(garden) => garden,
        Err(fault) => return Ok(Err(fault)),
    };
    let report = Report::new(&garden, &Cancel::default())?;
    Ok(Ok(Analysed {
        assessment: report.assessment(),
        hint: entry.spoken_hint(&garden, &report),
    }))
}

fn say_line(
    project: &Project,
    entry: &Entry,
    analysed: Option<&Analysed>,
    poem: Option<&Poem>,
) -> Outcome {
    let hint = analysed.and_then(|analysed| analysed.hint.as_ref());
    say_json(&Line {
        id: entry.id,
        name: &entry.name,
        world: project.world_number(entry),
        role: entry.role,
        extra: entry.extra,
        status: entry.status,
        garden: &entry.draft,
        poem: poem.map(Poem::id),
        figures: analysed.map(|analysed| Figures::new(&entry.draft, &analysed.assessment)),
        hint: hint.map(|hint| hint.text.as_str()),
        hint_cells: hint.map(|hint| hint.cells.as_slice()),
    })
}

fn say_text(
    project: &Project,
    entry: &Entry,
    analysed: &Result<Analysed, Fault>,
    poem: Option<&Poem>,
) -> Outcome {
    let figures = match analysed {
        Ok(Analysed { assessment, .. }) => format!(
            "{} · density {:.2} · trap {}",
            summary(assessment),
            assessment.density().unwrap_or(0.0),
            assessment.trap.unwrap_or(0.0)
        ),
        Err(fault) => fault.cause.clone(),
    };
    let Entry {
        role, name, draft, ..
    } = entry;
    say(format!(
        "{} · {role} · {name} · {} · {figures}",
        project.place_name(entry.place()),
        draft.size()
    ))?;
    if let Ok(analysed) = analysed
        && let Some(hint) = &analysed.hint
    {
        say(format!("    hint: {}", hint.text))?;
    }
    if let Some(poem) = poem {
        say(format!("    poem: {} ({})", poem.opening(), poem.id()))?;
    }
    Ok(())
}
