//! Any bytes are refused, or are a level that can be checked and played.

#![no_main]

use tinsel_traffic::any_level::AnyLevel;
use tinsel_traffic::random::{Random, Stream};
use tinsel_traffic::{car, christmas};

const MOVES: usize = 8;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    car::Blueprint::parse(&String::from_utf8_lossy(bytes)).ok();
    let Ok(level) = AnyLevel::from_bytes(bytes) else { return };
    level.verify().ok();
    let mut random = Random::new(0, Stream::Bot);
    match level {
        AnyLevel::Christmas(level) => {
            let mut game = christmas::Game::new(&level, 1);
            for _ in 0..MOVES {
                let Some(swap) = christmas::Bot::Random.choose(&game, &mut random) else { break };
                game.play(swap.into(), &mut christmas::Silent).unwrap();
            }
        }
        AnyLevel::Car(level) => {
            let mut game = car::Game::new(&level);
            car::hint_search(&game, &[]).step(50);
            for _ in 0..MOVES {
                let Some(chosen) = car::Bot::Random.choose(&game, &mut random) else { break };
                game.play(chosen, &mut |_| {}).unwrap();
            }
        }
    }
});
