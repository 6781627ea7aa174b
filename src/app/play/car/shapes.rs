//! What is drawn on the lot, from the ground up, and the parked vehicles in particular.

use slint::Color;
use tinsel_traffic_ui::{LotShape, ShapeKind, SpriteView};

use super::looks::{driver, letter};
use super::lot_view::LotView;
use super::mechanic_looks::{key_look, tag_look};
use super::roads::{parked_pose, stall_pose};
use super::{decks, fixtures, marks};
use crate::app::drawing::views::{int, sprite_view};
use crate::car::{DECKS, Model, Position, Sight, VehicleId};

/// Dark enough to stand back, and grey so that every colour keeps its hue.
const BLOCKED_TINT: Color = Color::from_rgb_u8(160, 161, 168);
/// Cars in a garage are small, and need more light to be read.
const WAITING_TINT: Color = Color::from_rgb_u8(205, 206, 212);

/// The order of drawing within one deck. What a deck hides is outlined on top of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Of a vehicle on the deck below.
    Countdown,
    DeckShadow,
    DeckSide,
    DeckRim,
    Floor,
    Outline,
    Mark,
    Vehicle,
    Badge,
    Signal,
}

/// Its sprites are drawn over its shapes.
#[derive(Default)]
pub struct Deck {
    pub shapes: Vec<(Layer, LotShape)>,
    pub sprites: Vec<(Layer, SpriteView)>,
}

/// The last is for what lies over every deck.
pub type Decks = [Deck; DECKS + 1];

pub fn draw(view: &LotView) -> Decks {
    let mut all = Decks::default();
    let signals = fixtures::signals(view).map(|it| (Layer::Signal, it));
    all[DECKS - 1].sprites.extend(signals);
    decks::draw(view, &mut all);
    for id in view.position.traffic().parked().iter() {
        match view.position.sight(id) {
            Sight::Covered => covered(&view.position, id, &mut all),
            sight => in_sight(view, id, sight, &mut all),
        }
    }
    marks::draw(view, &mut all);
    for Deck { shapes, sprites } in &mut all {
        shapes.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.sprite.y.total_cmp(&b.1.sprite.y)));
        sprites.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.y.total_cmp(&b.1.y)));
    }
    all
}

/// An outline, or after a look a small copy at a corner of what covers it.
fn covered(position: &Position, id: VehicleId, decks: &mut Decks) {
    let (lot, vehicle) = (position.lot(), position.lot().vehicle(id));
    let covers = vehicle.spots().filter_map(|spot| lot.topmost(spot, position.traffic().parked()));
    let top = covers.map(|it| lot.vehicle(it).deck).max().unwrap_or(vehicle.deck);
    if position.is_revealed() {
        let aside = if vehicle.deck == 0 { 0.3 } else { -0.3 };
        let pose = stall_pose(vehicle).moved(aside, 0.2).sized(0.45);
        let sprite = driver(vehicle.model, Sight::Plain, pose).sprite;
        decks[DECKS]
            .shapes
            .push((Layer::Floor, LotShape { kind: ShapeKind::Glimpse, sprite, number: 0 }));
    } else {
        decks[top]
            .shapes
            .push((Layer::Outline, marks::footprint(ShapeKind::Outline, vehicle, 0.75)));
    }
}

fn in_sight(view: &LotView, id: VehicleId, sight: Sight, decks: &mut Decks) {
    let (position, playback) = (&view.position, &view.playback);
    let (lot, parked, vehicle) =
        (position.lot(), position.traffic().parked(), position.lot().vehicle(id));
    let (home, arrival) = (parked_pose(position, id), lot.arrives_as(id, parked));
    let pose = playback.jolts.get(&id).and_then(|it| it.pose_at(playback.now)).unwrap_or(home);
    // Loaded at one size, however it grows on its way out of a garage.
    let sprite = driver(vehicle.model, sight, pose).sprite;
    let mut sprite = SpriteView { detail: sprite.detail * home.width, ..sprite };
    // What stands out is what can be picked, and a tow picks a blocked vehicle.
    if lot.place_in_garage(id, parked) > 0 {
        sprite.tint = WAITING_TINT;
    } else if arrival.is_some() == view.is_towing {
        sprite.tint = BLOCKED_TINT;
    }
    decks[vehicle.deck].sprites.push((Layer::Vehicle, sprite));
    if let Some(key) = vehicle.key {
        let mut ring = marks::footprint(ShapeKind::Carrier, vehicle, 1.0);
        ring.sprite.tint = key_look(key).ring;
        decks[vehicle.deck].shapes.push((Layer::Outline, ring));
    }

    let (half, way) = (vehicle.model.length() as f32 / 2.0, pose.bearing.to_radians());
    // So far toward its nose and its right, in cells.
    let at = |forward: f32, right: f32, size: f32| {
        let place = pose
            .flung(way, forward * pose.width)
            .flung(way + 90_f32.to_radians(), right * pose.width);
        place.sized(size * home.width)
    };
    let mut badge = |sprite: SpriteView| decks[vehicle.deck].sprites.push((Layer::Badge, sprite));
    if vehicle.is_one_way {
        let name = format!("car/one-way-{}", letter(pose.bearing));
        badge(sprite_view(name, at(half - 0.14, 0.0, 1.12)));
    }
    for tag in vehicle.tags() {
        badge(sprite_view(tag_look(tag).sprite, at(0.28 - half, 0.24, 0.68)));
    }
    if let Some(key) = vehicle.key {
        badge(sprite_view(key_look(key).sprite, at(0.24 - half, -0.24, 0.72)));
    }
    if let Some(Model::Kind(paint, _)) = arrival.filter(|&model| model != vehicle.model) {
        badge(sprite_view(format!("car/drop-{}", paint.name()), at(half - 0.2, 0.27, 0.66)));
    }
    if let Some(moves) = position.traffic().moves_to_spare(lot, id) {
        let sprite = sprite_view("", at(-0.42, 0.0, 0.66));
        let countdown = LotShape { kind: ShapeKind::Countdown, sprite, number: int(moves) };
        decks[vehicle.deck + 1].shapes.push((Layer::Countdown, countdown));
    }
}
