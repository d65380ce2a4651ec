//! How the facts of an accepted warning are saved, when it is about no one garden.
//!
//! An acceptance lasts for as long as its warning's facts stay the same, so the facts are saved
//! with it. Format 1 spells them as below. The spelling looks like English, but it is a file
//! format, and nobody is shown it: changing a letter of it would bring back warnings that
//! designers have accepted. For that reason it borrows no words from the rest of the program.

use super::overall::{Overall, PoemFault};
use crate::template::{Role, World};
use crate::textfile::InputError;

const WORLDS: [&str; 7] = [
    "1 Dawn",
    "2 Morning",
    "3 Noon",
    "4 Afternoon",
    "5 Evening",
    "6 Dusk",
    "7 Night",
];

const ROLES: [(Role, &str); 7] = [
    (Role::Pair, "pair"),
    (Role::Intro, "intro"),
    (Role::Application, "application"),
    (Role::Trap, "trap"),
    (Role::Combination, "combination"),
    (Role::Calm, "calm"),
    (Role::Capstone, "capstone"),
];

/// The facts of a warning, as they are saved when it is accepted.
pub(super) fn facts(warning: &Overall) -> String {
    match warning {
        Overall::Unreadable(error) => error.to_string(),
        Overall::EmptyCampaign => "the campaign has no gardens".to_owned(),
        Overall::EmptyWorld(world) => format!("{} has no gardens", spell_world(*world)),
        Overall::Gaps { world, roles } => format!(
            "{} has gaps in its template: {}",
            spell_world(*world),
            spell_roles(roles)
        ),
        Overall::ManyWorlds => "there are gardens beyond world 7".to_owned(),
        Overall::ShortYear { days } => format!("the daily year has {days} of its 366 gardens"),
        Overall::PracticePoem(PoemFault::None) => "the practice garden has no poem".to_owned(),
        Overall::PracticePoem(PoemFault::Missing { id }) => {
            format!("the practice garden has the poem \"{id}\", which is missing from poems/")
        }
        Overall::PracticePoem(PoemFault::Repeated { earlier }) => {
            format!("the practice garden repeats the poem of “{earlier}”")
        }
        Overall::PracticePoem(PoemFault::Incomplete { id, keys }) => {
            format!("{id}: {}", keys.join(", "))
        }
        Overall::Stray(error) => error.file.clone(),
        // These are errors, and an error cannot be accepted.
        Overall::SameText { .. }
        | Overall::UnreadableData(_)
        | Overall::TooLarge { .. }
        | Overall::EmptyPart => String::new(),
    }
}

/// Whether these saved facts are those of this warning.
pub(super) fn are_facts_of(saved: &str, warning: &Overall) -> bool {
    match warning {
        Overall::Unreadable(error) => names_the_place(saved, error),
        _ => saved == facts(warning),
    }
}

/// An unreadable file is saved as `FILE, line N, SUBJECT: CAUSE`, perhaps without the line or the
/// subject. Only the file and the line count, because the cause is partly a library's wording.
fn names_the_place(saved: &str, error: &InputError) -> bool {
    let place = match error.line {
        Some(line) => format!("{}, line {line}", error.file),
        None => error.file.clone(),
    };
    match saved.strip_prefix(&place) {
        Some(rest) => rest.starts_with([',', ':']),
        None => false,
    }
}

fn spell_world(world: World) -> String {
    // A world keeps its spelling when it is renamed or moved.
    match WORLDS.get(world.id() as usize - 1) {
        Some(spelling) => format!("world {spelling}"),
        None => format!("world {}", world.id()),
    }
}

fn spell_roles(roles: &[Role]) -> String {
    let mut spelt = Vec::new();
    for (role, word) in ROLES {
        match roles.iter().filter(|&&other| other == role).count() {
            0 => {}
            1 => spelt.push(word.to_owned()),
            several => spelt.push(format!("{word} × {several}")),
        }
    }
    spelt.join(", ")
}
