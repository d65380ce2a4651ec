use super::*;
use crate::garden::{Draft, Size, sample};
use crate::play::{Day, Ending, Round};

/// One of the links that the first edition of the page made.
fn kept(kind: &str) -> &'static str {
    let links = include_str!("../../../tests/format-2/page/links.txt");
    let mut lines = links.lines().filter_map(|line| line.split_once(' '));
    lines.find(|(its_kind, _)| *its_kind == kind).unwrap().1
}

#[test]
fn a_raking_link_of_version_1_is_read() {
    let Ok(Link::Raking(raking)) = Link::read(kept("raking")) else {
        panic!("not a raking");
    };
    let corridor = sample("....\n.##.\n.#..\n.###");
    assert_eq!(raking.layout, crate::play::Key::of_layout(&corridor));
    let round = raking.in_garden(&corridor).unwrap();
    assert_eq!(round.walk().moves(), "NNNEEESSW");
}

#[test]
fn a_progress_link_of_version_1_is_read() {
    let Ok(Link::Progress(carried)) = Link::read(kept("progress")) else {
        panic!("not progress");
    };
    let progress = &carried.progress;
    let endings: Vec<Ending> = progress.best.values().map(|best| best.ending).collect();
    assert_eq!(
        endings,
        [
            Ending::GreySeal,
            Ending::VermilionSeal,
            Ending::VermilionSeal
        ]
    );
    assert_eq!(progress.days[&Day(276)].turns, 13);
    assert_eq!(progress.walks.values().next().unwrap().moves, "NNN");
    assert_eq!(carried.fragment(), kept("progress"));
}

#[test]
fn a_garden_link_of_version_1_is_read() {
    let Ok(Link::Garden(linked)) = Link::read(kept("garden")) else {
        panic!("not a garden");
    };
    assert_eq!(linked.name, "Linked pond");
    assert_eq!(linked.garden, sample("...#\n....\n....\npebble: 1,0 pale"));
    assert_eq!(linked.fragment().unwrap(), kept("garden"));
}

#[test]
fn an_unfinished_walk_has_no_link() {
    assert_eq!(SharedRaking::fragment(&Round::new(sample("..\n.."))), None);
}

#[test]
fn a_garden_that_is_too_large_for_a_phone_is_neither_written_nor_read() {
    let linked = LinkedGarden {
        name: String::new(),
        garden: Draft::blank(Size::known(11, 10)).validate().unwrap(),
    };
    assert_eq!(linked.fragment(), Err(LinkError::TooLarge));

    let mut code = Writer::default();
    code.choice(12, 33);
    code.choice(12, 33);
    let read = Link::read(&format!("g={}", code.finish(Check::Long)));
    assert_eq!(read.unwrap_err(), LinkError::TooLarge);
}

#[test]
fn a_long_name_in_any_script_is_cut_to_fit() {
    let linked = LinkedGarden {
        name: "🌊".repeat(500),
        garden: sample("..\n.."),
    };
    let Ok(Link::Garden(back)) = Link::read(&linked.fragment().unwrap()) else {
        panic!("not a garden");
    };
    assert_eq!(back.name, "🌊".repeat(60) + "…");
}
