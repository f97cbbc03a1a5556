//! Turning points in the plane. The core has no `f32::sin`, and this gives the same on every platform.

/// The sine of a whole number of degrees, exact at each right angle.
fn sine(degrees: u32) -> f64 {
    let sign = if degrees % 360 < 180 { 1.0 } else { -1.0 };
    let acute = (degrees % 180).min(180 - degrees % 180);
    if acute == 90 {
        return sign;
    }
    let x = f64::from(acute).to_radians();
    let taylor = |sum, n: u32| 1.0 - sum * x * x / f64::from(2 * n * (2 * n + 1));
    sign * x * (1..=7).rev().fold(1.0, taylor)
}

/// `point`, turned anticlockwise about `pivot`.
pub(super) fn turned(point: [f32; 2], pivot: [f32; 2], degrees: u16) -> [f32; 2] {
    let (sin, cos) = (sine(degrees.into()), sine(u32::from(degrees) + 90));
    let (x, y) = (f64::from(point[0] - pivot[0]), f64::from(point[1] - pivot[1]));
    [pivot[0] + (x * cos - y * sin) as f32, pivot[1] + (x * sin + y * cos) as f32]
}
