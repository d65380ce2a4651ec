//! Links to rakings, progress and gardens.

use proptest::prelude::*;

use super::{damaged_text, seeded};
use crate::garden::sample;
use crate::play::link::{Check, Link, Writer};

fn damaged_address() -> impl Strategy<Value = String> {
    let links = include_str!("../../tests/format-2/page/links.txt");
    let fragments = links.lines().filter_map(|line| line.split_once(' '));
    let addresses: Vec<String> = fragments
        .map(|(_, fragment)| format!("Try samon.html#{fragment}."))
        .collect();
    let addresses: Vec<&str> = addresses.iter().map(String::as_str).collect();
    damaged_text(&addresses, &["#", "=", "r=", "p=", "g=", "daily", "%20"])
}

/// Choices at random under a sound checksum. Most are the first option, as in a real link, where
/// most cells are plain sand. The first two are small, since a garden's link begins with its size.
fn random_code(check: Check) -> impl Strategy<Value = String> {
    let byte = prop_oneof![3 => Just(0), 1 => any::<u8>()];
    let bytes = prop::collection::vec(byte, 0..24);
    (0..6_usize, 0..6_usize, bytes, 1..256_usize).prop_map(move |(rows, columns, bytes, last)| {
        let mut code = Writer::default();
        code.choice(rows, 33);
        code.choice(columns, 33);
        for byte in bytes {
            code.choice(byte.into(), 256);
        }
        // This puts the mark of the end anywhere, and not only after a whole byte.
        code.choice(0, last);
        code.finish(check)
    })
}

/// Whatever is read from a link must make a link that says the same.
fn read_or_refuse(fragment: &str) {
    match Link::read(fragment) {
        Ok(Link::Garden(linked)) => {
            let again = Link::read(&linked.fragment().unwrap());
            assert!(matches!(again, Ok(Link::Garden(back)) if back.garden == linked.garden));
        }
        Ok(Link::Progress(carried)) => {
            let again = Link::read(&carried.fragment());
            assert!(matches!(again, Ok(Link::Progress(back)) if back == carried));
        }
        Ok(Link::Raking(raking)) => {
            if let Ok(round) = raking.in_garden(&sample("...\n...\n...")) {
                assert!(round.is_raked());
            }
        }
        Ok(Link::Daily) | Err(_) => {}
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_address_is_read_or_refused(address in damaged_address()) {
        read_or_refuse(Link::fragment_in(&address));
    }

    #[test]
    fn any_choices_are_read_or_refused(
        short in random_code(Check::Short),
        long in random_code(Check::Long),
    ) {
        read_or_refuse(&format!("r={short}"));
        read_or_refuse(&format!("p={long}"));
        read_or_refuse(&format!("g={long}"));
    }
}
