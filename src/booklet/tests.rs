//! The booklet's layout. The tests of the command read its PDF back.

use super::blocks::PENCIL_CELL;
use super::*;
use crate::garden::{Draft, Size};
use crate::project::{Entry, GardenId, Place};
use crate::store::Store;

fn built_in() -> Project {
    Store::built_in().saved().project.clone()
}

fn of(project: &Project, part: Scope) -> Result<Booklet, BookletError> {
    let order = Order {
        part,
        paper: Paper::Letter,
        has_poems: true,
    };
    order.lay_out(project, None, &Reports::default(), &Cancel::default())
}

fn draft(project: &mut Project, name: &str, draft: Draft) -> GardenId {
    project.add(Entry::new(name, draft), Place::Drafts)
}

#[track_caller]
fn proofread(booklet: &Booklet) {
    for (page, number) in booklet.pages.iter().zip(1..) {
        assert_eq!(page.faults(), [""; 0], "page {number}");
    }
}

#[test]
fn the_whole_campaign_fits_either_paper_with_its_rules_on_one_page() {
    let project = built_in();
    let reports = Reports::default();
    for (paper, has_poems) in [(Paper::A4, false), (Paper::Letter, true)] {
        let order = Order {
            part: Scope::Campaign,
            paper,
            has_poems,
        };
        let booklet = order
            .lay_out(&project, None, &reports, &Cancel::default())
            .unwrap();
        proofread(&booklet);
        let sections: Vec<&str> = booklet.bookmarks.iter().map(|it| &*it.title).collect();
        assert_eq!(sections[..2], ["How to play", "Dawn"]);
        assert_eq!(sections[7..], ["Night", "Hints", "Answers"]);
        assert_eq!(booklet.bookmarks[1].page, 2);
        assert_eq!(
            booklet.bookmarks.iter().flat_map(|it| &it.within).count(),
            148
        );
    }
}

#[test]
fn a_booklet_explains_only_the_rules_that_its_gardens_use() {
    let project = built_in();
    let morning = project.template().numbered(2).unwrap();
    let rules = of(&project, Scope::World(morning)).unwrap().pages[1].plain_words();
    assert!(
        rules.contains("The stroke") && rules.contains("Ripple stone"),
        "{rules}"
    );
    assert!(
        !rules.contains("Pebbles") && !rules.contains("Wide rake"),
        "{rules}"
    );
}

#[test]
fn odd_gardens_and_long_names_fit_and_a_wide_one_keeps_its_large_cells() {
    let mut project = Project::default();
    project.settings_mut().title = "A title that goes on and on, ".repeat(4);
    let name = "龍安寺の石庭にて and a name that is long in English as well ".repeat(2);
    let sizes = [(1, 1), (2, 32), (32, 2), (3, 15)];
    let ids = sizes.map(|(rows, columns)| {
        draft(
            &mut project,
            &name,
            Draft::blank(Size::new(rows, columns).unwrap()),
        )
    });
    proofread(&of(&project, Scope::Gardens(ids.into())).unwrap());

    let order = Order {
        part: Scope::only(ids[3]),
        paper: Paper::A4,
        has_poems: false,
    };
    let puzzles = puzzle::gather(&project, &order, &Reports::default(), &Cancel::default());
    let block = puzzles.unwrap().puzzles[0].to_solve(flow::Flow::new(Paper::A4).room());
    assert!(block.extent.x >= 15.0 * PENCIL_CELL);
}

#[test]
fn all_that_cannot_be_printed_is_named() {
    let mut project = Project::default();
    assert_eq!(
        of(&project, Scope::Campaign).err(),
        Some(BookletError::Empty)
    );

    let plain = Draft::blank(Size::known(3, 3));
    let korean = draft(&mut project, "한 garden", plain.clone());
    let wordy = draft(&mut project, "Wordy", plain);
    project.edit(wordy, |entry| entry.intro = Some("word ".repeat(300)));
    let message = of(&project, Scope::Gardens([korean, wordy].into()))
        .err()
        .unwrap();
    assert_eq!(
        message.to_string(),
        "no booklet was made: “한 garden” has 한 (U+D55C), which the fonts lack; \
         “Wordy” has a text of more than 1,000 characters"
    );

    let forked = draft(
        &mut project,
        "Forked",
        Draft::from_rows(&["...", "#.#", "..#"]).unwrap(),
    );
    let message = of(&project, Scope::only(forked)).err().unwrap();
    assert!(
        message.to_string().ends_with("“Forked” has no raking"),
        "{message}"
    );
    let both = of(&project, Scope::Gardens([forked, korean].into())).err();
    assert!(matches!(both, Some(BookletError::Faults(faults)) if faults.len() == 2));
}
