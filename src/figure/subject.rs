//! The figures of one garden or one pair, with captions that take their numbers from the analysis.

use super::page::{MARGIN, Page};
use super::scene::{Point, Scene, point};
use super::{Board, Face, FigureError, Light, LitSand, Palette, View, chart};
use crate::analysis::{Assessment, ClueKind, Solved, Spoken};
use crate::cancel::Cancel;
use crate::garden::{Colours, Draft, Rake, Walk};
use crate::measure::summary;
use crate::referee;
use crate::words::{counted, grouped};

const CELL: f32 = 48.0;

/// A garden to draw.
pub struct Subject<'a> {
    pub name: &'a str,
    pub draft: &'a Draft,
    pub report: &'a Assessment,
    pub raking: Option<&'a Walk>,
    pub hint: Option<Spoken>,
    pub light: Light,
    pub tone: f32,
}

/// A board with a label and a caption under it.
struct Panel(Scene, String, String);

/// Panels side by side. Also gives the top left corner of the first one's sand.
fn row(title: &str, panels: &[Panel], palette: &Palette) -> (Page, Point) {
    let largest = panels.iter().fold(point(5.0, 0.0), |most, panel| {
        point(
            most.x.max(panel.0.extent().x),
            most.y.max(panel.0.extent().y),
        )
    }) * CELL;
    let width = largest.x * panels.len() as f32;
    let (mut page, top) = Page::headed(title, width, palette);
    let (mut bottom, mut sand) = (top, None);
    for (index, Panel(scene, label, caption)) in panels.iter().enumerate() {
        // The walls line up with the text; the veranda's margin hangs outside.
        let left = MARGIN + index as f32 * largest.x;
        let corner = point(left + (scene.min.x + super::WALL) * CELL, top);
        page.scene(scene, corner, CELL);
        sand.get_or_insert(corner - scene.min * CELL);
        let mut at = point(left, top + largest.y + 6.0);
        at.y += page.text(
            at,
            largest.x - 44.0,
            label,
            (14.0, Face::Medium, palette.ink),
        );
        at.y += page.text(
            at,
            largest.x - 44.0,
            caption,
            (13.0, Face::Sans, palette.secondary),
        );
        bottom = bottom.max(at.y);
    }
    page.extent = point(width + 2.0 * MARGIN - 44.0, bottom + MARGIN - 6.0);
    (page, sand.unwrap_or_default())
}

impl Subject<'_> {
    fn board(&self, board: Board<'_>, palette: &Palette) -> Scene {
        Board {
            veranda: true,
            grid: board.raking.is_none() && !board.over_lit_sand,
            ..board
        }
        .scene(self.draft, palette)
    }

    fn puzzle(&self, palette: &Palette) -> Panel {
        let size = format!(
            "{} · {} of sand{}",
            self.draft.size(),
            counted(self.report.sand, "cell"),
            self.rake()
        );
        Panel(
            self.board(
                Board {
                    tone: self.tone,
                    ..Board::default()
                },
                palette,
            ),
            size,
            summary(self.report),
        )
    }

    /// The one rule that the board does not show.
    pub(super) fn rake(&self) -> String {
        if self.draft.rake() == Rake::ORDINARY {
            String::new()
        } else {
            format!(" · {} rake", self.draft.rake().name())
        }
    }

    fn raked(&self, raking: &Walk, label: &str, palette: &Palette) -> Result<Panel, FigureError> {
        let turns = referee::turns(&self.draft.validate()?, raking);
        let (alike, all) = (
            self.report.histogram.within(turns..=turns),
            self.report.histogram.rakings(),
        );
        let caption = if all == 1 {
            "The only raking".to_owned()
        } else {
            format!("{} of {} rakings", grouped(alike), grouped(all))
        };
        Ok(Panel(
            self.board(
                Board {
                    raking: Some(raking),
                    ..Board::default()
                },
                palette,
            ),
            format!("{label}: {}", counted(turns, "turn")),
            caption,
        ))
    }

    /// Any view of one garden alone.
    pub fn figure(
        &self,
        view: View,
        palette: &Palette,
        cancel: &Cancel,
    ) -> Result<Page, FigureError> {
        let raking = || self.raking.ok_or(FigureError::NoRaking);
        let walked = |unraked| {
            Ok::<_, FigureError>(self.board(
                Board {
                    raking: Some(raking()?),
                    unraked,
                    ..Board::default()
                },
                palette,
            ))
        };
        let solved = || Ok::<_, FigureError>(Solved::new(&self.draft.validate()?, cancel)?);
        let Panel(mut bare, size, figures) = self.puzzle(palette);
        let panels = match view {
            View::Puzzle => vec![Panel(bare, size, figures)],
            View::Raking => vec![self.raked(raking()?, "Par", palette)?],
            View::Answer => vec![
                Panel(bare, size, figures),
                self.raked(raking()?, "Par", palette)?,
            ],
            View::Footprints => vec![Panel(
                walked(Board::WALKING)?,
                "The walk in".to_owned(),
                figures,
            )],
            View::Hint => {
                let hint = self.hint.as_ref().ok_or(FigureError::NoRaking)?;
                bare.mark(&hint.cells, palette.ink);
                vec![Panel(bare, hint.text.clone(), figures + &self.rake())]
            }
            View::Parity => {
                let (mut scene, colours) = (
                    self.board(
                        Board {
                            tone: 1.0,
                            ..Board::default()
                        },
                        palette,
                    ),
                    self.draft.colours(),
                );
                scene.set_down_colour(self.draft, palette);
                vec![Panel(
                    scene,
                    format!("{} dark and {} light", colours.dark, colours.light),
                    balance(colours),
                )]
            }
            View::Flow => {
                raking()?;
                bare.flow(
                    self.draft,
                    &solved()?.diagram.usage(cancel)?,
                    false,
                    palette,
                );
                let caption = "A line's weight is the share that cross there; solid means all. Dots are set-downs.";
                vec![Panel(
                    bare,
                    format!(
                        "The flow of {}",
                        counted(self.report.histogram.rakings(), "raking")
                    ),
                    caption.to_owned(),
                )]
            }
            View::Sand => {
                let (draft, walk, light) = (self.draft.clone(), raking()?.clone(), self.light);
                let scene = self.board(
                    Board {
                        over_lit_sand: true,
                        raking: Some(&walk),
                        ..Board::default()
                    },
                    palette,
                );
                let (mut page, corner) =
                    row(self.name, &[Panel(scene, String::new(), figures)], palette);
                page.sand.push((
                    Box::new(move |pixels| LitSand::new(&draft, Some(&walk), pixels, light)),
                    corner,
                    CELL,
                ));
                return Ok(page);
            }
            View::Spectrum => {
                let (mut panels, solved) =
                    (vec![self.raked(raking()?, "Calm", palette)?], solved()?);
                for (turns, label) in [
                    (solved.histogram.median(), "Median"),
                    (solved.histogram.most(), "Agitated"),
                ] {
                    let turns = turns.ok_or(FigureError::NoRaking)?;
                    let all = solved
                        .diagram
                        .with_turns(turns..=turns, cancel)?
                        .numbered(cancel)?;
                    panels.push(self.raked(
                        &all.get(all.count() / 2).ok_or(FigureError::NoRaking)?,
                        label,
                        palette,
                    )?);
                }
                panels
            }
            View::Stages => {
                let (walk, half) = (raking()?, raking()?.len() / 2);
                let (mut walk_in, mut raking_out) = (walked(Board::WALKING)?, walked(half)?);
                walk_in.monk(Point::centre(walk.head()), palette);
                raking_out.rake(self.draft, walk, half as f32, palette);
                vec![
                    Panel(bare, "The garden".to_owned(), size),
                    Panel(
                        walk_in,
                        "The walk in".to_owned(),
                        counted(walk.len() - 1, "step"),
                    ),
                    Panel(
                        raking_out,
                        "Half raked".to_owned(),
                        "The rake erases the footprints".to_owned(),
                    ),
                    self.raked(walk, "Done", palette)?,
                ]
            }
            View::Clues => {
                let (target, bare) = (
                    raking()?,
                    Solved::new(&self.draft.without_clues().validate()?, cancel)?,
                );
                let mut panels = Vec::new();
                for (kind, noun) in [(ClueKind::Grooves, "groove"), (ClueKind::Pebbles, "pebble")] {
                    let set = bare.clue_set(target, kind, 5, 0, cancel)?;
                    let scene = Board::full().scene(
                        set.as_ref().map_or(&bare.garden, |set| &set.garden),
                        palette,
                    );
                    panels.push(match set {
                        Some(set) => {
                            Panel(scene, counted(set.added.len(), noun), set.grade.to_string())
                        }
                        None => Panel(
                            scene,
                            format!("No {kind}"),
                            "They cannot single out this raking".to_owned(),
                        ),
                    });
                }
                let Panel(scene, label, _) = self.raked(target, "The answer", palette)?;
                panels.push(Panel(
                    scene,
                    label,
                    format!(
                        "One of {} without clues",
                        counted(bare.histogram.rakings(), "raking")
                    ),
                ));
                panels
            }
            View::Histogram => return chart::histogram(self.name, &self.report.histogram, palette),
            View::Pair | View::Poem | View::Curve | View::Sheet | View::Hints => {
                return Err(FigureError::Lacks("a project, not a single garden"));
            }
        };
        Ok(row(self.name, &panels, palette).0)
    }
}

/// What the colour count says of the set-down.
pub fn balance(colours: Colours) -> String {
    let gate = Colours::name(colours.gate_is_dark);
    match colours.set_down_is_dark() {
        Some(dark) => format!(
            "The gate is {gate}, so the walk ends on a {} cell (ringed).",
            Colours::name(dark)
        ),
        None => format!("With a {gate} gate, no walk can alternate through them all."),
    }
}

/// Each half bare and raked.
pub fn pair(halves: &[Subject<'_>], palette: &Palette) -> Result<Page, FigureError> {
    let mut panels = Vec::new();
    for half in halves {
        let Panel(scene, _, figures) = half.puzzle(palette);
        panels.extend([
            Panel(scene, half.name.to_owned(), figures),
            half.raked(half.raking.ok_or(FigureError::NoRaking)?, "Par", palette)?,
        ]);
    }
    Ok(row(
        &halves
            .iter()
            .map(|half| half.name)
            .collect::<Vec<_>>()
            .join(" and "),
        &panels,
        palette,
    )
    .0)
}
