//! Reading the value of one `key: value` line into a draft.

use super::line::Key;
use crate::garden::{Cell, Draft, End, FormError, Gate, Rake};
use crate::words::excerpt;

// What an error says that a value should have been.
const GATE_FORM: &str = "a cell and a side, as \"3,0 S\"";
const RAKE_FORM: &str = "the ordinary or the wide rake";
const CLUES_FORM: &str = "cells with their clues, as \"1,2 EW; 2,2 NS\"";

/// Sets the part of the draft that the key stands for.
pub(super) fn read_field(draft: &mut Draft, key: Key, value: &str) -> Result<(), FormError> {
    match key {
        // The name is no part of a draft.
        Key::Name => Ok(()),
        Key::End | Key::Grooves | Key::Pebbles if says_none(value) => Ok(()),
        Key::Gate => read_gate(draft, value),
        Key::End => read_end(draft, value),
        Key::Rake => read_rake(draft, value),
        Key::Grooves => read_grooves(draft, value),
        Key::Pebbles => read_pebbles(draft, value),
    }
}

/// Reads a gate, such as `3,0 S`.
fn read_gate(draft: &mut Draft, value: &str) -> Result<(), FormError> {
    let [row, column, side] = words(value)[..] else {
        return Err(expected(GATE_FORM, value));
    };
    let cell = parse_cell(row, column)?;
    draft.check_inside("gate", cell)?;
    let side = side.parse()?;
    draft.gate = Gate { cell, side };
    Ok(())
}

/// Reads a side gate, such as `0,5 E`, or a set-down without one, such as `0,5`.
fn read_end(draft: &mut Draft, value: &str) -> Result<(), FormError> {
    let words = words(value);
    let side = match words[..] {
        [_row, _column] => None,
        [_row, _column, side] => Some(side.parse()?),
        _ => return Err(expected(GATE_FORM, value)),
    };
    let cell = parse_cell(words[0], words[1])?;
    draft.check_inside("set-down", cell)?;
    draft.end = Some(End { cell, side });
    Ok(())
}

fn read_rake(draft: &mut Draft, value: &str) -> Result<(), FormError> {
    draft.rake = Rake::from_name(value).ok_or_else(|| expected(RAKE_FORM, value))?;
    Ok(())
}

/// Reads a list of grooves, such as `1,2 EW; 2,2 NS`.
fn read_grooves(draft: &mut Draft, value: &str) -> Result<(), FormError> {
    for entry in words(value).chunks(ClueEntry::WORDS) {
        let ClueEntry { cell, text } = ClueEntry::parse(entry, value)?;
        if draft.grooves.contains_key(&cell) {
            return Err(given_twice(cell));
        }
        draft.read_groove(cell, text)?;
    }
    Ok(())
}

/// Reads a list of pebbles, such as `1,3 pale; 1,4 dark`.
fn read_pebbles(draft: &mut Draft, value: &str) -> Result<(), FormError> {
    for entry in words(value).chunks(ClueEntry::WORDS) {
        let ClueEntry { cell, text } = ClueEntry::parse(entry, value)?;
        if draft.pebbles.contains_key(&cell) {
            return Err(given_twice(cell));
        }
        draft.read_pebble(cell, text)?;
    }
    Ok(())
}

/// One entry in a list of clues: a cell, and the word for its clue.
struct ClueEntry<'a> {
    cell: Cell,
    text: &'a str,
}

impl<'a> ClueEntry<'a> {
    /// An entry's words are a row, a column and a clue.
    const WORDS: usize = 3;

    /// Reads an entry from its words. `list` is the whole value, for an error to quote.
    fn parse(words: &[&'a str], list: &str) -> Result<Self, FormError> {
        let &[row, column, text] = words else {
            return Err(expected(CLUES_FORM, list));
        };
        let cell = parse_cell(row, column)?;
        Ok(Self { cell, text })
    }
}

/// The words and numbers of a value. Any punctuation parts them, so `(3, 0) S` reads as `3,0 S`
/// does. A minus sign is kept, or a negative number would be read as a positive one.
fn words(value: &str) -> Vec<&str> {
    value
        .split(|c: char| !c.is_alphanumeric() && c != '-')
        .filter(|word| !word.is_empty())
        .collect()
}

/// Whether the value has no words, or is just `none`.
fn says_none(value: &str) -> bool {
    matches!(words(value)[..], [] | ["none"])
}

fn parse_cell(row: &str, column: &str) -> Result<Cell, FormError> {
    format!("{row},{column}").parse()
}

fn expected(form: &str, value: &str) -> FormError {
    FormError(format!("expected {form}, not \"{}\"", excerpt(value)))
}

fn given_twice(cell: Cell) -> FormError {
    FormError(format!("the cell {cell} is given twice"))
}
