// Plays sound effects through Web Audio.

import { showNotice } from "../page";
import { NORMAL_PITCH } from "../protocol";
import { isAudioFile } from "./streamed-song";

/** The layout of a DMX sound lump: a header, then unsigned 8-bit samples with padding at each end. */
const DMX = { format: 3, rateOffset: 2, countOffset: 4, headerSize: 8, padding: 16, silence: 128 };
const MAX_VOLUME = 127;
const SEPARATION_RANGE = 256;
/** Browsers reject unusual sample rates, so every buffer uses this one and adjusts its playback rate. */
const BUFFER_RATE = 22050;

interface Effect {
  buffer: AudioBuffer;
  /** The playback rate at normal pitch. */
  speed: number;
}

interface Voice {
  source: AudioBufferSourceNode;
  left: GainNode;
  right: GainNode;
}

export class EffectPlayer {
  private readonly effectsByAddress = new Map<number, Promise<Effect | undefined>>();
  private readonly voices = new Map<number, Voice>();
  private readonly output: ChannelMergerNode;

  constructor(private readonly context: AudioContext) {
    this.output = new ChannelMergerNode(context, { numberOfInputs: 2 });
    this.output.connect(context.destination);
  }

  /** `lump` must be a view of the module's memory, because its address is the key of the decoding cache. */
  startSound(handle: number, lump: Uint8Array, volume: number, separation: number, pitch: number): void {
    const pendingEffect = this.effectsByAddress.get(lump.byteOffset) ?? this.decodeEffect(lump);
    this.effectsByAddress.set(lump.byteOffset, pendingEffect);
    if (this.context.state !== "running") return;
    const source = new AudioBufferSourceNode(this.context);
    const [left, right] = [new GainNode(this.context), new GainNode(this.context)];
    const disconnect = (): void => [left, right].forEach((side) => side.disconnect());
    source.connect(left).connect(this.output, 0, 0);
    source.connect(right).connect(this.output, 0, 1);
    source.onended = disconnect;
    this.voices.set(handle, { source, left, right });
    this.updateSound(handle, volume, separation);
    void pendingEffect.then((effect) => {
      if (!effect || this.voices.get(handle)?.source !== source) return disconnect();
      source.buffer = effect.buffer;
      source.playbackRate.value = effect.speed * (pitch / NORMAL_PITCH);
      source.start();
    });
  }

  updateSound(handle: number, volume: number, separation: number): void {
    const voice = this.voices.get(handle);
    if (!voice) return;
    const [gain, pan] = [volume / MAX_VOLUME, separation / SEPARATION_RANGE];
    voice.left.gain.value = gain * (1 - pan);
    voice.right.gain.value = gain * pan;
  }

  stopSound(handle: number): void {
    const source = this.voices.get(handle)?.source;
    // A source without a buffer has not started, because its effect is still being decoded.
    if (source?.buffer) source.stop();
    this.voices.delete(handle);
  }

  close(): void {
    [...this.voices.keys()].forEach((handle) => this.stopSound(handle));
    this.output.disconnect();
  }

  private async decodeEffect(lump: Uint8Array): Promise<Effect | undefined> {
    if (!isAudioFile(lump)) return decodeDmxSound(lump);
    try {
      return { buffer: await this.context.decodeAudioData(lump.slice().buffer), speed: 1 };
    } catch (error) {
      return void showNotice(`Cannot play a sound effect: ${String(error)}`);
    }
  }
}

function decodeDmxSound(lump: Uint8Array): Effect | undefined {
  if (lump.length < DMX.headerSize || lump[0] !== DMX.format) return undefined;
  const header = new DataView(lump.buffer, lump.byteOffset, DMX.headerSize);
  const padded = lump.subarray(DMX.headerSize, DMX.headerSize + header.getUint32(DMX.countOffset, true));
  const samples = Float32Array.from(padded.subarray(DMX.padding, -DMX.padding), (byte) => byte / DMX.silence - 1);
  if (samples.length === 0) return undefined;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: BUFFER_RATE });
  buffer.copyToChannel(samples, 0);
  return { buffer, speed: header.getUint16(DMX.rateOffset, true) / BUFFER_RATE };
}
