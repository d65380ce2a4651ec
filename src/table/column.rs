//! The columns that the table can have, and what each says of a row.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::Row;
use crate::measure::{Measure, Reading, Value};
use crate::playtest::{Figures, clock};
use crate::project::GardenId;
use crate::words::on_one_line;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Column {
    Name,
    Place,
    Role,
    Status,
    Problems,
    Size,
    Rules,
    Measure(Measure),
    Testers(Outcome),
    Intro,
    Hint,
    Poem,
    Notes,
}

/// A figure of the testers who played a garden as it is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Outcome {
    Played,
    Raked,
    AtPar,
    Helped,
    GaveUp,
    Time,
}

/// What one row has in one column.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub words: String,
    /// What it is sorted by, if that is not its words.
    pub number: Option<Value>,
}

impl Cell {
    fn text(words: &str) -> Self {
        Self {
            words: on_one_line(words),
            number: None,
        }
    }

    /// Words that sort by a place in some order.
    fn ranked(words: impl ToString, rank: usize) -> Self {
        Self {
            words: words.to_string(),
            number: Some(Value::Whole(rank as u128)),
        }
    }

    fn count(count: usize) -> Self {
        Self::ranked(count, count)
    }
}

impl Column {
    /// Those that the table starts with.
    pub const USUAL: [Self; 10] = [
        Self::Name,
        Self::Place,
        Self::Role,
        Self::Status,
        Self::Problems,
        Self::Size,
        Self::Measure(Measure::Par),
        Self::Measure(Measure::Tier),
        Self::Testers(Outcome::Raked),
        Self::Intro,
    ];

    /// Every column but the name, which is always there, in groups under their titles.
    pub fn groups() -> [(&'static str, Vec<Self>); 4] {
        let of_the_garden = [
            Self::Place,
            Self::Role,
            Self::Status,
            Self::Problems,
            Self::Size,
            Self::Rules,
        ];
        // The column of rules says in words what this measure says in bits.
        let measures = Measure::VARIANTS
            .iter()
            .filter(|&&it| it != Measure::Mechanics);
        [
            ("Garden", of_the_garden.into()),
            (
                "Texts",
                vec![Self::Intro, Self::Hint, Self::Poem, Self::Notes],
            ),
            (
                "Testers",
                Outcome::VARIANTS
                    .iter()
                    .copied()
                    .map(Self::Testers)
                    .collect(),
            ),
            ("Measures", measures.copied().map(Self::Measure).collect()),
        ]
    }

    pub fn heading(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Place => "place",
            Self::Role => "role",
            Self::Status => "status",
            Self::Problems => "problems",
            Self::Size => "size",
            Self::Rules => "rules",
            Self::Measure(measure) => measure.name(),
            Self::Testers(Outcome::Played) => "testers",
            Self::Testers(Outcome::Raked) => "raked",
            Self::Testers(Outcome::AtPar) => "made par",
            Self::Testers(Outcome::Helped) => "helped",
            Self::Testers(Outcome::GaveUp) => "gave up",
            Self::Testers(Outcome::Time) => "time",
            Self::Intro => "intro",
            Self::Hint => "hint",
            Self::Poem => "poem",
            Self::Notes => "notes",
        }
    }

    /// What it means, as a tooltip with no full stop.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Name => "What players and the game's files call the garden",
            Self::Place => "Its world, which sorts in play order",
            Self::Role => "What it is for on a main path",
            Self::Status => "How finished you think it is",
            Self::Problems => "Its errors, and its warnings that are not accepted",
            Self::Size => "Its rows and columns",
            Self::Rules => "The rules that it uses beyond sand and stones",
            Self::Measure(measure) => measure.meaning(),
            Self::Testers(Outcome::Played) => "The testers who played it as it is now",
            Self::Testers(Outcome::Raked) => "The testers who raked it, of those who played it",
            Self::Testers(Outcome::AtPar) => {
                "The testers whose first raking was at par, of those who played it"
            }
            Self::Testers(Outcome::Helped) => {
                "The testers who asked for a verdict, of those who played it"
            }
            Self::Testers(Outcome::GaveUp) => {
                "The testers who left it unraked, of those who played it"
            }
            Self::Testers(Outcome::Time) => "The median time to a first raking",
            Self::Intro => "The line that the player is shown on entering",
            Self::Hint => "What the abbot says first. Empty it to leave it to the workbench",
            Self::Poem => "The first line of its poem",
            Self::Notes => "Your own notes, which no player sees",
        }
    }

    pub fn is_of_figures(self) -> bool {
        matches!(self, Self::Problems | Self::Measure(_) | Self::Testers(_))
    }

    /// `problems` has the number of each garden's open problems.
    pub fn cell(self, row: &Row, problems: &BTreeMap<GardenId, usize>) -> Cell {
        let entry = &row.entry;
        match self {
            Self::Name => Cell::text(&entry.name),
            Self::Place => Cell::ranked(&row.place_name, row.place),
            Self::Role => Cell::ranked(entry.role, entry.role as usize),
            Self::Status => Cell::ranked(entry.status, entry.status as usize),
            Self::Problems => problems
                .get(&entry.id)
                .copied()
                .map(Cell::count)
                .unwrap_or_default(),
            Self::Size => Cell::ranked(entry.draft.size(), entry.draft.size().area()),
            Self::Rules => {
                let rules: Vec<String> = entry.draft.mechanics().map(|it| it.to_string()).collect();
                Cell::text(&rules.join(", "))
            }
            Self::Measure(measure) => match measure.read(row.known()) {
                Reading::Is(value) => Cell {
                    words: value.in_short(),
                    number: Some(value),
                },
                Reading::Absent | Reading::Unknown => Cell::default(),
            },
            Self::Testers(outcome) => row
                .played
                .as_deref()
                .map(|it| outcome.cell(it))
                .unwrap_or_default(),
            Self::Intro => Cell::text(entry.intro.as_deref().unwrap_or_default()),
            Self::Hint => Cell::text(row.hint.as_ref().map_or("", |hint| &hint.text)),
            Self::Poem => Cell::text(&row.poem),
            Self::Notes => Cell::text(&entry.notes),
        }
    }
}

impl Outcome {
    fn cell(self, figures: &Figures) -> Cell {
        // Gardens have different numbers of testers, so these sort by their share.
        let share = |testers: usize| Cell {
            words: format!("{testers} of {}", figures.testers),
            number: Some(Value::Real(testers as f64 / figures.testers.max(1) as f64)),
        };
        match self {
            Self::Played => Cell::count(figures.testers),
            Self::Raked => share(figures.raked),
            Self::AtPar => share(figures.at_par),
            Self::Helped => share(figures.helped),
            Self::GaveUp => share(figures.gave_up),
            Self::Time => Cell {
                words: figures.median_seconds.map(clock).unwrap_or_default(),
                number: figures.median_seconds.map(Value::Real),
            },
        }
    }
}
