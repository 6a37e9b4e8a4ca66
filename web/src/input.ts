// Connects the keyboard, mouse, gamepads and touch controls to a game.

import type { Engine } from "./engine";
import { HeldActions } from "./input/held-actions";
import { pollGamepads } from "./input/gamepad";
import { listenToKeyboard } from "./input/keyboard";
import { isPointerLocked, listenToMouse } from "./input/mouse";
import { Controller } from "./input/controller";
import { listenToTouch } from "./input/touch";
import { getLaunchFlags } from "./query";

/** Listens until `signal` aborts. Returns a function to call before each frame's tics. */
export function connectInput(engine: Engine, signal: AbortSignal): () => void {
  const actions = new HeldActions(engine);
  const controller = new Controller(engine, actions);
  listenToKeyboard(engine, actions, signal);
  if (!getLaunchFlags().includes("-nomouse")) listenToMouse(engine, actions, signal);
  const touchAxes = listenToTouch(engine, controller, signal);
  addEventListener("blur", () => actions.releaseAll(), { signal });
  document.addEventListener("visibilitychange", () => actions.releaseAll(), { signal });
  signal.addEventListener("abort", () => isPointerLocked() && document.exitPointerLock());

  return () => {
    const { forward, side, turn } = pollGamepads(controller);
    controller.setAxes({ forward: forward + touchAxes.forward, side: side + touchAxes.side, turn });
    const { isMenuOpen } = engine.status;
    document.body.classList.toggle("in-menu", isMenuOpen);
    if (isMenuOpen && isPointerLocked()) document.exitPointerLock();
  };
}
