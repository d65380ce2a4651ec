//! Fuzzing of the parsers that are Samon's own.
//!
//! Each test spoils sound input at random. The parser may refuse it, but must not panic, and what
//! it accepts must be fit for use: it can be written and read back, or replayed. Where a checksum
//! or compression would stop the damage at the door, the damage is done inside that.
//!
//! `cargo test` makes a short run with a fixed seed. `PROPTEST_CASES` asks for a longer one.

mod gardens;
mod links;
mod reports;
mod sheets;
mod wishes;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// What is troublesome in any text.
const COMMON_PIECES: &[&str] = &[
    "-1",
    "0",
    "32767",
    "4294967295",
    "99999999999999999999",
    "1e999",
    ",",
    ":",
    " ",
    "\n",
    "\"",
    "古",
    "\u{feff}",
];

pub const JSON_PIECES: &[&str] = &["null", "\\", "\\ud800", "[", "]", "{", "}"];

/// One way to spoil a text, at some place in it.
#[derive(Clone, Copy, Debug)]
enum Damage {
    /// Take out so many bytes.
    Cut(usize),
    /// Say so many bytes twice.
    Repeat(usize),
    /// Put a piece in place of one byte.
    Overwrite(&'static str),
    Insert(&'static str),
}

impl Damage {
    fn apply(self, bytes: &mut Vec<u8>, place: Index) {
        let start = place.index(bytes.len() + 1);
        let next = |length: usize| start..(start + length).min(bytes.len());
        let (old, new) = match self {
            Self::Cut(length) => (next(length), Vec::new()),
            Self::Repeat(length) => (next(0), bytes[next(length)].to_vec()),
            Self::Overwrite(piece) => (next(1), piece.into()),
            Self::Insert(piece) => (next(0), piece.into()),
        };
        bytes.splice(old, new);
    }
}

/// One of the samples, damaged in up to three places. `pieces` mean something to its parser.
pub fn damaged(
    samples: Vec<String>,
    pieces: &[&'static str],
) -> impl Strategy<Value = Vec<u8>> + use<> {
    let piece = select([COMMON_PIECES, pieces].concat());
    let damage = prop_oneof![
        (1..12_usize).prop_map(Damage::Cut),
        (1..12_usize).prop_map(Damage::Repeat),
        piece.clone().prop_map(Damage::Overwrite),
        piece.prop_map(Damage::Insert),
    ];
    let damages = prop::collection::vec((damage, any::<Index>()), 1..4);
    (select(samples), damages).prop_map(|(sample, damages)| {
        let mut bytes = sample.into_bytes();
        for (damage, place) in damages {
            damage.apply(&mut bytes, place);
        }
        bytes
    })
}

/// The same, for a parser that is only ever given text.
fn damaged_text(
    samples: &[&str],
    pieces: &[&'static str],
) -> impl Strategy<Value = String> + use<> {
    let samples = samples.iter().map(ToString::to_string).collect();
    damaged(samples, pieces).prop_map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

pub fn seeded() -> ProptestConfig {
    let usual = ProptestConfig::default();
    ProptestConfig {
        cases: usual.cases.max(4000),
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..usual
    }
}
