//! The figures that `list --json` and `generate --json` print beside a garden.

use serde::Serialize;

use crate::analysis::Assessment;
use crate::garden::Draft;
use crate::grader::Grade;
use crate::measure::{Known, Measure, Readings};

/// Programs rely on these keys. A new measure goes at the end of `rest`.
#[derive(Serialize)]
pub struct Figures<'a> {
    #[serde(flatten)]
    counts: Readings<'a>,
    grade: Option<Grade>,
    #[serde(flatten)]
    rest: Readings<'a>,
}

impl<'a> Figures<'a> {
    pub fn new(draft: &'a Draft, assessment: &'a Assessment) -> Self {
        let known = Known::Assessment(draft, assessment);
        Self {
            counts: Readings {
                measures: &[Measure::Rakings, Measure::Par, Measure::AtPar],
                known,
            },
            grade: assessment.grade,
            rest: Readings {
                measures: &[Measure::Trap],
                known,
            },
        }
    }
}
