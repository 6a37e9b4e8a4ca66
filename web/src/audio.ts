// Plays a game's sound effect and music events.

import { EffectPlayer } from "./audio/effects";
import { isAudioFile, StreamedSongPlayer } from "./audio/streamed-song";
import type { MusicCall } from "./audio/worklet";
import type { DoomEvent, Engine } from "./engine";
import { fetchFile } from "./files";
import { showNotice } from "./page";
import { Tag } from "./protocol";

const MUSIC_EXPORTS_BY_TAG: Record<number, string> = {
  [Tag.musicPlay]: "play",
  [Tag.musicPause]: "pause",
  [Tag.musicResume]: "resume",
  [Tag.musicStop]: "stop",
  [Tag.musicUnregister]: "unregister",
  [Tag.musicVolume]: "set_volume",
};

const context = new AudioContext();
let synthesizerWasm: Promise<ArrayBuffer> | undefined;

// Browsers keep an audio context suspended until a user gesture.
for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, () => void context.resume(), true);
document.addEventListener("visibilitychange", () => void (document.hidden ? context.suspend() : context.resume()));

async function loadSynthesizer(): Promise<ArrayBuffer> {
  if (!isSecureContext) throw new Error("Music needs the page to be served over HTTPS, or from localhost.");
  await context.audioWorklet.addModule("worklet.js");
  return (await fetchFile("doom_music.wasm")).arrayBuffer();
}

export class GameAudio {
  private readonly effects = new EffectPlayer(context);
  private readonly streamedSong = new StreamedSongPlayer(context);

  private constructor(
    private readonly engine: Engine,
    private readonly music?: AudioWorkletNode,
  ) {}

  /** If the synthesizer cannot be loaded, this shows the error, and only sound effects play. */
  static async create(engine: Engine): Promise<GameAudio> {
    try {
      const processorOptions = { wasm: await (synthesizerWasm ??= loadSynthesizer()) };
      const music = new AudioWorkletNode(context, "music", { outputChannelCount: [2], processorOptions });
      music.port.onmessage = () => showNotice("Cannot play a song: its format is unknown, or it or GENMIDI is damaged.");
      music.connect(context.destination);
      return new GameAudio(engine, music);
    } catch (error) {
      showNotice(error);
      return new GameAudio(engine);
    }
  }

  /** Plays a sound or music event, and ignores any other. */
  handleEvent({ tag, values }: DoomEvent): void {
    const getValue = (index: number): number => values[index] ?? 0;
    const viewPayload = (index: number): Uint8Array<ArrayBuffer> =>
      this.engine.viewBytes(getValue(index), getValue(index + 1));
    const name = MUSIC_EXPORTS_BY_TAG[tag];
    if (name) {
      this.streamedSong.handleEvent(tag, values);
      return this.postToWorklet({ name, values });
    }
    switch (tag) {
      case Tag.musicBank:
        return this.postToWorklet({ name: "set_genmidi", values: [], bytes: viewPayload(0).slice() });
      case Tag.musicRegister:
        if (isAudioFile(viewPayload(1))) return this.streamedSong.loadSong(getValue(0), viewPayload(1));
        return this.postToWorklet({ name: "register", values: [getValue(0)], bytes: viewPayload(1).slice() });
      case Tag.soundStart:
        return this.effects.startSound(getValue(0), viewPayload(2), getValue(4), getValue(5), getValue(6));
      case Tag.soundUpdate:
        return this.effects.updateSound(getValue(0), getValue(1), getValue(2));
      case Tag.soundStop:
        return this.effects.stopSound(getValue(0));
    }
  }

  close(): void {
    this.effects.close();
    this.streamedSong.close();
    this.postToWorklet("close");
    this.music?.disconnect();
  }

  private postToWorklet(call: MusicCall | "close"): void {
    this.music?.port.postMessage(call);
  }
}
