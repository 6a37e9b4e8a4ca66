// The page's entry point. Starts the game that the URL, the game list or the user's files select.

import { Engine, type GameFile } from "./engine";
import { downloadGame, fetchFile, hasEpisodes, type HostedGame, readLocalFile, separateIwad } from "./files";
import { Game } from "./game";
import { canvas, clearNotices, getElement, hideProgress, showNotice } from "./page";
import * as query from "./query";

const gameList = getElement("games", HTMLSelectElement);
const filePicker = getElement("files", HTMLInputElement);
const module = fetchFile("doom.wasm").then(async (response) => WebAssembly.compile(await response.arrayBuffer()));

let hostedGames: HostedGame[] = [];
let current: { game: Game; iwad: GameFile } | undefined;
let loadQueue = Promise.resolve();

/** Runs `task` after all earlier tasks. If it fails, the error is shown and the current game keeps running. */
function queueLoad(task: () => Promise<void>): void {
  loadQueue = loadQueue.then(clearNotices).then(task).catch(showNotice).finally(() => {
    hideProgress();
    gameList.value = current?.iwad.name ?? "";
  });
}

async function startGame(iwad: GameFile, addOns: GameFile[], flags: string[]): Promise<void> {
  const [engine, events] = await Engine.startGame(await module, [iwad, ...addOns], flags);
  current?.game.stop();
  // A page cannot exit, so quitting restarts at the title.
  const onQuit = (): void => queueLoad(() => startGame(iwad, addOns.filter((file) => file.role !== "demo"), []));
  // A user cannot fix the IWAD, so warnings about it go to the console only.
  const onWarning = (text: string): void => (text.startsWith(`${iwad.name}:`) ? console.warn(text) : showNotice(text));
  current = { game: await Game.start(engine, events, { onWarning, onQuit }), iwad };
  // Exposed for tests and for debugging in the browser's console.
  Object.assign(window, { doom: engine });
  document.title = `${[iwad, ...addOns].map((file) => file.name).join(" + ")} - bevy_doom`;
  if (![...gameList.options].some((option) => option.value === iwad.name)) {
    // A local IWAD is displayed while it runs, but cannot be selected again, because the file is not kept.
    gameList.add(Object.assign(new Option(iwad.name), { hidden: true, disabled: true }));
  }
  canvas.focus();
}

/** Returns the current IWAD if its map names match `episodes`, and otherwise downloads a hosted one that does. */
async function findCompatibleIwad(episodes: boolean | undefined): Promise<GameFile> {
  if (current && (episodes === undefined || hasEpisodes(current.iwad) === episodes)) return current.iwad;
  const game = hostedGames.find((game) => game.episodes === episodes) ?? hostedGames[0];
  if (!game) throw new Error("Drop a game's IWAD here, such as freedoom2.wad or doom2.wad, with any add-ons.");
  return downloadGame(game);
}

async function startHostedGame(file: string): Promise<void> {
  const game = hostedGames.find((game) => [game.file, game.file.replace(/\.wad$/, "")].includes(file.toLowerCase()));
  if (!game) throw new Error(`This site has no game called ${file}. Choose one from the list, or drop a WAD here.`);
  await startGame(await downloadGame(game), [], query.getLaunchFlags());
}

function startLocalFiles(selectedFiles: File[]): void {
  if (selectedFiles.length === 0) return;
  queueLoad(async () => {
    // Skips the text file that is often distributed with a WAD.
    const gameFiles = selectedFiles.filter((file) => selectedFiles.length === 1 || !/\.txt$/i.test(file.name));
    const files = await Promise.all(gameFiles.map(async (file) => readLocalFile(file, await module)));
    const { iwad: localIwad, addOns } = separateIwad(files);
    const episodes = addOns.map(hasEpisodes).findLast((episodes) => episodes !== undefined);
    const iwad = localIwad ?? (await findCompatibleIwad(episodes));
    const [levelHasEpisodes, iwadHasEpisodes] = [query.requiresEpisodes(), hasEpisodes(iwad)];
    if (levelHasEpisodes !== undefined && levelHasEpisodes !== iwadHasEpisodes) query.removeLevelFlags();
    await startGame(iwad, addOns, query.getLaunchFlags());
  });
}

gameList.addEventListener("change", () => {
  const file = gameList.value;
  query.setIwad(file);
  queueLoad(() => startHostedGame(file));
});
getElement("open", HTMLElement).addEventListener("click", () => filePicker.click());
filePicker.addEventListener("change", () => {
  startLocalFiles([...(filePicker.files ?? [])]);
  filePicker.value = "";
});
addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  event.preventDefault();
  document.body.classList.remove("dropping");
  startLocalFiles([...(event.dataTransfer?.files ?? [])]);
});

queueLoad(async () => {
  hostedGames = (await (await fetchFile("games.json")).json()) as HostedGame[];
  gameList.append(...hostedGames.map((game) => new Option(game.title, game.file)));
  const iwadName = query.getParameter("iwad");
  if (iwadName) await startHostedGame(iwadName);
  else await startGame(await findCompatibleIwad(query.requiresEpisodes()), [], query.getLaunchFlags());
});
