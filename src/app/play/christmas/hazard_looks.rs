//! How each hazard looks and sounds, and which card and goal text are its own. The words themselves
//! are in `ui/mechanics.slint`.

use slint::Color as Tint;
use tinsel_traffic_ui::{GoalKind, Occupant, Topic};

use crate::app::context::Lesson;
use crate::app::services::audio::Sound;
use crate::christmas::{Board, Cell, Hazard, Obstacle};

pub const PRESENT_SPRITE: &str = "christmas/present";
pub const RIBBON_SPRITE: &str = "christmas/ribbon";
/// By the number of layers, from one.
pub const ICE_SPRITES: [&str; 3] = ["christmas/ice-1", "christmas/ice-2", "christmas/ice-3"];

pub const CONVEYOR_LESSON: Lesson = Lesson { id: "conveyor", topic: Topic::Conveyor };
/// In the order of the colours.
const STOCKINGS: [&str; 6] = [
    "christmas/stocking-bauble",
    "christmas/stocking-cane",
    "christmas/stocking-tree",
    "christmas/stocking-bell",
    "christmas/stocking-gingerbread",
    "christmas/stocking-snowflake",
];
const STOCKING_BADGES: [&str; 3] =
    ["christmas/stocking-room-1", "christmas/stocking-room-2", "christmas/stocking-room-3"];
const CHIMNEYS: [&str; 4] =
    ["christmas/chimney-1", "christmas/chimney-2", "christmas/chimney-3", "christmas/chimney-4"];
const FIREPLACES: [&str; 4] = [
    "christmas/fireplace-1",
    "christmas/fireplace-2",
    "christmas/fireplace-3",
    "christmas/fireplace-4",
];

pub struct HazardLook {
    pub goal: GoalKind,
    /// Given the board that the level starts with.
    pub goal_sprite: fn(&Board) -> &'static str,
    /// `None` if each of its obstacles has its own.
    pub lesson: Option<Lesson>,
}

pub struct ObstacleLook {
    pub sprite: &'static str,
    /// `None` if a hit knocks none off.
    pub chips: Option<Tint>,
    pub sound: Sound,
    pub occupant: Occupant,
    pub lesson: Lesson,
}

pub fn hazard_look(hazard: Hazard) -> HazardLook {
    match hazard {
        Hazard::Sleighs => HazardLook {
            goal: GoalKind::Sleighs,
            goal_sprite: |_| "christmas/sleigh-e",
            lesson: None,
        },
        Hazard::Lights => HazardLook {
            goal: GoalKind::Lights,
            goal_sprite: |_| "christmas/lights",
            lesson: Some(Lesson { id: "fairy-lights", topic: Topic::FairyLights }),
        },
        Hazard::Men => HazardLook {
            goal: GoalKind::Men,
            goal_sprite: |_| "christmas/man",
            lesson: Some(Lesson { id: "gingerbread-man", topic: Topic::GingerbreadMan }),
        },
        Hazard::Stockings => HazardLook {
            goal: GoalKind::Stockings,
            goal_sprite: |_| "christmas/stocking",
            lesson: None,
        },
        Hazard::PostBoxes => HazardLook {
            goal: GoalKind::Letters,
            goal_sprite: |_| "christmas/letter",
            lesson: None,
        },
        Hazard::Birdhouses => HazardLook {
            goal: GoalKind::Robins,
            goal_sprite: |_| "christmas/robin-e",
            lesson: None,
        },
        Hazard::Ice => HazardLook {
            goal: GoalKind::Ice,
            goal_sprite: |_| ICE_SPRITES[1],
            lesson: Some(Lesson { id: "ice", topic: Topic::Ice }),
        },
        Hazard::Presents => HazardLook {
            goal: GoalKind::Presents,
            goal_sprite: |_| PRESENT_SPRITE,
            lesson: Some(Lesson { id: "present", topic: Topic::Present }),
        },
        Hazard::Blocks => {
            HazardLook { goal: GoalKind::Blocks, goal_sprite: commonest_block, lesson: None }
        }
        Hazard::Snow => HazardLook {
            goal: GoalKind::Snow,
            goal_sprite: |_| obstacle_look(Obstacle::Snow).sprite,
            lesson: None,
        },
        Hazard::Ribbons => HazardLook {
            goal: GoalKind::Ribbons,
            goal_sprite: |_| RIBBON_SPRITE,
            lesson: Some(Lesson { id: "ribbon", topic: Topic::Ribbon }),
        },
    }
}

pub fn obstacle_look(obstacle: Obstacle) -> ObstacleLook {
    match obstacle {
        Obstacle::Gingerbread => ObstacleLook {
            sprite: "christmas/block-gingerbread",
            chips: Some(Tint::from_argb_encoded(0xffe0_8c3c)),
            sound: Sound::Biscuit,
            occupant: Occupant::Biscuit,
            lesson: Lesson { id: "gingerbread", topic: Topic::Biscuit },
        },
        Obstacle::Chocolate => ObstacleLook {
            sprite: "christmas/block-chocolate",
            chips: Some(Tint::from_argb_encoded(0xff8a_4a26)),
            sound: Sound::Chocolate,
            occupant: Occupant::Chocolate,
            lesson: Lesson { id: "chocolate", topic: Topic::Chocolate },
        },
        Obstacle::CrackedChocolate => ObstacleLook {
            sprite: "christmas/block-chocolate-cracked",
            occupant: Occupant::CrackedChocolate,
            ..obstacle_look(Obstacle::Chocolate)
        },
        Obstacle::Snow => ObstacleLook {
            sprite: "christmas/snow",
            chips: Some(Tint::from_argb_encoded(0xffff_ffff)),
            sound: Sound::Snow,
            occupant: Occupant::Snow,
            lesson: Lesson { id: "snow", topic: Topic::Snow },
        },
        Obstacle::Birdhouse => ObstacleLook {
            sprite: "christmas/birdhouse",
            chips: None,
            sound: Sound::Robin,
            occupant: Occupant::Birdhouse,
            lesson: Lesson { id: "birdhouse", topic: Topic::Birdhouse },
        },
        Obstacle::Stocking { color, room } => ObstacleLook {
            sprite: STOCKINGS[color as usize],
            chips: None,
            sound: if room == 1 { Sound::StockingFull } else { Sound::Stocking },
            occupant: Occupant::Stocking,
            lesson: Lesson { id: "stocking", topic: Topic::Stocking },
        },
        Obstacle::Chimney(pair) => ObstacleLook {
            sprite: CHIMNEYS[usize::from(pair)],
            chips: None,
            sound: Sound::Chimney,
            occupant: Occupant::Chimney,
            lesson: Lesson { id: "chimney", topic: Topic::Chimney },
        },
        Obstacle::PostBox => ObstacleLook {
            sprite: "christmas/post-box",
            chips: None,
            sound: Sound::Letter,
            occupant: Occupant::PostBox,
            lesson: Lesson { id: "post-box", topic: Topic::PostBox },
        },
        Obstacle::Sleigh => ObstacleLook {
            sprite: "christmas/sleigh-e",
            chips: None,
            sound: Sound::SleighBells,
            occupant: Occupant::Sleigh,
            lesson: Lesson { id: "santas-sleigh", topic: Topic::SantasSleigh },
        },
        Obstacle::Fireplace(pair) => ObstacleLook {
            sprite: FIREPLACES[usize::from(pair)],
            occupant: Occupant::Fireplace,
            ..obstacle_look(Obstacle::Chimney(pair))
        },
    }
}

/// What is drawn over an obstacle.
pub fn badge_sprite(obstacle: Obstacle) -> Option<&'static str> {
    let Obstacle::Stocking { room, .. } = obstacle else { return None };
    Some(STOCKING_BADGES[usize::from(room) - 1])
}

/// It faces the way that it will next go sideways, or else the middle of the board.
pub fn sleigh_sprite(board: &Board, cell: Cell) -> &'static str {
    let mut columns = board.track_ahead(cell).iter().map(|it| it.column());
    let toward = columns.find(|&it| it != cell.column()).unwrap_or(board.width() / 2);
    if toward < cell.column() { "christmas/sleigh-w" } else { "christmas/sleigh-e" }
}

fn commonest_block(board: &Board) -> &'static str {
    let blocks = board.cells_with(Hazard::Blocks);
    let biscuits = blocks.iter().filter(|&it| board.obstacle(it) == Some(Obstacle::Gingerbread));
    let is_mostly_biscuit = 2 * biscuits.count() >= blocks.len();
    obstacle_look(if is_mostly_biscuit { Obstacle::Gingerbread } else { Obstacle::Chocolate })
        .sprite
}
