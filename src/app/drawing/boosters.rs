//! How a booster looks wherever it is offered.

use tinsel_traffic_ui::{BoosterKind, BoosterView};

use super::views::int;
use crate::progress::{Booster, Profile};

pub fn booster_of(kind: BoosterKind) -> Booster {
    match kind {
        BoosterKind::Hammer => Booster::Hammer,
        BoosterKind::Sleigh => Booster::Sleigh,
        BoosterKind::Frost => Booster::Frost,
        BoosterKind::Rainbow => Booster::Rainbow,
        BoosterKind::ExtraMoves => Booster::ExtraMoves,
        BoosterKind::ExtraSlot => Booster::ExtraSlot,
        BoosterKind::TowTruck => Booster::TowTruck,
        BoosterKind::Binoculars => Booster::Binoculars,
    }
}

pub fn booster_view(booster: Booster, profile: &Profile, is_chosen: bool) -> BoosterView {
    let (kind, sprite) = match booster {
        Booster::Hammer => (BoosterKind::Hammer, "items/hammer"),
        Booster::Sleigh => (BoosterKind::Sleigh, "items/sleigh"),
        Booster::Frost => (BoosterKind::Frost, "items/frost"),
        Booster::Rainbow => (BoosterKind::Rainbow, "christmas/rainbow"),
        Booster::ExtraMoves => (BoosterKind::ExtraMoves, "items/extra-moves"),
        Booster::ExtraSlot => (BoosterKind::ExtraSlot, "items/extra-slot"),
        Booster::TowTruck => (BoosterKind::TowTruck, "items/tow"),
        Booster::Binoculars => (BoosterKind::Binoculars, "items/binoculars"),
    };
    BoosterView {
        kind,
        sprite: sprite.into(),
        stock: int(profile.stock(booster)),
        price: int(booster.price()),
        is_affordable: profile.coins >= booster.price(),
        is_chosen,
        ..BoosterView::default()
    }
}
