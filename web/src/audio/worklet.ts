// Runs doom_music.wasm on the audio thread.

/** A call of the export `wasmdoom_music_<name>`. `bytes` is passed after `values`, as an address and a length. */
export interface MusicCall {
  name: string;
  values: number[];
  bytes?: Uint8Array;
}

type Exports = { memory: WebAssembly.Memory } & Record<`wasmdoom_${string}`, (...values: number[]) => number>;

declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new (options: never) => AudioWorkletProcessor): void;

class MusicProcessor extends AudioWorkletProcessor {
  private readonly exports: Exports;
  private isOpen = true;

  constructor({ processorOptions }: { processorOptions: { wasm: ArrayBuffer } }) {
    super();
    this.exports = new WebAssembly.Instance(new WebAssembly.Module(processorOptions.wasm)).exports as Exports;
    this.callExport("init", sampleRate);
    this.port.onmessage = ({ data }: MessageEvent<MusicCall | "close">) => {
      if (data === "close") this.isOpen = false;
      else this.handleCall(data);
    };
  }

  process(_: unknown, [[left, right]]: [[Float32Array, Float32Array]]): boolean {
    const address = this.callExport("render", left.length);
    const samples = new Float32Array(this.exports.memory.buffer, address, 2 * left.length);
    for (let frame = 0; frame < left.length; frame++) {
      left[frame] = samples[2 * frame]!;
      right[frame] = samples[2 * frame + 1]!;
    }
    return this.isOpen;
  }

  private handleCall({ name, values, bytes }: MusicCall): void {
    if (!bytes) return void this.callExport(name, ...values);
    const address = this.callExport("alloc", bytes.length);
    if (address) new Uint8Array(this.exports.memory.buffer, address, bytes.length).set(bytes);
    if (!this.callExport(name, ...values, address, bytes.length)) this.port.postMessage("rejected");
  }

  private callExport(name: string, ...values: number[]): number {
    return this.exports[`wasmdoom_music_${name}`]!(...values) >>> 0;
  }
}

registerProcessor("music", MusicProcessor);
