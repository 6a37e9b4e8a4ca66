// Benchmarks doom.wasm on a demo, as `doom-cli timedemo` does natively, and on startup, saving and loading.
// Usage: node web/test/benchmark.js [PHASE] [DEMO]

import assert from "node:assert/strict";
import { buildMapWad, filterByTag, findLump, getLastMapLumps, KEY, readFreedoom, startGame, TAG } from "./host.js";

const [phase = 2, demoName = "DEMO1"] = process.argv.slice(2);
const wad = readFreedoom(phase);

/** Returns the duration of `operation` in milliseconds. */
function measureMilliseconds(operation) {
  const before = performance.now();
  operation();
  return performance.now() - before;
}

function measureTicsPerSecond(exportName) {
  const doom = startGame("-nomelt", { wad, demo: findLump(wad, demoName) });
  const [tics] = filterByTag(doom.takeEvents(), TAG.demoStarted)[0].values;
  const before = process.cpuUsage();
  for (let tic = 0; tic < tics; tic++) {
    doom[exportName]();
    doom.events_clear();
  }
  const { user, system } = process.cpuUsage(before);
  return (tics * 1e6) / (user + system);
}

/** Builds a PWAD that replaces the first map with the last, with its things repeated to at least `thingCount`. */
function buildCrowdedMap(thingCount) {
  const lumps = getLastMapLumps(wad);
  lumps.THINGS = Buffer.concat(Array(Math.ceil((10 * thingCount) / lumps.THINGS.length)).fill(lumps.THINGS));
  return buildMapWad(Number(phase) === 1 ? "E1M1" : "MAP01", lumps);
}

function measureLatencies(files) {
  let doom;
  const starting = measureMilliseconds(() => (doom = startGame("-nomelt -episode 1", { wad, ...files }).runTics(1)));
  doom.pressKeys(KEY.f2, KEY.enter, 97);
  const saving = measureMilliseconds(() => doom.pressKeys(KEY.enter));
  doom.pressKeys(KEY.f3);
  const loading = measureMilliseconds(() => doom.pressKeys(KEY.enter));
  assert.equal(filterByTag(doom.takeEvents(), TAG.saveLoaded).length, 1, "the save did not load");
  return { starting, saving, loading };
}

// The first runs include JIT compilation, so the best run is the steady-state speed.
const repeatRuns = (operation) => Array.from({ length: 4 }, operation);

const inputs = {
  "the first map": {},
  "20,000 things": { pwad: buildCrowdedMap(20_000) },
  "a 200 KB patch": { patch: Buffer.from("Frame 200\nDuration = 5\nNext frame = 201\n".repeat(5000)) },
};
const [framesPerSecond, ticsPerSecond] = ["tick", "step"].map((exportName) =>
  Math.round(Math.max(...repeatRuns(() => measureTicsPerSecond(exportName)))),
);
console.log(`Per second of CPU time: ${framesPerSecond} frames, or ${ticsPerSecond} tics without drawing`);
for (const [input, files] of Object.entries(inputs)) {
  const latencies = repeatRuns(() => measureLatencies(files));
  const formatMinimum = (key) => `${key} ${Math.min(...latencies.map((latency) => latency[key])).toFixed(1)} ms`;
  console.log(`With ${input}: ${Object.keys(latencies[0]).map(formatMinimum).join(", ")}`);
}
