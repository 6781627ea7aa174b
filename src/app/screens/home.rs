//! The home screen.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, GameKind, Shell};

use super::map::present_standings;
use crate::any_level::GameId;
use crate::app::context::{Context, Next, Route, Screen, Updater, handler};
use crate::app::services::audio::Music;

pub struct HomeScreen;

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    let shell = window.global::<Shell>();
    shell.on_open_map(handler!(updater, |context, game| context.open_map(game_id(game))));
    shell.on_open_menu(handler!(updater, |context, game| {
        context.game = game_id(game);
        Next::Go(Route::Menu)
    }));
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
    }

    fn back(&mut self, _: &mut Context) -> Next {
        Next::Exit
    }
}
