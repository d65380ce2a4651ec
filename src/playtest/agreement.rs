//! Measured difficulty beside the predicted.

use std::collections::BTreeSet;

use super::findings::FEWEST_TESTERS;
use super::study::GardenStudy;
use crate::project::GardenId;
use crate::statistics::rank_correlation;
use crate::words::counted;

/// With fewer gardens than this, any two orders agree or disagree by chance.
const FEWEST_GARDENS: usize = 3;

/// How well the workbench's order of difficulty foretold the testers' times, for one kind of garden.
/// Free and strict gardens are never compared.
pub struct Agreement {
    pub is_strict: bool,
    /// The gardens that somebody raked, in play order.
    pub points: Vec<Comparison>,
    /// Spearman's, from −1 to 1.
    pub correlation: Option<f64>,
    /// How many people's times it rests on.
    pub people: usize,
}

pub struct Comparison {
    pub id: GardenId,
    pub name: String,
    /// The garden's height on the difficulty curve.
    pub predicted: f64,
    pub median_seconds: f64,
    pub raked: usize,
}

pub fn kind_name(is_strict: bool) -> &'static str {
    if is_strict { "strict" } else { "free" }
}

impl Agreement {
    /// `None` if nobody has raked a garden of this kind.
    pub fn new(gardens: &[GardenStudy], is_strict: bool) -> Option<Self> {
        let mut points = Vec::new();
        let mut people = BTreeSet::new();
        for garden in gardens {
            if let Some(version) = &garden.now
                && let Some(median_seconds) = version.median_seconds
                && let Some(difficulty) = garden.difficulty
                && difficulty.is_strict() == is_strict
            {
                points.push(Comparison {
                    id: garden.entry.id,
                    name: garden.entry.name.clone(),
                    predicted: difficulty.height(),
                    median_seconds,
                    raked: version.raked(),
                });
                let rakers = version
                    .attempts
                    .iter()
                    .filter(|it| it.first_raking.is_some());
                people.extend(rakers.map(|attempt| attempt.testimony.tester()));
            }
        }
        if points.is_empty() {
            return None;
        }
        let mut correlation = None;
        if points.len() >= FEWEST_GARDENS {
            let predicted: Vec<f64> = points.iter().map(|it| it.predicted).collect();
            let measured: Vec<f64> = points.iter().map(|it| it.median_seconds).collect();
            correlation = rank_correlation(&predicted, &measured);
        }
        Some(Self {
            is_strict,
            correlation,
            people: people.len(),
            points,
        })
    }

    pub fn kind(&self) -> &'static str {
        kind_name(self.is_strict)
    }

    pub fn sentence(&self) -> String {
        let gardens = counted(self.points.len(), &format!("{} garden", self.kind()));
        let testers = counted(self.people, "tester");
        let Some(correlation) = self.correlation else {
            return format!(
                "No rank correlation yet, from {gardens} and {testers}. \
                 It needs {FEWEST_GARDENS} raked gardens that differ."
            );
        };
        let mut sentence = format!(
            "Predicted difficulty and median time have a rank correlation of {correlation:.2}, \
             over {gardens} and {testers}."
        );
        if self.people < FEWEST_TESTERS {
            sentence += " That is too few testers to tell.";
        }
        sentence
    }
}
