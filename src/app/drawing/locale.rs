//! Numbers, dates and names as the player's locale writes them.

use std::cell::{OnceCell, RefCell};

use chrono::{Datelike, NaiveDate, Weekday};
use enum_map::{Enum, EnumMap};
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

type DateFormatter = FixedCalendarDateTimeFormatter<Gregorian, CompositeDateTimeFieldSet>;

struct Formats {
    locale: Locale,
    digits: DecimalFormatter,
    dates: EnumMap<DateStyle, OnceCell<DateFormatter>>,
}

thread_local! {
    /// Slint's translator belongs to the thread too.
    static FORMATS: RefCell<Formats> = RefCell::new(Formats::of(Locale::UNKNOWN));
}

impl Formats {
    fn of(locale: Locale) -> Self {
        let digits = DecimalFormatter::try_new((&locale).into(), Default::default());
        Self { digits: digits.expect(HAS_DATA), locale, dates: EnumMap::default() }
    }
}

pub fn set_locale(locale: Locale) {
    FORMATS.set(Formats::of(locale));
}

pub fn locale_name() -> SharedString {
    FORMATS.with_borrow(|it| slint::format!("{}", it.locale))
}

pub fn grouped_digits(number: i64) -> SharedString {
    FORMATS.with_borrow(|it| slint::format!("{}", it.digits.format(&number.into())))
}

#[derive(Clone, Copy, Enum)]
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

fn date_formatter(locale: &Locale, style: DateStyle) -> DateFormatter {
    let of_day = CompositeDateTimeFieldSet::Date;
    let of_month =
        |it: YM| CompositeDateTimeFieldSet::CalendarPeriod(CalendarPeriodFieldSet::YM(it));
    let fields = match style {
        DateStyle::Short => of_day(DateFieldSet::MD(MD::medium())),
        DateStyle::DayAndMonth => of_day(DateFieldSet::MD(MD::long())),
        DateStyle::Full => of_day(DateFieldSet::YMD(YMD::long())),
        DateStyle::Weekday => of_day(DateFieldSet::E(E::medium())),
        // ICU4X 2.4 has a broken long pattern for Portuguese, which leaves out the year.
        DateStyle::MonthAndYear if locale.id.language.as_str() == "pt" => of_month(YM::medium()),
        DateStyle::MonthAndYear => of_month(YM::long()),
    };
    DateFormatter::try_new(locale.into(), fields).expect(HAS_DATA)
}

pub fn date_text(day: NaiveDate, style: DateStyle) -> SharedString {
    // It fails only for a year of five digits.
    let Ok(date) = Date::try_new_gregorian(day.year(), day.month() as u8, day.day() as u8) else {
        return slint::format!("{day}");
    };
    FORMATS.with_borrow(|it| {
        let formatter = it.dates[style].get_or_init(|| date_formatter(&it.locale, style));
        slint::format!("{}", formatter.format(&DateTime { date, time: Time::start_of_day() }))
    })
}

pub fn first_weekday() -> Weekday {
    let week = FORMATS.with_borrow(|it| WeekInformation::try_new((&it.locale).into()));
    // One counts from Monday as 1, and the other as 0.
    Weekday::try_from(week.expect(HAS_DATA).first_weekday as u8 - 1).expect("there are seven")
}

/// A daily puzzle goes by its date.
pub fn level_name(level: &AnyLevel) -> SharedString {
    daily_day(level)
        .map_or_else(|| translated_name(level.name()), |day| date_text(day, DateStyle::Full))
}
