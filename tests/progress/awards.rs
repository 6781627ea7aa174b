use std::collections::HashSet;

use tempfile::tempdir;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::platform::Folder;
use tinsel_traffic::progress::{Award, Booster, Campaign, Feat, Prize, Progress};
use tinsel_traffic::save::Store;

use crate::support::christmas_levels;
use crate::support::win;

#[test]
fn a_chapters_prize_is_due_after_its_last_level_and_is_paid_once() {
    let (campaign, mut progress) = (Campaign::of(GameId::Christmas), Progress::default());
    for level in &christmas_levels()[..20] {
        assert_eq!(campaign.award_due(&progress.profile), None);
        win(&mut progress, level);
    }
    let boosters = vec![Booster::Hammer, Booster::Sleigh, Booster::Frost];
    let award = Award { feat: Feat::Chapter(0), prize: Prize { coins: 150, boosters } };
    assert_eq!(campaign.award_due(&progress.profile), Some(award));

    let (folder, coins) = (tempdir().unwrap(), progress.profile.coins);
    let open = || Store::open(Box::new(Folder::new(folder.path())));
    for _ in 0..2 {
        campaign.collect_award(&mut progress.profile);
        open().0.save(&progress).unwrap();
        progress = open().1;
        let profile = &progress.profile;
        assert_eq!((profile.coins, profile.stock(Booster::Hammer)), (coins + 150, 4));
    }
}

#[test]
fn awards_left_uncollected_come_in_order_with_the_title_last() {
    let (campaign, mut progress) = (Campaign::of(GameId::Christmas), Progress::default());
    christmas_levels().iter().for_each(|level| win(&mut progress, level));
    for feat in (0..10).map(Feat::Chapter).chain([Feat::Title]) {
        assert_eq!(campaign.award_due(&progress.profile).unwrap().feat, feat);
        campaign.collect_award(&mut progress.profile);
    }
    assert_eq!(campaign.award_due(&progress.profile), None);
    assert_eq!(Campaign::of(GameId::Car).award_due(&progress.profile), None);
}

/// The save knows a collected prize by its chapter's name.
#[test]
fn no_two_chapters_share_a_name() {
    let mut names = HashSet::from([String::new()]);
    for campaign in [GameId::Christmas, GameId::Car].map(Campaign::of) {
        for (index, chapter) in campaign.chapters().iter().enumerate() {
            assert!(names.insert(chapter.name.clone()), "{:?}", chapter.name);
            assert!(chapter.levels.clone().all(|level| campaign.chapter_of(level) == index));
        }
    }
}
