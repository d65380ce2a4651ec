//! Writes a tester's report as docs/formats.md describes it, with none of the product's own code.
//! The tests use this too.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use num_bigint::BigUint;
use serde_json::{Value, json};

const ALPHABET: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

pub fn packed(report: &Value) -> String {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(report.to_string().as_bytes()).unwrap();
    let digits = BigUint::from_bytes_be(&encoder.finish().unwrap()).to_radix_be(62);
    let letter = |digit: u8| char::from(ALPHABET[usize::from(digit)]);
    let code: String = digits.into_iter().map(letter).collect();
    format!("SamonReport-1-{code}-EndOfReport")
}

/// The record of a garden, which is given as a line of `samon list --json`.
pub fn record(garden: &Value, log: &str) -> Value {
    json!({
        "id": key(garden["id"].as_str().unwrap()),
        "garden": garden["garden"],
        "log": log,
        "idle": 0,
    })
}

/// The two halves of a text's 64-bit FNV-1a hash, joined by exclusive or.
fn key(text: &str) -> u32 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for byte in text.bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    (hash ^ (hash >> 32)) as u32
}
