//! What outlasts every screen: the player's progress, the campaigns, and the services.

use chrono::NaiveDate;
use tinsel_traffic_ui::Placement;

use super::job::{Finish, Job, Views};
use super::next::{Arrival, Briefing, Card, Lesson, Next, Route, Story};
use crate::any_level::GameId;
use crate::app::launch::{Host, Launch};
use crate::app::services::assets::Assets;
use crate::app::services::audio::{Audio, Music, Sound};
use crate::app::services::language::Languages;
use crate::app::services::saving::{Notice, Saving};
use crate::app::services::workers::Workers;
use crate::car::{Seat, Sprint};
use crate::platform::{self, Hearing, Worker};
use crate::progress::{Booster, Campaign, Origin, Progress, Settings};
use crate::save::Store;

const FIRST_STARS_WORTH_KEEPING: usize = 15;
const STARS_BETWEEN_ADVICE: usize = 100;

pub struct Context {
    pub progress: Progress,
    /// The game whose map or level is open, or was last.
    pub game: GameId,
    pub host: Host,
    /// The app is in the background.
    pub is_away: bool,
    pub hearing: Hearing,
    /// Where the window last put each lot. It does not say again when a game is restarted.
    pub lot_placements: [Placement; 2],
    pub audio: Audio,
    pub saving: Saving,
    pub languages: Languages,
    pub worker: Worker,
    is_storage_fleeting: bool,
    campaigns: [Campaign; 2],
    today: Box<dyn Fn() -> NaiveDate>,
    fixed_seed: Option<u64>,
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
            hearing: Hearing::default(),
            is_storage_fleeting: launch.is_storage_fleeting,
            lot_placements: Default::default(),
            languages: Languages::new(assets.clone(), launch.locales),
            audio: Audio::new(
                launch.speaker,
                launch.motor,
                assets,
                launch.seed.unwrap_or_else(platform::fresh_seed),
            ),
            saving,
            campaigns: launch.campaigns.wait(),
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

    /// Brings in the chosen language, and the fonts for the players' names.
    pub fn follow_language(&mut self) {
        let profile = &self.progress.profile;
        self.languages.follow(profile.settings.language);
        let setups =
            [&profile.sprint_setup].into_iter().chain(self.progress.sprint().map(Sprint::setup));
        self.languages.fonts.load_for_names(setups.flat_map(|it| &it.seats).map(Seat::name));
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

    pub fn campaigns(&self) -> &[Campaign; 2] {
        &self.campaigns
    }

    pub fn campaign(&self) -> &Campaign {
        self.campaign_of(self.game)
    }

    /// The index of the level that brings in a booster which is still held back.
    pub fn level_that_opens(&self, booster: Booster) -> Option<usize> {
        let campaign = self.campaign_of(GameId::Christmas);
        let is_file = self.progress.level().is_some_and(|(_, origin)| origin == Origin::File);
        campaign.level_that_opens(booster, &self.progress.profile).filter(|_| !is_file)
    }

    pub fn collect_award(&mut self) {
        self.campaigns[self.game as usize].collect_award(&mut self.progress.profile);
    }

    pub fn collect_achievements(&mut self) {
        self.progress.collect_achievements(&self.campaigns);
    }

    /// The next step of this game's world, if it is ready.
    pub fn build(&mut self) -> Option<usize> {
        self.campaigns[self.game as usize].build(&mut self.progress.profile)
    }

    pub fn play(&mut self, sound: Sound) {
        if !self.is_away {
            self.audio.play(sound, self.audible_settings());
        }
    }

    pub fn play_music(&mut self, music: Music) {
        self.audio.play_music(music, self.audible_settings());
    }

    /// The player's, less whatever the device has no room for just now.
    fn audible_settings(&self) -> Settings {
        let settings = self.progress.profile.settings;
        let no_music = Settings { music_volume: 0, ambience_volume: Some(0), ..settings };
        match if self.is_away { Hearing::Nothing } else { self.hearing } {
            Hearing::Everything => settings,
            Hearing::EffectsOnly => no_music,
            Hearing::Nothing => Settings { effects_volume: 0, ..no_music },
        }
    }

    /// Where the browser may erase the save, says so before there is anything to lose, and again as there is more.
    pub fn advise_safekeeping(&mut self) {
        let profile = &mut self.progress.profile;
        let stars = profile.total_stars();
        let stage = usize::from(stars >= FIRST_STARS_WORTH_KEEPING) + stars / STARS_BETWEEN_ADVICE;
        if self.is_storage_fleeting && profile.met.insert(format!("safekeeping-{stage}")) {
            self.saving.notices.push_back(if stars == 0 {
                Notice::Install
            } else {
                Notice::KeepACopy
            });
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

    /// The map of `game`, at the player's next level.
    pub fn open_map(&mut self, game: GameId) -> Next {
        self.game = game;
        Next::Go(Route::Map(Arrival::At(self.campaign().current(&self.progress.profile))))
    }

    /// The scene that opens a chapter, if this is its first level, and is new to the player.
    fn opening_scene(&self) -> Option<Story> {
        let (campaign, profile, index) =
            (self.campaign(), &self.progress.profile, self.level_index()?);
        let chapter = campaign.chapters().iter().position(|it| it.levels.start == index)?;
        let story = Story { chapter, is_replay: false };
        let is_new = profile.record(&campaign.levels()[index]).stars == 0
            && !profile.met.contains(&story.key(campaign));
        is_new.then_some(story)
    }

    /// The chapter's scene if it is due, or else a card for those lessons that the player has never met.
    pub fn introduce(&self, lessons: Vec<Lesson>) -> Next {
        if self.is_trial() {
            return Next::Stay;
        }
        if let Some(story) = self.opening_scene() {
            return Next::Tell(story);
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
