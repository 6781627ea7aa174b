//! Teaching: the coach's hand in the first levels, and the cards that explain a mechanic when it is
//! first met or when a piece is held.

use slint::{ComponentHandle, SharedString};
use tinsel_traffic_ui::{AppWindow, Coaching, Sheet, Teaching, Topic};

use super::place::Place;
use super::state::State;
use super::views::synced;
use super::{car, christmas};

/// A topic that has a card when it is first met, with its name in the save file.
pub type Mechanic = (&'static str, Topic);

#[derive(Default)]
pub struct Card {
    pub topics: Vec<Topic>,
    /// The piece that was held. Empty on a card for what is new.
    pub sprite: SharedString,
}

pub fn present(window: &AppWindow, state: &State) {
    let view = window.global::<Teaching>();
    view.set_topics(synced(view.get_topics(), state.card.topics.iter().copied()));
    view.set_sprite(state.card.sprite.clone());
    view.set_coaching(coaching(state).unwrap_or_default());
}

/// Only on a campaign level that has never been won.
fn coaching(state: &State) -> Option<Coaching> {
    let (level, index) = (state.level.as_ref()?, state.level_index()?);
    if state.progress.profile.record(level).stars > 0 || !state.sheets.is_empty() {
        return None;
    }
    match &state.place {
        Place::Table(table) => christmas::coach(table, &state.progress, index),
        _ => car::coach(state.progress.shift()?.game(), index),
    }
}

impl State {
    /// Where time counts, a card would be a free pause.
    pub fn explain(&mut self, card: Option<Card>) {
        let is_race = self.progress.run().is_some() || matches!(self.place, Place::Battle(_));
        if let Some(card) = card.filter(|card| !is_race && !card.topics.is_empty()) {
            self.card = card;
            self.open(Sheet::Card);
        }
    }

    /// Shows a card for whatever the level has that the player has never met.
    pub fn introduce_mechanics(&mut self) {
        let mechanics = match (self.progress.attempt(), self.progress.shift()) {
            _ if self.is_trial() => return,
            (Some(attempt), _) => christmas::mechanics(attempt.game()),
            (_, Some(shift)) => car::mechanics(shift.level()),
            _ => return,
        };
        let met = &mut self.progress.profile.met;
        let new = mechanics.into_iter().filter(|(name, _)| met.insert((*name).to_owned()));
        let topics = new.map(|(_, topic)| topic).collect();
        self.explain(Some(Card { topics, ..Card::default() }));
    }
}
