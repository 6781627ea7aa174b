//! The ways into a level and out of it.

use chrono::NaiveDate;

use super::app_context::Context;
use super::next::{Arrival, Briefing, Next, Route};
use crate::any_level::AnyLevel;
use crate::christmas::HeadStart;
use crate::progress::{Booster, Origin, daily_level, endless_level, endless_number};

impl Context {
    /// Where the level being played stands in its campaign.
    pub fn level_index(&self) -> Option<usize> {
        let (level, _) = self.progress.level().filter(|&(_, origin)| origin == Origin::Campaign)?;
        self.campaign_of(level.game()).index_of(level.id()?)
    }

    /// From one, and on past the campaign's end. A daily puzzle and a file have none.
    pub fn number_of(&self, level: &AnyLevel, origin: Origin) -> Option<usize> {
        match origin {
            Origin::Campaign => Some(self.campaign_of(level.game()).index_of(level.id()?)? + 1),
            Origin::Endless => endless_number(level),
            Origin::Daily | Origin::File => None,
        }
    }

    /// Of the level being played.
    pub fn level_number(&self) -> Option<usize> {
        self.progress.level().and_then(|(level, origin)| self.number_of(&level, origin))
    }

    pub fn start_level(&mut self, Briefing { level, origin, head_start }: Briefing) -> Next {
        match level {
            AnyLevel::Christmas(level) => {
                // These are dealt the same on every try, and for everyone.
                let fixed =
                    level.solution().filter(|_| matches!(origin, Origin::Daily | Origin::Endless));
                let seed = fixed.map_or_else(|| self.seed(), |solution| solution.seed);
                self.progress.start_christmas_level(*level, origin, seed, head_start);
            }
            AnyLevel::Car(level) => self.progress.start_car_level(*level, origin),
        }
        Next::Go(Route::Game)
    }

    /// Goes straight into a level that is open. It is briefed first only if a clock would start, or if
    /// it begins with a booster that needs a word.
    pub fn play_level(&mut self, number: usize) -> Next {
        let game = self.game;
        let Some(level) = self.campaign().levels().get(number - 1).cloned() else {
            self.start_job(
                move || endless_level(game, number),
                |level, _, context| context.start_level(Briefing::new(level, Origin::Endless)),
            );
            return Next::Stay;
        };
        let profile = &self.progress.profile;
        let needs_briefing = level.as_christmas().is_some_and(|it| {
            let free = profile.free_booster(it, Origin::Campaign);
            it.limit().is_timed()
                || profile.is_gift_due(it, Origin::Campaign)
                || matches!(free, Some(Booster::Rainbow | Booster::ExtraMoves))
        });
        let briefing = Briefing::new(level, Origin::Campaign);
        if needs_briefing { Next::Brief(briefing) } else { self.start_level(briefing) }
    }

    /// The first that is not won. A chapter's prize waits on the map, and comes before it.
    pub fn play_next_level(&mut self) -> Next {
        if self.campaign().award_due(&self.progress.profile).is_some() {
            return self.open_map(self.game);
        }
        self.play_level(self.campaign().next_number(&self.progress.profile))
    }

    /// The number of the level that follows the one just won, unless a chapter's prize comes first.
    pub fn level_after_win(&self) -> Option<usize> {
        let (campaign, profile) = (self.campaign(), &self.progress.profile);
        let next = self.level_number().filter(|_| campaign.award_due(profile).is_none())? + 1;
        Some(if next > campaign.levels().len() { campaign.next_number(profile) } else { next })
    }

    pub fn brief_daily(&self, day: NaiveDate) -> Next {
        Next::Brief(Briefing::new(daily_level(self.game, day), Origin::Daily))
    }

    /// The level in play, to be tried again with any boosters that this try gives back. A campaign
    /// level is as shipped, which a resumed copy of it might not be.
    pub fn next_try(&self) -> Option<Briefing> {
        let (level, origin) = self.progress.level()?;
        let shipped = self.level_index().map(|index| self.campaign().levels()[index].clone());
        let (now, then) = (&self.progress.profile, self.progress.profile_after_leaving());
        let comes_back = |booster: Booster| then.stock(booster) > now.stock(booster);
        let head_start = HeadStart {
            rainbow: comes_back(Booster::Rainbow),
            extra_moves: comes_back(Booster::ExtraMoves),
        };
        Some(Briefing { level: shipped.unwrap_or(level), origin, head_start })
    }

    pub fn leave_game(&mut self) -> Next {
        let route = match self.progress.level().map(|(_, origin)| origin) {
            Some(Origin::File) if self.is_trial() => {
                // Fails only where there is no event loop to quit.
                slint::quit_event_loop().ok();
                return Next::Stay;
            }
            Some(Origin::Campaign) => {
                let current = self.campaign().current(&self.progress.profile);
                let played = self.level_index().unwrap_or(current);
                let is_first_win = self.progress.reward().is_some_and(|it| it.previous.stars == 0);
                let walks_on = is_first_win && current == played + 1;
                Route::Map(if walks_on {
                    Arrival::WalkingOnFrom(played)
                } else {
                    Arrival::At(played)
                })
            }
            Some(Origin::Daily) => Route::Calendar,
            Some(Origin::Endless) => Route::Home,
            Some(Origin::File) | None => Route::Menu,
        };
        self.progress.leave();
        Next::Go(route)
    }
}
