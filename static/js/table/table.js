// The table's entry point: turns taps, drags and keys into moves. docs/table.md describes the parts.

import "../awake.js";
import { isShown } from "../site.js";
import { enableDrag } from "./drag.js";
import "./events.js";
import { fitWords } from "./fitting.js";
import * as hand from "./hand.js";
import "./layout.js";
import { box, land } from "./motion.js";
import { draw, putDown, regroup, send } from "./moves.js";
import { choosePace, chosenPace, open, refuse, skip, state, table } from "./screen.js";
import { isMuted, setMuted } from "./sound.js";
import { exchange } from "./transport.js";

const DOUBLE_TAP = 400;
const PRESS = 250;
const REACH = 1.5; // A card lands on a pile whose middle is within so many card widths of its own.
const byId = (id) => document.getElementById(id);
const phase = () => table.dataset.phase;
let lastTap = {};
let byKeyboard = false;

function select(cards) {
  hand.select(cards);
  offerSelected();
}

/** Throw and Declare act on the selected card, when there is exactly one. */
function offerSelected() {
  const chosen = hand.selected();
  const [button, card] = [byId("throw"), chosen.length === 1 && chosen[0].dataset.card && chosen[0]];
  table.classList.toggle("choosing", chosen.length > 0);
  if (byId("new-group")) byId("new-group").disabled = !chosen.length;
  fitWords();
  if (!button) return;
  button.disabled = byId("declare").disabled = !card;
  const { none, one, anyway } = button.dataset;
  const label = card && [...card.querySelectorAll("b, i")].map((part) => part.textContent).join("");
  const isWarned = Boolean(card) && state().warned === `discard ${card.dataset.card}`;
  button.textContent = card ? (isWarned ? anyway : one).replace("{card}", label) : none;
  button.classList.toggle("primary", !isWarned && state().advised !== "declare");
}

function putDownSelected(pile) {
  const chosen = hand.selected();
  if (chosen.length === 1) putDown(chosen[0], pile);
  else refuse(table.dataset[phase() === "discard" ? "selectFirst" : `${phase()}First`]);
}

function tapCard(card, event, isSecondTap) {
  if (isSecondTap && phase() === "discard") return putDown(card, "open-pile");
  const others = hand.selected().filter((each) => each !== card);
  // When a discard is due, one card takes the place of the last. Otherwise cards gather, to be grouped.
  const kept = phase() === "discard" && !(event.shiftKey || event.ctrlKey || event.metaKey) ? [] : others;
  select(card.ariaPressed === "true" ? others : [...kept, card]);
}

function moveSelected(slot) {
  regroup(hand.selected(), slot);
  offerSelected();
}

function submit(button) {
  const { name, value } = button;
  if (button.closest(".table-bar")) skip();
  select([]);
  button.ariaBusy = true;
  send(button.getAttribute("formaction") ?? table.action, name ? { [name]: value } : {}, {
    isGesture: name === "sure" || name === "move",
  });
}

const TAPS = {
  "closed-deck": () => draw("closed-deck"),
  "open-pile": () => (phase() === "discard" ? putDownSelected("open-pile") : draw("open-pile")),
  finish: () => phase() === "declare" || putDownSelected("finish"),
  draw: () => draw("closed-deck"),
  take: () => draw("open-pile"),
  throw: () => putDownSelected("open-pile"),
  declare: () => putDownSelected("finish"),
  "new-group": () => moveSelected({}),
  skip,
  mute() {
    setMuted(!isMuted());
    byId("mute").ariaPressed = isMuted();
  },
};

function actionsShown() {
  const shown = [...table.querySelectorAll("#actions button")].filter(isShown);
  return shown.map((button) => button.id).join();
}

table.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return select([]);
  if (button.popoverTargetElement) return;
  event.preventDefault();
  const isByPointer = event.detail > 0;
  const isQuick = isByPointer && event.timeStamp - lastTap.at < DOUBLE_TAP;
  const isSecondTap = isQuick && lastTap.key === (button.id || button);
  // The second half of a double tap must not press a button that has only just come under the finger.
  const actions = button.closest("#actions") && actionsShown();
  const isSurprise = isQuick && actions && lastTap.actions && actions !== lastTap.actions;
  lastTap = { key: button.id || button, at: event.timeStamp, actions };
  if ("card" in button.dataset) tapCard(button, event, isSecondTap);
  else if (isSecondTap || isSurprise) return;
  else if (button.matches(".verdict") && hand.selected().length) moveSelected({ group: button.parentElement });
  else if (button.matches(".verdict")) select(hand.cards(button.parentElement));
  else if (button.id in TAPS) TAPS[button.id]();
  else submit(button);
});

// On a touch screen `:active` comes late, and a quick tap would show nothing until the cards had been laid out.
table.addEventListener("pointerdown", ({ target }) => {
  target.closest("button:enabled:not([data-card])")?.animate({ opacity: 0.6, offset: 0 }, PRESS);
});

table.addEventListener("keydown", (event) => {
  if (event.key === "Escape") select([]);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const card = event.target.closest("[data-card]");
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const pile = { t: "open-pile", f: "finish" }[event.key];
  if (card && direction && event.shiftKey) regroup([card], hand.slotBeside(card, direction));
  else if (card && direction)
    hand
      .cards()
      .at((hand.cards().indexOf(card) + direction) % hand.cards().length)
      .focus();
  else if (card && pile) putDown(card, pile);
  else if (event.key === "d" || event.key === "o") draw(event.key === "d" ? "closed-deck" : "open-pile");
  else return;
  event.preventDefault();
});

function showAim(element, before) {
  for (const [name, wanted] of Object.entries({ aimed: element, parted: before })) {
    const marked = table.querySelector(`.${name}`);
    if (marked === wanted) continue;
    marked?.classList.remove(name);
    wanted?.classList.add(name);
  }
}

function pileNear(at) {
  const distance = (pile) => {
    const { x, y, width, height } = box(pile.querySelector(".pile-cards"));
    return Math.hypot(x + width / 2 - (at.x + at.width / 2), y + height / 2 - (at.y + at.height / 2));
  };
  const [nearest] = [byId("open-pile"), byId("finish")].sort((one, other) => distance(one) - distance(other));
  return distance(nearest) < REACH * at.width ? nearest : null;
}

enableDrag(table, {
  pick(element) {
    const pile = element.closest("#closed-deck, #open-pile:has(.card)");
    return element.closest("[data-card]") ?? (phase() === "draw" && pile);
  },
  aim(source, point, at) {
    const isHeld = "card" in source.dataset;
    const isOnButton = isHeld && document.elementFromPoint(point.x, point.y)?.id === "new-group";
    // A card that is still face down could only spoil the group that it fell in.
    const slot = isOnButton ? {} : source.id === "closed-deck" ? null : hand.slotAt(point, source);
    const pile = isHeld && !slot && pileNear(at);
    showAim(pile || (slot && (slot.group ?? byId("new-group"))), slot?.before);
    return { slot, pile, isPulled: point.y > box(source).bottom };
  },
  drop(source, target, at) {
    const { slot, pile, isPulled } = target ?? {};
    if (!source.isConnected) return showAim(null);
    if (!("card" in source.dataset)) {
      const top = source.querySelector(".pile-cards > :last-child");
      if (!((slot || isPulled) && draw(source.id, at, slot)) && top) land(top, at);
    } else if (slot) regroup(source.ariaPressed === "true" ? hand.selected() : [source], slot, at);
    else if (!(pile && putDown(source, pile.id, at))) hand.springBack(source, at);
    showAim(null);
    offerSelected();
  },
});

/** When the control in use has gone, go to where the next step starts. */
function keepFocus() {
  if (!byKeyboard) return;
  const focused = document.activeElement;
  const isUseful = focused !== document.body && isShown(focused) && !focused.disabled;
  const hasDrawn = phase() === "discard" && focused.matches(".pile");
  if (isUseful && !hasDrawn) return;
  const next = { draw: "#closed-deck", discard: "#hand .coming, #hand [tabindex='0']", wait: "#closed-deck" }[phase()];
  (byId("result") ?? byId("show") ?? byId("reconsider") ?? [...table.querySelectorAll(next)].at(-1))?.focus();
}

table.addEventListener("table:change", () => {
  offerSelected();
  keepFocus();
});
table.addEventListener("table:idle", () => {
  for (const button of table.querySelectorAll("button[aria-busy]")) button.ariaBusy = null;
});
document.addEventListener("keydown", () => (byKeyboard = true), true);
document.addEventListener("pointerdown", () => (byKeyboard = false));

document.addEventListener("change", ({ target }) => {
  if (target.name === "pace") choosePace(target.value);
  else if (target.dataset.url) send(target.dataset.url, { [target.name]: target.value });
});
for (const sheet of document.querySelectorAll(".table-sheet:has([data-source])")) {
  sheet.addEventListener("toggle", async ({ newState }) => {
    if (newState !== "open") return;
    const body = sheet.querySelector("[data-source]");
    body.ariaBusy = true;
    const { view, failure } = await exchange(body.dataset.source);
    body.ariaBusy = null;
    body.replaceChildren(...(view?.body.childNodes ?? [byId("toast").dataset[failure]]));
  });
}
for (const choice of document.querySelectorAll('[name="pace"]')) choice.checked = choice.value === chosenPace();
byId("full-screen").hidden = !document.fullscreenEnabled;
byId("full-screen").addEventListener("click", () => {
  byId("options").hidePopover();
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
byId("mute").ariaPressed = isMuted();
// The styles that the first paint did not wait for.
for (const link of document.querySelectorAll('[rel="preload"][as="style"]')) link.rel = "stylesheet";
open();
