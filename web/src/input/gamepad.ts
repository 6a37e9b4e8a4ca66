// Reads gamepads that have the browser's standard layout.

import type { Axes, Button, Controller } from "./controller";

const BUTTONS_BY_INDEX: Record<number, Button> = {
  0: "pad-south",
  1: "pad-east",
  2: "pad-west",
  3: "pad-north",
  4: "pad-left-bumper",
  5: "pad-right-bumper",
  6: "pad-left-trigger",
  7: "pad-right-trigger",
  8: "pad-select",
  9: "pad-start",
  12: "pad-up",
  13: "pad-down",
  14: "pad-left",
  15: "pad-right",
};
const DEAD_ZONE = 0.15;

/** Sends the buttons of every gamepad to `controller`, and returns the sum of their axes. */
export function pollGamepads(controller: Controller): Axes {
  const gamepads = (navigator.getGamepads?.() ?? []).filter((gamepad) => gamepad?.mapping === "standard");
  for (const [index, button] of Object.entries(BUTTONS_BY_INDEX)) {
    controller.setButton("gamepad", button, gamepads.some((gamepad) => gamepad?.buttons[Number(index)]?.pressed));
  }
  const sumAxis = (index: number): number =>
    gamepads.reduce((sum, gamepad) => sum + applyDeadZone(gamepad?.axes[index] ?? 0), 0);
  const turn = sumAxis(2);
  // Turning is squared, so that a small deflection aims precisely.
  return { forward: -sumAxis(1), side: sumAxis(0), turn: turn * Math.abs(turn) };
}

function applyDeadZone(deflection: number): number {
  return (Math.sign(deflection) * Math.max(0, Math.abs(deflection) - DEAD_ZONE)) / (1 - DEAD_ZONE);
}
