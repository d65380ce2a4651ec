//! Telling a title from a row or a rule that has gone wrong.
//!
//! A title is free text, so a line that is taken for one is lost without a word, and the garden that
//! is left is another puzzle. Whatever could be a row or a rule is therefore refused.

mod row;
mod rule;

use row::may_hold_a_row;
use rule::rule_in;

use super::line::plain;
use crate::garden::Rake;
use crate::words::excerpt;

/// What is known of the garden below a title.
#[derive(Clone, Copy, Default)]
pub(crate) struct Below {
    pub width: Option<usize>,
    pub rake: Option<Rake>,
}

/// Why a line may not be taken for a title. `None` if it may.
pub(crate) fn doubt(line: &str, below: Below) -> Option<String> {
    let text = plain(line);
    let advice = if let Some(example) = rule_in(&text, below) {
        format!("may be a rule, but cannot be read as one. A rule is written as \"{example}\"")
    } else if may_hold_a_row(&text, below.width) {
        "may hold a row of the garden. A row needs a line to itself, of . h v = | # O R only"
            .to_owned()
    } else {
        return None;
    };
    let line = excerpt(line);
    Some(format!(
        "\"{line}\" {advice}; for a title, write name: before it"
    ))
}
