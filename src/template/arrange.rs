//! Roles and order for a world, proposed from measurements.

use std::cmp::Ordering;

use super::suit::combines;
use super::{Role, World};
use crate::analysis::Assessment;
use crate::garden::{Draft, Mechanic};
use crate::measure::Difficulty;

/// A garden of the world, in its present order.
pub struct Measured<'a> {
    pub draft: &'a Draft,
    /// `None` if it is malformed.
    pub report: Option<&'a Assessment>,
    pub role: Role,
    pub extra: bool,
    /// The designer has fixed its role.
    pub pinned: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// Its index among those measured.
    pub garden: usize,
    pub role: Role,
    pub extra: bool,
    pub reason: String,
}

/// A garden that is still to be placed.
#[derive(Clone, Copy)]
struct Open {
    garden: usize,
    difficulty: Difficulty,
    density: f64,
    /// In hundredths.
    trap: i64,
    combines: bool,
    newest: Option<Mechanic>,
}

/// Every garden, in the proposed play order. Pairs, intros and pinned gardens keep their roles.
pub fn arrange(world: World, gardens: &[Measured<'_>]) -> Vec<Placing> {
    let slots = world.slots();
    let stays = |garden: &Measured<'_>| {
        garden.pinned || (!garden.extra && matches!(garden.role, Role::Pair | Role::Intro))
    };
    let kept = |garden: usize| {
        let Measured {
            role,
            extra,
            pinned,
            ..
        } = gardens[garden];
        Placing {
            garden,
            role,
            extra,
            reason: if pinned {
                "pinned"
            } else {
                "pairs and intros stay"
            }
            .to_owned(),
        }
    };
    let mut path: Vec<Option<Placing>> = vec![None; slots.len()];
    let (mut further, mut reached) = (Vec::new(), 0);
    let on_path: Vec<usize> = (0..gardens.len())
        .filter(|&garden| !gardens[garden].extra)
        .collect();
    for (place, &garden) in on_path
        .iter()
        .enumerate()
        .filter(|(_, garden)| stays(&gardens[**garden]))
    {
        // On a path as long as the template, a garden that is in a slot of its role keeps that very slot.
        // Otherwise it looks past those before it, so that a B stays after its A.
        let own = Some(place).filter(|_| on_path.len() == slots.len());
        match own
            .into_iter()
            .chain(reached..slots.len())
            .chain(0..reached)
            .find(|&slot| slots[slot] == gardens[garden].role && path[slot].is_none())
        {
            Some(slot) => (path[slot], reached) = (Some(kept(garden)), slot),
            None => further.push((place, kept(garden))),
        }
    }

    let mut open: Vec<Open> = (0..gardens.len())
        .filter(|&garden| !stays(&gardens[garden]))
        .filter_map(|garden| measure(garden, &gardens[garden]))
        .collect();
    open.sort_by(|a, b| {
        a.difficulty
            .partial_cmp(&b.difficulty)
            .unwrap_or(Ordering::Equal)
    });
    for role in [
        Role::Capstone,
        Role::Trap,
        Role::Calm,
        Role::Application,
        Role::Combination,
    ] {
        for slot in (0..slots.len()).filter(|&slot| slots[slot] == role) {
            if path[slot].is_some() {
                continue;
            }
            let intro = path[..slot]
                .iter()
                .flatten()
                .rfind(|placed| placed.role == Role::Intro);
            let section = intro
                .filter(|_| matches!(world.number(), 3 | 4))
                .and_then(|intro| gardens[intro.garden].draft.mechanics().max());
            let nth = slots[..slot]
                .iter()
                .rev()
                .take_while(|&&before| before == role)
                .count();
            let nth = nth + usize::from(world == World::FIRST && slot > 2);
            if let Some((garden, reason)) = choose(world, role, nth, section, &open) {
                open.retain(|other| other.garden != garden);
                path[slot] = Some(Placing {
                    garden,
                    role,
                    extra: false,
                    reason,
                });
            }
        }
    }

    let mut placings: Vec<Placing> = path.into_iter().flatten().collect();
    for (place, placing) in further {
        placings.insert(place.min(placings.len()), placing);
    }
    placings.extend(open.iter().map(|left| Placing {
        garden: left.garden,
        role: if left.combines {
            Role::Combination
        } else {
            Role::Application
        },
        extra: true,
        reason: format!("not needed on the main path; {}", left.difficulty),
    }));
    let unplaced: Vec<usize> = (0..gardens.len())
        .filter(|&garden| placings.iter().all(|placed| placed.garden != garden))
        .collect();
    placings.extend(
        unplaced
            .into_iter()
            .map(|garden| match stays(&gardens[garden]) {
                true => kept(garden),
                false => Placing {
                    extra: true,
                    reason: "it has no raking to measure".to_owned(),
                    ..kept(garden)
                },
            }),
    );
    placings
}

fn measure(garden: usize, measured: &Measured<'_>) -> Option<Open> {
    let report = measured.report?;
    Some(Open {
        garden,
        difficulty: Difficulty::of(report)?,
        density: report.density()?,
        trap: (report.trap? * 100.0).round() as i64,
        combines: measured.role == Role::Combination || combines(measured.draft),
        newest: measured.draft.mechanics().max(),
    })
}

/// The garden for the `nth` slot in a row of this role. `section` is the rule last introduced, in a world that
/// brings several. `open` runs from easy to hard.
fn choose(
    world: World,
    role: Role,
    nth: usize,
    section: Option<Mechanic>,
    open: &[Open],
) -> Option<(usize, String)> {
    let of_kind = |garden: &&Open| garden.difficulty.is_strict() == world.is_strict();
    let in_section = |garden: &&Open| section.is_none() || garden.newest == section;
    let applications = open.iter().filter(|garden| !garden.combines);
    let (chosen, why) = match role {
        Role::Capstone => (open.iter().rfind(of_kind)?, "the hardest".to_owned()),
        Role::Trap => {
            let pool: Vec<&Open> = applications.filter(of_kind).filter(in_section).collect();
            let off_middle = |index: usize| (2 * index).abs_diff(pool.len() - 1);
            let (_, trap) = pool
                .iter()
                .enumerate()
                .filter(|(_, garden)| garden.trap > 0)
                .min_by_key(|&(index, garden)| (-garden.trap, off_middle(index)))?;
            (
                *trap,
                format!("the highest trap score, {:.2}", trap.trap as f64 / 100.0),
            )
        }
        Role::Calm => {
            let pool: Vec<&Open> = applications.filter(of_kind).collect();
            let calm = *pool[..pool.len().div_ceil(2)]
                .iter()
                .min_by(|a, b| a.density.total_cmp(&b.density))?;
            (
                calm,
                format!("the lowest density in the easier half, {:.2}", calm.density),
            )
        }
        Role::Combination => (
            open.iter().filter(of_kind).find(|garden| garden.combines)?,
            "the easiest combination left".to_owned(),
        ),
        _ => {
            let pool: Vec<&Open> = applications
                .filter(in_section)
                .filter(|garden| section == Some(Mechanic::Ichimatsu) || of_kind(garden))
                .collect();
            let (index, why) = if nth == 0 {
                (0, "the easiest application left")
            } else {
                (
                    pool.len().saturating_sub(1) / 2 + (nth - 1) * usize::from(pool.len() > 2),
                    "a middling application",
                )
            };
            (*pool.get(index).or(pool.last())?, why.to_owned())
        }
    };
    Some((chosen.garden, format!("{why}; {}", chosen.difficulty)))
}
