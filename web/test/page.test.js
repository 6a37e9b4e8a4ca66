// Tests of the page in headless Chromium. Screenshots are written to target/screenshots.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { buildSite, serveSite } from "../site.js";
import { buildMapWad, buildPwad, getLastMapLumps, PLAYER_OFFSET, readFreedoom } from "./host.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const site = await buildSite();
const siteUrl = await serveSite(site, { host: "127.0.0.1", port: 0 });
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => Promise.all([browser.close(), site.dispose()]));

/** Opens the page in a new browser context with empty storage. The test fails if the page throws an error. */
async function openPage(t, query, options = {}, initScript = () => {}) {
  const page = await browser.newPage(options);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  t.after(() => page.context().close().then(() => assert.deepEqual(errors, [])));
  await page.addInitScript(initScript);
  await page.goto(siteUrl + query);
  await waitUntilLoaded(page);
  return page;
}

const waitUntilLoaded = (page) => page.locator("#loading").waitFor({ state: "hidden" });
const saveScreenshot = (page, name) =>
  page.screenshot({ path: join(import.meta.dirname, `../../target/screenshots/${name}.png`) });

function readRecord(page, snapshot, pointer, count) {
  const readInPage = ([snapshot, pointer, count]) =>
    doom.callExport(snapshot) && [...new Int32Array(doom.exports.memory.buffer, doom.callExport(pointer), count)];
  return page.evaluate(readInPage, [snapshot, pointer, count]);
}

async function getStatus(page) {
  const [tic, state, episode, map, skill, , flags] = await readRecord(page, "snapshot_status", "status_ptr", 8);
  return { tic, state, episode, map, skill, menu: (flags & 1) === 1 };
}

async function getPlayer(page) {
  const record = await readRecord(page, "snapshot_player", "player_snapshot_ptr", 40);
  const [x, y, , angle] = record.slice(PLAYER_OFFSET.x);
  return { position: [x, y], angle, bullets: record[PLAYER_OFFSET.ammo], weapon: record[PLAYER_OFFSET.ready] };
}

/** Waits until the game has run `tics` more tics. A fixed delay would be unreliable on a busy machine. */
async function waitForTics(page, tics) {
  const endTic = (await getStatus(page)).tic + tics;
  while ((await getStatus(page)).tic < endTic) await page.waitForTimeout(20);
}

async function pressKeys(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await waitForTics(page, 2);
  }
}

async function dropFile(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(([name, base64]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
    return transfer;
  }, [name, bytes.toString("base64")]);
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await waitUntilLoaded(page);
}

test("a save and the settings persist across a reload", async (t) => {
  const page = await openPage(t, "?nomonsters");
  await waitForTics(page, 5);
  await saveScreenshot(page, "title");
  await pressKeys(page, "Escape", "Enter", "Enter", "Enter");
  await waitForTics(page, 50);
  const start = await getPlayer(page);
  await page.keyboard.down("w");
  await waitForTics(page, 20);
  await page.keyboard.up("w");
  await waitForTics(page, 70);
  const saved = await getPlayer(page);
  assert.notDeepEqual(saved.position, start.position);
  await pressKeys(page, "F2", "Enter", "w", "e", "b");
  await saveScreenshot(page, "saving");
  await pressKeys(page, "Enter", "-");
  await waitForTics(page, 10);

  await page.reload();
  await waitUntilLoaded(page);
  assert.equal((await getStatus(page)).state, 3);
  await pressKeys(page, "F3", "Enter");
  await waitForTics(page, 50);
  assert.deepEqual(await getPlayer(page), saved);
  assert.equal(await page.evaluate(() => doom.settings[4]), 9, "the screen size setting was not restored");
  await saveScreenshot(page, "loaded");
  assert.ok(await page.locator("#notice").isHidden());
});

test("the URL selects the IWAD, level and skill, and the list switches the IWAD", async (t) => {
  const page = await openPage(t, "?warp=MAP07&skill=4");
  assert.equal(await page.inputValue("#games"), "freedoom2.wad");
  const { map, skill } = await getStatus(page);
  assert.deepEqual([map, skill], [7, 3]);
  await page.selectOption("#games", "freedoom1.wad");
  await page.waitForFunction(() => document.title.startsWith("freedoom1.wad"));
  assert.equal(page.url(), `${siteUrl}?iwad=freedoom1.wad&skill=4`);
});

test("a dropped PWAD selects a compatible IWAD, and an invalid file leaves the game running", async (t) => {
  const page = await openPage(t, "?iwad=freedoom1&skill=3&nomelt");
  await dropFile(page, "mine.wad", buildMapWad("MAP01", getLastMapLumps(readFreedoom(2))));
  await page.waitForFunction(() => document.title.startsWith("freedoom2.wad + mine.wad"));

  await dropFile(page, "<img src=x>.wad", Buffer.from("junk"));
  assert.match(await page.innerText("#notice-text"), /^<img src=x>\.wad: .*not a WAD/);
  await waitForTics(page, 5);
  await saveScreenshot(page, "rejected");
});

test("a dropped add-on with an IWAD header is loaded as an add-on", async (t) => {
  const page = await openPage(t, "?iwad=freedoom2&skill=3&nomelt");
  const wad = buildMapWad("MAP01", getLastMapLumps(readFreedoom(2)));
  wad.write("IWAD");
  await dropFile(page, "mine.wad", wad);
  await page.waitForFunction(() => document.title.startsWith("freedoom2.wad + mine.wad"));
});

test("HTML in the URL is displayed as text", async (t) => {
  const page = await openPage(t, "?iwad=<b>bold</b>");
  assert.match(await page.innerText("#notice-text"), /no game called <b>bold<\/b>/);
});

/** Runs in the page. Attaches an analyser to each node that is connected to the audio output. */
function attachAnalysers() {
  const { connect } = AudioNode.prototype;
  window.analysers = {};
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      connect.call(this, (analysers[this.constructor.name] = new AnalyserNode(this.context, { fftSize: 32768 })));
    }
    return connect.call(this, target, ...rest);
  };
}

function waitUntilAudible(page, node, minLevel) {
  return page.waitForFunction(([node, minLevel]) => {
    const samples = new Float32Array(32768);
    analysers[node].getFloatTimeDomainData(samples);
    return samples.some((sample) => sample > minLevel);
  }, [node, minLevel]);
}

test("a song and an effect that are audio files are audible", async (t) => {
  const readTone = (format) => readFileSync(new URL(`../../crates/doom_host/tests/fixtures/tone.${format}`, import.meta.url));
  const page = await openPage(t, "?warp=1+1&nomelt&nomonsters", {}, attachAnalysers);
  await dropFile(page, "sounds.wad", buildPwad([["D_E1M1", readTone("ogg")], ["DSPISTOL", readTone("flac")]]));
  await page.keyboard.down("f");
  await waitUntilAudible(page, "GainNode", 0.1);
  await waitUntilAudible(page, "ChannelMergerNode", 0.03);
  assert.ok(await page.locator("#notice").isHidden());
});

test("a save from another tab is replaced only on the second attempt", async (t) => {
  const context = await browser.newContext();
  t.after(() => context.close());
  const openTab = async (query) => {
    const page = await context.newPage();
    await page.goto(`${siteUrl}?nomelt&nomonsters&${query}`);
    await waitUntilLoaded(page);
    return page;
  };
  const saveGame = (page) => pressKeys(page, "F2", "Enter", "a", "Enter", "x", "x", "x");
  const getStoredMap = async () => {
    const page = await openTab("");
    await pressKeys(page, "F3", "Enter");
    return getStatus(page).then(({ map }) => page.close().then(() => map));
  };
  const [first, second] = [await openTab("warp=E1M2"), await openTab("warp=E1M3")];
  await saveGame(first);
  await saveGame(second);
  await second.getByText("The game was not saved").waitFor();
  assert.equal(await getStoredMap(), 2);
  await saveGame(second);
  assert.equal(await getStoredMap(), 3);
});

test("with pointer lock the mouse turns and fires, and music and effects are audible", async (t) => {
  const page = await openPage(t, "?warp=1+1&nomelt&nomonsters", {}, attachAnalysers);
  const before = await getPlayer(page);
  await page.mouse.click(600, 300);
  await page.waitForFunction(() => document.pointerLockElement);
  await page.mouse.move(700, 300, { steps: 4 });
  await page.mouse.down();
  for (const node of ["AudioWorkletNode", "ChannelMergerNode"]) await waitUntilAudible(page, node, 0.01);
  const current = await getPlayer(page);
  assert.ok(current.angle !== before.angle && current.bullets < before.bullets);
  await page.evaluate(() => document.exitPointerLock());
  await page.waitForFunction(() => doom.status.isMenuOpen);
});

test("a gamepad moves the player, and no tics run while the tab is hidden", async (t) => {
  const page = await openPage(t, "?warp=E1M1&nomelt", {}, () => {
    window.axes = [0, 0, 0, 0];
    navigator.getGamepads = () => [null, { mapping: "standard", axes, buttons: [] }];
  });
  const before = await getPlayer(page);
  await page.evaluate(() => (axes[1] = -1));
  await waitForTics(page, 10);
  assert.notDeepEqual((await getPlayer(page)).position, before.position);

  const setHidden = (value) => page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);
  await setHidden(true);
  const { tic } = await getStatus(page);
  await page.waitForTimeout(300);
  assert.equal((await getStatus(page)).tic, tic);
  await setHidden(false);
  await waitForTics(page, 2);
});

test("on a phone, touch starts a game, moves and fires", async (t) => {
  const page = await openPage(t, "?nomelt&nomonsters", PHONE);
  for (let tapCount = 0; tapCount < 4; tapCount++) {
    await page.tap("#fire");
    await waitForTics(page, 3);
    if (tapCount === 0) await saveScreenshot(page, "phone-menu");
  }
  const before = await getPlayer(page);
  const getCenter = async (selector, offsetUp) => {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 - offsetUp };
  };
  const touchPoints = [{ id: 1, ...(await getCenter("#stick", 50)) }, { id: 2, ...(await getCenter("#fire", 0)) }];
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await waitForTics(page, 30);
  await saveScreenshot(page, "phone");
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  const current = await getPlayer(page);
  assert.ok(current.bullets < before.bullets);
  assert.notDeepEqual(current.position, before.position);

  for (const [width, height] of [[390, 844], [844, 390]]) {
    await page.setViewportSize({ width, height });
    const box = await page.locator("#screen").boundingBox();
    assert.ok(Math.abs(box.width / box.height - 4 / 3) < 0.01 && box.width <= width && box.y + box.height <= height);
  }
  await saveScreenshot(page, "phone-landscape");
});

test("the URL passes only launch flags to the module, and a false value disables a switch", async (t) => {
  const page = await openPage(t, "?warp=E1M1&nomelt&deathmatch=off&utm_source=test&constructor=1");
  assert.equal((await readRecord(page, "snapshot_player", "player_snapshot_ptr", 40))[PLAYER_OFFSET.keys], 0);
  assert.ok(await page.locator("#notice").isHidden());
});

/** Presses and releases each key, given as "code:key": the browser's names for its position and its meaning. */
async function pressLayoutKeys(page, keys) {
  for (const [code, key] of keys.split(" ").map((pair) => pair.split(":"))) {
    for (const type of ["keydown", "keyup"]) await page.dispatchEvent("#screen", type, { code, key });
    await waitForTics(page, 2);
  }
}

test("F fires in a level, but not while the automap is open", async (t) => {
  const page = await openPage(t, "?warp=E1M1&nomelt&nomonsters");
  const holdF = async () => {
    await page.keyboard.down("f");
    await waitForTics(page, 25);
    await page.keyboard.up("f");
    return (await getPlayer(page)).bullets;
  };
  await pressKeys(page, "Tab");
  assert.equal(await holdF(), 50);
  await pressKeys(page, "Tab");
  assert.ok((await holdF()) < 50);
});

const IDKFA = "KeyI:i KeyD:d KeyK:k KeyF:f";
const LAYOUTS = {
  AZERTY: {
    idkfa: `${IDKFA} KeyQ:a`, weapon6: "Digit6:-", gameplay: "Digit3:\" Digit8:_",
    shrink: "Minus:)", grow: "Equal:=", notYes: "KeyW:z", yes: "KeyY:y",
  },
  Czech: {
    idkfa: `${IDKFA} KeyA:a`, weapon6: "Digit6:ž", gameplay: "Digit1:+",
    shrink: "Slash:-", grow: "Minus:=", notYes: "KeyY:z", yes: "KeyZ:y",
  },
  German: {
    idkfa: `${IDKFA} KeyA:a`, weapon6: "Digit6:6", gameplay: "BracketRight:+ Digit0:=",
    shrink: "Slash:-", grow: "Equal:Dead", notYes: "KeyY:z", yes: "KeyZ:y",
  },
  Italian: {
    idkfa: `${IDKFA} KeyA:a`, weapon6: "Digit6:6", gameplay: "BracketRight:+ Digit0:=",
    shrink: "Minus:'", grow: "Equal:ì", notYes: "KeyZ:z", yes: "KeyY:y",
  },
  Cyrillic: {
    idkfa: "KeyI:ш KeyD:в KeyK:л KeyF:а KeyA:ф", weapon6: "Digit6:6", gameplay: "BracketRight:ъ",
    shrink: "Minus:-", grow: "Equal:=", notYes: "KeyZ:я", yes: "KeyY:н",
  },
};

for (const [name, layout] of Object.entries(LAYOUTS)) {
  test(`on the ${name} layout, cheats, weapon keys, view size keys and prompts work`, async (t) => {
    const [plasmaRifle, titleState] = [5, 3];
    const page = await openPage(t, "?warp=E1M1&nomelt&nomonsters");
    const getScreenSize = () => page.evaluate(() => doom.settings[4]);
    await pressLayoutKeys(page, `${layout.idkfa} ${layout.weapon6}`);
    await waitForTics(page, 45);
    assert.equal((await getPlayer(page)).weapon, plasmaRifle);
    await pressLayoutKeys(page, layout.gameplay);
    assert.equal(await getScreenSize(), 10, "a gameplay key changed the view size");
    await pressLayoutKeys(page, layout.shrink);
    assert.equal(await getScreenSize(), 9);
    await pressLayoutKeys(page, layout.grow);
    assert.equal(await getScreenSize(), 10);

    await pressLayoutKeys(page, `F7:F7 ${layout.notYes}`);
    assert.ok(await page.evaluate(() => doom.status.isPromptOpen), "the End Game prompt is not open");
    await pressLayoutKeys(page, layout.yes);
    assert.equal((await getStatus(page)).state, titleState);
  });
}

test("a save name takes digits and letters from non-US layouts", async (t) => {
  const page = await openPage(t, "?warp=E1M1&nomelt&nomonsters");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      window.storedSave = new TextDecoder("latin1").decode(value);
      return put.call(this, value, key);
    };
  });
  await pressKeys(page, "F2", "Enter");
  await pressLayoutKeys(page, "KeyQ:a KeyD:в Semicolon:ö Digit6:- Digit2:ě KeyZ:y Enter:Enter");
  await page.waitForFunction(() => window.storedSave);
  assert.ok(await page.evaluate(() => storedSave.includes("AD-2Y")));
});
