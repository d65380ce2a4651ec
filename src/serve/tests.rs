//! What needs no running program. `tests/it/command_line/serving.rs` talks to a real server.

use std::net::IpAddr;

use super::address::likeliest_first;
use super::*;
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::garden::sample;
use crate::project::{Entry, Place, Project, Scope};

#[test]
fn a_home_network_comes_before_a_container_and_loopback_is_never_offered() {
    let all = [
        "127.0.0.1",
        "172.17.0.1",
        "::1",
        "169.254.3.4",
        "10.1.2.3",
        "192.168.1.9",
    ];
    let chosen = likeliest_first(all.iter().map(|text| text.parse::<IpAddr>().unwrap()));
    let chosen: Vec<String> = chosen.iter().map(ToString::to_string).collect();
    assert_eq!(chosen, ["192.168.1.9", "10.1.2.3", "172.17.0.1"]);
}

#[test]
fn a_garden_that_loses_its_rakings_stays_on_the_phones_as_it_was() {
    const UNRAKEABLE: &str = ".#.\n.#.\n...\n.#.";

    let mut project = Project::default();
    let id = project.add(
        Entry::new("Idea", sample(UNRAKEABLE).draft().clone()),
        Place::Drafts,
    );
    let publisher = Publisher::default();
    let mut publish = |layout: &str| {
        project.edit(id, |entry| entry.draft = sample(layout).draft().clone());
        let part = Scope::only(id);
        let published = publisher.publish(
            &project,
            None,
            &part,
            &Reports::default(),
            &Cancel::default(),
        );
        let served = publisher
            .stage
            .campaign
            .borrow()
            .as_ref()
            .map(|it| it.id.clone());
        (published.unwrap().trouble().unwrap_or_default(), served)
    };

    let (trouble, nothing) = publish(UNRAKEABLE);
    assert!(trouble.contains("nothing to play yet") && nothing.is_none());
    let (trouble, first) = publish("..\n..");
    assert!(trouble.is_empty() && first.is_some());
    let (trouble, still) = publish(UNRAKEABLE);
    assert!(trouble.contains("“Idea”, so phones keep") && still == first);
    assert_ne!(publish("...\n...").1, first);
}

#[test]
fn a_server_listens_on_loopback_and_frees_its_port_when_dropped() {
    let start = |port| {
        Server::start(
            Reach::ThisComputer,
            &[port],
            Secret::mint(),
            &Publisher::default(),
            || {},
        )
    };
    let server = start(0).unwrap();
    let port = server.port();
    assert!(server.local.ip().is_loopback());
    assert!(start(port).is_err());
    let address = server.address(Ipv4Addr::LOCALHOST);
    drop(server);
    assert_ne!(start(port).unwrap().address(Ipv4Addr::LOCALHOST), address);
}
