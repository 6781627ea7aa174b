//! Upper decks. Each vehicle up there has its piece, and pieces that touch join into one slab.

use slint::Color;
use tinsel_traffic_ui::{LotShape, ShapeKind, SpriteView};

use super::lot_view::LotView;
use super::roads::{DECK_RISE, stall_pose};
use super::shapes::{Decks, Layer};
use crate::app::drawing::motion::Pose;
use crate::app::drawing::views::sprite_view;
use crate::car::Vehicle;

const SHADOW: u32 = 0xff05_0710;
/// The side, rim and top of each upper deck.
const CONCRETE: [[u32; 3]; 2] =
    [[0xff52_6186, 0xffe6_edf9, 0xff7f_8fac], [0xff8a_6c3f, 0xffff_f1cf, 0xffb9_a175]];
const RIM: f32 = 0.05;

pub fn draw(view: &LotView, decks: &mut Decks) {
    let (lot, playback) = (view.position.lot(), &view.playback);
    let standing = view.position.traffic().parked().iter().map(|id| (id, 1.0));
    let fading = (playback.bare_decks.iter())
        .filter_map(|track| Some((track.look, track.pose_at(playback.now)?.opacity)));
    for (id, opacity) in standing.chain(fading) {
        piece(lot.vehicle(id), opacity, decks);
    }
}

/// Every piece's rim is under every piece's top, so a rim shows only round the whole slab.
fn piece(vehicle: Vehicle, opacity: f32, decks: &mut Decks) {
    let Some(&[side, rim, top]) = vehicle.deck.checked_sub(1).map(|it| &CONCRETE[it]) else {
        return;
    };
    let length = vehicle.model.length() as f32;
    let (width, height) = if vehicle.facing.is_vertical() { (1.0, length) } else { (length, 1.0) };
    let floor = stall_pose(vehicle).stretched(width, height).faded(opacity);
    let grown = |pose: Pose| pose.stretched(width + 2.0 * RIM, height + 2.0 * RIM);
    let parts = [
        (Layer::DeckShadow, floor.moved(0.16, DECK_RISE + 0.14).faded(0.45 * opacity), SHADOW),
        (Layer::DeckSide, grown(floor.moved(0.0, DECK_RISE - RIM / 2.0)), side),
        (Layer::DeckRim, grown(floor), rim),
        (Layer::Floor, floor, top),
    ];
    for (layer, pose, color) in parts {
        let sprite = SpriteView { tint: Color::from_argb_encoded(color), ..sprite_view("", pose) };
        let slab = LotShape { kind: ShapeKind::Slab, sprite, number: 0 };
        decks[vehicle.deck].shapes.push((layer, slab));
    }
}
