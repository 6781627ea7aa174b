//! The shop, and how a booster looks wherever it is offered.

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, BoosterKind, BoosterView, Shop};

use super::state::{Shared, State, handler};
use super::views::{int, synced};
use crate::progress::{Booster, Profile};

pub fn connect(window: &AppWindow, shared: &Shared) {
    // Refused only for want of coins, and then the button is disabled.
    window.global::<Shop>().on_buy(handler!(shared.update, |state, kind| {
        if state.progress.profile.buy(booster_of(kind)).is_ok() {
            state.sound("purchase");
        }
    }));
}

pub fn present(window: &AppWindow, state: &State) {
    let shop = window.global::<Shop>();
    let shelf = Booster::ALL.map(|booster| booster_view(booster, &state.progress.profile, false));
    shop.set_shelf(synced(shop.get_shelf(), shelf));
}

pub fn booster_of(kind: BoosterKind) -> Booster {
    match kind {
        BoosterKind::Hammer => Booster::Hammer,
        BoosterKind::Sleigh => Booster::Sleigh,
        BoosterKind::Frost => Booster::Frost,
        BoosterKind::Rainbow => Booster::Rainbow,
        BoosterKind::ExtraMoves => Booster::ExtraMoves,
    }
}

pub fn booster_view(booster: Booster, profile: &Profile, is_chosen: bool) -> BoosterView {
    let (kind, sprite) = match booster {
        Booster::Hammer => (BoosterKind::Hammer, "items/hammer"),
        Booster::Sleigh => (BoosterKind::Sleigh, "items/sleigh"),
        Booster::Frost => (BoosterKind::Frost, "items/frost"),
        Booster::Rainbow => (BoosterKind::Rainbow, "christmas/rainbow"),
        Booster::ExtraMoves => (BoosterKind::ExtraMoves, "items/extra-moves"),
    };
    BoosterView {
        kind,
        sprite: sprite.into(),
        stock: int(profile.stock(booster)),
        price: int(booster.price()),
        is_affordable: profile.coins >= booster.price(),
        is_chosen,
    }
}
