// Runs one game at 35 tics per second, and draws on every animation frame.

import { GameAudio } from "./audio";
import type { DoomEvent, Engine } from "./engine";
import { connectInput } from "./input";
import { showNotice } from "./page";
import { Tag, TICS_PER_SECOND } from "./protocol";
import { presentFrame } from "./screen";
import { loadSaves, loadSettings, storeSave, storeSettings } from "./storage";

/** Limits catching up: after a longer stall, the game loses time instead of jumping ahead. */
const MAX_TICS_PER_FRAME = 4;

function createErrorHandler(description: string): (error: unknown) => void {
  return (error) => showNotice(`${description}: ${String(error)}`);
}

interface GameCallbacks {
  onWarning: (text: string) => void;
  onQuit: () => void;
}

export class Game {
  private readonly abortController = new AbortController();
  /** The stored save in each slot that the menu lists. The engine itself protects one that it cannot load. */
  private readonly replaceableSaves = new Map<number, Uint8Array>();

  private constructor(
    private readonly engine: Engine,
    private readonly audio: GameAudio,
    private readonly callbacks: GameCallbacks,
  ) {}

  /** Loads the stored saves and settings into a newly started `engine`, and starts the main loop. */
  static async start(engine: Engine, startupEvents: DoomEvent[], callbacks: GameCallbacks): Promise<Game> {
    const game = new Game(engine, await GameAudio.create(engine), callbacks);
    startupEvents.forEach((event) => game.handleEvent(event));
    await game.loadStoredData().catch(createErrorHandler("Cannot read browser storage, so saves will not persist"));
    game.startMainLoop();
    return game;
  }

  stop(): void {
    this.abortController.abort();
    this.audio.close();
  }

  private async loadStoredData(): Promise<void> {
    const saves = await loadSaves(this.engine.status.fingerprint);
    saves.forEach((save, slot) => {
      if (!save) return;
      this.engine.setSaveSlot(slot, save);
      this.replaceableSaves.set(slot, save);
    });
    this.engine.settings = await loadSettings();
  }

  private async writeSave(slot: number, save: Uint8Array): Promise<void> {
    const keptSave = await storeSave(this.engine.status.fingerprint, slot, save, this.replaceableSaves.get(slot));
    this.replaceableSaves.set(slot, keptSave ?? save);
    if (!keptSave) return;
    this.engine.setSaveSlot(slot, keptSave);
    showNotice("The game was not saved: another tab has used this slot. Use another, or save again to replace it.");
  }

  private startMainLoop(): void {
    const { signal } = this.abortController;
    const pollInput = connectInput(this.engine, signal);
    let previousTime: number | undefined;
    let pendingTics = 1;
    // The time while the tab is hidden does not count.
    document.addEventListener("visibilitychange", () => (previousTime = undefined), { signal });

    const runFrame = (now: number): void => {
      if (signal.aborted) return;
      requestAnimationFrame(runFrame);
      if (document.hidden) return;
      const elapsedTics = ((now - (previousTime ?? now)) * TICS_PER_SECOND) / 1000;
      pendingTics = Math.min(pendingTics + elapsedTics, MAX_TICS_PER_FRAME);
      previousTime = now;
      try {
        pollInput();
        for (; pendingTics >= 1; pendingTics--) this.engine.callExport("step");
        presentFrame(this.engine.drawFrame(pendingTics));
      } catch (error) {
        this.stop();
        showNotice(error);
      }
      this.engine.takeEvents().forEach((event) => this.handleEvent(event));
    };
    requestAnimationFrame(runFrame);
  }

  private handleEvent(event: DoomEvent): void {
    const { engine } = this;
    switch (event.tag) {
      case Tag.warning:
        return this.callbacks.onWarning(event.text);
      case Tag.error:
        return showNotice(event.text);
      case Tag.saveWritten: {
        const [slot = 0, address = 0, length = 0] = event.values;
        const stored = this.writeSave(slot, engine.viewBytes(address, length).slice());
        return void stored.catch(createErrorHandler("Cannot store the save, so it will be lost when the page closes"));
      }
      case Tag.settingsChanged:
        return void storeSettings(engine.settings).catch(createErrorHandler("Cannot store the settings"));
      case Tag.quitRequested:
        return this.callbacks.onQuit();
      default:
        return this.audio.handleEvent(event);
    }
  }
}
