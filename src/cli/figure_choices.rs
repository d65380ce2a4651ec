//! The options of `samon figure` that choose what a figure says.

use std::str::FromStr;

use clap::{Args, value_parser};

use super::output::{Failure, Outcome, note, one_of};
use crate::figure::{Choices, Offered, Part, View, WalkChoice, letter};
use crate::garden::Cell;
use crate::project::{BoardChoice, FigurePreset, Project};
use crate::words::{counted, excerpt};

#[derive(Args)]
#[command(next_help_heading = "What it says")]
pub struct FigureChoices {
    /// The heading, in place of the garden's name
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The sentence at the foot
    #[arg(long, value_name = "TEXT")]
    caption: Option<String>,
    /// The parts to leave out, as in title,par
    #[arg(long, value_name = "PARTS", value_delimiter = ',', value_parser = one_of::<Part>())]
    hide: Vec<Part>,
    /// The parts to draw that are not drawn unasked
    #[arg(long, value_name = "PARTS", value_delimiter = ',', value_parser = one_of::<Part>(), hide_possible_values = true)]
    show: Vec<Part>,
    /// The walk to draw: answer, none, par:N, turns:N, spiral, rows, columns, kept:NAME or moves:NNEES.
    /// Here and for --mark, b= before the value means only the second garden.
    /// In a teaching pair, that is both (b) and (c)
    #[arg(long, value_name = "WALK", value_parser = OnBoard::<WalkChoice>::parse)]
    walk: Vec<OnBoard<WalkChoice>>,
    /// A cell to mark; may be repeated
    #[arg(long, value_name = "ROW,COLUMN", value_parser = OnBoard::<Cell>::parse)]
    mark: Vec<OnBoard<Cell>>,
    /// The words under the first panel, or with b= before them, under panel (b)
    #[arg(long, value_name = "TEXT", value_parser = OnBoard::<String>::parse)]
    label: Vec<OnBoard<String>>,
    /// How many boards stand side by side
    #[arg(long, value_name = "COUNT", value_parser = value_parser!(u8).range(1..=i64::from(Choices::MOST_COLUMNS)))]
    columns: Option<u8>,
}

/// A value for one garden of a figure, or for all.
#[derive(Clone)]
struct OnBoard<T> {
    /// Counted from 0.
    board: Option<usize>,
    value: T,
}

impl<T: FromStr<Err: ToString>> OnBoard<T> {
    fn parse(text: &str) -> Result<Self, String> {
        let (board, value) = match text.as_bytes() {
            [letter @ b'a'..=b'z', b'=', ..] => (Some(usize::from(letter - b'a')), &text[2..]),
            _ => (None, text),
        };
        let value = value.parse::<T>().map_err(|error| error.to_string())?;
        Ok(Self { board, value })
    }

    /// The boards that it is for.
    fn among<'a>(
        &self,
        boards: &'a mut [BoardChoice],
        view: View,
    ) -> Result<&'a mut [BoardChoice], Failure> {
        match self.board {
            None => Ok(boards),
            // A pair's second garden is drawn twice.
            Some(2) if view == View::Pair => Ok(&mut boards[1..]),
            Some(index) if index < boards.len() => Ok(&mut boards[index..=index]),
            Some(index) => Err(Failure::Usage(format!(
                "{}= is for garden {}, and the figure has {}",
                letter(index),
                index + 1,
                counted(boards.len(), "garden")
            ))),
        }
    }
}

impl FigureChoices {
    pub fn apply(&self, figure: &mut FigurePreset, project: &Project) -> Outcome {
        let choices = &mut figure.choices;
        choices.title = self.title.clone().or(choices.title.take());
        choices.caption = self.caption.clone().or(choices.caption.take());
        choices.columns = self.columns.or(choices.columns);
        choices
            .parts
            .extend(self.show.iter().map(|&part| (part, true)));
        choices
            .parts
            .extend(self.hide.iter().map(|&part| (part, false)));

        for label in &self.label {
            let panel = letter(label.board.unwrap_or(0));
            choices.labels.insert(panel, label.value.clone());
        }

        let view = figure.view;
        if !self.walk.is_empty() && !view.takes_a_walk() {
            return Err(Failure::Usage(format!("the view {view} takes no --walk")));
        }
        let has_marks = !self.mark.is_empty() || !self.label.is_empty();
        if has_marks && !view.takes_marks() {
            return Err(Failure::Usage(format!(
                "the view {view} takes no --mark or --label"
            )));
        }
        // A figure with no gardens is refused when it is drawn.
        if (has_marks || !self.walk.is_empty())
            && let Ok(mut boards) = figure.boards_in(project)
        {
            self.choose_on(&mut boards, view, project)?;
            figure.set_boards(boards);
        }
        Ok(())
    }

    fn choose_on(&self, boards: &mut [BoardChoice], view: View, project: &Project) -> Outcome {
        for walk in &self.walk {
            for board in walk.among(boards, view)? {
                board.walk = walk.value.clone();
            }
        }
        for mark in &self.mark {
            for board in mark.among(boards, view)? {
                if let Some(entry) = project.get(board.garden)
                    && !entry.draft.size().contains(mark.value)
                {
                    let name = excerpt(&entry.name);
                    return Err(Failure::Usage(format!(
                        "“{name}” has no cell {}",
                        mark.value
                    )));
                }
                board.marks.insert(mark.value);
            }
        }
        Ok(())
    }

    /// Says which of the options had nothing to act on.
    pub fn note_the_idle(&self, offered: &Offered) {
        for part in self.hide.iter().chain(&self.show) {
            if !offered.parts.contains_key(part) {
                note(format!("this figure has no place for {part}"));
            }
        }
        for index in self.label.iter().filter_map(|label| label.board) {
            if index >= offered.labels.len() {
                note(format!("this figure has no panel ({})", letter(index)));
            }
        }
        if self.columns.is_some() && offered.columns.is_none() {
            note("this figure has no boards side by side, so --columns does nothing");
        }
    }
}
