use tinsel_traffic::christmas::{Bot, Game, Silent};
use tinsel_traffic::random::{Random, Stream};

use crate::support::christmas_levels;

#[test]
fn dealing_playing_and_the_bonus_never_allocate_when_nobody_listens() {
    for level in &christmas_levels() {
        let mut moves = 0;
        let usage = allocation_counter::measure(|| {
            let (mut game, mut random) = (Game::new(level, 9), Random::new(9, Stream::Bot));
            while let Some(swap) = Bot::Greedy.choose(&game, &mut random) {
                game.simulate(swap.into(), &mut Silent).unwrap();
                moves += 1;
            }
            game.victory(&mut Silent);
        });
        assert!(moves > 0);
        assert_eq!(usage.count_total, 0, "{}", level.name());
    }
}
