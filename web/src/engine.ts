// Wraps one instance of doom.wasm, so that callers deal with values instead of addresses.

import {
  ARGV_SIZE,
  EVENT_HEADER_SIZE,
  FRAME_HEIGHT,
  FRAME_WIDTH,
  PALETTE_SIZE,
  SETTINGS_BIT_COUNT,
  SETTINGS_LAYOUT,
  STATUS_LAYOUT,
  StatusFlag,
  Tag,
  TYPED_CHARACTER_BIT,
} from "./protocol";

export interface GameFile {
  /** Selects the export that stages the file: `wasmdoom_<role>_alloc`. */
  role: "wad" | "pwad" | "patch" | "demo";
  name: string;
  bytes: Uint8Array;
}

export interface DoomEvent {
  tag: number;
  /** The payload as 32-bit numbers. */
  values: number[];
  /** The payload of an info, warning or error event, and otherwise "". */
  text: string;
}

export interface Status {
  isMenuOpen: boolean;
  isPromptOpen: boolean;
  isTyping: boolean;
  isPlaying: boolean;
  isAutomapOpen: boolean;
  /** A hash of the loaded files. Games can load each other's saves only if it is equal. */
  fingerprint: number;
}

export interface Frame {
  /** Palette indices, row by row. */
  pixels: Uint8Array;
  /** 256 RGB colors. */
  palette: Uint8Array;
}

type Exports = { memory: WebAssembly.Memory } & Record<`wasmdoom_${string}`, (...values: number[]) => number>;

const ALL_SETTINGS_BITS = (1 << SETTINGS_BIT_COUNT) - 1;

export class Engine {
  private constructor(readonly exports: Exports) {}

  /** Starts a game and returns it with its startup events. Throws the module's error message if it cannot start. */
  static async startGame(
    module: WebAssembly.Module,
    files: GameFile[],
    flags: string[],
  ): Promise<[Engine, DoomEvent[]]> {
    const engine = new Engine((await WebAssembly.instantiate(module)).exports as Exports);
    const encoder = new TextEncoder();
    for (const { role, name, bytes } of files) {
      engine.copyToModule(`${role}_alloc`, bytes);
      engine.copyToModule("name_alloc", encoder.encode(name));
    }
    const argv = encoder.encode(flags.map((word) => `${word}\0`).join("") + "\0");
    if (argv.length > ARGV_SIZE) {
      throw new Error(`The flags in the URL take ${argv.length} bytes, but the limit is ${ARGV_SIZE}.`);
    }
    engine.viewBytes(engine.callExport("argv_ptr"), argv.length).set(argv);
    engine.callExport("init");
    const events = engine.takeEvents();
    const error = events.find((event) => event.tag === Tag.error);
    if (error) throw new Error(error.text);
    return [engine, events];
  }

  /** Returns whether `bytes` is the WAD of a complete game, instead of an add-on or another kind of file. */
  static async isCompleteGame(module: WebAssembly.Module, bytes: Uint8Array): Promise<boolean> {
    const engine = new Engine((await WebAssembly.instantiate(module)).exports as Exports);
    engine.copyToModule("pwad_alloc", bytes);
    return engine.callExport("probe_iwad") !== 0;
  }

  /** Calls the export `wasmdoom_<name>`, and returns its result as an unsigned number. */
  callExport(name: string, ...values: number[]): number {
    return this.exports[`wasmdoom_${name}`]!(...values) >>> 0;
  }

  /** Returns a view of the module's memory. It is valid until the next call of an export. */
  viewBytes(address: number, length: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.exports.memory.buffer, address, length);
  }

  takeEvents(): DoomEvent[] {
    const [address, length] = [this.callExport("events_ptr"), this.callExport("events_len")];
    const log = new DataView(this.exports.memory.buffer, address, length);
    const events: DoomEvent[] = [];
    for (let offset = 0; offset < length; ) {
      const [tag, size] = [log.getUint16(offset, true), log.getUint16(offset + 2, true)];
      const start = offset + EVENT_HEADER_SIZE;
      const values = Array.from({ length: size >> 2 }, (_, index) => log.getUint32(start + 4 * index, true));
      const text = tag <= Tag.error ? new TextDecoder().decode(this.viewBytes(address + start, size)) : "";
      events.push({ tag, values, text });
      offset = start + size;
    }
    this.callExport("events_clear");
    return events;
  }

  /** Draws a frame interpolated by `fraction`, from 0 (the previous tic) to 1 (the latest tic). */
  drawFrame(fraction: number): Frame {
    this.callExport("draw", fraction);
    return {
      pixels: this.viewBytes(this.callExport("get_framebuffer"), FRAME_WIDTH * FRAME_HEIGHT),
      palette: this.viewBytes(this.callExport("get_palette"), PALETTE_SIZE),
    };
  }

  get status(): Status {
    this.callExport("snapshot_status");
    const record = this.viewRecord("status_ptr", STATUS_LAYOUT.length);
    const hasFlag = (flag: number): boolean => (record[STATUS_LAYOUT.flags]! & flag) !== 0;
    return {
      isMenuOpen: hasFlag(StatusFlag.menu),
      isPromptOpen: hasFlag(StatusFlag.prompt),
      isTyping: hasFlag(StatusFlag.typing),
      isPlaying: hasFlag(StatusFlag.playing),
      isAutomapOpen: hasFlag(StatusFlag.automap),
      fingerprint: record[STATUS_LAYOUT.fingerprint]!,
    };
  }

  /** The editable fields of the settings record, in order. */
  get settings(): number[] {
    this.callExport("snapshot_settings");
    const record = this.viewRecord("settings_ptr", SETTINGS_LAYOUT.length);
    return [...record.subarray(SETTINGS_LAYOUT.firstEditable, SETTINGS_LAYOUT.bits)];
  }

  set settings(values: number[]) {
    const merged = this.settings.map((value, index) => values[index] ?? value);
    const record = this.viewRecord("settings_ptr", SETTINGS_LAYOUT.length);
    record.set([...merged, ALL_SETTINGS_BITS], SETTINGS_LAYOUT.firstEditable);
    this.callExport("apply_settings");
  }

  setSaveSlot(slot: number, save: Uint8Array): void {
    this.copyToModule("save_slot_alloc", save, slot);
    this.callExport("save_commit", slot, save.length);
  }

  sendUiKey(code: number, isDown: boolean): void {
    this.callExport("send_ui_key", code, Number(isDown));
  }

  tapUiKey(code: number): void {
    this.sendUiKey(code, true);
    this.sendUiKey(code, false);
  }

  typeCharacter(character: string): void {
    this.callExport("keydown", TYPED_CHARACTER_BIT | character.charCodeAt(0));
  }

  sendAction(action: number, isHeld: boolean): void {
    this.callExport("send_action", action, Number(isHeld));
  }

  private viewRecord(pointerExport: string, wordCount: number): Uint32Array {
    return new Uint32Array(this.exports.memory.buffer, this.callExport(pointerExport), wordCount);
  }

  /** Copies `bytes` to the address that `allocatorExport(...leadingArguments, bytes.length)` returns. */
  private copyToModule(allocatorExport: string, bytes: Uint8Array, ...leadingArguments: number[]): void {
    const address = this.callExport(allocatorExport, ...leadingArguments, bytes.length);
    if (address === 0) throw new Error(this.takeEvents().at(-1)?.text);
    this.viewBytes(address, bytes.length).set(bytes);
  }
}
