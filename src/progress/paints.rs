//! Paints for each game's panels and frames. Each is bought once, and is then the player's for good.

use super::economy::TooFewCoins;
use super::profile::Profile;
use crate::any_level::GameId;

#[derive(Debug, PartialEq, Eq)]
pub struct Paint {
    /// Permanent.
    pub id: &'static str,
    pub game: GameId,
    /// Each game's first is free.
    pub price: u32,
}

const fn paint(id: &'static str, game: GameId, price: u32) -> Paint {
    Paint { id, game, price }
}

pub const PAINTS: [Paint; 10] = [
    paint("mahogany", GameId::Christmas, 0),
    paint("holly", GameId::Christmas, 500),
    paint("glacier", GameId::Christmas, 1200),
    paint("sugar-plum", GameId::Christmas, 2500),
    paint("midnight", GameId::Christmas, 5000),
    paint("steel", GameId::Car, 0),
    paint("racing-green", GameId::Car, 500),
    paint("fire-engine", GameId::Car, 1200),
    paint("copper", GameId::Car, 2500),
    paint("carbon", GameId::Car, 5000),
];

impl Profile {
    pub fn owns(&self, paint: &Paint) -> bool {
        paint.price == 0 || self.paints.contains(paint.id)
    }

    /// The one in use.
    pub fn paint(&self, game: GameId) -> &'static Paint {
        let chosen = self.chosen_paints.get(game.id()).map(String::as_str);
        let owned = PAINTS.iter().filter(|it| it.game == game && self.owns(it));
        owned.min_by_key(|it| Some(it.id) != chosen).unwrap_or(&PAINTS[0])
    }

    /// Buys it first if need be.
    pub fn choose_paint(&mut self, paint: &Paint) -> Result<(), TooFewCoins> {
        if !self.owns(paint) {
            self.pay(paint.price)?;
            self.paints.insert(paint.id.to_owned());
        }
        self.chosen_paints.insert(paint.game.id().to_owned(), paint.id.to_owned());
        Ok(())
    }
}
