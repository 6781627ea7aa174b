//! The window's size from one launch to the next, and F11.

use std::io;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use slint::winit_030::WinitWindowAccessor;
use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::winit::keyboard::NamedKey;
use slint::{LogicalSize, Window};

use crate::platform::Storage;

/// Apart from the save, which may be carried to another screen.
const FILE: &str = "window.json";
pub const SIDES: RangeInclusive<u16> = 1..=8192;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    /// In logical pixels, when neither maximised nor full screen.
    size: Option<[u16; 2]>,
    maximized: bool,
    #[serde(skip)]
    has_opened: bool,
}

impl Frame {
    pub fn sized(size: [u16; 2]) -> Self {
        Self { size: Some(size), ..Self::default() }
    }

    /// The default, if what was stored is of no use.
    pub fn load(storage: &dyn Storage) -> Self {
        let bytes = storage.read(FILE).ok().flatten().unwrap_or_default();
        let is_sane = |frame: &Self| frame.size.iter().flatten().all(|side| SIDES.contains(side));
        serde_json::from_slice(&bytes).ok().filter(is_sane).unwrap_or_default()
    }

    pub fn store(self, storage: &mut dyn Storage) -> io::Result<()> {
        storage.write(FILE, &serde_json::to_vec(&self)?)
    }

    pub fn apply(self, window: &Window) {
        if let Some([width, height]) = self.size {
            window.set_size(LogicalSize::new(width.into(), height.into()));
        }
    }

    pub fn follow(&mut self, window: &Window, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput { event: key, is_synthetic: false, .. }
                if key.logical_key == NamedKey::F11 && key.state.is_pressed() && !key.repeat =>
            {
                window.set_fullscreen(!window.is_fullscreen());
            }
            // X11 cannot maximise a window that is not yet on the screen.
            WindowEvent::Focused(true) if !std::mem::replace(&mut self.has_opened, true) => {
                window.set_maximized(self.maximized);
            }
            WindowEvent::Resized(_)
                if window.is_fullscreen() || self.maximized && !self.has_opened => {}
            // A window manager may restore a maximised window as it closes.
            WindowEvent::Resized(_) if !window.is_visible() => {}
            // Windows gives a minimised window no size.
            WindowEvent::Resized(size) if size.width > 0 => {
                self.maximized = window.with_winit_window(|it| it.is_maximized()) == Some(true);
                if !self.maximized {
                    self.size = Some(size.to_logical::<u16>(window.scale_factor().into()).into());
                }
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Memory;

    #[test]
    fn a_stored_frame_comes_back_and_a_useless_one_is_ignored() {
        let (mut storage, frame) = (Memory::default(), Frame::sized([500, 700]));
        frame.store(&mut storage).unwrap();
        assert_eq!(Frame::load(&storage), frame);
        for size in ["[0, 700]", "[500, 9000]", "[500]", "-1", "\0"] {
            let text = format!(r#"{{"size": {size}, "maximized": true}}"#);
            storage.write(FILE, text.as_bytes()).unwrap();
            assert_eq!(Frame::load(&storage), Frame::default(), "{size}");
        }
    }
}
