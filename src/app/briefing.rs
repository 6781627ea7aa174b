//! The dialog before a level.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, Map, Sheet};

use super::shop::{booster_of, booster_view};
use super::state::{Shared, State, handler};
use super::views::{int, limit_view, synced};
use super::{car, christmas};
use crate::any_level::AnyLevel;
use crate::christmas::{HeadStart, Limit};
use crate::difficulty::Difficulty;
use crate::progress::Booster;

pub struct Briefing {
    level: AnyLevel,
    head_start: HeadStart,
}

pub fn connect(window: &AppWindow, shared: &Shared) {
    window
        .global::<Map>()
        .on_open_level(handler!(shared.update, |state, index| open(state, index)));
    let view = window.global::<ui::Briefing>();
    view.on_toggle(handler!(shared.update, |state, kind| toggle(state, booster_of(kind))));
    view.on_start(handler!(shared.update, |state| {
        if let Some(Briefing { level, head_start }) = state.briefing.take() {
            state.start(level, head_start);
        }
    }));
}

impl State {
    pub fn brief(&mut self, level: AnyLevel) {
        self.briefing = Some(Briefing { level, head_start: HeadStart::default() });
        self.open(Sheet::Briefing);
    }
}

fn open(state: &mut State, index: i32) {
    if let Ok(index) = usize::try_from(index)
        && state.campaign().is_unlocked(index, &state.progress.profile)
    {
        state.brief(state.campaign().levels()[index].clone());
    }
}

fn toggle(state: &mut State, booster: Booster) {
    let Some(Briefing { head_start, .. }) = &mut state.briefing else { return };
    if state.progress.profile.stock(booster) == 0 {
        state.open(Sheet::Shop);
    } else if booster == Booster::Rainbow {
        head_start.rainbow ^= true;
    } else {
        head_start.extra_moves ^= true;
    }
}

pub fn present(window: &AppWindow, state: &State) {
    let (Sheet::Briefing, Some(Briefing { level, head_start })) = (state.sheet(), &state.briefing)
    else {
        return;
    };
    let (view, profile) = (window.global::<ui::Briefing>(), &state.progress.profile);
    let index = level.id().and_then(|id| state.campaign().index_of(id));
    let (number, record) = (index.map_or(0, |index| index + 1), profile.record(level));
    view.set_number(int(number));
    view.set_name(level.name().into());
    view.set_is_hard(level.difficulty() == Difficulty::Hard);
    view.set_stars(record.stars.into());
    view.set_best_score(int(record.best_score));
    view.set_star_scores(synced(view.get_star_scores(), level.star_scores().map(int)));

    let (limit, goals, boosters) = match level {
        AnyLevel::Christmas(level) => (
            level.limit(),
            level
                .goals()
                .iter()
                .map(|(goal, count)| christmas::goal_view(level, goal, count))
                .collect(),
            vec![
                (Booster::Rainbow, head_start.rainbow),
                (Booster::ExtraMoves, head_start.extra_moves),
            ],
        ),
        AnyLevel::Car(level) => (
            Limit::Moves(level.moves()),
            vec![car::goal_view(&crate::car::Game::new(level))],
            Vec::new(),
        ),
    };
    view.set_limit(limit_view(limit));
    view.set_head_start(limit_view(limit.head_start()));
    view.set_goals(synced(view.get_goals(), goals));
    let boosters =
        boosters.into_iter().map(|(booster, is_chosen)| booster_view(booster, profile, is_chosen));
    view.set_boosters(synced(view.get_boosters(), boosters));
}
