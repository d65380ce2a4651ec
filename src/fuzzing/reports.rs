//! Testers' reports: the message round one, the JSON in it, and the logs in that.

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;

use super::{JSON_PIECES, damaged_text, seeded};
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::garden::{Garden, sample};
use crate::play::report::{Log, Record, TesterId, TesterReport, sightings};
use crate::playtest::{Evidence, Study, Timeline};
use crate::project::{Entry, GardenId, Inbox, Place, Project, Received};

/// It has every kind of deed, and rakes the garden twice.
const LOG: &str = "35()N4NE20[1]BRUAQTM7(NN)R()NNNEESSWN!12()NEENNWWSE!";

const LOG_PIECES: &[&str] = &[
    "N", "E", "S", "W", "B", "R", "U", "A", "Q", "T", "M", "!", "()", "(NNEE)", "[0]", "[200]",
];

fn garden() -> Garden {
    sample("...\n...\n...")
}

fn garden_id() -> GardenId {
    "00000000000a0001".to_owned().try_into().unwrap()
}

fn report_of(log: Log) -> TesterReport {
    let mut record = Record::new(garden_id().key(), garden());
    record.log = log;
    record.comment = "<b>難しい</b>\n=1+1".to_owned();
    let mut report = TesterReport::new(TesterId(1), "猫");
    report.records.push(record);
    report
}

fn sound_report() -> TesterReport {
    report_of(Log::try_from(LOG.to_owned()).unwrap())
}

/// The report as a mail would quote it.
fn damaged_message() -> impl Strategy<Value = String> {
    let text = sound_report().to_text();
    let lines = text.as_bytes().chunks(70).map(String::from_utf8_lossy);
    let message: String = lines.map(|line| format!("> {line}\n")).collect();
    damaged_text(&[&message], &["SamonReport-", "-EndOfReport", "-", "=20"])
}

fn damaged_json() -> impl Strategy<Value = String> {
    let json = serde_json::to_string(&sound_report()).unwrap();
    damaged_text(&[&json], &[JSON_PIECES, &["#", "O", "h"]].concat())
}

/// Takes a report in as the workbench does, and replays all that it can show.
fn study(report: &TesterReport) {
    let Ok(received) = Received::read(&report.to_text()) else {
        return;
    };
    assert_eq!(received.report, *report);

    let mut project = Project::default();
    let entry = Entry {
        id: garden_id(),
        ..Entry::new("Square", garden().draft().clone())
    };
    project.add(entry, Place::Drafts);
    let mut inbox = Inbox::default();
    inbox.add(&Arc::new(received));
    let evidence = Evidence {
        project: Arc::new(project),
        inbox,
        playing: BTreeSet::new(),
    };
    let cancel = Cancel::default();
    let study = Study::new(&evidence, &Study::default(), &Reports::default(), &cancel).unwrap();

    for version in study.gardens.iter().filter_map(|it| it.now.as_ref()) {
        assert!(version.at_par() <= version.raked());
        assert!(version.raked() <= version.testers());
        for attempt in &version.attempts {
            let timeline = Timeline::new(attempt, &cancel).unwrap();
            assert!(timeline.telling_frame() < timeline.frames.len());
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_message_gives_the_report_or_an_error(message in damaged_message()) {
        for sighting in sightings(&message) {
            if let Ok(report) = TesterReport::from_text(&sighting.text) {
                prop_assert_eq!(report, sound_report());
            }
        }
    }

    #[test]
    fn damaged_json_is_refused_or_can_be_studied(json in damaged_json()) {
        if let Ok(report) = serde_json::from_str(&json) {
            study(&report);
        }
    }

    #[test]
    fn a_damaged_log_is_refused_or_can_be_replayed(text in damaged_text(&[LOG], LOG_PIECES)) {
        if let Ok(log) = Log::try_from(text) {
            study(&report_of(log));
        }
    }
}
