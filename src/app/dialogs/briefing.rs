//! The dialog before a level, whose boosters are offered wherever another try is.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, BoosterView, Sheet};

use crate::any_level::AnyLevel;
use crate::app::context::{Briefing, Context, Next, Updater, handler};
use crate::app::drawing::boosters::{booster_of, booster_view};
use crate::app::drawing::locale::level_name;
use crate::app::drawing::views::{int, limit_view, synced};
use crate::app::play::{car, christmas};
use crate::christmas::Limit;
use crate::difficulty::Difficulty;
use crate::progress::{Booster, Origin, Profile};

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    let view = window.global::<ui::Briefing>();
    view.on_toggle(handler!(updater, |briefing: Briefing, context, kind| {
        toggle(briefing, booster_of(kind), &context.progress.profile_after_leaving())
    }));
    view.on_start(
        handler!(updater, |briefing: Briefing, context| context.start_level(briefing.clone()))
    );
}

fn toggle(Briefing { head_start, .. }: &mut Briefing, booster: Booster, profile: &Profile) -> Next {
    match booster {
        _ if profile.stock(booster) == 0 => return Next::Open(Sheet::Shop),
        Booster::Rainbow => head_start.rainbow ^= true,
        Booster::ExtraMoves => head_start.extra_moves ^= true,
        Booster::Hammer
        | Booster::Sleigh
        | Booster::Frost
        | Booster::ExtraSlot
        | Booster::TowTruck
        | Booster::Binoculars => {}
    }
    Next::Stay
}

pub fn present(
    window: &AppWindow,
    Briefing { level, origin, head_start }: &Briefing,
    context: &Context,
) {
    let (view, profile) =
        (window.global::<ui::Briefing>(), &context.progress.profile_after_leaving());
    let (number, record) =
        (context.number_of(level, *origin).unwrap_or_default(), profile.record(level));
    view.set_number(int(number));
    view.set_is_daily(*origin == Origin::Daily);
    view.set_name(level_name(level));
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
    let has_gift = level.as_christmas().is_some_and(|it| profile.is_gift_due(it, *origin))
        || level.as_car().is_some_and(|it| profile.is_slot_due(it, *origin));
    view.set_has_gift(has_gift);
    view.set_limit(limit_view(limit));
    view.set_head_start(limit_view(limit.head_start()));
    view.set_goals(synced(view.get_goals(), goals));
    let free = level.as_christmas().and_then(|it| profile.free_booster(it, *origin));
    let offered = boosters.into_iter().filter(|&(it, _)| context.level_that_opens(it).is_none());
    let boosters = offered.map(|(booster, is_chosen)| BoosterView {
        is_free: free == Some(booster),
        ..booster_view(booster, profile, is_chosen || free == Some(booster))
    });
    view.set_boosters(synced(view.get_boosters(), boosters));
}
