//! The results in words, as the table that the window, the terminal and Markdown all show.

use super::claim::Agreement;
use super::column::Summary;
use super::figure::percent;
use super::results::{At, Results, Row};
use crate::words::{capitalised, counted, grouped, listed};

/// With more measures than this, and fewer rows than measures, the measures go down the side.
const MOST_MEASURES_ACROSS: usize = 5;

#[derive(Clone, Debug)]
pub struct Heading {
    pub words: String,
    /// A second line, which may be empty.
    pub detail: String,
    /// The place of its measure, if it is a measure's.
    pub measure: Option<usize>,
}

/// One figure in words.
#[derive(Clone, Debug)]
pub struct Entry {
    pub at: At,
    pub value: String,
    /// This and the next may be empty.
    pub interval: String,
    /// Such as `≈ 2.7%`.
    pub published: String,
    pub agreement: Option<Agreement>,
    /// What it is made of, in sentences.
    pub explanation: String,
}

impl Entry {
    /// Such as `42.3% (36.9–48.0)`.
    pub fn value_and_interval(&self) -> String {
        if self.interval.is_empty() {
            return self.value.clone();
        }
        format!("{} ({})", self.value, self.interval)
    }
}

#[derive(Clone, Debug)]
pub struct Sheet {
    /// What every figure is of, which the headings therefore leave out. It may be empty.
    pub subject: String,
    pub across: Vec<Heading>,
    pub down: Vec<Heading>,
    /// For each heading down the side, one for each across the top.
    pub entries: Vec<Vec<Entry>>,
    /// How the figures compare with any published ones, or else how they could be misread.
    pub findings: Vec<String>,
}

impl Sheet {
    /// The same with its rows as columns.
    #[must_use]
    pub fn turned(&self) -> Self {
        let column = |index: usize| self.entries.iter().map(|it| it[index].clone()).collect();
        Self {
            subject: self.subject.clone(),
            across: self.down.clone(),
            down: self.across.clone(),
            entries: (0..self.across.len()).map(column).collect(),
            findings: self.findings.clone(),
        }
    }

    pub fn entry(&self, at: At) -> Option<&Entry> {
        self.entries.iter().flatten().find(|entry| entry.at == at)
    }
}

impl Results {
    pub fn sheet(&self) -> Sheet {
        let rows = self.rows();
        let of_rows: Vec<Heading> = rows.iter().map(|&row| self.heading(row)).collect();
        let mut of_measures = Vec::new();
        for (place, column) in self.study.measures.iter().enumerate() {
            of_measures.push(Heading {
                words: column.heading(),
                detail: String::new(),
                measure: Some(place),
            });
        }
        let columns = 0..of_measures.len();
        let line = |&row: &Row| {
            let entry = |column| self.entry(At { row, column });
            columns.clone().map(entry).collect()
        };
        let is_wide = of_measures.len() > MOST_MEASURES_ACROSS.max(rows.len()) || rows.len() == 1;
        let sheet = Sheet {
            subject: self.subject(),
            entries: rows.iter().map(line).collect(),
            across: of_measures,
            down: of_rows,
            findings: self.findings(),
        };
        if is_wide { sheet.turned() } else { sheet }
    }

    /// The population, if there is only one, and the rule, if it is the same in several rows.
    pub(super) fn subject(&self) -> String {
        let mut parts = Vec::new();
        if let [only] = &self.groups[..] {
            parts.push(only.label.whole.clone());
        } else if self.study.populations.len() == 1 {
            parts.push(self.groups[0].label.title());
        }
        if let [rule] = self.study.rules[..]
            && self.groups.len() > 1
        {
            parts.push(if parts.is_empty() {
                capitalised(rule.name())
            } else {
                rule.name().to_owned()
            });
        }
        parts.join(" · ")
    }

    fn heading(&self, row: Row) -> Heading {
        let group = self.group(row);
        let rule = self.rule(row).name();
        let mut detail = counted(group.wanted, "layout");
        if group.layouts < group.wanted {
            detail = format!("{} of {detail}", grouped(group.layouts as u128));
        }
        if self.groups.len() == 1 {
            return Heading {
                words: capitalised(rule),
                detail,
                measure: None,
            };
        }
        if self.study.rules.len() > 1 {
            detail = format!("{rule} · {detail}");
        }
        let words = match (&self.study.sweep, &group.label.value) {
            (Some(sweep), Some(value)) if self.study.populations.len() == 1 => {
                capitalised(&format!("{} {value}", sweep.setting.name()))
            }
            // In a narrow table only the start of it shows.
            (Some(sweep), Some(value)) => {
                let population = &group.label.population;
                capitalised(&format!("{} {value} · {population}", sweep.setting.name()))
            }
            _ => group.label.whole.clone(),
        };
        Heading {
            words,
            detail,
            measure: None,
        }
    }

    fn entry(&self, at: At) -> Entry {
        let column = self.column(at);
        let figure = self.figure(at);
        let comparison = self.comparison(at);
        let mut entry = Entry {
            at,
            value: figure.value_in_words(column.is_a_share()),
            interval: figure.interval_in_words(column.is_a_share()),
            published: String::new(),
            agreement: comparison.as_ref().map(|it| it.agreement),
            explanation: self.explanation(at),
        };
        if self.why_inapplicable(at).is_some() {
            entry.value = "n/a".to_owned();
        }
        if let Some(comparison) = comparison {
            let printed = &comparison.claim.printed;
            entry.published = match comparison.agreement {
                Agreement::Same if comparison.claim.is_a_floor => format!("theirs {printed}"),
                agreement => format!("{} {printed}", agreement.sign()),
            };
        }
        entry
    }

    fn explanation(&self, at: At) -> String {
        let column = self.column(at);
        let figure = self.figure(at);
        if let Some(why) = self.why_inapplicable(at) {
            return why.to_owned();
        }
        let behind = grouped(figure.behind as u128);
        let of = counted(figure.of, "layout");
        let mut words = match &column.summary {
            _ if figure.of == 0 => "No layout has this.".to_owned(),
            Summary::Share(_) | Summary::Count(_) => format!("{behind} of {of}."),
            Summary::Values(statistic, _) => format!("The {statistic} of {of}."),
        };
        if figure.lacking > 0 {
            let lacking = grouped(figure.lacking as u128);
            words += &format!(" Of the others, {lacking} have no such value.");
        }
        if let Some(interval) = figure.interval {
            let range = if column.is_a_share() {
                let least = percent(interval.least);
                format!("{least}% to {}%", percent(interval.most))
            } else {
                figure.interval_in_words(false).replace('–', " to ")
            };
            words += &format!(" The 95% interval is {range}.");
        }
        if let Some(comparison) = self.comparison(at) {
            words += &format!(" Published: {}", comparison.claim.printed);
            if let Some(difference) = comparison.difference_in_words(column.is_a_share())
                && comparison.agreement != Agreement::Same
            {
                words += &format!(" (ours {difference})");
            }
            words += &format!("; {}.", comparison.agreement);
        }
        words
    }

    /// A warning for each share that counts layouts which it cannot be asked of.
    fn lacks(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        for (column, measure) in self.study.measures.iter().enumerate() {
            let mut rows = self.rows().into_iter();
            if measure.is_a_share() && rows.any(|row| self.figure(At { row, column }).lacking > 0) {
                warnings.push(format!(
                    "{}: a layout with no such value counts as failing. Only those with a raking \
                     have a par, and only the unique ones have a tier.",
                    measure.heading()
                ));
            }
        }
        warnings
    }

    fn findings(&self) -> Vec<String> {
        if self.published.is_none() {
            return self.lacks();
        }
        let mut agreements = Vec::new();
        let mut differences = Vec::new();
        for at in self.places() {
            let Some(comparison) = self.comparison(at) else {
                continue;
            };
            agreements.push(comparison.agreement);
            if comparison.agreement == Agreement::Differs {
                let column = self.column(at);
                differences.push(format!(
                    "{} ({}): {} against the published {}, which is {}.",
                    column.heading(),
                    self.row_in_words(at.row),
                    self.figure(at).value_in_words(column.is_a_share()),
                    comparison.claim.printed,
                    comparison
                        .difference_in_words(column.is_a_share())
                        .unwrap_or_else(|| "more".to_owned()),
                ));
            }
        }

        let mut tallies = Vec::new();
        for (agreement, words) in [
            (Agreement::Same, "the same (=)"),
            (Agreement::WithinChance, "within chance (≈)"),
            (Agreement::Differs, "different (≠)"),
        ] {
            match agreements.iter().filter(|&&it| it == agreement).count() {
                0 => {}
                1 => tallies.push(format!("1 is {words}")),
                count => tallies.push(format!("{count} are {words}")),
            }
        }
        if !tallies.is_empty() {
            let tallies = listed(&tallies, tallies.len());
            differences.insert(0, format!("Beside the published figures, {tallies}."));
        }
        differences
    }
}
