// Dragging a card by finger, pen or mouse. What moves is a copy, so the table may be redrawn beneath it.

import { box, lift } from "./motion.js";

const SLACK = 9; // A finger that moves fewer pixels than this is tapping.

/**
 * `pick(element)` gives what can be dragged from there, which holds a `.card`, or nothing.
 * `aim(source, point, at)` gives the target under it, where `at` is the card's box.
 * `drop(source, target, at)` ends every drag, with no target if it was called off.
 */
export function enableDrag(table, { pick, aim, drop }) {
  let drag = null;
  let justDropped = false;

  function start() {
    const card = [...drag.source.querySelectorAll(".card")].at(-1);
    drag.home = box(card);
    drag.copy = lift(card, drag.home);
    drag.copy.classList.add("dragged");
    drag.source.classList.add("lifted");
    table.classList.add("dragging");
    table.setPointerCapture(drag.pointerId);
  }

  function end(event) {
    if (event.pointerId !== drag?.pointerId) return;
    const { source, copy, target } = drag;
    drag = null;
    if (!copy) return;
    // First, so that it measures a page that has not changed since it was drawn.
    drop(source, event.type === "pointerup" ? target : null, box(copy));
    copy.remove();
    source.classList.remove("lifted");
    table.classList.remove("dragging");
    justDropped = true;
    setTimeout(() => (justDropped = false));
  }

  table.addEventListener("pointerdown", ({ target, pointerId, isPrimary, button, clientX, clientY }) => {
    const source = isPrimary && !button && !drag?.copy && pick(target);
    if (source) drag = { source, pointerId, x: clientX, y: clientY };
  });
  document.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (pointerId !== drag?.pointerId) return;
    const [x, y] = [clientX - drag.x, clientY - drag.y];
    if (!drag.copy && Math.hypot(x, y) < SLACK) return;
    if (!drag.copy) start();
    drag.copy.style.translate = `${x}px ${y}px`;
    const { home } = drag;
    drag.target = aim(
      drag.source,
      { x: clientX, y: clientY },
      new DOMRect(home.x + x, home.y + y, home.width, home.height),
    );
  });
  document.addEventListener("pointerup", end);
  document.addEventListener("pointercancel", end);
  // Otherwise Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
  table.addEventListener("touchmove", (event) => drag?.copy && event.preventDefault(), { passive: false });
  table.addEventListener("contextmenu", (event) => drag && event.preventDefault());
  // A mouse ends its drag with a click.
  table.addEventListener("click", (event) => justDropped && event.stopImmediatePropagation(), true);
}
