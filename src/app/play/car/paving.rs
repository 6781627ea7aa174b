//! The ground of a lot as one SVG: the ring road, the kerb with its exits, and the stalls.

use slint::SharedString;

use super::looks::bearing;
use crate::car::{Ground, Heading};

/// How far the ring road's outer edge is from the stalls, in cells.
pub const MARGIN: f32 = 1.0;
/// SVG units in a cell.
const UNIT: usize = 100;

pub fn draw(ground: &Ground, is_flipped: bool) -> SharedString {
    let (width, height) = (ground.columns() * UNIT, ground.rows() * UNIT);
    let band = |reach: usize, radius: usize, paint: &str| {
        let (outer_width, outer_height) = (width + 2 * reach, height + 2 * reach);
        format!(
            r#"<rect x="-{reach}" y="-{reach}" width="{outer_width}" height="{outer_height}" rx="{radius}" {paint}/>"#
        )
    };
    let bands = [
        band(99, 72, r##"fill="#7d8798""##),
        band(97, 70, r##"fill="#dfe4ee""##),
        band(90, 63, r##"fill="#4b5263""##),
        band(
            56,
            44,
            r##"fill="none" stroke="#f5e9b8" stroke-opacity=".7" stroke-width="4" stroke-dasharray="26 24""##,
        ),
        band(22, 16, r##"fill="#c4cad6""##),
        band(2, 4, r##"fill="#2c303a""##),
    ];
    let stalls = ground.spots().map(|spot| {
        let (x, y) = (spot.column * UNIT + 4, spot.row * UNIT + 4);
        format!(r##"<use href="#stall" x="{x}" y="{y}"/>"##)
    });
    let parts: String = bands.into_iter().chain(stalls).chain(kerbs(ground, UNIT)).collect();
    let (outer_width, outer_height) = (width + 2 * UNIT, height + 2 * UNIT);
    let (turn, middle_x, middle_y) = (if is_flipped { 180 } else { 0 }, width / 2, height / 2);
    // An exit and a barrier differ in shape as well as in colour. Both are drawn facing east.
    slint::format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{UNIT} -{UNIT} {outer_width} {outer_height}"><defs>
        <g id="stall"><rect width="92" height="92" rx="10" fill="#333845"/>
        <path d="M0 18V8Q0 0 8 0H18M74 0H84Q92 0 92 8V18M92 74V84Q92 92 84 92H74M18 92H8Q0 92 0 84V74" fill="none" stroke="#fff" stroke-opacity=".38" stroke-width="3"/></g>
        <g id="exit"><rect y="-42" width="26" height="84" rx="5" fill="#1fa845"/>
        <path d="M7 -15L19 0L7 15" fill="none" stroke="#fff" stroke-width="7" stroke-linecap="round" stroke-linejoin="round"/></g>
        <g id="barrier"><rect x="1" y="-50" width="22" height="100" fill="#f4f5f8"/>
        <path d="M1 -50h22v25h-22zM1 0h22v25h-22z" fill="#dc2434"/></g>
        </defs><g transform="rotate({turn} {middle_x} {middle_y})">{parts}</g></svg>"##
    )
}

/// Places the SVG's own `#exit` or `#barrier` at the end of every lane.
pub fn kerbs(ground: &Ground, unit: usize) -> impl Iterator<Item = String> {
    ground.kerbs().map(move |(side, lane)| {
        let along = lane * unit + unit / 2;
        let (x, y) = match side {
            Heading::North => (along, 0),
            Heading::East => (ground.columns() * unit, along),
            Heading::South => (along, ground.rows() * unit),
            Heading::West => (0, along),
        };
        let kind = if ground.has_exit(side, lane) { "exit" } else { "barrier" };
        format!(
            r##"<use href="#{kind}" transform="translate({x} {y}) rotate({})"/>"##,
            bearing(side)
        )
    })
}
