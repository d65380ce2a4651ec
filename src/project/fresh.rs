//! Making new gardens that could replace one: by its berth's recipe, or by edits of its layout.

use std::sync::Arc;

use super::{Entry, Fit, FitSource, Pool, Project};
use crate::analysis::{Assessment, Reports};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::Draft;
use crate::generate::{Run, RunError};
use crate::measure::{Difficulty, Wish};
use crate::seek::{Brief, Kind, Seek};
use crate::words::counted;

/// A search ends when it has made so many that fit.
const WANTED: usize = 12;

/// A role may ask for more than its recipe does, so up to this many gardens are generated.
const MOST_GENERATED: usize = 10 * WANTED;

/// A search for new replacements of one garden.
pub struct Fresh<'a> {
    pub project: &'a Project,
    pub entry: &'a Entry,
    pub seed: u64,
    pub reports: &'a Reports,
    pub cancel: &'a Cancel,
}

impl Fresh<'_> {
    /// A search may use so many seeds in a row, starting with its own.
    pub const SEEDS: u64 = (MOST_GENERATED / WANTED) as u64;

    /// Generates gardens, and tells of each that fits.
    pub fn generate(&self, pool: &Pool, mut tell: impl FnMut(Fit)) -> Result<(), Cancelled> {
        let recipe = self.project.berth_of(self.entry).recipe(self.project);
        let mut taken = self.project.taken(pool);
        let mut fitting = 0;
        for round in 0..Self::SEEDS {
            let run = Run::new(recipe.clone(), self.seed + round, WANTED);
            let outcome = run.go(&mut taken, self.cancel, |candidate, _| {
                let Some(candidate) = candidate.map(Arc::new) else {
                    return;
                };
                let draft = candidate.garden.clone();
                let source = FitSource::Candidate {
                    candidate,
                    ruling: None,
                };
                if let Ok(Some(assessment)) = self.reports.assess_draft(&draft, self.cancel)
                    && let Some(fit) = self.fit(source, &draft, &assessment, "Generated")
                {
                    fitting += 1;
                    tell(fit);
                }
            });
            match outcome {
                Err(RunError::Cancelled(cancelled)) => return Err(cancelled),
                Ok(()) if fitting < WANTED => {}
                _ => break,
            }
        }
        Ok(())
    }

    /// Seeks gardens that are a few edits away, and tells of each that fits.
    pub fn seek(&self, mut tell: impl FnMut(Fit)) -> Result<(), Cancelled> {
        let draft = &self.entry.draft;
        let assessment = self.reports.assess_draft(draft, self.cancel)?;
        let is_strict = assessment.as_ref().is_some_and(|it| it.grade.is_some());
        let wishes = self.project.berth_of(self.entry).wishes(self.project);
        let mut brief = Brief {
            // The garden itself may be the first find.
            count: WANTED + 1,
            seed: self.seed,
            ..Brief::to_meet(wishes, draft, is_strict)
        };
        if is_strict && assessment.is_some_and(|it| Wish::all_hold(&brief.wishes, draft, &it)) {
            // The nearest edits of its clues would only add spare ones, and leave the same answer.
            brief.changing = [Kind::Stones, Kind::Gate].into();
        }
        let Ok(seek) = Seek::new(draft, &brief) else {
            return Ok(());
        };

        let taken = self.project.likenesses_beside(self.entry);
        let mut heard = 0;
        seek.run(self.cancel, |findings| {
            for find in findings.finds.iter().skip(heard) {
                let name = format!("{} away", counted(find.changes.len(), "edit"));
                // The picture of a fit takes its raking from the cache.
                if find.garden.draft() != draft
                    && !taken.contains(&find.garden.likeness())
                    && let Ok(assessment) = self.reports.assess(&find.garden, self.cancel)
                    && let Some(fit) =
                        self.fit(FitSource::Elsewhere, &find.garden, &assessment, &name)
                {
                    tell(fit);
                }
            }
            heard = findings.finds.len();
        })
    }

    fn fit(
        &self,
        source: FitSource,
        draft: &Draft,
        assessment: &Assessment,
        name: &str,
    ) -> Option<Fit> {
        let berth = self.project.berth_of(self.entry);
        if !berth.suits(self.project, draft, assessment) {
            return None;
        }
        Some(Fit {
            source,
            draft: draft.clone(),
            name: name.to_owned(),
            difficulty: Difficulty::of(assessment)?,
        })
    }
}
