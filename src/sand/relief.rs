//! The shapes that a rake and a foot press into sand.
//!
//! ```text
//!  0  ───╮   ╭───╮   ╭───╮   ╭───     The crests are level with unraked sand. So a lane meets its
//!         ╲ ╱     ╲ ╱     ╲ ╱         neighbour, or the flat corner beside a curve, with no seam.
//!          V       V       V
//!        -1/3      0      1/3
//! ```

use super::blend::eased;
use crate::plane::{Point, point};

/// From a crest to the bottom of a furrow.
pub const FURROW_DEPTH: f32 = 0.062;

/// From one tine to the next.
pub const TINE_GAP: f32 = 1.0 / 3.0;

const FOOT_DEPTH: f32 = 0.04;
/// Half a footprint's length, and half its width.
const FOOT: Point = point(0.165, 0.082);
/// The lip ends this many times as far out as the sole does.
const LIP: f32 = 1.5;

/// Endless ridges, at this distance from one of the tines: rounded heaps with narrow furrows.
#[inline]
pub fn ridges(distance: f32) -> f32 {
    let gaps = distance / TINE_GAP;
    // It is 0 under a tine, and 1 half way to the next.
    let climbed = 2.0 * (gaps - (gaps + 0.5).floor()).abs();
    // Sand cannot hold a knife's edge, so the very bottom is rounded.
    let climbed = (0.012 + 0.988 * climbed * climbed).sqrt();
    -FURROW_DEPTH * (1.0 - climbed) * (1.0 - climbed) / 0.8
}

/// A lane one cell wide, at this distance from its centre line.
#[inline]
pub fn lane(distance: f32) -> f32 {
    if distance < 0.5 {
        ridges(distance)
    } else {
        0.0
    }
}

/// The heap in the corner that a curve leaves. It dies away towards the lane and the cell's edges.
pub fn corner_heap(distance: f32, from_edge: f32) -> f32 {
    0.008 * eased((distance - 0.5) / 0.22) * eased(from_edge / 0.2)
}

/// A sunken oval with a raised lip. `heading` has a length of 1.
pub fn footprint(from_centre: Point, heading: Point) -> f32 {
    let along = from_centre.dot(heading) / FOOT.x;
    // The ball of the foot is wider than the heel.
    let width = FOOT.y * (1.0 + 0.2 * along.clamp(-1.0, 1.0));
    let across = from_centre.dot(heading.turned()) / width;
    // It is 1 on the sole's rim.
    let out = point(along, across).length();
    if out >= LIP {
        return 0.0;
    }
    let sole = 1.0 - eased((out - 0.5) / 0.6);
    let lip = eased((out - 0.7) / 0.4) * eased((LIP - out) / 0.4);
    FOOT_DEPTH * (0.2 * lip - sole)
}
