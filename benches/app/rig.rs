//! The real app on Slint's software renderer with no window system, a frame at a time.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use slint::platform::software_renderer::{
    MinimalSoftwareWindow, PremultipliedRgbaColor, RepaintBufferType,
};
use slint::platform::{Platform, WindowAdapter, WindowEvent};
use slint::{ComponentHandle, LogicalSize, PlatformError};
use tempfile::{TempDir, tempdir};
use tinsel_traffic::any_level::AnyLevel;
use tinsel_traffic::app::{App, Launch};
use tinsel_traffic::platform::{Folder, SoundThread};
use tinsel_traffic::progress::Progress;
use tinsel_traffic::save::Store;
use tinsel_traffic_ui::{AppWindow, Session};

pub const SEED: u64 = 1;
const SIZE: LogicalSize = LogicalSize::new(390.0, 844.0);
const FRAME: Duration = Duration::from_micros(16_667);

thread_local! {
    static CLOCK: Cell<Duration> = const { Cell::new(FRAME) };
    static SURFACE: Cell<Option<Rc<MinimalSoftwareWindow>>> = const { Cell::new(None) };
}

pub struct Offscreen {
    /// Pixels to a logical one.
    pub scale: f32,
}

impl Platform for Offscreen {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        let surface = MinimalSoftwareWindow::new(RepaintBufferType::ReusedBuffer);
        surface.dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor: self.scale });
        SURFACE.set(Some(surface.clone()));
        Ok(surface)
    }

    fn duration_since_start(&self) -> Duration {
        CLOCK.get()
    }
}

#[derive(Clone, Copy)]
pub struct Frame {
    /// Input, timers and presenters.
    pub own_work: Duration,
    /// With the drawing.
    pub whole: Duration,
}

/// Slint keeps a window that is shown alive, and its timers would run on into the next scene.
struct Shown(App);

impl Drop for Shown {
    fn drop(&mut self) {
        self.0.window().hide().unwrap();
    }
}

pub struct Rig {
    app: Shown,
    surface: Rc<MinimalSoftwareWindow>,
    pub pixels: Vec<PremultipliedRgbaColor>,
    pub frames: Vec<Frame>,
    _folder: TempDir,
}

impl Rig {
    pub fn new(progress: &Progress, trial: Option<AnyLevel>) -> Self {
        let folder = tempdir().unwrap();
        let storage = Folder::new(folder.path());
        Store::open(Box::new(storage.clone())).0.save(progress).unwrap();
        let launch =
            Launch { trial, seed: Some(SEED), ..Launch::new(storage, SoundThread::start()) };
        let app = App::new(launch).unwrap();
        let surface = SURFACE.take().unwrap();
        let size = SIZE.to_physical(surface.scale_factor());
        surface.set_size(size);
        app.window().show().unwrap();
        let pixels = vec![Default::default(); (size.width * size.height) as usize];
        let mut rig =
            Self { app: Shown(app), surface, pixels, frames: Vec::new(), _folder: folder };
        rig.unmeasured(|rig| rig.wait(90));
        rig
    }

    pub fn window(&self) -> &AppWindow {
        self.app.0.window()
    }

    /// Takes its real sixtieth of a second, so that the workers have the time that they would.
    pub fn frame(&mut self, input: impl FnOnce(&AppWindow)) {
        let frame = self.hurried_frame(FRAME, input);
        self.frames.push(frame);
        std::thread::sleep(FRAME.saturating_sub(frame.whole));
    }

    pub fn hurried_frame(&mut self, step: Duration, input: impl FnOnce(&AppWindow)) -> Frame {
        CLOCK.set(CLOCK.get() + step);
        let start = Instant::now();
        input(self.app.0.window());
        slint::platform::update_timers_and_animations();
        let own_work = start.elapsed();
        let width = self.surface.size().width as usize;
        self.surface.draw_if_needed(|renderer| _ = renderer.render(&mut self.pixels, width));
        Frame { own_work, whole: start.elapsed() }
    }

    /// With no drawing.
    pub fn skip_playback(&mut self) {
        while self.is_moving() {
            CLOCK.set(CLOCK.get() + Duration::from_millis(100));
            self.window().global::<Session>().invoke_frame_passed(100);
        }
    }

    pub fn is_moving(&self) -> bool {
        self.window().global::<Session>().get_wants_frames()
    }

    pub fn wait(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.frame(|_| {}));
    }

    pub fn wait_for_rest(&mut self) {
        while self.is_moving() {
            self.wait(1);
        }
    }

    pub fn unmeasured(&mut self, play: impl FnOnce(&mut Self)) {
        let measured = self.frames.len();
        play(self);
        self.frames.truncate(measured);
    }
}
