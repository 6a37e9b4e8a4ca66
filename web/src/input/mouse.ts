// Sends mouse input to the engine. During a level, a click locks the pointer.

import type { Engine } from "../engine";
import { canvas } from "../page";
import { Key } from "../protocol";
import { getBoundAction, type HeldActions } from "./held-actions";

const BUTTON_NAMES = ["mouse-left", "mouse-middle", "mouse-right"];
/** Mouse counts sent to the engine for each pixel of movement that the browser reports. */
const COUNTS_PER_PIXEL = 2;
/** The minimum time between weapon changes, because a touchpad sends many wheel events for one swipe. */
const MIN_WHEEL_INTERVAL_MS = 120;
/** Only some browsers deliver the Escape that unlocks the pointer. This delay lets it open the menu first. */
const ESCAPE_DELAY_MS = 80;

export const isPointerLocked = (): boolean => document.pointerLockElement === canvas;

export function listenToMouse(engine: Engine, actions: HeldActions, signal: AbortSignal): void {
  let lastWheelTime = -Infinity;

  const handleMouseDown = (event: MouseEvent): void => {
    if (isPointerLocked()) {
      actions.pressSource(`mouse ${event.button}`, getBoundAction(BUTTON_NAMES[event.button]));
    } else if (engine.status.isPlaying) {
      // Browsers reject pointer lock briefly after Escape. The next click tries again.
      Promise.resolve(canvas.requestPointerLock()).catch(() => undefined);
    } else if (event.button === 0) {
      engine.tapUiKey(engine.status.isPromptOpen ? Key.escape : Key.enter);
    }
  };

  const handleWheel = (event: WheelEvent): void => {
    if (!isPointerLocked() || event.deltaY === 0 || event.timeStamp - lastWheelTime < MIN_WHEEL_INTERVAL_MS) return;
    lastWheelTime = event.timeStamp;
    actions.pressSource("wheel", getBoundAction(event.deltaY < 0 ? "mouse-wheel-up" : "mouse-wheel-down"));
    actions.releaseSource("wheel");
  };

  const openMenuIfUnlocked = (): void => {
    if (!isPointerLocked() && engine.status.isPlaying) engine.tapUiKey(Key.escape);
  };

  canvas.addEventListener("mousedown", handleMouseDown, { signal });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  addEventListener("mouseup", (event) => actions.releaseSource(`mouse ${event.button}`), { signal });
  addEventListener("wheel", handleWheel, { signal });
  addEventListener(
    "mousemove",
    (event) => isPointerLocked() && engine.callExport("send_turn", event.movementX * COUNTS_PER_PIXEL),
    { signal },
  );
  document.addEventListener("pointerlockchange", () => setTimeout(openMenuIfUnlocked, ESCAPE_DELAY_MS), { signal });
}
