// Builds the page into dist/, with the modules and any installed Freedoom IWADs. Serves it unless given --build.

import { copyFileSync, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { parseArgs } from "node:util";
import * as esbuild from "esbuild";

const webDirectory = import.meta.dirname;
const outputDirectory = join(webDirectory, "dist");

// Only freely redistributable IWADs are copied to the site.
const GAMES = [
  { file: "freedoom1.wad", title: "Freedoom: Phase 1", episodes: true },
  { file: "freedoom2.wad", title: "Freedoom: Phase 2", episodes: false },
];

/** Returns the path of the installed WAD named `file`, or undefined. */
export function findWad(file) {
  const { DOOMWADDIR, DOOMWADPATH = "" } = process.env;
  const directories = [DOOMWADDIR, ...DOOMWADPATH.split(delimiter), "/usr/share/games/doom", "/usr/share/doom"];
  return directories.filter(Boolean).map((directory) => join(directory, file)).find(existsSync);
}

/** Builds the site, and returns esbuild's context for it. */
export async function buildSite() {
  mkdirSync(outputDirectory, { recursive: true });
  for (const file of ["doom.wasm", "doom_music.wasm"]) {
    copyFileSync(join(webDirectory, "../target/wasm", file), join(outputDirectory, file));
  }
  const games = GAMES.filter((game) => findWad(game.file)).map((game) => {
    copyFileSync(findWad(game.file), join(outputDirectory, game.file));
    return { ...game, size: statSync(join(outputDirectory, game.file)).size };
  });
  writeFileSync(join(outputDirectory, "games.json"), JSON.stringify(games));
  const context = await esbuild.context({
    absWorkingDir: webDirectory,
    entryPoints: ["src/index.html", "src/style.css", "src/main.ts", "src/audio/worklet.ts"],
    entryNames: "[name]",
    loader: { ".html": "copy" },
    bundle: true,
    format: "esm",
    target: "es2022",
    sourcemap: true,
    outdir: outputDirectory,
  });
  await context.rebuild();
  return context;
}

/** Serves the site, and returns its URL. */
export async function serveSite(context, options) {
  const { port } = await context.serve({ servedir: outputDirectory, ...options });
  return `http://${options.host}:${port}/`;
}

if (process.argv[1] === import.meta.filename) {
  const options = { build: { type: "boolean" }, host: { type: "string" }, port: { type: "string" } };
  const { values } = parseArgs({ options });
  const context = await buildSite();
  if (!values.build) {
    const port = values.port && Number(values.port);
    console.log(`Play at ${await serveSite(context, { host: values.host ?? "127.0.0.1", port })}`);
  } else {
    await context.dispose();
    console.log(`The site is in ${outputDirectory}`);
  }
}
