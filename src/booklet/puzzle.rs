//! What a booklet prints of each garden.

use rayon::prelude::*;

use super::{BookletError, Order};
use crate::analysis::{Reports, Spoken};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Garden, Walk};
use crate::poem::Poem;
use crate::project::{Entry, Holder, Project, Scope};
use crate::referee;
use crate::template::World;
use crate::words::{excerpt, on_one_line};

pub(super) struct Puzzle<'a> {
    /// Its place in the booklet, from 1.
    pub number: usize,
    pub name: String,
    pub intro: String,
    pub garden: Garden,
    /// How strongly its checkerboard shows, from 0 to 1.
    pub tone: f32,
    pub answer: Walk,
    pub par: u32,
    pub is_strict: bool,
    pub is_extra: bool,
    pub hint: Option<Spoken>,
    pub poem: Option<&'a Poem>,
    /// The world that it is printed under. `None` if the booklet does not go by worlds.
    pub world: Option<World>,
    /// The heading of its section.
    pub heading: String,
}

impl Puzzle<'_> {
    /// What a message calls it.
    pub fn subject(&self) -> String {
        format!("“{}”", excerpt(&self.name))
    }
}

pub(super) struct Gathered<'a> {
    /// In order.
    pub puzzles: Vec<Puzzle<'a>>,
    /// One for each garden that cannot be a puzzle.
    pub faults: Vec<String>,
}

pub(super) fn gather<'a>(
    project: &'a Project,
    order: &Order,
    reports: &Reports,
    cancel: &Cancel,
) -> Result<Gathered<'a>, BookletError> {
    let entries = project.within(&order.part);
    if entries.is_empty() {
        return Err(BookletError::Empty);
    }
    let gatherer = Gatherer {
        project,
        order,
        reports,
        cancel,
    };
    let numbered = entries.par_iter().enumerate();
    let outcomes = numbered.map(|(index, entry)| gatherer.puzzle(entry, index + 1));

    let mut puzzles = Vec::new();
    let mut faults = Vec::new();
    for outcome in outcomes.collect::<Result<Vec<_>, _>>()? {
        match outcome {
            Ok(puzzle) => puzzles.push(puzzle),
            Err(fault) => faults.push(fault),
        }
    }
    Ok(Gathered { puzzles, faults })
}

struct Gatherer<'a, 'b> {
    project: &'a Project,
    order: &'b Order,
    reports: &'b Reports,
    cancel: &'b Cancel,
}

impl<'a> Gatherer<'a, '_> {
    fn puzzle(
        &self,
        entry: &Entry,
        number: usize,
    ) -> Result<Result<Puzzle<'a>, String>, Cancelled> {
        let name = excerpt(&entry.name);
        let garden = match entry.draft.validate() {
            Ok(garden) => garden,
            Err(fault) => return Ok(Err(format!("“{name}” is malformed: {fault}"))),
        };
        let assessment = self.reports.assess(&garden, self.cancel)?;
        let Some(answer) = entry.intended(&garden, &assessment).cloned() else {
            return Ok(Err(format!("“{name}” has no raking")));
        };

        let goes_by_worlds = matches!(self.order.part, Scope::Campaign | Scope::World(_));
        let world = if goes_by_worlds { entry.world } else { None };
        let heading = world.map(|world| self.project.template().name(world));
        let poem = if self.order.has_poems {
            self.project.poem_of(Holder::Garden(entry.id))
        } else {
            None
        };
        Ok(Ok(Puzzle {
            number,
            name: on_one_line(&entry.name),
            intro: on_one_line(entry.intro.as_deref().unwrap_or_default()),
            tone: entry.tone as f32,
            par: referee::turns(&garden, &answer),
            is_strict: assessment.histogram.rakings() == 1,
            is_extra: entry.extra && goes_by_worlds,
            hint: entry.find_hint(self.reports, self.cancel)?,
            poem,
            world,
            heading: on_one_line(heading.as_deref().unwrap_or("Puzzles")),
            garden,
            answer,
        }))
    }
}
