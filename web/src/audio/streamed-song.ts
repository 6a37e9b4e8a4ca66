// Streams a song that is an audio file through a media element.

import { showNotice } from "../page";
import { Tag } from "../protocol";

/** Ogg, FLAC, WAV, and MP3 with an ID3 tag or without one. */
const SIGNATURES = /^(OggS|fLaC|RIFF....WAVE|ID3|\xff[\xe0-\xff])/s;
const SIGNATURE_SIZE = 12;
/** The gain of one step of the music volume, which is 8 of the engine's 127. */
const GAIN_PER_STEP = 8 / 127;

export function isAudioFile(lump: Uint8Array): boolean {
  return SIGNATURES.test(String.fromCharCode(...lump.subarray(0, SIGNATURE_SIZE)));
}

export class StreamedSongPlayer {
  private readonly element = new Audio();
  private readonly output: GainNode;
  private readonly abortController = new AbortController();
  /** The handle of the song in `element`. */
  private handle: number | undefined;
  private shouldPlay = false;

  constructor(private readonly context: AudioContext) {
    this.output = new GainNode(context);
    context.createMediaElementSource(this.element).connect(this.output).connect(context.destination);
    // The context is suspended before the first user gesture, and while the tab is hidden.
    context.addEventListener("statechange", () => this.updatePlayback(), { signal: this.abortController.signal });
    this.element.onerror = () => showNotice(`Cannot play a song: ${this.element.error?.message ?? "it is damaged"}`);
  }

  loadSong(handle: number, lump: Uint8Array<ArrayBuffer>): void {
    this.unloadSong();
    this.handle = handle;
    this.element.src = URL.createObjectURL(new Blob([lump]));
  }

  /** Applies a music event, unless it is for another song. */
  handleEvent(tag: number, [first = 0, isLooping]: number[]): void {
    if (tag === Tag.musicVolume) this.output.gain.value = first * GAIN_PER_STEP;
    if (tag === Tag.musicVolume || first !== this.handle) return;
    if (tag === Tag.musicPlay) this.element.loop = Boolean(isLooping);
    this.shouldPlay = tag === Tag.musicPlay || tag === Tag.musicResume;
    if (tag === Tag.musicUnregister) this.unloadSong();
    this.updatePlayback();
  }

  close(): void {
    this.abortController.abort();
    this.unloadSong();
    this.output.disconnect();
  }

  private unloadSong(): void {
    [this.handle, this.shouldPlay] = [undefined, false];
    URL.revokeObjectURL(this.element.src);
    this.element.removeAttribute("src");
    this.element.load();
  }

  private updatePlayback(): void {
    // `play` rejects if a pause interrupts it, and `onerror` reports its other failures.
    if (this.shouldPlay && this.context.state === "running" && !this.element.ended) this.element.play().catch(() => {});
    else this.element.pause();
  }
}
