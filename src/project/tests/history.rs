//! Undo steps.

use super::with_gardens;
use crate::project::{GardenId, History};

/// Renames a garden to each text in turn, as one gesture.
fn type_name(history: &mut History, id: GardenId, texts: &[&str]) {
    let gesture = 1;
    for &text in texts {
        history.edit_during(gesture, "Rename", |project| {
            project.edit(id, |entry| entry.name = text.into());
        });
    }
    history.end_gesture(gesture);
}

#[test]
fn a_gesture_is_one_undo_step_and_none_if_it_changes_nothing() {
    let (project, [id]) = with_gardens(["a"]);
    let mut history = History::new(project.clone());

    type_name(&mut history, id, &["ab", "abc"]);
    type_name(&mut history, id, &["abcd", "abc"]);
    assert_eq!(history.now().get(id).unwrap().name, "abc");

    history.undo();
    assert_eq!(**history.now(), project);
    assert_eq!(history.next_undo(), None);
}
