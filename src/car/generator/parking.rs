//! Giving each vehicle its stalls, the first to leave first.
//!
//! The stalls to be filled are chosen, and then handed out from the outside in: a vehicle may have
//! any whose lane out crosses only stalls that earlier vehicles have. Such a stall always exists,
//! so a lot can be filled to the last.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Recipe;
use crate::car::blueprint::Blueprint;
use crate::car::ground::Ground;
use crate::car::mechanics::Tag;
use crate::car::spot::{Heading, Spot};
use crate::car::vehicle::{Class, DECKS, Model, Vehicle};
use crate::random::Random;

/// A deck and a cell.
type Stall = (usize, Spot);

/// Returns the vehicles in the order given. `None` if they do not fit, or if a long one came when
/// only single stalls were open.
pub fn park(
    blueprint: &Blueprint,
    recipe: &Recipe,
    order: &[Model],
    random: &mut Random,
) -> Option<Vec<Vehicle>> {
    let needed = order.iter().map(|model| model.length()).sum();
    let stalls = choose_stalls(blueprint, needed, recipe.upper, random)?;
    let stalls = stalls.into_iter().map(|stall| (stall, None)).collect();
    let mut site = Site { ground: &blueprint.ground, stalls, vehicles: Vec::new() };
    for &model in order {
        let wait = random.below(2 * recipe.choice);
        let vehicle = site.choose(model, wait, random)?;
        let owner = Some(site.vehicles.len());
        site.stalls.extend(vehicle.spots().map(|spot| ((vehicle.deck, spot), owner)));
        site.vehicles.push(vehicle);
    }
    let mut vehicles = site.vehicles;
    let mut vans: Vec<&mut Vehicle> =
        vehicles.iter_mut().filter(|it| it.model.class() == Some(Class::Van)).collect();
    random.shuffle(&mut vans);
    vans.into_iter().take(recipe.cargo).for_each(|van| van.tags[Tag::Cargo] = true);
    Some(vehicles)
}

/// `upper` of them are aloft, and each of those stands over another. They huddle round the middle,
/// since scattered stalls would have no room for a long vehicle.
fn choose_stalls(
    blueprint: &Blueprint,
    needed: usize,
    upper: usize,
    random: &mut Random,
) -> Option<Vec<Stall>> {
    let mut stalls: Vec<Stall> =
        (0..DECKS).flat_map(|deck| blueprint.stalls(deck).map(move |spot| (deck, spot))).collect();
    let (columns, rows) = (blueprint.ground.columns(), blueprint.ground.rows());
    stalls.sort_by_cached_key(|&(_, Spot { column, row })| {
        let remoteness = (2 * column + 1).abs_diff(columns) + (2 * row + 1).abs_diff(rows);
        Reverse(remoteness + random.below(5))
    });
    for (is_aloft, kept) in [(true, upper), (false, needed.checked_sub(upper)?)] {
        let count = stalls.iter().filter(|&&(deck, _)| (deck > 0) == is_aloft).count();
        for _ in 0..count.checked_sub(kept)? {
            let is_spare = |&(deck, spot): &Stall| {
                (deck > 0) == is_aloft && !stalls.contains(&(deck + 1, spot))
            };
            stalls.remove(stalls.iter().position(is_spare)?);
        }
    }
    Some(stalls)
}

struct Site<'a> {
    ground: &'a Ground,
    /// With the vehicle that has each, once one does.
    stalls: BTreeMap<Stall, Option<usize>>,
    vehicles: Vec<Vehicle>,
}

impl Site<'_> {
    /// The best place is one that has been free for `wait` moves, in line with its neighbours,
    /// and that leaves no stall standing alone.
    fn choose(&self, model: Model, wait: usize, random: &mut Random) -> Option<Vehicle> {
        let open = self.stalls.iter().filter(|(_, owner)| owner.is_none());
        let places = open.flat_map(|(&(deck, corner), _)| {
            Heading::ALL.map(|facing| Vehicle {
                corner,
                model,
                facing,
                deck,
                tags: Default::default(),
            })
        });
        let merits = places.filter_map(|vehicle| {
            let [forward, backward] = vehicle.headings().map(|way| self.free_since(vehicle, way));
            let age = self.vehicles.len() - forward?.min(backward.unwrap_or(usize::MAX));
            let beside = || {
                let around =
                    vehicle.spots().flat_map(|spot| Heading::ALL.map(|way| spot.step(way)));
                around.flatten().filter_map(|spot| self.stalls.get(&(vehicle.deck, spot)))
            };
            let in_line =
                beside().flatten().filter(|&&it| self.vehicles[it].facing == vehicle.facing);
            let open_sides = beside().filter(|owner| owner.is_none()).count();
            let merit = 2 * in_line.count() + random.below(6);
            Some((vehicle, merit as isize - (age.abs_diff(wait).min(9) + open_sides) as isize))
        });
        merits.max_by_key(|&(_, merit)| merit).map(|(vehicle, _)| vehicle)
    }

    /// How many vehicles must have left before this one can go that way. `None` if its stalls are
    /// not to be had, or if it would wait for a vehicle that is not yet parked.
    fn free_since(&self, vehicle: Vehicle, way: Heading) -> Option<usize> {
        let (deck, front) = (vehicle.deck, vehicle.front(way));
        let is_open = |spot| self.stalls.get(&(deck, spot)) == Some(&None);
        if !vehicle.spots().all(is_open) || !self.ground.leads_out(front, way) {
            return None;
        }
        let ahead = self.ground.path(front, way).map(|spot| (deck, spot));
        let above = vehicle.spots().flat_map(|spot| (deck + 1..DECKS).map(move |up| (up, spot)));
        let mut owners = ahead.chain(above).filter_map(|stall| self.stalls.get(&stall));
        owners.try_fold(0, |latest: usize, &owner| Some(latest.max(owner? + 1)))
    }
}
