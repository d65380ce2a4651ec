//! A published figure, and how one of ours compares with it.

use serde::Deserialize;

use super::column::{Statistic, Summary};
use super::figure::{Figure, number_in_words};
use super::published::Basis;
use super::results::{At, Results};
use crate::measure::Value;
use crate::statistics::{Interval, Z};

/// A figure as it was printed, such as `2.7%`, `≥ 100,000` or `almost none`. ` of 88` after it gives
/// the size of its sample.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "String")]
pub struct Claim {
    pub printed: String,
    pub sample: Option<usize>,
    /// A share is from 0 to 1. `None` for a claim in words.
    pub number: Option<f64>,
    /// How far a number can be from that one, and still be printed as it.
    rounding: f64,
    /// Whether their count was capped, so that the truth may be any higher.
    pub is_a_floor: bool,
}

impl From<String> for Claim {
    fn from(text: String) -> Self {
        let (printed, sample) = text.split_once(" of ").unwrap_or((&text, ""));
        let digits = printed.replace([',', '%', '≥', ' '], "");
        let places = digits.split_once('.').map_or(0, |(_, after)| after.len());
        let unit = if printed.ends_with('%') { 0.01 } else { 1.0 };
        Self {
            printed: printed.to_owned(),
            sample: sample.replace(',', "").parse().ok(),
            number: digits.parse::<f64>().ok().map(|number| number * unit),
            // A little more than half, so that an exact half may have been rounded either way.
            rounding: 0.500_001 * unit / 10_f64.powi(places as i32),
            is_a_floor: printed.starts_with('≥'),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Agreement {
    /// Ours would be printed as theirs was.
    #[strum(to_string = "same")]
    Same,
    /// Two samples of one population often differ by as much.
    #[strum(to_string = "within chance")]
    WithinChance,
    #[strum(to_string = "differs")]
    Differs,
    /// Theirs is of the game's own campaign, and ours of the open project.
    #[strum(to_string = "other gardens")]
    OtherGardens,
    /// Theirs has no number, or ours has none yet.
    #[strum(to_string = "not compared")]
    NotCompared,
}

impl Agreement {
    /// What stands before the published figure in a table.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Same => "=",
            Self::WithinChance => "≈",
            Self::Differs => "≠",
            Self::OtherGardens | Self::NotCompared => "theirs",
        }
    }
}

/// One of our figures beside the published one.
#[derive(Clone, Debug)]
pub struct Comparison {
    pub claim: &'static Claim,
    pub agreement: Agreement,
    /// Ours less theirs. `None` if either has no number, or theirs was capped.
    pub difference: Option<f64>,
}

impl Comparison {
    /// Such as `+2.3 points` or `−2`.
    pub fn difference_in_words(&self, is_a_share: bool) -> Option<String> {
        let difference = self.difference?;
        let sign = if difference < 0.0 { "−" } else { "+" };
        Some(if is_a_share {
            format!("{sign}{:.1} points", 100.0 * difference.abs())
        } else {
            let size = number_in_words(Value::from_f64((100.0 * difference.abs()).round() / 100.0));
            format!("{sign}{size}")
        })
    }
}

impl Results {
    /// `None` if nothing was published for this figure.
    pub fn comparison(&self, at: At) -> Option<Comparison> {
        let published = self.published?;
        let claim = published.claim(self.place_of_row(at.row), at.column)?;
        let group = self.group(at.row);
        let mut comparison = Comparison {
            claim,
            agreement: Agreement::NotCompared,
            difference: None,
        };
        let (Some(ours), Some(theirs)) = (self.figure(at).value, claim.number) else {
            return Some(comparison);
        };
        if group.layouts < group.wanted {
            return Some(comparison);
        }

        let mut difference = ours.to_f64() - theirs;
        if claim.is_a_floor {
            difference = difference.min(0.0);
        } else {
            comparison.difference = Some(difference);
        }
        comparison.agreement = match published.basis {
            Basis::Project => Agreement::OtherGardens,
            _ if difference.abs() <= claim.rounding => Agreement::Same,
            Basis::Sampled if self.chance_allows(at, claim, theirs) => Agreement::WithinChance,
            Basis::Sampled | Basis::Exact => Agreement::Differs,
        };
        Some(comparison)
    }

    /// Whether the difference is within what two samples of one population show 19 times in 20.
    fn chance_allows(&self, at: At, claim: &Claim, theirs: f64) -> bool {
        let figure = self.figure(at);
        // A sample whose size was not recorded is taken to be as large as ours.
        let sample = claim.sample.unwrap_or(figure.of);
        match self.column(at).summary {
            Summary::Share(_) => {
                let passed = (theirs * sample as f64).round() as usize;
                within_both(figure, theirs, Interval::of(passed, sample))
            }
            Summary::Values(Statistic::Median, _) => {
                self.could_be_median(at, claim, theirs, sample)
            }
            Summary::Values(Statistic::Mean, _) => {
                // Their spread was not published, so it is taken to be ours.
                let ours = figure.interval.map_or(0.0, |it| (it.most - it.least) / 2.0);
                let radius = ours * (figure.of as f64 / sample as f64).sqrt() + claim.rounding;
                within_both(figure, theirs, Interval::round(theirs, radius))
            }
            _ => false,
        }
    }

    /// A sign test: not many more than half of our values may lie on one side of their median.
    fn could_be_median(&self, at: At, claim: &Claim, theirs: f64, sample: usize) -> bool {
        let members = self.members(at, false);
        let values = || members.iter().filter_map(|it| it.value).map(Value::to_f64);
        let below = values().filter(|&it| it < theirs - claim.rounding).count();
        let above = values().filter(|&it| it > theirs + claim.rounding).count();
        let ours = members.len() as f64;
        let deviation = 0.5 * (1.0 / ours + 1.0 / sample as f64).sqrt();
        below.max(above) as f64 / ours <= 0.5 + Z * deviation
    }
}

/// Newcombe's test of a difference: the two intervals' arms that face each other are added as the
/// sides of a right angle.
fn within_both(figure: Figure, theirs: f64, their_interval: Interval) -> bool {
    let (Some(ours), Some(our_interval)) = (figure.value, figure.interval) else {
        return false;
    };
    let ours = ours.to_f64();
    let reach = if ours < theirs {
        (our_interval.most - ours).hypot(theirs - their_interval.least)
    } else {
        (ours - our_interval.least).hypot(their_interval.most - theirs)
    };
    (ours - theirs).abs() <= reach
}
