//! What a Christmas level shows round its board, and the ways on when its moves run out.

use serde_json::json;
use slint::ComponentHandle;
use slint::platform::Key;
use tinsel_traffic::progress::Origin;
use tinsel_traffic_ui::Shell;

use crate::player::{Player, project};
use crate::support::christmas_levels;
use crate::tour::playing;

#[test]
fn out_of_moves_the_board_can_be_looked_at_and_a_booster_can_still_win() {
    let player = Player::trying_board("a1=#", json!({"moves": 1, "goals": {"blocks": 1}}));
    player.drag("g7", "g6");
    player.wait_for_rest();
    for leave in [&|| player.tap("Done looking"), &(|| player.press(Key::Escape)) as &dyn Fn()] {
        player.wait(1.0);
        player.tap("Look at the board");
        assert!(
            !player.sees("Out of moves")
                && player.sees("A booster still works, and costs no move.")
        );
        leave();
        assert!(player.sees("Out of moves"));
    }
    player.wait(1.0);
    player.taps(&["Look at the board", "Elf Hammer", "d4"]);
    player.wait_for_rest();
    assert!(player.sees("Done looking"), "a miss leaves the player at the board");
    player.taps(&["Elf Hammer", "a1"]);
    player.wait_for_rest();
    assert!(player.sees("Level complete!"));
}

#[test]
fn a_big_blast_kicks_the_board_unless_motion_is_turned_down() {
    let swing = |changes: &str, taps: &[&str]| {
        let player = Player::trying_board(changes, json!({}));
        player.taps(taps);
        let top = || player.get("Board").absolute_position().y;
        let (rest, mut farthest) = (top(), 0.0_f32);
        player.drag("d4", "e4");
        while player.is_moving() {
            player.wait(0.02);
            farthest = farthest.max((top() - rest).abs());
        }
        assert_eq!(top(), rest);
        farthest
    };
    let [cross, storm] = ["d4=C- e4=T|", "d4=* e4=*"].map(|it| swing(it, &[]));
    assert!(1.0 < cross && cross < storm, "{cross} {storm}");
    assert_eq!(swing("d4=* e4=*", &["Pause", "Settings", "Less motion", "Close", "Resume"]), 0.0);
}

#[test]
fn each_chapter_has_its_own_backdrop_and_trim() {
    let place =
        |level| playing(&[], level, Origin::Campaign).app.window().global::<Shell>().get_place();
    let mut places: Vec<_> = christmas_levels().into_iter().step_by(20).map(place).collect();
    places.dedup();
    assert_eq!(places.len(), 10);
    for part in ["backdrop", "trim"] {
        assert!(
            places
                .iter()
                .all(|id| project(&format!("assets/sprites/places/{id}-{part}.webp")).exists()),
            "{part}"
        );
    }
}
