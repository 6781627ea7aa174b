//! The Blueprint Codex screen, and the page of one blueprint.

mod plan;

use slint::{ComponentHandle, SharedString};
use tinsel_traffic_ui::{self as ui, AppWindow, BlueprintView, Sheet};

use super::map::level_stop;
use super::place::Place;
use super::state::{Shared, State, handler};
use super::views::{int, synced};
use crate::car::DECKS;
use crate::progress::{Campaign, CodexEntry, STARS_A_LEVEL, codex};

pub struct Codex {
    /// Each with its plan, which is drawn once.
    entries: Vec<(CodexEntry, SharedString)>,
    page: usize,
    /// A blueprint is being chosen for a Sprint.
    pub is_choosing: bool,
}

impl Codex {
    pub fn new(campaign: &Campaign, is_choosing: bool) -> Self {
        let with_plan = |entry: CodexEntry| {
            let plan = plan::draw(&entry.blueprint);
            (entry, plan)
        };
        Self { entries: codex(campaign).into_iter().map(with_plan).collect(), page: 0, is_choosing }
    }
}

pub fn connect(window: &AppWindow, shared: &Shared) {
    let view = window.global::<ui::Codex>();
    view.on_open(handler!(shared.update, |state| {
        state.go(Place::Codex(Codex::new(state.campaign(), false)));
    }));
    view.on_open_page(handler!(shared.update, |state, index| {
        let Place::Codex(codex) = &mut state.place else { return };
        codex.page = index as usize;
        match codex.entries.get(codex.page).filter(|_| codex.is_choosing) {
            Some((entry, _)) => {
                state.progress.profile.sprint_setup.blueprint = entry.blueprint.id().to_owned();
                state.return_to_setup();
            }
            None => state.open(Sheet::Blueprint),
        }
    }));
}

pub fn present(window: &AppWindow, state: &State) {
    let Place::Codex(codex) = &state.place else { return };
    let view = window.global::<ui::Codex>();
    view.set_is_choosing(codex.is_choosing);
    let blueprints = codex.entries.iter().map(|(entry, plan)| blueprint_view(state, entry, plan));
    view.set_blueprints(synced(view.get_blueprints(), blueprints));
    let Some((entry, plan)) = codex.entries.get(codex.page) else { return };
    view.set_page(blueprint_view(state, entry, plan));
    let stop = |&index: &usize| level_stop(state.campaign(), index, &state.progress.profile);
    view.set_levels(synced(view.get_levels(), entry.levels.iter().map(stop)));
}

fn blueprint_view(state: &State, entry: &CodexEntry, plan: &SharedString) -> BlueprintView {
    let (blueprint, ground) = (&entry.blueprint, entry.blueprint.ground());
    let levels = || entry.levels.iter().map(|&index| &state.campaign().levels()[index]);
    let decks = (0..DECKS).filter(|&deck| blueprint.stalls(deck).next().is_some());
    BlueprintView {
        name: blueprint.name().into(),
        district: levels().find_map(|level| level.chapter()).unwrap_or_default().into(),
        plan: plan.clone(),
        columns: int(ground.columns()),
        rows: int(ground.rows()),
        stalls: int(blueprint.capacity()),
        exits: int(ground.kerbs().filter(|&(side, lane)| ground.has_exit(side, lane)).count()),
        decks: int(decks.count()),
        stars: levels().map(|level| i32::from(state.progress.profile.record(level).stars)).sum(),
        possible_stars: int(STARS_A_LEVEL * entry.levels.len()),
    }
}
