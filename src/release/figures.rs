//! Draws any figure of a project: it finds and measures the gardens that a view needs, and hands
//! them to `figure`.

use std::sync::Arc;

use rayon::prelude::*;

use crate::analysis::{Assessment, Reports, Spoken};
use crate::cancel::Cancel;
use crate::figure::{self, CurvePoint, FigureError, Frame, Page, SheetCard, Subject, View};
use crate::garden::{Garden, Walk};
use crate::measure::Difficulty;
use crate::project::{BoardChoice, Entry, FigurePreset, Holder, Project, Scope};
use crate::template::{Role, Template};
use crate::words::{counted, excerpt};

/// The main path's place, height and role, for each garden that has a raking.
pub fn curve_points<'a>(
    template: &Template,
    path: impl Iterator<Item = (&'a Entry, Option<&'a Assessment>)>,
) -> Vec<CurvePoint> {
    let mut points = Vec::new();
    let mut last_world = None;
    for (index, (entry, assessment)) in path.enumerate() {
        let Some(difficulty) = assessment.and_then(Difficulty::of) else {
            continue;
        };
        let mut opens = None;
        if entry.world.is_some() && entry.world != last_world {
            opens = entry.world.map(|world| excerpt(&template.name(world)));
            last_world = entry.world;
        }
        points.push(CurvePoint {
            place: index + 1,
            height: difficulty.height(),
            strict: difficulty.is_strict(),
            letter: entry.role.letter(),
            stands_out: matches!(entry.role, Role::Trap | Role::Capstone),
            opens,
        });
    }
    points
}

/// Lays a figure out.
pub fn draw(
    project: &Project,
    figure: &FigurePreset,
    reports: &Reports,
    cancel: &Cancel,
) -> Result<Page, FigureError> {
    let frame = &Frame::new(&figure.style, &figure.choices);
    let FigurePreset { view, of, .. } = figure;
    let mut boards = figure.boards_in(project)?;
    if *view == View::Poem {
        let poem = project.poem_of(Holder::Garden(boards[0].garden));
        let poem = poem.ok_or(FigureError::Lacks("a garden with a poem"))?;
        return Ok(figure::poem_card(poem, frame));
    }
    // A slice is played straight through, extras and all.
    if *view == View::Curve && !matches!(of, Scope::Slice(_)) {
        boards.retain(|board| project.get(board.garden).is_some_and(|it| !it.extra));
    }

    let prepare = |board| Prepared::new(project, board, *view, reports, cancel);
    let prepared: Vec<_> = boards.par_iter().map(prepare).collect();
    // Collecting again, in order, makes the error that of the first garden to fail.
    let gardens: Vec<Prepared<'_>> = prepared.into_iter().collect::<Result<_, _>>()?;
    let subjects: Vec<Subject<'_>> = gardens.iter().map(Prepared::subject).collect();
    let title = project.name_of_part(of);
    let title = title.unwrap_or_else(|| counted(gardens.len(), "garden"));
    match view {
        View::Pair => figure::pair(&subjects[0], &subjects[1], frame, cancel),
        View::Panels => figure::panels(&subjects, frame),
        View::Sheet | View::Hints => {
            let cards = cards(project, &gardens, of);
            Ok(figure::sheet(&title, &cards, view.shows_hints(), frame))
        }
        View::Curve => {
            let path = gardens.iter().map(|it| (it.entry, Some(&*it.assessment)));
            let names: Vec<&str> = subjects.iter().map(|subject| subject.name).collect();
            let mut points = curve_points(project.template(), path);
            if let Scope::Slice(_) = of {
                // It is one path, however often it passes from world to world.
                points.iter_mut().for_each(|point| point.opens = None);
            }
            figure::curve(&title, &points, &names, frame)
        }
        _ => subjects[0].figure(*view, frame, cancel),
    }
}

/// The cards of a sheet. Those of a whole campaign stand under the names of their worlds.
fn cards<'a>(project: &Project, gardens: &'a [Prepared<'_>], of: &Scope) -> Vec<SheetCard<'a>> {
    let mut cards = Vec::new();
    let mut last_world = None;
    for garden in gardens {
        let entry = garden.entry;
        let role = match entry.world {
            None => String::new(),
            Some(_) if entry.extra => "extra".to_owned(),
            Some(_) => entry.role.to_string(),
        };
        let begins_a_world = *of == Scope::Campaign && entry.world != last_world;
        let opens = if begins_a_world { entry.world } else { None };
        last_world = entry.world;
        cards.push(SheetCard {
            subject: garden.subject(),
            role,
            opens: opens.map(|world| project.template().title(world)),
        });
    }
    cards
}

/// A garden that is to be drawn, with what has been worked out for the picture.
struct Prepared<'a> {
    project: &'a Project,
    entry: &'a Entry,
    board: &'a BoardChoice,
    garden: Garden,
    assessment: Arc<Assessment>,
    hint: Option<Spoken>,
    walk: Option<Walk>,
}

impl<'a> Prepared<'a> {
    fn new(
        project: &'a Project,
        board: &'a BoardChoice,
        view: View,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Self, FigureError> {
        let entry = project.get(board.garden);
        let entry = entry.ok_or(FigureError::Deleted)?;
        let prepared = Self::of_entry(project, entry, board, view, reports, cancel);
        prepared.map_err(|error| match error {
            FigureError::Malformed(_) | FigureError::NoWalk(_) if view.shows_many() => {
                FigureError::In(excerpt(&entry.name), Box::new(error))
            }
            other => other,
        })
    }

    fn of_entry(
        project: &'a Project,
        entry: &'a Entry,
        board: &'a BoardChoice,
        view: View,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Self, FigureError> {
        let garden = entry.draft.validate()?;
        // Finding the hint is slow, so it is done only for a view that shows it.
        let mut hint = None;
        if view.shows_hints() {
            hint = entry.spoken_hint(&garden, &*reports.report(&garden, cancel)?);
        }
        let assessment = reports.assess(&garden, cancel)?;
        let mut walk = None;
        if view.takes_a_walk() {
            let answer = entry.intended(&garden, &assessment);
            let kept = |name: &str| Some(&entry.walks.iter().find(|it| it.name == name)?.walk);
            walk = board.walk.walk(&garden, answer, kept, cancel)?;
        }
        Ok(Self {
            project,
            entry,
            board,
            garden,
            assessment,
            hint,
            walk,
        })
    }

    fn subject(&self) -> Subject<'_> {
        Subject {
            name: &self.entry.name,
            garden: &self.garden,
            assessment: &self.assessment,
            answer: self.entry.intended(&self.garden, &self.assessment),
            walk: self.walk.as_ref(),
            is_walk_unchosen: self.board.walk.is_answer(),
            hint: self.hint.as_ref(),
            light: self.project.light_of(self.entry).light(),
            tone: self.entry.tone as f32,
            marks: &self.board.marks,
        }
    }
}
