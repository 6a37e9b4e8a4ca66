// Tests of doom.wasm through its exports. DOOM_CLI is the path of the native program to compare with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import {
  buildPwad, filterByTag, findLump, getFreedoomPath, KEY, PLAYER_OFFSET, readFreedoom, readWasm, startGame, TAG,
} from "./host.js";

const IMP = 11;
const toKeyCodes = (text) => [...Buffer.from(text)];
const startLevel = () => startGame("-warp 1 1 -nomelt").runTics(1);

const bytes = readWasm("doom.wasm");

test("the module has no imports", () => {
  assert.deepEqual(WebAssembly.Module.imports(new WebAssembly.Module(bytes)), []);
});

for (const phase of [1, 2]) {
  for (const demo of phase === 1 ? ["DEMO1", "DEMO2", "DEMO3", "DEMO4"] : ["DEMO1", "DEMO2", "DEMO3"]) {
    test(`${demo} of Freedoom ${phase} matches the native build's frames`, () => {
      const command = ["trace", "--iwad", getFreedoomPath(phase), "--demo", demo];
      const trace = execFileSync(process.env.DOOM_CLI ?? "doom-cli", command, { encoding: "utf8", maxBuffer: 1e8 });
      const [header, ...rows] = trace.trimEnd().split("\n").map((row) => row.split("\t"));
      const wad = readFreedoom(phase);
      const doom = startGame("-nomelt", { wad, demo: findLump(wad, demo) });
      assert.deepEqual(filterByTag(doom.takeEvents(), TAG.demoStarted)[0].values, [rows.length]);

      // These views are created once, which also checks that memory does not grow during the demo.
      const pixels = doom.viewBytes(doom.get_framebuffer(), 320 * 200);
      const palette = doom.viewBytes(doom.get_palette(), 768);
      const palettes = findLump(wad, "PLAYPAL");
      for (const row of rows) {
        const getColumn = (name) => row[header.indexOf(name)];
        doom.tick();
        doom.events_clear();
        const checksums = [crc32(pixels.subarray(0, 320 * 168)), crc32(pixels.subarray(320 * 168))];
        assert.deepEqual(checksums, ["view", "bar"].map((name) => parseInt(getColumn(name), 16)), `tic ${row[0]}`);
        // The original's gamma table adds 1 to color components below 128.
        assert.ok(Math.abs(palette[0] - palettes[768 * getColumn("palette")]) <= 1, `the palette differs at tic ${row[0]}`);
      }
    });
  }
}

test("a failed init writes an error event, and later calls do not trap", () => {
  const wad = readFreedoom(1);
  for (const [flags, files, expectedMessage] of [
    ["", {}, /no IWAD/],
    ["", { wad: Buffer.from("junk") }, /^the IWAD: .*not a WAD/],
    ["", { wad: wad.subarray(0, 1000) }, /damaged/],
    ["", { wad, pwad: Buffer.from("PK\x03\x04"), name: Buffer.from("maps.zip") }, /^maps\.zip: .*zip/],
    ["", { wad, demo: Buffer.from([1, 2]) }, /demo/],
    ["-warp 9 9", { wad }, /E9M9/],
    ["-skill six", { wad }, /-skill takes/],
  ]) {
    const doom = startGame(flags, files);
    assert.match(filterByTag(doom.takeEvents(), TAG.error)[0].text, expectedMessage);
    for (const name of ["tick", "keydown", "send_mouse", "apply_player", "apply_map_objects", "apply_settings"]) {
      doom[name](1, 1, 1);
    }
    assert.deepEqual([doom.snapshot_player(), doom.snapshot_map_objects()], [0, 0]);
  }
});

test("an invalid length or slot is rejected", () => {
  const doom = startLevel();
  assert.deepEqual([doom.wad_alloc(-1), doom.save_slot_ptr(6), doom.save_slot_alloc(0, -1)], [0, 0, 0]);
  doom.takeEvents();
  doom.save_commit(99, 1);
  doom.save_commit(0, -1);
  assert.equal(filterByTag(doom.takeEvents(), TAG.warning).length, 2);
});

test("loading a level writes level, instrument bank and music events", () => {
  const wad = readFreedoom(2);
  const doom = startGame("-warp 7 -skill 4 -mode commercial", { wad }).runTics(1);
  const events = doom.takeEvents();
  assert.deepEqual(filterByTag(events, TAG.warning), []);
  assert.deepEqual(filterByTag(events, TAG.levelLoaded)[0].values, [1, 7, 3]);
  assert.deepEqual(doom.viewBytes(...filterByTag(events, TAG.musicBank)[0].values), findLump(wad, "GENMIDI"));
  const [handle, ...song] = filterByTag(events, TAG.musicRegister)[0].values;
  assert.deepEqual(doom.viewBytes(...song), findLump(wad, "D_SHAWN"));
  assert.deepEqual(filterByTag(events, TAG.musicPlay)[0].values, [handle, 1]);
  assert.deepEqual(filterByTag(events, TAG.musicVolume)[0].values, [8]);
});

test("keys move and fire, and the sound event points to its lump", () => {
  const doom = startLevel();
  const x = doom.snapshotPlayer()[PLAYER_OFFSET.x];
  doom.keydown(KEY.up);
  doom.keydown(KEY.ctrl);
  const events = doom.runTics(30).takeEvents();
  assert.notEqual(doom.snapshotPlayer()[PLAYER_OFFSET.x], x);
  assert.deepEqual(filterByTag(events, TAG.weaponFired)[0].values, [1, 0, 49]);
  const [, , data, length] = filterByTag(events, TAG.soundStart).find((sound) => sound.values[1] === 1).values;
  assert.deepEqual(doom.viewBytes(data, length), findLump(readFreedoom(1), "DSPISTOL"));
});

test("a cheat is entered once, by keys, by typed characters, or by both", () => {
  for (const typedBits of [[0], [0x100], [0, 0x100], [0x100, 0]]) {
    const doom = startLevel();
    for (const code of toKeyCodes("iddqd")) {
      typedBits.forEach((typedBit) => doom.keydown(typedBit | code));
      doom.runTics(1).keyup(code);
    }
    assert.deepEqual(filterByTag(doom.takeEvents(), TAG.cheat).map((cheat) => cheat.values), [[0, 1]]);
    assert.equal(doom.snapshotPlayer()[PLAYER_OFFSET.cheats], 2);
  }
});

test("the event log grows instead of dropping unread events", () => {
  const [drained, undrained] = [0, 1].map(() => startGame("-playdemo demo1"));
  let eventCount = 0;
  for (let tic = 0; tic < 30_000; tic++) {
    drained.step();
    undrained.step();
    eventCount += drained.takeEvents().length;
  }
  assert.ok(undrained.events_len() > 2 ** 18);
  assert.equal(undrained.takeEvents().length, eventCount);
});

test("a save from the menu loads in another instance, committed before or after init", () => {
  const doom = startLevel();
  doom.keydown(KEY.up);
  doom.runTics(20).keyup(KEY.up);
  doom.runTics(70).pressKeys(KEY.f2, KEY.enter, ...toKeyCodes("ab"), KEY.enter);
  const [slot, data, length] = filterByTag(doom.takeEvents(), TAG.saveWritten)[0].values;
  const commitSave = (other) => {
    other.viewBytes(other.save_slot_ptr(slot), length).set(doom.viewBytes(data, length));
    other.save_commit(slot, length);
  };
  const [committedBeforeInit, committedAfterInit] = [startGame("-nomelt", undefined, commitSave), startGame("-nomelt")];
  commitSave(committedAfterInit);
  for (const other of [committedBeforeInit, committedAfterInit]) {
    other.pressKeys(KEY.f3, KEY.enter);
    assert.equal(other.snapshotPlayer()[PLAYER_OFFSET.x], doom.snapshotPlayer()[PLAYER_OFFSET.x]);
  }
});

test("apply_player applies only the fields that bits selects", () => {
  const doom = startLevel();
  const player = doom.snapshotPlayer();
  assert.deepEqual([...player.subarray(0, 5)], [100, 0, 0, 1, 10]);
  const x = player[PLAYER_OFFSET.x] + 0x10000;
  const edits = { health: 55, keys: 5, weapons: 7, ammo: 999, x, pending: 2, cheats: 3 };
  for (const [name, value] of Object.entries(edits)) player[PLAYER_OFFSET[name]] = value;
  player[PLAYER_OFFSET.bits] = 1 | (1 << 4) | (1 << 16) | (1 << 17) | (1 << 18) | (1 << 21);
  doom.apply_player();
  const editedPlayer = doom.runTics(50).snapshotPlayer();
  const fieldNames = ["health", "keys", "weapons", "ammo", "x", "ready", "cheats"];
  const fields = fieldNames.map((name) => editedPlayer[PLAYER_OFFSET[name]]);
  assert.deepEqual(fields, [55, 5, 7, 999, x, 2, 0]);
});

test("apply_map_objects applies valid edits and warns about invalid ones", () => {
  const doom = startLevel();
  const [first, second] = doom.snapshotObjects().filter((object) => object[4] === IMP);
  Object.assign(first, { 5: 0, 7: 0b0001 });
  Object.assign(second, { 4: 9999, 7: 0b0100 });
  doom.takeEvents();
  doom.apply_map_objects();
  const events = doom.takeEvents();
  assert.equal(filterByTag(events, TAG.enemyKilled)[0].values[0], IMP);
  assert.match(filterByTag(events, TAG.warning)[0].text, /not a mobj type/);
});

test("settings change through the record and through keys", () => {
  const doom = startLevel();
  doom.snapshot_settings();
  const settings = doom.viewWords(doom.settings_ptr(), 11);
  assert.deepEqual([...settings], [0, 1, 1, 2, 8, 8, 5, 1, 10, 0, 0]);
  Object.assign(settings, { 4: 1, 5: 999, 10: 0b10 });
  doom.apply_settings();
  doom.pressKeys(KEY.minus);
  doom.snapshot_settings();
  assert.deepEqual([...settings.subarray(4, 9)], [8, 15, 5, 1, 9]);
  const changes = filterByTag(doom.takeEvents(), TAG.settingsChanged);
  assert.deepEqual(changes.map((event) => event.values[0]), [0b10, 0b10000]);
});

test("a DeHackEd patch is applied from a PWAD or from its own file", () => {
  const buildPatch = (health) => Buffer.from(`Patch File for DeHackEd v3.0\nMisc 0\nInitial Health = ${health}\n`);
  const getInitialHealth = (files) =>
    startGame("-warp 1 1", { wad: readFreedoom(1), ...files }).snapshotPlayer()[PLAYER_OFFSET.health];
  assert.equal(getInitialHealth({ pwad: buildPwad([["DEHACKED", buildPatch(42)]]) }), 42);
  assert.equal(getInitialHealth({ patch: buildPatch(43) }), 43);
});

test("a recorded demo plays back to the same player state", () => {
  const doom = startGame("-warp 1 1 -nomelt -record");
  doom.send_analog(1, 0, 0.2);
  const length = doom.runTics(50).snapshot_recording();
  const playback = startGame("-nomelt", { wad: readFreedoom(1), demo: doom.viewBytes(doom.recording_ptr(), length) });
  assert.deepEqual(playback.runTics(50).snapshotPlayer(), doom.snapshotPlayer());
});
