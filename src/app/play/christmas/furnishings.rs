//! The sprites of what lies on a board's floor: men and their icing, conveyors, lights and tracks.
//! Tiles hide most of a floor, so arrows, wires and bulbs are drawn over them.

use slint::SharedString;
use tinsel_traffic_ui::SpriteView;

use super::looks::{SPRITE_SPAN, centre};
use crate::app::drawing::motion::Pose;
use crate::app::drawing::views::sprite_view;
use crate::christmas::{Board, Cell, CellSet, Direction, Path};

/// Where a bulb hangs, from the centre of its cell.
const BULB_OFFSET: (f32, f32) = (0.27, -0.25);
pub const LIT_BULBS: [&str; 4] = [
    "christmas/bulb-lit-1",
    "christmas/bulb-lit-2",
    "christmas/bulb-lit-3",
    "christmas/bulb-lit-4",
];
const NEXT_BULB_FLOOR: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><rect x="3" y="3" width="94" height="94" rx="20" fill="#8f6bff" stroke="#fff" stroke-width="6"/></svg>"##;

#[derive(Default)]
pub struct Furnishings {
    pub under_tiles: Vec<SpriteView>,
    pub over_tiles: Vec<SpriteView>,
}

impl Furnishings {
    pub fn of(board: &Board) -> Self {
        let mut all = Self::default();
        board.men().for_each(|cells| all.add_man(cells));
        all.under_tiles.extend(board.icing().iter().map(|it| on_cell("christmas/icing", it)));
        board.layout().conveyors.iter().for_each(|belt| all.add_conveyor(belt));
        board.strings().for_each(|string| all.add_lights(string, board));
        for track in &board.layout().tracks {
            if let Some(sleigh) = (track.set() & board.sleighs()).first() {
                all.add_track(track, sleigh);
            }
        }
        all
    }

    /// Icing, tiles and blocks may hide all of him, so he has a rim and a likeness over them.
    fn add_man(&mut self, cells: CellSet) {
        let (tray, margin) = (bounds(cells), SPRITE_SPAN - 1.0);
        let name = slint::format!("christmas/man-{}x{}", tray.width, tray.height);
        self.under_tiles
            .push(sprite_view(name, tray.stretched(tray.width + margin, tray.height + margin)));
        let (left, top) = (tray.x - tray.width / 2.0, tray.y - tray.height / 2.0);
        let [x, y, width, height] =
            [left + 0.04, top + 0.04, tray.width - 0.08, tray.height - 0.08].map(|it| 100.0 * it);
        let rim = |(thickness, color)| {
            format!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="16" stroke-width="{thickness}" stroke="{color}"/>"#
            )
        };
        self.over_tiles.push(drawing(cells, &[(9, "#0c3b34"), (5, "#7dffd2")].map(rim).concat()));
        // Where cells meet, so that it covers no tile's middle.
        let joint = Pose::at(left + tray.width.min(2.0) / 2.0, top + tray.height.min(2.0) / 2.0);
        self.over_tiles.push(sprite_view("christmas/man", joint.sized(0.78)));
    }

    fn add_conveyor(&mut self, belt: &Path) {
        let mut cells = belt.cells().to_vec();
        cells.extend(belt.is_loop().then(|| belt.first()));
        let (end, line) = (if belt.is_loop() { "z" } else { "" }, outline(belt.cells()));
        let line = line + end;
        let slats = format!(
            r##"<path d="{line}" stroke-width="86" stroke="#6a768f" stroke-dasharray="14 11"/>"##
        );
        self.under_tiles.push(drawing(belt.set(), &(band(&line, "#ffc93c", "#3a4254") + &slats)));
        self.add_arrows(&cells, "#fff");
    }

    fn add_track(&mut self, track: &Path, sleigh: Cell) {
        let carpet = band(&outline(track.cells()), "#fff6ea", "#8c1237");
        self.under_tiles.push(drawing(track.set(), &carpet));
        self.add_arrows(&[&[sleigh], track.after(sleigh)].concat(), "#ffd23c");
        let flag = centre(track.last()).moved(0.24, -0.24).sized(0.72 * SPRITE_SPAN);
        self.over_tiles.push(sprite_view("christmas/finish", flag));
    }

    /// One on each border between two cells.
    fn add_arrows(&mut self, cells: &[Cell], color: &str) {
        for (&from, &to) in cells.iter().zip(&cells[1..]) {
            let turn = match Direction::from_to(from, to) {
                Some(Direction::Right) | None => 0,
                Some(Direction::Down) => 90,
                Some(Direction::Left) => 180,
                Some(Direction::Up) => 270,
            };
            let svg = slint::format!(
                r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-20 -20 40 40"><path d="M-8 -15L12 0L-8 15z" transform="rotate({turn})" fill="{color}" stroke="#141a3c" stroke-width="4" stroke-linejoin="round"/></svg>"##
            );
            self.over_tiles.push(sprite_view(svg, centre(from).toward(centre(to), 0.5).sized(0.4)));
        }
    }

    fn add_lights(&mut self, string: &Path, board: &Board) {
        let line = outline(string.cells());
        self.under_tiles.push(drawing(string.set(), &band(&line, "#56c98a", "#0c4a3a")));
        let (right, down) = (100.0 * BULB_OFFSET.0, 100.0 * BULB_OFFSET.1 - 14.0);
        let wire = |(width, color)| {
            format!(
                r#"<path d="{line}" stroke-width="{width}" stroke="{color}" transform="translate({right} {down})"/>"#
            )
        };
        self.over_tiles
            .push(drawing(string.set(), &[(9, "#06261d"), (4, "#7be0a6")].map(wire).concat()));
        for (index, &cell) in string.cells().iter().enumerate() {
            let (name, size) = if board.next_bulbs().contains(cell) {
                self.under_tiles.push(sprite_view(NEXT_BULB_FLOOR, centre(cell)));
                ("christmas/bulb-next", 0.62)
            } else if board.unlit_bulbs().contains(cell) {
                ("christmas/bulb-off", 0.46)
            } else {
                (LIT_BULBS[index % LIT_BULBS.len()], 0.54)
            };
            self.over_tiles.push(sprite_view(name, bulb(cell).sized(size * SPRITE_SPAN)));
        }
    }
}

pub fn bulb(cell: Cell) -> Pose {
    centre(cell).moved(BULB_OFFSET.0, BULB_OFFSET.1)
}

/// The smallest rectangle round `cells`.
pub fn bounds(cells: CellSet) -> Pose {
    let span = |of: fn(Cell) -> usize| {
        let (low, high) = (cells.iter().map(of).min(), cells.iter().map(of).max());
        (low.unwrap_or_default() as f32, high.unwrap_or_default() as f32 + 1.0)
    };
    let ((left, right), (top, bottom)) = (span(Cell::column), span(Cell::row));
    Pose::at((left + right) / 2.0, (top + bottom) / 2.0).stretched(right - left, bottom - top)
}

fn on_cell(name: &str, cell: Cell) -> SpriteView {
    sprite_view(name, centre(cell).sized(SPRITE_SPAN))
}

/// An SVG path through the centres of `cells`, at 100 units to a cell.
fn outline(cells: &[Cell]) -> String {
    let point = |cell: &Cell| format!("{} {}", 100 * cell.column() + 50, 100 * cell.row() + 50);
    format!("M{}", cells.iter().map(point).collect::<Vec<_>>().join("L"))
}

/// A strip one cell wide along an [`outline`].
fn band(line: &str, edge: &str, face: &str) -> String {
    let stroke = |(width, color)| {
        format!(
            r#"<path d="{line}" stroke-width="{width}" stroke="{color}" stroke-linecap="square"/>"#
        )
    };
    [(100, edge), (86, face)].map(stroke).concat()
}

/// Strokes in the units of [`outline`], cropped to `cells`.
fn drawing(cells: CellSet, strokes: &str) -> SpriteView {
    let place = bounds(cells);
    let (width, height) = (100.0 * place.width, 100.0 * place.height);
    let (left, top) = (100.0 * place.x - width / 2.0, 100.0 * place.y - height / 2.0);
    let svg: SharedString = slint::format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}" fill="none" stroke-linejoin="round">{strokes}</svg>"#
    );
    sprite_view(svg, place)
}
