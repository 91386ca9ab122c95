// Cards in flight. Nothing waits for a flight, and with reduced motion there are none.

import { listen } from "./events.js";

export const FLIGHT = 300;
const EASING = "cubic-bezier(.2, .7, .3, 1)";
const DEALING_GAP = 45;
const CONFETTI = 70;
const AT_REST = { translate: "0 0", scale: 1 };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const air = document.getElementById("air");
const slides = new WeakMap();

export const isStill = () => stillness.matches;
export const box = (element) => element.getBoundingClientRect();

/** Put off slow work until the cards have been seen to move. A hidden page draws no frames. */
export const afterFrame = (work) => (document.hidden ? setTimeout(work) : requestAnimationFrame(() => setTimeout(work)));

/** The keyframe that makes what lies at `here` appear at `there`. */
function shift(here, there) {
  const x = there.x + there.width / 2 - (here.x + here.width / 2);
  const y = there.y + there.height / 2 - (here.y + here.height / 2);
  return { translate: `${x}px ${y}px`, scale: there.width / here.width };
}

/** Slide an element from the box `from` to the box `here`, where it now lies. */
export function slide(element, from, here, duration = FLIGHT) {
  if (isStill() || Math.abs(here.x - from.x) + Math.abs(here.y - from.y) < 1) return;
  slides.set(element, element.animate([shift(here, from), AT_REST], { duration, easing: EASING }));
}

export const stopSliding = (element) => slides.get(element)?.cancel();

/** A copy of a card, above the table at the box `at`. */
export function lift(card, at) {
  const copy = card.cloneNode(true);
  copy.style.cssText = `--card: ${at.width}px; left: ${at.x}px; top: ${at.y}px`;
  air.append(copy);
  return copy;
}

/** Send a copy of a card from one box to another, where it fades. */
export function flyAway(card, from, to, delay = 0) {
  if (isStill()) return;
  const copy = lift(card, from);
  const frames = [{ ...AT_REST, opacity: 1 }, { opacity: 1 }, { ...shift(from, to), opacity: 0.3 }];
  copy.animate(frames, { duration: FLIGHT, easing: "ease-in-out", delay }).onfinish = () => copy.remove();
}

/** Throw a card that already lies on a pile onto it, from the box `from`. */
export function land(card, from, here = box(card)) {
  if (isStill()) return;
  const copy = lift(card, here);
  card.animate({ opacity: [0, 0] }, FLIGHT);
  const frames = [{ ...shift(here, from), rotate: "-14deg" }, { ...AT_REST, rotate: "0deg" }];
  copy.animate(frames, { duration: FLIGHT, easing: EASING }).onfinish = () => copy.remove();
}

export function turnOver(card) {
  if (!isStill()) card.animate({ scale: ["0 1", "1 1"] }, { duration: 180, easing: "ease-out" });
}

export function deal() {
  const back = document.querySelector("#closed-deck .card");
  const deck = box(back);
  const held = [...document.querySelectorAll("#hand [data-card]")];
  held.forEach(stopSliding);
  const cards = held.map((card) => [card, box(card)]);
  const seats = [...document.querySelectorAll(".rivals .avatar")].map(box);
  for (const [index, [card, here]] of cards.entries()) slide(card, deck, here, FLIGHT + index * DEALING_GAP);
  afterFrame(() => {
    for (const [index, seat] of seats.entries()) {
      for (const round of [0, 1, 2]) flyAway(back, deck, seat, (round * 4 + index) * DEALING_GAP);
    }
  });
}

function celebrate() {
  if (isStill()) return;
  for (const [index, card] of document.querySelectorAll("#hand .card").entries()) {
    const frames = { translate: ["0 0", "0 -30%", "0 0"], rotate: ["0deg", "-6deg", "0deg"] };
    card.animate(frames, { duration: 450, delay: index * DEALING_GAP, easing: "ease-in-out" });
  }
  for (let count = 0; count < CONFETTI; count++) {
    const piece = air.appendChild(document.createElement("i"));
    piece.style.cssText = `left: ${count % 2 ? 100 : 0}%; top: 85%; background: hsl(${count * 47} 90% 62%)`;
    const [x, y] = [(count % 2 ? -1 : 1) * Math.random() * innerWidth * 0.7, -(0.35 + Math.random() / 2) * innerHeight];
    const spin = `rotate3d(${Math.random()}, 1, ${Math.random()},`;
    const frames = [
      { transform: `translate(0, 0) ${spin} 0turn)`, easing: "ease-out" },
      { transform: `translate(${x}px, ${y}px) ${spin} 2turn)`, offset: 0.25, easing: "ease-in" },
      { transform: `translate(${x * 1.3}px, ${innerHeight * 0.2}px) ${spin} 7turn)` },
    ];
    piece.animate(frames, 2200 + Math.random() * 1600).onfinish = () => piece.remove();
  }
}

listen(({ action, card, from, to, here, isUnderWay }) => {
  if (action === "deal" && !isUnderWay) deal();
  else if (action === "win") celebrate();
  else if (card && to) flyAway(card, from, to);
  else if (card) land(card, from, here);
});
