//! A wish: one demand on one measure, such as `tier<=2`.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use super::{Measure, UnknownKey, Value};
use crate::analysis::Assessment;
use crate::garden::Draft;
use crate::words::excerpt;

/// How a value must compare with a wish's number. It displays as it is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Relation {
    #[strum(to_string = "<=")]
    AtMost,
    #[strum(to_string = ">=")]
    AtLeast,
    #[strum(to_string = "=")]
    Exactly,
    #[strum(to_string = "<")]
    Below,
    #[strum(to_string = ">")]
    Above,
}

impl Relation {
    /// The characters that any spelling of a relation, right or wrong, is made of.
    pub const SIGNS: [char; 7] = ['<', '>', '=', '≤', '≥', '!', '≠'];

    /// As it is printed.
    pub fn sign(self) -> &'static str {
        match self {
            Self::AtMost => "≤",
            Self::AtLeast => "≥",
            Self::Exactly => "=",
            Self::Below => "<",
            Self::Above => ">",
        }
    }

    fn read(signs: &str) -> Option<Self> {
        match signs {
            "<=" | "≤" => Some(Self::AtMost),
            ">=" | "≥" => Some(Self::AtLeast),
            "=" | "==" => Some(Self::Exactly),
            "<" => Some(Self::Below),
            ">" => Some(Self::Above),
            _ => None,
        }
    }

    /// Whether a value that compares so with the number meets it.
    pub fn allows(self, ordering: Ordering) -> bool {
        match self {
            Self::AtMost => ordering.is_le(),
            Self::AtLeast => ordering.is_ge(),
            Self::Exactly => ordering.is_eq(),
            Self::Below => ordering.is_lt(),
            Self::Above => ordering.is_gt(),
        }
    }
}

/// A demand on one measure. It displays as it is typed, and is read back from that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wish {
    pub measure: Measure,
    pub relation: Relation,
    pub number: Value,
}

impl Measure {
    pub fn wish(self, relation: Relation, number: f64) -> Wish {
        Wish {
            measure: self,
            relation,
            number: Value::from_f64(number),
        }
    }

    /// A wish to start from: for at least the present value, or else for the least that there is.
    pub fn first_wish(self, present: Option<Value>) -> Wish {
        // It is rounded down, so that it is short and the garden still meets it.
        let rounded = |value: Value| (100.0 * value.to_f64()).floor() / 100.0;
        self.at_least(present.map_or(self.scale().least, rounded))
    }

    pub fn at_most(self, number: impl Into<f64>) -> Wish {
        self.wish(Relation::AtMost, number.into())
    }

    pub fn at_least(self, number: impl Into<f64>) -> Wish {
        self.wish(Relation::AtLeast, number.into())
    }

    pub fn exactly(self, number: impl Into<f64>) -> Wish {
        self.wish(Relation::Exactly, number.into())
    }

    pub fn above(self, number: impl Into<f64>) -> Wish {
        self.wish(Relation::Above, number.into())
    }
}

impl Wish {
    /// Whether a value of its measure meets it. A garden that has no such value meets no wish.
    pub fn is_met_by(self, value: Option<Value>) -> bool {
        value.is_some_and(|value| self.relation.allows(value.compare(self.number)))
    }

    pub fn holds_for(self, draft: &Draft, assessment: &Assessment) -> bool {
        self.is_met_by(self.measure.of(draft, assessment))
    }

    /// Whether a garden meets every one of these wishes.
    pub fn all_hold(wishes: &[Self], draft: &Draft, assessment: &Assessment) -> bool {
        wishes.iter().all(|wish| wish.holds_for(draft, assessment))
    }

    /// How far a value is from its number. The scale is logarithmic, so that a count in the millions
    /// can be weighed against a tier.
    pub fn distance_to(self, value: Value) -> f64 {
        let wanted = self.number.to_f64().max(0.0);
        (value.to_f64().ln_1p() - wanted.ln_1p()).abs()
    }

    /// As the window says it, such as `at par ≤ 2`.
    pub fn in_words(self) -> String {
        format!("{} {} {}", self.measure, self.relation.sign(), self.number)
    }
}

impl fmt::Display for Wish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.measure.key(), self.relation, self.number)
    }
}

/// Why some text is not a wish.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WishError {
    #[error("a wish is a key, one of <= >= = < >, and a number, in quotes: 'tier<=2'")]
    Form,
    #[error(transparent)]
    Key(#[from] UnknownKey),
    #[error("\"{0}\" is not a comparison; write one of <= >= = < >")]
    Relation(String),
    #[error("\"{0}\" is not a number; write one number, with no commas, as 1000 or 0.45")]
    Number(String),
}

impl FromStr for Wish {
    type Err = WishError;

    fn from_str(text: &str) -> Result<Self, WishError> {
        let (key, relation, number) = split_wish(text)?;
        Ok(Self {
            measure: key.parse()?,
            relation,
            number,
        })
    }
}

/// The key, the relation and the number of a text such as `tier<=2`. The key may be any word.
pub fn split_wish(text: &str) -> Result<(&str, Relation, Value), WishError> {
    let (key, rest) = text.split_at(text.find(Relation::SIGNS).ok_or(WishError::Form)?);
    let number = rest.trim_start_matches(Relation::SIGNS);
    let signs = &rest[..rest.len() - number.len()];
    if key.trim().is_empty() || number.trim().is_empty() {
        return Err(WishError::Form);
    }
    let relation = Relation::read(signs).ok_or_else(|| WishError::Relation(excerpt(signs)))?;
    Ok((key, relation, read_number(number.trim())?))
}

fn read_number(text: &str) -> Result<Value, WishError> {
    if let Ok(whole) = text.parse() {
        return Ok(Value::Whole(whole));
    }
    match text.parse::<f64>() {
        Ok(real) if real.is_finite() => Ok(Value::from_f64(real)),
        _ => Err(WishError::Number(excerpt(text))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wish(text: &str) -> Wish {
        text.parse().unwrap()
    }

    #[test]
    fn a_wish_is_read_as_people_type_it() {
        for typed in ["at_par<=2", " At-Par <= 2 ", "at par ≤ 2.0", "AT_PAR<=+2"] {
            assert_eq!(wish(typed).to_string(), "at_par<=2");
        }
        assert_eq!(wish("density==.45").to_string(), "density=0.45");
    }

    #[test]
    fn what_is_wrong_with_a_wish_is_named() {
        let faults = [
            ("tier", "a wish is a key"),
            ("tier<=", "a wish is a key"),
            ("<=2", "a wish is a key"),
            ("teir<=2", "there is no measure \"teir\""),
            ("tier=<2", "\"=<\" is not a comparison"),
            ("tier!=2", "\"!=\" is not a comparison"),
            ("tier<=two", "\"two\" is not a number"),
            ("density<0,45", "\"0,45\" is not a number"),
            ("par<nan", "\"nan\" is not a number"),
            ("par>2<9", "\"2<9\" is not a number"),
        ];
        for (typed, cause) in faults {
            let message = typed.parse::<Wish>().unwrap_err().to_string();
            assert!(message.starts_with(cause), "{typed}: {message}");
        }
    }

    #[test]
    fn a_missing_value_meets_no_wish_and_large_counts_compare_exactly() {
        assert!(!wish("tier<=5").is_met_by(None));
        let above = wish("rakings>18446744073709551616");
        assert!(above.is_met_by(Some(Value::Whole((1 << 64) + 1))));
        assert!(!above.is_met_by(Some(Value::Whole(1 << 64))));
        assert!(wish("density=0.4").is_met_by(Some(Value::Real(10.0 / 25.0))));
    }
}
