// Holds an action for as long as any control that is bound to it is down.

import type { Engine } from "../engine";
import { DEFAULT_BINDINGS } from "../protocol";

const BINDINGS = new Map<string, number>(Object.entries(DEFAULT_BINDINGS));

/** Returns the default action of a control, which is named as in bindings.ron: "w", "ctrl" or "mouse-left". */
export function getBoundAction(control: string | undefined): number | undefined {
  return control === undefined ? undefined : BINDINGS.get(control);
}

export class HeldActions {
  private readonly actionsBySource = new Map<string, number>();

  constructor(private readonly engine: Engine) {}

  /** Starts `action`. `source` identifies the physical key or button, for `releaseSource`. */
  pressSource(source: string, action: number | undefined): void {
    if (action === undefined || this.actionsBySource.has(source)) return;
    this.actionsBySource.set(source, action);
    this.engine.sendAction(action, true);
  }

  /** Stops the action that `source` started, unless another source holds it too. */
  releaseSource(source: string): void {
    const action = this.actionsBySource.get(source);
    this.actionsBySource.delete(source);
    if (action === undefined || [...this.actionsBySource.values()].includes(action)) return;
    this.engine.sendAction(action, false);
  }

  releaseAll(): void {
    this.actionsBySource.clear();
    this.engine.callExport("release_all");
  }
}
