//! The examples in the solver's documentation, and stopping its work part of the way through.

use super::allowed::allowed_shapes;
use super::frontier::{Flags, Plug, Position, State};
use super::transition::{Transition, transitions};
use super::{Diagram, SelectError, Shapes};
use crate::cancel::{Cancel, Cancelled, stop_at_each_check};
use crate::garden::{Cell, Draft, Edit, Garden, Gate, Shape, Side, Size};

/// An empty square garden with its gate at the bottom right, as in the documentation.
fn empty_garden(side: usize) -> Garden {
    let last = side as i32 - 1;
    let gate = Gate {
        cell: Cell::new(last, last),
        side: Side::South,
    };
    let draft = Draft::blank(Size::new(side, side).unwrap());
    draft.with(Edit::Gate(gate)).validate().unwrap()
}

/// The transitions of the empty 3×3, swept as it is drawn.
fn example_transitions() -> Vec<Transition> {
    let garden = empty_garden(3);
    let allowed = allowed_shapes(&garden).unwrap();
    transitions(&garden, &allowed, |shape| shape)
}

/// Gives the first cells of the empty 3×3 these shapes, and returns the state after each.
fn sweep(shapes: &str) -> Vec<State> {
    let mut states = Vec::new();
    let mut state = State::START;
    for (transition, letters) in example_transitions().iter().zip(shapes.split(' ')) {
        let wanted: Shape = letters.chars().filter_map(Side::from_letter).collect();
        let mut found = None;
        transition.successors(state, |shape, next| {
            if shape == wanted {
                found = Some(next);
            }
        });
        state = found.unwrap_or_else(|| panic!("{letters} is refused in {shapes}"));
        states.push(state);
    }
    states
}

/// The four plugs of a state of the 3×3, and then `x` if the set-down is placed.
fn drawn(state: State) -> String {
    let mut text = String::new();
    for number in 0..4 {
        text.push(match state.plug(Position::new(number)) {
            Plug::OPEN => '(',
            Plug::CLOSE => ')',
            Plug::LOOSE => '*',
            _ => '.',
        });
    }
    if state.has_any(Flags::SET_DOWN) {
        text.push('x');
    }
    text
}

#[test]
fn the_example_raking_passes_through_the_documented_states() {
    let states = sweep("ES EW SW NS E NW NE EW SW");
    let drawings: Vec<String> = states.iter().copied().map(drawn).collect();
    assert_eq!(
        drawings.join(" "),
        "().. (.). .(.) (..) (.*)x .*..x .*..x ..*.x ....x"
    );
    assert_eq!(u64::from(states[4]), (1 << 26) | 0b10_11_00_01);
}

#[test]
fn beginnings_with_the_same_endings_have_one_state() {
    let beginnings = ["E EW SW ES EW NW", "ES EW SW NS E NW", "ES SW S NS NE NW"];
    for beginning in beginnings {
        let state = sweep(beginning)[5];
        assert_eq!(u64::from(state), (1 << 26) | 0b00_00_11_00, "{beginning}");
    }
}

#[test]
fn a_loop_is_refused() {
    let state = sweep("ES SW S NE")[3];
    assert_eq!(drawn(state), ".()*x");

    let middle_cell = &example_transitions()[4];
    middle_cell.successors(state, |shape, _| panic!("{shape} closes a loop"));
}

#[test]
fn the_sets_written_as_bits_hold_the_shapes_that_they_name() {
    assert_eq!(Shapes::BENDS, Shapes::such_that(Shape::is_turn));
    assert_eq!(Shapes::set_downs(), Shapes::such_that(Shape::is_set_down));
    for side in Side::ALL {
        let open = Shapes::such_that(|shape| shape.has(side));
        assert_eq!(Shapes::open_to(side), open);
    }
}

/// The side of the garden whose solving is stopped. Work checks its flag once for each layer that
/// it passes over, so the tests of stopping count passes.
const SIDE: usize = 5;
const LAYERS: usize = SIDE * SIDE;

fn diagram() -> Diagram {
    Diagram::new(&empty_garden(SIDE), &Cancel::default()).unwrap()
}

#[test]
fn building_a_diagram_stops_at_any_layer() {
    let garden = empty_garden(SIDE);
    let checks = stop_at_each_check(|cancel| Diagram::new(&garden, cancel));
    assert_eq!(checks, 2 * LAYERS, "the sweep, and trimming");
}

#[test]
fn the_histogram_stops_at_any_layer() {
    let diagram = diagram();
    let checks = stop_at_each_check(|cancel| diagram.histogram(cancel));
    assert_eq!(checks, LAYERS);
}

#[test]
fn counting_usage_stops_at_any_layer() {
    let diagram = diagram();
    let checks = stop_at_each_check(|cancel| diagram.usage(cancel));
    assert_eq!(checks, 2 * LAYERS, "a pass up, and a pass down");
}

#[test]
fn selecting_by_turns_stops_at_any_layer() {
    let diagram = diagram();
    let checks = stop_at_each_check(|cancel| match diagram.with_turns(10..=12, cancel) {
        Ok(selection) => Ok(selection),
        Err(SelectError::Cancelled(Cancelled)) => Err(Cancelled),
        Err(SelectError::TooLarge) => panic!("a small selection is refused"),
    });
    assert_eq!(checks, 3 * LAYERS, "the spans, splitting, and trimming");
}

#[test]
fn one_raking_is_found_for_just_those_turns_that_some_raking_has() {
    let cancel = Cancel::default();
    let garden = empty_garden(5);
    let all = Diagram::new(&garden, &cancel).unwrap();
    let histogram = all.histogram(&cancel).unwrap();
    for turns in 0..25 {
        let raking = all.one_with_turns(turns, &cancel).unwrap().first();
        let counted = raking.map(|walk| crate::referee::check_raking(&garden, &walk).unwrap());
        let is_possible = histogram.within(turns..=turns) > 0;
        assert_eq!(counted, is_possible.then_some(turns));
    }
}
