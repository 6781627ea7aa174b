//! The dialog between the map and the board.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, Map, Sheet};

use super::looks::{goal_view, limit_view};
use crate::app::shop::{booster_of, booster_view};
use crate::app::state::{Shared, State, handler};
use crate::app::views::{int, synced};
use crate::christmas::HeadStart;
use crate::progress::Booster;

#[derive(Default)]
pub struct Briefing {
    level: usize,
    head_start: HeadStart,
}

pub fn connect(window: &AppWindow, shared: &Shared) {
    window
        .global::<Map>()
        .on_open_level(handler!(shared.update, |state, index| open(state, index)));
    let view = window.global::<ui::Briefing>();
    view.on_toggle(handler!(shared.update, |state, kind| toggle(state, booster_of(kind))));
    view.on_start(handler!(shared.update, |state| {
        let level = state.campaign.levels()[state.briefing.level].clone();
        state.start(level, state.briefing.head_start);
    }));
}

fn open(state: &mut State, index: i32) {
    if let Ok(level) = usize::try_from(index)
        && state.campaign.is_unlocked(level, &state.progress.profile)
    {
        state.briefing = Briefing { level, head_start: HeadStart::default() };
        state.open(Sheet::Briefing);
    }
}

fn toggle(state: &mut State, booster: Booster) {
    if state.progress.profile.stock(booster) == 0 {
        state.open(Sheet::Shop);
    } else if booster == Booster::Rainbow {
        state.briefing.head_start.rainbow ^= true;
    } else {
        state.briefing.head_start.extra_moves ^= true;
    }
}

pub fn present(window: &AppWindow, state: &State) {
    let (view, profile) = (window.global::<ui::Briefing>(), &state.progress.profile);
    let Briefing { level: index, head_start } = state.briefing;
    let level = &state.campaign.levels()[index];
    let record = profile.record(level);
    view.set_number(int(index + 1));
    view.set_name(level.name().into());
    view.set_stars(record.stars.into());
    view.set_best_score(int(record.best_score));
    view.set_limit(limit_view(level.limit()));
    view.set_head_start(limit_view(level.limit().head_start()));
    let goals = level.goals().iter().map(|(goal, count)| goal_view(goal, count));
    view.set_goals(synced(view.get_goals(), goals));
    let boosters = [
        booster_view(Booster::Rainbow, profile, head_start.rainbow),
        booster_view(Booster::ExtraMoves, profile, head_start.extra_moves),
    ];
    view.set_boosters(synced(view.get_boosters(), boosters));
}
