//! The open screen, the dialogs over it, and the ways from one to another.

use std::any::Any;
use std::rc::Rc;

use tinsel_traffic_ui::{Ending, Sheet};

use super::touches::Touches;
use crate::any_level::GameId;
use crate::app::context::{Context, Next, Route, Screen, Views};
use crate::app::dialogs::Dialog;
use crate::app::launch::Host;
use crate::app::screens::{self, HomeScreen};
use crate::app::services::audio::Sound;
use crate::platform::Needs;

/// After a stall, playback carries on from where it was rather than jumping ahead.
const LONGEST_FRAME_MILLIS: i64 = 100;
/// A longer gap between ticks means that the device slept.
const LONGEST_TICK_MILLIS: i64 = 2000;

pub struct State {
    pub context: Context,
    pub(super) screen: Box<dyn Screen>,
    /// Only the last is shown.
    pub(super) dialogs: Vec<Dialog>,
    pub(super) touches: Touches,
    provide: Rc<dyn Fn(Needs)>,
    /// As the platform last had them.
    needs: Option<Needs>,
}

impl State {
    pub fn new(context: Context, provide: Rc<dyn Fn(Needs)>) -> Self {
        let mut state = Self {
            context,
            screen: Box::new(HomeScreen),
            dialogs: Vec::new(),
            touches: Touches::default(),
            provide,
            needs: None,
        };
        state.go(Route::Game);
        if !state.context.is_trial() {
            state.pause();
        }
        state
    }

    /// Lends the screen, the dialogs and the context to `change`, and returns its answer.
    pub fn lend(&mut self, change: impl FnOnce(Views<'_>, &mut Context) -> Next) -> Next {
        let screen: &mut dyn Any = &mut *self.screen;
        let dialogs = self.dialogs.iter_mut().flat_map(Dialog::data_mut);
        change(Views(dialogs.chain([screen]).collect()), &mut self.context)
    }

    pub fn follow(&mut self, next: Next) {
        match next {
            Next::Stay | Next::Unchanged | Next::Exit => {}
            Next::Go(route) => self.go(route),
            Next::GoAndOpen(route, sheet) => {
                self.go(route);
                self.open_sheet(sheet);
            }
            Next::Open(sheet) => self.open_sheet(sheet),
            Next::Brief(briefing) => self.open(Dialog::Briefing(briefing)),
            Next::Explain(card) => self.open(Dialog::Card(card)),
            Next::Tell(story) => self.open(Dialog::Story(story)),
            Next::End(ending) => match Dialog::before(ending, &self.context) {
                Some(question) => self.open(question),
                None => self.end(ending),
            },
            Next::EndNow(ending) => self.end(ending),
            Next::CloseDialog => _ = self.dialogs.pop(),
            Next::ShowMergedGame => {
                self.dialogs.retain(|dialog| dialog.sheet() != Sheet::Settings);
                self.show_merged_game();
            }
        }
    }

    fn go(&mut self, route: Route) {
        if let Some(screen) = screens::open(route, &mut self.context) {
            self.screen = screen;
            self.dialogs.clear();
            self.context.cancel_job();
        }
    }

    fn open_sheet(&mut self, sheet: Sheet) {
        let is_open = self.dialogs.iter().any(|dialog| dialog.sheet() == sheet);
        if !is_open && let Some(dialog) = Dialog::new(sheet, &self.context) {
            self.open(dialog);
        }
    }

    /// It takes the place of any other of its kind.
    fn open(&mut self, dialog: Dialog) {
        if let Some(session) = self.screen.session_mut() {
            session.cancel_input();
        }
        match self.dialogs.iter_mut().find(|other| other.sheet() == dialog.sheet()) {
            Some(other) => *other = dialog,
            None => {
                self.context.play(dialog.opening_sound(&self.context));
                self.dialogs.push(dialog);
            }
        }
    }

    /// One step back. False where there is none, and the system decides.
    pub fn back(&mut self) -> bool {
        let context = &mut self.context;
        context.cancel_job();
        let next = match self.dialogs.last() {
            Some(dialog) => dialog.back(context),
            None => self.screen.back(context),
        };
        if let Next::Exit = next {
            return context.host == Host::Android
                && context.saving.warn_before_quitting(&mut context.progress);
        }
        self.follow(next);
        true
    }

    /// All that follows from a change, before it is presented.
    pub fn settle(&mut self) {
        self.proceed();
        if self.finish_job() {
            self.proceed();
        }
        self.save();
        if !self.context.saving.notices.is_empty() {
            self.pause();
            self.open_sheet(Sheet::Notice);
        }
        let music = self.screen.music(&self.context);
        self.context.play_music(music);
        let needs = self.needs();
        if self.needs.replace(needs) != Some(needs) {
            (self.provide)(needs);
        }
    }

    fn needs(&self) -> Needs {
        let (session, is_uncovered) =
            (self.screen.session(), self.dialogs.is_empty() && !self.context.is_away);
        Needs {
            whole_screen: session.is_some(),
            edge_swipes: is_uncovered
                && session.is_some()
                && self.context.game == GameId::Christmas,
            stays_awake: is_uncovered
                && session.is_some_and(|it| it.is_timed(&self.context.progress)),
        }
    }

    pub fn is_at_home(&self) -> bool {
        self.dialogs.is_empty() && self.screen.kind() == tinsel_traffic_ui::Screen::Home
    }

    fn proceed(&mut self) {
        if self.dialogs.is_empty() {
            let next = self.screen.proceed(&mut self.context);
            self.follow(next);
        }
    }

    /// Says whether there was one to finish.
    fn finish_job(&mut self) -> bool {
        let Some(finish) = self.context.take_finished_job() else { return false };
        let next = self.lend(finish);
        self.follow(next);
        if self.context.is_away {
            self.pause();
        }
        true
    }

    fn save(&mut self) {
        if self.context.saving.keep(&mut self.context.progress) {
            self.show_merged_game();
        }
    }

    /// A merge may have brought a game into play, or changed Zen's board or Sunday Drive's lot.
    fn show_merged_game(&mut self) {
        let progress = &self.context.progress;
        if self.screen.session().is_none()
            || progress.zen().is_some()
            || progress.sunday_drive().is_some()
        {
            self.go(Route::Game);
            self.pause();
        }
    }

    /// Looks in on the job and the save. Says whether that calls for a full update.
    pub fn check_work(&mut self) -> bool {
        let had_trouble = self.context.saving.trouble().is_some();
        if !self.context.has_job() {
            self.context.saving.retry(&mut self.context.progress);
        }
        let has_finished_job = self.finish_job();
        self.save();
        has_finished_job || had_trouble || !self.context.saving.notices.is_empty()
    }

    /// Only a timed game has anything to pause.
    pub fn pause(&mut self) {
        let is_timed = self.screen.session().is_some_and(|it| it.is_timed(&self.context.progress));
        if is_timed && self.dialogs.is_empty() {
            self.open(Dialog::Pause);
        }
    }

    /// A clock stands still under any dialog, and in the background.
    pub fn wants_clock(&self) -> bool {
        self.dialogs.is_empty()
            && !self.context.is_away
            && self.screen.session().is_some_and(|it| it.wants_clock(&self.context.progress))
    }

    /// Says whether that calls for a full update.
    pub fn tick(&mut self, millis: i64) -> bool {
        if !self.wants_clock() {
            return false;
        }
        if millis > LONGEST_TICK_MILLIS {
            self.pause();
            return true;
        }
        let progress = &mut self.context.progress;
        self.screen.session_mut().is_some_and(|it| it.tick(millis.max(0) as u32, progress))
    }

    /// Moves playback on by a frame. Says whether that calls for a full update.
    pub fn advance(&mut self, millis: i64) -> bool {
        let seconds = millis.clamp(0, LONGEST_FRAME_MILLIS) as f32 / 1000.0;
        let speed = self.context.progress.profile.settings.pace.speed();
        self.screen.session_mut().is_some_and(|it| it.advance(seconds * speed))
    }

    /// Plays the effects that playback has reached.
    pub fn play_due_sounds(&mut self) {
        let mut due = self.screen.session_mut().map(|it| it.take_sounds()).unwrap_or_default();
        due.sort_unstable();
        due.dedup();
        due.into_iter().for_each(|sound| self.context.play(sound));
    }

    fn end(&mut self, ending: Ending) {
        let context = &mut self.context;
        let next = match ending {
            Ending::Restart => self.screen.session().map(|it| it.retry(context)).into(),
            Ending::Leave => context.leave_game(),
            Ending::Abandon => {
                context.progress.close_sprint();
                context.leave_game()
            }
        };
        self.follow(next);
    }

    /// Buys a way on after a defeat.
    pub fn play_on(&mut self) {
        if self.screen.session_mut().is_some_and(|it| it.play_on(&mut self.context.progress)) {
            self.dialogs.clear();
            self.context.play(Sound::Purchase);
        }
    }
}
