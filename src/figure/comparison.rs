//! The figures that set gardens beside each other: a teaching pair, and any gardens as panels.

use super::FigureError;
use super::choices::Part;
use super::frame::Frame;
use super::page::Page;
use super::panel::{MOST_PANELS, Panel, lay_out};
use super::subject::{Subject, rake_in_words};
use crate::analysis::Solved;
use crate::cancel::Cancel;
use crate::garden::Walk;
use crate::referee::{self, Foul, Rule};

/// So many of A's par rakings are tried on B.
const MOST_TRIED: usize = 200;

/// The lesson of a pair: a walk that rakes A, the same walk failing in B, and what B asks instead.
pub fn pair(
    a: &Subject<'_>,
    b: &Subject<'_>,
    frame: &Frame<'_>,
    cancel: &Cancel,
) -> Result<Page, FigureError> {
    if a.answer.is_none() || b.answer.is_none() {
        return Err(FigureError::NoRaking);
    }
    let mut old = a.walk.cloned();
    if a.is_walk_unchosen {
        old = telling_walk(a, b, cancel)?.or(old);
    }
    // A chosen walk may fail in A too, and then teaches nothing about B.
    let raking = old
        .as_ref()
        .filter(|walk| referee::check_raking(a.garden, walk).is_ok());
    let failure = raking.and_then(|walk| Some((walk, foul_in(b, walk)?)));

    let mut panels = vec![a.named(old.as_ref(), frame)];
    let mut caption = String::new();
    if let Some((walk, foul)) = failure {
        let scene = b.walked(walk, false, frame);
        panels.push(b.panel(scene, "The same walk fails", String::new(), frame));
        caption = format!("A walk of the first garden fails in the second, where {foul}.");
    } else if let Some(walk) = raking
        && b.walk == Some(walk)
        && referee::check_raking(b.garden, walk).is_ok()
    {
        caption = "The same walk rakes both gardens.".to_owned();
        if a.garden.draft() != b.garden.draft()
            && a.garden.without_clues() == b.garden.without_clues()
        {
            caption += " Only the marks that point to it differ.";
        }
    }
    panels.push(b.named(b.walk, frame));
    let title = format!("{} and {}", a.name, b.name);
    Ok(frame.finish(&title, lay_out(panels, frame), &caption))
}

/// How a walk of A goes wrong in B. `None` if it does not, or if the gardens are too unlike to ask.
fn foul_in(b: &Subject<'_>, walk: &Walk) -> Option<Foul> {
    let foul = referee::check_raking(b.garden, walk).err()?;
    (foul.rule != Rule::Gate).then_some(foul)
}

/// A raking of A that fails in B: its answer, or else one at par, or else any.
fn telling_walk(
    a: &Subject<'_>,
    b: &Subject<'_>,
    cancel: &Cancel,
) -> Result<Option<Walk>, FigureError> {
    let fails = |walk: &Walk| foul_in(b, walk).is_some();
    if a.answer.is_some_and(fails) {
        return Ok(a.answer.cloned());
    }
    let solved = Solved::new(a.garden, cancel)?;
    for diagram in [solved.at_par, solved.diagram] {
        let rakings = diagram.numbered(cancel)?;
        if let Some(walk) = rakings.iter().take(MOST_TRIED).find(fails) {
            return Ok(Some(walk));
        }
    }
    Ok(None)
}

/// Any gardens as lettered panels at one scale, each with the walk that was chosen for it.
pub fn panels(subjects: &[Subject<'_>], frame: &Frame<'_>) -> Result<Page, FigureError> {
    if subjects.len() > MOST_PANELS {
        return Err(FigureError::Lacks(
            "at most 26 gardens; a contact sheet takes more",
        ));
    }
    let panels = subjects.iter().map(|it| it.named(it.walk, frame));
    Ok(frame.finish("", lay_out(panels.collect(), frame), ""))
}

impl Subject<'_> {
    /// The garden under its own name, with a walk or bare.
    fn named(&self, walk: Option<&Walk>, frame: &Frame<'_>) -> Panel {
        let label = if frame.shows(Part::Names) {
            self.name
        } else {
            ""
        };
        let Some(walk) = walk else {
            return self.panel(self.bare(frame), label, self.figures(frame), frame);
        };
        let mut note = self.outcome(walk, frame);
        if let Some(rake) = rake_in_words(self.garden) {
            note = format!("{note}\n{rake}");
        }
        self.panel(self.walked(walk, false, frame), label, note, frame)
    }
}
