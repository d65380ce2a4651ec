//! The ways in which a row of terrain can come to look like a title.

use crate::garden::Terrain;
use crate::garden::text::line::PUNCTUATION;

/// What an input method for Japanese or Chinese types in place of a dot.
const OTHER_DOTS: &str = "。・·•‧∙";

/// A run of so many symbols may be a row even of a garden whose width is not known.
const SHORTEST_RUN: usize = 3;

/// `width` is that of the garden below the line, if it is known.
pub(super) fn may_hold_a_row(text: &str, width: Option<usize>) -> bool {
    // The marks of a Markdown heading are no stones.
    let text = match text.trim_start_matches('#').strip_prefix(' ') {
        Some(heading) => heading,
        None => text,
    };
    let unspaced: String = text.split_whitespace().collect();
    if has_a_long_run(&unspaced, width) || is_in_the_wrong_case(text) {
        return true;
    }

    let Some(width) = width else {
        return false;
    };
    // What a chat's sender says comes after the last colon.
    let said = unspaced.rsplit(':').next().unwrap_or_default();
    is_cut_short(said)
        || is_mistyped(said, width)
        || has_other_sand(said, width)
        || has_a_row_as_a_word(text, width)
}

fn is_symbol(c: char) -> bool {
    Terrain::from_symbol(c).is_some()
}

fn is_as_wide(text: &str, width: usize) -> bool {
    text.chars().count() == width
}

/// As in `..#.. <- the top row`.
fn has_a_long_run(unspaced: &str, width: Option<usize>) -> bool {
    let shortest = width.unwrap_or(0).max(SHORTEST_RUN);
    let mut runs = unspaced.split(|c| !is_symbol(c));
    runs.any(|run| run.len() >= shortest && run.contains(PUNCTUATION))
}

/// As in `HHHHH`.
fn is_in_the_wrong_case(text: &str) -> bool {
    text.chars().all(|c| is_symbol(c) || "HVor".contains(c))
}

/// As `..#.` is, above rows of five.
fn is_cut_short(said: &str) -> bool {
    said.len() >= 2 && said.chars().all(is_symbol) && said.contains(PUNCTUATION)
}

/// As in `.xx.x`, where at least two cells in five are right. `Ver.2` has too few.
fn is_mistyped(said: &str, width: usize) -> bool {
    let symbols = said.matches(is_symbol).count();
    is_as_wide(said, width) && said.contains(['.', '=', '|']) && 5 * symbols >= 2 * width
}

/// As in `。。#。。` or `--#--`.
fn has_other_sand(said: &str, width: usize) -> bool {
    let has_other_dots = said.chars().all(|c| is_symbol(c) || OTHER_DOTS.contains(c));
    let has_only_signs = said.contains('#') && !said.contains(char::is_alphanumeric);
    is_as_wide(said, width) && (has_other_dots || has_only_signs)
}

/// As in `try hhhhh first`.
fn has_a_row_as_a_word(text: &str, width: usize) -> bool {
    let mut words = text.split(|c: char| c.is_whitespace() || c == ':' || c == '`');
    words.any(|word| {
        let is_half_terrain = 2 * word.matches(PUNCTUATION).count() >= width;
        let is_all_terrain = width > 1 && word.chars().all(is_symbol);
        is_as_wide(word, width) && (is_half_terrain || is_all_terrain)
    })
}
