//! Texts that go out as a spreadsheet, and come back corrected.

use std::fs;

use super::assert_mentions;
use crate::support::Shell;

/// The sample campaign, whose texts have been written to `t.csv`.
fn with_a_sheet_out() -> Shell {
    let shell = Shell::with_project();
    shell.all_ok(&[
        "set p --garden Chequers --intro Count_the_sqares",
        "set p --garden Slow_start --intro Begin",
        "texts p --of gardens --out t.csv",
    ]);
    shell
}

fn correct(shell: &Shell, old: &str, new: &str) {
    let sheet = shell.read("t.csv");
    assert!(sheet.contains(old), "{sheet}");
    shell.write("t.csv", sheet.replace(old, new));
}

fn intro(shell: &Shell, garden: &str) -> String {
    let file = shell.json(&shell.garden_file(garden));
    file["intro"].as_str().unwrap().to_owned()
}

#[test]
fn the_built_in_texts_come_back_unchanged_in_either_format() {
    let shell = Shell::new();
    shell.ok("new p");
    let before = shell.tree("p");
    for (kind, rows) in [("poems", "149 rows"), ("gardens", "148 rows")] {
        for file in ["t.csv", "t.xlsx"] {
            shell.ok(&format!("texts p --of {kind} --out {file}"));
            let ran = shell.ok(&format!("import {file} --into p"));
            assert_mentions(&ran.out, &["0 cells changed", rows]);
        }
    }
    assert!(shell.tree("p") == before);
    assert!(
        shell
            .read("t.csv")
            .starts_with("\u{feff}id,name,intro,hint,")
    );
}

#[test]
fn a_sheet_saved_as_excels_unicode_text_changes_only_its_corrected_cell() {
    let shell = with_a_sheet_out();
    correct(&shell, "sqares", "squares");
    let sheet = shell.read("t.csv");
    let mut writer = csv::WriterBuilder::new()
        .delimiter(b'\t')
        .from_writer(b"Corrected texts\r\n\r\n".to_vec());
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(sheet.as_bytes());
    for record in reader.records() {
        writer.write_record(&record.unwrap()).unwrap();
    }
    let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
    let marked = format!("\u{feff}{text}");
    let bytes: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(shell.path("back.txt"), bytes).unwrap();

    let before = shell.tree("p");
    let preview = shell.ok("import back.txt --into p --dry-run");
    let change = "the intro of “Chequers”: \"Count the sqares\" → \"Count the squares\"";
    assert_mentions(&preview.out, &[change]);
    assert!(shell.tree("p") == before);

    shell.ok("import back.txt --into p");
    assert_eq!(intro(&shell, "Chequers"), "Count the squares");
    let mut changed = shell.tree("p");
    changed.retain(|path, bytes| before.get(path) != Some(bytes));
    assert_eq!(changed.len(), 1, "{:?}", changed.keys());
}

#[test]
fn a_clash_stops_an_import_until_a_side_is_chosen() {
    let shell = with_a_sheet_out();
    correct(&shell, "sqares", "squares");
    correct(&shell, ",Begin,", ",Begin slowly,");
    shell.ok("set p --garden Chequers --intro Count_the_cells");

    let messages = shell.fails("import t.csv --into p");
    assert_mentions(
        &messages,
        &["clash in the intro of “Chequers”", "--clashes"],
    );
    assert_eq!(intro(&shell, "Slow start"), "Begin");

    shell.ok("import t.csv --into p --clashes project");
    assert_eq!(intro(&shell, "Slow start"), "Begin slowly");
    assert_eq!(intro(&shell, "Chequers"), "Count the cells");
    shell.ok("import t.csv --into p --clashes sheet");
    assert_eq!(intro(&shell, "Chequers"), "Count the squares");
}

#[test]
fn an_unknown_id_is_named_and_the_rest_is_taken_only_on_request() {
    let shell = with_a_sheet_out();
    correct(&shell, "sqares", "squares");
    shell.write("t.csv", shell.read("t.csv") + "no-such-id,Lost,,,,\n");

    let messages = shell.fails("import t.csv --into p");
    assert_mentions(&messages, &["row 16", "no-such-id", "--skip-unknown"]);
    assert_eq!(intro(&shell, "Chequers"), "Count the sqares");
    shell.ok("import t.csv --into p --skip-unknown");
    assert_eq!(intro(&shell, "Chequers"), "Count the squares");
}

#[test]
fn a_sheet_needs_the_ending_of_a_format() {
    let shell = Shell::with_project();
    let ran = shell.run("texts p --of poems --out poems.ods");
    assert_eq!(ran.status, 2);
    assert_mentions(&ran.messages, &[".xlsx or .csv"]);
}
