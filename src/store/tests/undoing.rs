//! Any run of edits can be saved, undone and redone, back to the very same bytes.

use proptest::prelude::*;

use super::*;
use crate::analysis::{Brush, HintChoice, Reports};
use crate::figure::{Style, View};
use crate::fuzzing::seeded;
use crate::garden::{Pebble, Shape, Side, Symmetry, Transform};
use crate::generate::{PairKind, Recipe};
use crate::project::{FigurePreset, History, Holder, Ruling, Scope};
use crate::template::{Role, World};

/// One of the edits that the views make, chosen and aimed by three numbers.
fn command(project: &mut Project, (kind, target, detail): (u8, usize, usize)) {
    let ids: Vec<GardenId> = project
        .sorted(|_| true)
        .iter()
        .map(|entry| entry.id)
        .collect();
    if ids.is_empty() {
        return;
    }
    let id = ids[target % ids.len()];
    let other = ids[detail % ids.len()];
    let draft = project.get(id).unwrap().draft.clone();
    let worlds: Vec<World> = project.template().worlds().collect();
    let world = worlds[detail % worlds.len()];
    let poem = format!("P{}", detail % 4);
    let text = format!("</text>&\"古\n{detail}");
    let brushes = [
        Brush::Stone,
        Brush::Ripple,
        Brush::Ring,
        Brush::NextGroove(Shape::GROOVES[3]),
        Brush::Pebble(Pebble::Dark),
        Brush::Gate,
        Brush::SideGate,
        Brush::Eraser,
    ];
    match kind {
        0..=3 => {
            let cell = draft.size().cell(detail % draft.size().area());
            let edits = brushes[target % 8].edits(&draft, cell);
            project.paint(id, draft.with_all(edits));
        }
        4 => {
            let transforms = [
                Transform::Turn(Symmetry::CLOCKWISE),
                Transform::Shrink(Side::ALL[target % 4]),
                Transform::Grow(Side::North),
            ];
            _ = project.transform(id, transforms[detail % 3]);
        }
        5 => _ = project.add(blank("New"), Place::Drafts),
        6 => _ = project.duplicate(id),
        7 => project.remove(id),
        8 => project.place(id, project.get(other).unwrap().place(), Some(other)),
        9 if id.day().is_none() => project.cast(id, world, Role::IN_CAMPAIGN[target % 7]),
        10 if id.day().is_none() => project.make_pair(
            id,
            [PairKind::Wide, PairKind::Ripple, PairKind::Ring][detail % 3],
        ),
        11 => project.assign(
            if detail % 5 == 0 {
                Holder::Practice
            } else {
                Holder::Garden(id)
            },
            &poem,
        ),
        12 => project.remove_poem(&poem),
        13 => project.put_poem(Poem::new(&text)),
        14 if detail % 6 == 0 => _ = project.remove_world(worlds[target % worlds.len()]),
        14 if detail % 6 == 1 => project.template_mut().move_to(world, target % 7),
        14 if detail % 6 == 2 => project.put_in_slice(&text, &[id, other], None),
        14 if detail % 6 == 3 => {
            let layout = project.get(other).unwrap().draft.clone();
            project.replace(id, &layout, &crate::project::FitSource::Elsewhere);
        }
        14 => _ = project.fill_poems(),
        15 if id.day().is_none() => project.edit(id, |entry| {
            entry.name = text;
            entry.tone = (detail % 7) as f64 / 7.0;
        }),
        16 => project.edit(id, |entry| {
            entry.hint = HintChoice::Own {
                words: text,
                cells: vec![draft.gate().cell],
                written_for: draft.fingerprint(),
            }
        }),
        17 => _ = Arc::make_mut(&mut project.rulings).insert(draft.fingerprint(), Ruling::Maybe),
        18 => project
            .settings_mut()
            .recipes
            .extend(Recipe::presets().nth(detail % 17).map(|(_, recipe)| recipe)),
        19 => {
            let of = Scope::only(id);
            project.keep_figure(FigurePreset::new(text, View::Answer, of, Style::default()));
        }
        20 => _ = project.put(Entry::daily(detail % 366, draft, text)),
        _ => project.arrange(
            &project
                .propose(world, &Reports::default(), &Cancel::default())
                .unwrap(),
        ),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

    #[test]
    fn any_commands_undo_and_redo_to_the_same_bytes(
        commands in prop::collection::vec((0..22_u8, 0..1000_usize, 0..1000_usize), 1..25),
    ) {
        let (folder, mut store) = sample();
        let mut history = History::new(store.saved().project.clone());
        let mut states = vec![bytes(folder.path())];
        let mut save = |history: &History| {
            let project = Project::clone(history.now());
            let contents = Contents { project, ..Contents::default() };
            save(&mut store, &contents).unwrap();
            assert_eq!(Store::open(folder.path()).unwrap().saved(), &contents);
            bytes(folder.path())
        };
        for step in commands {
            let before = history.now().clone();
            history.edit("", |project| command(project, step));
            if *history.now() != before {
                states.push(save(&history));
            }
        }
        for state in states.iter().rev().skip(1) {
            history.undo();
            prop_assert_eq!(&save(&history), state);
        }
        prop_assert_eq!(history.next_undo(), None);
        for state in &states[1..] {
            history.redo();
            prop_assert_eq!(&save(&history), state);
        }
    }
}
