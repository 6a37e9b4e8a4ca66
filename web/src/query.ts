// Reads and updates the launch flags in the page's query string, such as ?warp=E1M3&skill=4&fast.

import { LAUNCH_FLAGS } from "./protocol";

const FLAGS = new Map(Object.entries(LAUNCH_FLAGS));
/** The flags whose values are only valid for one IWAD. */
const LEVEL_FLAGS: string[] = ["warp", "episode", "playdemo"] satisfies (keyof typeof LAUNCH_FLAGS)[];
const FALSE_VALUE = /^(0|false|no|off)$/i;

function getParameters(): [string, string][] {
  return [...new URLSearchParams(location.search)].map(([name, value]) => [name.toLowerCase(), value.trim()]);
}

function setParameters(parameters: [string, string][]): void {
  history.replaceState(null, "", `?${new URLSearchParams(parameters).toString()}`);
}

export function getParameter(name: string): string | undefined {
  return getParameters().findLast(([other]) => other === name)?.[1];
}

/** Converts the query string to arguments for the module's flag parser. Other parameters are ignored. */
export function getLaunchFlags(): string[] {
  return getParameters().flatMap(([name, value]) => {
    const flag = FLAGS.get(name);
    if (!flag) return [];
    if (!flag.takesValue) return FALSE_VALUE.test(value) ? [] : [`-${name}`];
    // A leading dash would start another flag, and a NUL would end the argument.
    const words = value.split(/[\s,]+/).filter(Boolean);
    return [`-${name}`, ...words.map((word) => word.replace(/^-|\0/g, "?"))];
  });
}

/** Returns whether the requested level belongs to a game with episodes, or undefined if no level is requested. */
export function requiresEpisodes(): boolean | undefined {
  const level = getParameter("warp");
  if (level) return /^e\d|^\d+[\s,]+\d/i.test(level);
  return getParameter("episode") ? true : undefined;
}

/** Removes the requested level or demo, which is needed when the IWAD changes. */
export function removeLevelFlags(): void {
  setParameters(getParameters().filter(([name]) => !LEVEL_FLAGS.includes(name)));
}

export function setIwad(fileName: string): void {
  removeLevelFlags();
  setParameters([["iwad", fileName], ...getParameters().filter(([name]) => name !== "iwad")]);
}
