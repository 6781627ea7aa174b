//! Which sprite, tint, sound and words stand for each thing in the rules.

use slint::{Color as Tint, SharedString};
use tinsel_traffic_ui::{CellView, Floor, GoalKind, GoalView, Occupant, Special};

use super::hazard_looks::{ICE_SPRITES, PRESENT_SPRITE, hazard_look, obstacle_look, sleigh_sprite};
use crate::app::drawing::motion::Pose;
use crate::app::drawing::views::int;
use crate::app::services::audio::Sound;
use crate::christmas::{
    Board, Cell, Color, Direction, Goal, Level, Obstacle, Piece, Power, Shape, Tile,
};

/// A sprite is this many cells wide, with its margin for shadows and glow.
pub const SPRITE_SPAN: f32 = 1.25;
/// Pieces are a little smaller than their cells, so that the grid shows between them.
pub const PIECE_SPAN: f32 = SPRITE_SPAN * 0.94;
/// A tied tile is dimmed, or the gold ribbon would be lost on a gold bell.
pub const TIED_TINT: Tint = Tint::from_argb_encoded(0xffc8_c8dc);

pub fn centre(cell: Cell) -> Pose {
    Pose::at(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5)
}

/// Without its ribbon, which is drawn over it.
pub fn piece_sprite(piece: Piece) -> SharedString {
    let tile = match piece {
        Piece::Tile(tile) | Piece::Ribboned(tile) => tile,
        Piece::Present => return PRESENT_SPRITE.into(),
    };
    let Tile::Colored(color, power) = tile else { return "christmas/rainbow".into() };
    let suffix = match power {
        Power::Plain => "",
        Power::ClearsRow => "-row",
        Power::ClearsColumn => "-column",
        Power::Wrapped => "-wrapped",
    };
    slint::format!("christmas/{}{suffix}", color.name())
}

/// The obstacle or the ice on a cell.
pub fn cover_sprite(board: &Board, cell: Cell) -> Option<&'static str> {
    let ice = || Some(ICE_SPRITES[usize::from(board.ice_layers(cell).checked_sub(1)?)]);
    match board.obstacle(cell) {
        Some(Obstacle::Sleigh) => Some(sleigh_sprite(board, cell)),
        Some(obstacle) => Some(obstacle_look(obstacle).sprite),
        None => ice(),
    }
}

pub fn color_tint(color: Color) -> Tint {
    Tint::from_argb_encoded(match color {
        Color::Bauble => 0xffff_3b4a,
        Color::Cane => 0xffff_b3c6,
        Color::Tree => 0xff45_e05a,
        Color::Bell => 0xffff_d23c,
        Color::Gingerbread => 0xfff0_9440,
        Color::Snowflake => 0xff4f_c3ff,
    })
}

pub fn tile_tint(tile: Tile) -> Tint {
    tile.color().map_or(Tint::from_argb_encoded(0xfff0_b4ff), color_tint)
}

/// They climb with the cascade.
pub const CHIMES: [Sound; 6] =
    [Sound::Match1, Sound::Match2, Sound::Match3, Sound::Match4, Sound::Match5, Sound::Match6];

pub fn blast_sound(shape: Shape) -> Sound {
    match shape {
        Shape::Row | Shape::Column => Sound::Striped,
        Shape::Burst => Sound::Wrapped,
        Shape::Rays(_) => Sound::Rainbow,
        Shape::Cross | Shape::WideCross | Shape::WideBurst | Shape::Everything => {
            Sound::SpecialPair
        }
        Shape::Robin(_) => Sound::Robin,
        Shape::Lights => Sound::FairyLights,
        Shape::Hammer => Sound::Hammer,
        Shape::FrostWave => Sound::Frost,
    }
}

pub fn goal_kind(goal: Goal) -> GoalKind {
    match goal {
        Goal::Score => GoalKind::Score,
        Goal::Hazard(hazard) => hazard_look(hazard).goal,
        Goal::Collect(Color::Bauble) => GoalKind::Bauble,
        Goal::Collect(Color::Cane) => GoalKind::Cane,
        Goal::Collect(Color::Tree) => GoalKind::Tree,
        Goal::Collect(Color::Bell) => GoalKind::Bell,
        Goal::Collect(Color::Gingerbread) => GoalKind::Gingerbread,
        Goal::Collect(Color::Snowflake) => GoalKind::Snowflake,
    }
}

pub fn goal_view(level: &Level, goal: Goal, count: u64) -> GoalView {
    let sprite = match goal {
        Goal::Score => "items/trophy".into(),
        Goal::Hazard(hazard) => (hazard_look(hazard).goal_sprite)(level.drawn_board()).into(),
        Goal::Collect(color) => piece_sprite(Piece::plain(color)),
    };
    GoalView { kind: goal_kind(goal), sprite, count: int(count) }
}

pub fn cell_view(board: &Board, cell: Cell) -> CellView {
    let tile = board.piece(cell).and_then(Piece::tile);
    let (wanted, number) = match board.obstacle(cell) {
        Some(Obstacle::Stocking { color, room }) => (tile_occupant(color), room),
        Some(Obstacle::Chimney(pair) | Obstacle::Fireplace(pair)) => (Occupant::Nothing, pair + 1),
        _ => (Occupant::Nothing, 0),
    };
    CellView {
        wanted,
        number: number.into(),
        floor: floor(board, cell),
        name: slint::format!("{cell}"),
        column: int(cell.column()),
        row: int(cell.row()),
        occupant: occupant(board, cell),
        special: match tile {
            Some(Tile::Colored(_, Power::ClearsRow)) => Special::Row,
            Some(Tile::Colored(_, Power::ClearsColumn)) => Special::Column,
            Some(Tile::Colored(_, Power::Wrapped)) => Special::Wrapped,
            Some(Tile::Colored(_, Power::Plain) | Tile::Rainbow) | None => Special::None,
        },
        has_ribbon: board.ribbons().contains(cell),
        ice: board.ice_layers(cell).into(),
    }
}

fn occupant(board: &Board, cell: Cell) -> Occupant {
    match board.piece(cell) {
        None => board.obstacle(cell).map_or(Occupant::Nothing, |it| obstacle_look(it).occupant),
        Some(Piece::Present) => Occupant::Present,
        Some(Piece::Tile(tile) | Piece::Ribboned(tile)) => match tile {
            Tile::Rainbow => Occupant::Rainbow,
            Tile::Colored(color, _) => tile_occupant(color),
        },
    }
}

fn tile_occupant(color: Color) -> Occupant {
    match color {
        Color::Bauble => Occupant::Bauble,
        Color::Cane => Occupant::Cane,
        Color::Tree => Occupant::Tree,
        Color::Bell => Occupant::Bell,
        Color::Gingerbread => Occupant::Gingerbread,
        Color::Snowflake => Occupant::Snowflake,
    }
}

fn floor(board: &Board, cell: Cell) -> Floor {
    if let Some((_, to)) = board.conveyor_steps().find(|&(from, _)| from == cell) {
        return match Direction::from_to(cell, to).filter(|_| cell.distance(to) == 1) {
            Some(Direction::Left) => Floor::ConveyorLeft,
            Some(Direction::Right) => Floor::ConveyorRight,
            Some(Direction::Up) => Floor::ConveyorUp,
            Some(Direction::Down) => Floor::ConveyorDown,
            None => Floor::ConveyorEnd,
        };
    }
    let floors = [
        (board.icing(), Floor::Icing),
        (board.next_bulbs(), Floor::NextBulb),
        (board.unlit_bulbs(), Floor::Bulb),
        (board.tracks_ahead(), Floor::Track),
    ];
    floors.into_iter().find(|(cells, _)| cells.contains(cell)).map_or(Floor::Bare, |(_, it)| it)
}
