//! From a win to the next level, the worlds, the story and the trophies.

use i_slint_backend_testing::ElementHandle;
use slint::ComponentHandle;
use slint::platform::Key;
use tempfile::tempdir;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::progress::{ACHIEVEMENTS, Campaign, PAINTS, endless_level, world};
use tinsel_traffic_ui::{Screen, Sheet, World};

use crate::player::{Player, folder_after, folder_with, project, saved};
use crate::support::car_levels;
use crate::tour::SIZES;

fn drive(player: &Player, level: &tinsel_traffic::car::Level) {
    level.solution().unwrap().iter().for_each(|chosen| player.tap(&chosen.to_string()));
    player.wait_for_rest();
}

#[test]
fn the_first_win_builds_the_first_step_and_the_next_level_is_one_tap_from_each() {
    let folder = tempdir().unwrap();
    let player = Player::with_folder(folder.path());
    player.tap("Play Car Match");
    assert_eq!(player.whereabouts(), (Screen::Lot, Sheet::Story));
    player.tap("Let's go");
    drive(&player, &car_levels()[0]);
    player.tap("Build!");
    player.wait(1.0);
    assert!(player.sees("Gearshift City") && player.sees("3 of 360 stars"));
    assert_eq!(saved(folder.path()).profile.steps_built(GameId::Car), 1);
    player.tap("Later step");
    assert_eq!(player.app.window().global::<World>().get_step().earlier_stars, 1);
    player.tap("Play level 2");
    drive(&player, &car_levels()[1]);
    player.tap("Next level");
    assert!(player.sees("Level 3") && player.whereabouts().0 == Screen::Lot);
}

#[test]
fn the_stars_of_an_old_save_build_at_once_and_a_look_can_be_changed_later() {
    let folder = folder_after(GameId::Christmas, 40, true);
    let player = Player::with_folder(folder.path());
    assert_eq!(player.description("Santa's Village"), "12 things to build");
    player.taps(&["Santa's Village", "Build all"]);
    player.taps(&["Later step", "Later step", "Look 3"]);
    drop(player);

    let player = Player::with_folder(folder.path());
    assert!(player.sees("Christmas Match 3: 120 of 600 stars"));
    player.taps(&["Santa's Village", "Later step"]);
    assert!(player.sees("Cosy cottage") && player.get("Look 3").accessible_checked() == Some(true));
}

#[test]
fn after_the_last_lot_the_numbers_go_on() {
    let folder = folder_after(GameId::Car, 120, true);
    let player = Player::with_folder(folder.path());
    assert_eq!(player.description("Play Car Match"), "Level 121");
    player.taps(&["Play Car Match", "Got it"]);
    drive(&player, endless_level(GameId::Car, 121).as_car().unwrap());
    player.tap("Next level");
    assert!(player.sees("Level 122"));
    drop(player);
    assert!(Player::with_folder(folder.path()).sees("Level 122"));
}

#[test]
fn trophies_that_an_old_save_has_earned_are_paid_once() {
    let folder = folder_after(GameId::Christmas, 10, true);
    let player = Player::with_folder(folder.path());
    let coins = player.coins();
    player.tap("Trophies");
    assert!(player.description("Apprentice Elf").ends_with("Earned!"));
    player.double_tap_beside("Collect", 0.0);
    drop(player);

    let player = Player::with_folder(folder.path());
    assert!(player.coins() > coins && player.description("Trophies") == "0 prizes to collect");
    player.taps(&["Trophies", "Records"]);
    assert_eq!(player.description("North Pole levels won"), "10");
    player.press(Key::Back);
    assert_eq!(player.whereabouts(), (Screen::Home, Sheet::None));
}

#[test]
fn a_paint_is_bought_once_and_can_be_taken_off_and_put_on_again() {
    let mut progress = tinsel_traffic::progress::Progress::default();
    progress.profile.coins = 600;
    let folder = folder_with(&progress);
    let player = Player::with_folder(folder.path());
    player.taps(&["Santa's Village", "Paints", "Buy Glacier"]);
    assert_eq!(player.coins(), 600);
    player.taps(&["Buy Holly", "Use Mahogany", "Use Holly"]);
    assert_eq!(
        (player.coins(), saved(folder.path()).profile.paint(GameId::Christmas).id),
        (100, "holly")
    );
}

#[test]
fn every_step_chapter_achievement_and_paint_has_its_words_and_pictures() {
    let mentions = |file: &str, id: &str| {
        std::fs::read_to_string(project("ui").join(file))
            .unwrap()
            .matches(&format!("== \"{id}\""))
            .count()
    };
    for game in [GameId::Christmas, GameId::Car] {
        for step in &world(game).steps {
            assert!(mentions("world/names.slint", &step.id) > 0, "{}", step.id);
            for look in &step.looks {
                assert!(project(&format!("assets/sprites/{look}.webp")).exists(), "{look}");
            }
        }
        for chapter in Campaign::of(game).chapters() {
            assert_eq!(mentions("story/lines.slint", &chapter.id), 2, "{}", chapter.id);
        }
    }
    assert!(ACHIEVEMENTS.iter().all(|it| mentions("screens/trophies-text.slint", it.id) == 1));
    assert!(PAINTS.iter().all(|it| mentions("world/paint-shop.slint", it.id) == 1));
}

#[test]
fn home_calls_for_building_once_several_steps_are_waiting() {
    let folder = folder_after(GameId::Christmas, 12, true);
    let player = Player::with_folder(folder.path());
    player.taps(&["4 things to build", "Build"]);
    assert!(player.sees("Build next"));
    player.taps(&["Build all", "Home"]);
    assert_eq!(saved(folder.path()).profile.steps_built(GameId::Christmas), 4);
    assert!(!player.sees("0 things to build"));
}

#[test]
fn every_step_can_be_seen_clear_of_the_panel_in_every_window() {
    for (game, levels, title) in
        [(GameId::Christmas, 200, "Santa's Village"), (GameId::Car, 120, "Gearshift City")]
    {
        let folder = folder_after(game, levels, true);
        let player = Player::with_folder(folder.path());
        player.spare_sprites();
        player.taps(&[title, "Build all"]);
        let (window, view) = (player.app.window(), player.app.window().global::<World>());
        let part = |name| ElementHandle::find_by_element_type_name(window, name).next().unwrap();
        for (width, height) in SIZES {
            player.resize(width, height);
            let (scene, panel) = (part("WorldScene"), part("StepPanel").absolute_position());
            for _ in &world(game).steps {
                view.invoke_turn(1);
                player.wait(0.5);
                let (step, corner, unit) =
                    (view.get_step(), scene.absolute_position(), scene.size().width / 1000.0);
                let (x, y) = (corner.x + step.x * unit, corner.y + step.y * unit);
                let is_clear = x < panel.x || y < panel.y;
                let is_in_window = (0.0..width).contains(&x) && (64.0..height).contains(&y);
                assert!(is_clear && is_in_window, "{} at {width}x{height}", step.id);
            }
        }
    }
}
