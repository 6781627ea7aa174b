//! What a phone is asked for, and what it tells the app.

use std::cell::Cell;
use std::rc::Rc;

use slint::platform::Key;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::app::Launch;
use tinsel_traffic::platform::{Folder, Hearing, Memory, Needs, Signal};
use tinsel_traffic_ui::Sheet;

use crate::player::{Player, folder_after, launch, shipped};
use crate::sound::Ear;

#[test]
fn the_bars_the_edges_and_the_screen_are_asked_for_only_while_they_are_needed() {
    let (needs, none) = (Rc::new(Cell::new(None)), Needs::default());
    let told = needs.clone();
    let player = Player::launch(Launch {
        provide: Rc::new(move |it| told.set(Some(it))),
        ..launch(Memory::default())
    });
    assert_eq!(needs.get(), Some(none));
    let in_game = Needs { whole_screen: true, ..none };
    let steps: [(&[&str], Needs); 6] = [
        (
            &["Modes of Christmas Match 3", "Relaxed Holiday"],
            Needs { edge_swipes: true, ..in_game },
        ),
        (
            &["Options", "Leave", "Countdown Chaos", "Start"],
            Needs { edge_swipes: true, stays_awake: true, ..in_game },
        ),
        (&["Pause"], in_game),
        (&["Leave", "Home", "Modes of Car Match", "Dispatcher Sprint"], none),
        (&["Start"], in_game),
        (
            &["Pause", "Abandon", "Traffic Jam Battle", "Race!"],
            Needs { stays_awake: true, ..in_game },
        ),
    ];
    for (labels, expected) in steps {
        player.taps(labels);
        assert_eq!(needs.get(), Some(expected), "{labels:?}");
    }
}

#[test]
fn the_players_own_music_leaves_the_effects_and_a_call_leaves_nothing() {
    let ear = Ear::default();
    let player =
        Player::launch(Launch { speaker: Box::new(ear.clone()), ..launch(Memory::default()) });
    let heard = |hearing, label| {
        ear.0.take();
        player.signal(Signal::Hearing(hearing));
        player.tap(label);
        ear.0.take()
    };
    assert_eq!(
        heard(Hearing::EffectsOnly, "Trophies"),
        ["volumes 0.00 0.00 0.62", "silence", "tap"]
    );
    assert_eq!(heard(Hearing::Nothing, "Home"), ["volumes 0.00 0.00 0.00"]);
    assert_eq!(heard(Hearing::Everything, "Trophies"), ["volumes 0.62 0.00 0.62", "home", "tap"]);
}

#[test]
fn a_wheel_that_comes_as_a_signal_scrolls() {
    let player = Player::launch(launch(Memory::default()));
    player.tap("Trophies");
    let position = player.centre("Starry Night");
    player.signal(Signal::Wheel { position, right: 0.0, down: 100.0 });
    player.wait(1.0);
    assert!((position.y - player.centre("Starry Night").y - 100.0).abs() < 1.0);
}

#[test]
fn no_cell_lies_where_a_browser_takes_the_swipe() {
    for number in [1, 154, 165] {
        let trial = Some(shipped(number).into());
        let player =
            Player::launch(Launch { gesture_margin: 24.0, trial, ..launch(Memory::default()) });
        for (width, height) in [(390.0, 844.0), (360.0, 640.0), (844.0, 390.0), (390.0, 410.0)] {
            player.resize(width, height);
            let (left, size) =
                (player.get("Board").absolute_position().x, player.get("Board").size());
            assert!(
                left >= 24.0 && left + size.width <= width - 24.0,
                "{number} at {width}x{height}"
            );
        }
    }
}

#[test]
fn where_storage_is_fleeting_installing_is_offered_before_the_first_level_and_an_export_once_there_are_stars()
 {
    let cases = [
        (0, "Add the game to your Home Screen.", false),
        (5, "This browser erases your stars after a week away.", true),
    ];
    for (levels, advice, offers_export) in cases {
        let folder = folder_after(GameId::Christmas, levels, true);
        let open = || {
            Player::launch(Launch {
                is_storage_fleeting: true,
                ..launch(Folder::new(folder.path()))
            })
        };
        let player = open();
        assert_eq!((player.sees(advice), player.sees("Export progress")), (true, offers_export));
        player.press(Key::Back);
        drop(player);
        assert_eq!(open().whereabouts().1, Sheet::None, "it is said once");
    }
}

#[test]
fn about_shows_the_licences_where_the_platform_can() {
    let shown = Rc::new(Cell::new(0));
    let count = shown.clone();
    let show_licences = Some(Rc::new(move || count.set(count.get() + 1)) as _);
    let player = Player::launch(Launch { show_licences, ..launch(Memory::default()) });
    player.taps(&["Settings", "About", "Licences"]);
    assert_eq!(shown.get(), 1);
}
