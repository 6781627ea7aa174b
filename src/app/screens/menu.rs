//! A game's menu, from which each of its modes starts.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, Menu, Sheet};

use super::map::{music_of, present_standings};
use crate::app::context::{Context, Next, Route, Screen, Updater, handler};
use crate::app::drawing::views::int;
use crate::app::play::christmas::chaos;
use crate::app::services::audio::Music;

pub struct MenuScreen;

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    let menu = window.global::<Menu>();
    menu.on_open_daily(handler!(updater, |context| context.brief_daily(context.today())));
    menu.on_open_zen(handler!(updater, |context| {
        context.progress.open_zen(context.seed());
        Next::Go(Route::Game)
    }));
    menu.on_open_sprint(handler!(updater, |context| {
        if context.progress.return_to_sprint() {
            Next::Go(Route::Game)
        } else {
            Next::Open(Sheet::SprintSetup)
        }
    }));
}

impl Screen for MenuScreen {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Menu
    }

    fn music(&self, context: &Context) -> Music {
        music_of(context.game)
    }

    fn present(&self, window: &AppWindow, context: &Context, _: bool) {
        let (menu, progress, today) = (window.global::<Menu>(), &context.progress, context.today());
        present_standings(window, context);
        chaos::present(window, progress);
        menu.set_daily_stars(progress.profile.daily_stars(context.game, today).into());
        menu.set_streak(int(progress.profile.streak(context.game, today)));
        menu.set_trees(int(progress.finished_trees()));
        menu.set_has_sprint(progress.waiting_sprint().is_some());
    }

    fn back(&mut self, _: &mut Context) -> Next {
        Next::Go(Route::Home)
    }
}
