//! A question for the lab, as a project keeps it.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::column::Column;
use super::population::{Population, Sampling, Source};
use super::quantity::{Aspect, Quantity};
use super::rule::Rule;
use super::sweep::Sweep;

/// Each measure of each population under each rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Study {
    pub name: String,
    pub seed: u64,
    pub populations: Vec<Population>,
    /// With one, each population is studied once for each of its values.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sweep: Option<Sweep>,
    pub rules: Vec<Rule>,
    pub measures: Vec<Column>,
}

impl Study {
    pub const MOST_LAYOUTS: usize = 500_000;
    /// The most populations, once a sweep has multiplied them.
    pub const MOST_POPULATIONS: usize = 60;
    pub const MOST_MEASURES: usize = 30;
    /// The most layouts × rules × measures. Each takes 32 bytes.
    pub const MOST_READINGS: usize = 5_000_000;

    /// A study of one population, with the usual measures.
    pub fn of(population: Population, rules: Vec<Rule>) -> Self {
        Self {
            name: String::new(),
            seed: 1,
            populations: vec![population],
            sweep: None,
            rules,
            measures: Column::usual().into(),
        }
    }

    /// What a new study asks until it is changed.
    pub fn to_begin_with() -> Self {
        let population = Population::of(Source::Sampled(Sampling::default()));
        Self {
            name: "New study".to_owned(),
            ..Self::of(population, vec![Rule::Ordinary, Rule::Wide])
        }
    }

    /// Whether any of its gardens are the open project's.
    pub fn is_of_the_project(&self) -> bool {
        let mut sources = self.populations.iter().map(|it| &it.source);
        sources.any(|source| matches!(source, Source::Project(_)))
    }

    /// Gives a population another source. A sweep of a setting that this lacks is dropped, and
    /// gardens that have rakes of their own are also studied with those.
    pub fn set_source(&mut self, place: usize, source: Source) {
        let Some(population) = self.populations.get_mut(place) else {
            return;
        };
        let had_own_rakes = population.source.usual_rule() == Rule::Own;
        let has_own_rakes = source.usual_rule() == Rule::Own;
        self.sweep.take_if(|sweep| !sweep.setting.is_of(&source));
        // Its name was for another sort of thing.
        if discriminant(&population.source) != discriminant(&source) {
            population.name.clear();
        }
        population.source = source;
        if has_own_rakes && !had_own_rakes {
            self.set_rule(Rule::Own, true);
        }
    }

    /// Adds a population like the last, to be changed.
    pub fn double_the_last_population(&mut self) {
        let source = self.populations.last().map(|last| last.source.clone());
        self.populations.extend(source.map(Population::of));
    }

    /// Whether the two would give the same results.
    pub fn asks_the_same(&self, other: &Self) -> bool {
        self.seed == other.seed
            && self.populations == other.populations
            && self.sweep == other.sweep
            && self.rules == other.rules
            && self.measures == other.measures
    }

    /// Its name, or something to call it by if it has none.
    pub fn title(&self) -> &str {
        match self.name.trim() {
            "" => "A study",
            name => name,
        }
    }

    /// Turns a rule on or off. The rules stay in their usual order.
    pub fn set_rule(&mut self, rule: Rule, is_on: bool) {
        self.rules.retain(|&other| other != rule);
        if is_on {
            self.rules.push(rule);
        }
        self.rules.sort();
    }

    /// The place of a measure that asks what this one does, whatever its label.
    pub fn place_of(&self, column: &Column) -> Option<usize> {
        let is_it = |other: &Column| other.summary == column.summary && other.among == column.among;
        self.measures.iter().position(is_it)
    }

    /// The place of the measure to plot unasked. Parity would show every rule alike.
    pub fn first_to_plot(&self) -> usize {
        let parity = Column::of(Quantity::Aspect(Aspect::Parity));
        self.measures
            .iter()
            .position(|it| *it != parity)
            .unwrap_or(0)
    }

    /// Adds a measure at the end, unless the study has it.
    pub fn ensure(&mut self, column: Column) {
        if self.place_of(&column).is_none() {
            self.measures.push(column);
        }
    }
}
