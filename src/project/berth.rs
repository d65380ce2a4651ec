//! What one place in the game asks of a garden, given the gardens round it.

use super::{EmptySlot, Entry, GardenId, Place, Project};
use crate::analysis::Assessment;
use crate::garden::{Draft, Mechanic};
use crate::generate::{
    LONGEST_DAILY_SIDE, MOST_AT_PAR_ON_A_DAY, Recipe, daily_recipe, is_strict_day,
};
use crate::measure::{Measure, Wish};
use crate::template::{Role, World};

/// A place for a garden.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Berth {
    Slot {
        world: World,
        role: Role,
        /// The rule that a garden here is about, if its world brings any.
        rule: Option<Mechanic>,
        /// The world's rules that are taught only further along its path.
        too_early: Vec<Mechanic>,
    },
    /// A day of the year, counted from 0.
    Day(usize),
}

impl Project {
    pub fn berth_of_slot(&self, slot: EmptySlot) -> Berth {
        self.berth_on_path(slot.world, slot.role, slot.before)
    }

    /// The berth that a garden has. A draft's is after the path of the world of its newest rule.
    pub fn berth_of(&self, entry: &Entry) -> Berth {
        let template = self.template();
        let mut berth = match (entry.id.day(), entry.place()) {
            (Some(day), _) => return Berth::Day(day),
            (_, Place::World { world, extra }) => {
                self.berth_on_path(world, entry.role, (!extra).then_some(entry.id))
            }
            _ => self.berth_on_path(template.home_of(&entry.draft), entry.role, None),
        };
        // What the garden is about now says more than its place along the path does.
        if let Berth::Slot {
            world,
            role,
            rule,
            too_early,
        } = &mut berth
            && let Some(own) = template.newest_rule(&entry.draft)
            && template.bringing(own) == Some(*world)
            && (*role == Role::Intro || !too_early.contains(&own))
        {
            *rule = Some(own);
            too_early.retain(|&later| !entry.draft.uses(later));
        }
        berth
    }

    /// The berth just before a garden of a world's main path, or else at the end of it.
    fn berth_on_path(&self, world: World, role: Role, before: Option<GardenId>) -> Berth {
        let path = self.at(Place::path(world));
        let earlier = path.iter().take_while(|entry| Some(entry.id) != before);
        let intros: Vec<_> = earlier.filter(|entry| entry.role == Role::Intro).collect();
        let brings = &self.template().outline(world).brings;
        let is_taught = |rule: &Mechanic| intros.iter().any(|entry| entry.draft.uses(*rule));
        let (taught, mut too_early): (Vec<_>, Vec<_>) = brings.iter().copied().partition(is_taught);

        // An intro teaches the next rule. So will the one that a path without any is waiting for.
        let mut rule = taught.last().copied();
        if (role == Role::Intro || rule.is_none()) && !too_early.is_empty() {
            rule = Some(too_early.remove(0));
        }
        Berth::Slot {
            world,
            role,
            rule,
            too_early,
        }
    }
}

impl Berth {
    /// Whether a garden's rules and size would do here. This needs no solving.
    pub fn may_hold(&self, project: &Project, draft: &Draft) -> bool {
        match self {
            Self::Slot {
                world,
                role,
                rule,
                too_early,
            } => {
                let teaches = *role != Role::Intro || rule.is_none_or(|rule| draft.uses(rule));
                teaches
                    && !too_early.iter().any(|&rule| draft.uses(rule))
                    && project.template().may_hold(*world, draft)
            }
            Self::Day(_) => draft.size().longest_side() <= LONGEST_DAILY_SIDE,
        }
    }

    /// Whether a garden would do here, and pass the checks.
    pub fn suits(&self, project: &Project, draft: &Draft, assessment: &Assessment) -> bool {
        let measures_up = match self {
            Self::Slot { world, role, .. } => {
                project.template().suits(*world, *role, draft, assessment)
            }
            Self::Day(_) => Wish::all_hold(&self.wishes(project), draft, assessment),
        };
        measures_up && self.may_hold(project, draft)
    }

    /// The recipe that makes gardens for it.
    pub fn recipe(&self, project: &Project) -> Recipe {
        match self {
            Self::Slot {
                world, role, rule, ..
            } => project.template().recipe_for(*world, *role, *rule),
            Self::Day(day) => daily_recipe(*day),
        }
    }

    /// The measures of a good garden for it.
    pub fn wishes(&self, project: &Project) -> Vec<Wish> {
        match self {
            Self::Slot { world, role, .. } => project.template().wishes_for(*world, *role),
            Self::Day(day) if is_strict_day(*day) => {
                vec![
                    Measure::Rakings.exactly(1),
                    Measure::GracefulAtPar.at_least(1),
                ]
            }
            Self::Day(_) => vec![
                Measure::Rakings.at_least(2),
                Measure::AtPar.at_most(MOST_AT_PAR_ON_A_DAY),
                Measure::GracefulAtPar.at_least(1),
            ],
        }
    }
}
