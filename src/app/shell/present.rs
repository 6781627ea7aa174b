//! Presenting what every screen shares, and then the open screen and dialog.

use chrono::NaiveDate;
use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, Coaching, GameKind, Session, Sheet, Shell, Teaching};

use super::state::State;
use crate::any_level::GameId;
use crate::app::context::Context;
use crate::app::dialogs::{self, Dialog};
use crate::app::drawing::locale::{DateStyle, date_text, level_name, locale_name};
use crate::app::drawing::paints::tone;
use crate::app::drawing::views::{int, synced};
use crate::progress::{Origin, daily_day};

const MILLIS_WHILE_BUSY: i64 = 15;
const MILLIS_BETWEEN_TRIES_TO_SAVE: i64 = 5000;

pub fn present(window: &AppWindow, state: &State) {
    let (shell, context) = (window.global::<Shell>(), &state.context);
    shell.set_screen(state.screen.kind());
    shell.set_game(match context.game {
        GameId::Christmas => GameKind::Christmas,
        GameId::Car => GameKind::Car,
    });
    shell.set_christmas_paint(tone(context.progress.profile.paint(GameId::Christmas)));
    shell.set_car_paint(tone(context.progress.profile.paint(GameId::Car)));
    shell.set_place(place(context).unwrap_or_default().into());
    shell.set_sheet(state.dialogs.last().map_or(Sheet::None, Dialog::sheet));
    shell.set_coins(int(context.progress.profile.coins));
    shell.set_track_length(context.audio.track_seconds().map_or(0, |it| i64::from(it) * 1000));
    shell.set_locale(locale_name());
    shell.set_is_away(context.is_away);
    shell.set_is_trial(context.is_trial());
    dialogs::present_settings(window, context);
    dialogs::present_trouble(window, context);
    present_session(window, state);

    state.screen.present(window, context, !state.dialogs.is_empty());
    if let Some(dialog) = state.dialogs.last() {
        dialog.present(window, context);
    }
}

/// The id of the Christmas chapter where the game in play is set. Endless levels go through them again,
/// and Zen moves on with each tree.
fn place(context: &Context) -> Option<&str> {
    let (campaign, progress) = (context.campaign_of(GameId::Christmas), &context.progress);
    let chapter = if progress.zen().is_some() {
        (progress.profile.trees_planted() % campaign.chapters().len() as u64) as usize
    } else {
        let number = context.level_number().filter(|_| context.game == GameId::Christmas)?;
        campaign.chapter_of((number - 1) % campaign.levels().len())
    };
    Some(&campaign.chapters()[chapter].id)
}

fn present_session(window: &AppWindow, state: &State) {
    let (session, level) = (window.global::<Session>(), state.context.progress.level());
    session.set_wants_clock(state.wants_clock());
    session.set_has_stake(state.context.progress.stake().is_some());
    let daily = level.as_ref().filter(|(_, origin)| *origin == Origin::Daily);
    present_daily(&session, daily.and_then(|(level, _)| daily_day(level)), &state.context);
    window.global::<Teaching>().set_coaching(coaching(state).unwrap_or_default());
    let Some((level, origin)) = level else { return };
    session.set_is_endless(origin == Origin::Endless);
    session.set_number(state.context.level_number().map_or(0, int));
    session.set_name(level_name(&level));
    session.set_star_scores(synced(session.get_star_scores(), level.star_scores().map(int)));
}

/// `day` is that of the daily puzzle in play.
fn present_daily(session: &Session<'_>, day: Option<NaiveDate>, context: &Context) {
    let today = context.today();
    let is_won = context.progress.profile.daily_stars(context.game, today) > 0;
    session.set_is_daily(day.is_some());
    session.set_day(day.map(|day| date_text(day, DateStyle::Short)).unwrap_or_default());
    session.set_is_todays_daily_waiting(day.is_some_and(|day| day != today) && !is_won);
}

/// Only on a campaign level that has never been won.
fn coaching(State { context, screen, dialogs, .. }: &State) -> Option<Coaching> {
    let (index, (level, _)) = (context.level_index()?, context.progress.level()?);
    let is_won = context.progress.profile.record(&level).stars > 0;
    if is_won || !dialogs.is_empty() {
        return None;
    }
    screen.session()?.coaching(&context.progress, index)
}

/// The parts that can change from one frame to the next.
pub fn present_motion(window: &AppWindow, state: &State) {
    window.global::<Shell>().set_work_check_interval(match state.context.saving.saver() {
        _ if state.context.has_job() => MILLIS_WHILE_BUSY,
        Some(saver) if saver.is_writing() => MILLIS_WHILE_BUSY,
        Some(saver) if saver.wants_retry() => MILLIS_BETWEEN_TRIES_TO_SAVE,
        _ => 0,
    });
    let session = state.screen.session();
    window.global::<Session>().set_wants_frames(session.is_some_and(|it| it.is_moving()));
    if let Some(session) = session {
        session.present_motion(window, &state.context);
    }
}
