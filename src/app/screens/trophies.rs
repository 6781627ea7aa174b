//! The achievements, and the page of records.

use slint::ComponentHandle;
use tinsel_traffic_ui::{
    self as ui, AchievementView, AppWindow, MeasureKind, MeasureView, Trophies,
};

use crate::any_level::GameId;
use crate::app::context::{Context, Next, Route, Screen, Updater, handler};
use crate::app::drawing::views::{int, synced};
use crate::app::services::audio::{Music, Sound};
use crate::progress::{ACHIEVEMENTS, Achievement, Measure, Statistic};

pub struct TrophiesScreen {
    /// Those that were due when it opened come first, and keep their place once collected.
    order: Vec<&'static Achievement>,
}

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    let view = window.global::<Trophies>();
    view.on_open(handler!(updater, |_context| Next::Go(Route::Trophies)));
    view.on_collect(handler!(updater, |context| {
        context.collect_achievements();
        context.play(Sound::Prize);
    }));
}

impl TrophiesScreen {
    pub fn new(context: &Context) -> Self {
        let (progress, mut order) = (&context.progress, Vec::from_iter(&ACHIEVEMENTS));
        // Then the nearest to done, and last those that are over with.
        order.sort_by_cached_key(|it| {
            let done = progress.measure(it.measure, context.campaigns()).min(it.target);
            (progress.has_collected(it), 1000 - 1000 * done / it.target)
        });
        Self { order }
    }
}

impl Screen for TrophiesScreen {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Trophies
    }

    fn music(&self, _: &Context) -> Music {
        Music::Home
    }

    fn present(&self, window: &AppWindow, context: &Context, _: bool) {
        let view = window.global::<Trophies>();
        let achievements = self.order.iter().map(|it| AchievementView {
            id: it.id.into(),
            measure: measure_view(it.measure, context),
            target: int(it.target),
            coins: int(it.coins),
            is_collected: context.progress.has_collected(it),
        });
        view.set_achievements(synced(view.get_achievements(), achievements));
        let measures = ACHIEVEMENTS.chunk_by(|a, b| a.measure == b.measure);
        let records = measures.map(|same| measure_view(same[0].measure, context));
        view.set_records(synced(view.get_records(), records));
        view.set_collected(int(self
            .order
            .iter()
            .filter(|it| context.progress.has_collected(it))
            .count()));
        present_due(window, context);
    }

    fn back(&mut self, _: &mut Context) -> Next {
        Next::Go(Route::Home)
    }
}

pub fn present_due(window: &AppWindow, context: &Context) {
    let (view, due) =
        (window.global::<Trophies>(), context.progress.achievements_due(context.campaigns()));
    view.set_due(int(due.len()));
    view.set_coins_due(int(due.iter().map(|it| it.coins).sum::<u32>()));
}

fn measure_view(measure: Measure, context: &Context) -> MeasureView {
    let (kind, sprite) = match measure {
        Measure::LevelsWon(GameId::Christmas) => (MeasureKind::ChristmasLevels, "scenery/workshop"),
        Measure::Stars(GameId::Christmas) => (MeasureKind::ChristmasStars, "items/star"),
        Measure::StepsBuilt(GameId::Christmas) => (MeasureKind::VillageSteps, "scenery/cottage"),
        Measure::Counted(Statistic::Specials) => (MeasureKind::Specials, "christmas/bauble-row"),
        Measure::Counted(Statistic::RainbowPairs) => {
            (MeasureKind::RainbowPairs, "christmas/rainbow")
        }
        Measure::Counted(Statistic::LongestCascade) => {
            (MeasureKind::LongestCascade, "christmas/bell")
        }
        Measure::Counted(Statistic::BiggestMove) => {
            (MeasureKind::BiggestMove, "christmas/tree-wrapped")
        }
        Measure::Counted(Statistic::Presents) => (MeasureKind::Presents, "christmas/present"),
        Measure::Counted(Statistic::Men) => (MeasureKind::Men, "christmas/man"),
        Measure::Counted(Statistic::Robins) => (MeasureKind::Robins, "christmas/robin-e"),
        Measure::Counted(Statistic::Stockings) => (MeasureKind::Stockings, "christmas/stocking"),
        Measure::Counted(Statistic::Letters) => (MeasureKind::Letters, "christmas/letter"),
        Measure::Counted(Statistic::Lights) => (MeasureKind::Lights, "christmas/lights"),
        Measure::Counted(Statistic::Sleighs) => (MeasureKind::Sleighs, "christmas/sleigh-e"),
        Measure::Counted(Statistic::LastMoveWins) => {
            (MeasureKind::LastMoveWins, "items/extra-moves")
        }
        Measure::Counted(Statistic::UnaidedHardWins) => {
            (MeasureKind::UnaidedHardWins, "items/hammer")
        }
        Measure::Trees => (MeasureKind::Trees, "scenery/tree-lit"),
        Measure::BestChaosScore => (MeasureKind::BestChaosScore, "items/clock"),
        Measure::LevelsWon(GameId::Car) => (MeasureKind::CarLevels, "scenery/car-park"),
        Measure::Stars(GameId::Car) => (MeasureKind::CarStars, "items/star"),
        Measure::StepsBuilt(GameId::Car) => (MeasureKind::CitySteps, "items/cone"),
        Measure::Counted(Statistic::Sets) => (MeasureKind::Sets, "car/compact-red-e"),
        Measure::Counted(Statistic::MostCombos) => (MeasureKind::MostCombos, "car/signal-go-e"),
        Measure::Counted(Statistic::HypercarSets) => (MeasureKind::HypercarSets, "car/hypercar-e"),
        Measure::Counted(Statistic::Ambulances) => (MeasureKind::Ambulances, "car/ambulance-e"),
        Measure::Counted(Statistic::PerfectClears) => {
            (MeasureKind::PerfectClears, "items/token-5000")
        }
        Measure::SundayLots => (MeasureKind::SundayLots, "city/ice-cream-van"),
        Measure::RivalsBeaten => (MeasureKind::RivalsBeaten, "rivals/owl-sad"),
        Measure::SprintsWon => (MeasureKind::SprintsWon, "items/signal"),
        Measure::BattlesWon => (MeasureKind::BattlesWon, "items/flags"),
        Measure::DailiesWon => (MeasureKind::DailiesWon, "items/calendar"),
        Measure::LongestStreak => (MeasureKind::LongestStreak, "items/flame"),
        Measure::EndlessLevelsWon => (MeasureKind::EndlessLevelsWon, "items/trophy"),
    };
    let count = int(context.progress.measure(measure, context.campaigns()));
    MeasureView { kind, sprite: sprite.into(), count }
}
