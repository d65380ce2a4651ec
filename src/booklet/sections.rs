//! The sections of a booklet, in their order.

use super::blocks;
use super::flow::Flow;
use super::puzzle::Puzzle;
use super::title::Titles;
use super::{Booklet, BookletError, Order};
use crate::cancel::{Cancel, Cancelled};
use crate::figure::{FURTHER_LESSONS, LESSONS, Lesson, Page};

/// `faults` are those known already. The rest is laid out even so, to find any others.
pub(super) fn lay_out(
    order: &Order,
    titles: &Titles,
    puzzles: &[Puzzle<'_>],
    faults: Vec<String>,
    cancel: &Cancel,
) -> Result<Booklet, BookletError> {
    let mut flow = Flow::new(order.paper);
    flow.faults = faults;
    rules(&mut flow, puzzles);
    for world in puzzles.chunk_by(|a, b| a.world == b.world) {
        to_solve(&mut flow, world, cancel)?;
    }
    flow.begin("Hints");
    in_columns(&mut flow, puzzles, 3, Puzzle::hinted, cancel)?;
    flow.begin("Answers");
    if puzzles.iter().any(|puzzle| puzzle.poem.is_some()) {
        in_columns(&mut flow, puzzles, 1, Puzzle::answered_with_poem, cancel)?;
    } else {
        in_columns(&mut flow, puzzles, 3, Puzzle::answered, cancel)?;
    }
    titles.write_the_first_page(&mut flow, puzzles.len());
    flow.number_the_pages(&titles.on_one_line());

    if !flow.faults.is_empty() {
        return Err(BookletError::Faults(flow.faults));
    }
    Ok(Booklet {
        title: titles.on_one_line(),
        gardens: puzzles.len(),
        pages: flow.pages,
        bookmarks: flow.bookmarks,
    })
}

/// Only the rules that some puzzle uses.
fn rules(flow: &mut Flow, puzzles: &[Puzzle<'_>]) {
    flow.begin("How to play");
    let is_used = |lesson: &&Lesson| puzzles.iter().any(|it| (lesson.is_needed_by)(&it.garden));
    let lessons: Vec<&Lesson> = LESSONS
        .iter()
        .chain(&FURTHER_LESSONS)
        .filter(is_used)
        .collect();
    let width = flow.share(2);
    for pair in lessons.chunks(2) {
        let row = pair.iter().map(|lesson| blocks::rule(lesson, width));
        flow.add_row(row.collect(), 2);
    }
}

/// The puzzles of one section.
fn to_solve(flow: &mut Flow, puzzles: &[Puzzle<'_>], cancel: &Cancel) -> Result<(), Cancelled> {
    flow.begin(&puzzles[0].heading);
    let mut bookmarks = Vec::new();
    for puzzle in puzzles {
        cancel.check()?;
        let block = puzzle.to_solve(flow.room());
        flow.proofread(&block, &puzzle.subject());
        bookmarks.push(flow.add_row(vec![block], 1).bookmark(&puzzle.numbered()));
    }
    if let Some(section) = flow.bookmarks.last_mut() {
        section.within = bookmarks;
    }
    Ok(())
}

/// A block for each puzzle, which `set` makes to a width.
fn in_columns<'a>(
    flow: &mut Flow,
    puzzles: &[Puzzle<'a>],
    columns: usize,
    set: fn(&Puzzle<'a>, f32) -> Page,
    cancel: &Cancel,
) -> Result<(), Cancelled> {
    let runs = puzzles.chunk_by(|a, b| !a.needs_a_whole_row() && !b.needs_a_whole_row());
    for row in runs.flat_map(|run| run.chunks(columns)) {
        cancel.check()?;
        let columns = if row[0].needs_a_whole_row() {
            1
        } else {
            columns
        };
        let mut blocks = Vec::new();
        for puzzle in row {
            let block = set(puzzle, flow.share(columns));
            flow.proofread(&block, &puzzle.subject());
            blocks.push(block);
        }
        flow.add_row(blocks, columns);
    }
    Ok(())
}
