//! The search against trying every edit, one after another, with a whole assessment of each garden.

use std::collections::{BTreeMap, BTreeSet};

use strum::VariantArray;

use super::change::Thing;
use super::*;
use crate::analysis::{Assessment, Solved};
use crate::cancel::Cancel;
use crate::garden::{Cell, Draft, Edit, Garden, Gate, Mirror, Terrain, Twins, Walk, sample};
use crate::measure::Measure;
use crate::referee;
use crate::template::{Role, Template};

fn brief(wishes: &str, changing: &[Kind], most_edits: usize) -> Brief {
    Brief {
        wishes: wishes
            .split_whitespace()
            .map(|wish| wish.parse().unwrap())
            .collect(),
        changing: changing.iter().copied().collect(),
        most_edits,
        count: usize::MAX,
        ..Brief::default()
    }
}

fn run(garden: &Draft, brief: &Brief) -> Findings {
    let mut last = Findings::default();
    let seek = Seek::new(garden, brief).unwrap();
    seek.run(&Cancel::default(), |findings| last = findings.clone())
        .unwrap();
    last
}

fn assessed(garden: &Garden) -> Assessment {
    let cancel = Cancel::default();
    Solved::new(garden, &cancel)
        .unwrap()
        .assess(&cancel)
        .unwrap()
}

fn empty(side: usize) -> Garden {
    sample(&vec![".".repeat(side); side].join("\n"))
}

/// A board as lists of things, which may lie on each other on the way to a garden.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Board {
    /// The cells of each of [`Thing::all`].
    things: Vec<BTreeSet<Cell>>,
    /// The rest of the garden, with its gates.
    bare: Draft,
}

impl Board {
    fn of(draft: &Draft) -> Self {
        let mut bare = draft.clone();
        let mut things = Vec::new();
        for thing in Thing::all() {
            let cells = draft
                .size()
                .cells()
                .filter(|&cell| thing.is_at(draft, cell));
            things.push(cells.inspect(|&cell| thing.lift(&mut bare, cell)).collect());
        }
        Self { things, bare }
    }

    fn garden(&self) -> Option<Garden> {
        let mut draft = self.bare.clone();
        for (thing, cells) in Thing::all().zip(&self.things) {
            for &cell in cells {
                if !thing.has_room(&draft, cell) {
                    return None;
                }
                thing.lay(&mut draft, cell);
            }
        }
        draft.validate().ok()
    }

    fn after_each_edit(&self, brief: &Brief) -> Vec<Self> {
        let size = self.bare.size();
        let free: Vec<Cell> = size
            .cells()
            .filter(|cell| !brief.locked.contains(cell))
            .collect();
        let mut boards = Vec::new();
        for (index, thing) in Thing::all().enumerate() {
            if !brief.changing.contains(&thing.kind()) {
                continue;
            }
            let (taken, vacant): (Vec<Cell>, Vec<Cell>) = free
                .iter()
                .partition(|cell| self.things[index].contains(cell));
            for from in taken.into_iter().map(Some).chain([None]) {
                for to in vacant.iter().copied().map(Some).chain([None]) {
                    let mut board = self.clone();
                    board.things[index].retain(|&cell| Some(cell) != from);
                    board.things[index].extend(to);
                    boards.push(board);
                }
            }
        }
        if brief.changing.contains(&Kind::Gate) {
            let along = |gate: Gate| {
                let places = free.iter().map(move |&cell| Gate { cell, ..gate });
                let may_move = free.contains(&gate.cell);
                places.filter(move |to| may_move && size.walls(to.cell).any(|wall| wall == to.side))
            };
            let side_gates = self.bare.side_gate().into_iter().flat_map(along);
            let edits = along(self.bare.gate())
                .map(Edit::Gate)
                .chain(side_gates.map(|gate| Edit::End(Some(gate.into()))));
            boards.extend(edits.map(|edit| Self {
                bare: self.bare.with(edit),
                things: self.things.clone(),
            }));
        }
        boards
    }
}

/// Every garden within a brief's edits, with the fewest that reach it.
fn by_every_edit(start: &Draft, brief: &Brief) -> Vec<(Garden, usize)> {
    let mut reached = BTreeMap::from([(Board::of(start), 0)]);
    for edits in 1..=brief.most_edits {
        let newest = reached.iter().filter(|&(_, &far)| far == edits - 1);
        let next: BTreeSet<Board> = newest
            .flat_map(|(board, _)| board.after_each_edit(brief))
            .collect();
        for board in next {
            reached.entry(board).or_insert(edits);
        }
    }
    let is_symmetric = |garden: &Garden, mirror: Mirror| {
        let size = garden.size();
        size.cells()
            .all(|cell| garden.is_sand(cell) == garden.is_sand(mirror.image(size, cell)))
    };
    reached
        .into_iter()
        .filter_map(|(board, edits)| Some((board.garden()?, edits)))
        .filter(|(garden, _)| {
            brief
                .symmetry
                .is_none_or(|mirror| is_symmetric(garden, mirror))
        })
        .collect()
}

/// Asserts that the search finds exactly what trying every edit does, and that there is something.
#[track_caller]
fn expect_the_same_as_every_edit(start: &str, brief: &Brief) {
    let start = sample(start);
    let all = by_every_edit(&start, brief);
    let mut expected: BTreeMap<Twins, usize> = BTreeMap::new();
    for (garden, edits) in &all {
        let assessment = assessed(garden);
        let mut wishes = brief.wishes.iter();
        let is_met = wishes.all(|wish| wish.holds_for(garden, &assessment));
        if is_met && assessment.intended.is_some() {
            let fewest = expected.entry(garden.twins()).or_insert(*edits);
            *fewest = (*edits).min(*fewest);
        }
    }
    assert!(!expected.is_empty(), "the case proves little");

    let findings = run(&start, brief);
    let found: BTreeMap<Twins, usize> = (findings.finds.iter())
        .map(|find| (find.garden.twins(), find.changes.len()))
        .collect();
    assert_eq!(found, expected);
    assert_eq!(findings.finds.len(), expected.len(), "some are twins");
    assert!(findings.finds.is_sorted_by_key(|find| find.changes.len()));
    assert_eq!(findings.tried, all.len() as u64);
    assert_eq!(findings.covered, Some(brief.most_edits));
    for find in &findings.finds {
        assert_eq!(find.assessment, assessed(&find.garden));
    }
}

#[test]
fn stones_are_laid_lifted_and_moved_as_by_every_edit() {
    let stones = |wishes| brief(wishes, &[Kind::Stones], 3);
    let start = ".....\n.#...\n...#.\n.....";
    expect_the_same_as_every_edit(start, &stones("spiral_over>=1"));
    expect_the_same_as_every_edit(start, &stones("unforced>=2 at_par=1 trap>0.5"));
    expect_the_same_as_every_edit(start, &stones("stones<=1 graceful_at_par>0 rarity>1"));
    let wide = format!("{start}\nrake: wide");
    expect_the_same_as_every_edit(&wide, &stones("tier<=2 density<0.6"));
}

#[test]
fn gates_move_along_their_own_walls_and_other_terrain_stays() {
    let start = "hh...\n...O.\n.....\n#....\n.....\nside gate: 2,4 E";
    expect_the_same_as_every_edit(start, &brief("par<=14", &[Kind::Stones, Kind::Gate], 3));
}

#[test]
fn clues_are_laid_lifted_and_moved_as_by_every_edit() {
    let start = "....\n....\n....\npebbles: 1,1 dark; 0,2 pale\ngrooves: 1,0 NS";
    expect_the_same_as_every_edit(start, &brief("rakings=1 dark>=1", &[Kind::Pebbles], 3));
    expect_the_same_as_every_edit(start, &brief("tier>=2 trials<=1", Kind::VARIANTS, 2));
}

#[test]
fn locked_cells_and_a_symmetry_leave_only_what_they_allow() {
    let start = ".....\n.#...\n.....\n.....\n.....";
    let locked = Brief {
        locked: [Cell::new(1, 1), Cell::new(2, 2), Cell::new(4, 2)].into(),
        ..brief("at_par<=2", &[Kind::Stones, Kind::Gate], 2)
    };
    expect_the_same_as_every_edit(start, &locked);
    for &mirror in Mirror::VARIANTS {
        let symmetric = Brief {
            symmetry: Some(mirror),
            ..brief("stones>=1", &[Kind::Stones], 3)
        };
        expect_the_same_as_every_edit(start, &symmetric);
    }
}

#[test]
fn with_no_find_it_says_what_is_ruled_out_and_what_each_near_miss_fails() {
    let findings = run(
        &empty(5),
        &brief("spiral_over>=9 at_par<=4", &[Kind::Stones], 2),
    );
    assert_eq!(findings.tally(), "No find in 301 gardens");
    assert_eq!(
        findings.coverage(),
        "Ruled out: every garden within 2 edits (changing stones)."
    );
    assert_eq!(findings.near_misses.len(), 4);
    for miss in &findings.near_misses {
        let [Unmet::Wish { wish, value }] = miss.unmet[..] else {
            panic!("{:?}", miss.unmet);
        };
        assert_eq!(wish.to_string(), "spiral_over>=9");
        assert_eq!(
            value,
            Measure::SpiralOver.of(&miss.garden, &assessed(&miss.garden))
        );
    }
}

#[test]
fn near_misses_have_a_raking_even_where_few_gardens_do() {
    let garden = sample("....#.\n......\n......\n#....#\n..#...\n......\nrake: wide");
    let findings = run(&garden, &brief("spiral_over>=9", &[Kind::Stones], 2));
    assert_eq!(findings.near_misses.len(), 4);
    assert!(
        findings
            .near_misses
            .iter()
            .all(|miss| miss.answer.is_some())
    );
}

#[test]
fn a_search_that_is_cut_short_claims_only_the_levels_that_it_finished() {
    let seek = Seek::new(&empty(6), &brief("par=1", &[Kind::Stones], 3)).unwrap();
    let cancel = Cancel::default();
    let mut last = Findings::default();
    let outcome = seek.run(&cancel, |findings| {
        last = findings.clone();
        if findings.progress.edits == 3 {
            cancel.stop();
        }
    });
    assert!(outcome.is_err() && !last.is_finished);
    assert_eq!(
        last.coverage(),
        "Ruled out: every garden within 2 edits (changing stones). \
         Only some of those 3 edits away have been tried."
    );

    let first_only = Brief {
        count: 1,
        ..brief("stones=2", &[Kind::Stones], 3)
    };
    assert_eq!(run(&empty(6), &first_only).covered, Some(1));
}

/// Its fourth level is too large to try in full.
fn sampled(seed: u64) -> Brief {
    let everywhere = empty(6).size().cells();
    Brief {
        // The cheap wish spares the test solving the nearer gardens.
        locked: everywhere.filter(|cell| cell.row == 0).collect(),
        count: 3,
        seed,
        ..brief("clues>=4 rakings=1", &[Kind::Pebbles], 8)
    }
}

#[test]
fn a_sampled_search_finds_a_far_garden_but_rules_nothing_out_there() {
    let findings = run(&empty(6), &sampled(1));
    assert_eq!(findings.finds.len(), 3);
    assert_eq!(findings.covered, Some(3));
    assert!(findings.progress.is_sampled);
    for find in &findings.finds {
        assert_eq!(assessed(&find.garden).histogram.rakings(), 1);
        assert_eq!(find.changes.len(), find.garden.clues().count());
        assert!(find.garden.clues().all(|(cell, _)| cell.row > 0));
    }
}

#[test]
fn a_seed_gives_the_same_findings_on_any_number_of_threads() {
    let on_threads = |threads, brief: &Brief| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.unwrap().install(|| run(&empty(6), brief))
    };
    assert_eq!(on_threads(1, &sampled(7)), on_threads(5, &sampled(7)));

    let in_full = |seed| Brief {
        count: 5,
        seed,
        ..brief("stones=2", &[Kind::Stones], 2)
    };
    assert_eq!(on_threads(1, &in_full(1)), on_threads(3, &in_full(1)));
    assert_ne!(
        on_threads(1, &in_full(1)).finds,
        on_threads(1, &in_full(2)).finds
    );
}

fn keeping(garden: &Garden, moves: &str, wishes: &str) -> Brief {
    Brief {
        answer: Some(Walk::from_moves(garden.gate().cell, moves).unwrap()),
        count: 3,
        ..brief(wishes, &[Kind::Stones, Kind::Pebbles], 6)
    }
}

#[test]
fn a_garden_is_built_round_a_walk_which_is_then_its_only_par_raking() {
    // The walk crosses the stone and the false pebble, and misses the top right corner.
    let garden = sample("....\n.#..\n....\n....\npebbles: 3,1 dark");
    let brief = keeping(&garden, "EEENNWSWWNNES", "at_par=1");
    let walk = brief.answer.as_ref().unwrap();
    let findings = run(&garden, &brief);
    assert_eq!(findings.finds.len(), 3);
    assert!(findings.finds.is_sorted_by_key(|find| find.changes.len()));
    for find in &findings.finds {
        let stones: Vec<Cell> = find.garden.cells_of(Terrain::Stone).collect();
        assert_eq!(stones, [Cell::new(0, 2), Cell::new(0, 3)]);
        let histogram = assessed(&find.garden).counts.histogram;
        assert_eq!(
            referee::check_raking(&find.garden, walk).ok(),
            histogram.par()
        );
        assert_eq!(histogram.at_par(), 1);
    }
}

#[test]
fn a_brief_that_cannot_work_is_refused_with_its_cause() {
    let garden = sample("#..\n...\n...");
    let refusal = |brief: Brief| Seek::new(&garden, &brief).err().unwrap().to_string();
    let any = || brief("par>0", &[Kind::Pebbles], 1);
    assert!(refusal(brief("", &[], 1)).contains("until there is a wish"));
    assert!(refusal(brief("par>4 par<4", &[], 1)).contains("par>4 and par<4"));
    let outside = Brief {
        locked: [Cell::new(3, 0)].into(),
        ..any()
    };
    assert!(refusal(outside).contains("3,0 cannot be kept"));
    let lopsided = Brief {
        symmetry: Some(Mirror::LeftRight),
        ..any()
    };
    assert!(refusal(lopsided).contains("0,0 and 0,2 differ"));
    let over_a_lock = Brief {
        locked: [Cell::new(0, 0)].into(),
        ..keeping(&garden, "NN", "")
    };
    assert!(refusal(keeping(&garden, "NEWE", "")).contains("no cell is walked twice"));
    assert!(refusal(over_a_lock).contains("0,0 would have to change"));
}

#[test]
fn gardens_with_no_raking_are_found_only_if_that_is_wished() {
    let rakings = |wishes| -> BTreeSet<u128> {
        let findings = run(&empty(3), &brief(wishes, &[Kind::Stones], 1));
        findings
            .finds
            .iter()
            .map(|find| find.assessment.histogram.rakings())
            .collect()
    };
    assert!(!rakings("rakings<=4").contains(&0));
    assert_eq!(rakings("rakings=0"), [0].into());
}

#[test]
fn no_preset_contradicts_itself_in_any_slot_or_at_any_grade() {
    let graded = |tier| crate::grader::Grade {
        tier,
        trials: (tier < 5).then_some(0),
    };
    for grade in (1..=5).map(graded).map(Some).chain([None]) {
        let template = Template::default();
        for world in template.worlds() {
            for role in Role::IN_CAMPAIGN {
                let situation = Situation {
                    draft: &empty(3),
                    grade,
                    template: &template,
                    world: Some(world),
                    role,
                };
                for preset in Preset::VARIANTS {
                    assert_eq!(preset.brief(situation).unwrap().check_wishes(), Ok(()));
                }
            }
        }
    }
}
