//! `samon seek`, and the measures that `analyze`, `what-if` and `unique` share with it.

use serde_json::Value;

use super::assert_mentions;
use crate::support::{Shell, finish};

fn with_garden(rows: &str) -> Shell {
    let shell = Shell::new();
    shell.write("g.txt", format!("{}\ngate: 4,0 S", rows.replace(' ', "\n")));
    shell
}

const ONE_STONE: &str = "..... .#... ..... ..... .....";

#[test]
fn each_find_is_a_line_whose_measures_are_those_of_analyze() {
    let shell = with_garden(ONE_STONE);
    let finds = shell
        .ok("seek g.txt --want unforced>=1 at_par<=2 --want stones>1 --change stones,gate --count 9 --json")
        .lines();
    assert_eq!(finds.len(), 9);
    assert!(finds.is_sorted_by_key(|find| find["edits"].as_u64()));

    let gardens: Vec<&Value> = finds.iter().map(|find| &find["garden"]).collect();
    shell.write("finds.json", serde_json::json!(gardens));
    for (find, report) in finds
        .iter()
        .zip(shell.ok("analyze finds.json --json").lines())
    {
        for key in [
            "rakings",
            "par",
            "at_par",
            "graceful_at_par",
            "trap",
            "unforced",
            "spiral_over",
        ] {
            assert_eq!(find["measures"][key], report[key], "{key}");
        }
        assert!(report["unforced"].as_u64() >= Some(1) && report["at_par"].as_u64() <= Some(2));
        assert_eq!(find["edits"], find["changes"].as_array().unwrap().len());
    }
}

#[test]
fn plain_finds_can_be_read_back_as_gardens_and_keep_what_is_locked() {
    let shell = with_garden(ONE_STONE);
    let ran = shell.ok("seek g.txt --want stones=3 --keep 1,1 --keep 1,2 --symmetry left-right");
    assert_eq!(
        ran.out,
        "name: Find 1\n.....\n.#.#.\n.....\n..#..\n.....\ngate: 4,0 S\n\n"
    );
    assert_mentions(
        &ran.messages,
        &["Find 1, 2 edits: lay a stone at 1,3; lay", "3 stones"],
    );
}

#[test]
fn an_answer_with_no_wish_becomes_the_only_par_raking() {
    let shell = with_garden("..... ..... ..... ..... .....");
    let moves = "NNNNESSSSENNNNESSSS";
    let find = shell
        .ok(&format!("seek g.txt --answer {moves} --json"))
        .lines()
        .remove(0);
    assert_eq!(find["garden"]["rows"][0], "....#");
    shell.write("find.json", &find["garden"]);
    let report = shell.ok("analyze find.json --json").lines().remove(0);
    assert_eq!(report["par_moves"], serde_json::json!([moves]));
}

#[test]
fn one_seed_prints_the_same_on_any_number_of_threads() {
    let shell = with_garden(ONE_STONE);
    let printed = |threads: &str, seed: u32| {
        let mut command = shell.command(&format!(
            "seek g.txt --want at_par=1 --count 8 --seed {seed}"
        ));
        let ran = finish(command.env("RAYON_NUM_THREADS", threads));
        ran.out + &ran.messages
    };
    assert_eq!(printed("1", 5), printed("7", 5));
    assert_ne!(printed("1", 5), printed("1", 6));
}

#[test]
fn too_few_finds_are_a_failure_that_tells_what_was_ruled_out_and_what_came_near() {
    let shell = with_garden(ONE_STONE);
    let ran = shell.run("seek g.txt --want par<=2 --edits 2 --json");
    assert_eq!((ran.status, ran.out.as_str()), (1, ""));
    assert_mentions(
        &ran.messages,
        &[
            "Ruled out: every garden within 2 edits (changing stones).",
            "Near miss, ",
            "It fails par<=2, with par ",
        ],
    );

    let some = shell.run("seek g.txt --want stones=0 --count 2 --json");
    assert_eq!((some.status, some.lines().len()), (1, 1));
}

#[test]
fn what_is_wrong_with_a_request_is_named_before_any_search() {
    let shell = with_garden(ONE_STONE);
    for (request, cause) in [
        ("--want teir<=2", "there is no measure \"teir\""),
        ("--want tier", "'tier'"),
        ("--want par<=ten", "\"ten\" is not a number"),
        ("--want par>9 par<=9", "par>9 and par<=9 contradict"),
        (
            "--want tier<=2 --want rakings>1",
            "tier<=2 and rakings>1 contradict",
        ),
        ("--want par>1 --change stones,ripples", "ripples"),
        ("--want par>1 --edits 13", "13"),
        ("--want par>1 --keep 5,0", "5,0 cannot be kept"),
        ("--answer NNX", "move 3"),
        ("", "--want"),
    ] {
        let ran = shell.run(&format!("seek g.txt {request}"));
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{request}");
        assert_mentions(&ran.messages, &[cause]);
    }
}

#[test]
fn what_if_gives_each_cell_the_measures_that_are_asked_for() {
    let shell = with_garden(ONE_STONE);
    let plain = shell
        .ok("what-if g.txt --brush stone --json")
        .lines()
        .remove(0);
    let asked =
        "what-if g.txt --brush stone --json --measure unforced --measure tier --measure par";
    let measured = shell.ok(asked).lines().remove(0);
    assert_eq!(
        plain.as_object().unwrap().len(),
        measured.as_object().unwrap().len()
    );

    let report = with_garden("..... .#... ...#. ..... .....")
        .ok("analyze g.txt --json")
        .lines()
        .remove(0);
    let mut expected = plain["2,3"].clone();
    expected["unforced"] = report["unforced"].clone();
    expected["tier"] = report["grade"]["tier"].clone();
    assert!(expected["unforced"].is_u64());
    assert_eq!(measured["2,3"], expected);

    let unknown = shell.run("what-if g.txt --brush stone --measure charm");
    assert_eq!(unknown.status, 2);
    assert_mentions(&unknown.messages, &["there is no measure \"charm\""]);
}

#[test]
fn unique_can_be_asked_for_both_kinds_of_pebble_or_for_a_tier() {
    let shell = with_garden(ONE_STONE);
    let set = |flags: &str| {
        shell
            .ok(&format!("unique g.txt --with pebbles --json {flags}"))
            .lines()
            .remove(0)
    };
    let marks = set("--taste mixed")["garden"]["marks"].to_string();
    assert_mentions(&marks, &["\"S\"", "\"B\""]);
    assert_eq!(set("--taste tier --tier 3")["grade"]["tier"], 3);
}
