//! Gardens that come as links, alone or in the text of a message.

use super::kind::{Form, has_gate_line};
use super::read::{Found, subject, within_limit};
use crate::garden::read_text;
use crate::play::Link;
use crate::textfile::{InputError, Snippet, Source};

/// How the fragments of the page's links begin. No row of a garden has these letters.
const OPENINGS: [&str; 3] = ["#g=", "#r=", "#p="];

/// The fragment of each link in a line, without its `#`.
fn fragments(line: &str) -> impl Iterator<Item = &str> {
    let starts = line.match_indices('#').map(|(index, _)| &line[index..]);
    starts
        .filter(|rest| OPENINGS.iter().any(|opening| rest.starts_with(opening)))
        .filter_map(|rest| {
            rest[1..]
                .split(|c: char| c != '=' && !c.is_alphanumeric())
                .next()
        })
}

fn has_link(line: &Snippet<'_>) -> bool {
    fragments(line.text).next().is_some()
}

/// The gardens of a source's links. `None` if it has no link, or if it has gardens in the text form,
/// to which a link is then only a title or a note.
pub(super) fn read_links(source: &Source) -> Result<Option<Vec<Found<'_>>>, InputError> {
    if !source.lines().any(|line| has_link(&line)) {
        return Ok(None);
    }
    let others = || source.lines().filter(|line| !has_link(line));
    let rest: Vec<&str> = others().map(|line| line.text).collect();
    let has_typed_garden =
        has_gate_line(others()) || read_text(&rest.join("\n")).is_ok_and(|typed| !typed.is_empty());
    if has_typed_garden {
        return Ok(None);
    }

    let mut found = Vec::new();
    for line in source.lines() {
        for fragment in fragments(line.text) {
            let link = Link::read(fragment).map_err(|error| source.error(line, error))?;
            let Link::Garden(linked) = link else {
                let cause = "this link holds a player's raking or progress, and no garden";
                return Err(source.error(line, cause));
            };
            let name = Some(linked.name).filter(|name| !name.is_empty());
            found.push(Found {
                subject: subject(name.as_deref(), found.len() + 1),
                name,
                draft: linked.garden.draft().clone(),
                snippet: line,
                form: Form::Text,
            });
            within_limit(source, found.len())?;
        }
    }
    Ok(Some(found))
}
