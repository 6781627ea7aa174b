//! Sound through `site/speaker.js`, since there is no thread here to decode music on.

use tinsel_traffic::platform::{Speaker, Volumes};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type PageSpeaker;

    #[wasm_bindgen(method)]
    fn playMusic(this: &PageSpeaker, ogg: Option<&[u8]>);

    #[wasm_bindgen(method)]
    fn playAmbience(this: &PageSpeaker, ogg: Option<&[u8]>);

    #[wasm_bindgen(method)]
    fn playEffect(this: &PageSpeaker, ogg: &[u8]);

    #[wasm_bindgen(method)]
    fn setVolumes(this: &PageSpeaker, music: f32, ambience: f32, effects: f32);
}

impl Speaker for PageSpeaker {
    fn play_music(&mut self, ogg: Option<&'static [u8]>) {
        self.playMusic(ogg);
    }

    fn play_effect(&mut self, ogg: &'static [u8]) {
        self.playEffect(ogg);
    }

    fn play_ambience(&mut self, ogg: Option<&'static [u8]>) {
        self.playAmbience(ogg);
    }

    fn set_volumes(&mut self, Volumes { music, ambience, effects }: Volumes) {
        self.setVolumes(music, ambience, effects);
    }
}
