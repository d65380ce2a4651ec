//! The seven worlds of Temple day, which a project has until it changes them.

use std::sync::LazyLock;

use super::role::Role;
use super::world::{Opening, Outline, TimeOfDay, World};
use crate::garden::Mechanic::{self, Bands, Grooves, Ichimatsu, Pebbles, Ring, Ripple};
use crate::garden::Size;
use crate::words::capitalised;

/// One row of the table. Each world is named after its light.
struct Row {
    light: TimeOfDay,
    brings: &'static [Mechanic],
    is_strict: bool,
    smallest: Size,
    largest: Size,
    /// A [letter](Role::letter) for each slot.
    slots: &'static str,
    extras: usize,
}

const ROWS: [Row; 7] = [
    Row {
        light: TimeOfDay::Dawn,
        brings: &[],
        is_strict: false,
        smallest: Size::known(5, 5),
        largest: Size::known(7, 8),
        slots: "IIAIIATLK",
        extras: 10,
    },
    Row {
        light: TimeOfDay::Morning,
        brings: &[Ripple],
        is_strict: false,
        smallest: Size::known(6, 6),
        largest: Size::known(8, 8),
        slots: "PIAAATCCLK",
        extras: 10,
    },
    Row {
        light: TimeOfDay::Noon,
        brings: &[Bands, Ichimatsu],
        is_strict: false,
        smallest: Size::known(6, 6),
        largest: Size::known(8, 8),
        slots: "PIAAATIACLK",
        extras: 9,
    },
    Row {
        light: TimeOfDay::Afternoon,
        brings: &[Grooves, Ring, Pebbles],
        is_strict: true,
        smallest: Size::known(5, 6),
        largest: Size::known(7, 8),
        slots: "PIAAATIAPIAACCLK",
        extras: 9,
    },
    Row {
        light: TimeOfDay::Evening,
        brings: &[Mechanic::Wide],
        is_strict: true,
        smallest: Size::known(5, 6),
        largest: Size::known(8, 8),
        slots: "PIAATCCLK",
        extras: 17,
    },
    Row {
        light: TimeOfDay::Dusk,
        brings: &[Mechanic::SideGate],
        is_strict: true,
        smallest: Size::known(6, 6),
        largest: Size::known(8, 8),
        slots: "PIAATCCLK",
        extras: 9,
    },
    Row {
        light: TimeOfDay::Night,
        brings: &[],
        is_strict: true,
        smallest: Size::known(8, 8),
        largest: Size::known(9, 9),
        slots: "IAATCCLK",
        extras: 12,
    },
];

/// In play order. Format 1 projects rely on every value here, because they do not store them.
pub(super) static TEMPLE_DAY: LazyLock<Vec<Outline>> = LazyLock::new(|| {
    let outline = |(row, id): (&Row, u32)| Outline {
        id: World(id),
        name: capitalised(&row.light.to_string()),
        light: row.light,
        brings: row.brings.to_vec(),
        is_strict: row.is_strict,
        smallest: row.smallest,
        largest: row.largest,
        slots: row.slots.chars().filter_map(Role::of_letter).collect(),
        extras: row.extras,
        opens: Opening::TwoThirds,
    };
    ROWS.iter().zip(1..).map(outline).collect()
});
