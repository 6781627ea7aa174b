//! The campaign maps, whose totals the home screen shows too.

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, LevelNode, Map, Standing};

use super::state::{Place, State};
use super::views::{int, synced};
use crate::any_level::GameId;

pub fn present(window: &AppWindow, state: &State) {
    let (map, profile) = (window.global::<Map>(), &state.progress.profile);
    let standing = |game: GameId| {
        let campaign = state.campaign_of(game);
        Standing {
            current: int(campaign.current(profile)),
            stars: int(campaign.stars(profile)),
            possible_stars: int(campaign.possible_stars()),
        }
    };
    map.set_christmas(standing(GameId::Christmas));
    map.set_car(standing(GameId::Car));

    let Place::Map { arrival, walks_on } = state.place else { return };
    map.set_standing(standing(state.game));
    map.set_arrival(int(arrival));
    map.set_walks_on(walks_on);
    let nodes = state.campaign().levels().iter().enumerate().map(|(index, level)| LevelNode {
        name: level.name().into(),
        stars: profile.record(level).stars.into(),
        is_unlocked: state.campaign().is_unlocked(index, profile),
    });
    map.set_levels(synced(map.get_levels(), nodes));
}
