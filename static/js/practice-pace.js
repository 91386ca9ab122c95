// Plays out the rivals' moves one at a time. The server has made them all already: this only shows them.

import { announce } from "./site.js";

const PAUSES = { slow: 1500, normal: 800, instant: 0 };
const FLIGHT = 320;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export function chosenPace() {
  const pace = localStorage.getItem("pace");
  return pace in PAUSES ? pace : "normal";
}

export function choosePace(pace) {
  localStorage.setItem("pace", pace);
}

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Slide a card into its place from another part of the table. */
export function arrive(card, from) {
  if (!card || !from || stillness.matches) return;
  const [[x, y], [fromX, fromY]] = [centre(card), centre(from)];
  const start = { translate: `${fromX - x}px ${fromY - y}px`, zIndex: 5 };
  card.animate([start, { translate: "0 0", zIndex: 5 }], { duration: FLIGHT, easing: "ease-out" });
}

/** Send a copy of a pile's top card off to a seat. */
function leave(card, to) {
  if (!card || stillness.matches) return;
  const copy = card.cloneNode(true);
  card.parentNode.after(copy);
  copy.classList.add("flying");
  const [[x, y], [toX, toY]] = [centre(card), centre(to)];
  const end = { translate: `${toX - x}px ${toY - y}px`, scale: 0.3, opacity: 0.4 };
  copy.animate([{}, end], { duration: FLIGHT, easing: "ease-in" }).onfinish = () => copy.remove();
}

/** Resolves once every move has been shown, or the learner has skipped the rest. */
export async function playOut(table) {
  const pause = PAUSES[chosenPace()];
  const beats = [...table.querySelectorAll(".beats > li")];
  const [deck, pile] = table.querySelectorAll(".pile-cards");
  const line = table.querySelector("#pace-line");
  const finalTop = [...pile.children];
  const showTop = (beat) => pile.replaceChildren(...(beat?.children ?? finalTop));
  const skip = new Promise((resolve) => table.querySelector("#skip").addEventListener("click", () => resolve(true)));
  const skipped = (time) => Promise.race([skip, new Promise((resolve) => setTimeout(resolve, time))]);
  const controls = table.querySelectorAll(".pile, #take-back");

  for (const control of controls) control.inert = true;
  showTop(beats[0]);
  for (const [index, beat] of pause ? beats.entries() : []) {
    const { seat: number, action, position, text } = beat.dataset;
    const seat = table.querySelector(`#seat-${number}`);
    if (!seat.matches(".active")) {
      table.querySelector(".rival.active")?.classList.remove("active");
      seat.classList.add("active");
      if (await skipped(pause / 3)) break;
    }
    if (action.startsWith("draw")) leave((action === "draw_open" ? pile : deck).firstElementChild, seat);
    showTop(beats[index + 1]);
    if (action === "discard" || action === "declare") arrive(pile.firstElementChild, seat);
    table.querySelector(`#news-${position}`)?.classList.remove("fresh");
    line.textContent = text;
    announce(text);
    if (await skipped(action === "declare" ? 2 * pause : action === "draw_closed" ? pause / 2 : pause)) break;
  }
  showTop();
  for (const control of controls) control.inert = false;
  table.querySelector(".rival.active")?.classList.remove("active");
  table.classList.remove("pacing");
}
