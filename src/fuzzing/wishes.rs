//! Wishes, and the other short phrases that a designer types: the lab's measures and sweeps, and a
//! figure's walk.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use proptest::prelude::*;

use super::{damaged_text, seeded};
use crate::figure::WalkChoice;
use crate::lab::{Column, Study};
use crate::measure::{Wish, contradiction};
use crate::project::Project;

const WISHES: &[&str] = &[
    "tier<=2",
    "at par ≤ 2.0",
    "density==.45",
    "rakings>18446744073709551616",
    "spiral_over>=1",
];
const MEASURES: &[&str] = &[
    "median rakings among rakings>=1",
    "Hard: share tier>=3 and par<12",
    "count at_par=1 among all",
    "mean density",
];
const SWEEPS: &[&str] = &["stones=0-6", "size=5x5,6x6", "stones=1,2,4"];
const WALKS: &[&str] = &["par:2", "turns:14", "kept:Decoy", "moves:NNEES", "spiral"];

const PIECES: &[&str] = &[
    "<", ">", "=", "≤", "!", ".", "-", "–", "x", "e", "inf", "nan", "not ", " and ", " among ", "İ",
];

/// Whatever is read must display as something that is read as the same.
fn read_back<T>(text: &str) -> Option<T>
where
    T: FromStr + Display + Debug + PartialEq,
{
    let read: T = text.parse().ok()?;
    let shown = read.to_string();
    assert_eq!(shown.parse().ok().as_ref(), Some(&read), "{shown}");
    Some(read)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_wish_is_refused_or_read_back(text in damaged_text(WISHES, PIECES)) {
        if let Some(wish) = read_back::<Wish>(&text) {
            // Saying a thing twice adds no contradiction.
            let is_impossible = contradiction(&[wish]).is_some();
            prop_assert_eq!(contradiction(&[wish, wish]).is_some(), is_impossible);
        }
    }

    #[test]
    fn a_measure_of_the_lab_is_refused_or_read_back(text in damaged_text(MEASURES, PIECES)) {
        if let Ok(column) = text.parse::<Column>() {
            prop_assert_eq!(String::from(column.clone()).parse(), Ok(column));
        }
    }

    #[test]
    fn a_walk_is_refused_or_read_back(text in damaged_text(WALKS, PIECES)) {
        read_back::<WalkChoice>(&text);
    }

    #[test]
    fn a_sweep_is_planned_or_refused_with_a_cause(text in damaged_text(SWEEPS, PIECES)) {
        let study = Study {
            sweep: text.parse().ok(),
            ..Study::to_begin_with()
        };
        if let Err(refusal) = Project::default().plan(&study) {
            prop_assert!(!refusal.to_string().is_empty());
        }
    }
}
