//! The chapters' mechanics, one rule at a time.

use serde_json::{Value, json};
use tinsel_traffic::christmas::{
    Event, Game, Goal, Hazard, Level, Move, Outcome, Shape, Snapshot, Trace, best_visible_move,
    best_visible_swap,
};

use crate::support::{RANDOM, drawn, game, game_with, level, level_json, notation, play};
use crate::waves::{at, first_wave};

/// With c2-c1, makes three baubles in the top row.
const TOP_MATCH: &str = "a1=B b1=B c2=B";

fn done(game: &Game, hazard: Hazard) -> u64 {
    game.tally()[Goal::Hazard(hazard)]
}

fn now_at(game: &Game, cells: &str) -> String {
    at(game.board(), cells)
}

fn robins_target(changes: &str, goals: Value) -> String {
    let mut game = game_with(&format!("d1=H {changes}"), json!({"goals": goals}));
    let target = play(&mut game, "hammer:d1").into_iter().find_map(|event| match event {
        Event::Fired { blast, cells } if matches!(blast.shape, Shape::Robin(_)) => Some(cells),
        _ => None,
    });
    target.unwrap().to_string()
}

#[test]
fn a_man_is_collected_with_the_last_of_his_icing_which_covers_protect() {
    let mut game = game_with("a1=C& b1=L1", json!({"men": ["a1:b1"], "goals": {"men": 1}}));
    play(&mut game, "hammer:a1");
    play(&mut game, "hammer:b1");
    assert_eq!(game.board().icing().to_string(), "a1 b1");
    play(&mut game, "hammer:b1");
    assert_eq!((game.board().icing().to_string().as_str(), done(&game, Hazard::Men)), ("a1", 0));
    play(&mut game, "hammer:a1");
    assert_eq!(game.outcome(), Outcome::Won);
}

#[test]
fn a_booster_takes_the_icing_under_a_present() {
    let mut game = game_with("a1=P c1=P", json!({"men": ["a1:a2"]}));
    assert!(!game.allows(notation("hammer:c1")));
    play(&mut game, "hammer:a1");
    assert_eq!(game.board().icing().to_string(), "a2");
}

#[test]
fn a_conveyor_moves_after_a_swap_and_brings_its_last_piece_round() {
    let mut game = game_with("a3=P c3=S&", json!({"conveyors": ["a3 c3"]}));
    play(&mut game, "hammer:g1");
    assert_eq!(now_at(&game, "a3 b3 c3"), "P C S&");
    play(&mut game, "g7-g6");
    assert_eq!(now_at(&game, "a3 b3 c3"), "S& P C");
}

#[test]
fn what_a_conveyor_brings_after_the_last_move_can_win() {
    let fields = json!({"conveyors": ["a6 a7"], "moves": 1, "goals": {"presents": 1}});
    let mut game = game_with("a6=P", fields);
    play(&mut game, "g7-g6");
    assert_eq!(game.outcome(), Outcome::Won);
}

#[test]
fn a_trace_shows_each_waves_own_board_and_the_marks_on_the_floor() {
    let fields = json!({"conveyors": ["a3 b3"], "men": ["a1:a2"], "lights": ["f6 g6 g5"]});
    let trace = Trace::record(&level(&drawn(""), fields), 1, &[notation("g7-g6")], None);
    let played = &json!(trace)["moves"][0];
    assert!(trace.moves[0].waves[0].board[2].starts_with("S  C"));
    assert!(trace.moves[0].board[2].starts_with("C  S"));
    assert_eq!((&played["icing"], &played["unlit"]), (&json!("a1 a2"), &json!("g5")));
}

#[test]
fn a_robin_takes_a_goals_hazard_then_its_tile_then_what_is_in_the_way() {
    assert_eq!(robins_target("b2=G1 f5=#", json!({"ice": 1, "collect": {"bauble": 5}})), "b2");
    assert_eq!(robins_target("b2=G1", json!({"collect": {"bauble": 5}})), "g7");
    assert_eq!(robins_target("b2=G1 a7=M", json!({"score": 9000})), "b2");
    assert_eq!(robins_target("b2=P", json!({"presents": 1})), "b7");
    // What no swap can reach comes before what merely lies low.
    assert_eq!(robins_target("a1=C1 a2=_ b1=_ d7=C1", json!({"ice": 2})), "a1");
}

#[test]
fn two_robins_take_different_cells_and_their_houses_stay() {
    let mut game = game_with("a1=H g1=H b5=S1 c5=C1", json!({"goals": {"ice": 2}}));
    play(&mut game, "frost:1");
    assert_eq!((game.outcome(), now_at(&game, "a1 g1")), (Outcome::Won, "H H".into()));
}

#[test]
fn a_stocking_takes_its_own_tile_or_a_blast_and_leaves_a_gift() {
    let mut game = game(&format!("{TOP_MATCH} a2=UB2 b2=UT1 d1=UB1"));
    let wave = first_wave(&mut game, "c2-c1");
    assert_eq!(at(&wave.before_settling, "a2 b2 d1"), "UB1 UT1 B+");
    assert_eq!(
        at(&first_wave(&mut crate::support::game("b2=UT1"), "hammer:b2").before_settling, "b2"),
        "T+"
    );
}

#[test]
fn a_piece_goes_down_a_chimney_when_there_is_room_under_its_fireplace() {
    let mut game = game_with("a3=P a4=V1 d2=F1", json!({"goals": {"presents": 1}}));
    let wave = first_wave(&mut game, "hammer:d4");
    assert_eq!(at(&wave.settled, "a2 a3 d3 d4"), "C L P L");
    assert!(!game.allows(notation("hammer:a4")) && !game.allows(notation("hammer:d2")));
}

#[test]
fn the_bots_know_that_digging_under_a_fireplace_brings_a_present_on() {
    let game = game_with("a3=P a4=V1 d2=F1", json!({"goals": {"presents": 1}}));
    let hammers = ["hammer:d5", "hammer:a5", "hammer:f3"].map(notation);
    assert_eq!(best_visible_move(&game, hammers), Some(hammers[0]));
}

#[test]
fn a_post_box_posts_one_letter_in_a_wave_however_many_tiles_touch_it() {
    let mut game = game(&format!("{TOP_MATCH} b2=M d1=M"));
    let wave = first_wave(&mut game, "c2-c1");
    assert_eq!(at(&wave.settled, "b2 d1"), "M M");
    assert_eq!(done(&game, Hazard::PostBoxes), 2);
}

#[test]
fn bulbs_light_only_in_order_and_a_finished_string_blasts_round_itself() {
    let mut game = game_with("b2=# c2=%%", json!({"lights": ["a1 c1"], "goals": {"lights": 1}}));
    play(&mut game, "hammer:b1");
    assert_eq!(game.board().unlit_bulbs().to_string(), "a1 b1 c1");
    play(&mut game, "hammer:a1");
    assert_eq!(game.board().unlit_bulbs().to_string(), "b1 c1");
    let wave = first_wave(&mut game, "frost:1");
    assert_eq!(at(&wave.before_settling, "a2 b2 c2 d2"), "o o % C");
    assert_eq!(game.outcome(), Outcome::Won);
}

#[test]
fn a_sleigh_drives_over_what_is_cleared_stops_at_ice_and_takes_off_at_the_end() {
    let mut game = game_with("a1=Z e1=S2", json!({"tracks": ["a1 f1"], "goals": {"sleighs": 1}}));
    assert!(!game.allows(notation("hammer:a1")));
    play(&mut game, "hammer:c1");
    assert_eq!(game.board().sleighs().to_string(), "a1");
    assert_eq!(at(&first_wave(&mut game, "frost:1").before_settling, "a1 d1 e1"), "o Z o1");
    play(&mut game, "frost:1");
    assert!(game.outcome() == Outcome::Won && game.board().sleighs().is_empty());
}

#[test]
fn the_hint_prefers_the_match_that_works_on_a_mechanics_goal() {
    let cases = [
        ("", json!({"men": ["a1:a2"], "goals": {"men": 1}})),
        ("", json!({"lights": ["a1 a4"], "goals": {"lights": 1}})),
        ("a2=Z", json!({"tracks": ["a2 a1 e1"], "goals": {"sleighs": 1}})),
        ("a2=UB2", json!({"goals": {"stockings": 1}})),
        ("a2=M", json!({"goals": {"letters": 9}})),
        ("a2=H", json!({"goals": {"robins": 9}})),
    ];
    let hint = |changes: &str, fields| {
        best_visible_swap(&game_with(&format!("{TOP_MATCH} {changes}"), fields)).map(Move::from)
    };
    assert_ne!(hint("", json!({})), Some(notation("c1-c2")));
    for (changes, fields) in cases {
        assert_eq!(hint(changes, fields.clone()), Some(notation("c1-c2")), "{fields}");
    }
}

#[test]
fn a_path_may_be_typed_in_any_case_and_back_to_its_start() {
    let belts = ["b2 d2 d4 b4 b3", " B2,D2,  d4 b4 b2 ", "b2 c2 d2 d4 b4 b2"];
    let layouts =
        belts.map(|it| level(&RANDOM, json!({"conveyors": [it]})).drawn_board().layout().clone());
    assert!(layouts[0].conveyors[0].is_loop() && layouts[0].conveyors[0].cells().len() == 8);
    assert!(layouts.iter().all(|it| *it == layouts[0]));
}

#[test]
fn a_mechanic_that_cannot_work_is_refused_with_its_place_and_cause() {
    let cases = [
        ("", json!({"men": ["a1:b2"]}), "men[0]: is 2x2"),
        ("", json!({"men": ["a1"]}), "men[0]: needs two opposite corners"),
        ("", json!({"men": ["a1:a2", "a2:a3"]}), "men[1]: a2 already has a man"),
        ("", json!({"lights": ["a1 z9"]}), "lights[0]: \"z9\" is no cell"),
        ("", json!({"lights": ["a1 b2"]}), "lights[0]: a1 to b2 is not along a row or a column"),
        ("", json!({"lights": ["a1 c1 b1"]}), "lights[0]: crosses itself at b1"),
        ("", json!({"lights": [""]}), "lights[0]: needs a start and an end"),
        ("", json!({"lights": ["f1 h1"]}), "lights[0]: h1 is a gap, or off the board"),
        ("b1=M", json!({"lights": ["a1 c1"]}), "lights[0]: b1 has an obstacle that never goes"),
        ("b1=T1", json!({"conveyors": ["a1 c1"]}), "conveyors: b1 has ice or an obstacle"),
        ("", json!({"tracks": ["a1 c1"]}), "tracks[0]: has no sleigh; draw a Z on a1"),
        ("a1=Z", json!({}), "cell a1: is a sleigh, but on none"),
        ("c1=Z", json!({"tracks": ["a1 c1"]}), "cell c1: is a sleigh at the end"),
        ("a1=Z b1=Z", json!({"tracks": ["a1 d1"]}), "cell b1: is a sleigh on the same track"),
        ("a3=V1", json!({}), "cell a3: needs a twin"),
        ("a3=V5", json!({}), "is not a chimney or a fireplace"),
        ("a1=V1 d2=F1", json!({}), "cell a1: is a chimney with no cell above"),
        ("a3=V1 d7=F1", json!({}), "cell d7: is a fireplace with no cell below"),
        ("a5=V1 a1=F1", json!({}), "fall for ever"),
        ("a6=V1 b1=F1 a2=#", json!({}), "fall for ever"),
        ("a6=V1 b1=F1 g1=~", json!({}), "fall for ever"),
        ("a3=UB", json!({}), "is not a stocking"),
        ("a3=H2", json!({}), "takes no suffix"),
        (
            "",
            json!({"goals": {"letters": 3}}),
            "goals.letters: asks for 3, but nothing on the board",
        ),
        ("a3=UB3", json!({"goals": {"stockings": 2}}), "starts with only 1"),
    ];
    for (changes, fields, expected) in cases {
        let error = Level::parse(&level_json(&drawn(changes), fields).to_string()).unwrap_err();
        assert!(error.to_string().contains(expected), "{error}");
    }
    let mut rows = RANDOM.map(str::to_owned);
    rows[3] = ". . US1 . . . .".to_owned();
    let error = Level::parse(&level_json(&rows, json!({"colors": 5})).to_string()).unwrap_err();
    assert!(error.cause.starts_with("snowflake is not among"), "{error}");
}

#[test]
fn a_save_whose_mechanics_play_could_not_have_left_is_refused() {
    let fields = json!({"men": ["a1:a2"], "lights": ["e1 g1"], "conveyors": ["b7 c7"]});
    let level = level(&drawn("a4=V1 d2=F1"), fields);
    let saved = json!(Snapshot::of(&Game::new(&level, 1))).to_string();
    let restore = |text: &str| serde_json::from_str::<Snapshot>(text).unwrap().restore(&level);
    assert!(restore(&saved).is_ok());
    let edits = [
        ("a1 a2", "a1 a3"),
        ("e1 f1 g1", "e1 g1"),
        ("V1", "M "),
        ("L  G  S  C  T  L  B", "L  #  S  C  T  L  B"),
    ];
    for (old, new) in edits {
        assert!(saved.contains(old) && restore(&saved.replace(old, new)).is_err(), "{new}");
    }
}
