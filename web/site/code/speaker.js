// Plays the game's Ogg files through Web Audio.

import { Decoder } from "./game.js";

const CROSSFADE_SECONDS = 0.6;
const VOICES = 12;

export class Speaker {
  #context = new AudioContext();
  #musicVolume = new GainNode(this.#context);
  #ambienceVolume = new GainNode(this.#context);
  #effectsVolume = new GainNode(this.#context);
  /** Decoded effects, by where they lie in the program's memory. */
  #effects = new Map();
  #voices = 0;
  /** @type {Map<GainNode, { fader: GainNode, source: AudioBufferSourceNode }>} The loop that plays through each volume. */
  #loops = new Map();
  #isSilent = true;
  #hasBeenTouched = false;

  constructor() {
    // Holds a pile of effects under full scale. The trim takes back the gain that the node adds.
    const limiter = new DynamicsCompressorNode(this.#context, { threshold: -12, knee: 0, ratio: 20, attack: 0, release: 0.12 });
    limiter.connect(new GainNode(this.#context, { gain: 0.455 })).connect(this.#context.destination);
    this.#musicVolume.connect(limiter);
    this.#ambienceVolume.connect(limiter);
    this.#effectsVolume.connect(limiter);
    // Browsers allow sound only after one of these, and iOS wants another after each phone call.
    for (const type of ["pointerup", "touchend", "keydown"]) {
      addEventListener(type, () => {
        this.#hasBeenTouched = true;
        this.#switchDevice();
      }, { capture: true });
    }
  }

  /** @param {Uint8Array | undefined} ogg */
  playMusic(ogg) {
    this.#playLoop(this.#musicVolume, ogg);
  }

  /** @param {Uint8Array | undefined} ogg */
  playAmbience(ogg) {
    this.#playLoop(this.#ambienceVolume, ogg);
  }

  /** @param {GainNode} volume @param {Uint8Array | undefined} ogg */
  async #playLoop(volume, ogg) {
    if (this.#loops.has(volume)) this.#fadeOut(this.#loops.get(volume));
    this.#loops.delete(volume);
    if (!ogg) return;
    const fader = new GainNode(this.#context, { gain: 0 });
    const source = new AudioBufferSourceNode(this.#context, { loop: true });
    this.#loops.set(volume, { fader, source });
    const buffer = await this.#decode(ogg);
    if (!buffer || source !== this.#loops.get(volume)?.source) return;
    source.buffer = buffer;
    source.connect(fader).connect(volume);
    source.onended = () => fader.disconnect();
    source.start();
    fader.gain.setTargetAtTime(1, this.#context.currentTime, CROSSFADE_SECONDS / 4);
  }

  /** @param {Uint8Array} ogg */
  async playEffect(ogg) {
    const key = ogg.byteOffset;
    if (!this.#effects.has(key)) this.#effects.set(key, this.#decode(ogg));
    const buffer = await this.#effects.get(key);
    // Sounds started on a suspended device would all be heard when it wakes.
    if (!buffer || this.#voices >= VOICES || this.#context.state !== "running") return;
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#effectsVolume);
    this.#voices += 1;
    source.onended = () => (this.#voices -= 1);
    source.start();
  }

  /** @param {number} music @param {number} ambience @param {number} effects */
  setVolumes(music, ambience, effects) {
    this.#ambienceVolume.gain.value = ambience;
    this.#musicVolume.gain.value = music;
    this.#effectsVolume.gain.value = effects;
    this.#isSilent = music === 0 && ambience === 0 && effects === 0;
    this.#switchDevice();
  }

  #switchDevice() {
    if (this.#hasBeenTouched && !this.#isSilent) this.#context.resume();
    else this.#context.suspend();
  }

  #fadeOut({ fader, source }) {
    if (!source.buffer) return;
    const seconds = this.#isSilent ? 0 : CROSSFADE_SECONDS;
    fader.gain.setTargetAtTime(0, this.#context.currentTime, seconds / 4);
    source.stop(this.#context.currentTime + seconds);
  }

  /** Takes a copy, since `ogg` is a view of the program's memory. */
  #decode(ogg) {
    const copy = ogg.slice();
    // Safari reads Ogg only from 18.4, and not always then.
    return this.#context.decodeAudioData(copy.slice().buffer).catch(() => decodeInSteps(copy)).catch(console.warn);
  }
}

/** @param {Uint8Array} ogg @returns {Promise<AudioBuffer>} */
async function decodeInSteps(ogg) {
  const decoder = new Decoder(ogg);
  const [numberOfChannels, sampleRate, parts] = [decoder.channels(), decoder.rate(), []];
  for (let part = decoder.read(); part.length > 0; part = decoder.read()) {
    parts.push(part);
    await new Promise((resume) => setTimeout(resume));
  }
  decoder.free();
  const length = parts.reduce((sum, part) => sum + part.length, 0) / numberOfChannels;
  const buffer = new AudioBuffer({ length, numberOfChannels, sampleRate });
  for (let channel = 0; channel < numberOfChannels; channel += 1) {
    const samples = buffer.getChannelData(channel);
    let frame = 0;
    for (const part of parts) {
      for (let index = channel; index < part.length; index += numberOfChannels) samples[frame++] = part[index];
    }
  }
  return buffer;
}
