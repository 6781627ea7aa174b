//! What outlasts every screen: the player's progress, the campaigns, and the services.

use chrono::NaiveDate;
use tinsel_traffic_ui::Placement;

use super::job::{Finish, Job, Views};
use super::next::{Arrival, Briefing, Card, Lesson, Next, Route};
use crate::any_level::{AnyLevel, GameId};
use crate::app::launch::{Host, Launch};
use crate::app::services::assets::Assets;
use crate::app::services::audio::{Audio, Sound};
use crate::app::services::saving::Saving;
use crate::app::services::workers::Workers;
use crate::christmas::HeadStart;
use crate::platform::{self, Worker};
use crate::progress::{Booster, Campaign, Origin, Progress};
use crate::save::Store;

pub struct Context {
    pub progress: Progress,
    /// The game whose map or level is open, or was last.
    pub game: GameId,
    pub host: Host,
    /// The app is in the background.
    pub is_away: bool,
    /// Where the window last put each lot. It does not say again when a game is restarted.
    pub lot_placements: [Placement; 2],
    pub audio: Audio,
    pub saving: Saving,
    campaigns: [Campaign; 2],
    today: Box<dyn Fn() -> NaiveDate>,
    fixed_seed: Option<u64>,
    worker: Worker,
    job: Option<Job<Self>>,
}

impl Context {
    pub fn new(launch: Launch, assets: Assets) -> Self {
        let workers = Workers(launch.new_worker);
        let (saving, progress) = if launch.trial.is_some() {
            let mut progress = Progress::default();
            progress.profile.settings = Store::open(launch.storage).1.profile.settings;
            (Saving::default(), progress)
        } else {
            Saving::start(launch.storage, workers.start())
        };
        let mut context = Self {
            progress,
            game: GameId::Christmas,
            host: launch.host,
            is_away: false,
            lot_placements: Default::default(),
            audio: Audio::new(launch.speaker, launch.motor, assets),
            saving,
            campaigns: [GameId::Christmas, GameId::Car].map(Campaign::of),
            today: launch.today,
            fixed_seed: launch.seed,
            worker: workers.start(),
            job: None,
        };
        if let Some(level) = launch.trial {
            context.start_level(Briefing::new(level, Origin::File));
        }
        context
    }

    /// A level file is being tried: there is no map, and nothing is saved.
    pub fn is_trial(&self) -> bool {
        self.saving.saver().is_none()
    }

    pub fn today(&self) -> NaiveDate {
        (self.today)()
    }

    pub fn seed(&self) -> u64 {
        self.fixed_seed.unwrap_or_else(platform::fresh_seed)
    }

    pub fn campaign_of(&self, game: GameId) -> &Campaign {
        &self.campaigns[game as usize]
    }

    pub fn campaign(&self) -> &Campaign {
        self.campaign_of(self.game)
    }

    /// The index of the level that brings in a booster which is still held back.
    pub fn level_that_opens(&self, booster: Booster) -> Option<usize> {
        let campaign = self.campaign_of(GameId::Christmas);
        campaign.level_that_opens(booster, &self.progress.profile).filter(|_| !self.is_trial())
    }

    pub fn collect_award(&mut self) {
        self.campaigns[self.game as usize].collect_award(&mut self.progress.profile);
    }

    pub fn play(&mut self, sound: Sound) {
        if !self.is_away {
            self.audio.play(sound, self.progress.profile.settings);
        }
    }

    /// Says whether all progress is now saved.
    pub fn save_and_wait(&mut self) -> bool {
        self.saving.flush(&mut self.progress)
    }

    /// Has `work` done on a worker, and then `finish` with its result, in place of any other job.
    pub fn start_job<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(T, Views<'_>, &mut Self) -> Next + Copy + 'static,
    ) {
        self.job = Some(Job::start(&self.worker, work, finish));
    }

    pub fn has_job(&self) -> bool {
        self.job.is_some()
    }

    pub fn cancel_job(&mut self) {
        self.job = None;
    }

    pub fn take_finished_job(&mut self) -> Option<Finish<Self>> {
        let finish = self.job.as_mut()?.poll()?;
        self.job = None;
        Some(finish)
    }

    /// Where the level being played stands in its campaign.
    pub fn level_index(&self) -> Option<usize> {
        let (level, _) = self.progress.level().filter(|&(_, origin)| origin == Origin::Campaign)?;
        self.campaign_of(level.game()).index_of(level.id()?)
    }

    pub fn start_level(&mut self, Briefing { level, origin, head_start }: Briefing) -> Next {
        match level {
            AnyLevel::Christmas(level) => {
                // A daily board is dealt the same on every try, and for everyone.
                let daily = level.solution().filter(|_| origin == Origin::Daily);
                let seed = daily.map_or_else(|| self.seed(), |solution| solution.seed);
                self.progress.start_christmas_level(*level, origin, seed, head_start);
            }
            AnyLevel::Car(level) => self.progress.start_car_level(*level, origin),
        }
        Next::Go(Route::Game)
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
            Some(Origin::Daily | Origin::File) | None => Route::Menu,
        };
        self.progress.leave();
        Next::Go(route)
    }

    /// The map of `game`, at the player's next level.
    pub fn open_map(&mut self, game: GameId) -> Next {
        self.game = game;
        Next::Go(Route::Map(Arrival::At(self.campaign().current(&self.progress.profile))))
    }

    /// A card for those of a level's lessons that the player has never met.
    pub fn introduce(&self, lessons: Vec<Lesson>) -> Next {
        if self.is_trial() {
            return Next::Stay;
        }
        let new = lessons.into_iter().filter(|it| !self.progress.profile.met.contains(it.id));
        let (topics, lessons): (Vec<_>, Vec<_>) = new.map(|it| (it.topic, it.id)).unzip();
        if topics.is_empty() {
            Next::Stay
        } else {
            Next::Explain(Card { topics, sprite: "".into(), lessons })
        }
    }
}
