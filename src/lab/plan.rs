//! A study that has been checked, with a group of layouts for each population and swept value.

use std::sync::Arc;

use super::population::{Listed, Part, Population, Sampling, Source};
use super::published::{Published, published_set};
use super::sampler::Drawer;
use super::specimen::{Members, Specimen};
use super::study::Study;
use super::sweep::Sweep;
use crate::generate::{Recipe, Run};
use crate::template::Template;
use crate::words::{capitalised, counted, excerpt, grouped, listed};

/// A recipe is refused if so many attempts in a row have no layout.
const TRIAL_ATTEMPTS: u64 = 250;

/// Why a study cannot be run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

/// Where a group's layouts will come from.
#[derive(Debug)]
pub(super) enum Supply {
    Sampled(Sampling),
    Generated { recipe: Recipe, gardens: usize },
    Listed(Vec<Specimen>),
}

/// What a group is called.
#[derive(Clone, Debug)]
pub struct Label {
    /// Its population's title.
    pub population: String,
    /// Its value of the swept setting.
    pub value: Option<String>,
    /// Both together.
    pub whole: String,
    /// A file's name is left as it is spelled.
    is_a_name: bool,
}

pub(super) struct Order {
    pub label: Label,
    pub seed: u64,
    pub supply: Supply,
    /// Something that a reader of its figures must know.
    pub caveat: Option<String>,
}

impl Order {
    pub fn layouts(&self) -> usize {
        match &self.supply {
            Supply::Sampled(sampling) => sampling.layouts,
            Supply::Generated { gardens, .. } => *gardens,
            Supply::Listed(specimens) => specimens.len(),
        }
    }

    pub fn is_of_a_project(&self) -> bool {
        matches!(&self.supply, Supply::Listed(all) if all.iter().any(|it| it.standing.is_some()))
    }

    /// Whether its parts find room shows only by trying.
    fn try_out(&self) -> Result<(), String> {
        match &self.supply {
            Supply::Sampled(sampling) => Drawer::new(sampling).try_out(),
            Supply::Generated { recipe, .. } => {
                let run = Run::new(recipe.clone(), self.seed, 1);
                if (0..TRIAL_ATTEMPTS).any(|attempt| run.layout(attempt).is_some()) {
                    return Ok(());
                }
                Err("its size has no room for all that the recipe asks".to_owned())
            }
            Supply::Listed(_) => Ok(()),
        }
    }
}

pub struct Plan {
    pub(super) study: Arc<Study>,
    pub(super) published: Option<&'static Published>,
    pub(super) orders: Vec<Order>,
}

impl Plan {
    /// `members` gives the gardens of a part of the project, which has these worlds.
    pub fn new(
        study: &Study,
        template: &Template,
        members: &dyn Fn(&Part) -> Members,
    ) -> Result<Self, Refusal> {
        let values = swept_values(study).map_err(Refusal)?;
        check_the_shape(study, values.len()).map_err(Refusal)?;
        let planner = Planner {
            study,
            template,
            members,
        };
        let mut orders = Vec::new();
        let mut layouts: usize = 0;
        for population in &study.populations {
            for value in &values {
                let order = planner.order(population, value.as_deref())?;
                layouts = layouts.saturating_add(order.layouts());
                check_the_size(study, layouts).map_err(Refusal)?;
                orders.push(order);
            }
        }
        for order in &orders {
            order.try_out().map_err(|why| order.label.refusal(&why))?;
        }
        Ok(Self {
            study: Arc::new(study.clone()),
            published: None,
            orders,
        })
    }

    /// Has its figures set beside those of a published study, which it must begin as.
    #[must_use]
    pub fn beside(mut self, published: Option<&'static Published>) -> Self {
        self.published = published;
        self
    }
}

impl Label {
    /// Its population's title, to begin a line with.
    pub fn title(&self) -> String {
        if self.is_a_name {
            return self.population.clone();
        }
        capitalised(&self.population)
    }

    fn refusal(&self, why: &str) -> Refusal {
        Refusal(format!("{}: {why}", excerpt(&self.whole)))
    }
}

/// A study with no sweep has one value, which is `None`.
fn swept_values(study: &Study) -> Result<Vec<Option<String>>, String> {
    let Some(sweep) = &study.sweep else {
        return Ok(vec![None]);
    };
    let values = sweep
        .each_value()
        .map_err(|why| format!("the sweep of {}: {why}", sweep.setting.name()))?;
    Ok(values.into_iter().map(Some).collect())
}

fn check_the_shape(study: &Study, values: usize) -> Result<(), String> {
    for (count, noun) in [
        (study.populations.len(), "population"),
        (study.rules.len(), "rule"),
        (study.measures.len(), "measure"),
    ] {
        if count == 0 {
            return Err(format!("a study needs at least one {noun}"));
        }
    }
    if study.populations.len() * values > Study::MOST_POPULATIONS {
        return Err(format!(
            "a study has at most {} populations, counting each value of its sweep",
            Study::MOST_POPULATIONS
        ));
    }
    if study.measures.len() > Study::MOST_MEASURES {
        let limit = counted(Study::MOST_MEASURES, "measure");
        return Err(format!("a study has at most {limit}"));
    }
    let rules = &study.rules;
    match (1..rules.len()).find(|&index| rules[..index].contains(&rules[index])) {
        Some(index) => Err(format!("the rule {} is given twice", rules[index])),
        None => Ok(()),
    }
}

fn check_the_size(study: &Study, layouts: usize) -> Result<(), String> {
    if layouts > Study::MOST_LAYOUTS {
        let limit = counted(Study::MOST_LAYOUTS, "layout");
        return Err(format!("a study has at most {limit} in all"));
    }
    if layouts * study.rules.len() * study.measures.len() > Study::MOST_READINGS {
        let limit = grouped(Study::MOST_READINGS as u128);
        let room = Study::MOST_READINGS / (study.rules.len() * study.measures.len());
        return Err(format!(
            "a study's layouts, rules and measures multiply to at most {limit}, \
             so these rules and measures allow {} in all",
            counted(room, "layout")
        ));
    }
    Ok(())
}

struct Planner<'a> {
    study: &'a Study,
    template: &'a Template,
    members: &'a dyn Fn(&Part) -> Members,
}

impl Planner<'_> {
    fn order(&self, population: &Population, value: Option<&str>) -> Result<Order, Refusal> {
        let swept = self.study.sweep.as_ref().zip(value);
        let label = self.label(population, swept);
        let mut source = population.source.clone();
        let mut seed = self.study.seed;
        if let Some((Sweep { setting, .. }, value)) = swept {
            if !setting.is_of(&source) {
                let title = excerpt(&label.population);
                let name = setting.name();
                return Err(Refusal(format!("{title}: it has no {name} to sweep")));
            }
            setting
                .apply(value, &mut source, &mut seed, self.template)
                .map_err(|why| label.refusal(&why))?;
        }

        let mut caveat = None;
        let supply = self.supply(source, &mut caveat);
        let order = Order {
            supply: supply.map_err(|why| label.refusal(&why))?,
            label,
            seed,
            caveat,
        };
        if order.layouts() == 0 {
            return Err(order.label.refusal("it has no gardens"));
        }
        Ok(order)
    }

    fn label(&self, population: &Population, swept: Option<(&Sweep, &str)>) -> Label {
        let setting = swept.map(|(sweep, _)| sweep.setting);
        let title = population.title(setting, self.template);
        let whole = match swept {
            Some((sweep, value)) => format!("{title} · {} {value}", sweep.setting.name()),
            None => title.clone(),
        };
        let is_a_name = matches!(population.source, Source::File { .. });
        Label {
            population: title,
            value: swept.map(|(_, value)| value.to_owned()),
            whole: if is_a_name {
                whole
            } else {
                capitalised(&whole)
            },
            is_a_name,
        }
    }

    fn supply(&self, source: Source, caveat: &mut Option<String>) -> Result<Supply, String> {
        match source {
            Source::Sampled(sampling) => {
                sampling.check()?;
                Ok(Supply::Sampled(sampling))
            }
            Source::Recipe { gardens, .. } if gardens > Run::MOST => {
                let limit = counted(Run::MOST, "garden");
                Err(format!("a recipe makes at most {limit}"))
            }
            Source::Recipe { recipe, gardens } => Ok(Supply::Generated { recipe, gardens }),
            Source::File { gardens, .. } => specimens_of(&gardens).map(Supply::Listed),
            Source::Published(set) => specimens_of(published_set(&set)?).map(Supply::Listed),
            Source::Project(part) => {
                let members = (self.members)(&part);
                if !members.malformed.is_empty() {
                    let names = listed(&members.malformed, 3);
                    *caveat = Some(format!("malformed gardens are left out: {names}"));
                }
                Ok(Supply::Listed(members.specimens))
            }
        }
    }
}

fn specimens_of(gardens: &[Listed]) -> Result<Vec<Specimen>, String> {
    let specimen = |(listed, number): (&Listed, usize)| match listed.draft.validate() {
        Ok(garden) => Ok(Specimen::of(garden, listed.name.clone())),
        Err(fault) => Err(format!("garden {number}: {fault}")),
    };
    gardens.iter().zip(1..).map(specimen).collect()
}
