use super::*;
use crate::analysis::{HintChoice, Reports};
use crate::cancel::Cancel;
use crate::garden::{Draft, Size};
use crate::poem::{Field, Poem};
use crate::project::{Entry, FitSource, GardenId, Place, Project};
use crate::spreadsheet::{Format, is_workbook};
use crate::textfile::Source;

const MIST: &str = "00000000000a0001";
const PINE: &str = "1234567890123456";

fn id(text: &str) -> GardenId {
    text.to_owned().try_into().unwrap()
}

/// Two gardens and a poem.
pub fn project() -> Project {
    let mut project = Project::default();
    for (own_id, name, columns) in [(MIST, "Mist", 4), (PINE, "Pine", 5)] {
        let entry = Entry {
            id: id(own_id),
            intro: Some(format!("Enter {name}.")),
            ..Entry::new(name, Draft::blank(Size::known(4, columns)))
        };
        project.add(entry, Place::Drafts);
    }
    let mut poem = Poem::new("pond");
    poem.set(Field::Japanese, "古池や\n蛙飛び込む");
    poem.set(Field::Translation, "An old pond;\na \"frog\", jumping");
    project.put_poem(poem);
    project
}

pub fn written(project: &Project, kind: Kind, format: Format) -> Vec<u8> {
    let texts = Texts::of(project, kind, None, &Reports::default(), &Cancel::default());
    texts.unwrap().file(format).unwrap()
}

fn csv(project: &Project, kind: Kind) -> String {
    let text = String::from_utf8(written(project, kind, Format::Csv)).unwrap();
    text.trim_start_matches('\u{feff}').to_owned()
}

fn compare(project: &Project, file: impl AsRef<[u8]>) -> Result<Corrections, String> {
    let bytes = file.as_ref();
    let sheets = if is_workbook(bytes) {
        Sheet::in_workbook("sheet", bytes)
    } else {
        let source = Source::decode("sheet", bytes).unwrap();
        Sheet::in_text(&source).map(|sheet| vec![sheet.unwrap()])
    };
    let sheets = sheets.map_err(|error| error.to_string())?;
    let compared = Corrections::new(project, &sheets, &Reports::default(), &Cancel::default());
    compared.unwrap().map_err(|error| error.to_string())
}

fn corrected(project: &Project, file: impl AsRef<[u8]>) -> Project {
    let mut corrected = project.clone();
    compare(project, file).unwrap().apply(&mut corrected);
    corrected
}

fn with_intro(project: &Project, garden: &str, intro: &str) -> Project {
    let mut project = project.clone();
    project.edit(id(garden), |entry| entry.intro = Some(intro.to_owned()));
    project
}

/// The same cells, changed and written with another separator.
fn rewritten(text: &str, separator: u8, change: impl Fn(&mut Vec<Vec<String>>)) -> String {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(text.as_bytes());
    let mut rows: Vec<Vec<String>> = reader.deserialize().map(Result::unwrap).collect();
    change(&mut rows);
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .flexible(true)
        .from_writer(Vec::new());
    rows.iter()
        .for_each(|row| writer.write_record(row).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

#[test]
fn a_sheet_that_comes_back_as_it_went_changes_nothing_whatever_its_texts_are() {
    let awkward = [
        "=1+1", "'=quoted", "''-two", " @ home ", "007", "'tis", "a\r\nb", "_x000D_", "\u{1b}",
    ];
    for words in awkward {
        let project = with_intro(&project(), MIST, words);
        for format in [Format::Csv, Format::Xlsx] {
            for kind in [Kind::Gardens, Kind::Poems] {
                let found = compare(&project, written(&project, kind, format)).unwrap();
                assert!(found.cells.is_empty(), "{words:?} in {format}: {found:?}");
                assert!(found.unknown.is_empty() && found.remarks.is_empty());
            }
        }
    }
}

#[test]
fn a_text_that_starts_like_a_formula_is_guarded_in_csv_and_arrives_without_the_guard() {
    let old = project();
    let new = with_intro(&old, MIST, "=SUM(A1)");
    let sheet = csv(&new, Kind::Gardens);
    assert!(sheet.contains(",'=SUM(A1),") && sheet.contains(&format!("'{PINE},")));
    for typed in ["'=SUM(A1)", "=SUM(A1)"] {
        let sheet = csv(&old, Kind::Gardens).replace("Enter Mist.", typed);
        assert_eq!(corrected(&old, sheet), new);
    }
}

#[test]
fn a_sheet_is_read_however_people_return_it() {
    let old = project();
    let new = with_intro(&old, PINE, "Tritt ein; Kiefer, 松.");
    let sheet = rewritten(&csv(&old, Kind::Gardens), b',', |rows| {
        rows[2][2] = "Tritt ein; Kiefer, 松.".into();
    });
    type Change = fn(&mut Vec<Vec<String>>);
    let changes: [Change; 10] = [
        |_| {},
        |rows| rows.insert(0, vec!["Texts, second round; please check".into()]),
        |rows| {
            rows[0]
                .iter_mut()
                .for_each(|it| *it = format!(" {} ", it.to_uppercase()))
        },
        |rows| rows.insert(2, vec![String::new(); 6]),
        |rows| rows.iter_mut().for_each(|row| row.reverse()),
        |rows| {
            rows.iter_mut()
                .for_each(|row| *row = vec![row[2].clone(), row[0].clone()])
        },
        |rows| rows.insert(0, vec!["Name".into(), "as below".into(), "Hint".into()]),
        |rows| {
            // The reader's own columns would make it a sheet of poems, but for its stamps.
            for row in rows.iter_mut() {
                *row = [0, 2, 5, 4, 4].map(|column| row[column].clone()).into();
            }
            rows[0][3] = "translation".into();
            rows[0][4] = "notes".into();
        },
        |rows| rows.swap(1, 2),
        |rows| _ = rows.remove(1),
    ];
    for change in changes {
        for separator in *b",;\t" {
            let text = rewritten(&sheet, separator, change);
            assert_eq!(corrected(&old, &text), new, "{text}");
            let excel = format!("\u{feff}{}", text.replace('\n', "\r\n"));
            let utf16: Vec<u8> = excel.encode_utf16().flat_map(u16::to_le_bytes).collect();
            assert_eq!(corrected(&old, utf16), new);
        }
    }
}

#[test]
fn a_cell_that_is_only_spelt_another_way_is_no_change() {
    let old = project();
    let gardens = csv(&old, Kind::Gardens).replace("Enter Pine", "Enter\u{a0}Pine");
    let poems = csv(&old, Kind::Poems);
    for sheet in [gardens, poems.replace(",haiku,", ",Ｈａｉｋｕ.,")] {
        assert_eq!(compare(&old, sheet).unwrap().cells.len(), 0);
    }
    let refusal = compare(&old, poems.replace(",haiku,", ",sonnet,")).unwrap_err();
    assert!(refusal.contains("must be haiku or waka"), "{refusal}");
}

#[test]
fn what_the_project_changed_meanwhile_stays_and_clashes_only_with_a_changed_cell() {
    let old = project();
    let sheet = csv(&old, Kind::Gardens).replace("Enter Pine.", "Theirs");
    let elsewhere = with_intro(&old, MIST, "Mine");
    assert_eq!(
        corrected(&elsewhere, &sheet),
        with_intro(&elsewhere, PINE, "Theirs")
    );

    let mut both = with_intro(&old, PINE, "Mine");
    let mut found = compare(&both, &sheet).unwrap();
    assert_eq!((found.clashes(), found.taken()), (1, 0));
    found.cells[0].is_taken = true;
    found.apply(&mut both);
    assert_eq!(both, with_intro(&old, PINE, "Theirs"));
    // The same sheet a second time has nothing left to say.
    assert!(compare(&both, &sheet).unwrap().cells.is_empty());
}

#[test]
fn a_reworded_hint_keeps_its_cells_and_words_for_old_rules_are_flagged() {
    let mut project = project();
    let entry = project.get(id(MIST)).unwrap();
    let spoken = entry
        .find_hint(&Reports::default(), &Cancel::default())
        .unwrap()
        .unwrap();
    let sheet = rewritten(&csv(&project, Kind::Gardens), b',', |rows| {
        assert_eq!(rows[1][3], spoken.text);
        rows[1][2] = "Entrez.".into();
        rows[1][3] = "Regardez ici.".into();
    });
    let translated = corrected(&project, &sheet);
    let entry = translated.get(id(MIST)).unwrap();
    assert!(matches!(&entry.hint, HintChoice::Own { cells, .. } if *cells == spoken.cells));
    assert!(!entry.hint_needs_review() && entry.texts_to_review().is_empty());

    project.replace(
        id(MIST),
        &Draft::blank(Size::known(3, 3)),
        &FitSource::Elsewhere,
    );
    let late = corrected(&project, &sheet);
    assert_eq!(late.get(id(MIST)).unwrap().texts_to_review(), ["intro"]);
}

#[test]
fn what_cannot_be_meant_is_named() {
    let project = project();
    let gardens = csv(&project, Kind::Gardens);
    let poems = csv(&project, Kind::Poems);
    let twice = format!("id,intro\n{MIST},One\n{MIST},Two\n");
    let faults = [
        (
            gardens.replace(",Mist,", ",,"),
            "row 2: the name of “Mist” is empty",
        ),
        (
            gardens.replace("Enter Mist.", "Enter, Mist."),
            "a text may lack its quotes",
        ),
        (
            gardens.replace("Enter Mist.", "#NAME?"),
            "the spreadsheet's error",
        ),
        (gardens.replace("id,", "key,"), "no column headed id"),
        (
            gardens.replace("hint,", "Intro,"),
            "two columns are headed intro",
        ),
        (gardens.replace("v1 ", "v9 "), "its stamp has been changed"),
        (
            poems.replace(|c: char| !c.is_ascii(), "?"),
            "has question marks",
        ),
        (
            poems[..poems.find("frog").unwrap()].to_owned(),
            "may be cut short",
        ),
        (gardens.replace(",Mist,", ",??,"), "has question marks"),
        (
            format!("id,intro\n{MIST},\"Rake it\n{PINE},Two\n"),
            "a closing quote is missing",
        ),
        ("name,intro\nMist,One\n".to_owned(), "no column headed id"),
        (twice, "an earlier row changes"),
    ];
    for (sheet, cause) in faults {
        let message = compare(&project, &sheet).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }

    let emptied = compare(&project, "id,translation\npond,\n").unwrap();
    assert_eq!((emptied.cells.len(), emptied.taken()), (1, 0));

    let twins = compare(&project, gardens.replace(",Mist,", ",Pine,")).unwrap();
    assert!(twins.remarks[0].contains("two gardens would be named “Pine”"));

    let strange = "ID,Translation,French\npond,Splash,Plouf\npuddle,Drip,Ploc\n";
    let found = compare(&project, strange).unwrap();
    assert!(found.unknown[0].contains("row 3: no poem has the id \"puddle\""));
    assert!(found.remarks[0].ends_with("not read: french"));
    assert_eq!(found.cells[0].new, "Splash");
}

#[test]
fn a_workbook_may_have_other_sheets_formulas_and_a_far_stray_cell() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook
        .add_worksheet()
        .write_row(0, 0, ["Japanese", "Translation"])
        .unwrap();
    let sheet = workbook.add_worksheet();
    sheet.write(0, 0, "Round two").unwrap();
    sheet.write_row(2, 1, ["Intro", "Id"]).unwrap();
    sheet.write_formula(3, 1, "=stones").unwrap();
    sheet.write(3, 2, MIST).unwrap();
    sheet.write(1_048_575, 16_383, "stray").unwrap();
    let bytes = workbook.save_to_buffer().unwrap();
    assert_eq!(
        corrected(&project(), &bytes),
        with_intro(&project(), MIST, "=stones")
    );

    let message = compare(&project(), &bytes[..bytes.len() / 2]).unwrap_err();
    assert!(message.contains("is damaged"), "{message}");
}

#[test]
fn a_lookup_that_failed_is_not_taken_for_a_text() {
    for (formula, result) in [("=VLOOKUP(A2,C:D,2)", "#N/A"), ("=C9", "0")] {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        let sheet = workbook.add_worksheet();
        sheet.write_row(0, 0, ["id", "intro"]).unwrap();
        sheet.write(1, 0, MIST).unwrap();
        let formula = rust_xlsxwriter::Formula::new(formula).set_result(result);
        sheet.write_formula(1, 1, formula).unwrap();
        let message = compare(&project(), workbook.save_to_buffer().unwrap()).unwrap_err();
        assert!(
            message.contains("row 2: the spreadsheet has made"),
            "{message}"
        );
    }
}

#[test]
fn a_sheet_with_the_first_stamps_is_still_understood() {
    let sheet = include_str!("../../tests/format-2/sheet.csv");
    let project = with_intro(&project(), MIST, "Changed meanwhile");
    assert_eq!(
        corrected(&project, sheet),
        with_intro(&project, PINE, "Corrected")
    );
}

#[test]
fn a_combined_text_is_taken_and_is_checked_as_a_cell_is() {
    let sheet = csv(&project(), Kind::Gardens).replace(",Mist,", ",Fog,");
    let mut project = project();
    project.edit(id(MIST), |entry| entry.name = "Haze".to_owned());
    let mut found = compare(&project, sheet).unwrap();
    assert_eq!(found.clashes_left(), ["the name of “Haze”"]);

    found.combine(0, " ".to_owned(), &project);
    assert!(found.objection().unwrap().contains("a garden needs one"));
    found.combine(0, "Pine".to_owned(), &project);
    assert!(found.remarks[0].contains("two gardens would be named"));

    found.combine(0, "Haze and\nfog ".to_owned(), &project);
    assert_eq!(found.objection(), None);
    assert!(found.remarks.is_empty());
    assert!(found.clashes_left().is_empty());
    found.apply(&mut project);
    assert_eq!(project.get(id(MIST)).unwrap().name, "Haze and fog");
}

#[test]
fn a_corrected_translation_whose_credit_calls_it_unreviewed_is_remarked_on() {
    let mut project = project();
    let mut poem = Poem::new("pond");
    poem.set(Field::TranslationCredit, "No translator has reviewed it.");
    project.put_poem(poem);
    for (sheet, remarks) in [
        ("id,translation\npond,Splash\n", 1),
        ("id,translation,translation_credit\npond,Splash,Ann\n", 0),
        ("id,poet\npond,Issa\n", 0),
    ] {
        let mut found = compare(&project, sheet).unwrap();
        let before = found.remarks.len();
        found.remark_on_credits(&project);
        assert_eq!(found.remarks.len() - before, remarks, "{sheet}");
    }
}

/// The parts of the new text that would be underlined.
fn underlined<'a>(now: &str, new: &'a str) -> Vec<&'a str> {
    let stretches = Differences::between(now, new).new;
    stretches.into_iter().map(|it| &new[it]).collect()
}

#[test]
fn texts_are_compared_by_word_and_japanese_by_character() {
    assert_eq!(
        underlined("a frog leaps in: plop", "a toad leaps in, no sound"),
        ["toad", ", no sound"]
    );
    assert_eq!(underlined("古池や蛙飛び", "古沼や蛙跳び"), ["沼", "跳"]);
    assert_eq!(underlined("pond,frog", "pond, frog"), [" "]);
    assert_eq!(underlined("", "New"), ["New"]);
    assert!(underlined("Gone", "").is_empty());
}

#[test]
fn differences_that_lie_very_far_apart_are_taken_as_one() {
    let middle = "sand ".repeat(5000);
    let new = format!("Moss {middle}pine");
    assert_eq!(
        underlined(&format!("Mist {middle}rock"), &new),
        [new.as_str()]
    );
    assert_eq!(underlined(&format!("Moss {middle}rock"), &new), ["pine"]);
}
