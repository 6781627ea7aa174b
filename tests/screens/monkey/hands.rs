//! One random thing after another that a player or a system can do to the window.

use std::time::Duration;

use i_slint_backend_testing::mock_elapsed_time;
use slint::platform::PointerEventButton::{Left, Right};
use slint::platform::{Key, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, LogicalSize, SharedString};
use tinsel_traffic::platform::{Phase, Signal, Touch};
use tinsel_traffic::random::Random;

use crate::player::Player;

const FINGERS: usize = 3;
const KEYS: [Key; 16] = [
    Key::Tab,
    Key::Tab,
    Key::Tab,
    Key::Backtab,
    Key::Space,
    Key::Space,
    Key::Space,
    Key::Return,
    Key::UpArrow,
    Key::DownArrow,
    Key::LeftArrow,
    Key::RightArrow,
    Key::PageUp,
    Key::PageDown,
    Key::F1,
    Key::Backspace,
];
const LETTERS: [&str; 8] = ["w", "a", "s", "d", "e", "q", "é", "{"];

pub struct Hands {
    random: Random,
    time: Duration,
}

impl Hands {
    pub fn new(random: Random) -> Self {
        Self { random, time: Duration::ZERO }
    }

    pub fn act(&mut self, player: &Player) {
        let window = player.app.window().window();
        let size = window.size().to_logical(1.0);
        // The sum of two draws favours the middle, where most controls are.
        let mut along = |side: f32| (0..2).map(|_| self.random.between(-0.05, 0.55) * side).sum();
        let position = LogicalPosition::new(along(size.width), along(size.height));
        let key = |text: SharedString| {
            vec![WindowEvent::KeyPressed { text: text.clone() }, WindowEvent::KeyReleased { text }]
        };
        let drag = |to: LogicalPosition, button| {
            vec![
                WindowEvent::PointerPressed { position, button },
                WindowEvent::PointerMoved { position: to },
                WindowEvent::PointerReleased { position: to, button },
            ]
        };
        let [right, down] = [(); 2].map(|()| self.random.between(-70.0, 70.0));
        let mut events = Vec::new();
        match self.random.below(200) {
            0..64 => events = drag(position, Left),
            64..124 => {
                events = drag(LogicalPosition::new(position.x + right, position.y + down), Left)
            }
            124..158 => events = key(KEYS[self.random.below(KEYS.len())].into()),
            158..166 => events = key(LETTERS[self.random.below(LETTERS.len())].into()),
            166..169 => events = key([Key::Back, Key::Escape][self.random.below(2)].into()),
            169..171 => events = drag(position, Right),
            171..175 => events.push(WindowEvent::PointerScrolled {
                position,
                delta_x: 0.0,
                delta_y: 9.0 * down,
            }),
            175..195 => {
                let phase = [
                    Phase::Down,
                    Phase::Down,
                    Phase::Moved,
                    Phase::Up,
                    Phase::Up,
                    Phase::Cancelled,
                ];
                let (finger, phase) =
                    (self.random.below(FINGERS) as u64, phase[self.random.below(6)]);
                player.signal(Signal::Touch(Touch { finger, phase, position, time: self.time }));
            }
            195 => {
                let [width, height] = [(); 2].map(|()| self.random.between(340.0, 1300.0).round());
                window.set_size(LogicalSize::new(width, height));
            }
            196 => player.signal(Signal::Left),
            197 | 198 => player.signal(Signal::Returned),
            _ => (0..self.random.below(20)).for_each(|_| self.pass(1000)),
        }
        events.into_iter().for_each(|event| window.dispatch_event(event));
        let millis = self.random.below(250);
        self.pass(millis as u64);
    }

    pub fn release(&mut self, player: &Player) {
        for finger in 0..FINGERS as u64 {
            let (phase, position) = (Phase::Cancelled, LogicalPosition::default());
            player.signal(Signal::Touch(Touch { finger, phase, position, time: self.time }));
        }
    }

    fn pass(&mut self, millis: u64) {
        self.time += Duration::from_millis(millis);
        mock_elapsed_time(Duration::from_millis(millis));
    }
}
