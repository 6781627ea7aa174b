//! The campaign maps, whose totals the home screen and the menus show too.

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, Map, Standing, Stop, StopKind};

use super::place::Place;
use super::state::State;
use super::views::{int, synced};
use crate::any_level::GameId;
use crate::difficulty::Difficulty;
use crate::progress::{Campaign, Feat, Profile, STARS_A_LEVEL};

pub fn present(window: &AppWindow, state: &State) {
    if !matches!(state.place, Place::Home | Place::Menu | Place::Map { .. }) {
        return;
    }
    let (map, profile) = (window.global::<Map>(), &state.progress.profile);
    map.set_christmas(standing(state.campaign_of(GameId::Christmas), profile));
    map.set_car(standing(state.campaign_of(GameId::Car), profile));

    let Place::Map { arrival, walks_on } = state.place else { return };
    let campaign = state.campaign();
    let stop_of = |level: usize| int(level + campaign.chapter_of(level) + 1);
    map.set_standing(standing(campaign, profile));
    map.set_current_stop(stop_of(campaign.current(profile)));
    map.set_arrival(stop_of(arrival));
    map.set_walks_on(walks_on);
    let stops = campaign.chapters().iter().enumerate().flat_map(|(index, chapter)| {
        let gate = Stop {
            kind: StopKind::Gate,
            name: chapter.name.as_str().into(),
            stars: int(campaign.stars_in(chapter.levels.clone(), profile)),
            possible_stars: int(STARS_A_LEVEL * chapter.levels.len()),
            is_hard: false,
            ..level_stop(campaign, chapter.levels.start, profile)
        };
        let has_prize = !campaign.is_collected(Feat::Chapter(index), profile);
        let levels = chapter.levels.clone().map(move |level| Stop {
            has_prize: has_prize && level + 1 == chapter.levels.end,
            ..level_stop(campaign, level, profile)
        });
        std::iter::once(gate).chain(levels)
    });
    map.set_stops(synced(map.get_stops(), stops));
}

pub fn level_stop(campaign: &Campaign, index: usize, profile: &Profile) -> Stop {
    let level = &campaign.levels()[index];
    Stop {
        kind: StopKind::Level,
        chapter: int(campaign.chapter_of(index)),
        level: int(index),
        name: level.name().into(),
        stars: profile.record(level).stars.into(),
        possible_stars: int(STARS_A_LEVEL),
        is_unlocked: campaign.is_unlocked(index, profile),
        is_hard: level.difficulty() == Difficulty::Hard,
        has_prize: false,
    }
}

fn standing(campaign: &Campaign, profile: &Profile) -> Standing {
    Standing {
        current: int(campaign.current(profile)),
        stars: int(campaign.stars(profile)),
        possible_stars: int(campaign.possible_stars()),
    }
}
