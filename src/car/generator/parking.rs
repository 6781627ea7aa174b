//! Driving vehicles into an empty blueprint, the last to leave first.

use super::Recipe;
use crate::car::blueprint::Blueprint;
use crate::car::spot::{Heading, MAX_SIDE, Spot};
use crate::car::vehicle::{Class, DECKS, Model, Vehicle};
use crate::random::Random;

/// Parks `order`, and returns the vehicles in that order. `None` if the lot runs out of room.
pub fn park(
    blueprint: &Blueprint,
    recipe: &Recipe,
    order: &[Model],
    random: &mut Random,
) -> Option<Vec<Vehicle>> {
    let mut site = Site { blueprint, taken: [[[false; MAX_SIDE]; MAX_SIDE]; DECKS] };
    let mut upper_left = recipe.upper;
    let mut vehicles = Vec::new();
    for (still_to_come, &model) in order.iter().enumerate().rev() {
        // The upper decks are mostly filled late, once there is something for them to cover.
        let goes_up = upper_left > still_to_come || random.below(still_to_come + 1) < upper_left;
        let decks: &[usize] = match goes_up {
            true if random.one_in(2) => &[2, 1, 0],
            true => &[1, 2, 0],
            false => &[0],
        };
        let vehicle = decks.iter().find_map(|&deck| site.choose(model, deck, random))?;
        vehicle.spots().for_each(|spot| site.taken[vehicle.deck][spot.row][spot.column] = true);
        upper_left -= usize::from(vehicle.deck > 0);
        vehicles.push(vehicle);
    }
    vehicles.reverse();
    let mut vans: Vec<&mut Vehicle> =
        vehicles.iter_mut().filter(|it| it.model.class() == Some(Class::Van)).collect();
    random.shuffle(&mut vans);
    vans.into_iter().take(recipe.cargo).for_each(|van| van.has_cargo = true);
    (upper_left == 0).then_some(vehicles)
}

struct Site<'a> {
    blueprint: &'a Blueprint,
    /// By deck, row and column.
    taken: [[[bool; MAX_SIDE]; MAX_SIDE]; DECKS],
}

impl Site<'_> {
    fn is_taken(&self, spot: Spot, deck: usize) -> bool {
        self.taken[deck][spot.row][spot.column]
    }

    /// Parks deep and close to others, so that few empty cells are shut in.
    fn choose(&self, model: Model, deck: usize, random: &mut Random) -> Option<Vehicle> {
        let places = self.blueprint.floors[deck].iter().flat_map(|&corner| {
            Heading::ALL.map(|facing| Vehicle { corner, model, facing, deck, has_cargo: false })
        });
        places.filter(|&vehicle| self.can_drive_in(vehicle)).max_by_key(|&vehicle| {
            let depth = vehicle.spots().map(|spot| self.depth(spot)).min().unwrap_or_default();
            let open_sides = vehicle.spots().map(|spot| self.ways_out(spot, deck)).sum::<usize>();
            (10 * depth + random.below(14)) as isize - 4 * open_sides as isize
        })
    }

    fn can_drive_in(&self, vehicle: Vehicle) -> bool {
        let Vehicle { facing, deck, .. } = vehicle;
        let has_room = |spot: Spot| {
            self.blueprint.floors[deck].contains(&spot)
                && !(deck..DECKS).any(|above| self.is_taken(spot, above))
        };
        vehicle.spots().all(has_room)
            && (deck == 0 || vehicle.spots().any(|spot| self.is_taken(spot, deck - 1)))
            && self.is_clear(vehicle.front(facing), facing, deck)
    }

    fn is_clear(&self, from: Spot, heading: Heading, deck: usize) -> bool {
        let ground = &self.blueprint.ground;
        !ground.path(from, heading).any(|spot| self.is_taken(spot, deck))
            && ground.leads_out(from, heading)
    }

    fn ways_out(&self, spot: Spot, deck: usize) -> usize {
        Heading::ALL.into_iter().filter(|&heading| self.is_clear(spot, heading, deck)).count()
    }

    /// How far a cell is from its nearest exit.
    fn depth(&self, spot: Spot) -> usize {
        let ground = &self.blueprint.ground;
        let ways = Heading::ALL.into_iter().filter(|&heading| ground.leads_out(spot, heading));
        ways.map(|heading| ground.path(spot, heading).count()).min().unwrap_or_default()
    }
}
