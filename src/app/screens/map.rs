//! The campaign maps, whose totals the home screen and the menus show too.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, Map, Sheet, Standing, Stop, StopKind};

use crate::any_level::GameId;
use crate::app::context::{
    Arrival, Briefing, Context, Next, Route, Screen, Story, Updater, handler,
};
use crate::app::drawing::views::{int, synced};
use crate::app::services::audio::Music;
use crate::difficulty::Difficulty;
use crate::platform::translated_name;
use crate::progress::{Campaign, Feat, Origin, Profile, STARS_A_LEVEL};

pub struct MapScreen {
    pub arrival: Arrival,
}

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    window.global::<Map>().on_open_level(handler!(updater, |context, index| {
        let (campaign, index) = (context.campaign(), usize::try_from(index).ok()?);
        let brief =
            || Next::Brief(Briefing::new(campaign.levels()[index].clone(), Origin::Campaign));
        campaign.is_unlocked(index, &context.progress.profile).then(brief)
    }));
    window.global::<Map>().on_open_story(handler!(updater, |_context, chapter| {
        Next::Tell(Story { chapter: chapter as usize, is_replay: true })
    }));
}

impl Screen for MapScreen {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Map
    }

    fn music(&self, context: &Context) -> Music {
        music_of(context.game)
    }

    fn present(&self, window: &AppWindow, context: &Context, _: bool) {
        present_stops(window, self.arrival, context);
    }

    fn back(&mut self, _: &mut Context) -> Next {
        Next::Go(Route::Home)
    }

    fn proceed(&mut self, context: &mut Context) -> Next {
        if context.campaign().award_due(&context.progress.profile).is_some() {
            return Next::Open(Sheet::Award);
        }
        context.advise_safekeeping();
        Next::Stay
    }
}

/// For a game's screens that have no game in them.
pub fn music_of(game: GameId) -> Music {
    match game {
        GameId::Christmas => Music::Home,
        GameId::Car => Music::City1,
    }
}

pub fn present_standings(window: &AppWindow, context: &Context) {
    let map = window.global::<Map>();
    map.set_christmas(standing(context, GameId::Christmas));
    map.set_car(standing(context, GameId::Car));
}

fn present_stops(window: &AppWindow, arrival: Arrival, context: &Context) {
    let (map, profile, campaign) =
        (window.global::<Map>(), &context.progress.profile, context.campaign());
    let stop_of = |level: usize| int(level + campaign.chapter_of(level) + 1);
    map.set_standing(standing(context, context.game));
    map.set_current_stop(stop_of(campaign.current(profile)));
    map.set_arrival(stop_of(match arrival {
        Arrival::At(level) | Arrival::WalkingOnFrom(level) => level,
        Arrival::WhereItWasLeft => campaign.current(profile),
    }));
    map.set_walks_on(matches!(arrival, Arrival::WalkingOnFrom(_)));
    map.set_keeps_place(matches!(arrival, Arrival::WhereItWasLeft));
    let stops = campaign.chapters().iter().enumerate().flat_map(|(index, chapter)| {
        let gate = Stop {
            kind: StopKind::Gate,
            name: translated_name(&chapter.name),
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
        chapter_id: campaign.chapters()[campaign.chapter_of(index)].id.as_str().into(),
        level: int(index),
        name: translated_name(level.name()),
        stars: profile.record(level).stars.into(),
        possible_stars: int(STARS_A_LEVEL),
        is_unlocked: campaign.is_unlocked(index, profile),
        is_hard: level.difficulty() == Difficulty::Hard,
        has_prize: false,
    }
}

fn standing(context: &Context, game: GameId) -> Standing {
    let (campaign, profile) = (context.campaign_of(game), &context.progress.profile);
    let missing_star = campaign.missing_star(profile).filter(|_| campaign.is_finished(profile));
    Standing {
        next_number: int(campaign.next_number(profile)),
        lacks_a_star: missing_star.map_or(0, |index| int(index + 1)),
        steps_ready: int(campaign.steps_ready(profile)),
        is_daily_won: profile.daily_stars(game, context.today()) > 0,
        has_streak_prize: profile.has_streak_prize(game),
        current: int(campaign.current(profile)),
        stars: int(campaign.stars(profile)),
        possible_stars: int(campaign.possible_stars()),
    }
}
