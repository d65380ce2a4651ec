//! Blending and comparing numbers, cheaply enough to do at every pixel.

/// Goes from 0 to 1 as `share` does, starting and ending gently (smoothstep).
pub fn eased(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Goes from `from` to `to` as `share` goes from 0 to 1.
pub fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// The lesser of two numbers. In WebAssembly `f32::min` is a call, for the sake of NaN, and that is
/// too slow for every pixel.
#[inline]
pub fn lesser(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

#[inline]
pub fn greater(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}
