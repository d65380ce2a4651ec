//! Arguments that are one value or a range, such as `7x7` or `6x6-8x8`.

use std::str::FromStr;

use crate::garden::Size;

/// A range with both ends included.
#[derive(Clone, Copy)]
pub struct Span<T> {
    pub low: T,
    pub high: T,
}

impl<T: FromStr> FromStr for Span<T> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, T::Err> {
        let (low, high) = text.split_once('-').unwrap_or((text, text));
        Ok(Self {
            low: low.parse()?,
            high: high.parse()?,
        })
    }
}

pub fn sizes(text: &str) -> Result<Span<Size>, String> {
    let sizes = Span::<Size>::from_str(text).map_err(|error| error.to_string())?;
    if sizes.low.rows() > sizes.high.rows() || sizes.low.columns() > sizes.high.columns() {
        return Err("give the smaller size first".to_owned());
    }
    Ok(sizes)
}

pub fn tiers(text: &str) -> Result<Span<u8>, String> {
    if let Ok(tiers) = Span::<u8>::from_str(text)
        && 1 <= tiers.low
        && tiers.low <= tiers.high
        && tiers.high <= 5
    {
        return Ok(tiers);
    }
    Err("give a tier from 1 to 5, or a range such as 3-4".to_owned())
}
