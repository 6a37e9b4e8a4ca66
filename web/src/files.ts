// Downloads the site's files and reads the user's local files.

import { Engine, type GameFile } from "./engine";
import { showProgress } from "./page";
import { MAX_FILE_SIZE } from "./protocol";

/** An IWAD that the site hosts, as listed in games.json. */
export interface HostedGame {
  file: string;
  title: string;
  size: number;
  episodes: boolean;
}

const WAD = { headerSize: 12, countOffset: 4, directoryOffset: 8, entrySize: 16, nameOffset: 8 };

export async function fetchFile(path: string): Promise<Response> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new Error(`${path} could not be fetched (${response?.status ?? "no connection"}).`);
  return response;
}

/** Downloads a hosted IWAD and shows the progress. */
export async function downloadGame({ file, title, size }: HostedGame): Promise<GameFile> {
  showProgress(title, 0);
  let receivedBytes = 0;
  const progressCounter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output): void {
      receivedBytes += chunk.length;
      showProgress(title, receivedBytes / size);
      output.enqueue(chunk);
    },
  });
  const body = (await fetchFile(file)).body?.pipeThrough(progressCounter);
  return { role: "wad", name: file, bytes: new Uint8Array(await new Response(body).arrayBuffer()) };
}

/** Reads a local file and infers its role. An unrecognized file is passed as a PWAD, for the engine to reject. */
export async function readLocalFile(file: File, module: WebAssembly.Module): Promise<GameFile> {
  if (file.size > MAX_FILE_SIZE) {
    throw new Error(`${file.name}: its ${file.size} bytes exceed the limit of ${MAX_FILE_SIZE} bytes`);
  }
  showProgress(file.name);
  const { name } = file;
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Many add-ons have an IWAD header, so the engine decides from the lumps.
  if (readAscii(bytes, 1, 3) === "WAD" && (await Engine.isCompleteGame(module, bytes))) {
    return { role: "wad", name, bytes };
  }
  if (/\.(deh|bex)$/i.test(name)) return { role: "patch", name, bytes };
  return { role: /\.(lmp|replay)$/i.test(name) ? "demo" : "pwad", name, bytes };
}

/** Separates the IWAD from the add-ons. A complete game with a PWAD header is an add-on if there is another game. */
export function separateIwad(files: GameFile[]): { iwad: GameFile | undefined; addOns: GameFile[] } {
  const games = files.filter((file) => file.role === "wad");
  const iwads = games.filter(({ bytes }) => readAscii(bytes, 0, 4) === "IWAD");
  const iwad = iwads.at(-1) ?? games[0];
  const addOns = files.filter((file) => file !== iwad && !iwads.includes(file));
  return { iwad, addOns: addOns.map((file) => (file.role === "wad" ? { ...file, role: "pwad" } : file)) };
}

/** Returns whether the WAD's maps are named ExMy instead of MAPxx, or undefined if it has no maps. */
export function hasEpisodes({ bytes }: GameFile): boolean | undefined {
  if (bytes.length < WAD.headerSize || readAscii(bytes, 1, 3) !== "WAD") return undefined;
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const start = header.getUint32(WAD.directoryOffset, true);
  const end = Math.min(bytes.length, start + header.getUint32(WAD.countOffset, true) * WAD.entrySize);
  for (let entryOffset = start; entryOffset < end; entryOffset += WAD.entrySize) {
    const name = readAscii(bytes, entryOffset + WAD.nameOffset, 6);
    if (/^(E\dM\d|MAP\d\d)\0/.test(name)) return name.startsWith("E");
  }
  return undefined;
}

function readAscii(bytes: Uint8Array, start: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(start, start + length));
}
