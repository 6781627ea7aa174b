//! Decodes Ogg Vorbis for a browser that cannot, a little at a time so that frames go on.

use std::io::Cursor;

use lewton::inside_ogg::OggStreamReader;
use lewton::samples::InterleavedSamples;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Decoder(OggStreamReader<Cursor<Vec<u8>>>);

#[wasm_bindgen]
impl Decoder {
    #[wasm_bindgen(constructor)]
    pub fn new(ogg: Vec<u8>) -> Result<Self, JsError> {
        Ok(Self(OggStreamReader::new(Cursor::new(ogg))?))
    }

    pub fn channels(&self) -> u8 {
        self.0.ident_hdr.audio_channels
    }

    pub fn rate(&self) -> u32 {
        self.0.ident_hdr.audio_sample_rate
    }

    /// About half a second of interleaved samples, or none at the end.
    pub fn read(&mut self) -> Result<Vec<f32>, JsError> {
        let (mut samples, wanted) =
            (Vec::new(), self.rate() as usize * usize::from(self.channels()) / 2);
        while samples.len() < wanted
            && let Some(packet) = self.0.read_dec_packet_generic::<InterleavedSamples<f32>>()?
        {
            samples.extend(packet.samples);
        }
        Ok(samples)
    }
}
