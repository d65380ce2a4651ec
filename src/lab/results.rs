//! What a study has found so far: its figures, and the layouts behind each.

use std::collections::HashSet;
use std::sync::Arc;

use super::column::{Column, Statistic, Summary};
use super::examiner::Mark;
use super::figure::Figure;
use super::plan::{Label, Order};
use super::published::Published;
use super::rule::Rule;
use super::run::Halt;
use super::specimen::Specimen;
use super::study::Study;
use crate::garden::{Draft, Garden};
use crate::generate::Candidate;
use crate::measure::Value;
use crate::words::{capitalised, counted, grouped};

/// Some layouts that were examined together.
#[derive(Debug)]
pub(super) struct Batch {
    pub specimens: Vec<Specimen>,
    /// For each specimen, for each rule, for each column.
    pub marks: Vec<Mark>,
}

/// The layouts of one population, with one value of the sweep.
#[derive(Clone, Debug)]
pub struct Group {
    pub label: Label,
    /// How many layouts it will have.
    pub wanted: usize,
    /// How many have been examined.
    pub layouts: usize,
    seed: u64,
    is_of_a_project: bool,
    caveat: Option<String>,
    batches: Vec<Arc<Batch>>,
    /// For each rule, for each column.
    figures: Vec<Figure>,
}

impl Group {
    pub(super) fn new(order: &Order, study: &Study) -> Self {
        Self {
            label: order.label.clone(),
            wanted: order.layouts(),
            layouts: 0,
            seed: order.seed,
            is_of_a_project: order.is_of_a_project(),
            caveat: order.caveat.clone(),
            batches: Vec::new(),
            figures: vec![Figure::default(); study.rules.len() * study.measures.len()],
        }
    }

    pub(super) fn add(&mut self, batch: Arc<Batch>, study: &Study) {
        self.layouts += batch.specimens.len();
        self.batches.push(batch);
        for place in 0..self.figures.len() {
            let rule = study.rules[place / study.measures.len()];
            let column = &study.measures[place % study.measures.len()];
            if column.is_known_under(rule) && (self.is_of_a_project || !column.needs_a_project()) {
                self.figures[place] = Figure::new(&column.summary, self.marks(place));
            }
        }
    }

    /// Takes the layouts that it has as all that there will be.
    pub(super) fn end_early(&mut self, why: String) {
        let found = grouped(self.layouts as u128);
        let wanted = counted(self.wanted, "garden");
        self.caveat = Some(format!("only {found} of {wanted} were found; {why}"));
        self.wanted = self.layouts;
    }

    /// Each layout's mark for the figure in this place.
    fn marks(&self, place: usize) -> impl Iterator<Item = Mark> {
        let stride = self.figures.len();
        let batches = self.batches.iter();
        batches.flat_map(move |batch| batch.marks.iter().skip(place).step_by(stride).copied())
    }
}

/// A group under a rule, each by its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    pub group: usize,
    pub rule: usize,
}

/// The place of one figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct At {
    pub row: Row,
    pub column: usize,
}

/// One of the layouts behind a figure.
#[derive(Clone)]
pub struct Member {
    batch: Arc<Batch>,
    in_batch: usize,
    /// Its place in its group, from 0.
    pub number: usize,
    /// `None` if the figure is a share or a count.
    pub value: Option<Value>,
}

impl Member {
    /// As it was drawn or read, whatever the rule.
    pub fn layout(&self) -> &Garden {
        &self.specimen().garden
    }

    pub fn name(&self) -> String {
        match &self.specimen().name {
            Some(name) => name.clone(),
            None => format!("Layout {}", self.number + 1),
        }
    }

    /// A sampler may draw one layout many times, above all on a small board with few stones.
    pub fn count_different(members: &[Self]) -> usize {
        let layouts: HashSet<&Draft> = members.iter().map(|it| it.layout().draft()).collect();
        layouts.len()
    }

    fn specimen(&self) -> &Specimen {
        &self.batch.specimens[self.in_batch]
    }
}

/// Cloning it is cheap, because the layouts are shared.
#[derive(Clone, Debug)]
pub struct Results {
    pub study: Arc<Study>,
    /// The study whose figures these are set beside.
    pub published: Option<&'static Published>,
    pub groups: Vec<Group>,
    /// `None` unless it has ended unfinished.
    pub halt: Option<Halt>,
}

impl Results {
    pub fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        for group in 0..self.groups.len() {
            rows.extend((0..self.study.rules.len()).map(|rule| Row { group, rule }));
        }
        rows
    }

    /// A row's place in [`Results::rows`].
    pub(super) fn place_of_row(&self, row: Row) -> usize {
        row.group * self.study.rules.len() + row.rule
    }

    /// The place of every figure, row by row.
    pub fn places(&self) -> Vec<At> {
        let mut places = Vec::new();
        for row in self.rows() {
            places.extend((0..self.study.measures.len()).map(|column| At { row, column }));
        }
        places
    }

    pub fn has(&self, at: At) -> bool {
        at.row.group < self.groups.len()
            && at.row.rule < self.study.rules.len()
            && at.column < self.study.measures.len()
    }

    pub fn rule(&self, row: Row) -> Rule {
        self.study.rules[row.rule]
    }

    pub fn group(&self, row: Row) -> &Group {
        &self.groups[row.group]
    }

    pub fn column(&self, at: At) -> &Column {
        &self.study.measures[at.column]
    }

    pub fn figure(&self, at: At) -> Figure {
        self.group(at.row).figures[self.place(at)]
    }

    fn place(&self, at: At) -> usize {
        at.row.rule * self.study.measures.len() + at.column
    }

    /// How many layouts have been examined.
    pub fn done(&self) -> usize {
        self.groups.iter().map(|group| group.layouts).sum()
    }

    pub fn wanted(&self) -> usize {
        self.groups.iter().map(|group| group.wanted).sum()
    }

    /// Such as `7×7, 2 loose stones, wide rake`.
    pub fn row_in_words(&self, row: Row) -> String {
        format!("{}, {}", self.group(row).label.whole, self.rule(row).name())
    }

    /// Why a figure can have no value, in a sentence. `None` if it can.
    pub fn why_inapplicable(&self, at: At) -> Option<&'static str> {
        let column = self.column(at);
        if !column.is_known_under(self.rule(at.row)) {
            return Some("Under a rule that the game lacks, rakings can only be counted.");
        }
        if column.needs_a_project() && !self.group(at.row).is_of_a_project {
            return Some("Only a project's gardens have a place in a campaign.");
        }
        None
    }

    /// Whatever must be known before the figures are believed, in sentences.
    pub fn caveats(&self) -> Vec<String> {
        let mut caveats = Vec::new();
        if let Some(halt) = &self.halt {
            let done = grouped(self.done() as u128);
            let wanted = counted(self.wanted(), "layout");
            caveats.push(capitalised(&format!(
                "unfinished: {halt}. These figures are of {done} of the {wanted}."
            )));
        }
        for group in &self.groups {
            if let Some(caveat) = &group.caveat {
                caveats.push(format!("{}: {caveat}.", group.label.whole));
            }
        }
        caveats
    }

    /// The layouts that a share or a count has counted, in the order drawn, or with `the_rest` those
    /// that failed it. For any other figure they are those with a value, the least first.
    pub fn members(&self, at: At, the_rest: bool) -> Vec<Member> {
        let group = self.group(at.row);
        let mut marks = group.marks(self.place(at)).enumerate();
        let mut members = Vec::new();
        for batch in &group.batches {
            for (in_batch, (number, mark)) in (0..batch.specimens.len()).zip(&mut marks) {
                let value = match (mark, the_rest) {
                    (Mark::Value(value), _) => Some(value),
                    (Mark::Passed, false) | (Mark::Failed | Mark::Lacking, true) => None,
                    _ => continue,
                };
                members.push(Member {
                    batch: batch.clone(),
                    in_batch,
                    number,
                    value,
                });
            }
        }
        if let Summary::Values(statistic, _) = self.column(at).summary {
            let value = |member: &Member| member.value.unwrap_or(Value::Whole(0));
            members.sort_by(|one, other| value(one).compare(value(other)));
            if statistic == Statistic::Highest {
                members.reverse();
            }
        }
        members
    }

    /// A member of a row, as the pool keeps it.
    pub fn candidate(&self, row: Row, member: &Member) -> Candidate {
        let seed = self.group(row).seed;
        let specimen = member.specimen();
        specimen.candidate(self.rule(row), self.study.title(), seed, member.number)
    }
}
