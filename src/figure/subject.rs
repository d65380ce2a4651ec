//! The figures of one garden or one pair, with captions that take their numbers from the analysis.

use super::FigureError;
use super::board::Board;
use super::histogram::histogram;
use super::page::{Page, SandLayer};
use super::palette::Palette;
use super::panel::{CELL, Panel, PanelRow};
use super::scene::{Point, Scene};
use super::view::View;
use crate::analysis::{Assessment, ClueKind, Solved, Spoken};
use crate::cancel::Cancel;
use crate::garden::{Colours, Draft, Rake, Walk};
use crate::grader::Grade;
use crate::measure::summary;
use crate::referee;
use crate::sand::Light;
use crate::solver::SelectError;
use crate::words::{counted, grouped};

/// A garden to draw.
pub struct Subject<'a> {
    pub name: &'a str,
    pub draft: &'a Draft,
    pub assessment: &'a Assessment,
    /// The raking to show. `None` if there is none.
    pub raking: Option<&'a Walk>,
    /// Its hint, if the view shows it.
    pub hint: Option<Spoken>,
    pub light: Light,
    /// How strongly its checkerboard shows, from 0 to 1.
    pub tone: f32,
}

impl Subject<'_> {
    /// Any view of one garden alone.
    pub fn figure(
        &self,
        view: View,
        palette: &Palette,
        cancel: &Cancel,
    ) -> Result<Page, FigureError> {
        let panels = match view {
            View::Puzzle => vec![self.puzzle(palette)],
            View::Raking => vec![self.at_par(palette)?],
            View::Answer => vec![self.puzzle(palette), self.at_par(palette)?],
            View::Footprints => vec![self.footprints(palette)?],
            View::Hint => vec![self.hinted(palette)?],
            View::Parity => vec![self.parity(palette)],
            View::Flow => vec![self.flow(palette, cancel)?],
            View::Spectrum => self.spectrum(palette, cancel)?,
            View::Stages => self.stages(palette)?,
            View::Clues => self.clues(palette, cancel)?,
            View::Sand => return self.lit_sand(palette),
            View::Histogram => return histogram(self.name, &self.assessment.histogram, palette),
            View::Pair | View::Poem | View::Curve | View::Sheet | View::Hints => {
                return Err(FigureError::Lacks("a project, not a single garden"));
            }
        };
        Ok(PanelRow::new(self.name, &panels, palette).page)
    }

    /// The one rule that the board does not show, to go at the end of a line.
    pub(super) fn rake(&self) -> String {
        if self.draft.rake() == Rake::ORDINARY {
            String::new()
        } else {
            format!(" · {} rake", self.draft.rake().name())
        }
    }

    fn walk(&self) -> Result<&Walk, FigureError> {
        self.raking.ok_or(FigureError::NoRaking)
    }

    /// The board before anyone has walked it.
    fn bare(&self, tone: f32, palette: &Palette) -> Scene {
        let board = Board {
            tone,
            ..Board::full()
        };
        board.scene(self.draft, palette)
    }

    /// The board with a walk on it. See [`Board::unraked`].
    fn walked(&self, walk: &Walk, unraked: usize, palette: &Palette) -> Scene {
        let board = Board {
            veranda: true,
            raking: Some(walk),
            unraked,
            ..Board::default()
        };
        board.scene(self.draft, palette)
    }

    fn size_and_rake(&self) -> String {
        let sand = counted(self.assessment.sand, "cell");
        format!("{} · {sand} of sand{}", self.draft.size(), self.rake())
    }

    fn puzzle(&self, palette: &Palette) -> Panel {
        Panel {
            scene: self.bare(self.tone, palette),
            label: self.size_and_rake(),
            caption: summary(self.assessment),
        }
    }

    fn at_par(&self, palette: &Palette) -> Result<Panel, FigureError> {
        self.raked(self.walk()?, "Par", palette)
    }

    /// A finished raking, and how many have as many turns.
    fn raked(&self, raking: &Walk, label: &str, palette: &Palette) -> Result<Panel, FigureError> {
        let turns = referee::turns(&self.draft.validate()?, raking);
        let alike = self.assessment.histogram.within(turns..=turns);
        let all = self.assessment.histogram.rakings();
        let caption = if all == 1 {
            "The only raking".to_owned()
        } else {
            format!("{} of {} rakings", grouped(alike), grouped(all))
        };
        Ok(Panel {
            scene: self.walked(raking, 0, palette),
            label: format!("{label}: {}", counted(turns, "turn")),
            caption,
        })
    }

    fn footprints(&self, palette: &Palette) -> Result<Panel, FigureError> {
        Ok(Panel {
            scene: self.walked(self.walk()?, Board::WALKING, palette),
            label: "The walk in".to_owned(),
            caption: summary(self.assessment),
        })
    }

    fn hinted(&self, palette: &Palette) -> Result<Panel, FigureError> {
        let hint = self.hint.as_ref().ok_or(FigureError::NoRaking)?;
        let mut scene = self.bare(self.tone, palette);
        scene.mark(&hint.cells, palette.ink);
        Ok(Panel {
            scene,
            label: hint.text.clone(),
            caption: summary(self.assessment) + &self.rake(),
        })
    }

    fn parity(&self, palette: &Palette) -> Panel {
        let colours = self.draft.colours();
        let mut scene = self.bare(1.0, palette);
        scene.set_down_colour(self.draft, palette);
        Panel {
            scene,
            label: format!("{} dark and {} light", colours.dark, colours.light),
            caption: balance(colours),
        }
    }

    fn flow(&self, palette: &Palette, cancel: &Cancel) -> Result<Panel, FigureError> {
        if self.raking.is_none() {
            return Err(FigureError::NoRaking);
        }
        let solved = Solved::new(&self.draft.validate()?, cancel)?;
        let mut scene = self.bare(self.tone, palette);
        scene.flow(self.draft, &solved.diagram.usage(cancel)?, palette);
        Ok(Panel {
            scene,
            label: format!(
                "The flow of {}",
                counted(solved.histogram.rakings(), "raking")
            ),
            caption: "A line's weight is the share that cross there; solid means all. \
                      Dots are set-downs."
                .to_owned(),
        })
    }

    /// A par raking, beside one with the median number of turns and one with the most.
    fn spectrum(&self, palette: &Palette, cancel: &Cancel) -> Result<Vec<Panel>, FigureError> {
        let calm = self.raked(self.walk()?, "Calm", palette)?;
        let solved = Solved::new(&self.draft.validate()?, cancel)?;
        let median = typical_raking(&solved, solved.histogram.median(), cancel)?;
        let agitated = typical_raking(&solved, solved.histogram.most(), cancel)?;
        Ok(vec![
            calm,
            self.raked(&median, "Median", palette)?,
            self.raked(&agitated, "Agitated", palette)?,
        ])
    }

    fn stages(&self, palette: &Palette) -> Result<Vec<Panel>, FigureError> {
        let walk = self.walk()?;
        let mut walk_in = self.walked(walk, Board::WALKING, palette);
        walk_in.monk(Point::centre(walk.head()), palette);
        let half = walk.len() / 2;
        let mut raking_out = self.walked(walk, half, palette);
        raking_out.rake(self.draft, walk, half as f32, palette);
        Ok(vec![
            Panel {
                scene: self.bare(self.tone, palette),
                label: "The garden".to_owned(),
                caption: self.size_and_rake(),
            },
            Panel {
                scene: walk_in,
                label: "The walk in".to_owned(),
                caption: counted(walk.len() - 1, "step"),
            },
            Panel {
                scene: raking_out,
                label: "Half raked".to_owned(),
                caption: "The rake erases the footprints".to_owned(),
            },
            self.raked(walk, "Done", palette)?,
        ])
    }

    /// The grooves and the pebbles that would single out the raking, and then the raking.
    fn clues(&self, palette: &Palette, cancel: &Cancel) -> Result<Vec<Panel>, FigureError> {
        let target = self.walk()?;
        let bare = Solved::new(&self.draft.without_clues().validate()?, cancel)?;
        let mut panels = Vec::new();
        for kind in [ClueKind::Grooves, ClueKind::Pebbles] {
            let any_tier = Grade::UNSOLVED.tier;
            let panel = match bare.clue_set(target, kind, any_tier, 0, cancel)? {
                Some(set) => Panel {
                    scene: Board::full().scene(&set.garden, palette),
                    label: counted(set.added.len(), kind.singular()),
                    caption: set.grade.to_string(),
                },
                None => Panel {
                    scene: Board::full().scene(&bare.garden, palette),
                    label: format!("No {kind}"),
                    caption: "They cannot single out this raking".to_owned(),
                },
            };
            panels.push(panel);
        }
        let rakings = counted(bare.histogram.rakings(), "raking");
        panels.push(Panel {
            caption: format!("One of {rakings} without clues"),
            ..self.raked(target, "The answer", palette)?
        });
        Ok(panels)
    }

    fn lit_sand(&self, palette: &Palette) -> Result<Page, FigureError> {
        let walk = self.walk()?.clone();
        let board = Board {
            veranda: true,
            over_lit_sand: Some(self.light),
            raking: Some(&walk),
            ..Board::default()
        };
        let panel = Panel {
            scene: board.scene(self.draft, palette),
            label: String::new(),
            caption: summary(self.assessment),
        };
        let PanelRow {
            mut page,
            first_sand,
        } = PanelRow::new(self.name, &[panel], palette);
        page.sand = Some(SandLayer {
            draft: self.draft.clone(),
            raking: walk,
            light: self.light,
            corner: first_sand,
            cell: CELL,
        });
        Ok(page)
    }
}

/// The middle one, in sorted order, of the rakings with this many turns.
fn typical_raking(
    solved: &Solved,
    turns: Option<u32>,
    cancel: &Cancel,
) -> Result<Walk, FigureError> {
    let turns = turns.ok_or(FigureError::NoRaking)?;
    let with_turns = match solved.diagram.with_turns(turns..=turns, cancel) {
        Ok(all) => all,
        // Any one will do where there are too many to find the middle one of.
        Err(SelectError::TooLarge) => solved.diagram.one_with_turns(turns, cancel)?,
        Err(SelectError::Cancelled(cancelled)) => return Err(cancelled.into()),
    };
    let all = with_turns.numbered(cancel)?;
    all.get(all.count() / 2).ok_or(FigureError::NoRaking)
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

/// Each half of a pair, bare and raked.
pub fn pair(a: &Subject<'_>, b: &Subject<'_>, palette: &Palette) -> Result<Page, FigureError> {
    let mut panels = Vec::new();
    for half in [a, b] {
        panels.push(Panel {
            label: half.name.to_owned(),
            ..half.puzzle(palette)
        });
        panels.push(half.at_par(palette)?);
    }
    let title = format!("{} and {}", a.name, b.name);
    Ok(PanelRow::new(&title, &panels, palette).page)
}
