//! Short proofs of facts, which a hint gives as its reason.
//!
//! Each holds of every raking, at par or not, and is read off the board without the solver. A fact that
//! has no such proof gets no reason.

use super::fact::{Fact, FactKind};
use super::naming::cell_name;
use super::trouble::Trouble;
use crate::garden::{Cell, Clue, Garden, Pebble, Shape, Side};
use crate::grader::{Contradiction, Grader};
use crate::words::capitalised;

/// A supposition is worth telling if it goes wrong within so many forced lines,
const MOST_CONSEQUENCES: usize = 12;
/// and within so many steps of where it was made.
const FARTHEST_TROUBLE: i32 = 3;

/// Something in a neighbouring cell that decides whether the stroke crosses to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(super) enum Mark {
    #[strum(to_string = "a groove")]
    Groove,
    #[strum(to_string = "a lane of a band or a block")]
    Lane,
    #[strum(to_string = "a pale pebble against a wall or a stone")]
    PalePebble,
    #[strum(to_string = "a dark pebble against a wall or a stone")]
    DarkPebble,
    #[strum(to_string = "the gate")]
    Gate,
}

/// Why no walk ends in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NoEnd {
    Gate,
    SideGate,
    Clue,
    /// The walk must end in this other cell, which has one way in.
    DeadEnd(Cell),
    NoPivot,
    Colour,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    /// The cell has one way in, once any that these marks shut are left out.
    OneWayIn(Vec<Mark>),
    /// It has one way in once all that the rules force has been drawn.
    OneWayLeft,
    /// The cell has just two ways, once any that the marks shut are left out.
    Corridor(Vec<Mark>, NoEnd),
    /// These lead the stroke in by each of its sides.
    Led(Vec<Mark>),
    /// The gate's cell has one way on.
    OnlyWayOn,
    /// With the other shape there, the rules soon meet this.
    Otherwise(Trouble),
}

/// Whether the stroke can never pass this side of a cell.
fn is_blocked(garden: &Garden, cell: Cell, side: Side) -> bool {
    let gate = garden.gate();
    !garden.is_sand(cell.step(side)) && (cell != gate.cell || side != gate.side)
}

/// The mark in a cell that by itself decides one of its sides, and whether the stroke crosses that.
fn decided_by_mark(garden: &Garden, cell: Cell, side: Side) -> Option<(Mark, bool)> {
    if let Some(groove) = garden.grooves().get(&cell) {
        return Some((Mark::Groove, groove.has(side)));
    }
    let flanks = [side.clockwise(), side.anticlockwise()];
    if garden.run_joins(cell, side) {
        return Some((Mark::Lane, true));
    }
    if flanks.iter().all(|&flank| garden.run_joins(cell, flank)) {
        return Some((Mark::Lane, false));
    }
    let is_backed = is_blocked(garden, cell, side.opposite());
    let is_flanked = flanks.iter().any(|&flank| is_blocked(garden, cell, flank));
    match garden.pebbles().get(&cell)? {
        Pebble::Pale if is_backed => Some((Mark::PalePebble, false)),
        Pebble::Pale if is_flanked => Some((Mark::PalePebble, true)),
        Pebble::Dark if is_backed => Some((Mark::DarkPebble, true)),
        _ => None,
    }
}

/// What a cell's neighbours say of its sides.
#[derive(Default)]
struct Ways {
    /// The sides that the stroke may cross.
    open: Vec<Side>,
    /// What shuts those that would otherwise be open.
    shut_by: Vec<Mark>,
    /// The sides that it must cross, with what makes it.
    led: Vec<(Side, Mark)>,
}

impl Ways {
    fn of(garden: &Garden, cell: Cell) -> Self {
        let mut ways = Self::default();
        for side in Side::ALL {
            if is_blocked(garden, cell, side) {
                continue;
            }
            let neighbour = cell.step(side);
            let decided = if garden.is_sand(neighbour) {
                decided_by_mark(garden, neighbour, side.opposite())
            } else {
                Some((Mark::Gate, true))
            };
            match decided {
                Some((mark, false)) => ways.shut_by.push(mark),
                Some((mark, true)) => {
                    ways.open.push(side);
                    ways.led.push((side, mark));
                }
                None => ways.open.push(side),
            }
        }
        ways
    }
}

/// The plainest reason that no walk ends in a cell.
pub(super) fn no_end(garden: &Garden, cell: Cell) -> Option<NoEnd> {
    let gate = garden.gate().cell;
    let is_a_dead_end = |&it: &Cell| it != gate && garden.sand_beside(it).count() == 1;
    if cell == gate {
        (garden.sand_count() > 1).then_some(NoEnd::Gate)
    } else if garden.side_gate().is_some_and(|it| it.cell != cell) {
        Some(NoEnd::SideGate)
    } else if garden.has_clue(cell) {
        Some(NoEnd::Clue)
    } else if let Some(end) = garden.sand().find(is_a_dead_end).filter(|&it| it != cell) {
        Some(NoEnd::DeadEnd(end))
    } else if !garden.rake_can_rest_in(cell) {
        Some(NoEnd::NoPivot)
    } else {
        (garden.colours().set_down_is_dark()? != cell.is_dark()).then_some(NoEnd::Colour)
    }
}

impl NoEnd {
    /// A clause about the cell, as `there`.
    pub fn in_words(self, garden: &Garden) -> String {
        match self {
            Self::Gate => "the walk begins there".to_owned(),
            Self::SideGate => "the walk ends at the side gate".to_owned(),
            Self::Clue => "no walk ends on a groove or a pebble".to_owned(),
            Self::DeadEnd(end) => format!("the walk has to end in {}", cell_name(garden, end)),
            Self::NoPivot => "the wide rake has no wall or stone to be set down by".to_owned(),
            Self::Colour => {
                "by the count of dark and light cells the walk cannot end there".to_owned()
            }
        }
    }
}

impl Ground {
    /// A proof that every raking keeps a fact. `None` if there is no short one.
    pub fn of(fact: &Fact, garden: &Garden) -> Option<Self> {
        let &cell = fact.cells.first()?;
        if !garden.is_sand(cell) || garden.sand_count() == 1 {
            return None;
        }
        match fact.kind {
            FactKind::End => Self::of_end(garden, cell),
            FactKind::FirstMove if cell == garden.gate().cell => {
                Self::of_first_move(garden, cell.side_towards(*fact.cells.get(1)?)?)
            }
            _ => {
                let pebble = fact.pebble()?;
                Self::of_shape(garden, cell, pebble)
                    .or_else(|| Self::by_supposing(garden, cell, pebble))
            }
        }
    }

    fn of_end(garden: &Garden, cell: Cell) -> Option<Self> {
        let ways = Ways::of(garden, cell);
        if cell != garden.gate().cell && ways.open.len() == 1 {
            return Some(Self::OneWayIn(ways.shut_by));
        }
        (Grader::new(garden).forced_dead_end() == Some(cell)).then_some(Self::OneWayLeft)
    }

    fn of_first_move(garden: &Garden, side: Side) -> Option<Self> {
        let ways = Ways::of(garden, garden.gate().cell);
        if let Some(&(_, mark)) = ways.led.iter().find(|(led, _)| *led == side) {
            return Some(Self::Led(vec![mark]));
        }
        // The gate's own opening is one of the two.
        (ways.open.len() == 2 && ways.open.contains(&side)).then_some(Self::OnlyWayOn)
    }

    fn of_shape(garden: &Garden, cell: Cell, pebble: Pebble) -> Option<Self> {
        let ways = Ways::of(garden, cell);
        let is_as_said = |one, other| Pebble::of(Shape::of(one, other)) == Some(pebble);
        match (&ways.led[..], &ways.open[..]) {
            (&[(one, first), (other, second)], _) if is_as_said(one, other) => {
                Some(Self::Led(vec![first, second]))
            }
            (_, &[one, other]) if is_as_said(one, other) => {
                Some(Self::Corridor(ways.shut_by, no_end(garden, cell)?))
            }
            _ => None,
        }
    }

    fn by_supposing(garden: &Garden, cell: Cell, pebble: Pebble) -> Option<Self> {
        if garden.has_clue(cell) {
            return None;
        }
        // The third thing that a walk can do in a cell is to end there.
        if no_end(garden, cell).is_none() {
            let ending = garden.ending_in(cell)?;
            if garden.end().is_some() || !Grader::new(&ending).is_refuted() {
                return None;
            }
        }
        let other = match pebble {
            Pebble::Pale => Pebble::Dark,
            Pebble::Dark => Pebble::Pale,
        };
        let supposed = garden.with_clues([(cell, Clue::Pebble(other))]);
        let refutation = Grader::new(&supposed).refutation_beyond(&Grader::new(garden))?;
        let trouble = Trouble {
            contradiction: refutation.contradiction,
            at: refutation.at,
        };
        // "The marks could not be obeyed" would explain nothing.
        let is_plain = !matches!(
            trouble.contradiction,
            Contradiction::Clue | Contradiction::Crowded
        );
        let is_short = refutation.consequences <= MOST_CONSEQUENCES
            && trouble.at.distance(cell) <= FARTHEST_TROUBLE;
        (is_plain && is_short).then_some(Self::Otherwise(trouble))
    }

    /// The sentence that follows the fact's own.
    pub fn sentence(&self, fact: &Fact, garden: &Garden) -> String {
        let marks = |marks: &[Mark]| match marks {
            [only] => only.to_string(),
            _ => "the marks beside it".to_owned(),
        };
        let leave = |by: &[Mark]| {
            let verb = if by.len() == 1 { "leaves" } else { "leave" };
            capitalised(&format!("{} {verb}", marks(by)))
        };
        match self {
            Self::OneWayIn(shut_by) if shut_by.is_empty() => "It has only one way in.".to_owned(),
            Self::OneWayIn(shut_by) => format!("{} it only one way in.", leave(shut_by)),
            Self::OneWayLeft => {
                "Once the forced lines are drawn, it has only one way in.".to_owned()
            }
            Self::Corridor(shut_by, no_end) => {
                let no_end = no_end.in_words(garden);
                if shut_by.is_empty() {
                    return format!("That cell has only two ways through, and {no_end}.");
                }
                format!("{} that cell only two ways, and {no_end}.", leave(shut_by))
            }
            Self::Led(by) if by.len() == 1 => format!("It is led there by {}.", marks(by)),
            Self::Led(by) => format!("It is led in and out by {}.", marks(by)),
            Self::OnlyWayOn => "There is no other way on.".to_owned(),
            Self::Otherwise(trouble) => {
                let otherwise = match fact.kind {
                    FactKind::Turn => "went straight on",
                    _ => "turned there",
                };
                format!("If it {otherwise}, {}.", trouble.in_words(garden))
            }
        }
    }
}
