//! The settings dialog, and the settings that the screens themselves obey.

use slint::ComponentHandle;
use strum::VariantArray;
use tinsel_traffic_ui::{AppWindow, Preferences, Switch};

use crate::app::context::{Context, Updater, handler};
use crate::app::drawing::views::{int, synced};
use crate::app::services::audio::Sound;
use crate::progress::{FULL_VOLUME, Language, Pace};

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    let view = window.global::<Preferences>();
    let volume = |step: i32| step.clamp(0, FULL_VOLUME.into()) as u8;
    view.on_set_music_volume(handler!(updater, |context, step| {
        context.progress.profile.settings.music_volume = volume(step);
    }));
    view.on_set_effects_volume(handler!(updater, |context, step| {
        context.progress.profile.settings.effects_volume = volume(step);
        context.play(Sound::Match1);
    }));
    view.on_set_ambience_volume(handler!(updater, |context, step| {
        context.progress.profile.settings.ambience_volume = Some(volume(step));
    }));
    view.on_set_pace(handler!(updater, |context, index| {
        context.progress.profile.settings.pace = Pace::VARIANTS[index as usize];
    }));
    let names = Language::choices().map(|it| it.facts().own_name.into());
    view.set_languages(synced(view.get_languages(), names));
    view.on_set_language(handler!(updater, |context, index| {
        context.progress.profile.settings.language =
            Language::choices().nth(index as usize).unwrap_or_default();
    }));
    view.on_toggle(handler!(updater, |context, switch| {
        let settings = &mut context.progress.profile.settings;
        let is_on = match switch {
            Switch::Haptics => &mut settings.haptics,
            Switch::Hints => &mut settings.hints,
            Switch::ReducedMotion => &mut settings.reduced_motion,
            Switch::LargerText => &mut settings.larger_text,
            Switch::Bedside => &mut settings.bedside,
            Switch::LeftHanded => &mut settings.left_handed,
        };
        *is_on = !*is_on;
    }));
}

pub fn present_settings(window: &AppWindow, context: &Context) {
    let (view, settings) = (window.global::<Preferences>(), context.progress.profile.settings);
    view.set_full_volume(FULL_VOLUME.into());
    view.set_music_volume(settings.music_volume.into());
    view.set_effects_volume(settings.effects_volume.into());
    view.set_ambience_volume(settings.ambience_volume().into());
    view.set_language(Language::choices().position(|it| it == settings.language).map_or(0, int));
    view.set_bedside(settings.bedside);
    view.set_pace(int(settings.pace as usize));
    view.set_can_vibrate(context.audio.can_vibrate());
    view.set_haptics(settings.haptics);
    view.set_hints(settings.hints);
    view.set_reduced_motion(settings.reduced_motion);
    view.set_larger_text(settings.larger_text);
    view.set_left_handed(settings.left_handed);
}
