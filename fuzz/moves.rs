//! Any text is refused, or is moves that read back as written and that a game takes or turns down.

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::sync::LazyLock;

use tinsel_traffic::notation::{join, parse_moves};
use tinsel_traffic::{car, christmas};

static BOARD: LazyLock<christmas::Level> = LazyLock::new(|| {
    christmas::Level::parse(include_str!("../levels/christmas/165.json")).unwrap()
});
static LOT: LazyLock<car::Level> =
    LazyLock::new(|| car::Level::parse(include_str!("../levels/car/100.json")).unwrap());

fn read<M: FromStr + Display + PartialEq + Debug>(text: &str) -> Vec<M> {
    let moves: Vec<M> = parse_moves(text).unwrap_or_default();
    assert_eq!(parse_moves(&join(&moves)).ok().as_ref(), Some(&moves));
    moves
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut game = christmas::Game::new(&BOARD, 0);
    for chosen in read(text) {
        game.play(chosen, &mut christmas::Silent).ok();
    }
    car::Game::replay(&LOT, &read(text)).ok();
    let mut round = car::Round::new(LOT.lot().clone(), 2, 0);
    for play in read(text) {
        round.play(play, &mut |_| {}).ok();
    }
});
