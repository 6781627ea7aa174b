//! How each hazard looks and sounds, and which card and goal text are its own. The words themselves
//! are in `ui/mechanics.slint`.

use slint::Color as Tint;
use tinsel_traffic_ui::{GoalKind, Occupant, Topic};

use crate::app::context::Lesson;
use crate::app::services::audio::Sound;
use crate::christmas::{Board, Hazard, Obstacle};

pub const PRESENT_SPRITE: &str = "christmas/present";
pub const RIBBON_SPRITE: &str = "christmas/ribbon";
/// By the number of layers, from one.
pub const ICE_SPRITES: [&str; 3] = ["christmas/ice-1", "christmas/ice-2", "christmas/ice-3"];

pub struct HazardLook {
    pub goal: GoalKind,
    /// Given the board that the level starts with.
    pub goal_sprite: fn(&Board) -> &'static str,
    /// `None` if each of its obstacles has its own.
    pub lesson: Option<Lesson>,
}

pub struct ObstacleLook {
    pub sprite: &'static str,
    /// Of its chips.
    pub tint: Tint,
    pub sound: Sound,
    pub occupant: Occupant,
    pub lesson: Lesson,
}

pub fn hazard_look(hazard: Hazard) -> HazardLook {
    match hazard {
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
            tint: Tint::from_argb_encoded(0xffe0_8c3c),
            sound: Sound::Biscuit,
            occupant: Occupant::Biscuit,
            lesson: Lesson { id: "gingerbread", topic: Topic::Biscuit },
        },
        Obstacle::Chocolate => ObstacleLook {
            sprite: "christmas/block-chocolate",
            tint: Tint::from_argb_encoded(0xff8a_4a26),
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
            tint: Tint::from_argb_encoded(0xffff_ffff),
            sound: Sound::Snow,
            occupant: Occupant::Snow,
            lesson: Lesson { id: "snow", topic: Topic::Snow },
        },
    }
}

fn commonest_block(board: &Board) -> &'static str {
    let blocks = board.cells_with(Hazard::Blocks);
    let biscuits = blocks.iter().filter(|&it| board.obstacle(it) == Some(Obstacle::Gingerbread));
    let is_mostly_biscuit = 2 * biscuits.count() >= blocks.len();
    obstacle_look(if is_mostly_biscuit { Obstacle::Gingerbread } else { Obstacle::Chocolate })
        .sprite
}
