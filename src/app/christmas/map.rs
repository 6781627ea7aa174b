//! The campaign map, whose totals the home screen shows too.

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, LevelNode, Map};

use crate::app::state::{Place, State};
use crate::app::views::{int, synced};

pub fn present(window: &AppWindow, state: &State) {
    let (map, campaign, profile) =
        (window.global::<Map>(), &state.campaign, &state.progress.profile);
    map.set_current(int(campaign.current(profile)));
    map.set_stars(int(campaign.stars(profile)));
    map.set_possible_stars(int(campaign.possible_stars()));
    map.set_is_mastered(campaign.is_mastered(profile));

    let Place::Map { arrival, walks_on } = state.place else { return };
    map.set_arrival(int(arrival));
    map.set_walks_on(walks_on);
    let nodes = campaign.levels().iter().enumerate().map(|(index, level)| LevelNode {
        name: level.name().into(),
        stars: profile.record(level).stars.into(),
        is_unlocked: campaign.is_unlocked(index, profile),
    });
    map.set_levels(synced(map.get_levels(), nodes));
}
