//! Medians, ranks and intervals.

/// The middle value, or the mean of the middle two. `None` if there are no values.
pub fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    let upper = *values.get(values.len() / 2)?;
    let lower = values[(values.len() - 1) / 2];
    Some(lower.midpoint(upper))
}

/// Each value's rank, from 0 for the least. Equal values share the mean of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value: &f64| {
        let lower = sorted.partition_point(|other| other < value);
        let equal = sorted.partition_point(|other| other <= value) - lower;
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

/// So many standard deviations to each side hold 95% of a normal distribution.
pub const Z: f64 = 1.96;

/// The values that are believable for a whole population, given a sample of it. All are at 95%.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub least: f64,
    pub most: f64,
}

impl Interval {
    /// For a share: Wilson's score interval. Unlike the usual one, it holds for a handful of testers,
    /// and for a share near 0.
    pub fn of(some: usize, sample: usize) -> Self {
        let some = some as f64;
        let sample = sample as f64;
        let centre = (some + Z * Z / 2.0) / (sample + Z * Z);
        let spread = (some * (sample - some) / sample + Z * Z / 4.0).sqrt();
        let interval = Self::round(centre, Z * spread / (sample + Z * Z));
        Self {
            least: if some == 0.0 { 0.0 } else { interval.least },
            most: if some == sample { 1.0 } else { interval.most },
        }
    }

    /// For something that is never below 0.
    pub fn round(centre: f64, radius: f64) -> Self {
        Self {
            least: (centre - radius).max(0.0),
            most: centre + radius,
        }
    }

    /// For the median of some sorted values: two of them, by their ranks. `None` for fewer than six.
    pub fn of_median(sorted: &[f64]) -> Option<Self> {
        let count = sorted.len() as f64;
        let rank = ((count - Z * count.sqrt()) / 2.0).round() as usize;
        let outside = rank.checked_sub(1)?;
        Some(Self {
            least: sorted[outside],
            most: sorted[sorted.len() - 1 - outside],
        })
    }

    /// For a mean, by the normal approximation. `None` for fewer than 30 values, where that is poor.
    pub fn of_mean(values: &[f64]) -> Option<Self> {
        if values.len() < 30 {
            return None;
        }
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        let variance = squares / (count - 1.0);
        Some(Self::round(mean, Z * (variance / count).sqrt()))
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
    fn a_median_of_a_hundred_lies_between_the_fortieth_and_the_sixty_first() {
        let values: Vec<f64> = (1..=100).map(f64::from).collect();
        let interval = Interval::of_median(&values).unwrap();
        assert_eq!((interval.least, interval.most), (40.0, 61.0));
        assert_eq!(Interval::of_median(&values[..5]), None);
        // Their standard deviation is 29.01.
        let interval = Interval::of_mean(&values).unwrap();
        assert_eq!(format!("{:.2}", interval.most - 50.5), "5.69");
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
