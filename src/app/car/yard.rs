//! The player's hand at the lot: what is pressed, hinted, or about to be towed.

use slint::Image;
use tinsel_traffic_ui::{BayPlace, Remark};

use super::scene::Scene;
use super::{aim, paving};
use crate::car::{
    BAY_SLOTS, Event, Game, HINT_STEP, Heading, Move, Outcome, Refused, Search, Spot, VehicleId,
    Verdict, hint_search,
};
use crate::progress::{HINT_PRICE, Progress, Shift};

pub struct Yard {
    pub(super) scene: Scene,
    pub(super) paving: Image,
    pub(super) is_towing: bool,
    /// The keyboard's place on the lot.
    pub(super) cursor: Spot,
    /// A touch commits only when it lifts.
    press: Option<(Spot, VehicleId)>,
    last_touch: Option<(f32, f32)>,
    hint: Hint,
}

enum Hint {
    None,
    Thinking(Box<Search>),
    Shown(VehicleId),
    /// No winning line was found, which costs nothing to learn.
    Nothing,
}

fn game_of(progress: &Progress) -> Option<&Game> {
    progress.shift().map(Shift::game)
}

impl Yard {
    pub fn new(game: &Game, bay_place: BayPlace) -> Self {
        let ground = game.lot().ground();
        Self {
            scene: Scene::new(game, bay_place),
            paving: paving::draw(ground),
            is_towing: false,
            cursor: Spot { column: ground.columns() / 2, row: ground.rows() / 2 },
            press: None,
            last_touch: None,
            hint: Hint::None,
        }
    }

    pub fn bay_place(&self) -> BayPlace {
        self.scene.roads.bay.clone()
    }

    /// When the roads move, every trip is over at once.
    pub(super) fn place_bay(&mut self, game: &Game, bay_place: BayPlace) {
        self.scene = Scene::new(game, bay_place);
    }

    /// Once the game is over, a touch skips to the result.
    pub(super) fn press(&mut self, game: &Game, x: f32, y: f32) {
        if game.outcome() != Outcome::Playing {
            return self.place_bay(game, self.bay_place());
        }
        // A second tap in the same place gets no help, or a double tap would send a neighbour too.
        let is_repeat = self
            .last_touch
            .replace((x, y))
            .is_some_and(|last| (last.0 - x).hypot(last.1 - y) < 0.3);
        let spot =
            if is_repeat { aim::under(game, x, y) } else { aim::aim(game, x, y, self.is_towing) };
        self.press =
            spot.and_then(|spot| Some((spot, game.lot().topmost(spot, game.traffic().parked())?)));
    }

    /// Sliding off cancels the touch.
    pub(super) fn slide(&mut self, game: &Game, x: f32, y: f32) {
        self.press = self.press.filter(|&(_, id)| aim::is_still_on(game, id, x, y));
    }

    pub(super) fn release(&mut self, progress: &mut Progress) {
        if let Some((spot, _)) = self.press.take() {
            self.choose(progress, spot);
        }
    }

    pub(super) fn steer(&mut self, game: &Game, heading: Heading) {
        let next = self.cursor.step(heading).filter(|&spot| game.lot().ground().contains(spot));
        self.cursor = next.unwrap_or(self.cursor);
    }

    pub(super) fn choose(&mut self, progress: &mut Progress, spot: Spot) {
        self.cursor = spot;
        self.play(progress, if self.is_towing { Move::Tow(spot) } else { Move::Point(spot) });
    }

    pub(super) fn play(&mut self, progress: &mut Progress, chosen: Move) {
        self.show(progress, |progress, events| {
            progress.drive(chosen, &mut |event| events.push(event))
        });
    }

    /// Buys more moves or a rescue, and says whether that worked.
    pub fn extend(&mut self, progress: &mut Progress) -> bool {
        self.show(progress, |progress, events| {
            progress.extend_shift(&mut |event| events.push(event))
        })
    }

    fn show(
        &mut self,
        progress: &mut Progress,
        change: impl FnOnce(&mut Progress, &mut Vec<Event>) -> Result<(), Refused>,
    ) -> bool {
        let (before, mut events) = (game_of(progress).cloned(), Vec::new());
        let is_done = change(progress, &mut events).is_ok();
        if let (true, Some(before), Some(after)) = (is_done, before, game_of(progress)) {
            self.scene.perform(&before, after, &events);
            (self.is_towing, self.hint, self.press) = (false, Hint::None, None);
        }
        is_done
    }

    pub(super) fn can_hint(&self, progress: &Progress) -> bool {
        let is_playing = game_of(progress).is_some_and(|game| game.outcome() == Outcome::Playing);
        is_playing && matches!(self.hint, Hint::None) && progress.profile.coins >= HINT_PRICE
    }

    pub(super) fn ask_for_hint(&mut self, progress: &mut Progress) {
        if let Some(game) = game_of(progress).filter(|_| self.can_hint(progress)) {
            self.hint = Hint::Thinking(Box::new(hint_search(game)));
        }
    }

    /// Does one frame's share of the search, and says whether that finished it.
    fn think(&mut self, progress: &mut Progress) -> bool {
        let Hint::Thinking(search) = &mut self.hint else { return false };
        let Some(verdict) = search.step(HINT_STEP) else { return false };
        self.hint = Hint::Nothing;
        if let Verdict::Won(line) = verdict
            && let Some(&chosen @ (Move::Point(spot) | Move::Tow(spot))) = line.moves.first()
            && let Some(id) =
                game_of(progress).and_then(|game| game.lot().topmost(spot, game.traffic().parked()))
        {
            // The coins may have gone in the meantime.
            self.hint = progress.profile.buy_hint().map_or(Hint::None, |()| Hint::Shown(id));
            self.is_towing = chosen == Move::Tow(spot);
        }
        true
    }

    pub(super) fn hinted(&self) -> Option<VehicleId> {
        if let Hint::Shown(id) = self.hint { Some(id) } else { None }
    }

    pub(super) fn pressed(&self) -> Option<VehicleId> {
        self.press.map(|(_, id)| id)
    }

    pub(super) fn remark(&self, game: &Game) -> Remark {
        let is_on_last_slot = game.dashboard().bay.slots().len() == BAY_SLOTS - 1;
        match self.hint {
            _ if self.is_towing => Remark::PickTow,
            Hint::Nothing => Remark::NoLine,
            _ if is_on_last_slot && game.outcome() == Outcome::Playing => Remark::LastSlot,
            _ if self.scene.shows_last_call() => Remark::LastCall,
            _ => Remark::None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.scene.is_busy()
    }

    pub fn is_moving(&self) -> bool {
        self.scene.is_moving() || matches!(self.hint, Hint::Thinking(_))
    }

    /// Says whether a hint has been found or the traffic has just come to rest.
    pub fn advance(&mut self, seconds: f32, progress: &mut Progress) -> bool {
        let was_busy = self.is_busy();
        self.scene.advance(seconds);
        self.think(progress) || was_busy && !self.is_busy()
    }

    /// Drops whatever the player was in the middle of.
    pub fn let_go(&mut self) {
        self.press = None;
    }

    /// Says whether there was anything here for Back to undo.
    pub fn back(&mut self) -> bool {
        std::mem::take(&mut self.is_towing)
    }
}
