//! Hints' words, held against the board and against listed rakings, on seeded random gardens.

use std::collections::{BTreeMap, BTreeSet};

use super::ground::Ground;
use super::naming::{extent_name, line_name};
use super::*;
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::garden::{
    Axis, Cell, Edit, Garden, Pebble, Rake, Side, Size, Symmetry, Terrain, Walk, sample,
};
use crate::generate::{Kind, Recipe, Run};
use crate::referee;

/// Small gardens that have a raking, with every kind of mark. Many are strict.
fn gardens(attempts: u64) -> Vec<Solved> {
    let cancel = Cancel::default();
    let mut gardens = Vec::new();
    for attempt in 0..attempts {
        let mut dice = Dice::new(5, attempt);
        let kind = dice
            .pick(&[Kind::Free, Kind::Free, Kind::Wide, Kind::SidePebbles])
            .unwrap();
        let mut recipe = Recipe::new(kind, Size::known(3, 4), Size::known(5, 6));
        recipe.ripples = u8::from(dice.below(5) == 0);
        recipe.band = dice.below(4) == 0;
        let Some(mut garden) = Run::new(recipe, 5, 1).layout(attempt) else {
            continue;
        };
        let Some(raking) = Solved::new(&garden, &cancel).unwrap().intended else {
            continue;
        };
        for _ in 0..dice.below(6) {
            let kind = dice.pick(&[ClueKind::Grooves, ClueKind::Pebbles]).unwrap();
            let clue = dice.pick(&kind.true_of(&garden, &raking));
            garden = garden.with_clues(clue.filter(|&(cell, _)| !garden.has_clue(cell)));
        }
        let turn = dice.pick_from(Symmetry::all()).unwrap();
        gardens.push(Solved::new(&garden.turned(turn), &cancel).unwrap());
    }
    gardens
}

/// A reader of names, which knows only English and the board.
struct Reader<'a>(&'a Garden);

impl Reader<'_> {
    fn cells(&self, test: impl Fn(Cell) -> bool) -> BTreeSet<Cell> {
        self.0.size().cells().filter(|&it| test(it)).collect()
    }

    fn side(word: &str) -> Side {
        match word {
            "top" | "above" | "upper" | "topmost" => Side::North,
            "bottom" | "below" | "lower" | "lowest" => Side::South,
            "left" | "leftmost" => Side::West,
            "right" | "rightmost" => Side::East,
            _ => panic!("{word}"),
        }
    }

    /// How many cells lie between one and a wall.
    fn depth(&self, cell: Cell, wall: Side) -> usize {
        let beyond = std::iter::successors(Some(cell.step(wall)), |it| Some(it.step(wall)));
        beyond.take_while(|&it| self.0.size().contains(it)).count()
    }

    fn is_stone(&self, cell: Cell) -> bool {
        self.0.terrain(cell).is_some_and(Terrain::is_stone)
    }

    fn are_one_stone(&self, one: Cell, other: Cell) -> bool {
        self.0.terrain(one) == Some(Terrain::Stone) && self.0.patch(one).contains(&other)
    }

    fn things(&self, noun: &[&str]) -> BTreeSet<Cell> {
        let garden = self.0;
        self.cells(|cell| match noun {
            ["stone"] => self.is_stone(cell),
            ["ripple", "stone"] => garden.terrain(cell) == Some(Terrain::Ripple),
            ["pale", "pebble"] => garden.pebbles().get(&cell) == Some(&Pebble::Pale),
            ["dark", "pebble"] => garden.pebbles().get(&cell) == Some(&Pebble::Dark),
            ["groove"] => garden.grooves().contains_key(&cell),
            ["gate"] | ["gate's", "cell"] => cell == garden.gate().cell,
            ["side", "gate's", "cell"] => garden.side_gate().is_some_and(|it| it.cell == cell),
            _ => panic!("{noun:?}"),
        })
    }

    fn read(&self, words: &[&str]) -> BTreeSet<Cell> {
        let is_halfway =
            |cell, side: Side| self.depth(cell, side) == self.depth(cell, side.opposite());
        let sand = |test: &dyn Fn(Cell) -> bool| self.cells(|it| self.0.is_sand(it) && test(it));
        match words {
            ["the", rest @ ..] => self.read(rest),
            ["centre", "cell"] => {
                self.cells(|it| is_halfway(it, Side::North) && is_halfway(it, Side::West))
            }
            ["middle", "row"] => self.cells(|it| is_halfway(it, Side::North)),
            ["middle", "column"] => self.cells(|it| is_halfway(it, Side::West)),
            ["middle", "cell", "of", line @ ..] => {
                let along = if line.contains(&"row") {
                    "column"
                } else {
                    "row"
                };
                &self.read(line) & &self.read(&["middle", along])
            }
            [wall, "row" | "column"] => self.cells(|it| self.depth(it, Self::side(wall)) == 0),
            [nth, "row" | "column", "from", "the", wall] => {
                let depth = ["first", "second", "third", "fourth"]
                    .iter()
                    .position(|it| it == nth);
                self.cells(|it| Some(self.depth(it, Self::side(wall))) == depth)
            }
            [walls, "corner"] => self.cells(|it| {
                walls
                    .split('-')
                    .all(|wall| self.depth(it, Self::side(wall)) == 0)
            }),
            ["cell", "where", rest @ ..] => {
                let meets = rest.iter().position(|&it| it == "meets").unwrap();
                &self.read(&rest[..meets]) & &self.read(&rest[meets + 1..])
            }
            ["cell", "diagonally", "in", "from", corner @ ..] => {
                let corner = *self.read(corner).first().unwrap();
                self.cells(|it| {
                    it.row.abs_diff(corner.row) == 1 && it.column.abs_diff(corner.column) == 1
                })
            }
            ["cell", "just", way, "of", thing @ ..] | ["cell", "just", way, thing @ ..] => {
                let thing = self.read(thing);
                self.cells(|it| {
                    !thing.contains(&it) && thing.contains(&it.step(Self::side(way).opposite()))
                })
            }
            [
                ..,
                "between",
                "the" | "a",
                "stone",
                "and",
                "the",
                wall,
                "wall",
            ] => {
                let wall = Self::side(wall);
                sand(&|it| self.depth(it, wall) == 0 && self.is_stone(it.step(wall.opposite())))
            }
            [.., "two", "stones"] => sand(&|it| {
                [Side::North, Side::West].into_iter().any(|side| {
                    let (one, other) = (it.step(side), it.step(side.opposite()));
                    self.is_stone(one) && self.is_stone(other) && !self.are_one_stone(one, other)
                })
            }),
            [
                word @ ("upper" | "lower" | "topmost" | "lowest" | "leftmost" | "rightmost"),
                noun @ ..,
            ] => {
                let things = self.things(noun);
                let depth = |&cell: &Cell| self.depth(cell, Self::side(word));
                let least = things.iter().map(depth).min();
                let outermost: Vec<Cell> = things
                    .iter()
                    .copied()
                    .filter(|it| Some(depth(it)) == least)
                    .collect();
                self.cells(|cell| {
                    outermost
                        .iter()
                        .any(|&it| it == cell || self.are_one_stone(it, cell))
                })
            }
            noun => self.things(noun),
        }
    }
}

fn read(garden: &Garden, name: &str) -> BTreeSet<Cell> {
    Reader(garden).read(&name.split(' ').collect::<Vec<_>>())
}

#[test]
fn a_name_picks_out_its_cells_and_no_others_however_the_garden_is_turned() {
    let mut layouts: Vec<Garden> = gardens(500).into_iter().map(|it| it.garden).collect();
    layouts.extend(
        [
            ".",
            "...",
            "..\n..",
            ".......\n.#.#...\n.......\n.##..O.\n.......\n.......",
        ]
        .map(sample),
    );
    for garden in layouts
        .iter()
        .flat_map(|it| Symmetry::all().map(|turn| it.turned(turn)))
    {
        let text = garden.to_text(None);
        for cell in garden.sand() {
            let name = cell_name(&garden, cell);
            assert_eq!(read(&garden, &name), [cell].into(), "{name}\n{text}");
            let row = read(&garden, &line_name(&garden, cell, Axis::Across));
            assert_eq!(row, Reader(&garden).cells(|it| it.row == cell.row));
            let column = read(&garden, &line_name(&garden, cell, Axis::Down));
            assert_eq!(column, Reader(&garden).cells(|it| it.column == cell.column));
        }
    }
}

#[test]
fn places_have_the_names_that_a_person_would_give() {
    let garden = sample(".......\n.#...#.\n.......\n.......\n.......");
    let name = |row, column| cell_name(&garden, Cell::new(row, column));
    assert_eq!(name(0, 0), "the top-left corner");
    assert_eq!(name(2, 1), "the cell just below the leftmost stone");
    assert_eq!(name(2, 3), "the centre cell");
    assert_eq!(
        cell_name(&sample(".....\n.#.#.\n....."), Cell::new(1, 2)),
        "the cell between the two stones"
    );

    let extent = |garden: &Garden, row, columns: std::ops::Range<i32>| {
        let cells: Vec<Cell> = columns.map(|column| Cell::new(row, column)).collect();
        extent_name(garden, &cells, Axis::Across)
    };
    assert_eq!(extent(&garden, 1, 2..5), "between its two stones");
    assert_eq!(
        extent(&sample("#.#...\n......"), 0, 3..6),
        "from the right wall to the first stone"
    );
    assert_eq!(
        extent(&sample("...vv\n...vv"), 0, 0..3),
        "from the left column to the middle column"
    );
}

/// Whether a raking does what a fact says, read off its footprints.
fn keeps(garden: &Garden, raking: &Walk, fact: &Fact) -> bool {
    let cell = fact.cells[0];
    let shape = raking
        .shapes(garden.gate())
        .find(|&(at, _)| at == cell)
        .unwrap()
        .1;
    let are_joined = |pair: &[Cell]| {
        raking
            .windows(2)
            .any(|it| pair.contains(&it[0]) && pair.contains(&it[1]))
    };
    match fact.kind {
        FactKind::End => raking.head() == cell,
        FactKind::EndBesideGate => fact::beside_gate(garden).contains(&raking.head()),
        FactKind::EndRow => raking.head().row == cell.row,
        FactKind::EndColumn => raking.head().column == cell.column,
        FactKind::Straight => shape.is_straight(),
        FactKind::Turn => shape.is_turn(),
        _ => fact.cells.windows(2).all(are_joined),
    }
}

/// Every fact that could be claimed of one cell or of the first move, true or not.
fn claims(garden: &Garden) -> Vec<Fact> {
    let mut facts = Vec::new();
    for cell in garden.sand() {
        facts.extend(
            [FactKind::End, FactKind::Straight, FactKind::Turn].map(|kind| Fact::at(kind, cell)),
        );
    }
    let gate = garden.gate().cell;
    for next in garden.sand_beside(gate) {
        facts.push(Fact {
            kind: FactKind::FirstMove,
            cells: vec![gate, next],
        });
    }
    facts
}

#[test]
fn a_reason_is_given_only_for_what_every_listed_raking_does() {
    let mut given: BTreeMap<String, usize> = BTreeMap::new();
    for Solved {
        garden, diagram, ..
    } in gardens(5000)
    {
        let rakings = diagram.list(u128::MAX).unwrap();
        for fact in claims(&garden) {
            let Some(ground) = Ground::of(&fact, &garden) else {
                continue;
            };
            let subject = format!(
                "{}\n{}",
                fact.sentence(&garden, false),
                garden.to_text(None)
            );
            assert!(
                rakings.iter().all(|it| keeps(&garden, it, &fact)),
                "{subject}"
            );
            let sort = format!("{ground:?}");
            *given
                .entry(sort.split('(').next().unwrap().to_owned())
                .or_default() += 1;
        }
        for cell in garden
            .sand()
            .filter(|&it| ground::no_end(&garden, it).is_some())
        {
            assert!(rakings.iter().all(|it| it.head() != cell));
        }
    }
    assert_eq!(given.len(), 6, "{given:?}");
}

#[test]
fn a_cost_of_two_turns_is_named_just_when_the_listed_rakings_show_it() {
    let mut named = 0;
    for solved in gardens(1500) {
        let garden = &solved.garden;
        let rakings = solved.diagram.list(u128::MAX).unwrap();
        let report = solved.report(&Cancel::default()).unwrap();
        for hint in solved.ranked_hints(&Cancel::default()).unwrap() {
            if hint.fact.cells.is_empty() {
                continue;
            }
            let breaking = rakings.iter().filter(|it| !keeps(garden, it, &hint.fact));
            let calmest = breaking.map(|it| referee::turns(garden, it)).min();
            let is_named = hint.text.ends_with("at least two more turns.");
            assert_eq!(
                is_named,
                calmest == solved.histogram.par().map(|par| par + 2)
            );
            named += usize::from(is_named);

            let chosen = HintChoice::Fact {
                fact: hint.fact,
                words: None,
            };
            assert_eq!(
                chosen.spoken(garden, &report, false).unwrap().text,
                hint.text
            );
        }
    }
    assert!(named > 100, "{named}");
}

#[test]
fn each_reason_reads_as_a_person_would_give_it() {
    let says = |text: &str, kind, row, column| {
        Fact::at(kind, Cell::new(row, column)).sentence(&sample(text), false)
    };
    assert_eq!(
        says(".#.\n...\n...", FactKind::End, 0, 0),
        "The walk ends in the top-left corner. It has only one way in."
    );
    assert_eq!(
        says("....\n....\n....", FactKind::Turn, 0, 0),
        "The walk turns in the top-left corner. That cell has only two ways through, \
         and by the count of dark and light cells the walk cannot end there."
    );
    assert_eq!(
        says("....\n....\n....", FactKind::Turn, 1, 1),
        "Every walk at par turns in the middle cell of the second column from the left."
    );
}

#[test]
fn every_deduction_along_a_strict_gardens_raking_is_true_of_it() {
    let cancel = Cancel::default();
    let mut given = 0;
    let mut all = gardens(3000);
    let wide = sample(".......\n.......\n.......\n.......\n.......\n.......");
    for cell in wide.sand().skip(1).take(30) {
        let layout = wide
            .with(Edit::Rake(Rake::WIDE))
            .with(Edit::Terrain(cell, Terrain::Stone));
        all.push(Solved::new(&layout.validate().unwrap(), &cancel).unwrap());
    }
    for solved in all {
        let garden = &solved.garden;
        let raking = solved
            .intended
            .clone()
            .unwrap_or(Walk::at(garden.gate().cell));
        for cells in 1..=raking.len() {
            let deduction = solved
                .next_deduction(&raking.prefix(cells), &cancel)
                .unwrap();
            let legal = |cells: usize| {
                Side::ALL
                    .into_iter()
                    .filter(|&it| referee::check_move(garden, &raking[..cells], it).is_ok())
                    .count()
            };
            let has_a_choice =
                solved.only_raking().is_some() && (cells..raking.len()).any(|it| legal(it) > 1);
            assert_eq!(
                deduction.is_some(),
                has_a_choice,
                "{cells}\n{}",
                garden.to_text(None)
            );
            let Some(deduction::Deduction { decision, spoken }) = deduction else {
                continue;
            };
            let is_raked = raking
                .iter()
                .zip(raking.steps())
                .any(|(&cell, side)| decision.is_of(cell, side));
            assert_eq!(
                decision.raked,
                is_raked,
                "{}\n{}",
                spoken.text,
                garden.to_text(None)
            );
            assert!(spoken.cells.iter().all(|&it| garden.size().contains(it)));
            // "Do not step" alone would be taken for the player's very next step.
            if legal(cells) == 1 {
                assert!(spoken.text.starts_with("Your next choice comes in"));
                assert!(!spoken.text.contains("Do not step"), "{}", spoken.text);
            }
            given += 1;
        }
    }
    assert!(given > 2000, "{given}");
}
