// A test host for the modules. It uses only the documented interface, not the page's generated constants.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { findWad } from "../site.js";

export const readWasm = (file) => readFileSync(new URL(`../../target/wasm/${file}`, import.meta.url));

export function getFreedoomPath(phase) {
  const path = findWad(`freedoom${phase}.wad`);
  assert.ok(path, "Freedoom is not installed");
  return path;
}

export const readFreedoom = (phase) => readFileSync(getFreedoomPath(phase));

export function findLump(wad, name) {
  for (let index = wad.readUInt32LE(4) - 1; index >= 0; index--) {
    const entry = wad.subarray(wad.readUInt32LE(8) + 16 * index);
    if (entry.toString("latin1", 8, 16).split("\0")[0] === name) {
      return wad.subarray(entry.readUInt32LE(0), entry.readUInt32LE(0) + entry.readUInt32LE(4));
    }
  }
  assert.fail(`the WAD has no lump named ${name}`);
}

/** Returns the lumps of the IWAD's last map, keyed by name and in WAD order. */
export function getLastMapLumps(wad) {
  const names = "THINGS LINEDEFS SIDEDEFS VERTEXES SEGS SSECTORS NODES SECTORS REJECT BLOCKMAP".split(" ");
  return Object.fromEntries(names.map((name) => [name, findLump(wad, name)]));
}

/** Builds a PWAD that contains one map. */
export const buildMapWad = (name, lumps) => buildPwad([[name, Buffer.alloc(0)], ...Object.entries(lumps)]);

export function buildPwad(lumps) {
  const header = Buffer.from("PWAD\0\0\0\0\x0c\0\0\0");
  header.writeUInt32LE(lumps.length, 4);
  let dataOffset = 12 + 16 * lumps.length;
  const entries = lumps.map(([name, bytes]) => {
    const entry = Buffer.alloc(16);
    entry.writeUInt32LE(dataOffset, 0);
    entry.writeUInt32LE(bytes.length, 4);
    entry.write(name, 8);
    dataOffset += bytes.length;
    return entry;
  });
  return Buffer.concat([header, ...entries, ...lumps.map(([, bytes]) => bytes)]);
}

const compiledModules = {};

/** Returns the exports of a new instance with `prefix` removed, and functions that view its memory. */
export function instantiateModule(file, prefix) {
  const { exports } = new WebAssembly.Instance((compiledModules[file] ??= new WebAssembly.Module(readWasm(file))));
  return {
    ...Object.fromEntries(Object.entries(exports).map(([name, value]) => [name.replace(prefix, ""), value])),
    viewBytes: (address, length) => Buffer.from(exports.memory.buffer, address, length),
    viewWords: (address, count) => new Int32Array(exports.memory.buffer, address, count),
  };
}

/** Stages `files`, whose keys select the export `<key>_alloc`, and starts a game with `flags`. */
export function startGame(flags, files = { wad: readFreedoom(1) }, beforeInit = () => {}) {
  const doom = instantiateModule("doom.wasm", "wasmdoom_");
  for (const [role, bytes] of Object.entries(files)) {
    doom.viewBytes(doom[`${role}_alloc`](bytes.length), bytes.length).set(bytes);
  }
  const argv = Buffer.from(`${flags.replaceAll(" ", "\0")}\0\0`);
  doom.viewBytes(doom.argv_ptr(), argv.length).set(argv);
  beforeInit(doom);
  doom.init();

  doom.takeEvents = () => {
    const events = [];
    for (let log = doom.viewBytes(doom.events_ptr(), doom.events_len()); log.length > 0; ) {
      const payload = log.subarray(4, 4 + log.readUInt16LE(2));
      const values = Array.from({ length: payload.length >> 2 }, (_, index) => payload.readInt32LE(4 * index));
      events.push({ tag: log.readUInt16LE(0), values, text: payload.toString() });
      log = log.subarray(4 + payload.length);
    }
    doom.events_clear();
    return events;
  };
  doom.runTics = (tics) => {
    for (let tic = 0; tic < tics; tic++) doom.tick();
    return doom;
  };
  doom.pressKeys = (...keys) => {
    for (const key of keys) {
      doom.keydown(key);
      doom.tick();
      doom.keyup(key);
      doom.tick();
    }
  };
  doom.snapshotPlayer = () => (doom.snapshot_player() ? doom.viewWords(doom.player_snapshot_ptr(), 40) : undefined);
  doom.snapshotObjects = () => {
    const count = doom.snapshot_map_objects();
    return Array.from({ length: count }, (_, index) => doom.viewWords(doom.map_objects_ptr() + 32 * index, 8));
  };
  return doom;
}

/** DOOM's codes for keys. */
export const KEY = {
  up: 0xad, down: 0xaf, left: 0xac, right: 0xae, ctrl: 0x9d,
  enter: 13, escape: 27, tab: 9, minus: 45, f2: 0xbc, f3: 0xbd,
};

/** Offsets of fields in the player record, in 32-bit words. */
export const PLAYER_OFFSET = {
  health: 0, ready: 3, pending: 4, cheats: 6, keys: 16, weapons: 17, ammo: 18, x: 32, bits: 39,
};

/** Event tags, as documented in doom.h. */
export const TAG = {
  warning: 2, error: 3, soundStart: 10, musicBank: 20, musicRegister: 21, musicPlay: 22, musicVolume: 27,
  saveWritten: 30, levelLoaded: 101, weaponFired: 120, enemyKilled: 130, cheat: 172, settingsChanged: 180,
  demoStarted: 201, saveLoaded: 203,
};

export const filterByTag = (events, tag) => events.filter((event) => event.tag === tag);
