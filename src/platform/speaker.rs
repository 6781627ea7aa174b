//! Where sound goes.

/// Each is an amplitude from zero to one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Volumes {
    pub music: f32,
    pub ambience: f32,
    pub effects: f32,
}

/// Sounds are Ogg files. With no device, or with one that fails, they go nowhere.
pub trait Speaker {
    /// Fades to a loop of this music, or to silence.
    fn play_music(&mut self, ogg: Option<&'static [u8]>);

    /// The same, for a loop that lies under the music.
    fn play_ambience(&mut self, ogg: Option<&'static [u8]>);

    fn play_effect(&mut self, ogg: &'static [u8]);

    fn set_volumes(&mut self, volumes: Volumes);
}
