//! Reading what people really have.

mod doubts;

use super::*;
use crate::garden::Draft;
use crate::textfile::Source;

pub const TEXT: &str = "#....\n..hh.\n.....\ngate: 2,0 S\nside gate: 0,4 E\nrake: wide\ngrooves: 2,2 EW\npebbles: 1,1 dark\n";
pub const JSON: &str = r##"{"rows": ["#....", "..hh.", "....."],
"gate": [2, 0, "S"], "end": [0, 4], "end_side": "E", "wide": true, "clues": {"2,2": "EW"}, "marks": {"1,1": "B"}}"##;
pub const POEMS: &str = r#"{"poems": {"a": {"id": "a", "poem_number": 3}}, "gardens": {"Chequers": "a"}, "practice": "a", "x": [null]}"#;

fn read(bytes: &[u8]) -> Result<Vec<Draft>, String> {
    let drafts = Source::decode("file", bytes).and_then(|source| {
        Ok(read_gardens(&source)?
            .into_iter()
            .map(|found| found.draft)
            .collect())
    });
    drafts.map_err(|error| error.to_string())
}

#[test]
fn every_way_of_saving_or_pasting_gives_the_same_garden() {
    let expected = read(TEXT.as_bytes()).unwrap();
    let reordered = "pebbles: 1,1 b\nRake: Wide\ngrooves: (2, 2) we\n# . . . .\n. . h h .\n. . . . .\nside-gate: 0 4 east\nGate: 2,0 s";
    for text in [
        TEXT,
        reordered,
        JSON,
        &JSON.replace("\"S\"", "\"s\"").replace("EW", "we"),
    ] {
        let variants = [
            format!("\u{feff}{text}"),
            text.replace('\n', "\r\n"),
            format!("\n\n{}", text.replace('\n', "  \n\n\t ")),
            format!("My garden: take 2\n{text}"),
            format!("## Mist\n\n```text\n{text}\n```\n"),
        ];
        let marked = format!("\u{feff}{text}");
        let utf16 = [u16::to_le_bytes, u16::to_be_bytes]
            .map(|order| marked.encode_utf16().flat_map(order).collect::<Vec<u8>>());
        for bytes in variants.into_iter().map(String::into_bytes).chain(utf16) {
            assert_eq!(
                read(&bytes).as_ref(),
                Ok(&expected),
                "{}",
                String::from_utf8_lossy(&bytes)
            );
        }
    }
}

#[test]
fn what_is_ambiguous_or_over_a_limit_is_refused_with_its_place_and_cause() {
    for (text, parts) in [
        (
            "name: Mist\n...\n..\ngate: 1,0 S".to_owned(),
            ["line 2", "Mist", "ragged"],
        ),
        (
            format!("..\n..\ngate: 1,0 S{}", "\n".repeat(2_000_001)),
            ["file", "limit", "2,000,000 lines"],
        ),
        ("..x\n...\ngate: 1,0 S".to_owned(), ["line 1", "'x'", "0,2"]),
        (
            "...\n...\ngate: 1,0 S\ngate: 1,1 S".to_owned(),
            ["line 4", "twice", "file"],
        ),
        (
            "...\n...\ngate: 1,0 S\nrak: wide".to_owned(),
            ["line 4", "rak: wide", "neither"],
        ),
        (
            format!(
                "{JSON}\n{}",
                JSON.replace(r#""2,2": "EW""#, r#""2,2": "EW", "2, 2": "NS""#)
            ),
            ["line 4", "garden 2", "2,2 is given twice"],
        ),
        (
            JSON.replace("\"EW\"", "\"EE\""),
            ["garden 1", "2,2", "two different sides"],
        ),
        (
            JSON.replace("[2, 0,", "[2, 9,"),
            ["garden 1", "gate", "outside"],
        ),
        (
            format!(
                r#"{{"name": "Vast", "rows": {:?}, "gate": [0, 0, "N"]}}"#,
                vec![".".repeat(13); 12]
            ),
            ["Vast", "12×13", "144"],
        ),
        ("[".repeat(100_000), ["line 1", "nested", "64"]),
        (
            format!(r#"{{"name": "{}"}}"#, "a".repeat(200_000)),
            ["line 1", "longer", "100,000"],
        ),
        (
            "HHH\n...\ngate: 0,0 N".to_owned(),
            ["line 1", "HHH", "name:"],
        ),
        (
            format!("{}\n{JSON}", &JSON.replace('\n', " ")[1..]),
            ["line 1", "file", "JSON"],
        ),
        (
            format!("[{}0]", "{},".repeat(500_000)),
            ["line 1", "limit", "400,000"],
        ),
        (" \n".to_owned(), ["file", "no", "garden"]),
    ] {
        let error = read(text.as_bytes()).unwrap_err();
        assert!(parts.iter().all(|part| error.contains(part)), "{error}");
    }
}

#[test]
fn a_key_between_two_gardens_goes_with_the_one_that_it_touches() {
    let source = Source::decode(
        "file",
        b"...\ngate: 0,0 S\nname: First\n\nrake: wide\n...\ngate: 0,0 S",
    )
    .unwrap();
    let found: Vec<_> = read_gardens(&source)
        .unwrap()
        .into_iter()
        .map(|found| (found.name, found.draft.rake().name()))
        .collect();
    assert_eq!(
        found,
        [(Some("First".to_owned()), "ordinary"), (None, "wide")]
    );
}
