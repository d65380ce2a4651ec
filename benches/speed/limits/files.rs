//! The limits on what is read: files of gardens, sheets, links and reports.

use std::fs::File;
use std::io::Write;

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use super::empty_garden;
use super::trial::Yard;
use crate::packing::{packed, record};
use crate::program::listed_gardens;

const MEGABYTE: usize = 1024 * 1024;

/// It reads a file as an import would, and leaves the project as it is for the next trial.
const IMPORT: &str = "import file --into temple --dry-run";

pub fn gardens_and_json(yard: &Yard) {
    let garden = empty_garden(3, 3);
    let padded = |bytes: usize| {
        let blank_line = " ".repeat(99) + "\n";
        let mut text = garden.clone() + &blank_line.repeat(bytes / blank_line.len() + 1);
        text.truncate(bytes);
        text
    };
    yard.write("file", padded(32 * MEGABYTE));
    yard.accepts("a file of 32 MB", IMPORT);
    yard.write("file", padded(32 * MEGABYTE + 1));
    yard.refuses("a file of a byte more", IMPORT, "32 MB");
    yard.refuses("a file with no end", "analyze /dev/zero", "32 MB");

    yard.write("file", garden.clone() + &"\n".repeat(30 * MEGABYTE));
    yard.refuses("30 million lines", IMPORT, "2,000,000 lines");

    yard.write("file", garden.repeat(50_000));
    yard.accepts("50,000 gardens", IMPORT);
    yard.write("file", garden.repeat(50_001));
    yard.refuses("50,001 gardens", IMPORT, "50,000");

    let write_garden_with = |key: &str, value: String| {
        let json = format!(r#"{{"rows": ["..", ".."], "gate": [1, 0, "S"], "{key}": {value}}}"#);
        yard.write("file", json);
    };
    let nested = |levels| "[".repeat(levels) + &"]".repeat(levels);
    write_garden_with("other", nested(63));
    yard.accepts("JSON 64 levels deep", IMPORT);
    write_garden_with("other", nested(1_000_000));
    yard.refuses("JSON a million levels deep", IMPORT, "64");

    let list_of = |item: &str, count| format!("[{}]", vec![item; count].join(","));
    write_garden_with("other", list_of("{}", 399_999));
    yard.accepts("400,000 objects", IMPORT);
    write_garden_with("other", list_of("{}", 400_000));
    yard.refuses("400,001 objects", IMPORT, "400,000");
    write_garden_with("other", list_of("[]", 2_999_997));
    yard.accepts("3,000,000 lists", IMPORT);
    write_garden_with("other", list_of("[]", 2_999_998));
    yard.refuses("3,000,001 lists", IMPORT, "3,000,000");

    // A text is measured as it is written, with its quotation marks.
    let text_of = |bytes: usize| format!(r#""{}""#, "n".repeat(bytes - 2));
    write_garden_with("name", text_of(100_000));
    yard.accepts("a text of 100,000 bytes", IMPORT);
    write_garden_with("name", text_of(100_001));
    yard.refuses("a text of 100,001 bytes", IMPORT, "100,000");
}

pub fn sheets(yard: &Yard) {
    let garden = &listed_gardens(&yard.path().join("temple"))[0];
    let id = garden["id"].as_str().unwrap();
    let sheet_with_intro = |bytes| format!("id,intro\n{id},{}\n", "i".repeat(bytes));

    let with_rows_of_strangers = |rows: usize| {
        let strangers = (0..rows).map(|row| format!("{row:016x},Words\n"));
        sheet_with_intro(1) + &strangers.collect::<String>()
    };
    yard.write("file", with_rows_of_strangers(499_998));
    yard.accepts("a sheet of 1,000,000 cells", IMPORT);
    yard.write("file", with_rows_of_strangers(499_999));
    yard.refuses("a sheet of 1,000,002 cells", IMPORT, "1,000,000");

    yard.write("file", sheet_with_intro(50_000));
    yard.accepts("a cell of 50,000 bytes", IMPORT);
    yard.write("file", sheet_with_intro(50_001));
    yard.refuses("a cell of 50,001 bytes", IMPORT, "50,000");

    let mut workbook = zip::ZipWriter::new(File::create(yard.path().join("file")).unwrap());
    let cells = "xl/worksheets/sheet1.xml";
    workbook
        .start_file(cells, SimpleFileOptions::default())
        .unwrap();
    workbook.write_all(&vec![b' '; 33 * MEGABYTE]).unwrap();
    workbook.finish().unwrap();
    yard.refuses("a workbook that unpacks to 33 MB", IMPORT, "32 MB");
}

pub fn links(yard: &Yard) {
    let link_of = |characters: usize| format!("samon.html#g={}", "1".repeat(characters));
    yard.write("file", link_of(32_000));
    yard.refuses("a damaged link of 32,000 characters", IMPORT, "damaged");
    yard.write("file", link_of(30_000_000));
    yard.refuses("a link of 30 million characters", IMPORT, "too long");
}

pub fn reports(yard: &Yard) {
    let garden = &listed_gardens(&yard.path().join("temple"))[0];
    let report = |tester: usize, nickname: &str, record: Value| {
        let report = json!({
            "tester": format!("{tester:016x}"),
            "revision": 1,
            "nickname": nickname,
            "records": [record],
        });
        packed(&report) + "\n"
    };
    let commented = |characters| {
        let mut record = record(garden, "()N");
        record["comment"] = "c".repeat(characters).into();
        record
    };

    let longest_log = "NR".repeat(75_000);
    yard.write("file", report(1, "", record(garden, &longest_log)));
    yard.accepts("150,000 characters of actions", "import file --into temple");
    yard.accepts("replaying those", "play-tests temple");
    yard.write("file", report(1, "", record(garden, &(longest_log + "N"))));
    yard.refuses("150,001 characters of actions", IMPORT, "larger");

    yard.write("file", report(1, "", commented(30 * MEGABYTE)));
    yard.refuses("a report that unpacks to 30 MB", IMPORT, "larger");
    let code = "1".repeat(30_000_000);
    yard.write("file", format!("SamonReport-1-{code}-EndOfReport"));
    yard.refuses("a report of 30 million characters", IMPORT, "larger");

    yard.write("file", report(2, &"n".repeat(40), commented(1000)));
    yard.accepts("a nickname of 40 and a comment of 1,000", IMPORT);
    yard.write("file", report(2, &"n".repeat(41), commented(1)));
    yard.refuses("a nickname of 41", IMPORT, "damaged");
    yard.write("file", report(2, "", commented(1001)));
    yard.refuses("a comment of 1,001", IMPORT, "damaged");

    let chat_of = |testers| -> String {
        let reports = (0..testers).map(|tester| report(tester, "", commented(1)));
        reports.collect()
    };
    yard.write("file", chat_of(10_000));
    yard.accepts("10,000 reports", IMPORT);
    yard.write("file", chat_of(10_001));
    yard.refuses("10,001 reports", IMPORT, "10,000");
}
