//! `samon list`: a project's gardens with their figures.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::output::{Figures, Outcome, say, say_json};
use super::project::{Selection, open};
use crate::analysis::Report;
use crate::cancel::Cancel;
use crate::garden::Draft;
use crate::measure::summary;
use crate::poem::Poem;
use crate::project::{Entry, GardenId, Holder, Place, Status};
use crate::template::{Role, World};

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

#[derive(Serialize)]
struct Line<'a> {
    id: GardenId,
    name: &'a str,
    world: Option<World>,
    role: Role,
    extra: bool,
    status: Status,
    garden: &'a Draft,
    poem: Option<&'a str>,
    /// Absent for a malformed garden.
    #[serde(flatten)]
    figures: Option<Figures>,
    hint: Option<&'a str>,
}

impl List {
    pub fn run(self) -> Outcome {
        let store = open(&self.project)?;
        let project = &store.saved().project;
        let entries = self.selection.scope(project)?.map_or_else(
            || project.sorted(|entry| entry.place() != Place::Daily),
            |scope| project.within(&scope),
        );
        entries
            .into_iter()
            .try_for_each(|entry| self.print(entry, project.poem_of(Holder::Garden(entry.id))))
    }

    fn print(&self, entry: &Entry, poem: Option<&Poem>) -> Outcome {
        let garden = entry.draft.validate();
        let report = garden
            .as_ref()
            .ok()
            .map(|garden| Report::new(garden, &Cancel::default()))
            .transpose()?;
        let hint = garden
            .iter()
            .zip(&report)
            .find_map(|(garden, report)| Some(entry.spoken_hint(garden, report)?.text));
        let Entry {
            id,
            world,
            role,
            extra,
            status,
            ref name,
            ref draft,
            ..
        } = *entry;
        if self.json {
            let (poem, figures, hint) = (
                poem.map(Poem::id),
                report
                    .as_ref()
                    .map(|report| Figures::from(&report.assessment())),
                hint.as_deref(),
            );
            return say_json(&Line {
                id,
                name,
                world,
                role,
                extra,
                status,
                garden: draft,
                poem,
                figures,
                hint,
            });
        }
        let measures = |report: Report| {
            format!(
                "{} · density {:.2} · trap {}",
                summary(&report.assessment()),
                report.density().unwrap_or(0.0),
                report.trap.unwrap_or(0.0)
            )
        };
        let figures = report
            .map(measures)
            .or(garden.err().map(|fault| fault.cause))
            .unwrap_or_default();
        say(format!(
            "{} · {role} · {name} · {} · {figures}",
            entry.place(),
            draft.size()
        ))?;
        hint.map_or(Ok(()), |hint| say(format!("    hint: {hint}")))?;
        poem.map_or(Ok(()), |poem| {
            say(format!("    poem: {} ({})", poem.opening(), poem.id()))
        })
    }
}
