//! A blueprint as an architect would draw it: pale lines for blue paper, in a square SVG.

use slint::SharedString;
use tinsel_traffic_ui::{KeyEntry, PlanMark};

use crate::app::play::car::kerbs;
use crate::car::{Blueprint, Spot};

/// SVG units in a cell.
const UNIT: usize = 10;
const MARKS: &str = r##"
    <rect id="stall" x=".6" y=".6" width="8.8" height="8.8" rx="1" fill="#2a60bb" stroke="#a9cdff" stroke-width=".45"/>
    <rect id="second" x="1.7" y="1.7" width="6.6" height="6.6" rx="1" fill="#a9d4ff"/>
    <circle id="third" cx="5" cy="5" r="2.3" fill="#f09a0c"/>
    <g id="wall"><path d="M0 0h10v10H0z" fill="#0e2f6d"/><path d="M0 5L5 0M0 10L10 0M5 10L10 5" stroke="#6f9be0" stroke-width=".6"/></g>
    <path id="exit" d="M2.2 -2.4L5 0L2.2 2.4" fill="none" stroke="#7dffa2" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round"/>
    <path id="barrier" d="M.7 -5V5" stroke="#fff" stroke-width="1.4" stroke-linecap="square"/>
"##;

pub fn draw(blueprint: &Blueprint) -> SharedString {
    let ground = blueprint.ground();
    let (width, height) = (ground.columns() * UNIT, ground.rows() * UNIT);
    let place = |mark: &str, spot: Spot| {
        format!(r##"<use href="#{mark}" x="{}" y="{}"/>"##, spot.column * UNIT, spot.row * UNIT)
    };
    let decks = ["stall", "second", "third"].into_iter().enumerate();
    let stalls =
        decks.flat_map(|(deck, mark)| blueprint.stalls(deck).map(move |spot| place(mark, spot)));
    let walls = ground.walls().iter().map(|&spot| place("wall", spot));
    let parts: String = stalls.chain(walls).chain(kerbs(ground, UNIT)).collect();
    let side = width.max(height) + 2 * UNIT;
    let (left, top) = ((side - width) / 2, (side - height) / 2);
    svg(&format!("-{left} -{top} {side} {side}"), &parts)
}

/// Each mark by itself, as the plans have it.
pub fn key() -> [KeyEntry; 6] {
    let (in_a_cell, on_a_kerb) = ("0 0 10 10", "-3.5 -5 10 10");
    let entries: [(PlanMark, &str, &[&str]); 6] = [
        (PlanMark::Stall, in_a_cell, &["stall"]),
        (PlanMark::SecondDeck, in_a_cell, &["stall", "second"]),
        (PlanMark::ThirdDeck, in_a_cell, &["stall", "second", "third"]),
        (PlanMark::Wall, in_a_cell, &["wall"]),
        (PlanMark::Exit, on_a_kerb, &["exit"]),
        (PlanMark::Barrier, on_a_kerb, &["barrier"]),
    ];
    entries.map(|(mark, view_box, ids)| {
        let parts: String = ids.iter().map(|id| format!(r##"<use href="#{id}"/>"##)).collect();
        KeyEntry { mark, svg: svg(view_box, &parts) }
    })
}

fn svg(view_box: &str, parts: &str) -> SharedString {
    slint::format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}"><defs>{MARKS}</defs>{parts}</svg>"#
    )
}
