//! Which sprite and which words stand for each thing in the rules.

use tinsel_traffic_ui::{
    BodyKind, Driver, GoalKind, GoalView, KeyKind, LedgerItem, LedgerLine, PaintKind, SpriteView,
    StallView,
};

use super::mechanic_looks::tag_look;
use crate::app::drawing::motion::Pose;
use crate::app::drawing::views::{int, sprite_view};
use crate::car::{
    Class, Game, Goal, Heading, Item, Key, Ledger, Model, Paint, Position, Sight, Spot,
};

/// A sprite has this many cells of room round its vehicle, for its shadow.
pub const SPRITE_MARGIN: f32 = 0.25;

pub fn bearing(heading: Heading) -> f32 {
    match heading {
        Heading::East => 0.0,
        Heading::South => 90.0,
        Heading::West => 180.0,
        Heading::North => 270.0,
    }
}

/// How the name of a sprite ends that faces the compass point nearest a bearing.
pub fn letter(bearing: f32) -> &'static str {
    ["e", "s", "w", "n"][(bearing / 90.0).round().rem_euclid(4.0) as usize]
}

/// A vehicle drawn at the compass point nearest its bearing. `pose.width` is its scale.
pub fn driver(model: Model, sight: Sight, pose: Pose) -> Driver {
    let quarters = (pose.bearing / 90.0).round();
    let letter = letter(pose.bearing);
    let name = match (sight, model) {
        (Sight::Veiled(class), _) => slint::format!("car/{}-hidden-{letter}", class.name()),
        (_, Model::Kind(paint, class)) => {
            slint::format!("car/{}-{}-{letter}", class.name(), paint.name())
        }
        (_, Model::Hypercar | Model::Tow | Model::Ambulance) => {
            slint::format!("car/{model}-{letter}")
        }
    };
    let (along, across) = (model.length() as f32 + SPRITE_MARGIN, 1.0 + SPRITE_MARGIN);
    let (width, height) =
        if matches!(letter, "e" | "w") { (along, across) } else { (across, along) };
    let sprite = sprite_view(name, pose.stretched(width * pose.width, height * pose.width));
    Driver { sprite: SpriteView { detail: width, ..sprite }, turn: pose.bearing - quarters * 90.0 }
}

/// What pointing at a cell would pick, as far as the player can see.
pub fn stall_view(position: &Position, spot: Spot) -> StallView {
    let (lot, parked) = (position.lot(), position.traffic().parked());
    let name = slint::format!("{spot}");
    let Some(id) = lot.topmost(spot, parked) else {
        return StallView { name, ..Default::default() };
    };
    let (vehicle, arrival) = (lot.vehicle(id), lot.arrives_as(id, parked));
    let washed = arrival.filter(|&model| model != vehicle.model);
    let next =
        lot.follower(id).map(|it| model_view(lot.model(it), Sight::Plain)).unwrap_or_default();
    StallView {
        name,
        is_free: arrival.is_some(),
        is_one_way: vehicle.is_one_way,
        key: vehicle.key.map_or(KeyKind::None, |key| match key {
            Key::Gold => KeyKind::Gold,
            Key::Teal => KeyKind::Teal,
        }),
        moves_left: position.traffic().moves_to_spare(lot, id).map_or(0, int),
        new_paint: washed.map(|model| model_view(model, Sight::Plain).paint).unwrap_or_default(),
        next_paint: next.paint,
        next_body: next.body,
        ..model_view(vehicle.model, position.sight(id))
    }
}

pub fn model_view(model: Model, sight: Sight) -> StallView {
    let body = match model {
        Model::Kind(_, Class::Compact) => BodyKind::Compact,
        Model::Kind(_, Class::Sedan) => BodyKind::Sedan,
        Model::Kind(_, Class::Suv) => BodyKind::Suv,
        Model::Kind(_, Class::Van) => BodyKind::Van,
        Model::Hypercar => BodyKind::Hypercar,
        Model::Tow => BodyKind::Tow,
        Model::Ambulance => BodyKind::Ambulance,
    };
    let paint = match model {
        _ if sight != Sight::Plain => PaintKind::Hidden,
        Model::Hypercar | Model::Tow | Model::Ambulance => PaintKind::None,
        Model::Kind(Paint::Red, _) => PaintKind::Red,
        Model::Kind(Paint::Blue, _) => PaintKind::Blue,
        Model::Kind(Paint::Yellow, _) => PaintKind::Yellow,
        Model::Kind(Paint::Green, _) => PaintKind::Green,
        Model::Kind(Paint::Orange, _) => PaintKind::Orange,
        Model::Kind(Paint::Purple, _) => PaintKind::Purple,
        Model::Kind(Paint::Pink, _) => PaintKind::Pink,
        Model::Kind(Paint::Silver, _) => PaintKind::Silver,
    };
    StallView { body, paint, ..StallView::default() }
}

/// What is still to do.
pub fn goal_view(game: &Game) -> GoalView {
    goal_view_at(game, game.dashboard().ledger.total())
}

/// The same while the screen has only counted as far as `score`.
pub fn goal_view_at(game: &Game, score: i32) -> GoalView {
    let (kind, sprite, count) = match game.goal() {
        Goal::Clear => (GoalKind::ClearLot, "items/parking", int(game.traffic().parked().len())),
        Goal::Score(quota) => (GoalKind::Quota, "items/trophy", (quota - score).max(0)),
    };
    GoalView { kind, sprite: sprite.into(), count }
}

pub fn ledger_lines(ledger: &Ledger) -> Vec<LedgerLine> {
    let line = |(item, count, points): (Item, u16, i32)| {
        let item = match item {
            Item::Sets => LedgerItem::Sets,
            Item::HypercarSets => LedgerItem::HypercarSets,
            Item::Combos => LedgerItem::Combos,
            Item::Tows => LedgerItem::Tows,
            Item::Tag(tag) => tag_look(tag).ledger_item,
            Item::Ambulances => LedgerItem::Ambulances,
            Item::SpareTrucks => LedgerItem::SpareTrucks,
            Item::PerfectClear => LedgerItem::PerfectClear,
            Item::Gridlock => LedgerItem::Gridlock,
        };
        LedgerLine { item, count: count.into(), points }
    };
    ledger.lines().map(line).collect()
}
