//! The rules of Car Match, its solver and its generator. The worked examples are played through
//! `level-tool`, in that program's tests.

mod battle;
mod campaign;
mod habits;
mod level_errors;
mod mechanics;
mod outlook;
mod properties;
mod rules;
mod solving;
mod sprint;
mod sunday_drive;
#[path = "../support/mod.rs"]
mod support;
mod tools;

use tinsel_traffic::car::{Bot, Event, Game, Level, Outcome};
use tinsel_traffic::notation::parse_moves;

fn outcome(level: &Level, bot: Bot, seed: u64) -> Outcome {
    let mut game = Game::new(level);
    bot.finish(&mut game, seed);
    game.outcome()
}

fn bay(game: &Game) -> Vec<String> {
    game.dashboard().bay.slots().iter().map(|(_, model)| model.to_string()).collect()
}

fn play(game: &mut Game, moves: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for chosen in parse_moves(moves).unwrap() {
        game.play(chosen, &mut |event| events.push(event))
            .unwrap_or_else(|_| panic!("{chosen} is refused"));
    }
    events
}
