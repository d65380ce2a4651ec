//! Digits as letters, for links and reports. Chat programs break a word at any other sign, or take
//! it for formatting.

pub const BASE: u32 = 62;

/// It is in the order of ASCII, which [`digits`] relies on.
const ALPHABET: &[u8; BASE as usize] =
    b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// A number that is too large for one digit wraps round.
pub fn letter(digit: u8) -> char {
    char::from(ALPHABET[usize::from(digit) % ALPHABET.len()])
}

/// The digit of each letter. `None` if the text has any other sign.
pub fn digits(text: &str) -> Option<Vec<u8>> {
    let mut digits = Vec::new();
    for letter in text.bytes() {
        digits.push(ALPHABET.binary_search(&letter).ok()? as u8);
    }
    Some(digits)
}
