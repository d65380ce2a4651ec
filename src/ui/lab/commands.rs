//! The Lab view's commands.

use std::sync::Arc;

use super::gardens::Gardens;
use super::list::Chosen;
use super::running::Running;
use super::{LabNeeds, LabView};
use crate::generate::{Candidate, Run};
use crate::lab::{Results, Study, TableFormat};
use crate::project::{Entry, Project};
use crate::ui::commands::Command;
use crate::ui::kit::jobs::Job;
use crate::ui::made_file::{FileKind, MadeFile};
use crate::ui::outbox::Request;
use crate::words::{counted, grouped, sentence};

/// The most gardens that are put on the clipboard.
const MOST_COPIED: usize = 2000;

/// Gardens that are on their way to the pool.
pub struct Sent {
    fresh: Vec<Candidate>,
    /// How many were asked for.
    asked: usize,
}

impl Sent {
    pub fn deliver(self, needs: &mut LabNeeds<'_>) {
        let count = self.fresh.len();
        if count == 0 {
            let words = "Nothing was sent: each is alike a candidate or a garden that you have.";
            return needs.outbox.say(words);
        }
        let from = needs.session.pool().len();
        let run = needs.session.pool().mint_run();
        for candidate in self.fresh {
            needs.session.add_candidate(&run, candidate);
        }
        let mut words = format!("Sent {} from the lab.", counted(count, "candidate"));
        if count == Run::MOST {
            words += " That is the most at one time.";
        } else if count < self.asked {
            let others = grouped((self.asked - count) as u128);
            words += &format!(" Left out as alike one that you have: {others}.");
        }
        needs.outbox.say(words);
        needs.outbox.request(Request::ShowCandidates { from });
    }
}

impl LabView {
    pub fn run(&mut self, command: Command, needs: &mut LabNeeds<'_>) {
        let project = needs.session.project();
        let (chosen, study) = self.settle(&project);
        match command {
            Command::NewStudy => self.add("New study", Study::to_begin_with(), needs),
            Command::CopyStudy => self.add("Copy the study", study, needs),
            Command::DeleteStudy => self.delete(chosen, needs),
            Command::RunStudy => match &self.running {
                Some(running) if running.is_working() => running.stop(),
                _ => self.start(chosen, &study, needs),
            },
            Command::SaveTable(_) | Command::SavePlot => match self.results_named(&study) {
                Some(results) => self.save(command, &results, needs),
                None => needs.outbox.say("There are no results to save."),
            },
            Command::SendToCandidates | Command::Edit | Command::Play | Command::Copy => {
                match self.gardens.as_ref().zip(self.results_named(&study)) {
                    Some((gardens, results)) if command == Command::SendToCandidates => {
                        self.sending = Some(send(gardens, results, needs));
                    }
                    Some((gardens, results)) => use_gardens(command, gardens, &results, needs),
                    None => needs
                        .outbox
                        .say("First click a figure, to see its gardens."),
                }
            }
            Command::SelectAll => self.gardens.iter_mut().for_each(Gardens::select_all),
            _ => {}
        }
    }

    fn add(&mut self, step: &str, study: Study, needs: &mut LabNeeds<'_>) {
        match needs.session.edit(step, |project| project.add_study(study)) {
            Ok(place) => self.choose(Chosen::Own(place)),
            Err(refusal) => needs.outbox.alert(sentence(refusal)),
        }
    }

    fn delete(&mut self, chosen: Chosen, needs: &mut LabNeeds<'_>) {
        let Chosen::Own(place) = chosen else {
            return needs.outbox.say("A published study cannot be deleted.");
        };
        let remove = |project: &mut Project| project.remove_study(place);
        needs.session.edit("Delete the study", remove);
        self.chosen = None;
    }

    /// The results under the study's present name, which can change without a new run.
    fn results_named(&self, study: &Study) -> Option<Results> {
        let shown = self.running.as_ref().and_then(Running::shown)?;
        let mut results = shown.results.clone();
        Arc::make_mut(&mut results.study)
            .name
            .clone_from(&study.name);
        Some(results)
    }

    fn save(&self, command: Command, results: &Results, needs: &mut LabNeeds<'_>) {
        let made = match command {
            Command::SaveTable(format) => table_file(results, format),
            _ => self.plot_file(results),
        };
        match made {
            Ok(file) => needs.outbox.request(Request::SaveFile(file)),
            Err(why) => needs.outbox.say(sentence(why)),
        }
    }

    fn plot_file(&self, results: &Results) -> Result<MadeFile, String> {
        let style = self.plot.preset.style();
        let column = self.plot.column(results);
        let page = results.plot(column, &style).page;
        MadeFile::figure(&results.stem(), page, style).map_err(|error| error.to_string())
    }
}

fn table_file(results: &Results, format: TableFormat) -> Result<MadeFile, String> {
    let bytes = format
        .write(&[results])
        .map_err(|error| error.to_string())?;
    Ok(MadeFile {
        kind: FileKind::Table,
        name: format!("{}.{format}", results.stem()),
        bytes: bytes.into(),
    })
}

fn send(gardens: &Gardens, results: Results, needs: &LabNeeds<'_>) -> Job<Sent> {
    let members = gardens.chosen();
    let row = gardens.at.row;
    let project = needs.session.project();
    let pool = needs.session.pool().clone();
    needs.background.workers.spawn(move |post| {
        let candidates = members.iter().map(|it| results.candidate(row, it));
        post.send(Sent {
            fresh: project.fresh_candidates(&pool, candidates),
            asked: members.len(),
        });
        Ok(())
    })
}

fn use_gardens(command: Command, gardens: &Gardens, results: &Results, needs: &mut LabNeeds<'_>) {
    let row = gardens.at.row;
    if command == Command::Copy {
        let mut texts = Vec::new();
        for member in gardens.chosen().iter().take(MOST_COPIED) {
            let garden = results.candidate(row, member).garden;
            texts.push(garden.to_text(Some(&member.name())));
        }
        return needs.outbox.copy_gardens(&texts);
    }
    let Some(member) = gardens.focus() else {
        return needs.outbox.say("First click one of the gardens.");
    };
    let candidate = results.candidate(row, member);
    if command == Command::Play {
        let entry = Entry::new(member.name(), candidate.garden);
        return needs.outbox.request(Request::Play(vec![entry]));
    }
    let adopt = |project: &mut Project| project.adopt(&candidate);
    let id = needs.session.edit("Add a garden from the lab", adopt);
    needs.outbox.request(Request::Edit(id));
}
