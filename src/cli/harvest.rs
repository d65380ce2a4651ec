//! What a run of the generator has found.

use std::fmt;
use std::path::Path;
use std::time::{Duration, Instant};

use super::output::Outcome;
use super::project::keep;
use crate::generate::Candidate;
use crate::words::counted;

/// The most work that a kill can lose.
const SAVING_PACE: Duration = Duration::from_secs(5);

/// The candidates of one run, on their way into a project.
pub struct Harvest<'a> {
    /// With no project, they are only counted.
    root: Option<&'a Path>,
    /// The run's id in the project, once something has been saved.
    run: Option<String>,
    unsaved: Vec<Candidate>,
    count: usize,
    last_save: Instant,
}

impl<'a> Harvest<'a> {
    pub fn new(root: Option<&'a Path>) -> Self {
        Self {
            root,
            run: None,
            unsaved: Vec::new(),
            count: 0,
            last_save: Instant::now(),
        }
    }

    pub fn add(&mut self, candidate: Candidate) {
        self.count += 1;
        if self.root.is_some() {
            self.unsaved.push(candidate);
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn save_now_and_then(&mut self) {
        if self.last_save.elapsed() > SAVING_PACE {
            // What fails here stays unsaved, and the save at the run's end reports it.
            _ = self.save();
            self.last_save = Instant::now();
        }
    }

    pub fn save(&mut self) -> Outcome {
        let Some(root) = self.root.filter(|_| !self.unsaved.is_empty()) else {
            return Ok(());
        };
        keep(root, |contents| {
            let run = self.run.get_or_insert_with(|| contents.pool.mint_run());
            for candidate in &self.unsaved {
                contents.pool.add(run, candidate.clone());
            }
        })?;
        self.unsaved.clear();
        Ok(())
    }
}

impl fmt::Display for Harvest<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", counted(self.count, "garden"))?;
        match self.root {
            Some(root) if self.count > 0 => write!(f, ", saved in {}", root.display()),
            _ => Ok(()),
        }
    }
}
