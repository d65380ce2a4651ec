//! Reports from scripted players: importing them, keeping them, and what `samon play-tests` says.

use std::fs;
use std::path::Path;

use serde_json::json;

use super::assert_mentions;
use crate::support::{AT_PAR, OVER_PAR, SQUARE, STUCK, Shell, Tester, finish};

fn quoted(text: &str) -> String {
    let lines = text.as_bytes().chunks(60).map(String::from_utf8_lossy);
    lines.map(|line| format!("> {line}\r\n")).collect()
}

#[test]
fn reports_in_a_chat_and_a_quoted_mail_give_the_figures() {
    let (shell, garden) = Shell::with_square();
    assert_mentions(
        &shell.ok("play-tests p").messages,
        &["no reports yet", "samon serve"],
    );
    let [one, two, three] = [(1, AT_PAR), (2, OVER_PAR), (3, STUCK)]
        .map(|(number, log)| Tester::new(number).plays(&garden, log));
    let message = format!(
        "[10:31] a: {one}\n[10:32] b: ...\n...\nc wrote:\r\n{}\n{}",
        quoted(&two),
        quoted(&three)
    );
    assert_eq!(shell.receive(&message), "3 reports added\n");

    let line = shell.figures();
    let expected = json!({
        "name": "Square", "testers": 3, "raked": 2, "at_par": 1, "helped": 0, "median_seconds": 15.0,
        "turns": {"4": 1, "5": 1}, "par_lost": {"1,0": 1, "2,0": 1}, "doomed": {"1,1": 1},
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(line[key], *value, "{key}");
    }
    assert_mentions(
        &shell.ok("play-tests p").out,
        &["Square: 2 of 3 raked it · 1 at par", "median 0:15"],
    );
    assert_eq!(
        shell.ok("list p --json").lines().len(),
        1,
        "the chat's dots are no garden"
    );
}

#[test]
fn a_tester_counts_once_in_whatever_order_their_reports_come() {
    let (shell, garden) = Shell::with_square();
    let mut tester = Tester::new(1);
    let earlier = tester.plays(&garden, STUCK);
    let later = tester.plays(&garden, &format!("{STUCK}R{AT_PAR}"));
    shell.receive(&earlier);
    assert_eq!(
        shell.receive(&later),
        "1 report in place of an earlier one\n"
    );
    let files = shell.tree("p");
    assert_eq!(
        shell.receive(&format!("{later}\n{earlier}")),
        "2 reports already here\n"
    );
    assert!(shell.tree("p") == files);
    assert_eq!(shell.figures()["testers"], 1);
    assert_eq!(shell.figures()["raked"], 1);
}

#[test]
fn a_damaged_or_foreign_report_is_named_and_the_rest_are_kept() {
    let (shell, garden) = Shell::with_square();
    let foreign = Shell::with_project().first_garden();
    let spoilt = Tester::new(2).plays(&garden, AT_PAR);
    let reports = [
        Tester::new(1).plays(&garden, AT_PAR),
        format!("{}{}", &spoilt[..50], &spoilt[55..]),
        Tester::new(3).plays(&foreign, "()N"),
        Tester::new(4).plays(&garden, OVER_PAR),
    ];
    shell.write("chat.txt", reports.join("\n"));
    assert_mentions(
        &shell.fails("import chat.txt --into p"),
        &[
            "chat.txt, line 2, report 2: it is damaged",
            "line 3, report 3: Scripted 3 played no garden of this project",
        ],
    );
    assert_eq!(shell.figures()["testers"], 2);
}

#[test]
fn a_garden_in_the_same_message_is_imported_too() {
    let (shell, garden) = Shell::with_square();
    let report = Tester::new(1).plays(&garden, AT_PAR);
    let other = SQUARE.replace("Square", "Other");
    assert_eq!(
        shell.receive(&format!("{report}\n\n{other}")),
        "1 garden added\n1 report added\n"
    );
}

#[test]
fn reports_follow_a_rename_and_stay_with_the_rules_that_were_played() {
    let (shell, garden) = Shell::with_square();
    shell.repaint_square();
    shell.receive(&Tester::new(1).says(&garden, OVER_PAR, "Too open"));
    assert_eq!(shell.figures()["testers"], 0);
    assert_mentions(
        &shell.ok("play-tests p").out,
        &["“Too open” (Scripted 1, of an earlier version)"],
    );

    shell.receive(&Tester::new(2).plays(&shell.first_garden(), "()NNESENN!"));
    let file = shell.garden_file("Square");
    shell.write(
        &file,
        shell.read(&file).replace("\"Square\"", "\"Renamed\""),
    );
    let line = shell.ok("play-tests p --json --earlier").lines().remove(0);
    assert_eq!(
        (&line["name"], &line["testers"], &line["raked"]),
        (&json!("Renamed"), &json!(1), &json!(1))
    );
    assert_eq!(line["earlier"][0]["turns"], json!({"5": 1}));
    assert_eq!(line["earlier"][0]["garden"], garden["garden"]);
}

#[test]
fn testers_words_stay_text_in_the_terminal_and_a_spreadsheet() {
    let (shell, garden) = Shell::with_square();
    let comment = "\u{1b}[2J\nSquare: 9 of 9, \"raked\"";
    shell.receive(
        &Tester::new(1)
            .called("=cmd()/../x")
            .says(&garden, AT_PAR, comment),
    );
    let words = shell.ok("play-tests p").out;
    assert!(
        !words.contains('\u{1b}') && !words.contains("\nSquare"),
        "{words}"
    );
    assert_eq!(shell.figures()["comments"][0]["text"], comment);

    shell.ok("play-tests p --out figures.csv");
    let mut table = csv::Reader::from_path(shell.path("figures.csv")).unwrap();
    let headings = table.headers().unwrap().clone();
    let row = table.records().next().unwrap().unwrap();
    let cell = |heading| &row[headings.iter().position(|it| it == heading).unwrap()];
    assert_eq!(
        [cell("name"), cell("at_par"), cell("median_seconds")],
        ["Square", "1", "10"]
    );
    assert!(cell("comments").starts_with("'=cmd()"));
}

#[test]
fn reports_change_no_export_and_an_unreadable_one_stops_none() {
    let shell = Shell::with_built_in_project();
    assert_eq!(shell.ok("play-tests p --json").out, "");
    let exported = shell.tree("p/exports");
    shell.receive(&Tester::new(1).plays(&shell.first_garden(), "()N"));
    shell.ok("export p --no-figures");
    assert!(shell.tree("p/exports") == exported);

    shell.write(
        "p/gardens/play-tests/spoilt.json",
        r#"{"report": "SamonReport-1-abc-EndOfReport"}"#,
    );
    shell.ok("export p --no-figures");
    let ran = shell.ok("play-tests p --json");
    assert_mentions(&ran.messages, &["spoilt.json", "this report is damaged"]);
    assert_eq!(ran.lines().len(), 1);
}

#[test]
fn a_project_of_format_1_gains_a_report_and_its_new_number_and_nothing_else() {
    let shell = Shell::new();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1");
    let before = shell.tree(fixture.to_str().unwrap());
    for (path, bytes) in &before {
        let path = shell.path("p").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    shell.receive(&Tester::new(1).plays(&shell.first_garden(), "()N"));

    let mut after = shell.tree("p");
    after.retain(|path, _| !path.starts_with("gardens/play-tests/"));
    let marker = shell
        .read("p/gardens/project.json")
        .replace("\"format\": 2", "\"format\": 1");
    assert_ne!(
        after.insert("gardens/project.json".to_owned(), marker.clone().into()),
        Some(marker.into())
    );
    assert!(after == before);
    assert_eq!(shell.figures()["testers"], 1);
}

#[test]
fn two_branches_that_took_different_reports_of_one_tester_merge_cleanly() {
    let (shell, garden) = Shell::with_square();
    let git = |arguments: &str| {
        let mut command = std::process::Command::new("git");
        command.args([
            "-c",
            "user.name=Test",
            "-c",
            "user.email=test@example.org",
            "-c",
            "commit.gpgsign=false",
        ]);
        let ran = finish(
            command
                .args(arguments.split(' '))
                .current_dir(shell.path("p")),
        );
        assert_eq!(
            ran.status, 0,
            "git {arguments}\n{}{}",
            ran.out, ran.messages
        );
    };
    // A machine with only Rust has no git.
    if std::process::Command::new("git")
        .arg("--version")
        .output()
        .is_err()
    {
        return;
    }
    let commit = |reports: &[String]| {
        shell.receive(&reports.join("\n"));
        git("add -A");
        git("commit -m reports");
    };
    let mut tester = Tester::new(1);
    let shared = Tester::new(2).plays(&garden, OVER_PAR);
    git("init -b ours");
    commit(&[tester.plays(&garden, "()N")]);
    git("branch theirs");
    commit(&[tester.plays(&garden, STUCK), shared.clone()]);
    git("checkout theirs");
    commit(&[tester.plays(&garden, AT_PAR), shared]);
    git("merge ours -m merged");
    assert_eq!(shell.figures()["turns"], json!({"4": 1, "5": 1}));
    assert_eq!(shell.figures()["testers"], 2);
}
