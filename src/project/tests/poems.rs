//! Giving poems to gardens.

use std::sync::Arc;

use super::with_gardens;
use crate::poem::{Field, Poem};
use crate::project::{Holder, Pairing, Project};

fn written(id: &str) -> Poem {
    let mut poem = Poem::new(id);
    poem.set(Field::Translation, id);
    poem
}

fn noted(poem: &str, note: &str) -> Pairing {
    Pairing {
        id: poem.into(),
        note: Some(note.into()),
        ..Pairing::default()
    }
}

fn stale(pairing: Pairing) -> Pairing {
    Pairing {
        stale: true,
        ..pairing
    }
}

fn poem_id(project: &Project, holder: Holder) -> &str {
    project.poem_of(holder).unwrap().id()
}

#[test]
fn a_swap_marks_both_notes_stale_and_a_lock_prevents_it() {
    let (mut project, ids) = with_gardens(["a", "b", "c"]);
    let [a, b, c] = ids.map(Holder::Garden);
    for id in ["x", "y", "z"] {
        project.put_poem(written(id));
    }
    project.set_pairing(a, Some(noted("x", "for a")));
    project.set_pairing(b, Some(noted("y", "for b")));

    project.assign(a, "y");
    assert_eq!(project.pairing(a), Some(&stale(noted("y", "for a"))));
    assert_eq!(project.pairing(b), Some(&stale(noted("x", "for b"))));

    let locked = Pairing {
        id: "x".into(),
        locked: true,
        ..Pairing::default()
    };
    project.set_pairing(b, Some(locked));
    project.assign(c, "x");
    assert_eq!(project.pairing(c), None);

    assert_eq!(project.fill_poems(), 1);
    assert_eq!(poem_id(&project, a), "y");
    assert_eq!(poem_id(&project, b), "x");
    assert_eq!(poem_id(&project, c), "z");
}

#[test]
fn a_waiting_poem_is_not_filled_in_but_can_be_taken_or_freed() {
    let (mut project, [id]) = with_gardens(["a"]);
    for (poem, garden) in [("x", "absent"), ("y", "elsewhere")] {
        project.put_poem(written(poem));
        let library = Arc::make_mut(&mut project.library);
        library.waiting_poems.insert(garden.into(), poem.into());
    }
    assert_eq!(project.fill_poems(), 0);

    project.assign(Holder::Garden(id), "x");
    assert_eq!(project.waiting(), [("y", "elsewhere")].into());

    project.end_waiting(|_| true);
    project.put_poem(Poem::new("a blank one, which is never given"));
    assert_eq!(project.fill_poems(), 1);
    assert_eq!(poem_id(&project, Holder::Practice), "y");
}

/// The index that makes filling quick must choose just what comparing every poem would.
#[test]
fn filling_gives_each_garden_in_turn_the_first_of_its_best_poems() {
    use crate::project::suggest::{Cues, Offer};

    let mut project = crate::store::Store::built_in().saved().project.clone();
    for holder in project.holders() {
        project.set_pairing(holder, None);
    }
    let mut free: Vec<Offer<'_>> = project
        .poems
        .values()
        .map(|poem| Offer::new(poem))
        .collect();
    let pairings = project.poems_to_give(&Default::default()).unwrap();
    assert_eq!(pairings.len(), 149);
    for (holder, pairing) in pairings {
        let cues = Cues::new(&project, holder);
        let best = (0..free.len()).min_by_key(|&index| -cues.score(&free[index]));
        assert_eq!(pairing.id, free.remove(best.unwrap()).id);
    }
}

#[test]
fn a_name_takes_its_waiting_poem_only_once_it_is_typed_whole() {
    let (mut project, [id]) = with_gardens(["a"]);
    let waiting = &mut std::sync::Arc::make_mut(&mut project.library).waiting_poems;
    waiting.insert("Mist".into(), "half typed".into());
    waiting.insert("Mist 2".into(), "meant".into());

    let mut history = crate::project::History::new(project);
    for name in ["Mist", "Mist 2"] {
        history.edit_during(1, "Rename", |project| project.rename(id, name));
    }
    history.end_gesture(1);
    assert_eq!(
        history.now().pairing(Holder::Garden(id)).unwrap().id,
        "meant"
    );
}
