//! A garden to draw: its board bare or with a walk on it, and the words that go under that.

use std::collections::BTreeSet;

use super::board::Board;
use super::choices::Part;
use super::frame::Frame;
use super::panel::Panel;
use super::scene::Scene;
use super::shaping::BETWEEN_FIGURES;
use crate::analysis::{Assessment, Spoken};
use crate::garden::{Cell, Draft, Garden, Rake, Walk};
use crate::referee::{self, Rule};
use crate::sand::Light;
use crate::words::{capitalised, counted, grouped};

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub name: &'a str,
    pub garden: &'a Garden,
    pub assessment: &'a Assessment,
    /// Its intended raking. `None` if it has no raking.
    pub answer: Option<&'a Walk>,
    /// The walk that was chosen for it, which may be the answer or may break a rule.
    pub walk: Option<&'a Walk>,
    /// Whether that is the answer only because nothing else was chosen.
    pub is_walk_unchosen: bool,
    /// Its hint, if the view shows it.
    pub hint: Option<&'a Spoken>,
    pub light: Light,
    /// How strongly its checkerboard shows, from 0 to 1.
    pub tone: f32,
    /// The cells that the designer has marked.
    pub marks: &'a BTreeSet<Cell>,
}

/// The one rule that a board does not show, if the garden has it.
pub fn rake_in_words(draft: &Draft) -> Option<String> {
    match draft.rake() {
        Rake::ORDINARY => None,
        Rake::WIDE => Some("wide rake".to_owned()),
        other => Some(other.name().to_owned()),
    }
}

/// Some figures on one line, which breaks only between them.
pub fn in_a_row(figures: impl IntoIterator<Item = String>) -> String {
    let whole = figures.into_iter().map(|it| it.replace(' ', "\u{a0}"));
    whole.collect::<Vec<_>>().join(BETWEEN_FIGURES)
}

impl Subject<'_> {
    /// A board with nothing on it but the garden.
    pub(super) fn board(&self, frame: &Frame<'_>) -> Board<'static> {
        Board {
            grid: frame.shows(Part::Grid),
            tone: self.tone,
            ..Board::printed()
        }
    }

    pub(super) fn bare(&self, frame: &Frame<'_>) -> Scene {
        self.board(frame).scene(self.garden, frame.palette)
    }

    /// The board with the rake's furrows. See [`Board::unraked`].
    pub(super) fn furrowed(&self, walk: &Walk, unraked: usize, frame: &Frame<'_>) -> Scene {
        let board = Board {
            grid: false,
            raking: Some(walk),
            unraked,
            ..Board::printed()
        };
        board.scene(self.garden, frame.palette)
    }

    /// The board with any walk. Only a raking can have tines, and has them unasked if `tines` says so.
    pub(super) fn walked(&self, walk: &Walk, tines: bool, frame: &Frame<'_>) -> Scene {
        let is_a_raking = referee::check_raking(self.garden, walk).is_ok();
        if is_a_raking && frame.shows_or(Part::Tines, tines) {
            return self.furrowed(walk, 0, frame);
        }
        let mut scene = self.bare(frame);
        scene.stroke(self.garden, walk, frame.palette);
        scene
    }

    /// A scene of this garden with the designer's marks, and some words under it.
    pub(super) fn panel(
        &self,
        mut scene: Scene,
        label: &str,
        note: String,
        frame: &Frame<'_>,
    ) -> Panel {
        // The board may have shrunk since they were marked.
        let marks = self.marks.iter().copied();
        let marks: Vec<Cell> = marks
            .filter(|&it| self.garden.size().contains(it))
            .collect();
        scene.point_at(&marks, frame.palette);
        Panel {
            scene,
            label: label.to_owned(),
            note,
            sand: None,
        }
    }

    /// The garden's own figures.
    pub(super) fn figures(&self, frame: &Frame<'_>) -> String {
        let histogram = &self.assessment.histogram;
        let mut figures = Vec::new();
        if frame.shows(Part::Size) {
            figures.push(self.garden.size().to_string());
        }
        if frame.shows(Part::Rakings) {
            figures.push(match histogram.rakings() {
                0 => "no raking".to_owned(),
                some => counted(some, "raking"),
            });
        }
        if let Some(par) = histogram.par()
            && frame.shows(Part::Par)
        {
            figures.push(format!("par {par}"));
        }
        if let Some(grade) = self.assessment.grade
            && frame.shows(Part::Tier)
        {
            figures.push(format!("tier {}", grade.tier));
        }
        in_a_row(figures.into_iter().chain(rake_in_words(self.garden)))
    }

    /// What comes of a walk: its turns and how many rakings have as many, or else why it fails.
    pub(super) fn outcome(&self, walk: &Walk, frame: &Frame<'_>) -> String {
        let turns = match referee::check_raking(self.garden, walk) {
            Ok(turns) => turns,
            Err(_) if !frame.shows(Part::Turns) => return String::new(),
            Err(foul) if foul.rule == Rule::Unraked => {
                return format!("It leaves {} unraked", counted(foul.cells.len(), "cell"));
            }
            Err(foul) => return capitalised(&foul.to_string()),
        };
        let histogram = &self.assessment.histogram;
        let mut figures = Vec::new();
        if frame.shows(Part::Turns) {
            figures.push(counted(turns, "turn"));
        }
        if frame.shows(Part::Par) {
            figures.push(match turns - histogram.par().unwrap_or(turns) {
                0 => "at par".to_owned(),
                over => format!("{over} over par"),
            });
        }
        if frame.shows(Part::Rakings) {
            let alike = grouped(histogram.within(turns..=turns));
            match histogram.rakings() {
                1 => figures.push("the only raking".to_owned()),
                // This may be longer than a line, so its spaces are left as they are.
                all => {
                    let is_at_par = histogram.par() == Some(turns);
                    let likeness = if is_at_par {
                        "at par"
                    } else {
                        "with these turns"
                    };
                    let share = format!("{} rakings, {alike} {likeness}", grouped(all));
                    return format!("{}\n{share}", in_a_row(figures));
                }
            }
        }
        in_a_row(figures)
    }
}
