//! What is made of scripted players' logs.
//!
//! Most tests use the empty 3×3 garden, whose par is 4. Its par rakings begin with two steps up.

mod attempts;
mod findings;
mod studies;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::*;
use crate::analysis::{HintChoice, Reports, Solved};
use crate::cancel::Cancel;
use crate::garden::{Cell, Side, Walk, sample};
use crate::play::report::{Log, Record, TesterId, TesterReport};
use crate::project::{Entry, GardenId, Inbox, Place, Project, Received};
use crate::template::{Role, World};

const SQUARE: &str = "...\n...\n...";
const AT_PAR: &str = "()NNNEESSWN!";
/// It loses par on its first step, and ends one turn over.
const OVER_PAR: &str = "()NEENNWWSE!";

/// A world of gardens, and the reports about them.
#[derive(Default)]
struct Table {
    project: Project,
    gardens: Vec<GardenId>,
    inbox: Inbox,
    testers: u64,
}

impl Table {
    fn of(layouts: &[&str]) -> Self {
        let mut table = Self::default();
        let place = Place::World {
            world: World::FIRST,
            extra: false,
        };
        for layout in layouts {
            let entry = Entry::new("Garden", sample(layout).draft().clone());
            table.gardens.push(table.project.add(entry, place));
        }
        table
    }

    /// Adds a tester with a log for each of the first gardens.
    fn play(&mut self, logs: &[&str]) {
        self.testers += 1;
        let mut report = TesterReport::new(TesterId(self.testers), "");
        for (id, log) in self.gardens.iter().zip(logs) {
            let garden = self.project.gardens[id].draft.validate().unwrap();
            let mut record = Record::new(id.key(), garden);
            record.log = Log::try_from(log.to_string()).unwrap();
            report.records.push(record);
        }
        self.inbox
            .add(&Arc::new(Received::read(&report.to_text()).unwrap()));
    }

    fn play_each(&mut self, testers: usize, logs: &[&str]) {
        (0..testers).for_each(|_| self.play(logs));
    }

    fn study_while(&self, playing: BTreeSet<TesterId>) -> Study {
        let evidence = Evidence {
            project: Arc::new(self.project.clone()),
            inbox: self.inbox.clone(),
            playing,
        };
        Study::new(
            &evidence,
            &Study::default(),
            &Reports::default(),
            &Cancel::default(),
        )
        .unwrap()
    }

    fn study(&self) -> Study {
        self.study_while(BTreeSet::new())
    }

    fn version(&self) -> Arc<Version> {
        self.study().gardens[0].now.clone().unwrap()
    }

    fn kinds(&self, garden: usize) -> Vec<FindingKind> {
        self.study().gardens[garden]
            .findings
            .iter()
            .map(|it| it.kind)
            .collect()
    }

    fn set_own_hint(&mut self, cell: Cell) {
        self.project.edit(self.gardens[0], |entry| {
            entry.hint = HintChoice::Own {
                words: "Look here.".to_owned(),
                cells: vec![cell],
                written_for: entry.draft.fingerprint(),
            };
        });
    }
}
