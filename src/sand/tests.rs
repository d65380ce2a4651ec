use super::*;
use crate::garden::{Cell, Draft, Walk, read_text};
use crate::plane::{Point, point};

const PIXELS: u32 = 48;

fn draft() -> Draft {
    let text = "....\n.#..\n....\ngate: 2,0 S\ngroove: 0,1 EW\npebble: 0,3 dark";
    read_text(text).unwrap().remove(0).draft
}

fn raking() -> Walk {
    Walk::from_moves(Cell::new(2, 0), "NNEEESWSW").unwrap()
}

fn showing(tracks: &Tracks) -> GardenSand {
    let mut sand = GardenSand::new(&draft(), PIXELS, Light::at(3));
    sand.show(tracks);
    sand
}

fn raked_back_to(unraked: f32) -> Tracks {
    let walk = raking();
    Tracks::Raking { walk, unraked }
}

fn brightness(bed: &Bed, at: Point) -> u8 {
    let at = at * PIXELS as f32;
    bed.pixels()[4 * (at.y as usize * bed.width() + at.x as usize) + 1]
}

#[test]
fn the_same_tracks_give_the_same_pixels_however_they_came_about() {
    let mut sand = showing(&Tracks::None);
    let mut steps: Vec<Tracks> = (1..=10)
        .map(|it| Tracks::Footprints(raking().prefix(it)))
        .collect();
    steps.extend([9.6, 7.3, 7.1, 2.5, 0.0].map(raked_back_to));
    steps.extend([Tracks::Footprints(raking().prefix(4)), Tracks::None]);
    for tracks in steps {
        sand.show(&tracks);
        assert!(
            sand.bed().pixels() == showing(&tracks).bed().pixels(),
            "{tracks:?}"
        );
    }
}

#[test]
fn a_step_changes_only_the_pixels_round_it() {
    let mut sand = showing(&Tracks::Footprints(raking().prefix(1)));
    let stepped = Tracks::Footprints(raking().prefix(2));
    let patch = sand.show(&stepped).unwrap();
    assert!(patch.right < 60 && patch.top > 36, "{patch:?}");
    assert_eq!(sand.show(&stepped), None);
}

#[test]
fn raked_sand_has_no_seam_at_a_cells_edge() {
    let sand = showing(&raked_back_to(0.0));
    let heights = &sand.bed().heights;
    let cell = PIXELS as usize;
    let mut steepest_inside = 0.0_f32;
    let mut steepest_across = 0.0_f32;
    for y in 0..heights.lattice.height {
        for (x, pair) in heights.row(y as isize).windows(2).enumerate() {
            let rise = (pair[1] - pair[0]).abs();
            if (x + 1) % cell == 0 {
                steepest_across = steepest_across.max(rise);
            } else {
                steepest_inside = steepest_inside.max(rise);
            }
        }
    }
    assert!(
        steepest_across < 0.25 * steepest_inside,
        "{steepest_across}"
    );
}

#[test]
fn a_stone_is_dark_and_casts_its_shadow_away_from_the_sun() {
    let sand = showing(&Tracks::None);
    let stone = point(1.5, 1.5);
    // In the afternoon the sun is at the top left.
    let sunward = brightness(sand.bed(), stone - point(0.5, 0.5));
    let leeward = brightness(sand.bed(), stone + point(0.38, 0.38));
    assert!(brightness(sand.bed(), stone) < 140);
    assert!(leeward + 30 < sunward, "{leeward} and {sunward}");
}

#[test]
fn no_world_has_yellow_sand() {
    for time in 0..7 {
        let [red, green, blue] = Light::at(time).on_flat_sand();
        assert!(red.min(green).saturating_sub(blue) <= 3, "world {time}");
    }
}

fn sweep(y: f32) -> Touch {
    let head = |x| Head {
        at: point(x, y),
        heading: point(1.0, 0.0),
    };
    Touch::Sweep {
        from: head(1.0),
        to: head(7.0),
        tines: 3,
    }
}

#[test]
fn sand_under_a_practice_stone_keeps_what_it_had() {
    let height_under_the_stone = |touches: &[Touch]| {
        let mut sand = PracticeSand::new(PIXELS, Light::at(3));
        sand.show(touches);
        sand.bed().heights.near(point(4.0, 4.0))
    };
    let placed = Touch::Stones(vec![point(4.0, 4.0)]);
    let lifted = Touch::Stones(Vec::new());
    assert!(height_under_the_stone(&[sweep(4.0), placed.clone(), lifted.clone()]) < -0.04);
    assert_eq!(height_under_the_stone(&[placed, sweep(4.0), lifted]), 0.0);
}
