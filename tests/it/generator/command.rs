//! `samon generate`, as scripts use it.

use std::collections::HashSet;

use samon::garden::Draft;

use crate::support::{Ran, Shell, finish};

/// The gardens that a run with `--json` printed.
fn printed_gardens(ran: &Ran) -> Vec<Draft> {
    ran.lines()
        .iter()
        .map(|line| serde_json::from_value(line["garden"].clone()).unwrap())
        .collect()
}

#[test]
fn a_seed_gives_these_very_gardens_on_any_number_of_threads() {
    let shell = Shell::new();
    let arguments = "generate --kind pebbles --size 6x6-7x7 --count 25 --seed 2026 --band --json";
    let on_threads =
        |threads: &str| finish(shell.command(arguments).env("RAYON_NUM_THREADS", threads));

    let ran = on_threads("1");
    assert!(
        on_threads("2").out == ran.out,
        "two threads differ from one"
    );
    assert!(
        on_threads("7").out == ran.out,
        "seven threads differ from one"
    );

    let gardens = printed_gardens(&ran);
    let layouts: HashSet<_> = gardens.iter().map(Draft::likeness).collect();
    assert_eq!(layouts.len(), 25);
    assert_eq!(gardens[0].fingerprint(), "5983df8cda7fe020");
    assert_eq!(gardens[24].fingerprint(), "75df4c7a65e6950b");
}

#[test]
fn a_second_run_into_a_project_repeats_nothing_and_a_hopeless_one_keeps_what_it_found() {
    let shell = Shell::with_project();
    let mut distinct = HashSet::new();
    for _ in 0..2 {
        let ran = shell.ok("generate --kind wide --size 6x6 --count 5 --seed 1 --json --into p");
        distinct.extend(printed_gardens(&ran));
    }
    assert_eq!(distinct.len(), 10);

    // There are far fewer than 5,000 good 5×5 layouts.
    let hopeless = shell.run(
        "generate --kind free --size 5x5 --count 5000 --seed 1 --patience 500 --json --into p",
    );
    assert_eq!(hopeless.status, 1, "{}", hopeless.messages);
    assert!(
        hopeless.messages.contains("not alike another"),
        "{}",
        hopeless.messages
    );
    let found = hopeless.lines().len();
    assert!(found > 0, "{}", hopeless.messages);
    assert_eq!(saved_candidates(&shell), 10 + found);
}

/// Counts the candidates in the project `p`, which keeps each on a line of its run's file.
fn saved_candidates(shell: &Shell) -> usize {
    let runs = shell.tree("p/gardens/candidates");
    runs.values()
        .flatten()
        .filter(|&&byte| byte == b'\n')
        .count()
}

#[test]
fn a_run_that_gives_up_names_the_filter_that_stopped_it() {
    let shell = Shell::new();
    let ran = shell.run("generate --kind wide --size 6x6 --tier 1 --patience 500");
    assert!(
        ran.messages.contains("them: Tier in range"),
        "{}",
        ran.messages
    );
}
