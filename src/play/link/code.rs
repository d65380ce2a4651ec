//! A list of small choices as one short word.
//!
//! The choices are the digits of a number in a *mixed radix*: each has as many values as there were
//! options, so a forced move costs nothing. The number is written in base 62, because chat programs
//! break a link at anything but letters and digits. Its highest digit is a 1 that marks the end.

use num_bigint::BigUint;
use num_integer::Integer;

use super::LinkError;
use crate::play::{Key, base62};

const VERSION: char = '1';

/// Progress in ten times the built-in campaign takes about 20,000 characters.
const LONGEST: usize = 32_000;

/// The checksum at the end of a code, by which a cut or a slip is noticed. Its value is its length.
#[derive(Clone, Copy)]
pub enum Check {
    /// It is enough for a raking, which must also name a garden and turn out to be a raking.
    Short = 1,
    Long = 4,
}

impl Check {
    fn of(self, code: &str) -> String {
        let Key(hash) = Key::of_text(code);
        let bytes = hash.to_le_bytes().into_iter().take(self as usize);
        bytes.map(base62::letter).collect()
    }
}

/// Choices, in the order that they will be read.
#[derive(Default)]
pub struct Writer(Vec<Choice>);

struct Choice {
    chosen: u64,
    options: u64,
}

impl Writer {
    /// Adds one choice of so many, counted from 0.
    pub fn choice(&mut self, chosen: usize, options: usize) {
        self.0.push(Choice {
            chosen: chosen.min(options - 1) as u64,
            options: options as u64,
        });
    }

    /// Adds which one of a list something is.
    pub fn one_of<T: PartialEq>(&mut self, chosen: T, options: &[T]) {
        let index = options.iter().position(|option| *option == chosen);
        self.choice(index.unwrap_or(0), options.len());
    }

    pub fn flag(&mut self, is_set: bool) {
        self.choice(usize::from(is_set), 2);
    }

    pub fn key(&mut self, Key(key): Key) {
        self.0.push(Choice {
            chosen: u64::from(key),
            options: 1 << 32,
        });
    }

    pub fn finish(self, check: Check) -> String {
        let mut number = BigUint::from(1_u8);
        for Choice { chosen, options } in self.0.into_iter().rev() {
            number = number * options + chosen;
        }
        let digits = number.to_radix_le(base62::BASE);
        let letters = digits.into_iter().map(base62::letter);
        let code: String = std::iter::once(VERSION).chain(letters).collect();
        format!("{code}{}", check.of(&code))
    }
}

/// The choices that have not been read yet.
#[derive(Clone, Debug)]
pub struct Reader(BigUint);

impl Reader {
    pub fn new(code: &str, check: Check) -> Result<Self, LinkError> {
        let digits = digits(code)?;
        if digits.len() <= check as usize {
            return Err(LinkError::Damaged);
        }
        let (checked, checksum) = code.split_at(code.len() - check as usize);
        if checksum != check.of(checked) {
            return Err(LinkError::Damaged);
        }
        let digits = &digits[..digits.len() - check as usize];
        let number = BigUint::from_radix_le(digits, base62::BASE);
        number.map(Self).ok_or(LinkError::NotACode)
    }

    pub fn choice(&mut self, options: usize) -> Result<usize, LinkError> {
        self.take(options as u64).map(|chosen| chosen as usize)
    }

    pub fn one_of<T: Copy>(&mut self, options: &[T]) -> Result<T, LinkError> {
        Ok(options[self.choice(options.len())?])
    }

    pub fn flag(&mut self) -> Result<bool, LinkError> {
        Ok(self.choice(2)? == 1)
    }

    pub fn key(&mut self) -> Result<Key, LinkError> {
        self.take(1 << 32).map(|key| Key(key as u32))
    }

    /// Fails unless all that is left is the mark of the end.
    pub fn finish(self) -> Result<(), LinkError> {
        if self.0 == BigUint::from(1_u8) {
            Ok(())
        } else {
            Err(LinkError::Damaged)
        }
    }

    fn take(&mut self, options: u64) -> Result<u64, LinkError> {
        let options = BigUint::from(options);
        // A number that is this small has lost the mark of its end.
        if options == BigUint::ZERO || self.0 < options {
            return Err(LinkError::Damaged);
        }
        let (rest, chosen) = self.0.div_rem(&options);
        self.0 = rest;
        u64::try_from(chosen).or(Err(LinkError::Damaged))
    }
}

/// The digits after the version, the lowest first.
fn digits(code: &str) -> Result<Vec<u8>, LinkError> {
    if code.len() > LONGEST {
        return Err(LinkError::TooLong);
    }
    let digits = base62::digits(code).ok_or(LinkError::NotACode)?;
    match code.chars().next() {
        None => Err(LinkError::Damaged),
        Some(VERSION) => Ok(digits[1..].to_vec()),
        Some(_) => Err(LinkError::OtherVersion),
    }
}
