//! The home screen.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, GameKind, Shell, World};

use super::map::present_standings;
use super::trophies::present_due;
use super::world::pieces;
use crate::any_level::GameId;
use crate::app::context::{Context, Next, Route, Screen, Updater, handler};
use crate::app::drawing::views::synced;
use crate::app::services::audio::Music;

pub struct HomeScreen;

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    let shell = window.global::<Shell>();
    shell.on_open_map(handler!(updater, |context, game| context.open_map(game_id(game))));
    shell.on_open_menu(handler!(updater, |context, game| go(context, game, Route::Menu)));
    shell.on_open_calendar(handler!(updater, |context, game| go(context, game, Route::Calendar)));
    shell.on_open_world(handler!(updater, |context, game| {
        go(context, game, Route::World { builds_on_arrival: false })
    }));
    shell.on_play_next_level(handler!(updater, |context, game| {
        context.game = game_id(game);
        context.play_next_level()
    }));
}

fn go(context: &mut Context, game: GameKind, route: Route) -> Next {
    context.game = game_id(game);
    Next::Go(route)
}

fn game_id(game: GameKind) -> GameId {
    match game {
        GameKind::Christmas => GameId::Christmas,
        GameKind::Car => GameId::Car,
    }
}

impl Screen for HomeScreen {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Home
    }

    fn music(&self, _: &Context) -> Music {
        Music::Home
    }

    fn present(&self, window: &AppWindow, context: &Context, _: bool) {
        present_standings(window, context);
        present_due(window, context);
        let view = window.global::<World>();
        let profile = &context.progress.profile;
        let built = |game| pieces(game, profile, profile.next_step(game), &(0..0));
        view.set_village(synced(view.get_village(), built(GameId::Christmas)));
        view.set_city(synced(view.get_city(), built(GameId::Car)));
    }

    fn proceed(&mut self, context: &mut Context) -> Next {
        context.advise_safekeeping();
        Next::Stay
    }

    fn back(&mut self, _: &mut Context) -> Next {
        Next::Exit
    }
}
