//! Giving poems to gardens.

use std::sync::Arc;

use super::with_gardens;
use crate::poem::Poem;
use crate::project::{Holder, Pairing, Project};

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
        project.put_poem(Poem::new(id));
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
        project.put_poem(Poem::new(poem));
        let library = Arc::make_mut(&mut project.library);
        library.waiting_poems.insert(garden.into(), poem.into());
    }
    assert_eq!(project.fill_poems(), 0);

    project.assign(Holder::Garden(id), "x");
    assert_eq!(project.waiting(), [("y", "elsewhere")].into());

    project.end_waiting(|_| true);
    assert_eq!(project.fill_poems(), 1);
    assert_eq!(poem_id(&project, Holder::Practice), "y");
}
