//! Any bytes open as some progress, which can be played on, and then saves and opens undamaged.

#![no_main]

use tinsel_traffic::car;
use tinsel_traffic::christmas::{Silent, best_visible_swap};
use tinsel_traffic::platform::{Memory, Storage};
use tinsel_traffic::progress::Progress;
use tinsel_traffic::random::{Random, Stream};
use tinsel_traffic::save::Store;

fn play_on(progress: &mut Progress) {
    progress.extend(&mut Silent).ok();
    progress.extend_car_level(&mut |_| {}).ok();
    if let Some(swap) = progress.board_game().and_then(best_visible_swap) {
        progress.play(swap.into(), &mut Silent).unwrap();
    }
    progress.pass_time(100);
    let mut random = Random::new(0, Stream::Bot);
    if let Some(chosen) =
        progress.car_attempt().and_then(|it| car::Bot::Greedy.choose(it.game(), &mut random))
    {
        progress.drive(chosen, &mut |_| {}).unwrap();
    }
    if let Some(play) = progress.sprint().and_then(car::Sprint::forced_play) {
        progress.play_sprint(play, &mut |_| {}).unwrap();
    }
    if let Some(chosen) = progress.pass_battle_time(2000) {
        progress.play_battle(car::BattleMatch::FAR_SIDE, chosen, &mut |_| {}).unwrap();
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut storage = Memory::default();
    storage.write("save.json", bytes).unwrap();
    let (mut store, mut progress, _) = Store::open(Box::new(storage.clone()));
    play_on(&mut progress);
    store.save(&progress).unwrap();
    let (_, reopened, trouble) = Store::open(Box::new(storage));
    assert_eq!((trouble, reopened.profile), (None, progress.profile));
});
