//! Where sound goes.

/// Sounds are Ogg files. With no device, or with one that fails, they go nowhere.
pub trait Speaker {
    /// Fades to a loop of this music, or to silence.
    fn play_music(&mut self, ogg: Option<&'static [u8]>);

    fn play_effect(&mut self, ogg: &'static [u8]);

    /// Each is an amplitude from zero to one.
    fn set_volumes(&mut self, music: f32, effects: f32);
}
