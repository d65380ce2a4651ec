//! Reading a whole text, and finding where one garden in it ends and the next begins.

use std::collections::BTreeSet;

use super::block::Block;
use super::line::{Content, Key, Line, classify_line, classify_lines};
use super::title::{Below, doubt};
use super::{TextError, Typed};

/// Reads every garden in a text. A text without any rows gives an empty list.
///
/// A garden is its rows of [terrain symbols](crate::garden::Terrain), with `key: value` lines in
/// any order. Only the rows and the gate are needed.
///
/// ```text
/// name: Gravel ford
/// ..#...
/// ......
/// ..hhhh
/// gate: 2,2 S
/// side gate: 0,5 E
/// rake: wide
/// grooves: 1,1 EW; 0,4 ES
/// pebbles: 1,3 pale; 1,4 dark
/// ```
///
/// `set-down: 0,5` fixes the end without a side gate. A title line above a garden names it, unless
/// it has a `name:`. A title that could be a row or a rule is refused. Indentation, Markdown fences,
/// the `>` of a quotation, full-width characters and blank lines among the rows make no difference.
/// Put a blank line between gardens.
pub fn read_text(text: &str) -> Result<Vec<Typed>, TextError> {
    let lines = classify_lines(text);
    if !lines.iter().any(is_row) {
        return Ok(Vec::new());
    }
    let starts = later_garden_starts(&lines);

    let mut gardens = Vec::new();
    let mut block = Block::default();
    for (index, line) in lines.into_iter().enumerate() {
        if starts.contains(&index) {
            gardens.push(block.read()?);
            block = Block::default();
        }
        block.push(line)?;
    }
    gardens.push(block.read()?);
    Ok(gardens)
}

/// Why a line may not be passed over as the title of some JSON. `None` if it may.
pub(crate) fn title_doubt(line: &str) -> Option<String> {
    match classify_line(line)? {
        Content::Title(title) => doubt(title, Below::default()),
        Content::Field { key: Key::Name, .. } => None,
        Content::Field { .. } | Content::Row(_) => {
            Some("this line is in the text form, but JSON follows it; use one or the other".into())
        }
    }
}

/// The indices in `lines` at which the second and later gardens start.
///
/// Rows that follow each other belong to one garden, even across a blank line. So a new garden can
/// start only where fields or titles come between two rows.
fn later_garden_starts(lines: &[Line<'_>]) -> BTreeSet<usize> {
    let mut starts = BTreeSet::new();
    let mut previous_row = None;
    for (index, line) in lines.iter().enumerate() {
        if !is_row(line) {
            continue;
        }
        if let Some(previous) = previous_row
            && previous + 1 < index
            && let Some(offset) = next_garden_start(&lines[previous..=index])
        {
            starts.insert(previous + offset);
        }
        previous_row = Some(index);
    }
    starts
}

/// The index at which the next garden starts in a run of lines that goes from one row to the next,
/// with only fields and titles between. `None` means that both rows are in the same garden.
///
/// A field may stand above or below its garden's rows, so those between could belong to either.
fn next_garden_start(lines: &[Line<'_>]) -> Option<usize> {
    // The numbers jump wherever blank lines or fences were left out.
    let after_gaps: Vec<usize> = (1..lines.len())
        .filter(|&index| lines[index].number > lines[index - 1].number + 1)
        .collect();

    // A single gap says clearly where the gardens part.
    if let [after_gap] = after_gaps[..] {
        return Some(after_gap);
    }
    // So does a single blank line, among gaps that are only fences.
    let mut after_blanks = after_gaps.clone();
    after_blanks.retain(|&index| lines[index].follows_blank);
    if let [after_blank] = after_blanks[..] {
        return Some(after_blank);
    }
    // With neither a gap nor a field, the "titles" are badly mistyped rows amid the others. They
    // stay in their garden, which refuses them.
    if after_gaps.is_empty() && !lines.iter().any(is_field) {
        return None;
    }
    // Otherwise a name opens the next garden. Without one, all the fields go to the garden above.
    let next_row = lines.len() - 1;
    Some(lines.iter().position(names_a_garden).unwrap_or(next_row))
}

fn is_row(line: &Line<'_>) -> bool {
    matches!(line.content, Content::Row(_))
}

fn is_field(line: &Line<'_>) -> bool {
    matches!(line.content, Content::Field { .. })
}

fn names_a_garden(line: &Line<'_>) -> bool {
    match line.content {
        Content::Field { key, .. } => key == Key::Name,
        // A "title" with a colon may well be a field whose key is mistyped.
        Content::Title(title) => !title.contains(':'),
        Content::Row(_) => false,
    }
}
