//! Any bytes open as some progress, which can be played on, paid its prizes and merged, and then saves and opens undamaged.

#![no_main]

use std::sync::LazyLock;

use tinsel_traffic::any_level::GameId;
use tinsel_traffic::car;
use tinsel_traffic::christmas::{Silent, best_visible_swap};
use tinsel_traffic::platform::{Memory, Storage};
use tinsel_traffic::progress::{Campaign, Progress};
use tinsel_traffic::random::{Random, Stream};
use tinsel_traffic::save::{Store, export, import};

static CAMPAIGNS: LazyLock<[Campaign; 2]> =
    LazyLock::new(|| [GameId::Christmas, GameId::Car].map(Campaign::of));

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

fn collect_everything(progress: &mut Progress) {
    for campaign in CAMPAIGNS.iter() {
        campaign.collect_award(&mut progress.profile);
        campaign.build(&mut progress.profile);
        progress.profile.collect_streak_prizes(campaign.game());
    }
    progress.collect_achievements(&CAMPAIGNS);
    progress.plant_trees();
}

/// Into a new player's progress, where a second time must add nothing.
fn import_twice(bytes: &[u8]) {
    let (Ok(other), mut progress) = (import(bytes), Progress::default()) else { return };
    progress.merge(&other);
    assert_eq!(progress.gains_from(&other), Default::default());
    assert_eq!(import(&export(&progress)).unwrap().profile, progress.profile);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    import_twice(bytes);
    let mut storage = Memory::default();
    storage.write("save.json", bytes).unwrap();
    let (mut store, mut progress, _) = Store::open(Box::new(storage.clone()));
    play_on(&mut progress);
    collect_everything(&mut progress);
    store.save(&progress).unwrap();
    let (_, reopened, trouble) = Store::open(Box::new(storage));
    assert_eq!((trouble, reopened.profile), (None, progress.profile));
});
