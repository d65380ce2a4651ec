//! A report as one word, such as `SamonReport-1-3fK…9a-EndOfReport`.
//!
//! The `1` is the version. The middle is the report's JSON, compressed by zlib, whose checksum shows
//! any damage. It is written as a number in base 62, because chat programs take other signs for
//! formatting. A reader passes over all but letters and digits there, so a mail may wrap and quote it.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use num_bigint::BigUint;

use super::{LONGEST_COMMENT, LONGEST_LOGS, LONGEST_NICKNAME, TesterReport};
use crate::play::base62;

const OPENING: &str = "SamonReport-";
const VERSION: u32 = 1;
const CLOSING: &str = "-EndOfReport";

/// The most characters in a report.
pub const LONGEST_TEXT: usize = 96_000;

/// The most bytes that a report may unpack to.
const LARGEST_JSON: usize = 1_000_000;

/// zlib's usual balance of time and size. The page packs the report anew after every stroke.
const COMPRESSION: u8 = 6;

/// Why a report cannot be read. Each displays as the rest of a sentence about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReportError {
    #[error("is not a tester's report")]
    NotAReport,
    #[error("was made by a newer Samon")]
    Newer,
    #[error("is cut off before its \"EndOfReport\"; ask for the whole of it again")]
    CutOff,
    #[error("has lost its beginning; ask for the whole of it again")]
    Headless,
    #[error("is damaged; ask for it again, saved as a file")]
    Damaged,
    #[error("is larger than any report that a page makes")]
    TooLarge,
}

impl TesterReport {
    pub fn to_text(&self) -> String {
        let json = serde_json::to_vec(self).unwrap_or_default();
        // zlib's first byte is never 0, so the number keeps all of the bytes.
        let number = BigUint::from_bytes_be(&compress_to_vec_zlib(&json, COMPRESSION));
        let digits = number.to_radix_be(base62::BASE);
        let code: String = digits.into_iter().map(base62::letter).collect();
        format!("{OPENING}{VERSION}-{code}{CLOSING}")
    }

    /// Reads a text that is one report and nothing else. [`sightings`] finds those in other texts.
    pub fn from_text(text: &str) -> Result<Self, ReportError> {
        if text == CLOSING {
            return Err(ReportError::Headless);
        }
        let rest = text.strip_prefix(OPENING).ok_or(ReportError::NotAReport)?;
        let rest = rest.strip_suffix(CLOSING).ok_or(ReportError::CutOff)?;
        let (version, code) = rest.split_once('-').ok_or(ReportError::Damaged)?;
        match version.parse::<u32>() {
            Ok(VERSION) => {}
            Ok(later) if later > VERSION => return Err(ReportError::Newer),
            _ => return Err(ReportError::Damaged),
        }
        if text.len() > LONGEST_TEXT {
            return Err(ReportError::TooLarge);
        }

        let report: Self =
            serde_json::from_slice(&unpacked(code)?).or(Err(ReportError::Damaged))?;
        if report.length_of_logs() > LONGEST_LOGS {
            return Err(ReportError::TooLarge);
        }
        let mut comments = report.records.iter().map(|record| &record.comment);
        let has_long_comment = comments.any(|it| it.chars().count() > LONGEST_COMMENT);
        if has_long_comment || report.nickname.chars().count() > LONGEST_NICKNAME {
            return Err(ReportError::Damaged);
        }
        Ok(report)
    }
}

fn unpacked(code: &str) -> Result<Vec<u8>, ReportError> {
    let digits = base62::digits(code).ok_or(ReportError::Damaged)?;
    let number = BigUint::from_radix_be(&digits, base62::BASE);
    let bytes = number.ok_or(ReportError::Damaged)?.to_bytes_be();
    decompress_to_vec_zlib_with_limit(&bytes, LARGEST_JSON).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => ReportError::TooLarge,
        _ => ReportError::Damaged,
    })
}

/// Something in a message that begins or ends as a report does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sighting {
    /// Where it begins or, if that is lost, ends. It is counted from 1.
    pub line: usize,
    /// It is as the page wrote it again, unless it is damaged.
    pub text: String,
}

/// Every report in a message, however its lines have been wrapped and quoted.
pub fn sightings(message: &str) -> Vec<Sighting> {
    // A line may break inside the opening itself, so the lines are joined before it is looked for.
    let mut joined = String::new();
    let mut line_starts = Vec::new();
    for line in message.lines() {
        line_starts.push(joined.len());
        joined.extend(unquoted(line).chars().filter(char::is_ascii_graphic));
    }

    let openings = joined.match_indices(OPENING);
    let mut marks: Vec<(usize, &str)> = openings
        .filter(|(start, _)| has_version(&joined[start + OPENING.len()..]))
        .chain(joined.match_indices(CLOSING))
        .collect();
    marks.sort();

    let mut found = Vec::new();
    let mut marks = marks.into_iter().peekable();
    while let Some((start, mark)) = marks.next() {
        let mut text = CLOSING.to_owned();
        if mark == OPENING {
            let closing = marks.next_if(|&(_, next)| next == CLOSING);
            text = closing.map_or(OPENING.to_owned(), |(end, _)| tidied(&joined[start..end]));
        }
        let line = line_starts.partition_point(|&line_start| line_start <= start);
        found.push(Sighting { line, text });
    }
    found
}

/// A line without the marks of quotation before it, or the `=` with which raw mail breaks a line.
fn unquoted(line: &str) -> &str {
    line.trim_start_matches(|c: char| c.is_whitespace() || c == '>' || c == '|')
        .trim_end_matches("=20")
        .trim_end_matches(|c: char| c.is_whitespace() || c == '=')
}

/// Whether a text begins as `1-` does. If not, what came before it only mentions reports.
fn has_version(text: &str) -> bool {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    after_digits.len() < text.len() && after_digits.starts_with('-')
}

/// A whole report, from its text up to its closing, without the signs that have got in among its letters.
fn tidied(text: &str) -> String {
    let rest = text.strip_prefix(OPENING).unwrap_or_default();
    let (version, rest) = rest.split_once('-').unwrap_or_default();
    let code: String = rest.matches(|c: char| c.is_ascii_alphanumeric()).collect();
    format!("{OPENING}{version}-{code}{CLOSING}")
}
