//! Which vehicle a touch means. Places are in cells, from the lot's top left corner.
//!
//! Cells can be smaller than a fingertip, so a touch that only just misses a vehicle
//! which can do what is asked is given to it.

use super::roads::DECK_RISE;
use crate::car::{Position, Spot, VehicleId};

/// How far a touch may miss by when it is on bare ground, and when it is on another vehicle.
const REACH: f32 = 0.4;
const CROWDED_REACH: f32 = 0.15;
/// How far a finger may then wander before it has slid off.
const SLACK: f32 = 0.55;

/// The cell that picks the vehicle meant. A tow wants a blocked vehicle, and a drive a free one.
pub fn aim(position: &Position, x: f32, y: f32, is_towing: bool) -> Option<Spot> {
    let (lot, parked, touched) =
        (position.lot(), position.traffic().parked(), under(position, x, y));
    let suits = |spot: &Spot| {
        lot.topmost(*spot, parked).is_some_and(|id| lot.is_free(id, parked) != is_towing)
    };
    let reach = if touched.is_some() { CROWDED_REACH } else { REACH };
    let near = misses(position, x, y).filter(|(spot, _, miss)| suits(spot) && *miss <= reach);
    touched
        .filter(suits)
        .or(near.min_by(|a, b| a.2.total_cmp(&b.2)).map(|(spot, ..)| spot))
        .or(touched)
}

/// The cell of the vehicle that is drawn at exactly this place.
pub fn under(position: &Position, x: f32, y: f32) -> Option<Spot> {
    let hits = misses(position, x, y).filter(|&(_, _, miss)| miss == 0.0);
    hits.max_by_key(|&(_, id, _)| position.lot().vehicle(id).deck).map(|(spot, ..)| spot)
}

/// Each cell that picks a vehicle, with how far the touch is from it.
fn misses(position: &Position, x: f32, y: f32) -> impl Iterator<Item = (Spot, VehicleId, f32)> {
    position.lot().ground().spots().filter_map(move |spot| {
        let id = position.lot().topmost(spot, position.traffic().parked())?;
        Some((spot, id, distance(position, spot, id, x, y)))
    })
}

pub fn is_still_on(position: &Position, id: VehicleId, x: f32, y: f32) -> bool {
    position.lot().vehicle(id).spots().any(|spot| distance(position, spot, id, x, y) <= SLACK)
}

/// To the edge of one cell of a vehicle, where it is drawn; zero inside it.
fn distance(position: &Position, spot: Spot, id: VehicleId, x: f32, y: f32) -> f32 {
    let rise = DECK_RISE * position.lot().vehicle(id).deck as f32;
    let beyond = |offset: f32| (offset.abs() - 0.5).max(0.0);
    beyond(spot.column as f32 + 0.5 - x).hypot(beyond(spot.row as f32 + 0.5 - rise - y))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::car::{Game, Level};

    #[test]
    fn a_near_miss_goes_to_a_vehicle_that_can_move() {
        let level = Level::parse(
            r#"{"version": 1, "game": "car", "name": "Row", "size": [5, 2], "exits": {"east": "all"},
                "moves": 9, "goal": "clear", "stars": [0, 0, 0],
                "vehicles": ["a1 red sedan east", "b1 red sedan east", "c1 red sedan east"]}"#,
        );
        let position = Game::new(&level.unwrap()).position();
        let aimed = |x, y, is_towing| aim(&position, x, y, is_towing).map(|spot| spot.to_string());
        assert_eq!(aimed(3.3, 0.5, false).unwrap(), "c1");
        assert_eq!(aimed(1.9, 0.5, false).unwrap(), "c1");
        assert_eq!(aimed(1.5, 0.5, false).unwrap(), "b1");
        assert_eq!(aimed(2.1, 0.5, true).unwrap(), "b1");
        assert_eq!((aimed(0.5, 1.1, false), aimed(3.5, 0.5, false)), (None, None));
    }
}
