// Tests of doom_music.wasm through its exports, as an audio worklet calls them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { findLump, instantiateModule, readFreedoom, readWasm } from "./host.js";

const SAMPLE_RATE = 48_000;
const wad = readFreedoom(1);

function startSong(song = findLump(wad, "D_E1M1"), looping = 1) {
  const music = instantiateModule("doom_music.wasm", "wasmdoom_music_");
  const copyToModule = (bytes) => {
    const address = music.alloc(bytes.length);
    music.viewBytes(address, bytes.length).set(bytes);
    return [address, bytes.length];
  };
  music.init(SAMPLE_RATE);
  music.set_genmidi(...copyToModule(findLump(wad, "GENMIDI")));
  music.registerResult = music.register(7, ...copyToModule(song));
  music.play(7, looping);
  music.renderPeakLevel = (seconds) => {
    const address = music.render(seconds * SAMPLE_RATE);
    const samples = new Float32Array(music.memory.buffer, address, 2 * seconds * SAMPLE_RATE);
    return samples.reduce((maximum, sample) => Math.max(maximum, Math.abs(sample)), 0);
  };
  return music;
}

test("the module has no imports", () => {
  assert.deepEqual(WebAssembly.Module.imports(new WebAssembly.Module(readWasm("doom_music.wasm"))), []);
});

test("a song plays, pauses, resumes and stops", () => {
  const music = startSong();
  const isAudible = () => (music.renderPeakLevel(0.1), music.renderPeakLevel(1) > 0.001);
  assert.ok(isAudible());
  music.pause(7);
  assert.ok(!isAudible());
  music.resume(7);
  music.stop(8);
  assert.ok(isAudible() && music.active());
  music.unregister(7);
  assert.ok(!isAudible() && !music.active());
});

test("volume 0 is silent, and higher volumes are louder", () => {
  const [silent, quiet, loud] = [0, 4, 16].map((volume) => {
    const music = startSong();
    music.set_volume(volume);
    music.renderPeakLevel(0.1);
    return music.renderPeakLevel(2);
  });
  assert.ok(silent === 0 && quiet > 0 && loud > quiet && loud <= 1, `${[silent, quiet, loud]}`);
});

test("a song that does not loop ends", () => {
  // A MUS header, then one note for half a second.
  const song = Buffer.from("4d55531a080010000100000000000000" + "90bc7f46" + "803c0160", "hex");
  for (const looping of [0, 1]) {
    const music = startSong(song, looping);
    assert.ok(music.renderPeakLevel(0.25) > 0 && music.active());
    music.render(3 * SAMPLE_RATE);
    assert.equal(music.active(), looping);
  }
});

test("invalid bytes, addresses and lengths are rejected without a trap", () => {
  const music = startSong(Buffer.from("not a song"));
  assert.deepEqual([music.registerResult, music.active(), music.renderPeakLevel(0.1)], [0, 0, 0]);
  assert.deepEqual([music.register(1, -16, 99), music.alloc(-1), music.render(-1), music.init(1)], [0, 0, 0, 0]);
});
