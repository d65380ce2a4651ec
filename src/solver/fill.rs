//! Gives a layer its nodes and links, and finds the state that each link leads to.

use super::frontier::State;
use super::layer::{Layer, Link};
use super::transition::{Step, Transition};

/// For fewer states than this, finding the steps that they share costs more than it saves.
const SHORTEST_RUN: usize = 16;

/// Adds a node for each state. The links have no children yet: `successors` is left with the state
/// that follows each, in the same order.
pub(super) fn fill_layer(
    layer: &mut Layer,
    transition: &Transition,
    states: &[State],
    successors: &mut Vec<State>,
) {
    successors.clear();
    let mut rest = states;
    while let Some(&first) = rest.first() {
        // The sweep has sorted the states of a large layer by kind, so there the runs are long.
        let kind = transition.kind(first);
        let alike = rest.iter().take_while(|&&it| transition.kind(it) == kind);
        let length = alike.count();
        if length < SHORTEST_RUN {
            let (few, later) = rest.split_at(SHORTEST_RUN.min(rest.len()));
            add_one_by_one(layer, transition, few, successors);
            rest = later;
            continue;
        }

        let (run, later) = rest.split_at(length);
        match transition.steps_of_kind(first).as_deref() {
            Some(&[a]) => add_alike(layer, [a], run, successors),
            Some(&[a, b]) => add_alike(layer, [a, b], run, successors),
            Some(&[a, b, c]) => add_alike(layer, [a, b, c], run, successors),
            _ => add_one_by_one(layer, transition, run, successors),
        }
        rest = later;
    }
}

fn add_one_by_one(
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

/// Adds states that all take the same steps. With their number known, these loops have no branches.
fn add_alike<const N: usize>(
    layer: &mut Layer,
    steps: [Step; N],
    states: &[State],
    successors: &mut Vec<State>,
) {
    layer.add_nodes(states.len(), steps.map(|step| Link::new(step.shape, 0)));
    let following = |&state: &State| steps.map(|step| state.changed(step.change));
    successors.extend(states.iter().flat_map(following));
}
