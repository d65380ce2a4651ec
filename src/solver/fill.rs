//! Gives a layer its nodes and links, and finds the state that each link leads to.
//!
//! The links have no children yet. Both ways of filling add to `successors` the state that follows
//! each link, in the same order, and the sweep then numbers those.

use super::frontier::State;
use super::layer::{Layer, Link};
use super::transition::{Step, Transition};

/// Adds a node for each of any states.
pub(super) fn add_one_by_one(
    layer: &mut Layer,
    transition: &Transition,
    states: &[State],
    successors: &mut Vec<State>,
) {
    for &state in states {
        transition.successors(state, |shape, next| {
            layer.push(Link::new(shape, 0));
            successors.push(next);
        });
        layer.end_node();
    }
}

/// The same for states that are sorted by kind. It works out each kind's steps only once.
pub(super) fn add_by_kind(
    layer: &mut Layer,
    transition: &Transition,
    mut states: &[State],
    successors: &mut Vec<State>,
) {
    while let Some(&first) = states.first() {
        let kind = transition.kind(first);
        let length = states.partition_point(|&state| transition.kind(state) == kind);
        let (alike, later) = states.split_at(length);
        match transition.steps_of_kind(first).as_deref() {
            Some(&[a]) => add_alike(layer, transition, [a], alike, successors),
            Some(&[a, b]) => add_alike(layer, transition, [a, b], alike, successors),
            Some(&[a, b, c]) => add_alike(layer, transition, [a, b, c], alike, successors),
            _ => add_one_by_one(layer, transition, alike, successors),
        }
        states = later;
    }
}

/// Adds states that all take the same steps. A loop that takes one step for them all is far quicker
/// than one that takes each step in turn.
fn add_alike<const N: usize>(
    layer: &mut Layer,
    transition: &Transition,
    steps: [Step; N],
    states: &[State],
    successors: &mut Vec<State>,
) {
    layer.add_nodes(states.len(), steps.map(|step| Link::new(step.shape, 0)));

    let start = successors.len();
    successors.resize(start + N * states.len(), State::START);
    let (of_each_state, _) = successors[start..].as_chunks_mut::<N>();
    for (index, step) in steps.into_iter().enumerate() {
        for (its_successors, &state) in of_each_state.iter_mut().zip(states) {
            its_successors[index] = transition.take(step, state);
        }
    }
}
