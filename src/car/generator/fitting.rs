//! Finding a place on a blueprint for a mechanic's fixtures.

use crate::car::blueprint::Blueprint;
use crate::car::mechanics::Mechanic;
use crate::car::model::Paint;
use crate::car::spot::{Heading, Spot};
use crate::random::Random;

const BARRIERS_IN_A_ROW: usize = 3;
/// A shorter lane would hold too few cars for a fixture at its end to matter.
const SHORTEST_LANE: usize = 3;

/// `None` if there is no good place. For a mechanic with no fixture it is the blueprint as it is.
pub fn fitted(blueprint: &Blueprint, mechanic: Mechanic, random: &mut Random) -> Option<Blueprint> {
    let ground = blueprint.ground();
    let is_lane_end = |spot: Spot, side: Heading| {
        let lane = ground.path(spot, side.opposite()).take_while(|&it| ground.is_stall(it));
        ground.is_stall(spot)
            && ground.leads_out(spot, side)
            && ground.path(spot, side).next().is_none()
            && lane.count() >= SHORTEST_LANE
    };
    let paint = Paint::ALL[random.below(Paint::ALL.len())].name();
    let mut places: Vec<(Spot, Heading)> =
        ground.spots().flat_map(|spot| Heading::ALL.map(|side| (spot, side))).collect();
    random.shuffle(&mut places);
    let fit = |(spot, side): (Spot, Heading)| {
        let mut file = blueprint.file.clone();
        let cells = match mechanic {
            Mechanic::Barriers => {
                let along = if side.is_vertical() { Heading::East } else { Heading::South };
                let row =
                    spot.run(along, BARRIERS_IN_A_ROW).take_while(|&it| is_lane_end(it, side));
                file.fixtures.extend(row.map(|it| format!("{it} barrier gold")));
                Some(file.fixtures.len() - blueprint.file.fixtures.len()).filter(|&it| it > 1)?
            }
            Mechanic::Wash => {
                file.fixtures.push(format!("{spot} wash {paint}"));
                is_lane_end(spot, side).then_some(1)?
            }
            Mechanic::Garages => {
                file.fixtures.push(format!("{spot} garage {}", side.name()));
                2
            }
            Mechanic::Lights => {
                file.lights = Some(file.exits.clone());
                0
            }
            _ => 0,
        };
        Blueprint::new(file).ok().filter(|new| is_sound(new, blueprint.stalls(0).count() - cells))
    };
    places.into_iter().find_map(fit)
}

/// No stall is cut off, every garage has a lane before it, and lights have two ways to choose from.
fn is_sound(blueprint: &Blueprint, stalls: usize) -> bool {
    let ground = blueprint.ground();
    let has_lane = |(apron, door)| ground.path(apron, door).count() > 0;
    let has_axis = |is_vertical: bool| {
        ground
            .kerbs()
            .any(|(side, lane)| side.is_vertical() == is_vertical && ground.has_light(side, lane))
    };
    blueprint.stalls(0).count() == stalls
        && ground.aprons().all(has_lane)
        && has_axis(true) == has_axis(false)
}
