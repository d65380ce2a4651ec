//! Roles and order for a world, proposed from measurements.
//!
//! Pairs, intros and pinned gardens are seated first. The empty slots are then filled role by role,
//! the choosiest role first, and the gardens that are left become extras.

use std::cmp::Ordering;

use super::choose::{Open, Vacancy};
use super::role::Role;
use super::world::World;
use super::worlds::Template;
use crate::analysis::Assessment;
use crate::garden::{Draft, Mechanic};
use crate::measure::Difficulty;

/// The roles that are given by measurement, in the order in which they get to choose.
const CHOOSING_ORDER: [Role; 5] = [
    Role::Capstone,
    Role::Trap,
    Role::Calm,
    Role::Application,
    Role::Combination,
];

/// A garden of the world, in its present order.
pub struct Measured<'a> {
    pub draft: &'a Draft,
    /// `None` if it is malformed.
    pub assessment: Option<&'a Assessment>,
    pub role: Role,
    pub extra: bool,
    /// The designer has fixed its role.
    pub pinned: bool,
}

impl Measured<'_> {
    fn keeps_its_role(&self) -> bool {
        let teaches = !self.extra && matches!(self.role, Role::Pair | Role::Intro);
        self.pinned || teaches
    }

    /// The placing that changes nothing. `garden` is its index.
    fn kept(&self, garden: usize) -> Placing {
        let reason = if self.pinned {
            "pinned"
        } else {
            "pairs and intros stay"
        };
        Placing {
            garden,
            role: self.role,
            extra: self.extra,
            reason: reason.to_owned(),
        }
    }

    /// What choosing needs to know of it. `None` if it has no raking.
    fn open(&self, garden: usize, template: &Template) -> Option<Open> {
        let assessment = self.assessment?;
        Some(Open {
            garden,
            difficulty: Difficulty::of(assessment)?,
            density: assessment.density()?,
            trap: (assessment.trap? * 100.0).round() as i64,
            combines: self.role == Role::Combination || template.combines(self.draft),
            newest: template.newest_rule(self.draft),
        })
    }
}

/// What is proposed for one garden.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// Its index among those measured.
    pub garden: usize,
    pub role: Role,
    pub extra: bool,
    /// Why, in a few words for the designer.
    pub reason: String,
}

/// Every garden, in the proposed play order. Pairs, intros and pinned gardens keep their roles.
pub fn arrange(template: &Template, world: World, gardens: &[Measured<'_>]) -> Vec<Placing> {
    let mut path = Path::new(template, world, gardens);
    path.seat_those_that_stay();
    let mut open = open_gardens(template, gardens);
    for role in CHOOSING_ORDER {
        path.fill(role, &mut open);
    }

    let mut placings = path.into_placings();
    placings.extend(open.iter().map(as_extra));
    // Those that are left are the pinned extras, and the gardens that could not be measured.
    for (garden, measured) in gardens.iter().enumerate() {
        if placings.iter().any(|placed| placed.garden == garden) {
            continue;
        }
        let mut placing = measured.kept(garden);
        if !measured.keeps_its_role() {
            placing.extra = true;
            placing.reason = "it has no raking to measure".to_owned();
        }
        placings.push(placing);
    }
    placings
}

/// The gardens whose roles are to be chosen, from easy to hard.
fn open_gardens(template: &Template, gardens: &[Measured<'_>]) -> Vec<Open> {
    let mut open = Vec::new();
    for (garden, measured) in gardens.iter().enumerate() {
        if !measured.keeps_its_role() {
            open.extend(measured.open(garden, template));
        }
    }
    open.sort_by(|a, b| {
        a.difficulty
            .partial_cmp(&b.difficulty)
            .unwrap_or(Ordering::Equal)
    });
    open
}

fn as_extra(left_over: &Open) -> Placing {
    let role = if left_over.combines {
        Role::Combination
    } else {
        Role::Application
    };
    Placing {
        garden: left_over.garden,
        role,
        extra: true,
        reason: format!("not needed on the main path; {}", left_over.difficulty),
    }
}

/// A main path that is being filled.
struct Path<'a> {
    template: &'a Template,
    world: World,
    gardens: &'a [Measured<'a>],
    /// The role that each slot asks for.
    slots: Vec<Role>,
    /// Who has each slot.
    seated: Vec<Option<Placing>>,
    /// The gardens that stay on the path though no slot is left for them, each with its old place.
    unseated: Vec<(usize, Placing)>,
}

impl<'a> Path<'a> {
    fn new(template: &'a Template, world: World, gardens: &'a [Measured<'a>]) -> Self {
        let slots = template.outline(world).slots.clone();
        Self {
            template,
            world,
            gardens,
            seated: vec![None; slots.len()],
            slots,
            unseated: Vec::new(),
        }
    }

    fn seat_those_that_stay(&mut self) {
        let on_path: Vec<usize> = (0..self.gardens.len())
            .filter(|&garden| !self.gardens[garden].extra)
            .collect();
        let is_full_length = on_path.len() == self.slots.len();
        let mut last_taken = 0;
        for (place, &garden) in on_path.iter().enumerate() {
            let measured = &self.gardens[garden];
            if !measured.keeps_its_role() {
                continue;
            }
            // On a path as long as the template, a garden in a slot of its role keeps that very
            // slot. Otherwise it looks past those before it, so that a B stays after its A.
            let slot = if is_full_length && self.is_vacant(place, measured.role) {
                Some(place)
            } else {
                let mut onwards = (last_taken..self.slots.len()).chain(0..last_taken);
                onwards.find(|&slot| self.is_vacant(slot, measured.role))
            };
            match slot {
                Some(slot) => {
                    self.seated[slot] = Some(measured.kept(garden));
                    last_taken = slot;
                }
                None => self.unseated.push((place, measured.kept(garden))),
            }
        }
    }

    fn is_vacant(&self, slot: usize, role: Role) -> bool {
        self.slots[slot] == role && self.seated[slot].is_none()
    }

    /// Fills the vacant slots of one role, and takes those chosen out of `open`.
    fn fill(&mut self, role: Role, open: &mut Vec<Open>) {
        for slot in 0..self.slots.len() {
            if !self.is_vacant(slot, role) {
                continue;
            }
            let vacancy = Vacancy {
                is_strict: self.template.outline(self.world).is_strict,
                role,
                step: self.step_at(slot),
                section: self.section_at(slot),
            };
            let Some(choice) = vacancy.choose(open) else {
                continue;
            };
            let Open {
                garden, difficulty, ..
            } = choice.garden;
            open.retain(|other| other.garden != garden);
            self.seated[slot] = Some(Placing {
                garden,
                role,
                extra: false,
                reason: format!("{}; {difficulty}", choice.why),
            });
        }
    }

    /// See [`Vacancy::step`].
    fn step_at(&self, slot: usize) -> usize {
        let role = self.slots[slot];
        let before = self.slots[..slot].iter().rev();
        let in_a_row = before.take_while(|&&other| other == role).count();
        // Until a rule is brought, an intro starts nothing afresh. So only the first slot of a role
        // takes the easiest garden.
        let is_before_any_rule = self.template.known_in(self.world).is_empty();
        let follows_its_like = self.slots[..slot].contains(&role);
        if is_before_any_rule && follows_its_like {
            in_a_row + 1
        } else {
            in_a_row
        }
    }

    /// See [`Vacancy::section`].
    fn section_at(&self, slot: usize) -> Option<Mechanic> {
        if self.template.outline(self.world).brings.len() < 2 {
            return None;
        }
        let mut before = self.seated[..slot].iter().flatten();
        let intro = before.rfind(|placed| placed.role == Role::Intro)?;
        self.template.newest_rule(self.gardens[intro.garden].draft)
    }

    fn into_placings(self) -> Vec<Placing> {
        let mut placings: Vec<Placing> = self.seated.into_iter().flatten().collect();
        for (place, placing) in self.unseated {
            placings.insert(place.min(placings.len()), placing);
        }
        placings
    }
}
