// The touch controls: a stick that moves, buttons, and a drag anywhere else that turns.

import type { Engine } from "../engine";
import { getElement } from "../page";
import type { Axes, Button, Controller } from "./controller";

const COUNTS_PER_PIXEL = 10;
/** The knob's maximum travel, as a fraction of the stick's width. */
const KNOB_TRAVEL = 0.3;

const stick = getElement("stick", HTMLElement);
const knob = getElement("knob", HTMLElement);

// The controls are visible from the start on a touch screen, and elsewhere from a touch until a mouse click.
document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
addEventListener("pointerdown", (event) => document.body.classList.toggle("touch", event.pointerType !== "mouse"));

/** Listens until `signal` aborts. Returns an object that is updated with the stick's current deflection. */
export function listenToTouch(engine: Engine, controller: Controller, signal: AbortSignal): Omit<Axes, "turn"> {
  /** Calls `onMove` when a pointer goes down on `target` and whenever it moves, and `onEnd` when all are up. */
  const trackPointers = (
    target: HTMLElement,
    onMove: (event: PointerEvent, dx: number) => void,
    onEnd?: () => void,
  ): void => {
    const lastXByPointer = new Map<number, number>();
    const handleMove = (event: PointerEvent): void => {
      const x = event.type === "pointerdown" ? event.clientX : lastXByPointer.get(event.pointerId);
      if (x === undefined) return;
      event.preventDefault();
      lastXByPointer.set(event.pointerId, event.clientX);
      onMove(event, event.clientX - x);
    };
    const handleUp = (event: PointerEvent): void => {
      if (lastXByPointer.delete(event.pointerId) && lastXByPointer.size === 0) onEnd?.();
    };
    for (const type of ["pointerdown", "pointermove"] as const) target.addEventListener(type, handleMove, { signal });
    for (const type of ["pointerup", "pointercancel"] as const) addEventListener(type, handleUp, { signal });
    target.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  };
  const sendTurn = (dx: number): void => void engine.callExport("send_turn", dx * COUNTS_PER_PIXEL);

  const deflection = { forward: 0, side: 0 };
  const setDeflection = (x: number, y: number): void => {
    const maxTravel = KNOB_TRAVEL * stick.offsetWidth;
    const scale = 1 / Math.max(maxTravel, Math.hypot(x, y), 1);
    Object.assign(deflection, { forward: -y * scale, side: x * scale });
    knob.style.translate = `${deflection.side * maxTravel}px ${-deflection.forward * maxTravel}px`;
  };
  const moveStick = (event: PointerEvent): void => {
    const { left, top, width, height } = stick.getBoundingClientRect();
    setDeflection(event.clientX - left - width / 2, event.clientY - top - height / 2);
  };
  trackPointers(stick, moveStick, () => setDeflection(0, 0));
  trackPointers(getElement("look", HTMLElement), (_, dx) => sendTurn(dx));

  for (const target of document.querySelectorAll<HTMLElement>("[data-button]")) {
    const button = target.dataset.button as Button;
    const setPressed = (isDown: boolean, dx = 0): void => {
      target.classList.toggle("held", isDown);
      controller.setButton("touch", button, isDown);
      // Dragging on the fire button also turns, so that one thumb can fire and aim.
      if (button === "pad-right-trigger") sendTurn(dx);
    };
    trackPointers(target, (_, dx) => setPressed(true, dx), () => setPressed(false));
  }
  return deflection;
}
