//! Medians, ranks and intervals.

/// The middle value, or the mean of the middle two. `None` if there are no values.
pub fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    let upper = *values.get(values.len() / 2)?;
    let lower = values[(values.len() - 1) / 2];
    Some(lower.midpoint(upper))
}

/// Each value's rank, from 0 for the least. Equal values share the mean of their ranks.
pub fn ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value: &f64| {
        let lower = values.iter().filter(|&other| other < value).count();
        let equal = values.iter().filter(|&other| other == value).count();
        lower as f64 + (equal as f64 - 1.0) / 2.0
    };
    values.iter().map(rank).collect()
}

/// Spearman's rank correlation of two lists of one length, from −1 to 1. `None` if either list has
/// only one value, however often.
pub fn rank_correlation(first: &[f64], second: &[f64]) -> Option<f64> {
    let mean_rank = (first.len() as f64 - 1.0) / 2.0;
    let mut products = 0.0;
    let mut first_squares = 0.0;
    let mut second_squares = 0.0;
    for (one, other) in ranks(first).into_iter().zip(ranks(second)) {
        products += (one - mean_rank) * (other - mean_rank);
        first_squares += (one - mean_rank).powi(2);
        second_squares += (other - mean_rank).powi(2);
    }
    let spread: f64 = first_squares * second_squares;
    (spread > 0.0).then(|| products / spread.sqrt())
}

/// The shares of all players that are believable, when so many of some testers did a thing.
pub struct Interval {
    pub least: f64,
    pub most: f64,
}

impl Interval {
    /// Wilson's score interval, at 95%. Unlike the usual one, it holds for a handful of people.
    pub fn of(some: usize, testers: usize) -> Self {
        const Z: f64 = 1.96;

        let some = some as f64;
        let testers = testers as f64;
        let centre = (some + Z * Z / 2.0) / (testers + Z * Z);
        let spread = (some * (testers - some) / testers + Z * Z / 4.0).sqrt();
        let radius = Z * spread / (testers + Z * Z);
        Self {
            least: (centre - radius).max(0.0),
            most: (centre + radius).min(1.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_of_an_even_number_is_the_mean_of_the_middle_two() {
        assert_eq!(median(vec![]), None);
        assert_eq!(median(vec![9.0, 1.0, 2.0]), Some(2.0));
        assert_eq!(median(vec![9.0, 1.0, 2.0, 4.0]), Some(3.0));
    }

    #[test]
    fn rank_correlation_shares_ties_and_needs_some_spread() {
        assert_eq!(ranks(&[5.0, 1.0, 5.0, 7.0]), [1.5, 0.0, 1.5, 3.0]);
        let rising = [1.0, 2.0, 3.0, 4.0];
        assert_eq!(
            rank_correlation(&rising, &[90.0, 8.0, 7.0, 0.5]),
            Some(-1.0)
        );
        // One swap of neighbours among four: 1 − 6 × 2 ÷ (4 × 15).
        assert_eq!(
            rank_correlation(&rising, &[1.0, 30.0, 20.0, 99.0]),
            Some(0.8)
        );
        assert_eq!(rank_correlation(&rising, &[3.0; 4]), None);
    }

    #[test]
    fn five_of_eight_may_be_anything_from_a_third_to_most() {
        let interval = Interval::of(5, 8);
        assert_eq!(
            format!("{:.3} {:.3}", interval.least, interval.most),
            "0.306 0.863"
        );
    }
}
