//! The tools that can be used on the lot in play.

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, ToolState, ToolView, Toolbox};

use crate::any_level::GameId;
use crate::app::context::{Next, Route, Updater, handler};
use crate::app::drawing::boosters::{booster_of, booster_view};
use crate::app::drawing::views::synced;
use crate::app::services::audio::Sound;
use crate::progress::{Booster, Progress};

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    window.global::<Toolbox>().on_use_tool(handler!(updater, |context, kind| {
        context.progress.use_tool(booster_of(kind)).ok()?;
        context.play(Sound::Tool);
        Some(Next::Go(Route::Game))
    }));
}

pub fn present(window: &AppWindow, progress: &Progress) {
    let Some(game) = progress.car_attempt().map(|attempt| attempt.game()) else { return };
    let tools = Booster::of(GameId::Car).filter_map(|booster| {
        let state = match booster.tool()? {
            tool if game.has_used(tool) => ToolState::Used,
            tool if game.can_use(tool) => ToolState::Ready,
            _ => ToolState::Idle,
        };
        Some(ToolView { booster: booster_view(booster, &progress.profile, false), state })
    });
    let view = window.global::<Toolbox>();
    view.set_tools(synced(view.get_tools(), tools));
}
