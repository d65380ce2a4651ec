//! One search on a worker, and its newest findings.

use std::time::{Duration, Instant};

use crate::garden::Draft;
use crate::seek::{Brief, Findings, Refusal, Seek};
use crate::ui::kit::jobs::{Job, Workers, poll};

/// Mere progress is sent no more often than this, since each repaint takes a core from the search.
const BETWEEN_NEWS: Duration = Duration::from_millis(100);

pub struct Search {
    draft: Draft,
    brief: Brief,
    state: Result<Findings, Refusal>,
    job: Option<Job<Findings>>,
}

impl Search {
    pub fn start(workers: &Workers, draft: &Draft, brief: &Brief) -> Self {
        let mut search = Self {
            draft: draft.clone(),
            brief: brief.clone(),
            state: Ok(Findings::default()),
            job: None,
        };
        match Seek::new(draft, brief) {
            Ok(seek) => search.job = Some(spawn(workers, seek)),
            Err(refusal) => search.state = Err(refusal),
        }
        search
    }

    pub fn is_for(&self, draft: &Draft, brief: &Brief) -> bool {
        self.draft == *draft && self.brief == *brief
    }

    /// Takes in the worker's news.
    pub fn listen(&mut self) {
        if let Some(findings) = poll(&mut self.job).pop() {
            self.state = Ok(findings);
        }
    }

    pub fn state(&self) -> &Result<Findings, Refusal> {
        &self.state
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.state.as_ref().ok()
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn stop(&self) {
        if let Some(job) = &self.job {
            job.stop();
        }
    }
}

fn spawn(workers: &Workers, seek: Seek) -> Job<Findings> {
    workers.spawn(move |post| {
        let mut last = Findings::default();
        let mut sent_at = Instant::now();
        let outcome = seek.run(&post.cancel, |findings| {
            let is_news = findings.finds.len() > last.finds.len()
                || findings.progress.edits > last.progress.edits;
            last = findings.clone();
            if is_news || sent_at.elapsed() > BETWEEN_NEWS {
                post.send(last.clone());
                sent_at = Instant::now();
            }
        });
        post.send(last);
        outcome
    })
}
