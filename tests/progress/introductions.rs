//! Boosters come in one at a time, each with a free use.

use tinsel_traffic::any_level::GameId;
use tinsel_traffic::christmas::{HeadStart, Level, Silent};
use tinsel_traffic::progress::{Booster, Campaign, Origin, Progress};

use crate::support::{christmas_levels, notation, win};

fn start(progress: &mut Progress, level: &Level) {
    progress.start_christmas_level(level.clone(), Origin::Campaign, 1, HeadStart::default());
}

#[test]
fn each_booster_opens_on_its_own_level_which_gives_it_free_until_it_is_won() {
    let (campaign, mut progress) = (Campaign::of(GameId::Christmas), Progress::default());
    let (mut opened, mut numbers) = (Vec::new(), Vec::new());
    for (index, level) in christmas_levels()[..20].iter().enumerate() {
        if let Some(booster) = progress.profile.free_booster(level, Origin::Campaign) {
            opened.push(booster);
            numbers.push(index + 1);
        }
        for booster in Booster::of(GameId::Christmas) {
            let is_open = campaign.level_that_opens(booster, &progress.profile).is_none();
            assert_eq!(is_open, opened.contains(&booster), "{booster:?} at {index}");
        }
        assert_eq!(progress.profile.free_booster(level, Origin::File), None);
        win(&mut progress, level);
        assert_eq!(progress.profile.free_booster(level, Origin::Campaign), None);
    }
    assert_eq!(numbers, [8, 10, 12, 15, 18]);
}

#[test]
fn a_booster_that_has_been_bought_is_not_held_back() {
    let (campaign, mut progress) = (Campaign::of(GameId::Christmas), Progress::default());
    assert_eq!(campaign.level_that_opens(Booster::Frost, &progress.profile), Some(17));
    progress.profile.buy(Booster::Frost).unwrap();
    assert_eq!(campaign.level_that_opens(Booster::Frost, &progress.profile), None);
}

#[test]
fn only_the_first_use_in_a_try_is_free_and_a_refused_one_does_not_count() {
    let mut progress = Progress::default();
    start(&mut progress, &christmas_levels()[7]);
    let stock = progress.profile.stock(Booster::Hammer);
    assert!(progress.play(notation("hammer:k11"), &mut Silent).is_err());
    for expected in [stock, stock - 1] {
        let cell = progress.board_game().unwrap().board().plain_tiles().first().unwrap();
        progress.play(notation(&format!("hammer:{cell}")), &mut Silent).unwrap();
        assert_eq!(progress.profile.stock(Booster::Hammer), expected);
    }
}

#[test]
fn a_free_head_start_is_given_unasked_and_is_neither_taken_nor_refunded() {
    let (mut progress, level) = (Progress::default(), &christmas_levels()[14]);
    let stock = progress.profile.stock(Booster::ExtraMoves);
    for _ in 0..2 {
        start(&mut progress, level);
        let left = progress.board_game().unwrap().budget().left();
        assert_eq!(left.amount(), level.limit().amount() + 3);
        assert_eq!(progress.profile.stock(Booster::ExtraMoves), stock);
    }
}
