//! What there is to teach on a lot.

use tinsel_traffic_ui::{CoachLine, Coaching, Topic};

use super::looks::driver;
use super::roads::stall_pose;
use super::yard::Yard;
use crate::app::motion::Pose;
use crate::app::teaching::{Card, Mechanic};
use crate::car::{Bot, Class, Game, Goal, Level, Model, Move, Sight, Vehicle};
use crate::random::{Random, Stream};

/// Through the first set of the first level.
pub fn coach(game: &Game, level: usize) -> Option<Coaching> {
    let dashboard = game.dashboard();
    let line = match dashboard.bay.runs().map(|(_, _, count)| count).max() {
        _ if level > 0 || dashboard.ledger.dispatches() > 0 => return None,
        None => CoachLine::Drive,
        Some(1) => CoachLine::Pair,
        Some(_) => CoachLine::Dispatch,
    };
    let Move::Point(spot) = Bot::Planner.choose(game, &mut Random::new(0, Stream::Bot))? else {
        return None;
    };
    let vehicle = game.lot().topmost(spot, game.traffic().parked())?;
    let Pose { x, y, .. } = stall_pose(game.lot().vehicle(vehicle));
    Some(Coaching { line, from_x: x, from_y: y, to_x: x, to_y: y })
}

pub fn mechanics(level: &Level) -> Vec<Mechanic> {
    let any = |has: fn(&Vehicle) -> bool| level.lot().vehicles().iter().any(has);
    let found = [
        // One lesson is enough for the first level.
        (("combo", Topic::Combo), level.lot().vehicles().len() > 9),
        (("quota", Topic::Quota), level.goal() != Goal::Clear),
        (("heavy", Topic::Heavy), any(|vehicle| vehicle.model.length() > 1)),
        (("hypercar", Topic::Hypercar), any(|vehicle| vehicle.model == Model::Hypercar)),
        (("cargo", Topic::Cargo), any(|vehicle| vehicle.has_cargo)),
        (("tow", Topic::Tow), level.tow_trucks() > 0 || any(|it| it.model == Model::Tow)),
        (("deck", Topic::Deck), any(|vehicle| vehicle.deck > 0)),
        (("sightlines", Topic::Sightlines), level.lot().has_sightlines()),
    ];
    found.into_iter().filter_map(|(mechanic, is_there)| is_there.then_some(mechanic)).collect()
}

/// For the vehicle that is being held, or that of the keyboard.
pub fn card(yard: &Yard, is_by_key: bool) -> Option<Card> {
    let (lot, parked) = (yard.position.lot(), yard.position.traffic().parked());
    let id = if is_by_key { lot.topmost(yard.cursor, parked) } else { yard.pressed().last() }?;
    let (vehicle, sight) = (lot.vehicle(id), lot.sight(id, parked));
    let body = match vehicle.model {
        Model::Kind(_, Class::Compact | Class::Sedan) => Topic::Light,
        Model::Kind(_, Class::Suv | Class::Van) => Topic::Heavy,
        Model::Hypercar => Topic::Hypercar,
        Model::Tow => Topic::Tow,
    };
    let topics = [
        (body, true),
        (Topic::Driving, !lot.is_free(id, parked)),
        (Topic::Sightlines, sight != Sight::Plain),
        (Topic::Cargo, vehicle.has_cargo),
        (Topic::Deck, vehicle.deck > 0),
    ];
    Some(Card {
        topics: topics
            .into_iter()
            .filter_map(|(topic, applies)| applies.then_some(topic))
            .collect(),
        sprite: driver(vehicle.model, sight, Pose::at(0.0, 0.0)).sprite.name,
    })
}
