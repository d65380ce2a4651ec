//! A study's results in the terminal: as a table, as JSON, or as the gardens behind a measure.

use serde::Serialize;

use crate::cli::output::{Outcome, note, say, say_json};
use crate::lab::{At, Column, Entry, Published, Results, Row, Rule};
use crate::measure::Value;
use crate::project::Project;
use crate::words::on_one_line;

pub fn list(project: &Project) -> Outcome {
    for study in &project.settings.studies {
        say(format!("saved      {}", on_one_line(&study.name)))?;
    }
    for published in Published::all() {
        say(format!("published  {}", published.title()))?;
    }
    Ok(())
}

pub fn table(results: &Results) -> Outcome {
    let sheet = results.sheet();
    match results.published {
        Some(published) => say(format!("{}\n{}", published.title(), published.question))?,
        None if results.study.name.is_empty() => {}
        None => say(on_one_line(&results.study.name))?,
    }
    if !sheet.subject.is_empty() {
        say(&sheet.subject)?;
    }

    let mut lines = vec![vec![String::new()], vec![String::new()]];
    for heading in &sheet.across {
        lines[0].push(heading.words.clone());
        lines[1].push(heading.detail.clone());
    }
    for (heading, entries) in sheet.down.iter().zip(&sheet.entries) {
        let line = |first: &str, words: fn(&Entry) -> String| {
            let mut cells = vec![first.to_owned()];
            cells.extend(entries.iter().map(words));
            cells
        };
        lines.push(line(&heading.words, Entry::value_and_interval));
        lines.push(line(&format!("  {}", heading.detail), |entry| {
            entry.published.clone()
        }));
    }
    say("")?;
    say_aligned(&lines)?;
    say("")?;
    results.notes().into_iter().try_for_each(say)
}

/// Lines with nothing in them are left out.
fn say_aligned(lines: &[Vec<String>]) -> Outcome {
    let width = |column: usize| lines.iter().map(|it| it[column].chars().count()).max();
    let widths: Vec<usize> = (0..lines[0].len()).filter_map(width).collect();
    for cells in lines {
        let mut line = String::new();
        for (cell, width) in cells.iter().zip(&widths) {
            line += &format!("{cell:width$}   ");
        }
        if !line.trim().is_empty() {
            say(line.trim_end())?;
        }
    }
    Ok(())
}

#[derive(Serialize)]
struct RowJson<'a> {
    rule: Rule,
    layouts: usize,
    parity: usize,
    solvable: usize,
    unique: usize,
    median_rakings: Option<Value>,
    study: &'a str,
    population: &'a str,
    swept: Option<&'a str>,
    measures: Vec<MeasureJson>,
}

#[derive(Serialize)]
struct MeasureJson {
    measure: String,
    value: Option<Value>,
    low: Option<f64>,
    high: Option<f64>,
    count: usize,
    of: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    published: Option<PublishedJson>,
}

#[derive(Serialize)]
struct PublishedJson {
    printed: &'static str,
    difference: Option<f64>,
    agreement: String,
}

/// The study must have the usual measures, among any others.
pub fn json(results: &Results) -> Outcome {
    let [parity, solvable, unique, rakings] = Column::usual().map(|it| results.study.place_of(&it));
    for row in results.rows() {
        let figure = |column: Option<usize>| {
            let at = column.map(|column| At { row, column });
            at.map(|at| results.figure(at)).unwrap_or_default()
        };
        let group = results.group(row);
        let columns = 0..results.study.measures.len();
        say_json(&RowJson {
            rule: results.rule(row),
            layouts: group.layouts,
            parity: figure(parity).behind,
            solvable: figure(solvable).behind,
            unique: figure(unique).behind,
            median_rakings: figure(rakings).value,
            study: &results.study.name,
            population: &group.label.population,
            swept: group.label.value.as_deref(),
            measures: columns.map(|it| measure_json(results, row, it)).collect(),
        })?;
    }
    Ok(())
}

fn measure_json(results: &Results, row: Row, column: usize) -> MeasureJson {
    let at = At { row, column };
    let figure = results.figure(at);
    MeasureJson {
        measure: results.column(at).spec(),
        value: figure.value,
        low: figure.interval.map(|it| it.least),
        high: figure.interval.map(|it| it.most),
        count: figure.behind,
        of: figure.of,
        published: results.comparison(at).map(|it| PublishedJson {
            printed: &it.claim.printed,
            difference: it.difference,
            agreement: it.agreement.to_string(),
        }),
    }
}

/// In the text form, each with the rake of its row's rule.
pub fn gardens(results: &Results) -> Outcome {
    let rows = results.rows();
    for &row in &rows {
        if let Some(why) = results.why_inapplicable(At { row, column: 0 }) {
            note(format!("{}: {why}", results.row_in_words(row)));
        }
        for member in results.members(At { row, column: 0 }, false) {
            let mut name = member.name();
            if rows.len() > 1 {
                name += &format!(" ({})", results.row_in_words(row));
            }
            let garden = results.rule(row).applied_to(member.layout());
            say(garden.to_text(Some(&name)))?;
        }
    }
    Ok(())
}
