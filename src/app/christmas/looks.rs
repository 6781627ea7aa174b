//! Which sprite, tint, sound and words stand for each thing in the rules.

use slint::{Color as Tint, SharedString};
use tinsel_traffic_ui::{CellView, GoalKind, GoalView, Occupant, Special};

use crate::app::sound::Sound;
use crate::app::views::int;
use crate::christmas::{Board, Cell, Color, Goal, Level, Obstacle, Piece, Power, Shape, Tile};

/// A sprite is this many cells wide, with its margin for shadows and glow.
pub const SPRITE_SPAN: f32 = 1.25;
/// Pieces are a little smaller than their cells, so that the grid shows between them.
pub const PIECE_SPAN: f32 = SPRITE_SPAN * 0.94;
/// A tied tile is dimmed, or the gold ribbon would be lost on a gold bell.
pub const TIED_TINT: Tint = Tint::from_argb_encoded(0xffc8_c8dc);
pub const RIBBON_SPRITE: &str = "christmas/ribbon";

/// Without its ribbon, which is drawn over it.
pub fn piece_sprite(piece: Piece) -> SharedString {
    let Some(tile) = piece.tile() else { return "christmas/present".into() };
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
    let ice = || {
        ["christmas/ice-1", "christmas/ice-2", "christmas/ice-3"]
            .into_iter()
            .take(board.ice_layers(cell).into())
            .next_back()
    };
    board.obstacle(cell).map(obstacle_sprite).or_else(ice)
}

fn obstacle_sprite(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Gingerbread => "christmas/block-gingerbread",
        Obstacle::Chocolate => "christmas/block-chocolate",
        Obstacle::CrackedChocolate => "christmas/block-chocolate-cracked",
        Obstacle::Snow => "christmas/snow",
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

pub fn obstacle_tint(obstacle: Obstacle) -> Tint {
    Tint::from_argb_encoded(match obstacle {
        Obstacle::Gingerbread => 0xffe0_8c3c,
        Obstacle::Chocolate | Obstacle::CrackedChocolate => 0xff8a_4a26,
        Obstacle::Snow => 0xffff_ffff,
    })
}

/// They climb with the cascade.
pub const CHIMES: [Sound; 6] = ["match-1", "match-2", "match-3", "match-4", "match-5", "match-6"];

pub fn blast_sound(shape: Shape) -> Sound {
    match shape {
        Shape::Row | Shape::Column => "striped",
        Shape::Burst => "wrapped",
        Shape::Rays(_) => "rainbow",
        Shape::Cross | Shape::WideCross | Shape::WideBurst | Shape::Everything => "special-pair",
        Shape::Hammer => "hammer",
        Shape::FrostWave => "frost",
    }
}

pub fn obstacle_sound(obstacle: Obstacle) -> Sound {
    match obstacle {
        Obstacle::Gingerbread => "biscuit",
        Obstacle::Chocolate | Obstacle::CrackedChocolate => "chocolate",
        Obstacle::Snow => "snow",
    }
}

pub fn goal_kind(goal: Goal) -> GoalKind {
    match goal {
        Goal::Score => GoalKind::Score,
        Goal::Ice => GoalKind::Ice,
        Goal::Presents => GoalKind::Presents,
        Goal::Blocks => GoalKind::Blocks,
        Goal::Snow => GoalKind::Snow,
        Goal::Ribbons => GoalKind::Ribbons,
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
        Goal::Ice => "christmas/ice-2".into(),
        Goal::Presents => piece_sprite(Piece::Present),
        Goal::Blocks => obstacle_sprite(level.commonest_block()).into(),
        Goal::Snow => obstacle_sprite(Obstacle::Snow).into(),
        Goal::Ribbons => RIBBON_SPRITE.into(),
        Goal::Collect(color) => piece_sprite(Piece::plain(color)),
    };
    GoalView { kind: goal_kind(goal), sprite, count: int(count) }
}

pub fn cell_view(board: &Board, cell: Cell) -> CellView {
    let tile = board.piece(cell).and_then(Piece::tile);
    CellView {
        name: slint::format!("{cell}"),
        column: int(cell.column()),
        row: int(cell.row()),
        occupant: occupant(board, cell),
        special: match tile {
            Some(Tile::Colored(_, Power::ClearsRow)) => Special::Row,
            Some(Tile::Colored(_, Power::ClearsColumn)) => Special::Column,
            Some(Tile::Colored(_, Power::Wrapped)) => Special::Wrapped,
            _ => Special::None,
        },
        has_ribbon: board.ribbons().contains(cell),
        ice: board.ice_layers(cell).into(),
    }
}

fn occupant(board: &Board, cell: Cell) -> Occupant {
    let Some(piece) = board.piece(cell) else {
        return match board.obstacle(cell) {
            None => Occupant::Nothing,
            Some(Obstacle::Gingerbread) => Occupant::Biscuit,
            Some(Obstacle::Chocolate) => Occupant::Chocolate,
            Some(Obstacle::CrackedChocolate) => Occupant::CrackedChocolate,
            Some(Obstacle::Snow) => Occupant::Snow,
        };
    };
    match piece.color() {
        None if piece == Piece::Present => Occupant::Present,
        None => Occupant::Rainbow,
        Some(Color::Bauble) => Occupant::Bauble,
        Some(Color::Cane) => Occupant::Cane,
        Some(Color::Tree) => Occupant::Tree,
        Some(Color::Bell) => Occupant::Bell,
        Some(Color::Gingerbread) => Occupant::Gingerbread,
        Some(Color::Snowflake) => Occupant::Snowflake,
    }
}
