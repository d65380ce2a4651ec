//! The program as scripts use it.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Shell, case_file, finish};

fn sample(name: &str) -> Value {
    serde_json::from_str(&std::fs::read_to_string(case_file(name)).unwrap()).unwrap()
}

#[test]
fn the_sample_campaign_exports_as_the_game_has_it() {
    let shell = Shell::with_project();
    shell.ok("export p --no-figures");
    assert_eq!(
        shell.json("p/exports/campaign.json"),
        sample("campaign.json")
    );
    let comparable = |mut list: Value| {
        for record in list.as_array_mut().unwrap() {
            record.as_object_mut().unwrap().extend(
                ["hint", "hint_cells", "intended", "demo"].map(|key| (key.to_owned(), Value::Null)),
            );
            record["par_moves"]
                .as_array_mut()
                .unwrap()
                .sort_by_key(Value::to_string);
        }
        list
    };
    assert_eq!(
        comparable(shell.json("p/exports/proto_gardens.json")),
        comparable(sample("proto_gardens.json"))
    );
    assert_eq!(
        shell.json("p/exports/proto_gardens.json")[0]["hint_cells"],
        json!([[0, 4]]),
        "the parity hint points at the far corner"
    );

    let before = shell.tree("p");
    assert!(shell.ok("import campaign.json --into p").out == "14 gardens unchanged\n");
    shell.ok("export p --no-figures");
    assert!(shell.tree("p") == before);
}

#[test]
fn importing_the_games_own_file_keeps_its_hints_rakings_and_demonstrations() {
    let shell = Shell::new();
    shell.write("proto.json", sample("proto_gardens.json"));
    shell.all_ok(&[
        "new p --empty",
        "import proto.json --into p",
        "export p --out out --no-figures",
    ]);
    for (ours, theirs) in shell
        .json("out/proto_gardens.json")
        .as_array()
        .unwrap()
        .iter()
        .zip(sample("proto_gardens.json").as_array().unwrap())
    {
        ["hint", "hint_cells", "intended", "demo"]
            .into_iter()
            .for_each(|key| assert_eq!(ours[key], theirs[key]));
    }
}

#[test]
fn what_would_break_the_game_stops_the_export_and_names_the_garden() {
    let vast = json!({"rows": vec![".".repeat(11); 12], "gate": [11, 0, "S"]});
    let unrakeable = json!({"rows": ["...", "...", "..."], "gate": [2, 1, "S"]});
    let odd_rake = json!({"rows": ["..."], "gate": [0, 0, "S"], "nohairpin": true});
    let bare_end = json!({"rows": ["..."], "gate": [0, 0, "S"], "end": [0, 2]});
    for (garden, cause) in [
        (vast, "2^53"),
        (unrakeable, "no raking"),
        (odd_rake, "wide rake"),
        (bare_end, "side gate"),
    ] {
        let shell = Shell::with_project();
        shell.ok("export p --out out --no-figures");
        let before = shell.tree("out");
        shell.write(
            "bad.json",
            json!([{"name": "Culprit", "world": 1, "garden": garden}]),
        );
        shell.ok("import bad.json --into p");
        let ran = shell.run("export p --out out --no-figures");
        assert!(
            ran.status == 1 && ran.messages.contains("Culprit") && ran.messages.contains(cause),
            "{}",
            ran.messages
        );
        assert!(shell.tree("out") == before);
        assert_eq!(shell.run("check p").status, 1);
    }
}

#[test]
fn a_failed_import_changes_nothing() {
    let shell = Shell::with_project();
    let (before, mut campaign) = (shell.tree("p"), sample("campaign.json"));
    campaign[0]["intro"] = json!("changed");
    shell.write("good.json", &campaign);
    campaign[5]["garden"]["rows"][0] = json!("O==|||===");
    shell.write("bad.json", campaign);
    let ran = shell.run("import good.json bad.json --into p");
    assert!(
        ran.status == 1
            && ["bad.json", "Basketwork", "ring"]
                .iter()
                .all(|part| ran.messages.contains(part)),
        "{}",
        ran.messages
    );
    assert!(shell.tree("p") == before);
}

#[test]
fn the_poem_file_comes_back_with_every_key_and_pairings_follow_their_gardens() {
    let shell = Shell::with_project();
    let poem = |id: &str, number: Value| json!({"id": id, "japanese": format!("句{id}"), "poem_number": number, "unknown": {"deep": [1.5, null]}});
    let file = json!({
        "about": {"any": "shape"}, "version": 7, "practice": "a", "practice_pairing": "free",
        "poems": {"a": poem("a", json!(1)), "A": poem("A", json!("1b")), "../c": poem("../c", Value::Null)},
        "gardens": {"Chequers": "A", "Not yet made": "../c"}, "pairings": {"Chequers": "why", "Not yet made": "", "Only a note": "kept"},
    });
    shell.write("poems.json", &file);
    shell.all_ok(&[
        "import poems.json --into p",
        "import campaign.json --into p",
        "export p --no-figures",
    ]);
    assert_eq!(shell.json("p/exports/samon-poems.json"), file);

    shell.all_ok(&[
        "set p --garden Chequers --name =1+1 --to-world 2",
        "export p --no-figures",
    ]);
    assert_eq!(
        shell.json("p/exports/samon-poems.json")["gardens"],
        json!({"=1+1": "A", "Not yet made": "../c"})
    );
    assert!(shell.read("p/exports/gardens.csv").contains("\n'=1+1,2,"));
}

#[test]
fn the_daily_year_survives_export_and_import() {
    let shell = Shell::with_project();
    shell.all_ok(&[
        "daily p --seed 5",
        "export p --out one --no-figures",
        "new q --empty",
        "import one/daily_gardens.json --into q",
        "export q --out two --no-figures",
    ]);
    assert!(shell.read("one/daily_gardens.json") == shell.read("two/daily_gardens.json"));
    let year = shell.json("one/daily_gardens.json");
    assert_eq!(year.as_array().unwrap().len(), 366);
    for (day, record) in year.as_array().unwrap().iter().enumerate() {
        assert_eq!(
            (&record["name"], &record["world"], &record["role"]),
            (
                &json!(format!("daily-{day:03}")),
                &json!(0),
                &json!("daily")
            )
        );
        assert!(
            record["kind"] == ["free", "strict"][day % 2] && record["at_par"].as_u64() <= Some(24)
        );
    }
    for sign in [
        "O",
        "hhh",
        "===",
        "RRR",
        "\"wide\":true",
        "\"end_side\":\"",
        ":\"B\"",
        ":\"NS\"",
    ] {
        assert!(year.to_string().contains(sign), "{sign}");
    }
    assert!(
        shell
            .run("check p --json")
            .lines()
            .iter()
            .all(|problem| problem["code"] != "alike" && problem["code"] != "daily")
    );
}

#[test]
fn one_world_exports_as_a_small_campaign_with_its_own_poems() {
    let shell = Shell::with_project();
    for number in 0..20 {
        shell.write(
            "poem.json",
            json!({"id": format!("p{number}"), "japanese": format!("句{number}")}),
        );
        shell.ok("import poem.json --into p");
    }
    shell.all_ok(&["fill-poems p", "export p --world 2 --out out --no-figures"]);
    let (gardens, poems) = (
        shell.json("out/proto_gardens.json"),
        shell.json("out/samon-poems.json"),
    );
    assert!(
        gardens
            .as_array()
            .unwrap()
            .iter()
            .all(|garden| garden["world"] == 2
                && poems["gardens"][garden["name"].as_str().unwrap()].is_string())
    );
    assert_eq!(
        poems["poems"].as_object().unwrap().len(),
        gardens.as_array().unwrap().len() + 1
    );
    for (listed, garden) in shell
        .ok("list p --world 2 --json")
        .lines()
        .iter()
        .zip(gardens.as_array().unwrap())
    {
        assert!(
            ["name", "role", "rakings", "par", "hint"]
                .iter()
                .all(|key| listed[key] == garden[key]),
            "{listed}"
        );
        assert_eq!(
            listed["poem"],
            poems["gardens"][garden["name"].as_str().unwrap()]
        );
    }
}

#[test]
fn the_questions_about_a_garden_answer_in_json_and_in_words() {
    let shell = Shell::new();
    shell.write(
        "g.txt",
        "...\n...\n...\ngate: 2,0 S\n\nname: Blocked\n...\n...\n...\ngate: 2,1 S\n",
    );
    let answers = |command: &str| shell.ok(&format!("{command} g.txt --json")).lines();
    assert_eq!(
        answers("analyze --counts-only")[0],
        json!({"rakings": 8, "par": 4, "at_par": 2, "histogram": {"4": 2, "5": 4, "6": 2}})
    );
    let [free, blocked] = &answers("analyze")[..] else {
        panic!("two gardens")
    };
    assert_eq!(
        (&free["par_moves"], &free["hint"]["miss"], &free["grade"]),
        (
            &json!(["NNEESSWN", "NNESSENN"]),
            &json!(0.833),
            &Value::Null
        )
    );
    assert_eq!(
        (
            &blocked["par_moves"],
            &blocked["hint"],
            &blocked["diagnosis"]["cause"]
        ),
        (&json!([]), &Value::Null, &json!("colour-count"))
    );
    assert_eq!(
        answers("what-if --brush stone")[0]["1,1"],
        json!({"rakings": 2, "par": 3})
    );
    assert_eq!(
        answers("unique --with grooves")
            .iter()
            .map(|line| line["garden"].is_null())
            .collect::<Vec<_>>(),
        [false, true]
    );
    for (walk, verdict, step_back) in [
        ("NN", "par", 0),
        ("EE", "finishable", 2),
        ("NEE", "stuck", 1),
        ("NS", "illegal", 0),
    ] {
        assert_eq!(
            answers(&format!("judge --walk {walk}"))[0],
            json!({"verdict": verdict, "step_back": step_back})
        );
    }
    let words = shell.ok("analyze g.txt").out;
    assert!(
        ["par        4", "The colour count fails", "Move the gate to"]
            .iter()
            .all(|part| words.contains(part)),
        "{words}"
    );
    shell.ok("figure g.txt --view raking --out r.png --width 200");
    assert_eq!(image::open(shell.path("r.png")).unwrap().width(), 200);
}

#[test]
fn the_exit_status_tells_bad_input_from_wrong_usage() {
    let shell = Shell::with_project();
    shell.write("empty.json", "[]");
    for (command, status) in [
        ("analyze missing.json", 1),
        ("analyze empty.json", 1),
        ("new p", 1),
        ("check nowhere", 1),
        ("check p", 0),
        ("check p --strict", 1),
        ("analyze", 2),
        ("generate --kind x --size 5x5", 2),
    ] {
        assert_eq!(shell.run(command).status, status, "{command}");
    }
    let headless = finish(
        shell
            .command("")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET"),
    );
    assert!(
        !cfg!(target_os = "linux")
            || (headless.status == 1 && headless.messages.contains("--help")),
        "{}",
        headless.messages
    );
}

#[test]
fn the_help_has_examples() {
    assert!(Shell::new().ok("--help").out.contains("Examples:\n  samon"));
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let (shell, (reader, writer)) = (Shell::new(), std::io::pipe().unwrap());
    drop(reader);
    let ran = finish(
        shell
            .command("analyze --counts-only")
            .arg(case_file("gardens.jsonl"))
            .stdout(writer),
    );
    assert_eq!((ran.status, ran.messages.as_str()), (0, ""));
}

#[test]
fn a_save_killed_at_any_moment_leaves_each_garden_old_or_new() {
    let shell = Shell::with_project();
    let version = |round: u64| {
        let garden = |number| json!({"name": format!("g{number}"), "world": 1, "intro": format!("round {round}"), "garden": {"rows": ["..."], "gate": [0, 0, "S"]}});
        shell.write("many.json", Value::from_iter((0..150).map(garden)));
    };
    version(0);
    shell.ok("import many.json --into p");
    for round in 1..=12 {
        version(round);
        let mut saving = shell
            .command("import many.json --into p")
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        std::thread::sleep(std::time::Duration::from_millis(round * round));
        saving.kill().and_then(|()| saving.wait()).unwrap();
        let listed = shell.ok("list p --world 1");
        assert_eq!(
            (
                listed.out.matches("hint:").count(),
                listed.messages.as_str()
            ),
            (152, "")
        );
    }
}
