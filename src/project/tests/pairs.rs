//! How the halves of a teaching pair follow each other.

use super::with_gardens;
use crate::garden::{Cell, Edit, Terrain};
use crate::generate::PairKind;
use crate::project::{GardenId, Project};

/// Makes a garden the B of a pair, and returns the new A.
fn make_pair(project: &mut Project, second: GardenId, kind: PairKind) -> GardenId {
    project.make_pair(second, kind);
    let (first, _) = project.halves(second).unwrap();
    first.id
}

fn paint(project: &mut Project, id: GardenId, edit: Edit) {
    let painted = project.get(id).unwrap().draft.with(edit);
    project.paint(id, painted);
}

fn rows(project: &Project, id: GardenId) -> Vec<String> {
    project.get(id).unwrap().draft.rows()
}

#[test]
fn painting_one_half_of_a_pair_reaches_the_other_but_for_the_pairs_own_change() {
    let (mut project, [second]) = with_gardens(["b"]);
    let first = make_pair(&mut project, second, PairKind::Ripple);

    let ripple = Edit::Terrain(Cell::new(1, 1), Terrain::Ripple);
    let stone = Edit::Terrain(Cell::new(0, 4), Terrain::Stone);
    paint(&mut project, second, ripple);
    paint(&mut project, first, stone);
    assert_eq!(rows(&project, first)[..2], ["....#", ".#..."]);
    assert_eq!(rows(&project, second)[..2], ["....#", ".O..."]);

    let one_cell_east = Edit::MoveStone {
        from: Cell::new(1, 1),
        to: Cell::new(1, 2),
    };
    paint(&mut project, first, one_cell_east);
    assert_eq!(rows(&project, second)[1], "..O..");
}

#[test]
fn the_name_of_a_follows_that_of_b_until_it_has_its_own() {
    let (mut project, [second]) = with_gardens(["b"]);
    let first = make_pair(&mut project, second, PairKind::Wide);

    project.rename(second, "Mist");
    assert_eq!(project.get(first).unwrap().name, "Mist before");

    project.rename(first, "Haze");
    project.rename(second, "Fog");
    assert_eq!(project.get(first).unwrap().name, "Haze");
    assert_eq!(project.get(second).unwrap().name, "Fog");
}
