//! What must be worked out about a garden before anyone can be given it to play.

use crate::analysis::{Assessment, Reports, Solved, Spoken};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Garden, Walk};
use crate::project::Entry;

/// A garden that has a raking, with its figures and its hint.
pub struct Proved<'a> {
    pub entry: &'a Entry,
    pub garden: Garden,
    pub assessment: Assessment,
    pub hint: Spoken,
    pub intended: Walk,
}

impl<'a> Proved<'a> {
    /// It comes with all its rakings, which are too large to keep. `None` for a garden that is
    /// malformed or has no raking.
    pub fn with_rakings(
        entry: &'a Entry,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Option<(Self, Solved)>, Cancelled> {
        let Ok(garden) = entry.draft.validate() else {
            return Ok(None);
        };
        let solved = Solved::new(&garden, cancel)?;
        let assessment = reports.assess(&garden, cancel)?;
        let hint = if entry.hint.needs_a_report() {
            entry.spoken_hint(&garden, &solved.complete(&assessment, cancel)?)
        } else {
            entry.hint.chosen(&garden, &assessment.histogram)
        };
        let Some(hint) = hint else {
            return Ok(None);
        };
        let Some(intended) = entry.intended(&garden, &assessment).cloned() else {
            return Ok(None);
        };
        let proved = Self {
            entry,
            garden,
            assessment: Assessment::clone(&assessment),
            hint,
            intended,
        };
        Ok(Some((proved, solved)))
    }
}
