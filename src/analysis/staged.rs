//! The analysis of a draft in stages, so that quick answers can be shown while slow ones are found.
//!
//! ```text
//!                                 ┌─ has rakings ─ Counted ─ Assessed ─ Complete
//! draft ─┬─ well formed ─ solved ─┤
//!        │                        └─ has none ──── Sought ─┐
//!        └─ malformed ─────────────────────────────────────┴─ Diagnosed ─ WithMends
//! ```

use std::sync::Arc;

use super::cache::Reports;
use super::counts::{Assessment, Counts};
use super::diagnosis::{Diagnosis, diagnose};
use super::mend::{Mend, mends};
use super::report::Report;
use super::solved::Solved;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::Draft;

/// What is known of a draft so far. It is cheap to clone.
#[derive(Clone)]
pub enum Analysis {
    /// The draft breaks a rule of form, so it is not a garden and cannot be solved.
    Malformed(Explanation),
    /// It is a garden, but no stroke rakes it.
    NoRaking {
        solved: Arc<Solved>,
        assessment: Arc<Assessment>,
        explanation: Explanation,
    },
    /// It has at least one raking.
    Rakeable { solved: Arc<Solved>, stage: Stage },
}

/// How far the figures of a garden with rakings have come.
#[derive(Clone)]
pub enum Stage {
    /// The grade and the trap score are being worked out.
    Counted(Arc<Counts>),
    /// The hint is being worked out.
    Assessed(Arc<Assessment>),
    Complete {
        assessment: Arc<Assessment>,
        report: Arc<Report>,
    },
}

/// How far the search for why a draft cannot be raked has come.
#[derive(Clone)]
pub enum Explanation {
    /// The cause is being looked for.
    Sought,
    /// The cause is known, and edits that would mend it are being looked for.
    Diagnosed(Diagnosis),
    /// `mends` is empty if no single edit nearby helps.
    WithMends {
        diagnosis: Diagnosis,
        mends: Vec<Mend>,
    },
}

impl Analysis {
    /// `None` for a malformed draft.
    pub fn solved(&self) -> Option<&Arc<Solved>> {
        match self {
            Self::Malformed(_) => None,
            Self::NoRaking { solved, .. } | Self::Rakeable { solved, .. } => Some(solved),
        }
    }

    /// `None` for a malformed draft.
    pub fn counts(&self) -> Option<&Counts> {
        match self {
            Self::Malformed(_) => None,
            Self::NoRaking { assessment, .. } => Some(assessment),
            Self::Rakeable { stage, .. } => match stage {
                Stage::Counted(counts) => Some(counts),
                Stage::Assessed(assessment) | Stage::Complete { assessment, .. } => {
                    Some(assessment)
                }
            },
        }
    }

    /// The grade and the trap score too, once they are known.
    pub fn assessment(&self) -> Option<&Assessment> {
        match self {
            Self::NoRaking { assessment, .. }
            | Self::Rakeable {
                stage: Stage::Assessed(assessment) | Stage::Complete { assessment, .. },
                ..
            } => Some(assessment),
            _ => None,
        }
    }

    /// The whole report, once a garden with rakings has reached its last stage.
    pub fn report(&self) -> Option<&Report> {
        match self {
            Self::Rakeable {
                stage: Stage::Complete { report, .. },
                ..
            } => Some(report),
            _ => None,
        }
    }

    /// `None` for a garden that has a raking, and so needs no explanation.
    pub fn explanation(&self) -> Option<&Explanation> {
        match self {
            Self::Malformed(explanation) | Self::NoRaking { explanation, .. } => Some(explanation),
            Self::Rakeable { .. } => None,
        }
    }
}

impl Explanation {
    /// `None` while it is being looked for.
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        match self {
            Self::Sought => None,
            Self::Diagnosed(diagnosis) | Self::WithMends { diagnosis, .. } => Some(diagnosis),
        }
    }
}

/// Analyses a draft, and calls `tell` after each stage with all that is known by then.
///
/// Stages that `reports` remembers are skipped, and new ones are remembered there.
pub fn analyse_in_stages(
    draft: &Draft,
    reports: &Reports,
    cancel: &Cancel,
    mut tell: impl FnMut(Analysis),
) -> Result<(), Cancelled> {
    let Ok(garden) = draft.validate() else {
        return explain(draft, cancel, |explanation| {
            tell(Analysis::Malformed(explanation));
        });
    };

    let solved = Arc::new(Solved::new(&garden, cancel)?);
    if !solved.diagram.is_empty() {
        return report_on(&solved, reports, cancel, |stage| {
            tell(Analysis::Rakeable {
                solved: solved.clone(),
                stage,
            });
        });
    }

    // With no raking there is nothing to grade, so this is quick. It spares others the solve.
    let assessment = reports.keep_assessment(&garden, solved.assess(cancel)?);
    let mut tell_why = |explanation| {
        tell(Analysis::NoRaking {
            solved: solved.clone(),
            assessment: assessment.clone(),
            explanation,
        });
    };
    tell_why(Explanation::Sought);
    explain(draft, cancel, tell_why)
}

fn report_on(
    solved: &Solved,
    reports: &Reports,
    cancel: &Cancel,
    mut tell: impl FnMut(Stage),
) -> Result<(), Cancelled> {
    let garden = &solved.garden;
    let assessment = match reports.peek(garden) {
        Some(assessment) => assessment,
        None => {
            tell(Stage::Counted(Arc::new(solved.counts())));
            reports.keep_assessment(garden, solved.assess(cancel)?)
        }
    };
    let report = match reports.peek_report(garden) {
        Some(report) => report,
        None => {
            tell(Stage::Assessed(assessment.clone()));
            reports.keep_report(garden, solved.complete(&assessment, cancel)?)
        }
    };
    tell(Stage::Complete { assessment, report });
    Ok(())
}

fn explain(
    draft: &Draft,
    cancel: &Cancel,
    mut tell: impl FnMut(Explanation),
) -> Result<(), Cancelled> {
    let Some(diagnosis) = diagnose(draft, cancel)? else {
        return Ok(());
    };
    tell(Explanation::Diagnosed(diagnosis.clone()));
    let mends = mends(draft, &diagnosis, cancel)?;
    tell(Explanation::WithMends { diagnosis, mends });
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::garden::{Cell, Edit, Terrain};

    /// The name of each stage that is told, in order.
    fn stages(draft: &Draft, reports: &Reports) -> Vec<String> {
        let explained = |explanation: &Explanation| match explanation {
            Explanation::Sought => "sought",
            Explanation::Diagnosed(_) => "diagnosed",
            Explanation::WithMends { .. } => "with mends",
        };
        let mut told = Vec::new();
        let outcome = analyse_in_stages(draft, reports, &Cancel::default(), |analysis| {
            told.push(match analysis {
                Analysis::Malformed(why) => format!("malformed, {}", explained(&why)),
                Analysis::NoRaking { explanation, .. } => explained(&explanation).to_owned(),
                Analysis::Rakeable { stage, .. } => match stage {
                    Stage::Counted(_) => "counted".to_owned(),
                    Stage::Assessed(_) => "assessed".to_owned(),
                    Stage::Complete { .. } => "complete".to_owned(),
                },
            });
        });
        outcome.unwrap();
        told
    }

    fn three_by_three() -> Draft {
        Draft::from_rows(&["...", "...", "..."]).unwrap()
    }

    #[test]
    fn a_new_garden_passes_through_every_stage_and_ends_with_the_whole_report() {
        let draft = three_by_three();
        let reports = Reports::default();
        assert_eq!(
            stages(&draft, &reports),
            ["counted", "assessed", "complete"]
        );

        let whole = Report::new(&draft.validate().unwrap(), &Cancel::default()).unwrap();
        assert_eq!(*reports.peek_report(&draft).unwrap(), whole);
    }

    #[test]
    fn stages_that_are_remembered_are_skipped() {
        let draft = three_by_three();
        let reports = Reports::default();
        reports.assess_draft(&draft, &Cancel::default()).unwrap();
        assert_eq!(stages(&draft, &reports), ["assessed", "complete"]);
        assert_eq!(stages(&draft, &reports), ["complete"]);
    }

    #[test]
    fn a_garden_with_no_raking_is_counted_and_then_explained() {
        let draft = Draft::from_rows(&[".#.", "...", "..."]).unwrap();
        assert_eq!(
            stages(&draft, &Reports::default()),
            ["sought", "diagnosed", "with mends"]
        );
    }

    #[test]
    fn a_malformed_draft_is_only_explained() {
        // A ripple stone needs eight neighbours of sand, which a corner does not have.
        let draft = three_by_three().with(Edit::Terrain(Cell::new(0, 2), Terrain::Ripple));
        assert_eq!(
            stages(&draft, &Reports::default()),
            ["malformed, diagnosed", "malformed, with mends"]
        );
    }
}
