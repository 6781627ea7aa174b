//! The calendar of a game's daily puzzles, with its streak and the streak's prizes.

use chrono::{Datelike, Months, NaiveDate};
use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, Calendar, DayView, MilestoneView};

use super::map::music_of;
use crate::app::context::{Context, Next, Route, Screen, Updater, handler};
use crate::app::drawing::boosters::booster_view;
use crate::app::drawing::locale::{DateStyle, date_text, first_weekday};
use crate::app::drawing::views::{int, synced};
use crate::app::services::audio::{Music, Sound};
use crate::progress::{PRIZE_DAYS, PRIZE_ROUND, streak_prize};

const MOST_MONTHS_BACK: u32 = 11;

#[derive(Default)]
pub struct CalendarScreen {
    months_back: u32,
}

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    let view = window.global::<Calendar>();
    view.on_turn(handler!(updater, |screen: CalendarScreen, _context, by| {
        screen.months_back = screen.months_back.saturating_add_signed(-by).min(MOST_MONTHS_BACK);
    }));
    view.on_open_day(handler!(updater, |screen: CalendarScreen, context, number| {
        let day = screen.month(context).with_day(number as u32);
        day.filter(|&day| day <= context.today()).map(|day| context.brief_daily(day))
    }));
    view.on_open_today(handler!(updater, |context| context.brief_daily(context.today())));
    view.on_collect(handler!(updater, |context| {
        context.progress.profile.collect_streak_prizes(context.game);
        context.play(Sound::Prize);
    }));
}

impl CalendarScreen {
    /// Its first day.
    fn month(&self, context: &Context) -> NaiveDate {
        let today = context.today();
        today.with_day(1).unwrap_or(today) - Months::new(self.months_back)
    }
}

impl Screen for CalendarScreen {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Calendar
    }

    fn music(&self, context: &Context) -> Music {
        music_of(context.game)
    }

    fn present(&self, window: &AppWindow, context: &Context, _: bool) {
        let (view, game, profile) =
            (window.global::<Calendar>(), context.game, &context.progress.profile);
        let (first, today, week_start) = (self.month(context), context.today(), first_weekday());
        let days =
            first.iter_days().take_while(|day| day.month() == first.month()).map(|day| DayView {
                number: int(day.day()),
                name: date_text(day, DateStyle::DayAndMonth),
                place: int(first.weekday().days_since(week_start) + day.day0()),
                stars: profile.daily_stars(game, day).into(),
                is_today: day == today,
                is_to_come: day > today,
            });
        view.set_days(synced(view.get_days(), days));
        view.set_month(date_text(first, DateStyle::MonthAndYear));
        let week = first.week(week_start).first_day().iter_days().take(7);
        view.set_weekdays(synced(
            view.get_weekdays(),
            week.map(|day| date_text(day, DateStyle::Weekday)),
        ));
        view.set_has_earlier(self.months_back < MOST_MONTHS_BACK);
        view.set_has_later(self.months_back > 0);
        view.set_has_prize(profile.has_streak_prize(game));

        let streak = profile.streak(game, today);
        view.set_streak(int(streak));
        let rounds_done = streak.saturating_sub(1) / PRIZE_ROUND;
        let milestones = PRIZE_DAYS.map(|day| {
            let prize = streak_prize(game, day);
            let booster = prize.boosters.last().map(|&it| booster_view(it, profile, false).sprite);
            MilestoneView {
                day: int(rounds_done * PRIZE_ROUND + day),
                coins: int(prize.coins),
                boosters: int(prize.boosters.len()),
                sprite: booster.unwrap_or("items/coins".into()),
            }
        });
        view.set_milestones(synced(view.get_milestones(), milestones));
    }

    fn back(&mut self, _: &mut Context) -> Next {
        Next::Go(Route::Home)
    }
}
