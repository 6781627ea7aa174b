//! Building with stars, and paints.

use std::collections::BTreeSet;

use serde_json::json;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::progress::{Campaign, PAINTS, Progress, world};
use tinsel_traffic::save::import;

use crate::saving::reloaded;

/// The first `count` levels have `stars` each.
pub fn with_stars(campaign: &Campaign, count: usize, stars: u8) -> Progress {
    let mut save = json!({"version": 1, "profile": Progress::default().profile});
    for level in &campaign.levels()[..count] {
        save["profile"][campaign.game().id()][level.id().unwrap()] =
            json!({"stars": stars, "best_score": 1});
    }
    import(save.to_string().as_bytes()).unwrap()
}

fn build_all(campaign: &Campaign, progress: &mut Progress) -> usize {
    std::iter::from_fn(|| campaign.build(&mut progress.profile)).count()
}

#[test]
fn one_star_builds_the_first_step_finishing_the_main_ones_and_every_star_the_last() {
    for (game, main, all) in [(GameId::Christmas, 42, 50), (GameId::Car, 24, 30)] {
        let campaign = Campaign::of(game);
        let levels = campaign.levels().len();
        let built = |count, stars| build_all(&campaign, &mut with_stars(&campaign, count, stars));
        assert_eq!(
            [built(0, 1), built(1, 1), built(levels, 1), built(levels - 1, 3), built(levels, 3)],
            [0, 1, main, all - 1, all]
        );
        let needs: Vec<usize> = (0..all).map(|step| campaign.stars_for_step(step)).collect();
        assert!(
            needs[..main].windows(2).all(|pair| (9..=12).contains(&(pair[1] - pair[0]))),
            "{needs:?}"
        );
        assert_eq!(world(game).steps.iter().map(|it| &it.id).collect::<BTreeSet<_>>().len(), all);
    }
}

#[test]
fn building_takes_no_star_and_a_merge_keeps_every_step_with_this_devices_looks() {
    let (campaign, steps) = (Campaign::of(GameId::Christmas), &world(GameId::Christmas).steps);
    let [mut own, mut other] = [1, 10].map(|count| with_stars(&campaign, count, 3));
    assert_eq!([build_all(&campaign, &mut own), build_all(&campaign, &mut other)], [1, 3]);
    own.profile.choose_look(GameId::Christmas, &steps[0], 2);
    own.profile.choose_look(GameId::Christmas, &steps[1], 1);
    other.profile.choose_look(GameId::Christmas, &steps[1], 1);
    other.profile.choose_look(GameId::Christmas, &steps[2], 9);
    assert_eq!(own.profile.steps_built(GameId::Christmas), 1, "a look builds nothing");
    own.merge(&other);
    let own = reloaded(&own);
    let looks = [0, 1, 2, 3].map(|it| own.profile.look_of(GameId::Christmas, &steps[it]));
    assert_eq!((looks, campaign.stars(&own.profile)), ([Some(2), Some(1), Some(0), None], 30));
}

#[test]
fn a_paint_is_paid_for_once_and_comes_along_in_a_merge() {
    let (mut progress, [plain, holly, ..]) = (Progress::default(), &PAINTS);
    assert!(progress.profile.choose_paint(holly).is_err() && progress.profile.coins == 100);
    progress.profile.coins = 700;
    [holly, plain, holly].into_iter().for_each(|it| progress.profile.choose_paint(it).unwrap());
    let mut other = Progress::default();
    other.merge(&reloaded(&progress));
    assert_eq!(
        (
            other.profile.coins,
            other.profile.paint(GameId::Christmas),
            other.profile.paint(GameId::Car).price
        ),
        (200, holly, 0)
    );
}
