//! The carved frame, its snow and the chequered cells, drawn to fit a board's outline.
//!
//! It is one SVG, so it becomes one sprite and has its gradients on every renderer.

use slint::{Color, SharedString};
use tinsel_traffic_ui::Tone;

use crate::christmas::{Board, Cell, Direction};

/// How far the wood reaches beyond the cells, in cells.
pub const MARGIN: f32 = 0.27;
/// SVG units in a cell.
const UNIT: usize = 100;

pub fn draw(board: &Board, paint: &Tone) -> SharedString {
    let hex = |it: Color| format!("#{:06x}", it.as_argb_encoded() & 0xff_ffff);
    let [highlight, light, dark, groove, rim] = [
        paint.face.brighter(0.9),
        paint.face.brighter(0.45),
        paint.face.darker(0.14),
        paint.edge,
        paint.edge.darker(0.3),
    ]
    .map(hex);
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
    let sides = [
        (Direction::Up, 0),
        (Direction::Right, 90),
        (Direction::Down, 180),
        (Direction::Left, 270),
    ];
    let edges = board.cells().iter().flat_map(|cell| sides.map(|(side, turn)| (cell, side, turn)));
    let edges: Vec<_> = edges
        .filter(|&(cell, side, _)| {
            !cell.neighbor(side).is_some_and(|it| board.cells().contains(it))
        })
        .collect();
    let place = |part: &str, cell: Cell, turn: i32| {
        let (x, y) = corner(cell);
        format!(r##"<use href="#{part}" transform="translate({x} {y}) rotate({turn} 50 50)"/>"##)
    };
    let carving: String = edges.iter().map(|&(cell, _, turn)| place("rope", cell, turn)).collect();
    let tops = edges.iter().filter(|&&(_, side, _)| side == Direction::Up);
    let drift = |cell: Cell| ["drift", "dusting"][cell.column() % 3 % 2];
    let snow: String = tops.map(|&(cell, ..)| place(drift(cell), cell, 0)).collect();
    let margin = MARGIN * UNIT as f32;
    let [width, height] =
        [board.width(), board.height()].map(|side| (side * UNIT) as f32 + 2.0 * margin);
    // Ever thinner strokes round the same squares leave bands that follow any shape.
    slint::format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{margin} -{margin} {width} {height}">
        <linearGradient id="wood" x2="0" y2="1"><stop stop-color="{light}"/><stop offset="1" stop-color="{dark}"/></linearGradient>
        <linearGradient id="gold" x2="1" y2="1"><stop stop-color="#ffe98f"/><stop offset=".5" stop-color="#e39b1e"/><stop offset="1" stop-color="#ffd75e"/></linearGradient>
        <defs><path id="cells" d="{outline}" stroke-linejoin="round"/>
        <path id="twists" d="M2 -12q7 -1 13 -10M22 -12q7 -1 13 -10M42 -12q7 -1 13 -10M62 -12q7 -1 13 -10M82 -12q7 -1 13 -10" fill="none" stroke-linecap="round"/>
        <g id="rope"><use href="#twists" stroke="{groove}" stroke-width="4"/><use href="#twists" x="4" stroke="{highlight}" stroke-width="2.4"/></g>
        <path id="drift" d="M-4 -23q2 -4 10 -4h88q8 0 10 4q-2 6 -12 5q-8 9 -19 2q-12 -3 -20 3q-12 5 -20 -4q-9 -2 -16 1q-17 2 -21 -7z" fill="#f6fbff"/>
        <path id="dusting" d="M-4 -24q4 -3 10 -3h88q6 0 10 3q-8 5 -26 3q-12 6 -24 1q-16 -2 -28 2q-20 1 -30 -6z" fill="#f6fbff"/></defs>
        <use href="#cells" stroke="{rim}" stroke-width="53" fill="none"/>
        <use href="#cells" stroke="url(#wood)" stroke-width="48" fill="none"/>{carving}
        <use href="#cells" stroke="url(#gold)" stroke-width="17" fill="none"/>
        <use href="#cells" stroke="#0e153d" stroke-width="8" fill="#0e153d"/>
        <g transform="translate(1.5 1.5)">{tiles}</g>{snow}</svg>"##
    )
}
