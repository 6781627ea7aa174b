//! The shop.

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, Shop};

use crate::any_level::GameId;
use crate::app::context::{Updater, handler};
use crate::app::drawing::boosters::{booster_of, booster_view};
use crate::app::drawing::views::synced;
use crate::app::services::audio::Sound;
use crate::progress::{Booster, Profile};

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    // Refused only for want of coins, and then the button is disabled.
    window.global::<Shop>().on_buy(handler!(updater, |context, kind| {
        if context.progress.profile.buy(booster_of(kind)).is_ok() {
            context.play(Sound::Purchase);
        }
    }));
}

pub fn present(window: &AppWindow, profile: &Profile) {
    let shop = window.global::<Shop>();
    let shelf = |game| Booster::of(game).map(|booster| booster_view(booster, profile, false));
    shop.set_boosters(synced(shop.get_boosters(), shelf(GameId::Christmas)));
    shop.set_tools(synced(shop.get_tools(), shelf(GameId::Car)));
}
