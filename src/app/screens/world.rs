//! A world at full size, where it is built and its looks are chosen.

use std::ops::Range;

use slint::{ComponentHandle, SharedString};
use tinsel_traffic_ui::{self as ui, AppWindow, PieceView, StepState, StepView, World};

use super::map::{music_of, present_standings};
use crate::any_level::GameId;
use crate::app::context::{Context, Next, Route, Screen, Updater, handler};
use crate::app::drawing::views::{int, synced};
use crate::app::services::audio::{Music, Sound};
use crate::progress::{Place, Profile, Step, world};

pub struct WorldScreen {
    /// One that is built, or the next.
    selected: usize,
    /// The steps of the latest show, and how many shows there have been.
    shown: Range<usize>,
    shows: i32,
    builds_on_arrival: bool,
}

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    let view = window.global::<World>();
    view.on_build(handler!(updater, |screen: WorldScreen, context, builds_all| {
        screen.build(context, if builds_all { usize::MAX } else { 1 });
    }));
    view.on_turn(handler!(updater, |screen: WorldScreen, context, by| {
        let count = int(last_in_sight(context) + 1);
        screen.selected = (int(screen.selected) + by).rem_euclid(count) as usize;
    }));
    view.on_point(
        handler!(updater, |screen: WorldScreen, context, x, y| screen.point(context, x, y))
    );
    view.on_choose_look(handler!(updater, |screen: WorldScreen, context, look| {
        let (game, index) = (context.game, screen.selected);
        context.progress.profile.choose_look(game, &world(game).steps[index], look as usize);
        (screen.shown, screen.shows) = (index..index + 1, screen.shows + 1);
    }));
}

/// The next step, or the last once all are built.
fn last_in_sight(context: &Context) -> usize {
    context.progress.profile.next_step(context.game).unwrap_or(world(context.game).steps.len() - 1)
}

impl WorldScreen {
    pub fn new(context: &Context, builds_on_arrival: bool) -> Self {
        Self { selected: last_in_sight(context), shown: 0..0, shows: 0, builds_on_arrival }
    }

    fn build(&mut self, context: &mut Context, most: usize) {
        self.builds_on_arrival = false;
        let built: Vec<usize> = std::iter::from_fn(|| context.build()).take(most).collect();
        if let (Some(&first), Some(&last)) = (built.first(), built.last()) {
            (self.selected, self.shown, self.shows) = (last, first..last + 1, self.shows + 1);
            context.play(Sound::TreeDone);
        }
    }

    fn point(&mut self, context: &Context, x: f32, y: f32) {
        let steps = world(context.game).steps[..=last_in_sight(context)].iter().enumerate();
        let standing = steps.filter(|(_, step)| step.drives == 0.0);
        let places =
            standing.flat_map(|(index, step)| step.places.iter().map(move |it| (index, it)));
        // In widths of the sprite, from its middle.
        let distance = |it: &Place| (x - it.x).hypot(y - (it.y - 0.4 * it.size)) / it.size;
        let near = places.filter(|(_, it)| distance(it) < 0.6);
        if let Some((index, _)) = near.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))) {
            self.selected = index;
        }
    }
}

impl Screen for WorldScreen {
    fn kind(&self) -> ui::Screen {
        ui::Screen::World
    }

    fn music(&self, context: &Context) -> Music {
        music_of(context.game)
    }

    fn present(&self, window: &AppWindow, context: &Context, _: bool) {
        let (view, game, profile) =
            (window.global::<World>(), context.game, &context.progress.profile);
        let (campaign, step) = (context.campaign(), &world(game).steps[self.selected]);
        present_standings(window, context);
        let look = profile.look_of(game, step);
        let planned = look.is_none().then_some(self.selected);
        view.set_pieces(synced(view.get_pieces(), pieces(game, profile, planned, &self.shown)));
        view.set_looks(synced(view.get_looks(), step.looks.iter().map(SharedString::from)));
        view.set_step(StepView {
            id: step.id.as_str().into(),
            state: match look {
                Some(_) => StepState::Built,
                None if campaign.steps_ready(profile) > 0 => StepState::Ready,
                None => StepState::Waiting,
            },
            look: int(look.unwrap_or_default()),
            stars: int(campaign.stars_for_step(self.selected)),
            earlier_stars: int(self
                .selected
                .checked_sub(1)
                .map_or(0, |it| campaign.stars_for_step(it))),
            x: step.places[0].x,
            y: step.places[0].y - 0.4 * step.places[0].size,
        });
        view.set_built(int(profile.steps_built(game)));
        view.set_steps(int(world(game).steps.len()));
        view.set_shows(self.shows);
        view.set_builds_on_arrival(self.builds_on_arrival);
    }

    fn back(&mut self, _: &mut Context) -> Next {
        Next::Go(Route::Home)
    }
}

/// From the back to the front. `planned` is a step to be shown faintly, and `new` are those to show off.
pub fn pieces(
    game: GameId,
    profile: &Profile,
    planned: Option<usize>,
    new: &Range<usize>,
) -> Vec<PieceView> {
    // Several steps go up one after another.
    let span = if new.len() > 1 { 0.35 } else { 1.0 };
    let between = (1.0 - span) / (new.len().max(2) - 1) as f32;
    let of_step = |(index, step): (usize, &'static Step)| {
        let look = profile.look_of(game, step).or((planned == Some(index)).then_some(0))?;
        Some(step.places.iter().map(move |place| PieceView {
            sprite: step.looks[look].as_str().into(),
            x: place.x,
            y: place.y,
            size: place.size,
            glows: step.glows,
            travel: step.travel,
            drives: step.drives,
            is_planned: planned == Some(index),
            start: index.saturating_sub(new.start) as f32 * between,
            span: if new.contains(&index) { span } else { 0.0 },
        }))
    };
    let mut pieces: Vec<PieceView> =
        world(game).steps.iter().enumerate().filter_map(of_step).flatten().collect();
    pieces.sort_by(|a, b| a.y.total_cmp(&b.y));
    pieces
}
