// Sends keyboard input to the engine.

import type { Engine } from "../engine";
import { getBoundAction, type HeldActions } from "./held-actions";
import { getControlName, getTypedCharacter, getUiCharacter, getUiKeyCode } from "./layout";

/** While the automap is open, these keys (follow, grid, mark and clear) start no action. */
const AUTOMAP_KEYS = ["f", "g", "m", "c"];

export function listenToKeyboard(engine: Engine, actions: HeldActions, signal: AbortSignal): void {
  /** The code that was sent for each key that is down. The key's meaning can change before it is released. */
  const sentCodes = new Map<string, number>();
  let isControlHeld = false;

  const handleKeyDown = (event: KeyboardEvent): void => {
    isControlHeld = event.ctrlKey;
    const { status } = engine;
    const action = getBoundAction(getControlName(event));
    const [uiCharacter, code] = [getUiCharacter(event), getUiKeyCode(event)];
    const isCharacterKey = uiCharacter !== undefined;
    const isControlShortcut = event.ctrlKey && action === undefined && (isCharacterKey || event.key === "F5");
    const isForPage = event.target instanceof Element && event.target.matches("button, select");
    const movesFocus = event.key === "Tab" && event.shiftKey && !status.isPlaying;
    if (event.metaKey || isControlShortcut || isForPage || movesFocus || (code ?? action) === undefined) return;
    event.preventDefault();
    if (event.repeat && !status.isMenuOpen) return;

    // The module also treats a typed character as a key press, so outside menus it could trigger a second function.
    const typedCharacter = status.isMenuOpen ? getTypedCharacter(event) : undefined;
    if (typedCharacter !== undefined) engine.typeCharacter(typedCharacter);
    if (code !== undefined && !(status.isTyping && isCharacterKey)) {
      sentCodes.set(event.code, code);
      engine.sendUiKey(code, true);
    }
    const isForAutomap = status.isAutomapOpen && AUTOMAP_KEYS.includes(uiCharacter ?? "");
    if (!status.isMenuOpen && !isForAutomap) actions.pressSource(event.code, action);
  };

  const handleKeyUp = (event: KeyboardEvent): void => {
    isControlHeld = event.ctrlKey;
    const code = sentCodes.get(event.code);
    if (code !== undefined) engine.sendUiKey(code, false);
    sentCodes.delete(event.code);
    actions.releaseSource(event.code);
  };

  // Firing with Ctrl while moving with W is also the browser's shortcut to close the tab, so ask for confirmation.
  const confirmUnload = (event: BeforeUnloadEvent): void => {
    if (isControlHeld && engine.status.isPlaying) event.preventDefault();
  };

  addEventListener("keydown", handleKeyDown, { signal });
  addEventListener("keyup", handleKeyUp, { signal });
  addEventListener("beforeunload", confirmUnload, { signal });
}
