//! What a rule does in a garden, found by taking the rule away.

use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Garden, Mechanic};
use crate::solver::Census;

/// The turns that a garden's bands and ripple stones add to its par. `None` if it has neither.
pub(crate) fn par_raised(
    garden: &Garden,
    par: u32,
    cancel: &Cancel,
) -> Result<Option<u32>, Cancelled> {
    if !garden.uses(Mechanic::Bands) && !garden.uses(Mechanic::Ripple) {
        return Ok(None);
    }
    let plain = garden
        .without(Mechanic::Bands)
        .and_then(|draft| draft.without(Mechanic::Ripple)?.validate().ok());
    let Some(plain) = plain else {
        return Ok(None);
    };
    let plain_par = Census::of(&plain, cancel)?.tally.par;
    Ok(plain_par.map(|plain_par| par.saturating_sub(plain_par)))
}
