//! The settings dialog, and the settings that the screens themselves obey.

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, Preferences, Switch};

use super::state::{Shared, State, handler};
use super::views::int;
use crate::progress::{FULL_VOLUME, Pace};

pub fn connect(window: &AppWindow, shared: &Shared) {
    let view = window.global::<Preferences>();
    let volume = |step: i32| step.clamp(0, FULL_VOLUME.into()) as u8;
    view.on_set_music_volume(handler!(shared.update, |state, step| {
        state.progress.profile.settings.music_volume = volume(step);
    }));
    view.on_set_effects_volume(handler!(shared.update, |state, step| {
        state.progress.profile.settings.effects_volume = volume(step);
        state.sound("match-1");
    }));
    view.on_set_pace(handler!(shared.update, |state, index| {
        state.progress.profile.settings.pace = Pace::ALL[index as usize];
    }));
    view.on_toggle(handler!(shared.update, |state, switch| {
        let settings = &mut state.progress.profile.settings;
        *match switch {
            Switch::Haptics => &mut settings.haptics,
            Switch::Hints => &mut settings.hints,
            Switch::ReducedMotion => &mut settings.reduced_motion,
            Switch::LargerText => &mut settings.larger_text,
            Switch::LeftHanded => &mut settings.left_handed,
        } ^= true;
    }));
}

pub fn present(window: &AppWindow, state: &State) {
    let (view, settings) = (window.global::<Preferences>(), state.progress.profile.settings);
    view.set_full_volume(FULL_VOLUME.into());
    view.set_music_volume(settings.music_volume.into());
    view.set_effects_volume(settings.effects_volume.into());
    view.set_pace(int(settings.pace as usize));
    view.set_can_vibrate(state.jukebox.motor.is_some());
    view.set_haptics(settings.haptics);
    view.set_hints(settings.hints);
    view.set_reduced_motion(settings.reduced_motion);
    view.set_larger_text(settings.larger_text);
    view.set_left_handed(settings.left_handed);
}
