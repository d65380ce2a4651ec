//! A project's figures: any one on request, and the set that an export writes.

use std::collections::HashSet;
use std::sync::Arc;

use crate::analysis::{Assessment, Reports, Spoken};
use crate::cancel::Cancel;
use crate::figure::{
    self, CurvePoint, FigureError, Format, Light, Page, Palette, Style, Subject, View,
};
use crate::garden::Garden;
use crate::measure::Difficulty;
use crate::project::{Entry, Holder, FigurePreset, Project, Scope};
use crate::template::World;
use crate::words::counted;

/// The light of a garden's world, or the morning's.
pub fn light(world: Option<World>) -> Light {
    Light::at(world.map_or(1, World::index))
}

/// The main path's place, height and role, for each garden that has a raking.
pub fn curve_points<'a>(
    path: impl Iterator<Item = (&'a Entry, Option<&'a Assessment>)>,
) -> Vec<CurvePoint> {
    let mut world = None;
    let point = |((entry, report), place): ((&Entry, Option<&Assessment>), usize)| {
        let difficulty = Difficulty::of(report?)?;
        let opens = entry
            .world
            .filter(|_| std::mem::replace(&mut world, entry.world) != entry.world)
            .map(World::time);
        Some(CurvePoint {
            place,
            height: difficulty.height(),
            strict: difficulty.is_strict(),
            letter: entry.role.letter(),
            opens,
        })
    };
    path.zip(1..).filter_map(point).collect()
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
    let mut entries = project.within(of);
    let first = *entries.first().ok_or(FigureError::Lacks("a garden"))?;
    match (view, project.halves(first.id)) {
        (View::Poem, _) => {
            return Ok(figure::poem_card(
                project
                    .poem_of(Holder::Garden(first.id))
                    .ok_or(FigureError::Lacks("a garden with a poem"))?,
                palette,
            ));
        }
        (View::Pair, Some((a, b))) => entries = vec![a, b],
        (View::Pair, None) if entries.len() != 2 => {
            return Err(FigureError::Lacks(
                "a half of a teaching pair, or two gardens",
            ));
        }
        (View::Curve, _) => entries.retain(|entry| !entry.extra),
        (View::Pair | View::Sheet | View::Hints, _) => {}
        _ => entries.truncate(1),
    }
    let measure = |entry: &&Entry| {
        let garden = entry.draft.validate()?;
        let hint = if matches!(view, View::Hint | View::Hints) {
            entry.spoken_hint(&garden, &*reports.report(&garden, cancel)?)
        } else {
            None
        };
        let report = reports.assess(&garden, cancel)?;
        Ok((garden, report, hint))
    };
    let measured: Vec<(Garden, Arc<Assessment>, Option<Spoken>)> = entries
        .iter()
        .map(measure)
        .collect::<Result<_, FigureError>>(
    )?;
    let subjects = entries
        .iter()
        .zip(&measured)
        .map(|(entry, (garden, report, hint))| Subject {
            name: &entry.name,
            draft: garden,
            report,
            raking: entry.intended(garden, report),
            hint: hint.clone(),
            light: light(entry.world),
            tone: entry.tone as f32,
        });
    let title = match of {
        Scope::World(world) => world.time().to_owned(),
        Scope::Campaign if project.settings.title.is_empty() => "The campaign".to_owned(),
        Scope::Campaign => project.settings.title.clone(),
        Scope::Gardens(_) => counted(entries.len(), "garden"),
    };
    let note = |entry: &&Entry| {
        let role = if entry.extra {
            "extra".to_owned()
        } else {
            entry.role.to_string()
        };
        match entry.world {
            None => entry.draft.size().to_string(),
            Some(_) if matches!(of, Scope::World(_)) => role,
            Some(world) => format!("{world} · {role}"),
        }
    };
    match view {
        View::Pair => figure::pair(&subjects.collect::<Vec<_>>(), palette),
        View::Sheet | View::Hints => Ok(figure::sheet(
            &title,
            &subjects.zip(entries.iter().map(note)).collect::<Vec<_>>(),
            view == View::Hints,
            palette,
        )),
        View::Curve => figure::curve(
            &title,
            &curve_points(
                entries
                    .iter()
                    .copied()
                    .zip(measured.iter().map(|measured| Some(&*measured.1))),
            ),
            palette,
        ),
        _ => subjects
            .into_iter()
            .next()
            .ok_or(FigureError::Lacks("a garden"))?
            .figure(view, palette, cancel),
    }
}

/// Every figure of an export, with its path. Paths are slugs, so no name can climb out or clash by case.
pub(super) fn all(project: &Project) -> Vec<(String, FigurePreset)> {
    let (mut figures, mut taken) = (Vec::new(), HashSet::new());
    let mut add = |folder: &str, preset: FigurePreset| {
        let (stem, kind) = (
            format!("figures/{folder}{}", preset.stem()),
            preset.style.format,
        );
        let mut paths = std::iter::once(format!("{stem}.{kind}"))
            .chain((2..).map(|number| format!("{stem}-{number}.{kind}")));
        figures.extend(
            paths
                .find(|path| taken.insert(path.clone()))
                .map(|path| (path, preset)),
        );
    };
    let (svg, png) = (
        Style::default(),
        Style {
            format: Format::Png,
            scale_percent: 150,
            ..Style::default()
        },
    );
    project
        .settings
        .presets
        .iter()
        .filter(|preset| !project.within(&preset.of).is_empty())
        .for_each(|preset| add("", preset.clone()));
    for world in World::all().filter(|&world| !project.in_world(world).is_empty()) {
        add(
            "worlds/",
            FigurePreset {
                name: world.to_string(),
                view: View::Sheet,
                of: Scope::World(world),
                style: png,
            },
        );
        add(
            "worlds/",
            FigurePreset {
                name: world.to_string(),
                view: View::Curve,
                of: Scope::World(world),
                style: svg,
            },
        );
    }
    for entry in project.campaign() {
        for (view, style) in [(View::Puzzle, svg), (View::Answer, png)] {
            add(
                "gardens/",
                FigurePreset {
                    name: entry.name.clone(),
                    view,
                    of: Scope::Gardens([entry.id].into()),
                    style,
                },
            );
        }
    }
    figures
}
