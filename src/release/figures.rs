//! Draws any figure of a project: it finds and measures the gardens that a view needs, and hands
//! them to `figure`.

use std::sync::Arc;

use crate::analysis::{Assessment, Reports, Spoken};
use crate::cancel::Cancel;
use crate::figure::{self, CurvePoint, FigureError, Page, Palette, SheetCard, Subject, View};
use crate::garden::Garden;
use crate::measure::Difficulty;
use crate::project::{Entry, Holder, Project, Scope};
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

/// A view of some gardens. One that shows a single garden shows the first.
pub fn draw(
    project: &Project,
    view: View,
    of: &Scope,
    palette: &Palette,
    reports: &Reports,
    cancel: &Cancel,
) -> Result<Page, FigureError> {
    let entries = project.within(of);
    let first = *entries.first().ok_or(FigureError::Lacks("a garden"))?;
    let prepare = |entry| Prepared::new(project, entry, view, reports, cancel);
    let prepare_all =
        |entries: Vec<_>| -> Result<Vec<_>, _> { entries.into_iter().map(prepare).collect() };
    match view {
        View::Poem => {
            let poem = project.poem_of(Holder::Garden(first.id));
            let poem = poem.ok_or(FigureError::Lacks("a garden with a poem"))?;
            Ok(figure::poem_card(poem, palette))
        }
        View::Pair => {
            let [a, b] = halves(project, &entries)?;
            figure::pair(&prepare(a)?.subject(), &prepare(b)?.subject(), palette)
        }
        View::Sheet | View::Hints => {
            let gardens = prepare_all(entries)?;
            let cards: Vec<SheetCard<'_>> = gardens.iter().map(|garden| garden.card(of)).collect();
            let title = title(project, of, cards.len());
            Ok(figure::sheet(&title, &cards, view.shows_hints(), palette))
        }
        View::Curve => {
            // A slice is played straight through, extras and all.
            let is_played = |entry: &&Entry| !entry.extra || matches!(of, Scope::Slice(_));
            let gardens = prepare_all(entries.into_iter().filter(is_played).collect())?;
            let path = gardens
                .iter()
                .map(|garden| (garden.entry, Some(&*garden.assessment)));
            let title = title(project, of, gardens.len());
            figure::curve(&title, &curve_points(project.template(), path), palette)
        }
        _ => prepare(first)?.subject().figure(view, palette, cancel),
    }
}

/// The teaching pair that the first garden is in, or else the two gardens given.
fn halves<'a>(project: &'a Project, entries: &[&'a Entry]) -> Result<[&'a Entry; 2], FigureError> {
    if let Some(first) = entries.first()
        && let Some((a, b)) = project.halves(first.id)
    {
        return Ok([a, b]);
    }
    match entries {
        &[a, b] => Ok([a, b]),
        _ => Err(FigureError::Lacks(
            "a half of a teaching pair, or two gardens",
        )),
    }
}

fn title(project: &Project, of: &Scope, gardens: usize) -> String {
    match of {
        Scope::World(world) => project.template().name(*world),
        Scope::Slice(name) => name.clone(),
        Scope::Campaign if project.settings.title.is_empty() => "The campaign".to_owned(),
        Scope::Campaign => project.settings.title.clone(),
        Scope::Gardens(_) => counted(gardens, "garden"),
    }
}

/// A garden that is to be drawn, with what has been worked out for the picture.
struct Prepared<'a> {
    project: &'a Project,
    entry: &'a Entry,
    garden: Garden,
    assessment: Arc<Assessment>,
    hint: Option<Spoken>,
}

impl<'a> Prepared<'a> {
    fn new(
        project: &'a Project,
        entry: &'a Entry,
        view: View,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Self, FigureError> {
        let garden = entry.draft.validate()?;
        // Finding the hint is slow, so it is done only for a view that shows it.
        let hint = if view.shows_hints() {
            entry.spoken_hint(&garden, &*reports.report(&garden, cancel)?)
        } else {
            None
        };
        Ok(Self {
            project,
            entry,
            assessment: reports.assess(&garden, cancel)?,
            garden,
            hint,
        })
    }

    fn subject(&self) -> Subject<'_> {
        Subject {
            name: &self.entry.name,
            draft: &self.garden,
            assessment: &self.assessment,
            raking: self.entry.intended(&self.garden, &self.assessment),
            hint: self.hint.clone(),
            light: self.project.light_of(self.entry).light(),
            tone: self.entry.tone as f32,
        }
    }

    /// Its card on a sheet of the gardens in a scope.
    fn card(&self, of: &Scope) -> SheetCard<'_> {
        let entry = self.entry;
        let role = if entry.extra {
            "extra".to_owned()
        } else {
            entry.role.to_string()
        };
        let note = match entry.world {
            None => entry.draft.size().to_string(),
            Some(_) if matches!(of, Scope::World(_)) => role,
            Some(world) => format!("{} · {role}", self.project.template().title(world)),
        };
        SheetCard {
            subject: self.subject(),
            note,
        }
    }
}
