//! The Blueprint Codex screen, and the page of one blueprint.

mod plan;

use slint::{ComponentHandle, SharedString};
use tinsel_traffic_ui::{self as ui, AppWindow, BlueprintView, Sheet};

use super::map::{level_stop, music_of};
use crate::app::context::{Arrival, Context, Next, Route, Screen, Updater, handler};
use crate::app::drawing::views::{int, synced};
use crate::app::services::audio::Music;
use crate::car::DECKS;
use crate::platform::translated_name;
use crate::progress::{Campaign, CodexEntry, STARS_A_LEVEL, codex};

const BACK_TO_SETUP: Next = Next::GoAndOpen(Route::Menu, Sheet::SprintSetup);

pub struct CodexScreen {
    /// Each with its plan, which is drawn once.
    entries: Vec<(CodexEntry, SharedString)>,
    page: usize,
    /// A blueprint is being chosen for a Sprint.
    is_choosing: bool,
}

impl CodexScreen {
    pub fn new(campaign: &Campaign, is_choosing: bool) -> Self {
        let with_plan = |entry: CodexEntry| {
            let plan = plan::draw(&entry.blueprint);
            (entry, plan)
        };
        Self { entries: codex(campaign).into_iter().map(with_plan).collect(), page: 0, is_choosing }
    }
}

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    let view = window.global::<ui::Codex>();
    view.set_key(synced(view.get_key(), plan::key()));
    view.on_open(handler!(updater, |_context| Next::Go(Route::Codex { is_choosing: false })));
    view.on_open_page(handler!(updater, |codex: CodexScreen, context, index| {
        codex.page = index as usize;
        match codex.entries.get(codex.page).filter(|_| codex.is_choosing) {
            Some((entry, _)) => {
                context.progress.profile.sprint_setup.blueprint = entry.blueprint.id().to_owned();
                BACK_TO_SETUP
            }
            None => Next::Open(Sheet::Blueprint),
        }
    }));
}

impl Screen for CodexScreen {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Codex
    }

    fn music(&self, context: &Context) -> Music {
        music_of(context.game)
    }

    fn present(&self, window: &AppWindow, context: &Context, _: bool) {
        present(window, self, context);
    }

    fn back(&mut self, _: &mut Context) -> Next {
        if self.is_choosing { BACK_TO_SETUP } else { Next::Go(Route::Map(Arrival::WhereItWasLeft)) }
    }
}

fn present(window: &AppWindow, codex: &CodexScreen, context: &Context) {
    let view = window.global::<ui::Codex>();
    view.set_is_choosing(codex.is_choosing);
    let blueprints = codex.entries.iter().map(|(entry, plan)| blueprint_view(context, entry, plan));
    view.set_blueprints(synced(view.get_blueprints(), blueprints));
    let Some((entry, plan)) = codex.entries.get(codex.page) else { return };
    view.set_page(blueprint_view(context, entry, plan));
    let stop = |&index: &usize| level_stop(context.campaign(), index, &context.progress.profile);
    view.set_levels(synced(view.get_levels(), entry.levels.iter().map(stop)));
}

fn blueprint_view(context: &Context, entry: &CodexEntry, plan: &SharedString) -> BlueprintView {
    let (blueprint, ground) = (&entry.blueprint, entry.blueprint.ground());
    let levels = || entry.levels.iter().map(|&index| &context.campaign().levels()[index]);
    let decks = (0..DECKS).filter(|&deck| blueprint.stalls(deck).next().is_some());
    BlueprintView {
        name: translated_name(blueprint.name()),
        district: translated_name(levels().find_map(|level| level.chapter()).unwrap_or_default()),
        plan: plan.clone(),
        columns: int(ground.columns()),
        rows: int(ground.rows()),
        stalls: int(blueprint.capacity()),
        exits: int(ground.kerbs().filter(|&(side, lane)| ground.has_exit(side, lane)).count()),
        decks: int(decks.count()),
        stars: levels().map(|level| i32::from(context.progress.profile.record(level).stars)).sum(),
        possible_stars: int(STARS_A_LEVEL * entry.levels.len()),
    }
}
