//! A figure as a project keeps it: its kind, its gardens, and all that was chosen about it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Entry, GardenId, Place, Project, Scope};
use crate::figure::{Choices, FigureError, Style, View, WalkChoice};
use crate::garden::{Cell, Size, Transform, Walk};
use crate::words::readable_slug;

/// A figure. Those that are saved in the project are drawn again by every export.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FigurePreset {
    pub name: String,
    /// What kind of picture it is.
    pub view: View,
    /// The gardens that it shows.
    pub of: Scope,
    #[serde(default)]
    pub style: Style,
    #[serde(default, skip_serializing_if = "Choices::is_default")]
    pub choices: Choices,
    /// What was chosen for single gardens. For [`View::Panels`], these are the panels, if there are any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub boards: Vec<BoardChoice>,
}

/// What is drawn on one garden's board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoardChoice {
    pub garden: GardenId,
    #[serde(default, skip_serializing_if = "WalkChoice::is_answer")]
    pub walk: WalkChoice,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub marks: BTreeSet<Cell>,
}

impl BoardChoice {
    /// With nothing chosen.
    pub fn of(garden: GardenId) -> Self {
        Self {
            garden,
            walk: WalkChoice::Answer,
            marks: BTreeSet::new(),
        }
    }

    /// Follows its garden, which had this size, through a mirror, a rotation or a resizing.
    pub(super) fn carry(&mut self, size: Size, transform: Transform) {
        self.marks = self
            .marks
            .iter()
            .map(|&cell| transform.cell(size, cell))
            .collect();
        if let WalkChoice::Moves(moves) = &mut self.walk
            && let Ok(walk) = Walk::from_moves(Cell::new(0, 0), moves)
        {
            *moves = walk.carried(|cell| transform.cell(size, cell)).moves();
        }
    }
}

impl FigurePreset {
    /// With nothing chosen.
    pub fn new(name: impl Into<String>, view: View, of: Scope, style: Style) -> Self {
        Self {
            name: name.into(),
            view,
            of,
            style,
            choices: Choices::default(),
            boards: Vec::new(),
        }
    }

    /// The name of its file, without the extension.
    ///
    /// It ends in the view, which also keeps a name such as `con` from being a device on Windows.
    pub fn stem(&self) -> String {
        let name = readable_slug(&self.name, "figure");
        let view = self.view.to_string();
        if name == view {
            name
        } else {
            format!("{name}-{view}")
        }
    }

    /// The name of the part that it shows, or else of its first garden.
    pub fn subject_name(&self, project: &Project) -> String {
        let first = || Some(project.within(&self.of).first()?.name.clone());
        let name = project.name_of_part(&self.of).or_else(first);
        name.unwrap_or_default()
    }

    pub fn is_of_format_1(&self) -> bool {
        let is_plain = self.choices.is_default() && self.boards.is_empty();
        is_plain && self.view != View::Panels && self.style.is_of_format_1()
    }

    /// Each garden that it shows, in order, with what was chosen for that.
    pub fn boards_in(&self, project: &Project) -> Result<Vec<BoardChoice>, FigureError> {
        if self.view == View::Panels && !self.boards.is_empty() {
            return Ok(self.boards.clone());
        }
        let mut entries = project.within(&self.of);
        if entries.is_empty() {
            return Err(FigureError::Lacks("a garden"));
        }
        if self.view == View::Pair {
            entries = halves(project, &entries)?.into();
        } else if !self.view.shows_many() {
            entries.truncate(1);
        }
        let board = |entry: &Entry| {
            let chosen = self.boards.iter().find(|board| board.garden == entry.id);
            chosen.cloned().unwrap_or(BoardChoice::of(entry.id))
        };
        Ok(entries.into_iter().map(board).collect())
    }

    /// Takes the result of changing [`FigurePreset::boards_in`], and keeps no more of it than it must.
    pub fn set_boards(&mut self, mut boards: Vec<BoardChoice>) {
        if self.view == View::Panels {
            self.of = Scope::Gardens(boards.iter().map(|board| board.garden).collect());
        } else {
            boards.retain(|board| *board != BoardChoice::of(board.garden));
        }
        self.boards = boards;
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

impl Project {
    /// The gardens to offer for a kind of figure. The days are too many to list.
    pub fn gardens_for(&self, view: View) -> Vec<&Entry> {
        self.sorted(|entry| match view {
            View::Pair => self.halves(entry.id).is_some(),
            _ => entry.place() != Place::Daily,
        })
    }

    /// Saves a figure, in place of any that has its name.
    pub fn keep_figure(&mut self, figure: FigurePreset) {
        let figures = &mut self.settings_mut().presets;
        match figures.iter_mut().find(|other| other.name == figure.name) {
            Some(other) => *other = figure,
            None => figures.push(figure),
        }
    }

    /// Changes what the saved figures have chosen for one garden.
    pub(super) fn change_boards_of(&mut self, id: GardenId, change: impl Fn(&mut BoardChoice)) {
        let mut boards = self
            .settings
            .presets
            .iter()
            .flat_map(|figure| &figure.boards);
        // Settings that are not touched stay shared with the last state, which is quick to compare.
        if !boards.any(|board| board.garden == id) {
            return;
        }
        for figure in &mut self.settings_mut().presets {
            let own = figure.boards.iter_mut().filter(|board| board.garden == id);
            own.for_each(&change);
        }
    }

    /// What a figure or a booklet of some gardens is called. `None` for gardens that were picked.
    pub fn name_of_part(&self, part: &Scope) -> Option<String> {
        match part {
            Scope::World(world) => Some(self.template().name(*world)),
            Scope::Slice(name) => Some(name.clone()),
            Scope::Campaign if self.settings.title.is_empty() => Some("The campaign".to_owned()),
            Scope::Campaign => Some(self.settings.title.clone()),
            Scope::Gardens(_) => None,
        }
    }
}
