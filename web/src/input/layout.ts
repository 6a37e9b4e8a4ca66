// Translates the browser's key events on any keyboard layout.
//
// Actions are bound to physical positions, so that WASD has the same shape everywhere. Menus, prompts and cheats use
// the letter on the key, and fall back to its position if the layout has no Latin letter there.

import { Key } from "../protocol";
import { getBoundAction } from "./held-actions";

/** `code` names the key's position, and `key` its meaning in the active layout. */
type KeyIdentity = Pick<KeyboardEvent, "code" | "key">;

/** The control names of positions other than letters and digits. Characters are those of the US layout. */
const CONTROLS_BY_POSITION: Record<string, string> = {
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Space: "space",
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  ControlLeft: "ctrl",
  ControlRight: "ctrl",
  ShiftLeft: "shift",
  ShiftRight: "shift",
  AltLeft: "alt",
  AltRight: "alt",
};

/** DOOM's codes for the non-printing keys that the menus use. F12 is left to the browser. */
const NAMED_KEYS: Record<string, number> = {
  ArrowLeft: Key.left,
  ArrowUp: Key.up,
  ArrowRight: Key.right,
  ArrowDown: Key.down,
  Tab: Key.tab,
  Enter: Key.enter,
  Escape: Key.escape,
  Backspace: Key.backspace,
  Pause: Key.pause,
  F1: Key.f1,
  F2: Key.f2,
  F3: Key.f3,
  F4: Key.f4,
  F5: Key.f5,
  F6: Key.f6,
  F7: Key.f7,
  F8: Key.f8,
  F9: Key.f9,
  F10: Key.f10,
  F11: Key.f11,
};

/** The keys that resize the view and zoom the automap, by the characters that select them. */
const ZOOM_KEYS: Record<string, string> = { "-": "-", "=": "=", "+": "=" };
const PRINTABLE_ASCII = /^[ -~]$/;
const LATIN_LETTER = /^[a-z]$/i;

/** Returns the name of the key's position, as in bindings.ron. */
export function getControlName({ code }: KeyIdentity): string | undefined {
  return /^(?:Key|Digit)(\w)$/.exec(code)?.[1]?.toLowerCase() ?? CONTROLS_BY_POSITION[code];
}

/** Returns the ASCII character that the key enters in a save name. A non-Latin letter uses its US position. */
export function getTypedCharacter(event: KeyIdentity): string | undefined {
  if (PRINTABLE_ASCII.test(event.key)) return event.key;
  const control = getControlName(event) ?? "";
  return /^\p{L}$/u.test(event.key) && /^[a-z\d]$/.test(control) ? control : undefined;
}

/** Returns the character that the key stands for in menus, prompts, cheats and the automap. */
export function getUiCharacter(event: KeyIdentity): string | undefined {
  const { key } = event;
  if (key in NAMED_KEYS) return undefined;
  if (LATIN_LETTER.test(key)) return key.toLowerCase();
  const control = getControlName(event);
  const usCharacter = control?.length === 1 ? control : undefined;
  // The digit row and bound keys never zoom. AZERTY has "-" on weapon 6, and German has "+" on next weapon.
  if (usCharacter && (/\d/.test(usCharacter) || getBoundAction(usCharacter) !== undefined)) return usCharacter;
  if (key in ZOOM_KEYS) return ZOOM_KEYS[key];
  // These two positions always zoom, because the rule above can leave a layout with no other zoom key.
  if (usCharacter === "-" || usCharacter === "=") return usCharacter;
  return PRINTABLE_ASCII.test(key) ? key : usCharacter;
}

/** Returns DOOM's code for the key in menus, prompts, cheats and the automap. */
export function getUiKeyCode(event: KeyIdentity): number | undefined {
  return getUiCharacter(event)?.charCodeAt(0) ?? NAMED_KEYS[event.key];
}
