use std::collections::BTreeMap;

use super::*;
use crate::analysis::{Fact, FactKind, HintChoice};
use crate::measure::Measure;

fn sample() -> Project {
    let (_folder, store) = crate::store::tests::sample();
    store.saved().project.clone()
}

fn table_of(project: &Project) -> Table {
    let evidence = Evidence {
        project: Arc::new(project.clone()),
        inbox: Default::default(),
        playing: Default::default(),
    };
    let mut last = Table::default();
    let tell = |table: &Table| last = table.clone();
    Table::work_out(
        &evidence,
        &Table::default(),
        &Reports::default(),
        &Cancel::default(),
        tell,
    )
    .unwrap();
    last
}

/// One column's words, from the top.
fn column(project: &Project, query: &Query, column: Column) -> Vec<String> {
    let table = table_of(project);
    let no_problems = BTreeMap::new();
    let shown = query.shown(&table, project, &no_problems).into_iter();
    shown
        .map(|id| column.cell(table.row(id).unwrap(), &no_problems).words)
        .collect()
}

#[test]
fn a_column_sorts_by_number_both_ways_with_its_empty_cells_last() {
    let project = sample();
    let tier = Column::Measure(Measure::Tier);
    let mut query = Query::default();
    let unsorted = column(&project, &query, tier);
    let mut tiers: Vec<String> = unsorted
        .iter()
        .filter(|it| !it.is_empty())
        .cloned()
        .collect();
    assert!(tiers.len() > 2 && tiers.len() < unsorted.len());
    tiers.sort();
    for _ in 0..2 {
        query.sort_by(tier);
        assert_eq!(column(&project, &query, tier)[..tiers.len()], tiers);
        tiers.reverse();
    }
    query.sort_by(tier);
    assert_eq!(column(&project, &query, tier), unsorted);

    let par = Column::Measure(Measure::Par);
    query.sort_by(par);
    let pars = column(&project, &query, par);
    assert!(pars.is_sorted_by_key(|it| it.parse::<u32>().unwrap()));
}

#[test]
fn wishes_and_words_filter_together() {
    let project = sample();
    let mut query = Query {
        wishes: vec![Measure::Rakings.exactly(1)],
        ..Query::default()
    };
    let rakings = column(&project, &query, Column::Measure(Measure::Rakings));
    assert!(!rakings.is_empty() && rakings.iter().all(|it| it == "1"));
    query.words = "SLOW start".into();
    assert!(column(&project, &query, Column::Name).is_empty());
    query.wishes.clear();
    assert_eq!(column(&project, &query, Column::Name), ["Slow start"]);
}

#[test]
fn typing_a_cells_old_words_again_leaves_the_garden_as_it_was() {
    let before = sample();
    let table = table_of(&before);
    for entry in before.campaign() {
        let row = table.row(entry.id).unwrap();
        for column in [Column::Name, Column::Intro, Column::Hint, Column::Notes] {
            let mut project = before.clone();
            row.write(column, "Other words", &mut project);
            assert_ne!(project, before);
            row.write(column, &row.text_to_edit(column).unwrap(), &mut project);
            assert_eq!(project, before, "{column:?} of {}", entry.name);
        }
    }
}

#[test]
fn typing_a_reworded_facts_old_words_again_leaves_it_to_be_reviewed() {
    let mut before = sample();
    let id = before.campaign()[0].id;
    before.edit(id, |entry| {
        entry.hint = HintChoice::Fact {
            fact: Fact {
                kind: FactKind::End,
                cells: vec![(0, 0).into()],
            },
            words: Some("End in the corner.".into()),
        };
    });
    before.edit(id, |entry| {
        entry.written_for.reworded_fact = Some("other rules".into());
    });
    let table = table_of(&before);
    let row = table.row(id).unwrap();

    let mut project = before.clone();
    row.write(Column::Hint, "Other words", &mut project);
    row.write(Column::Hint, "End in the corner.", &mut project);
    assert_eq!(project.get(id).unwrap().texts_to_review(), ["hint"]);
}
