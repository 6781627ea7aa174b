//! Giving the vehicles of a plan their parts in the lot's mechanics.

use super::Recipe;
use crate::car::ground::Ground;
use crate::car::mechanics::{Key, Tag};
use crate::car::model::{Class, Model};
use crate::car::spot::{Heading, Spot};
use crate::car::vehicle::Vehicle;
use crate::random::Random;

/// The moves that an ambulance has beyond those of the plan.
const LEEWAY: u32 = 2;

/// The vehicles in the order given, yet to be parked.
pub fn hand_out(
    order: &[Model],
    recipe: &Recipe,
    ground: &Ground,
    random: &mut Random,
) -> Vec<Vehicle> {
    let unparked = |(model, moves): (&Model, u32)| Vehicle {
        deadline: (*model == Model::Ambulance).then_some(moves + LEEWAY),
        ..Vehicle::new(Spot { column: 0, row: 0 }, *model, Heading::North)
    };
    let mut cast: Vec<Vehicle> = order.iter().zip(1..).map(unparked).collect();
    let count = cast.len();
    let keys = Key::ALL.into_iter().filter(|&key| ground.barriers(key).next().is_some());
    // Late enough to take some digging, and the second key after the first.
    let mut turn = 0;
    for key in keys {
        turn = (turn + 1 + count / 8 + random.below(count / 4 + 1)).min(count - 2 + key as usize);
        cast[turn].key = Some(key);
    }
    let is_van = |it: &Vehicle| it.model.class() == Some(Class::Van);
    for van in some_of(&mut cast, recipe.cargo, is_van, random) {
        van.tags[Tag::Cargo] = true;
    }
    // The first to leave would have nothing to wait for.
    let is_plain = |it: &Vehicle| it.model.class().is_some() && it.key.is_none();
    for car in some_of(&mut cast[count / 4..], recipe.one_ways, is_plain, random) {
        car.is_one_way = true;
    }
    cast
}

fn some_of<'a>(
    cast: &'a mut [Vehicle],
    count: usize,
    suits: impl Fn(&Vehicle) -> bool,
    random: &mut Random,
) -> Vec<&'a mut Vehicle> {
    let mut suitable: Vec<&mut Vehicle> = cast.iter_mut().filter(|it| suits(it)).collect();
    random.shuffle(&mut suitable);
    suitable.truncate(count);
    suitable
}

/// Gives other colours to the vehicles that a wash is going to repaint.
pub fn unwash(vehicles: &mut [Vehicle], ground: &Ground, random: &mut Random) {
    let models: Vec<Model> = vehicles.iter().map(|it| it.model).collect();
    for vehicle in vehicles.iter_mut().filter(|it| it.model.class().is_some()) {
        let Some((_, paint)) = ground.wash_on_way(*vehicle, vehicle.facing) else { continue };
        let is_other = |it: &&Model| it.class() == vehicle.model.class() && **it != vehicle.model;
        let others: Vec<&Model> = models.iter().filter(is_other).collect();
        if vehicle.model == vehicle.model.painted(paint) && !others.is_empty() {
            vehicle.model = *others[random.below(others.len())];
        }
    }
}
