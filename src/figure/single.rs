//! The figures of one garden, with words that take their numbers from the analysis.

use super::FigureError;
use super::board::Board;
use super::choices::Part;
use super::frame::Frame;
use super::histogram::histogram;
use super::page::{Page, SandLayer};
use super::panel::{Panel, lay_out};
use super::scene::Point;
use super::subject::{Subject, in_a_row, rake_in_words};
use super::view::View;
use super::walk_choice::typical_raking;
use crate::analysis::{ClueKind, Solved};
use crate::cancel::Cancel;
use crate::garden::{Colours, Walk};
use crate::grader::Grade;
use crate::referee;
use crate::words::{capitalised, counted};

/// Some panels, and the sentence that explains them.
struct Drawn {
    panels: Vec<Panel>,
    caption: String,
}

impl From<Vec<Panel>> for Drawn {
    fn from(panels: Vec<Panel>) -> Self {
        Self {
            panels,
            caption: String::new(),
        }
    }
}

impl Subject<'_> {
    /// Any view of one garden alone.
    pub fn figure(
        &self,
        view: View,
        frame: &Frame<'_>,
        cancel: &Cancel,
    ) -> Result<Page, FigureError> {
        let Drawn { panels, caption } = match view {
            View::Puzzle => vec![self.puzzle("", frame)].into(),
            View::Raking => vec![self.with_its_walk("", frame)?].into(),
            View::Answer => self.puzzle_and_answer(frame)?,
            View::Footprints => self.footprints(frame)?,
            View::Hint => self.hinted(frame)?,
            View::Parity => self.parity(frame),
            View::Flow => self.flow(frame, cancel)?,
            View::Spectrum => self.spectrum(frame, cancel)?,
            View::Stages => self.stages(frame)?,
            View::Clues => self.clues(frame, cancel)?,
            View::Sand => self.lit_sand(frame)?,
            View::Histogram => return histogram(self.name, &self.assessment.histogram, frame),
            View::Pair | View::Poem | View::Curve | View::Sheet | View::Hints | View::Panels => {
                return Err(FigureError::Lacks("a project, not a single garden"));
            }
        };
        Ok(frame.finish(self.name, lay_out(panels, frame), &caption))
    }

    fn answer(&self) -> Result<&Walk, FigureError> {
        self.answer.ok_or(FigureError::NoRaking)
    }

    /// The chosen walk, for a view that can show nothing but a raking.
    fn raking(&self) -> Result<&Walk, FigureError> {
        self.answer()?;
        let is_a_raking = |walk: &&Walk| referee::check_raking(self.garden, walk).is_ok();
        let raking = self.walk.filter(is_a_raking);
        raking.ok_or(FigureError::Lacks("a walk that rakes the whole garden"))
    }

    fn puzzle(&self, label: &str, frame: &Frame<'_>) -> Panel {
        self.panel(self.bare(frame), label, self.figures(frame), frame)
    }

    fn raked(&self, walk: &Walk, label: &str, frame: &Frame<'_>) -> Panel {
        let scene = self.walked(walk, true, frame);
        self.panel(scene, label, self.outcome(walk, frame), frame)
    }

    fn with_its_walk(&self, label: &str, frame: &Frame<'_>) -> Result<Panel, FigureError> {
        match self.walk {
            Some(walk) => Ok(self.raked(walk, label, frame)),
            None if self.is_walk_unchosen => Err(FigureError::NoRaking),
            None => Ok(self.puzzle(label, frame)),
        }
    }

    fn puzzle_and_answer(&self, frame: &Frame<'_>) -> Result<Drawn, FigureError> {
        let label = match self.walk {
            None => "",
            walk if walk == self.answer => "The answer",
            Some(_) => "A walk",
        };
        let puzzle = self.puzzle("The puzzle", frame);
        Ok(vec![puzzle, self.with_its_walk(label, frame)?].into())
    }

    fn footprints(&self, frame: &Frame<'_>) -> Result<Drawn, FigureError> {
        let Some(walk) = self.walk else {
            return Ok(vec![self.with_its_walk("", frame)?].into());
        };
        let legal = match referee::check_walk(self.garden, walk) {
            Ok(()) => walk.clone(),
            Err(foul) if foul.rule == referee::Rule::Gate => {
                return Err(FigureError::Lacks("a walk that starts at the gate"));
            }
            Err(foul) => walk.prefix(foul.legal_moves + 1),
        };
        let mut scene = self.furrowed(&legal, Board::WALKING, frame);
        scene.monk(Point::centre(legal.head()), frame.palette);
        Ok(vec![self.panel(scene, "The walk in", self.outcome(walk, frame), frame)].into())
    }

    fn hinted(&self, frame: &Frame<'_>) -> Result<Drawn, FigureError> {
        let hint = self.hint.ok_or(FigureError::NoRaking)?;
        let mut scene = self.bare(frame);
        scene.point_at(&hint.cells, frame.palette);
        Ok(Drawn {
            panels: vec![self.panel(scene, "", self.figures(frame), frame)],
            caption: hint.text.clone(),
        })
    }

    fn parity(&self, frame: &Frame<'_>) -> Drawn {
        let colours = self.garden.colours();
        let board = Board {
            tone: 1.4,
            ..self.board(frame)
        };
        let mut scene = board.scene(self.garden, frame.palette);
        scene.set_down_colour(self.garden, frame.palette);
        let label = format!("{} dark and {} light", colours.dark, colours.light);
        Drawn {
            panels: vec![self.panel(scene, &label, String::new(), frame)],
            caption: balance(colours),
        }
    }

    fn flow(&self, frame: &Frame<'_>, cancel: &Cancel) -> Result<Drawn, FigureError> {
        self.answer()?;
        let solved = Solved::new(self.garden, cancel)?;
        let mut scene = self.bare(frame);
        scene.flow(self.garden, &solved.diagram.usage(cancel)?, frame.palette);
        Ok(Drawn {
            panels: vec![self.panel(scene, "Every raking at once", self.figures(frame), frame)],
            caption:
                "The heavier a line, the more rakings pass along it. Dots show where they end."
                    .to_owned(),
        })
    }

    /// A par raking, beside one with the median number of turns and one with the most.
    fn spectrum(&self, frame: &Frame<'_>, cancel: &Cancel) -> Result<Drawn, FigureError> {
        let mut panels = vec![self.raked(self.answer()?, "Calm", frame)];
        let solved = Solved::new(self.garden, cancel)?;
        let histogram = &solved.histogram;
        // A garden with few rakings has fewer than three kinds, and none is drawn twice.
        let median = histogram
            .median()
            .filter(|&it| Some(it) != histogram.most());
        for (turns, label) in [(median, "Median"), (histogram.most(), "Agitated")] {
            if let Some(turns) = turns.filter(|&it| Some(it) != histogram.par()) {
                panels.push(self.raked(&typical_raking(&solved, turns, cancel)?, label, frame));
            }
        }
        let caption = match (panels.len(), histogram.rakings()) {
            (1, 1) => "The garden has only this raking.",
            (1, _) => "Every raking of the garden has as many turns as this one.",
            _ => "",
        };
        Ok(Drawn {
            panels,
            caption: caption.to_owned(),
        })
    }

    fn stages(&self, frame: &Frame<'_>) -> Result<Drawn, FigureError> {
        let walk = self.raking()?;
        let mut walk_in = self.furrowed(walk, Board::WALKING, frame);
        walk_in.monk(Point::centre(walk.head()), frame.palette);
        let half = walk.len() / 2;
        let mut raking_out = self.furrowed(walk, half, frame);
        raking_out.rake(self.garden, walk, half as f32, frame.palette);
        let done = self.furrowed(walk, 0, frame);
        Ok(Drawn {
            panels: vec![
                self.puzzle("The garden", frame),
                self.panel(walk_in, "The walk in", String::new(), frame),
                self.panel(raking_out, "Raking out", String::new(), frame),
                self.panel(done, "Done", self.outcome(walk, frame), frame),
            ],
            caption:
                "The monk walks in, and then rakes out his own footprints as he backs to the gate."
                    .to_owned(),
        })
    }

    /// The grooves and the pebbles that would single out the raking, and then the raking.
    fn clues(&self, frame: &Frame<'_>, cancel: &Cancel) -> Result<Drawn, FigureError> {
        let target = self.raking()?;
        let bare = Solved::new(&self.garden.without_clues().validate()?, cancel)?;
        let mut panels = Vec::new();
        for kind in [ClueKind::Grooves, ClueKind::Pebbles] {
            let set = bare.clue_set(target, kind, Grade::UNSOLVED.tier, 0, cancel)?;
            let garden = set.as_ref().map_or(&bare.garden, |set| &set.garden);
            let scene = self.board(frame).scene(garden, frame.palette);
            let Some(set) = &set else {
                let note = "They cannot single out this raking".to_owned();
                panels.push(self.panel(scene, &format!("No {kind}"), note, frame));
                continue;
            };
            let tier = frame
                .shows(Part::Tier)
                .then(|| format!("tier {}", set.grade.tier));
            let note = in_a_row(tier.into_iter().chain(rake_in_words(garden)));
            let label = capitalised(&counted(set.added.len(), kind.singular()));
            panels.push(self.panel(scene, &label, note, frame));
        }
        let unclued = Subject {
            garden: &bare.garden,
            ..*self
        };
        let scene = unclued.walked(target, true, frame);
        panels.push(self.panel(scene, "The raking", String::new(), frame));

        let caption = match bare.histogram.rakings() {
            1 => "The garden has only this raking, and needs no clues.".to_owned(),
            all => format!("With no clues the garden has {}.", counted(all, "raking")),
        };
        Ok(Drawn { panels, caption })
    }

    fn lit_sand(&self, frame: &Frame<'_>) -> Result<Drawn, FigureError> {
        let walk = self.raking()?;
        let board = Board {
            grid: false,
            over_lit_sand: Some(self.light),
            raking: Some(walk),
            ..Board::printed()
        };
        let scene = board.scene(self.garden, frame.palette);
        let mut panel = self.panel(scene, "", self.figures(frame), frame);
        panel.sand = Some(SandLayer {
            draft: self.garden.draft().clone(),
            raking: walk.clone(),
            light: self.light,
            corner: Point::default(),
            cell: 1.0,
        });
        Ok(vec![panel].into())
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
