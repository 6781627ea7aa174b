use serde_json::{Value, json};
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::christmas::{HeadStart, Limit, Refused, Silent};
use tinsel_traffic::notation::parse_moves;
use tinsel_traffic::progress::{Booster, Campaign, Origin, Profile, Progress, TooFewCoins};

use crate::support::win;
use crate::support::{drawn, level, lot, notation, queues};

const BOTH: HeadStart = HeadStart { rainbow: true, extra_moves: true };

fn begin(progress: &mut Progress, fields: Value) {
    progress.start_christmas_level(
        level(&drawn("a1=P"), fields),
        Origin::Campaign,
        1,
        HeadStart::default(),
    );
}

fn play(progress: &mut Progress, text: &str) -> Result<(), Refused> {
    progress.play(notation(text), &mut Silent)
}

#[test]
fn coins_come_from_first_clears_and_new_stars_with_a_little_for_replays() {
    let mut progress = Progress::default();
    let mut win_with = |stars: [u32; 3], moves: u32| {
        begin(
            &mut progress,
            json!({"id": "x", "goals": {"score": 1}, "stars": stars, "moves": moves}),
        );
        play(&mut progress, "g7-g6").unwrap();
        let attempt = progress.christmas_attempt().unwrap();
        (
            progress.reward().unwrap(),
            progress.profile.record(&attempt.level().clone().into()),
            progress.profile.coins,
        )
    };
    let (first, _, coins) = win_with([1, 900_000, 900_000], 1);
    assert_eq!((first.win.stars, first.coins, coins), (1, 35, 135));
    let (better, best, coins) = win_with([1, 2, 3], 9);
    assert_eq!((better.previous.stars, better.coins, coins), (1, 30, 165));
    let (worse, record, coins) = win_with([1, 900_000, 900_000], 1);
    assert_eq!((worse.coins, coins), (10, 175));
    assert_eq!((record, record.stars, record.best_score), (best, 3, better.win.best_score));
}

#[test]
fn each_win_unlocks_the_next_level_and_three_stars_everywhere_earn_the_title() {
    let (campaign, mut progress) = (Campaign::of(GameId::Christmas), Progress::default());
    for (index, level) in campaign.levels().iter().enumerate() {
        let profile = &progress.profile;
        assert_eq!((campaign.current(profile), campaign.stars(profile)), (index, index * 3));
        assert!(campaign.is_unlocked(index, profile) && !campaign.is_unlocked(index + 1, profile));
        assert!(!campaign.is_mastered(profile));
        win(&mut progress, level.as_christmas().unwrap());
    }
    assert!(campaign.is_mastered(&progress.profile));
}

#[test]
fn buying_takes_the_price_and_gives_the_booster_or_does_neither() {
    let mut profile = Profile::default();
    assert_eq!(profile.buy(Booster::Frost), Ok(()));
    assert_eq!((profile.coins, profile.stock(Booster::Frost)), (10, 3));
    assert_eq!(profile.buy(Booster::Frost), Err(TooFewCoins));
    assert_eq!((profile.coins, profile.stock(Booster::Frost)), (10, 3));
}

#[test]
fn a_booster_is_spent_only_if_it_is_owned_and_does_something() {
    let mut progress = Progress::default();
    begin(&mut progress, json!({}));
    assert_eq!(play(&mut progress, "hammer:a1"), Err(Refused));
    for left in [2, 1, 0] {
        play(&mut progress, "hammer:g1").unwrap();
        assert_eq!(progress.profile.stock(Booster::Hammer), left);
    }
    let before = progress.clone();
    assert_eq!(play(&mut progress, "hammer:g1"), Err(Refused));
    assert_eq!(progress, before);
}

#[test]
fn pre_game_boosters_are_spent_by_the_first_move_and_need_to_be_owned() {
    let (mut progress, level) = (Progress::default(), level(&drawn(""), json!({})));
    progress.start_christmas_level(level.clone(), Origin::Campaign, 1, BOTH);
    assert_eq!(progress.profile.stock(Booster::Rainbow), 0);
    progress.leave();
    assert_eq!(progress.profile, Profile::default());

    progress.start_christmas_level(level.clone(), Origin::Campaign, 1, BOTH);
    play(&mut progress, "hammer:a1").unwrap();
    progress.start_christmas_level(level, Origin::Campaign, 1, BOTH);
    let game = progress.christmas_attempt().unwrap().game();
    assert_eq!((game.board().rainbows().len(), game.budget().left()), (0, Limit::Moves(10)));
}

#[test]
fn playing_on_costs_more_each_time() {
    let mut progress = Progress::default();
    progress.profile.coins = 299;
    begin(&mut progress, json!({"moves": null, "seconds": 5}));
    assert_eq!(progress.extend(&mut Silent), Err(Refused));
    for (price, result, coins) in [(60, Ok(()), 239), (100, Ok(()), 139), (140, Err(Refused), 139)]
    {
        progress.pass_time(15_000);
        assert_eq!(progress.christmas_attempt().unwrap().extension_price(), Some(price));
        assert_eq!((progress.extend(&mut Silent), progress.profile.coins), (result, coins));
    }
}

#[test]
fn a_level_lost_for_want_of_swaps_costs_nothing() {
    let mut rows = ["_ _ _ _ _ _ _"; 7];
    rows[0] = "B- C- _ _ _ _ _";
    let mut progress = Progress::default();
    progress.start_christmas_level(level(&rows, json!({})), Origin::Campaign, 1, BOTH);
    play(&mut progress, "hammer:a1").unwrap();
    assert_eq!(progress.christmas_attempt().unwrap().extension_price(), None);
    let [mut profile, fresh] = [progress.profile, Profile::default()].map(|it| json!(it));
    profile.as_object_mut().unwrap().remove("statistics");
    assert_eq!(profile, fresh);
}

fn drive(progress: &mut Progress, moves: &str) {
    for chosen in parse_moves(moves).unwrap() {
        progress.drive(chosen, &mut |_| {}).unwrap();
    }
}

#[test]
fn a_car_level_keeps_its_fewest_moves_and_its_own_stars_and_shares_the_purse() {
    let (mut progress, cars) =
        (Progress::default(), lot(&queues(&["red sedan"]), json!({"id": "x"})));
    for (moves, fewest, coins) in
        [("f1 undo f1 e1 d1", 5, 135), ("f1 e1 d1", 3, 145), ("f1 e1 undo e1 d1", 3, 155)]
    {
        progress.start_car_level(cars.clone(), Origin::Campaign);
        drive(&mut progress, moves);
        let record = progress.profile.record(&cars.clone().into());
        assert_eq!(
            (record.fewest_moves, record.best_score, progress.profile.coins),
            (Some(fewest), 5200, coins)
        );
    }
    assert_eq!(progress.profile.record(&level(&drawn(""), json!({"id": "x"})).into()).stars, 0);
}

#[test]
fn playing_on_at_a_lot_costs_more_each_time() {
    let mut progress = Progress::default();
    let vehicles = queues(&["red sedan", "blue sedan", "green sedan"]);
    let level = lot(&vehicles, json!({"moves": 1, "goal": {"score": 400}}));
    progress.start_car_level(level, Origin::Campaign);
    drive(&mut progress, "f1");
    progress.extend_car_level(&mut |_| {}).unwrap();
    drive(&mut progress, "f2 f3 e1 d1 e2");
    assert_eq!(progress.car_attempt().unwrap().extension_price(), Some(100));
    assert!(progress.extend_car_level(&mut |_| {}).is_err());
    assert_eq!(progress.profile.coins, 40);
}

#[test]
fn no_coins_are_taken_for_a_continuation_that_cannot_win() {
    let mut progress = Progress::default();
    let vehicles = queues(&["red sedan", "blue sedan", "green sedan"]);
    progress.start_car_level(lot(&vehicles, json!({"moves": 1})), Origin::Campaign);
    drive(&mut progress, "f1");
    assert!(progress.extend_car_level(&mut |_| {}).is_err());
    assert_eq!(progress.profile.coins, 100);
}
