//! The results as a file: CSV for a spreadsheet, or Markdown for an essay.

use std::path::Path;

use super::population::Source;
use super::results::{At, Results};
use super::sheet::{Entry, Heading};
use super::sweep::Setting;
use crate::spreadsheet::{csv_file, inert};
use crate::words::{on_one_line, readable_slug};

/// Each displays as its extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum TableFormat {
    Csv,
    #[strum(to_string = "md", serialize = "markdown")]
    Markdown,
}

impl TableFormat {
    pub fn of_file(path: &Path) -> Option<Self> {
        path.extension()?.to_str()?.parse().ok()
    }

    /// One file with the tables of several studies.
    pub fn write(self, studies: &[&Results]) -> csv::Result<Vec<u8>> {
        match self {
            Self::Csv => {
                let lines = studies.iter().flat_map(|results| {
                    let places = results.places().into_iter();
                    places.map(|at| results.csv_line(at))
                });
                csv_file(CSV_HEADINGS, lines)
            }
            Self::Markdown => {
                let each: Vec<String> = studies.iter().map(|it| it.markdown()).collect();
                Ok(each.join("\n").into_bytes())
            }
        }
    }
}

/// There is a line for each figure, so that the columns are the same for every study.
const CSV_HEADINGS: [&str; 15] = [
    "study",
    "population",
    "swept",
    "rule",
    "layouts",
    "heading",
    "measure",
    "value",
    "low",
    "high",
    "count",
    "of",
    "published",
    "difference",
    "agreement",
];

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|it| it.to_string()).unwrap_or_default()
}

impl Results {
    /// A name for its files, without an extension.
    pub fn stem(&self) -> String {
        format!("lab-{}", readable_slug(&self.study.name, "study"))
    }

    fn csv_line(&self, at: At) -> [String; CSV_HEADINGS.len()] {
        let group = self.group(at.row);
        let figure = self.figure(at);
        let comparison = self.comparison(at);
        let comparison = comparison.as_ref();
        [
            inert(self.study.title()),
            inert(&group.label.population),
            inert(group.label.value.as_deref().unwrap_or_default()),
            self.rule(at.row).to_string(),
            group.layouts.to_string(),
            inert(&self.column(at).heading()),
            self.column(at).spec(),
            or_blank(figure.value),
            or_blank(figure.interval.map(|it| it.least)),
            or_blank(figure.interval.map(|it| it.most)),
            figure.behind.to_string(),
            figure.of.to_string(),
            or_blank(comparison.map(|it| &it.claim.printed)),
            or_blank(comparison.and_then(|it| it.difference)),
            or_blank(comparison.map(|it| it.agreement)),
        ]
    }

    /// What the table's small print means, and how to have it again.
    pub fn legend(&self) -> String {
        let mut sentences = Vec::new();
        let sources = || self.study.populations.iter().map(|it| &it.source);
        let swept = self.study.sweep.as_ref().map(|sweep| sweep.setting);
        if sources().any(|it| Setting::Seed.is_of(it)) && swept != Some(Setting::Seed) {
            sentences.push(format!("Seed {}.", self.study.seed));
        }
        if self
            .places()
            .into_iter()
            .any(|at| self.figure(at).interval.is_some())
        {
            sentences.push("Ranges are 95% intervals.".to_owned());
            if sources().any(|it| matches!(it, Source::Project(_) | Source::File { .. })) {
                let words = "They take the given gardens as a sample of all that could be made so.";
                sentences.push(words.to_owned());
            }
        }
        sentences.extend(self.published.map(|it| it.basis.in_words().to_owned()));
        sentences.join(" ")
    }

    /// The caveats, the findings, the remarks and the legend, in paragraphs.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = self.caveats();
        notes.extend(self.sheet().findings);
        notes.extend(self.published.iter().flat_map(|it| it.remarks.clone()));
        notes.push(self.legend());
        notes.retain(|note| !note.is_empty());
        notes
    }

    fn markdown(&self) -> String {
        let sheet = self.sheet();
        let mut text = format!("## {}\n\n", plain(self.study.title()));
        if let Some(published) = self.published {
            text += &format!("{}\n\n", plain(&published.question));
        }

        let mut headings = vec![plain(&sheet.subject)];
        headings.extend(sheet.across.iter().map(heading_cell));
        text += &table_line(&headings);
        text += &format!("| --- |{}\n", " ---: |".repeat(sheet.across.len()));
        for (heading, entries) in sheet.down.iter().zip(&sheet.entries) {
            let mut cells = vec![heading_cell(heading)];
            cells.extend(entries.iter().map(entry_cell));
            text += &table_line(&cells);
        }
        for note in self.notes() {
            text += &format!("\n{}\n", plain(&note));
        }
        text
    }
}

fn table_line(cells: &[String]) -> String {
    format!("| {} |\n", cells.join(" | "))
}

fn heading_cell(Heading { words, detail, .. }: &Heading) -> String {
    if detail.is_empty() {
        return plain(words);
    }
    plain(&format!("{words} ({detail})"))
}

fn entry_cell(entry: &Entry) -> String {
    let mut cell = entry.value_and_interval();
    if !entry.published.is_empty() {
        cell += &format!(" *{}*", entry.published);
    }
    cell
}

/// A text in which nothing is markup.
fn plain(text: &str) -> String {
    let mut plain = String::new();
    for c in on_one_line(text).chars() {
        if "\\`*_[]<>|&#~$!".contains(c) {
            plain.push('\\');
        }
        plain.push(if c.is_control() { ' ' } else { c });
    }
    plain
}
