//! Giving each vehicle its stalls, the first to leave first.
//!
//! The stalls to be filled are chosen, and then handed out from the outside in: a vehicle may have
//! any whose lane out crosses only stalls that earlier vehicles have. Such a stall always exists,
//! so a lot can be filled to the last.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Recipe;
use super::order::EASY_SETS;
use crate::car::blueprint::Blueprint;
use crate::car::fixture::Fixture;
use crate::car::ground::Ground;
use crate::car::spot::{Heading, Spot};
use crate::car::vehicle::{DECKS, Vehicle};
use crate::random::Random;

/// A deck and a cell.
type Stall = (usize, Spot);

/// Returns the vehicles in the order given. `None` if they do not fit, or if one came when no stall
/// that suits it was open.
pub fn park(
    blueprint: &Blueprint,
    recipe: &Recipe,
    cast: &[Vehicle],
    random: &mut Random,
) -> Option<Vec<Vehicle>> {
    let ground = blueprint.ground();
    let doors: BTreeMap<Spot, Heading> = ground.aprons().collect();
    let cells: usize = cast.iter().map(|it| it.model.length()).sum();
    let needed = cells.checked_sub(doors.len() * recipe.queue)?;
    let stalls = choose_stalls(blueprint, needed, recipe.upper, random)?;
    let stalls = stalls.into_iter().map(|stall| (stall, None)).collect();
    let mut site = Site { ground, doors, stalls, vehicles: Vec::new() };
    for (turn, &role) in cast.iter().enumerate() {
        let wait = match role {
            // Buried, so that getting it out is a task.
            Vehicle { key: Some(_), .. } | Vehicle { deadline: Some(_), .. } => 0,
            _ if turn < 3 * EASY_SETS => turn,
            _ => random.below(2 * recipe.choice),
        };
        let vehicle = site.choose(role, wait, random)?;
        // An apron stays open until its garage is full.
        if vehicle.queue == recipe.queue || !site.doors.contains_key(&vehicle.corner) {
            site.stalls.extend(vehicle.spots().map(|spot| ((vehicle.deck, spot), Some(turn))));
        }
        site.vehicles.push(vehicle);
    }
    Some(site.vehicles)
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
                (deck > 0) == is_aloft
                    && !stalls.contains(&(deck + 1, spot))
                    && blueprint.ground.aprons().all(|(apron, _)| apron != spot)
            };
            stalls.remove(stalls.iter().position(is_spare)?);
        }
    }
    Some(stalls)
}

struct Site<'a> {
    ground: &'a Ground,
    /// By apron.
    doors: BTreeMap<Spot, Heading>,
    /// With the vehicle that has each, once one does. That of an apron is the last of its queue.
    stalls: BTreeMap<Stall, Option<usize>>,
    vehicles: Vec<Vehicle>,
}

impl Site<'_> {
    /// The best place is one that has been free for `wait` moves, in line with its neighbours,
    /// and that leaves no stall standing alone.
    fn choose(&self, role: Vehicle, wait: usize, random: &mut Random) -> Option<Vehicle> {
        let open = self.stalls.iter().filter(|(_, owner)| owner.is_none());
        let places = open.flat_map(|(&(deck, corner), _)| {
            let queue = self.on_apron(corner).count();
            Heading::ALL.map(|facing| Vehicle { corner, facing, deck, queue, ..role })
        });
        let merits = places.filter(|&it| self.has_room_for(it)).filter_map(|vehicle| {
            let forward = self.free_since(vehicle, vehicle.facing)?;
            let backward = self.free_since(vehicle, vehicle.facing.opposite()).unwrap_or(forward);
            let since = if vehicle.is_one_way { forward } else { forward.min(backward) };
            let age = self.vehicles.len() - since;
            let beside = || {
                let around =
                    vehicle.spots().flat_map(|spot| Heading::ALL.map(|way| spot.step(way)));
                around.flatten().filter_map(|spot| self.stalls.get(&(vehicle.deck, spot)))
            };
            let in_line =
                beside().flatten().filter(|&&it| self.vehicles[it].facing == vehicle.facing);
            let open_sides = beside().filter(|owner| owner.is_none()).count();
            let merit = 2 * in_line.count() + random.below(6);
            let fault = age.abs_diff(wait).min(9) + open_sides;
            let for_role = self.merit_for_role(vehicle, forward, backward);
            Some((vehicle, for_role + merit as isize - fault as isize))
        });
        merits.max_by_key(|&(_, merit)| merit).map(|(vehicle, _)| vehicle)
    }

    /// For a place where the lot's mechanics matter, and leave the plan as it is.
    fn merit_for_role(&self, vehicle: Vehicle, forward: usize, backward: usize) -> isize {
        let (way, turn) = (vehicle.facing, self.vehicles.len());
        let is_washed = self.ground.wash_on_way(vehicle, way).is_some();
        let keeps_kind = self.ground.washed(vehicle, way) == vehicle.model;
        let has_light = self.ground.has_light(way, vehicle.corner.lane(way));
        let is_sought = vehicle.key.is_some() || vehicle.deadline.is_some();
        let merits = [
            (vehicle.is_one_way && backward < forward, 14),
            (is_sought && forward.min(backward) == 0, -14),
            (self.doors.contains_key(&vehicle.corner), 3),
            (is_washed && vehicle.model.class().is_some(), if keeps_kind { 14 } else { -14 }),
            (has_light && !self.ground.is_turn_of(way, turn), -10),
        ];
        merits.into_iter().filter_map(|(is_so, merit)| is_so.then_some(merit)).sum()
    }

    /// The turns of those that have been given this cell, if it is an apron.
    fn on_apron(&self, spot: Spot) -> impl Iterator<Item = usize> {
        let turns = if self.doors.contains_key(&spot) { self.vehicles.len() } else { 0 };
        (0..turns).filter(move |&turn| self.vehicles[turn].corner == spot)
    }

    fn has_room_for(&self, vehicle: Vehicle) -> bool {
        vehicle.spots().all(|spot| {
            let is_covered =
                || (vehicle.deck + 1..DECKS).any(|up| self.stalls.contains_key(&(up, spot)));
            // What must be seen is not put in a garage either, where it would be small.
            let is_plain_car =
                vehicle.model.length() == 1 && !Vehicle { queue: 0, ..vehicle }.must_be_seen();
            self.stalls.get(&(vehicle.deck, spot)) == Some(&None)
                && !(vehicle.must_be_seen() && is_covered())
                && self.doors.get(&spot).is_none_or(|&door| door == vehicle.facing && is_plain_car)
        })
    }

    /// How many vehicles must have left before this one can go that way. `None` if it would wait
    /// for a vehicle that is not yet parked.
    fn free_since(&self, vehicle: Vehicle, way: Heading) -> Option<usize> {
        let (deck, front) = (vehicle.deck, vehicle.front(way));
        if !self.ground.leads_out(front, way) {
            return None;
        }
        let ahead = self.ground.path(front, way).map(|spot| (deck, spot));
        let above = vehicle.spots().flat_map(|spot| (deck + 1..DECKS).map(move |up| (up, spot)));
        let owners = ahead.chain(above).filter_map(|stall| self.stalls.get(&stall).copied());
        let carriers = self.ground.fixtures_ahead(front, way).filter_map(|(_, fixture)| {
            let Fixture::Barrier(key) = fixture else { return None };
            Some(self.vehicles.iter().position(|it| it.key == Some(key)))
        });
        let mut turns = owners.chain(carriers).chain(self.on_apron(vehicle.corner).map(Some));
        turns.try_fold(0, |latest: usize, turn| Some(latest.max(turn? + 1)))
    }
}
