//! A game's menu, from which each of its modes starts.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, Menu, Sheet};

use super::map::{music_of, present_standings};
use crate::app::context::{Context, Next, Route, Screen, Updater, handler};
use crate::app::drawing::views::int;
use crate::app::play::car::sunday_drive;
use crate::app::play::christmas::chaos;
use crate::app::services::audio::Music;
use crate::progress::Ladder;

pub struct MenuScreen;

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    let menu = window.global::<Menu>();
    menu.on_open_drive(handler!(updater, |context| sunday_drive::resume(context)));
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
        let (menu, progress) = (window.global::<Menu>(), &context.progress);
        present_standings(window, context);
        chaos::present(window, progress);
        menu.set_lots_cleared(int(progress.sunday_lots_cleared()));
        let beaten = |ladder| int(progress.profile.rivals_beaten_in(ladder));
        menu.set_sprint_trophies(beaten(Ladder::Sprint));
        menu.set_battle_trophies(beaten(Ladder::Battle));
        menu.set_trees(int(progress.finished_trees()));
        menu.set_has_sprint(progress.waiting_sprint().is_some());
    }

    fn back(&mut self, _: &mut Context) -> Next {
        Next::Go(Route::Home)
    }
}
