//! With real threads, what is made in the background arrives, unless the player has moved on.

use std::sync::Mutex;
use std::time::Duration;

use serde_json::json;
use slint::ComponentHandle;
use tinsel_traffic::app::Launch;
use tinsel_traffic::platform::{Memory, Signal, Worker};
use tinsel_traffic_ui::{Battle, CarLevel, HintState, SeatKind, Shell};

use crate::player::{Player, launch};
use crate::support::{lot, queues};

fn worker_busy_with(job: fn()) -> Worker {
    let worker = Worker::with_thread();
    std::mem::forget(worker.run(job));
    worker
}

/// Its workers are a little behind, so that no result is in at once.
fn in_the_car_menu() -> Player {
    let new_worker = || worker_busy_with(|| std::thread::sleep(Duration::from_millis(300)));
    let player = Player::launch(Launch { new_worker, ..launch(Memory::default()) });
    player.tap("Modes of Car Match");
    player
}

#[test]
fn a_sunday_lot_and_then_a_hint_arrive() {
    let player = in_the_car_menu();
    player.tap("Sunday Drive");
    player.wait_for_threads(|| player.sees("Lot"));
    player.wait(0.5);
    player.tap("Hint");
    player.wait_for_threads(|| {
        player.app.window().global::<CarLevel>().get_hint_state() == HintState::Shown
    });
    assert_eq!(player.coins(), 100, "there it is free");
}

#[test]
fn a_battle_that_is_dealt_after_the_player_has_left_starts_paused() {
    let player = in_the_car_menu();
    player.app.window().global::<Battle>().invoke_start(SeatKind::Hard);
    player.signal(Signal::Left);
    player.wait_for_threads(|| player.sees("Paused"));
}

#[test]
fn a_hint_that_is_still_being_looked_for_is_not_bought_after_a_pause() {
    static GATE: Mutex<()> = Mutex::new(());
    let closed = GATE.lock().unwrap();
    let new_worker = || worker_busy_with(|| drop(GATE.lock()));
    let trial = Some(lot(&queues(&["red sedan"]), json!({})).into());
    let player = Player::launch(Launch { new_worker, trial, ..launch(Memory::default()) });
    let level = player.app.window().global::<CarLevel>();
    level.invoke_hint();
    assert_eq!(level.get_hint_state(), HintState::Searching);
    player.app.window().global::<Shell>().invoke_back();
    drop(closed);
    player.wait(0.5);
    player.tap("Resume");
    assert_eq!((level.get_hint_state(), player.coins()), (HintState::Ready, 100));
}
