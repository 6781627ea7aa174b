//! Numbers, dates and names as the player's locale writes them.

use std::cell::RefCell;

use chrono::{Datelike, NaiveDate, Weekday};
use icu_calendar::week::WeekInformation;
use icu_calendar::{Date, Gregorian};
use icu_datetime::FixedCalendarDateTimeFormatter;
use icu_datetime::fieldsets::enums::{
    CalendarPeriodFieldSet, CompositeDateTimeFieldSet, DateFieldSet,
};
use icu_datetime::fieldsets::{E, MD, YM, YMD};
use icu_datetime::input::{DateTime, Time};
use icu_decimal::DecimalFormatter;
use icu_locale_core::Locale;
use slint::SharedString;

use crate::any_level::AnyLevel;
use crate::platform::translated_name;
use crate::progress::daily_day;

const HAS_DATA: &str = "every locale's data is compiled in";

thread_local! {
    /// Slint's translator belongs to the thread too.
    static LOCALE: RefCell<(Locale, DecimalFormatter)> = RefCell::new(with_digits(Locale::UNKNOWN));
}

fn with_digits(locale: Locale) -> (Locale, DecimalFormatter) {
    let digits = DecimalFormatter::try_new((&locale).into(), Default::default()).expect(HAS_DATA);
    (locale, digits)
}

pub fn set_locale(locale: Locale) {
    LOCALE.set(with_digits(locale));
}

pub fn locale_name() -> SharedString {
    LOCALE.with_borrow(|(locale, _)| slint::format!("{locale}"))
}

pub fn grouped_digits(number: i64) -> SharedString {
    LOCALE.with_borrow(|(_, digits)| slint::format!("{}", digits.format(&number.into())))
}

#[derive(Clone, Copy)]
pub enum DateStyle {
    /// 25 Dec
    Short,
    /// 25 December
    DayAndMonth,
    /// 25 December 2026
    Full,
    /// December 2026
    MonthAndYear,
    /// Fri
    Weekday,
}

pub fn date_text(day: NaiveDate, style: DateStyle) -> SharedString {
    let of_day = CompositeDateTimeFieldSet::Date;
    let of_month =
        |it: YM| CompositeDateTimeFieldSet::CalendarPeriod(CalendarPeriodFieldSet::YM(it));
    let fields = match style {
        DateStyle::Short => of_day(DateFieldSet::MD(MD::medium())),
        DateStyle::DayAndMonth => of_day(DateFieldSet::MD(MD::long())),
        DateStyle::Full => of_day(DateFieldSet::YMD(YMD::long())),
        DateStyle::Weekday => of_day(DateFieldSet::E(E::medium())),
        // ICU4X 2.4 has a broken long pattern for Portuguese, which leaves out the year.
        DateStyle::MonthAndYear if locale_name().starts_with("pt") => of_month(YM::medium()),
        DateStyle::MonthAndYear => of_month(YM::long()),
    };
    let preferences = LOCALE.with_borrow(|(locale, _)| locale.into());
    let formatter = FixedCalendarDateTimeFormatter::<Gregorian, _>::try_new(preferences, fields);
    // It fails only for a year of five digits.
    Date::try_new_gregorian(day.year(), day.month() as u8, day.day() as u8).map_or_else(
        |_| slint::format!("{day}"),
        |date| {
            let midnight = DateTime { date, time: Time::start_of_day() };
            slint::format!("{}", formatter.expect(HAS_DATA).format(&midnight))
        },
    )
}

pub fn first_weekday() -> Weekday {
    let week = LOCALE.with_borrow(|(locale, _)| WeekInformation::try_new(locale.into()));
    // One counts from Monday as 1, and the other as 0.
    Weekday::try_from(week.expect(HAS_DATA).first_weekday as u8 - 1).expect("there are seven")
}

/// A daily puzzle goes by its date.
pub fn level_name(level: &AnyLevel) -> SharedString {
    daily_day(level)
        .map_or_else(|| translated_name(level.name()), |day| date_text(day, DateStyle::Full))
}
