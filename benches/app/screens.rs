//! Scenes outside the games.

use slint::platform::{PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition};
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::progress::Campaign;
use tinsel_traffic_ui::{self as ui, AppWindow, GameKind, Screen, SeatKind, Shell};

use crate::rig::{Frame, Rig};
use crate::steps::{builder, open_level, veteran};

fn swipe_up(rig: &mut Rig) {
    const STEPS: u8 = 15;
    let at = |step: u8| LogicalPosition::new(10.0, 750.0 - 42.0 * f32::from(step));
    let button = PointerEventButton::Left;
    let press = WindowEvent::PointerPressed { position: at(0), button };
    let moves = (1..=STEPS).map(|step| WindowEvent::PointerMoved { position: at(step) });
    let release = WindowEvent::PointerReleased { position: at(STEPS), button };
    for event in [press].into_iter().chain(moves).chain([release]) {
        rig.frame(|window| window.window().dispatch_event(event));
    }
}

/// Swiping down each map and the Codex, at three screens a second.
pub fn scrolling() -> Vec<Frame> {
    let mut rig = Rig::new(&veteran(), None);
    let screens: [fn(&AppWindow); 3] = [
        |it| it.global::<Shell>().invoke_open_map(GameKind::Christmas),
        |it| it.global::<Shell>().invoke_open_map(GameKind::Car),
        |it| it.global::<ui::Codex>().invoke_open(),
    ];
    for (open, swipes) in screens.into_iter().zip([18, 18, 5]) {
        rig.unmeasured(|rig| {
            rig.frame(open);
            rig.wait(60);
        });
        let before = rig.pixels.clone();
        (0..swipes).for_each(|_| swipe_up(&mut rig));
        // More than the fairy lights would change by themselves.
        let changed = rig.pixels.iter().zip(before).filter(|(now, then)| now.red != then.red);
        assert!(changed.count() > rig.pixels.len() / 5);
    }
    rig.frames
}

/// The whole village going up at once, and then Home with both worlds built.
pub fn village() -> Vec<Frame> {
    let mut progress = veteran();
    let city = Campaign::of(GameId::Car);
    while city.build(&mut progress.profile).is_some() {}
    let mut rig = Rig::new(&progress, None);
    rig.frame(|window| window.global::<Shell>().invoke_open_world(GameKind::Christmas));
    rig.wait(40);
    rig.frame(|window| window.global::<ui::World>().invoke_build(true));
    rig.wait(180);
    for _ in 0..8 {
        rig.frame(|window| window.global::<ui::World>().invoke_turn(-1));
        rig.wait(30);
    }
    let world = rig.window().global::<ui::World>();
    assert_eq!(world.get_built(), world.get_steps());
    rig.frame(|window| _ = window.global::<Shell>().invoke_back());
    rig.wait(180);
    rig.frames
}

/// A full glade under the snow.
pub fn forest() -> Vec<Frame> {
    let mut rig = Rig::new(&builder(), None);
    rig.frame(|window| window.global::<ui::Forest>().invoke_open());
    rig.wait(360);
    assert_eq!(rig.window().global::<ui::Forest>().get_trees(), 12);
    rig.frames
}

/// Into each mode in turn, with two thirds of a second in each.
pub fn changing_screens() -> Vec<Frame> {
    let mut rig = Rig::new(&veteran(), None);
    type Press = fn(&AppWindow);
    let steps: [(Press, Screen); 8] = [
        (|it| open_level(it, GameKind::Christmas, 164), Screen::Board),
        (|it| open_level(it, GameKind::Car, 119), Screen::Lot),
        (|it| it.global::<Shell>().invoke_open_map(GameKind::Christmas), Screen::Map),
        (|it| it.global::<Shell>().invoke_open_calendar(GameKind::Car), Screen::Calendar),
        (|it| it.global::<ui::Menu>().invoke_open_zen(), Screen::Zen),
        (|it| it.global::<ui::Chaos>().invoke_start(), Screen::Chaos),
        (|it| it.global::<ui::SprintSetup>().invoke_start(), Screen::Sprint),
        (|it| it.global::<ui::Battle>().invoke_start(SeatKind::Hard), Screen::Battle),
    ];
    for (press, screen) in steps {
        rig.frame(press);
        rig.wait(40);
        assert_eq!(rig.window().global::<Shell>().get_screen(), screen);
    }
    rig.frames
}
