//! The problems that an export would meet: every error, and the first warnings.

use egui::Ui;

use super::ExportNeeds;
use super::release::LISTED;
use crate::check::{self, Digest, Problem, Severity, preflight};
use crate::project::{Project, Scope};
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::ui::kit::widgets;
use crate::ui::parts;

/// Until all are asked for, warnings are listed only to make up this many problems.
const FEWEST_LISTED: usize = 2;

/// The most that are ever listed.
const MOST_LISTED: usize = 200;

#[derive(Default)]
pub struct Preflight {
    problems: Latest<Question, Vec<Problem>>,
    shows_all: bool,
}

#[derive(Clone, PartialEq)]
struct Question {
    project: Same<Project>,
    part: Scope,
    figures: bool,
}

impl Preflight {
    pub fn show(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>, part: &Scope, figures: bool) {
        let question = Question {
            project: Same(needs.session.project()),
            part: part.clone(),
            figures,
        };
        let reports = needs.background.reports.clone();
        let workers = &needs.background.workers;
        self.problems
            .ask(workers, question, move |question, cancel| {
                let Same(project) = &question.project;
                let mut problems =
                    preflight(project, &question.part, question.figures, &reports, cancel)?;
                check::put_omissions_first(&mut problems);
                Ok(problems)
            });

        widgets::rule(ui);
        let Some(problems) = self.problems.last() else {
            widgets::note(ui, "Checking…");
            return;
        };
        widgets::heading_with(ui, "Preflight", |ui| {
            widgets::note(ui, check::tally(problems));
        });
        let count = |severity| {
            let problems = problems.iter();
            problems
                .filter(|problem| problem.severity == severity)
                .count()
        };
        let errors = count(Severity::Error);
        if needs.session.clashes().next().is_some() {
            widgets::check(ui, false, "The clash in the banner stops an export");
        } else if errors == 0 {
            widgets::check(ui, true, "Nothing stops this export");
        } else {
            widgets::check(ui, false, "Errors stop an export; warnings do not");
        }

        let digest = Digest::of(problems);
        let open = errors + count(Severity::Warning) - digest.without_poems;
        let mut listed = errors.clamp(FEWEST_LISTED, LISTED).min(open);
        if self.shows_all {
            listed = open.min(MOST_LISTED);
        }
        let first = digest.listed.iter().copied().take(listed);
        parts::problems(ui, needs.session, needs.outbox, first);
        if open > listed && widgets::link(ui, &format!("and {} more", open - listed)).clicked() {
            self.shows_all = true;
        }
        parts::without_poems(ui, needs.outbox, digest.without_poems);
    }
}
