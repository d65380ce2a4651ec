//! The gardens that a brief allows round one garden, counted and numbered by their edits.
//!
//! A neighbour is one arrangement from each [`Family`], and its edits are the sum of theirs. So
//! every neighbour has exactly one number, in exactly one level. Some numbers stand for no garden,
//! as when a stone and a pebble are laid in one cell.

use super::brief::{Brief, Refusal};
use super::change::{Kind, Thing};
use super::family::{Act, Choice, Family, Site};
use crate::garden::{Cell, Draft, Edit, Gate, Mirror};

pub(super) struct Neighbourhood {
    centre: Draft,
    families: Vec<Family>,
    /// `ways[family][edits]` counts the ways for `families[family..]` to make exactly those edits.
    ways: Vec<Vec<u128>>,
}

impl Neighbourhood {
    /// Fails if the stones cannot be given the brief's symmetry by any number of edits.
    pub fn new(centre: Draft, brief: &Brief, most_edits: usize) -> Result<Self, Refusal> {
        let planner = Planner::new(&centre, brief);
        let all_sites = planner.sites_of_each_family()?.into_iter();
        let families: Vec<Family> = all_sites
            .filter(|sites| !sites.is_empty())
            .map(|sites| Family::new(sites, most_edits))
            .collect();

        let mut ways = vec![vec![0_u128; most_edits + 1]; families.len() + 1];
        ways[families.len()][0] = 1;
        for (index, family) in families.iter().enumerate().rev() {
            for edits in 0..=most_edits {
                ways[index][edits] = (0..=edits)
                    .map(|own| {
                        family
                            .count(own)
                            .saturating_mul(ways[index + 1][edits - own])
                    })
                    .fold(0, u128::saturating_add);
            }
        }
        Ok(Self {
            centre,
            families,
            ways,
        })
    }

    pub fn centre(&self) -> &Draft {
        &self.centre
    }

    /// How many numbers the level of so many edits has.
    pub fn count(&self, edits: usize) -> u128 {
        self.ways[0][edits]
    }

    /// The neighbour with this number in its level. `None` if it lays one thing on another.
    pub fn get(&self, mut edits: usize, mut number: u128) -> Option<Draft> {
        let mut acts = Vec::new();
        for (family, later_ways) in self.families.iter().zip(&self.ways[1..]) {
            for own in 0..=edits {
                let later = later_ways[edits - own];
                let ways = family.count(own).saturating_mul(later);
                if number < ways {
                    family.add_acts(own, number / later, &mut acts);
                    number %= later;
                    edits -= own;
                    break;
                }
                number -= ways;
            }
        }
        self.after(&acts)
    }

    fn after(&self, acts: &[Act]) -> Option<Draft> {
        // All is lifted first, so that one thing can take the place of another.
        let mut draft = self.centre.clone();
        for &act in acts {
            if let Act::Lift(thing, cell) = act {
                thing.lift(&mut draft, cell);
            }
        }
        for &act in acts {
            match act {
                Act::Lay(thing, cell) if thing.has_room(&draft, cell) => {
                    thing.lay(&mut draft, cell)
                }
                Act::Lay(..) => return None,
                Act::MoveGate(edit) => draft.apply(edit),
                Act::Lift(..) => {}
            }
        }
        Some(draft)
    }
}

/// Works out what a brief allows at each cell.
struct Planner<'a> {
    centre: &'a Draft,
    brief: &'a Brief,
    /// The garden with everything lifted that may be.
    stripped: Draft,
}

impl<'a> Planner<'a> {
    fn new(centre: &'a Draft, brief: &'a Brief) -> Self {
        let mut stripped = centre.clone();
        for thing in Thing::all() {
            for cell in centre.size().cells() {
                if thing.is_at(centre, cell) && brief.may_change(thing.kind(), cell) {
                    thing.lift(&mut stripped, cell);
                }
            }
        }
        Self {
            centre,
            brief,
            stripped,
        }
    }

    fn sites_of_each_family(&self) -> Result<Vec<Vec<Site>>, Refusal> {
        let mut families = Vec::new();
        for thing in Thing::all() {
            families.push(match self.brief.symmetry {
                Some(mirror) if thing == Thing::Stone => self.paired_sites(mirror)?,
                _ => self.single_sites(thing),
            });
        }
        families.push(self.gate_sites(self.centre.gate(), Edit::Gate));
        if let Some(side_gate) = self.centre.side_gate() {
            families.push(self.gate_sites(side_gate, |gate| Edit::End(Some(gate.into()))));
        }
        Ok(families)
    }

    /// Lifting a thing from a cell that has it, or laying it in one that has not, if that may be.
    fn toggle(&self, thing: Thing, cell: Cell) -> Option<Act> {
        if !self.brief.may_change(thing.kind(), cell) {
            return None;
        }
        if thing.is_at(self.centre, cell) {
            return Some(Act::Lift(thing, cell));
        }
        let may_lay = thing.has_room(&self.stripped, cell) && self.suits_answer(thing, cell);
        may_lay.then_some(Act::Lay(thing, cell))
    }

    fn suits_answer(&self, thing: Thing, cell: Cell) -> bool {
        let (Some(answer), Thing::Clue(clue)) = (&self.brief.answer, thing) else {
            return true;
        };
        let mut shapes = answer.shapes(self.centre.gate());
        shapes.any(|(at, shape)| at == cell && clue.allows(shape))
    }

    fn single_sites(&self, thing: Thing) -> Vec<Site> {
        let cells = self.centre.size().cells();
        cells
            .filter_map(|cell| self.toggle(thing, cell))
            .map(|act| vec![Choice::stay(), Choice::new(vec![act])])
            .collect()
    }

    /// The stones' sites under a symmetry. A cell and its image end up both sand, or neither.
    fn paired_sites(&self, mirror: Mirror) -> Result<Vec<Site>, Refusal> {
        let size = self.centre.size();
        let mut sites = Vec::new();
        for cell in size.cells() {
            let image = mirror.image(size, cell);
            if image < cell {
                continue;
            }
            let mut cells = vec![cell, image];
            cells.dedup();
            let choices: Vec<Choice> = [true, false]
                .into_iter()
                .filter_map(|is_sand| self.making(&cells, is_sand))
                .collect();
            if choices.is_empty() {
                return Err(Refusal::Lopsided { cell, image });
            }
            sites.push(choices);
        }
        Ok(sites)
    }

    /// The choice that makes all these cells sand, or none of them. `None` if one may not change.
    fn making(&self, cells: &[Cell], is_sand: bool) -> Option<Choice> {
        let to_change = cells
            .iter()
            .filter(|&&cell| self.centre.is_sand(cell) != is_sand);
        let acts: Option<Vec<Act>> = to_change
            .map(|&cell| self.toggle(Thing::Stone, cell))
            .collect();
        acts.map(Choice::new)
    }

    /// A gate has one site, whose choices are the cells along its wall. It has none if it must stay.
    fn gate_sites(&self, gate: Gate, edit: impl Fn(Gate) -> Edit) -> Vec<Site> {
        if !self.brief.may_change(Kind::Gate, gate.cell) {
            return Vec::new();
        }
        let size = self.centre.size();
        let mut choices = vec![Choice::stay()];
        for cell in self.stripped.sand() {
            let is_by_its_wall = !size.contains(cell.step(gate.side));
            if is_by_its_wall && cell != gate.cell && self.brief.may_change(Kind::Gate, cell) {
                let moved = edit(Gate { cell, ..gate });
                choices.push(Choice::new(vec![Act::MoveGate(moved)]));
            }
        }
        vec![choices]
    }
}
