//! Sheets of texts that come back, as CSV and as xlsx.

use std::io::{Cursor, Read, Write};
use std::sync::LazyLock;

use proptest::prelude::*;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::{damaged, seeded};
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::project::Project;
use crate::spreadsheet::Format;
use crate::store::{Changes, Contents};
use crate::textfile::{InputError, Source};
use crate::texts::tests::{project, written};
use crate::texts::{Corrections, Kind, Sheet};

const CSV_PIECES: &[&str] = &[";", "\t", "\r", "\"\"", "'", "=", "id", "stamp", "sep=;\n"];
const XML_PIECES: &[&str] = &["<", ">", "/", "&", "&#0;", "_x000D_", "A", "XFD", "9"];

/// The files of a workbook that hold its cells and their texts.
const CELLS: &str = "xl/worksheets/sheet1.xml";
const STRINGS: &str = "xl/sharedStrings.xml";

static PROJECT: LazyLock<Project> = LazyLock::new(project);
static WORKBOOK: LazyLock<Vec<u8>> =
    LazyLock::new(|| written(&PROJECT, Kind::Gardens, Format::Xlsx));

fn damaged_csv() -> impl Strategy<Value = Vec<u8>> {
    let csv = |kind| String::from_utf8(written(&PROJECT, kind, Format::Csv)).unwrap();
    damaged(vec![csv(Kind::Gardens), csv(Kind::Poems)], CSV_PIECES)
}

/// A sound zip archive, in which one file is damaged.
fn damaged_workbook(path: &'static str) -> impl Strategy<Value = Vec<u8>> {
    let mut xml = String::new();
    let mut sound = ZipArchive::new(Cursor::new(&*WORKBOOK)).unwrap();
    sound
        .by_name(path)
        .unwrap()
        .read_to_string(&mut xml)
        .unwrap();
    damaged(vec![xml], XML_PIECES).prop_map(move |xml| workbook_with(path, &xml))
}

fn workbook_with(path: &str, xml: &[u8]) -> Vec<u8> {
    let mut sound = ZipArchive::new(Cursor::new(&*WORKBOOK)).unwrap();
    let replaced = sound.index_for_name(path).unwrap();
    let mut workbook = ZipWriter::new(Cursor::new(Vec::new()));
    for index in (0..sound.len()).filter(|&index| index != replaced) {
        let file = sound.by_index_raw(index).unwrap();
        workbook.raw_copy_file(file).unwrap();
    }
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    workbook.start_file(path, stored).unwrap();
    workbook.write_all(xml).unwrap();
    workbook.finish().unwrap().into_inner()
}

/// Sheets are refused by name, or their corrections leave a project that can be saved.
fn correct_or_refuse(sheets: Result<Vec<Sheet>, InputError>) {
    let compare = |sheets: Vec<Sheet>| {
        Corrections::new(&PROJECT, &sheets, &Reports::default(), &Cancel::default()).unwrap()
    };
    match sheets.and_then(compare) {
        Err(error) => assert!(error.to_string().starts_with("damaged"), "{error}"),
        Ok(corrections) => {
            let mut contents = Contents {
                project: PROJECT.clone(),
                ..Contents::default()
            };
            corrections.apply(&mut contents.project);
            let none = Contents::default();
            let read_back = Changes::between(&none, &contents).applied_to(&none);
            assert_eq!(read_back, Ok(contents));
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_csv_file_is_refused_or_taken(bytes in damaged_csv()) {
        let sheet = Source::decode("damaged", &bytes).and_then(|it| Sheet::in_text(&it));
        correct_or_refuse(sheet.map(Vec::from_iter));
    }

    #[test]
    fn a_damaged_workbook_is_refused_or_taken(
        bytes in prop_oneof![damaged_workbook(CELLS), damaged_workbook(STRINGS)],
    ) {
        correct_or_refuse(Sheet::in_workbook("damaged", &bytes));
    }
}
