//! A report survives its journey as text, or says that it has not.

use super::*;
use crate::garden::{Side, sample};
use crate::play::Action;

fn report(tester: u64) -> TesterReport {
    let mut record = Record::new(Key(5), sample("#..\n...\n...\npebbles: 1,1 dark"));
    record.log = Log::try_from("35()N4NE20[1]BRUAQTM7(NN)!".to_owned()).unwrap();
    record.comment = "<b>難しい</b>\n=1+1".to_owned();
    let mut report = TesterReport::new(TesterId(tester), " 猫 ");
    report.records.push(record);
    report
}

fn read_all(message: &str) -> Vec<Result<TesterReport, ReportError>> {
    let found = sightings(message).into_iter();
    found.map(|it| TesterReport::from_text(&it.text)).collect()
}

fn wrapped(text: &str, width: usize, between: &str) -> String {
    let lines: Vec<&str> = text
        .as_bytes()
        .chunks(width)
        .map(|it| str::from_utf8(it).unwrap())
        .collect();
    lines.join(between)
}

#[test]
fn a_log_reads_back_as_it_was_written() {
    let log = &report(1).records[0].log;
    let deeds: Vec<Timed> = log.deeds().collect();
    assert_eq!(deeds.len(), 14);
    assert_eq!(deeds[2].pause, 4);
    assert_eq!(deeds[2].deed, Deed::Act(Action::Step(Side::North)));
    assert_eq!(deeds[4].deed, Deed::Act(Action::Rewind { cells: 1 }));

    let mut again = Log::default();
    deeds.iter().for_each(|it| again.push(it.pause, &it.deed));
    assert_eq!(again, *log);
    for bad in ["X", "12", "(NN", "[x]", "(Z)", "99999999999N", "古"] {
        assert!(Log::try_from(bad.to_owned()).is_err(), "{bad}");
    }
}

#[test]
fn wrapping_and_quoting_at_any_width_change_nothing() {
    let text = report(1).to_text();
    for between in [
        "\n", "\n> ", " \n> > ", "\n>\n> ", "=\n", "=20\n| ", "\n\t", " ",
    ] {
        for width in 1..text.len() {
            let message = format!("Hello,\n> {}. Bye!", wrapped(&text, width, between));
            assert_eq!(read_all(&message), [Ok(report(1))], "{message}");
        }
    }
    // Chat programs put invisible breaks into long words.
    assert_eq!(read_all(&wrapped(&text, 30, "\u{200b}")), [Ok(report(1))]);
}

#[test]
fn a_damaged_report_is_told_apart_from_its_neighbours() {
    let [first, second, third] = [1, 2, 3].map(|tester| report(tester).to_text());
    let message = format!(
        "a: {first}\nb: {}\nMy SamonReport-file\nc: {third}",
        &second[..90]
    );
    assert_eq!(
        read_all(&message),
        [Ok(report(1)), Err(ReportError::CutOff), Ok(report(3))]
    );
    let lines: Vec<usize> = sightings(&message).iter().map(|it| it.line).collect();
    assert_eq!(lines, [1, 2, 4]);

    let headless = format!("{first}\n{}", &second[30..]);
    assert_eq!(
        read_all(&headless),
        [Ok(report(1)), Err(ReportError::Headless)]
    );
}

#[test]
fn no_changed_or_missing_letter_gives_another_report() {
    let text = report(1).to_text();
    for index in "SamonReport-1-".len()..text.len() - "-EndOfReport".len() {
        let other = if &text[index..=index] == "x" {
            "y"
        } else {
            "x"
        };
        for replacement in [other, ""] {
            let mut spoilt = text.clone();
            spoilt.replace_range(index..=index, replacement);
            assert_eq!(TesterReport::from_text(&spoilt), Err(ReportError::Damaged));
        }
    }
}

#[test]
fn a_newer_or_outsized_report_is_refused_by_name() {
    let newer = report(1).to_text().replace("-1-", "-2-");
    assert_eq!(read_all(&newer), [Err(ReportError::Newer)]);
    let long = format!("SamonReport-1-{}-EndOfReport", "a".repeat(LONGEST_TEXT));
    assert_eq!(read_all(&long), [Err(ReportError::TooLarge)]);

    // These are short texts, which unpack to far more.
    for deeds in [LONGEST_LOGS + 1, 5_000_000] {
        let mut bomb = report(1);
        bomb.records[0].log = Log::try_from("A".repeat(deeds)).unwrap();
        assert_eq!(read_all(&bomb.to_text()), [Err(ReportError::TooLarge)]);
    }
}

#[test]
fn a_report_of_the_first_version_is_still_read() {
    let read = read_all(include_str!("../../../tests/format-2/page/report.txt"));
    let report = read[0].as_ref().unwrap();
    assert_eq!(report.nickname, "Scripted");
    assert_eq!(report.played().count(), 1);
    assert_eq!(report.records[0].comment, "A scripted player's comment");
}
