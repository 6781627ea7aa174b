//! The wooden frame and the chequered cells, drawn to fit a board's outline.
//!
//! It is one SVG, so it costs one bitmap a frame and has its gradients on every renderer.

use slint::Image;

use crate::christmas::{Board, Cell};

/// How far the wood reaches beyond the cells, in cells.
pub const MARGIN: f32 = 0.22;
/// SVG units in a cell.
const UNIT: usize = 100;

pub fn draw(board: &Board) -> Image {
    let corner = |cell: Cell| (cell.column() * UNIT, cell.row() * UNIT);
    let square = |cell: Cell| {
        let (x, y) = corner(cell);
        format!("M{x} {y}h{UNIT}v{UNIT}h-{UNIT}z")
    };
    let tile = |cell: Cell| {
        let (x, y) = corner(cell);
        let fill =
            if (cell.column() + cell.row()).is_multiple_of(2) { "#26357a" } else { "#1b2762" };
        format!(r#"<rect x="{x}" y="{y}" width="97" height="97" rx="14" fill="{fill}"/>"#)
    };
    let outline: String = board.cells().iter().map(square).collect();
    let tiles: String = board.cells().iter().map(tile).collect();
    let margin = MARGIN * UNIT as f32;
    let [width, height] =
        [board.width(), board.height()].map(|side| (side * UNIT) as f32 + 2.0 * margin);
    // Ever thinner strokes round the same squares leave bands that follow any shape.
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{margin} -{margin} {width} {height}">
        <linearGradient id="wood" x2="0" y2="1"><stop stop-color="#a8452a"/><stop offset="1" stop-color="#661e14"/></linearGradient>
        <linearGradient id="gold" x2="1" y2="1"><stop stop-color="#ffe98f"/><stop offset=".5" stop-color="#e39b1e"/><stop offset="1" stop-color="#ffd75e"/></linearGradient>
        <defs><path id="cells" d="{outline}" stroke-linejoin="round"/></defs>
        <use href="#cells" stroke="#2f0b07" stroke-width="43" fill="none"/>
        <use href="#cells" stroke="url(#wood)" stroke-width="38" fill="none"/>
        <use href="#cells" stroke="url(#gold)" stroke-width="17" fill="none"/>
        <use href="#cells" stroke="#0e153d" stroke-width="8" fill="#0e153d"/>
        <g transform="translate(1.5 1.5)">{tiles}</g></svg>"##
    );
    Image::load_from_svg_data(svg.as_bytes()).unwrap_or_default()
}
