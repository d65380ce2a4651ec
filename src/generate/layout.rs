//! Layouts that look like gardens: a few stones in odd numbers, apart, and never symmetric.

use strum::VariantArray;

use super::parts;
use super::recipe::Recipe;
use crate::dice::Dice;
use crate::garden::{Cell, Draft, Edit, Mirror, Rake, Size, Terrain};

/// At most this share of a board is stone.
const MOST_STONE_PERCENT: usize = 15;

/// A layout for the recipe, without clues; `None` if its parts found no room.
pub(crate) fn sample(recipe: &Recipe, dice: &mut Dice) -> Option<Draft> {
    let rows = dice.between(recipe.smallest.rows(), recipe.largest.rows());
    let columns = dice.between(recipe.smallest.columns(), recipe.largest.columns());
    let mut draft = Draft::blank(Size::new(rows as usize, columns as usize).ok()?);
    if recipe.ichimatsu {
        parts::lay_blocks(&mut draft, dice)?;
    }
    let pieces = dice.pick(piece_counts(recipe.ichimatsu, draft.size()))?;

    // The large parts go first, while there is room. The first ripple stone and the ring's stone
    // count as pieces.
    let mut laid = 0;
    if recipe.ripples > 0 {
        parts::add_ripple(&mut draft, dice)?;
        laid += 1;
    }
    if recipe.ring {
        parts::add_ring(&mut draft, dice)?;
        laid += 1;
    }
    if recipe.band {
        parts::add_band(&mut draft, dice)?;
    }
    for _ in laid..pieces {
        parts::add_piece(&mut draft, dice)?;
    }
    for _ in 1..recipe.ripples {
        parts::add_ripple(&mut draft, dice)?;
    }

    parts::move_gate(&mut draft, dice)?;
    if recipe.kind.has_side_gate() {
        parts::move_side_gate(&mut draft, dice)?;
    }
    if recipe.kind.is_wide() {
        draft.apply(Edit::Rake(Rake::WIDE));
    }
    looks_natural(&draft).then_some(draft)
}

/// A layout of stones as the game's published studies drew it. A piece that would crowd the garden is
/// drawn again, where [`sample`] gives the layout up. So these have a little more stone.
pub(crate) fn sample_as_published(size: Size, dice: &mut Dice) -> Option<Draft> {
    const TRIES: usize = 500;

    let mut draft = Draft::blank(size);
    let most_stone = MOST_STONE_PERCENT * size.area() / 100;
    let mut to_lay = dice.pick(piece_counts(false, size))?;
    for _ in 0..TRIES {
        let room = most_stone - draft.cells_of(Terrain::Stone).count();
        if to_lay == 0 || room == 0 {
            break;
        }
        if parts::try_piece(&mut draft, room, dice).is_some() {
            to_lay -= 1;
        }
    }
    parts::move_gate(&mut draft, dice)?;
    (to_lay == 0 && !is_symmetric(&draft)).then_some(draft)
}

/// The numbers of pieces of stone to draw from. One that is listed twice is twice as likely.
fn piece_counts(has_blocks: bool, size: Size) -> &'static [usize] {
    if has_blocks {
        &[0, 1]
    } else if size.area() >= 7 * 7 {
        &[1, 3, 3, 5]
    } else {
        &[1, 3, 3]
    }
}

/// A layout one or two small changes away, without clues.
pub(super) fn vary(parent: &Draft, dice: &mut Dice) -> Option<Draft> {
    let mut draft = parent.without_clues();
    let changes = 1 + dice.below(2);
    for _ in 0..changes {
        change(&mut draft, dice)?;
    }
    looks_natural(&draft).then_some(draft)
}

/// Makes one small change. Half of them shift a piece of stone.
fn change(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let loose_stones = draft
        .cells_of(Terrain::Stone)
        .filter(|&cell| !draft.is_ringed(cell));
    let stone = dice.pick_from(loose_stones);
    match (dice.below(6), stone) {
        (0..=2, Some(stone)) => parts::shift_piece(draft, stone, dice),
        (3, Some(stone)) => {
            parts::lift(draft, stone);
            parts::add_piece(draft, dice)
        }
        (4, _) if draft.side_gate().is_some() => parts::move_side_gate(draft, dice),
        (0 | 1, None) => {
            let ripple = dice.pick_from(draft.cells_of(Terrain::Ripple))?;
            parts::lift(draft, ripple);
            parts::add_ripple(draft, dice)
        }
        _ => parts::move_gate(draft, dice),
    }
}

fn looks_natural(draft: &Draft) -> bool {
    let stones = draft.cells_of(Terrain::Stone).count();
    let is_crowded = 100 * stones > MOST_STONE_PERCENT * draft.size().area();
    !is_crowded && !is_symmetric(draft)
}

/// Whether a mirror or a half turn leaves the stones where they are. A board of nothing but sand
/// is let off.
fn is_symmetric(draft: &Draft) -> bool {
    let size = draft.size();
    let solid: Vec<Cell> = size.cells().filter(|&cell| !draft.is_sand(cell)).collect();
    if solid.is_empty() {
        return false;
    }
    Mirror::VARIANTS.iter().any(|mirror| {
        solid
            .iter()
            .all(|&cell| !draft.is_sand(mirror.image(size, cell)))
    })
}
