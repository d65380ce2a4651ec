//! One run of a study, on a worker.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::LabNeeds;
use crate::lab::{Published, Refusal, Results, Sheet, Study};
use crate::project::Project;
use crate::ui::kit::jobs::{Job, poll};

/// Each message repaints the window, so the worker leaves this long between them.
const BETWEEN_NEWS: Duration = Duration::from_millis(120);

/// The results so far, with all that is slow to work out from them.
pub struct Shown {
    pub results: Results,
    pub sheet: Sheet,
    /// For a window in which the table fits only that way.
    pub turned: Sheet,
}

impl Shown {
    fn of(results: Results) -> Arc<Self> {
        let sheet = results.sheet();
        Arc::new(Self {
            turned: sheet.turned(),
            sheet,
            results,
        })
    }
}

type News = Result<Arc<Shown>, Refusal>;

pub struct Running {
    study: Study,
    /// As it was when the run began.
    project: Arc<Project>,
    /// `None` once it has ended.
    job: Option<Job<News>>,
    latest: Option<News>,
}

impl Running {
    pub fn start(
        study: &Study,
        published: Option<&'static Published>,
        needs: &LabNeeds<'_>,
    ) -> Self {
        let project = needs.session.project();
        let mut running = Self {
            study: study.clone(),
            project: project.clone(),
            job: None,
            latest: None,
        };
        let study = study.clone();
        running.job = Some(needs.background.workers.spawn(move |post| {
            let outcome = project.plan(&study).map(|plan| {
                let mut last_news: Option<Instant> = None;
                plan.beside(published).run(&post.cancel, |so_far| {
                    if last_news.is_none_or(|last| last.elapsed() > BETWEEN_NEWS) {
                        post.send(Ok(Shown::of(so_far.clone())));
                        last_news = Some(Instant::now());
                    }
                })
            });
            post.send(outcome.map(Shown::of));
            Ok(())
        }));
        running
    }

    pub fn collect(&mut self) {
        if let Some(news) = poll(&mut self.job).pop() {
            self.latest = Some(news);
        }
    }

    /// Whether running this study on this project would give the same.
    pub fn is_of(&self, study: &Study, project: &Project) -> bool {
        if !self.study.asks_the_same(study) {
            return false;
        }
        !study.is_of_the_project() || self.project.has_the_same_campaign(project)
    }

    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }

    /// The results so far still come.
    pub fn stop(&self) {
        if let Some(job) = &self.job {
            job.stop();
        }
    }

    pub fn shown(&self) -> Option<&Arc<Shown>> {
        self.latest.as_ref()?.as_ref().ok()
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        self.latest.as_ref()?.as_ref().err()
    }
}
