// A virtual gamepad that real gamepads and the touch controls both drive. It plays in a level and navigates in a menu.

import type { Engine } from "../engine";
import { Action, Key } from "../protocol";
import { getBoundAction, type HeldActions } from "./held-actions";

/** Button names, as in bindings.ron. */
export type Button = `pad-${
  | "south" | "east" | "west" | "north"
  | "left-bumper" | "right-bumper" | "left-trigger" | "right-trigger"
  | "select" | "start" | "up" | "down" | "left" | "right"}`;

type ButtonMap = Partial<Record<Button, number>>;

const YES_KEY = "y".charCodeAt(0);
const NO_KEY = "n".charCodeAt(0);
/** The stick deflection, from 0 to 1, that moves a menu's cursor. */
const MENU_STICK_THRESHOLD = 0.6;

/** Actions for the face buttons that have none in the default bindings. */
const EXTRA_ACTIONS: ButtonMap = { "pad-east": Action.use, "pad-west": Action.use, "pad-north": Action.automap };
const MENU_KEYS: ButtonMap = {
  "pad-south": Key.enter,
  "pad-right-trigger": Key.enter,
  "pad-east": Key.backspace,
  "pad-west": Key.backspace,
  "pad-start": Key.escape,
  "pad-up": Key.up,
  "pad-down": Key.down,
  "pad-left": Key.left,
  "pad-right": Key.right,
};
const PROMPT_KEYS: ButtonMap = {
  "pad-south": YES_KEY,
  "pad-right-trigger": YES_KEY,
  "pad-east": NO_KEY,
  "pad-west": NO_KEY,
  "pad-start": Key.escape,
};

/** Analog axes, each from -1 to 1. Positive values move forward, strafe right and turn right. */
export interface Axes {
  forward: number;
  side: number;
  turn: number;
}

export class Controller {
  private readonly pressedSources = new Set<string>();

  constructor(
    private readonly engine: Engine,
    private readonly actions: HeldActions,
  ) {}

  /** Sets the state of `button` on `device`. A call that does not change the state does nothing. */
  setButton(device: string, button: Button, isDown: boolean): void {
    const source = `${device} ${button}`;
    if (isDown === this.pressedSources.has(source)) return;
    if (!isDown) {
      this.pressedSources.delete(source);
      return this.actions.releaseSource(source);
    }
    this.pressedSources.add(source);
    const { isMenuOpen, isPromptOpen } = this.engine.status;
    const action = getBoundAction(button) ?? EXTRA_ACTIONS[button];
    const code = (isPromptOpen ? PROMPT_KEYS : MENU_KEYS)[button];
    if (!isMenuOpen && action !== undefined) this.actions.pressSource(source, action);
    else if (code !== undefined) this.engine.tapUiKey(code);
  }

  setAxes({ forward, side, turn }: Axes): void {
    const deflections = { "pad-up": forward, "pad-down": -forward, "pad-left": -side, "pad-right": side };
    const { isMenuOpen } = this.engine.status;
    for (const [button, deflection] of Object.entries(deflections)) {
      this.setButton("stick", button as Button, isMenuOpen && deflection > MENU_STICK_THRESHOLD);
    }
    this.engine.callExport("send_analog", forward, side, turn);
  }
}
