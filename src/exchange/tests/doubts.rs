//! A row or a rule is read or refused, and never passed over.

use super::read;

const GARDEN: &str = "..#..\n.....\n.....\n.....\ngate: 0,0 W\n";
const ROWS_AND_GATE: &str = r#""rows": ["....", "....", "....", "...."], "gate": [3, 0, "S"]"#;

#[track_caller]
fn assert_same(text: &str, clean: &str) {
    assert_eq!(read(text.as_bytes()), read(clean.as_bytes()), "{text}");
    assert!(read(clean.as_bytes()).is_ok());
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let Err(error) = read(text.as_bytes()) else {
        panic!("this was not refused:\n{text}");
    };
    assert!(error.contains(cause), "{text}\n{error}");
}

#[test]
fn what_a_chat_or_an_input_method_does_to_a_garden_is_seen_through() {
    let variants = [
        include_str!("../../../tests/cases/faults/row-on-the-fence.txt").to_owned(),
        include_str!("../../../tests/cases/faults/quoted.txt").to_owned(),
        GARDEN.replacen("..#..", "．．＃．．", 1),
        GARDEN.replace("...", "…"),
        GARDEN.replace("gate: 0,0 W", "ｇａｔｅ：０，０　Ｗ"),
        GARDEN.replacen("..#..", "`..#..`", 1),
        format!("\u{200e}{GARDEN}"),
        format!("> > ```text\n> > {}```", GARDEN.replace('\n', "\n> > ")),
        format!("```{}```", GARDEN.trim()),
        format!("```R\n{GARDEN}```"),
    ];
    for text in variants {
        assert_same(&text, GARDEN);
    }
    let wide = format!("{GARDEN}rake: wide");
    assert_same(&format!("```rake: wide\n{GARDEN}```"), &wide);
    assert_same(&format!("```\n{wide}```"), &wide);
}

#[test]
fn a_line_that_may_be_a_row_is_no_title() {
    let sender = include_str!("../../../tests/cases/faults/row-after-a-sender.txt");
    assert_refused(sender, "line 1: \"[10:32] me: ..#..\" may hold a row");
    for first in [
        "me:. . # . .",
        "..#..  <- the top row",
        "me: hhhhh",
        "me: ..x..",
        "。。＃。。",
        "[10:32] me: ```..#..",
        "me: ..#..\nA title",
        "Ann: ..#.",
        "Ann: ··#··",
        "--#--",
    ] {
        assert_refused(&GARDEN.replacen("..#..", first, 1), "may hold a row");
    }
}

#[test]
fn an_underline_that_may_be_a_row_is_refused() {
    assert_refused(&format!("Title\n=====\n{GARDEN}"), "underline");
}

#[test]
fn fences_do_not_move_a_rule_to_the_garden_before() {
    let fenced = format!("```\n{GARDEN}```\n\nrake: wide\n```\n{GARDEN}```");
    assert_same(&fenced, &format!("{GARDEN}\nrake: wide\n{GARDEN}"));
}

#[test]
fn a_line_that_may_be_a_rule_is_no_title() {
    let no_colon = include_str!("../../../tests/cases/faults/rake-without-colon.txt");
    assert_refused(no_colon, "line 6: \"rake wide\" may be a rule");
    let mistyped = include_str!("../../../tests/cases/faults/mistyped-key.txt");
    assert_refused(mistyped, "\"pebbles: 1,1 pale\"");
    for rule in [
        "rake = wide",
        "- **Rake:** wide",
        "rkae: wide",
        "take: wide",
        "Wide rake",
        "wide: true",
        "no U-turns",
        "grooves 1,2 EW",
        "groves: 1 2",
        "set-down (0, 4)",
        "exit: 0,4 E",
        "me: pebbles: 1,1 dark",
        "nmae: Mist",
        "wide = true",
        "nohairpin 1",
        "rake wide (the big one)",
        "use the wide rake, please",
        "Mist (wide rake)",
        "side gate at 0,4",
        "exit: 0,4",
        "pale pebble at 1,1",
    ] {
        assert_refused(&format!("{rule}\n{GARDEN}"), "may be a rule");
    }
    assert_refused(&format!("rake wide\n{{{ROWS_AND_GATE}}}"), "may be a rule");
    assert_refused(&format!("rake: wide\n{{{ROWS_AND_GATE}}}"), "text form");
}

#[test]
fn a_title_is_still_a_title() {
    let built_in = crate::store::Store::built_in();
    let names = built_in.saved().project.campaign().into_iter();
    let titles = [
        "[10:32] me:",
        "Mark: a nice one",
        "Date: 2026-10-04",
        "Game: Samon",
        "Take 2, with 1,000 pines",
        "### Mist",
        "The end of summer...",
        "Gate keeper",
        "苔の庭。",
        "-----",
        "No. 5",
        "Ver.2",
        "Wide: a study",
        "Wide 2",
        "Before the wide rake",
        "Garden 3, 5x5",
        "Dark side, 3 stones",
        "[#12] Mist",
        "{Draft} Mist",
    ];
    for title in titles {
        assert_same(&format!("{title}\n{GARDEN}"), GARDEN);
    }
    for entry in names {
        let text = entry.draft.to_text(None);
        assert_same(&format!("{}\n{text}", entry.name), &text);
    }
    let wide = format!("{GARDEN}rake: wide");
    assert_same(&format!("Wide rake\n{wide}"), &wide);
}

#[test]
fn a_json_key_that_is_nearly_ours_is_refused_and_any_other_is_passed_over() {
    let text_form = include_str!("../../../tests/cases/faults/text-form-keys.json");
    assert_refused(text_form, "the key \"pebbles\"");
    for member in [
        r#""grooves": {"1,2": "NS"}"#,
        r#""rake": "wide""#,
        r#""side_gate": [0, 3, "N"]"#,
        r#""Marks": {"1,1": "S"}"#,
        r#""makrs": {"1,1": "S"}"#,
        r#""pebbles": "1,1 pale""#,
        r#""noHairpin": 1"#,
        r#""Wide": true"#,
        r#""is_wide": true"#,
        r#""endCell": [0, 3]"#,
    ] {
        assert_refused(&format!("{{{ROWS_AND_GATE}, {member}}}"), "is not one that");
    }
    let beside = format!(r#"{{"garden": {{{ROWS_AND_GATE}}}, "wide": true}}"#);
    assert_refused(&beside, "outside \"garden\"");

    let clean = format!("{{{ROWS_AND_GATE}}}");
    let foreign = r#""date": "2026-01-01", "game": "x", "rate": 0.5, "side": true, "width": 4,
        "pebbles": 3, "stones": [[1, 1]], "rakings": 52, "tags": ["a"], "author": {"name": "x"}"#;
    assert_same(&format!("{{{ROWS_AND_GATE}, {foreign}}}"), &clean);
    assert_same(&format!("```{clean}```"), &clean);
    assert_same(&format!("Hi,\n\nhere it is:\n{clean}"), &clean);
}

#[test]
fn a_file_of_another_kind_is_refused_as_what_it_is() {
    let clean = format!("{{{ROWS_AND_GATE}}}");
    let cases = [
        (include_str!("../../../gardens/project.json"), "settings"),
        (include_str!("../../../poems/library.json"), "library.json"),
        (include_str!("../../../exports/samon-export.json"), "export"),
        (super::POEMS, "holds poems"),
        (&format!("> {clean}"), "quoted"),
        (&clean.replacen("...", "…", 1), "unknown symbol '…'"),
        (&clean.replace("\"rows\"", "“rows”"), "curled its quotes"),
    ];
    for (text, cause) in cases {
        assert_refused(text, cause);
    }
}
