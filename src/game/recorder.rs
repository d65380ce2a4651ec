//! Recording a tester's rounds. Only a play-test page has a [`Recorder`].

use super::campaign::Level;
use super::input::{Effect, Screen};
use super::visit::{Phase, Place, Visit};
use super::worlds::Arrival;
use super::{Game, Saving};
use crate::garden::Side;
use crate::play::report::{
    Deed, LONGEST_COMMENT, LONGEST_LOGS, LONGEST_TEXT, Record, TesterId, TesterReport,
};
use crate::play::{Action, Progress, Round};

/// Recording stops so many characters short of a limit, which leaves room for the last change.
const MARGIN: usize = 8000;

/// The report of the tester who is playing.
pub struct Recorder {
    report: TesterReport,
    /// Time that has passed, and does not yet make up a tenth of a second.
    spare_tenths: f64,
    /// Whether it has deeds or words that the page has not been given.
    has_news: bool,
    /// The same for time alone, which is not worth a new report at every tick.
    has_waited: bool,
    is_full: bool,
}

impl Recorder {
    fn new(report: TesterReport) -> Self {
        Self {
            report,
            spare_tenths: 0.0,
            has_news: true,
            has_waited: false,
            is_full: false,
        }
    }

    pub fn is_full(&self) -> bool {
        self.is_full
    }

    pub fn comment_on(&self, level: &Level) -> &str {
        let index = self.index_of(level);
        index.map_or("", |index| &self.report.records[index].comment)
    }

    fn index_of(&self, level: &Level) -> Option<usize> {
        let mut records = self.report.records.iter();
        records.rposition(|record| record.id == level.id && record.garden == level.garden)
    }

    /// The index of a garden's record, which is begun if there is none.
    fn open_record(&mut self, level: &Level) -> usize {
        if let Some(index) = self.index_of(level) {
            return index;
        }
        // While the designer paints, a phone shows many versions that nobody plays.
        let records = &mut self.report.records;
        records.retain(|record| record.id != level.id || record.is_played());
        records.push(Record::new(level.id, level.garden.clone()));
        records.len() - 1
    }

    fn wait(&mut self, level: &Level, seconds: f64) {
        let tenths = self.spare_tenths + 10.0 * seconds;
        self.spare_tenths = tenths.fract();
        let index = self.open_record(level);
        let record = &mut self.report.records[index];
        record.idle = record.idle.saturating_add(tenths as u32);
        self.has_waited |= tenths >= 1.0;
    }

    fn add(&mut self, level: &Level, deed: &Deed) {
        let index = self.open_record(level);
        self.report.records[index].add(deed);
        // The garden that was played last stays last, which shows where the tester stopped.
        self.report.records[index..].rotate_left(1);
        self.has_news = true;
    }

    fn comment(&mut self, level: &Level, text: &str) {
        let index = self.open_record(level);
        self.report.records[index].comment = text.chars().take(LONGEST_COMMENT).collect();
        self.has_news = true;
    }

    fn publish(&mut self) -> Effect {
        self.has_news = false;
        self.has_waited = false;
        self.report.revision = self.report.revision.saturating_add(1);
        let text = self.report.to_text();
        self.is_full = is_full(&self.report, &text);
        report_effect(&self.report, text)
    }
}

impl Game {
    /// Whether the page still shows the note on what is recorded, and nothing else.
    pub(super) fn awaits_tester(&self) -> bool {
        self.campaign.play_test.is_some() && self.recorder.is_none()
    }

    /// The recorder, if what is done in the open garden goes into it. The designer knows nothing of
    /// a garden that came in a link.
    fn recording(&mut self) -> Option<&mut Recorder> {
        let is_linked = matches!(self.visit.place, Place::Linked(_));
        let recorder = self.recorder.as_mut()?;
        (!is_linked && !recorder.is_full).then_some(recorder)
    }

    pub(super) fn begin_test(&mut self, tester: TesterId, nickname: &str) {
        if self.awaits_tester() {
            self.recorder = Some(Recorder::new(TesterReport::new(tester, nickname)));
            self.effects.push(Effect::FocusGarden);
        }
    }

    /// Goes on with the report that the browser has kept, from an earlier visit or another tab.
    pub(super) fn take_up_report(&mut self, text: &str) {
        if self.campaign.play_test.is_none() {
            return;
        }
        let Ok(report) = TesterReport::from_text(text) else {
            return self.effects.push(Effect::SetReportAside);
        };
        let ours = self.recorder.as_ref().map(|recorder| &recorder.report);
        if ours.is_some_and(|ours| ours.tester == report.tester && ours.revision >= report.revision)
        {
            return;
        }
        self.effects.push(report_effect(&report, text.to_owned()));
        // A new revision would set two tabs answering each other for ever.
        self.recorder = Some(Recorder {
            has_news: false,
            is_full: is_full(&report, text),
            ..Recorder::new(report)
        });
        // The replay will begin a new round here, which knows only the walk.
        if std::mem::take(&mut self.visit.is_recorded) {
            self.visit.round.forget_all_but_the_walk();
        }
    }

    /// Makes the page as it was when first opened, for the next person at the table.
    pub(super) fn change_tester(&mut self) {
        if self.recorder.take().is_none() {
            return;
        }
        self.effects.push(Effect::ForgetReport);
        self.offer = None;
        self.unfolded.clear();
        self.practice.start_afresh();
        if let Some(first) = Visit::at(Place::Campaign(0), &self.campaign) {
            // Leaving a garden in its pause would credit the raking to the next tester.
            self.visit.phase = Phase::Walking;
            self.progress = Progress::default();
            self.saving = Saving::Works;
            self.enter(first, Arrival::Reloaded);
        }
    }

    /// Counts the time since the last input, if the tester could spend it on the garden.
    pub(super) fn record_time(&mut self, seconds: f64) {
        let level = self.visit.level.clone();
        if self.is_attended()
            && self.visit.phase == Phase::Walking
            && let Some(recorder) = self.recording()
        {
            recorder.wait(&level, seconds.max(0.0));
        }
    }

    pub(super) fn record_comment(&mut self, text: &str) {
        let level = self.visit.level.clone();
        if self.screen == Screen::Garden
            && let Some(recorder) = self.recording()
        {
            recorder.comment(&level, text);
        }
    }

    /// Lets something act on the round, and records what it did.
    pub(super) fn recorded<T>(&mut self, change: impl FnOnce(&mut Round) -> T) -> T {
        if self.recording().is_none() {
            return change(&mut self.visit.round);
        }
        let steps_before = steps_of(&self.visit.round);
        let (outcome, actions) = self.visit.round.noting(change);
        // A demonstration begins and ends by starting over, which is no play of the tester's.
        let does_nothing =
            steps_before.is_empty() && actions.iter().all(|&it| it == Action::Restart);
        if actions.is_empty() || (does_nothing && !self.visit.is_recorded) {
            return outcome;
        }

        self.record_deeds(steps_before, actions.into_iter().map(Deed::Act));
        outcome
    }

    /// Records that the player has let go of the walk, if that has sent the monk to rake it.
    pub(super) fn record_finish(&mut self) {
        if matches!(
            self.visit.phase,
            Phase::Pausing { .. } | Phase::Revealing { .. }
        ) {
            self.record_deeds(steps_of(&self.visit.round), [Deed::Finish]);
        }
    }

    /// `steps_before` is the walk on which the deeds were done.
    fn record_deeds(&mut self, steps_before: Vec<Side>, deeds: impl IntoIterator<Item = Deed>) {
        let level = self.visit.level.clone();
        let was_recorded = self.visit.is_recorded;
        let Some(recorder) = self.recording() else {
            return;
        };
        if !was_recorded {
            recorder.add(&level, &Deed::TakeUp(steps_before));
        }
        for deed in deeds {
            recorder.add(&level, &deed);
        }
        self.visit.is_recorded = true;
    }

    /// Gives the page the report, if it has changed. A drag makes many changes, and waits for its end.
    pub(super) fn publish_report(&mut self) {
        let is_attended = self.is_attended();
        let is_dragging = is_attended && self.visit.gesture.is_some();
        if let Some(recorder) = &mut self.recorder
            && !is_dragging
            && (recorder.has_news || (recorder.has_waited && !is_attended))
        {
            self.effects.push(recorder.publish());
        }
    }

    /// Makes the next report hold the time so far, even if nothing else is new.
    pub(super) fn refresh_report(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.has_news |= recorder.has_waited;
        }
    }
}

/// Hands the page a report, whose text this is.
fn report_effect(report: &TesterReport, text: String) -> Effect {
    Effect::Report {
        tester: report.tester,
        is_empty: report.played().next().is_none(),
        text,
    }
}

fn is_full(report: &TesterReport, text: &str) -> bool {
    text.len() + MARGIN > LONGEST_TEXT || report.length_of_logs() + MARGIN > LONGEST_LOGS
}

/// The steps that lead from the gateway to where the monk is.
fn steps_of(round: &Round) -> Vec<Side> {
    let Some(walk) = round.trail() else {
        return Vec::new();
    };
    let step_in = round.garden().gate().inward();
    std::iter::once(step_in).chain(walk.steps()).collect()
}
