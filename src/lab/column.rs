//! One measure of a whole population, such as `median par` or `share tier>=3 among unique`.
//!
//! Those texts are how a column is typed and how it is saved.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::quantity::{Aspect, Quantity, Topic};
use super::rule::Rule;
use crate::measure::{Measure, Relation, Value, split_wish};
use crate::words::{capitalised, on_one_line};

/// The most tests in one list.
const MOST_TESTS: usize = 8;

/// Something that a layout passes or fails. It is a wish that may be about any quantity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Test {
    pub quantity: Quantity,
    pub relation: Relation,
    pub number: Value,
}

// Its number is always finite.
impl Eq for Test {}

impl Test {
    /// A flag that is raised, or any other quantity that is at least 1.
    pub fn of(quantity: Quantity) -> Self {
        Self {
            quantity,
            relation: if quantity.is_a_flag() {
                Relation::Exactly
            } else {
                Relation::AtLeast
            },
            number: Value::Whole(1),
        }
    }

    /// A layout that has no such value fails.
    pub(super) fn is_passed_by(self, value: Option<Value>) -> bool {
        value.is_some_and(|value| self.relation.allows(value.compare(self.number)))
    }

    /// For a test of a flag, whether the flag must be raised.
    pub fn wants_flag(self) -> Option<bool> {
        let is_of_a_flag = self.quantity.is_a_flag();
        is_of_a_flag.then(|| self.is_passed_by(Some(Value::Whole(1))))
    }

    fn in_words(self) -> String {
        let name = self.quantity.name();
        match self.wants_flag() {
            Some(true) => name,
            Some(false) if name.starts_with("is ") => name.replacen("is ", "is not ", 1),
            Some(false) if name.starts_with("has ") => name.replacen("has ", "has no ", 1),
            Some(false) => format!("not {name}"),
            None => format!("{name} {} {}", self.relation.sign(), self.number),
        }
    }
}

impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = self.quantity.key();
        match self.wants_flag() {
            Some(true) => write!(f, "{key}"),
            Some(false) => write!(f, "not {key}"),
            None => write!(f, "{key}{}{}", self.relation, self.number),
        }
    }
}

impl FromStr for Test {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if !text.contains(Relation::SIGNS) {
            return flag_test(text);
        }
        let (key, relation, number) = split_wish(text).map_err(|error| error.to_string())?;
        let quantity: Quantity = key.parse()?;
        if quantity.is_a_flag() {
            let key = quantity.key();
            return Err(format!("{key} has no number; write {key} or not {key}"));
        }
        Ok(Self {
            quantity,
            relation,
            number,
        })
    }
}

fn flag_test(text: &str) -> Result<Test, String> {
    let negated = text.strip_prefix("not ");
    let quantity: Quantity = negated.unwrap_or(text).parse()?;
    if !quantity.is_a_flag() {
        let key = quantity.key();
        return Err(format!(
            "{key} needs a comparison, in quotes, such as '{key}>=1'"
        ));
    }
    Ok(Test {
        number: Value::Whole(negated.is_none().into()),
        ..Test::of(quantity)
    })
}

/// One number that stands for many.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Statistic {
    /// The middle value, or the mean of the middle two.
    Median,
    #[strum(to_string = "mean", serialize = "average", serialize = "avg")]
    Mean,
    Total,
    Lowest,
    Highest,
}

/// What is said of the layouts that a column looks at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Summary {
    /// The share of them that pass all these tests.
    Share(Vec<Test>),
    /// The number that do.
    Count(Vec<Test>),
    /// This leaves out those with no such value.
    Values(Statistic, Quantity),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Column {
    /// Its heading, if the automatic one will not do.
    pub label: String,
    pub summary: Summary,
    /// It looks only at the layouts that pass all of these.
    pub among: Vec<Test>,
}

impl Column {
    pub fn new(summary: Summary) -> Self {
        Self {
            label: String::new(),
            summary,
            among: Vec::new(),
        }
    }

    /// The share of a flag, or the median of anything else.
    pub fn of(quantity: Quantity) -> Self {
        if quantity.is_a_flag() {
            Self::new(Summary::Share(vec![Test::of(quantity)]))
        } else {
            Self::new(Summary::Values(Statistic::Median, quantity))
        }
    }

    /// Parity, solvable, unique and the median rakings.
    pub fn usual() -> [Self; 4] {
        [
            Quantity::Aspect(Aspect::Parity),
            Quantity::Aspect(Aspect::Solvable),
            Quantity::Aspect(Aspect::Unique),
            Quantity::Measure(Measure::Rakings),
        ]
        .map(Self::of)
    }

    /// The layouts of which it is most likely to be meant. Only the unique ones have a grade.
    pub fn first_narrowing(&self) -> Test {
        let is_of_a_grade =
            |it: &Quantity| matches!(it, Quantity::Measure(Measure::Tier | Measure::Trials));
        if self.quantities().iter().any(is_of_a_grade) {
            return Test::of(Quantity::Aspect(Aspect::Unique));
        }
        Test::of(Quantity::Aspect(Aspect::Solvable))
    }

    pub fn has_room_for_a_test(tests: &[Test]) -> bool {
        tests.len() < MOST_TESTS
    }

    pub fn heading(&self) -> String {
        match self.label.trim() {
            "" => self.in_words(),
            label => on_one_line(label),
        }
    }

    /// What it asks, such as `Tier ≥ 3, among unique`.
    pub fn in_words(&self) -> String {
        let mut words = match &self.summary {
            Summary::Share(tests) => joined(tests, Test::in_words),
            Summary::Count(tests) => format!("number: {}", joined(tests, Test::in_words)),
            Summary::Values(statistic, quantity) => format!("{statistic} {}", quantity.name()),
        };
        if !self.among.is_empty() {
            words += &format!(", among {}", joined(&self.among, Test::in_words));
        }
        capitalised(&words)
    }

    /// What it asks, and what each of its words means, on a line each.
    pub fn meaning(&self) -> String {
        let mut lines = vec![self.in_words()];
        for quantity in self.quantities() {
            let line = format!("{}: {}", capitalised(&quantity.name()), quantity.meaning());
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        if self.is_only_of_the_solvable() {
            lines.push("Layouts with no raking are left out".to_owned());
        }
        lines.join("\n")
    }

    /// Every quantity that it reads.
    pub fn quantities(&self) -> Vec<Quantity> {
        let mut quantities = match &self.summary {
            Summary::Share(tests) | Summary::Count(tests) => {
                tests.iter().map(|test| test.quantity).collect()
            }
            Summary::Values(_, quantity) => vec![*quantity],
        };
        quantities.extend(self.among.iter().map(|test| test.quantity));
        quantities
    }

    pub fn is_known_under(&self, rule: Rule) -> bool {
        self.quantities().iter().all(|it| it.is_known_under(rule))
    }

    /// Most layouts have no raking, and their zeros would swamp a median. They do a total no harm.
    pub(super) fn is_only_of_the_solvable(&self) -> bool {
        match self.summary {
            Summary::Share(_) | Summary::Count(_) | Summary::Values(Statistic::Total, _) => false,
            Summary::Values(_, quantity) => !quantity.needs_no_raking(),
        }
    }

    pub(super) fn needs_a_project(&self) -> bool {
        self.quantities()
            .iter()
            .any(|it| it.topic() == Topic::Campaign)
    }

    pub fn is_a_share(&self) -> bool {
        matches!(self.summary, Summary::Share(_))
    }

    /// As it is typed, without its label.
    pub fn spec(&self) -> String {
        let typed = |tests: &[Test]| joined(tests, |test| test.to_string());
        let mut spec = match &self.summary {
            Summary::Share(tests) => format!("share {}", typed(tests)),
            Summary::Count(tests) => format!("count {}", typed(tests)),
            Summary::Values(statistic, quantity) => format!("{statistic} {}", quantity.key()),
        };
        if !self.among.is_empty() {
            spec += &format!(" among {}", typed(&self.among));
        }
        spec
    }
}

fn joined(tests: &[Test], words: impl Fn(Test) -> String) -> String {
    if tests.is_empty() {
        return "all".to_owned();
    }
    let each: Vec<String> = tests.iter().copied().map(words).collect();
    each.join(" and ")
}

fn read_tests(text: &str) -> Result<Vec<Test>, String> {
    if text == "all" {
        return Ok(Vec::new());
    }
    if text.split(" and ").count() > MOST_TESTS {
        return Err(format!("a list has at most {MOST_TESTS} tests"));
    }
    text.split(" and ").map(str::parse).collect()
}

fn read_summary(text: &str) -> Result<Summary, String> {
    if let Some((word, rest)) = text.split_once(' ') {
        match (word, word.parse()) {
            ("share", _) => return Ok(Summary::Share(read_tests(rest)?)),
            ("count", _) => return Ok(Summary::Count(read_tests(rest)?)),
            // `median` is a measure too, so a comparison of it is no statistic.
            (_, Ok(statistic)) if !rest.contains(Relation::SIGNS) => {
                return Ok(Summary::Values(statistic, rest.parse()?));
            }
            _ => {}
        }
    }
    // With no first word to say what is wanted, it is what is usual.
    if text.contains(Relation::SIGNS) || text.contains(" and ") || text.starts_with("not ") {
        return Ok(Summary::Share(read_tests(text)?));
    }
    Ok(Column::of(text.parse()?).summary)
}

impl FromStr for Column {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // Only a label can hold a colon.
        let (label, spec) = text.rsplit_once(':').unwrap_or(("", text));
        let spec = on_one_line(spec).to_lowercase();
        let (summary, among) = spec.split_once(" among ").unwrap_or((&spec, "all"));
        Ok(Self {
            label: label.to_owned(),
            summary: read_summary(summary)?,
            among: read_tests(among)?,
        })
    }
}

impl TryFrom<String> for Column {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Column> for String {
    fn from(column: Column) -> Self {
        if column.label.is_empty() {
            return column.spec();
        }
        format!("{}: {}", column.label, column.spec())
    }
}
