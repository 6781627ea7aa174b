//! What there is to teach on a lot.

use tinsel_traffic_ui::{CoachLine, Coaching, Topic};

use super::looks::driver;
use super::lot_view::LotView;
use super::mechanic_looks::lesson;
use super::roads::stall_pose;
use crate::app::context::{Card, Lesson};
use crate::app::drawing::motion::Pose;
use crate::car::{Bot, Class, Game, Goal, Level, Mechanic, Move};
use crate::random::{Random, Stream};

/// The first lots have cards enough, and their stars ask for few combos.
const FIRST_LEVEL_FOR_COMBOS: usize = 10;

/// Through the first set of the first level, and before the first move of the second.
pub fn coach(game: &Game, view: &LotView, level: usize) -> Option<Coaching> {
    let dashboard = game.dashboard();
    let line = match dashboard.bay.runs().map(|(_, _, count)| count).max() {
        None if level == 1 && dashboard.ledger.dispatches() == 0 => CoachLine::Bay,
        _ if level > 0 || dashboard.ledger.dispatches() > 0 => return None,
        None => CoachLine::Drive,
        Some(1) => CoachLine::Pair,
        Some(_) => CoachLine::Dispatch,
    };
    let Move::Point(spot) = Bot::Planner.choose(game, &mut Random::new(0, Stream::Bot))? else {
        return None;
    };
    let vehicle = game.lot().topmost(spot, game.traffic().parked())?;
    let Pose { x, y, .. } = stall_pose(view.position.lot().vehicle(vehicle));
    Some(Coaching { line, from_x: x, from_y: y, to_x: x, to_y: y })
}

/// `index` is its place in the campaign, if it has one.
pub fn lessons(level: &Level, index: Option<usize>) -> Vec<Lesson> {
    let vehicles = level.lot().vehicles();
    let basics = [
        (
            Lesson { id: "combo", topic: Topic::Combo },
            index.is_none_or(|it| it >= FIRST_LEVEL_FOR_COMBOS),
        ),
        (Lesson { id: "quota", topic: Topic::Quota }, level.goal() != Goal::Clear),
        (
            Lesson { id: "heavy", topic: Topic::Heavy },
            vehicles.iter().any(|it| it.model.length() > 1),
        ),
    ];
    let basics = basics.into_iter().filter_map(|(lesson, is_there)| is_there.then_some(lesson));
    basics.chain(Mechanic::all().filter(|it| it.is_in(level)).map(lesson)).collect()
}

/// For the vehicle or fixture that is being held, or that of the keyboard.
pub fn card(view: &LotView, is_by_key: bool) -> Option<Card> {
    let (lot, parked) = (view.position.lot(), view.position.traffic().parked());
    let id = if is_by_key { lot.topmost(view.cursor, parked) } else { view.pressed().last() };
    let Some(id) = id else {
        let fixture =
            lot.ground().fixture(if is_by_key { view.cursor } else { view.touched()? })?;
        let topics = vec![lesson(fixture.mechanic()).topic];
        return Some(Card { topics, sprite: "".into(), lessons: Vec::new() });
    };
    let (vehicle, sight) = (lot.vehicle(id), view.position.sight(id));
    let class = vehicle.model.class().map(|class| match class {
        Class::Compact | Class::Sedan => Topic::Light,
        Class::Suv | Class::Van => Topic::Heavy,
    });
    let mechanics = Mechanic::all().filter(|it| it.affects(lot, id, parked));
    let mut topics: Vec<Topic> =
        class.into_iter().chain(mechanics.map(|it| lesson(it).topic)).collect();
    // What it is comes first, and then why it cannot move.
    if !lot.is_free(id, parked) {
        topics.insert(topics.len().min(1), Topic::Driving);
    }
    let sprite = driver(vehicle.model, sight, Pose::at(0.0, 0.0)).sprite.name;
    Some(Card { topics, sprite, lessons: Vec::new() })
}
