//! The last check of an export: the referee, which shares no code with the solver, walks every par
//! raking in the file.

use std::collections::HashSet;

use serde::Deserialize;

use super::read::read_gardens;
use crate::garden::{Garden, Walk};
use crate::referee;
use crate::textfile::{InputError, Source};

/// What a game record says of its garden's par rakings.
#[derive(Deserialize)]
struct Claims {
    par: u32,
    at_par: usize,
    intended: Walk,
    par_moves: Vec<String>,
}

/// Reads a file of game records as the game would, and has the referee replay every raking in it.
pub fn replay(source: &Source) -> Result<(), InputError> {
    if source.text.trim() == "[]" {
        return Ok(());
    }
    for found in read_gardens(source)? {
        let garden = found.garden(source)?;
        let claims: Claims = source.parse(found.snippet)?;
        verify(&garden, &claims).map_err(|cause| found.error(source, cause))?;
    }
    Ok(())
}

fn verify(garden: &Garden, claims: &Claims) -> Result<(), String> {
    for moves in &claims.par_moves {
        let walk =
            Walk::from_moves(garden.gate().cell, moves).map_err(|error| error.to_string())?;
        let turns = referee::check_raking(garden, &walk)
            .map_err(|foul| format!("the referee refuses {moves}: {foul}"))?;
        if turns != claims.par {
            return Err(format!(
                "the referee counts {turns} turns in {moves}, not {}",
                claims.par
            ));
        }
    }
    let distinct: HashSet<&String> = claims.par_moves.iter().collect();
    let is_intended_first = claims.intended[0] == garden.gate().cell
        && claims.par_moves.first() == Some(&claims.intended.moves());
    if distinct.len() != claims.at_par || !is_intended_first {
        return Err("the par rakings are not all there, with the intended one first".to_owned());
    }
    Ok(())
}
