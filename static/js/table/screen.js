// Shows a view from the server: first the moves that led to it, one at a time, then each region that differs.

import { announce } from "../site.js";
import { emit, listen } from "./events.js";
import { fitWords } from "./fitting.js";
import { FLIGHT, box, isStill } from "./motion.js";

const PAUSES = { slow: 1300, normal: 650, instant: 0 };
const CELEBRATION = 1300;
const DEALING = 800;
const READING = { start: 1500, letter: 60 };
const OWN_PARTS = ["state", "hand", "points", "prompt", "actions", "finish-cards"];
const byId = (id) => document.getElementById(id);

export const table = byId("table");
export const state = () => byId("state").dataset;
export const pileOf = (id) => byId(id).querySelector(".pile-cards");
export const chosenPace = () => (localStorage.getItem("pace") in PAUSES ? localStorage.getItem("pace") : "normal");
export const choosePace = (pace) => localStorage.setItem("pace", pace);

// A "scripted" region is compared as the server sent it. To replace a button that is being pressed would lose the press.
const drawnFrom = new WeakMap();
const moves = [];
let latest = document.cloneNode(true);
let playing = false;
let hurry = null;
let unsaid = [];
let problemTimer;

/** One of draw, discard, declare, wait and over. A gesture sets it ahead of the server. */
export function setPhase(phase) {
  table.dataset.phase = phase;
  table.dispatchEvent(new Event("table:change"));
}

/** A problem takes the prompt's place for as long as it takes to read. */
function showProblem(text) {
  byId("problem").textContent = text;
  fitWords();
  clearTimeout(problemTimer);
  if (text) problemTimer = setTimeout(showProblem, READING.start + READING.letter * text.length, "");
}

/** Say why a gesture came to nothing. */
export function refuse(text) {
  showProblem(text);
  emit({ action: "refused", text });
}

/** Keep a view, and the moves in it that this page has yet to show. Nothing changes until `show`. */
export function receive(view, ownAreShown) {
  latest = view;
  const fresh = [...view.querySelectorAll("#moves > li")];
  moves.push(...fresh.filter((move) => !ownAreShown || move.dataset.seat !== table.dataset.seat));
}

export const latestHand = () => latest.getElementById("hand");

/** News that brings no move must not end a show, a warning or a hint, which only this page knows of. */
export function keepOwnParts(view) {
  if (!state().finishing && !latest.querySelector("#prompt:not(.plain), #state:not([data-warned=''])")) return;
  for (const id of OWN_PARTS) view.getElementById(id)?.replaceWith(latest.getElementById(id).cloneNode(true));
  view.getElementById("moves").replaceChildren();
}

export function skip() {
  hurry?.abort();
}

function pause(time) {
  return new Promise((resolve) => {
    if (hurry.signal.aborted) resolve();
    hurry.signal.addEventListener("abort", resolve);
    setTimeout(resolve, time);
  });
}

function markTurn(number) {
  for (const seat of table.querySelectorAll(".seat")) seat.classList.toggle("active", seat.id === `seat-${number}`);
}

function showPile(id, cards) {
  pileOf(id).replaceChildren(...cards.cloneNode(true).children);
}

async function playMove(move, time) {
  const { seat: number, action, text } = move.dataset;
  const seat = byId(`seat-${number}`);
  const news = seat.querySelector(".news");
  if (!seat.matches(".active")) {
    markTurn(number);
    news?.replaceChildren();
    await pause(time / 2);
  }
  if (hurry.signal.aborted || !time) return unsaid.push(text);
  const player = box(seat.querySelector(".avatar"));
  const taken = pileOf(action === "draw_open" ? "open-pile" : "closed-deck").lastElementChild;
  const flight = action.startsWith("draw") && taken ? { card: taken, from: box(taken), to: player } : {};
  showPile("open-pile", move.querySelector(".after"));
  const finishing = move.querySelector(".finishing");
  if (finishing) showPile("finish", finishing);
  if (action === "discard" || action === "declare") {
    Object.assign(flight, { card: pileOf(finishing ? "finish" : "open-pile").lastElementChild, from: player });
  }
  news?.append(move.querySelector(".said").cloneNode(true));
  byId("narration").textContent = text;
  fitWords();
  emit({ action, seat: number, text, ...flight });
  await pause(action === "declare" ? 2 * time : action === "draw_open" ? 1.4 * time : 0.75 * time);
}

function redraw(selector) {
  for (const fresh of latest.querySelectorAll(selector)) {
    const shown = byId(fresh.id);
    if (shown && !(drawnFrom.get(shown) ?? shown).isEqualNode(fresh)) {
      const drawn = document.importNode(fresh, true);
      if (fresh.dataset.region === "scripted") drawnFrom.set(drawn, fresh);
      shown.replaceWith(drawn);
    }
  }
}

function paint() {
  const focused = document.activeElement;
  const was = { ...state() };
  redraw("[data-region]");
  if (!focused.isConnected) byId(focused.id)?.focus();
  const { phase, turn, advised } = state();
  const isMyTurnAgain = phase === "draw" && (table.matches(".pacing") || was.phase === "wait");
  table.classList.remove("pacing");
  table.classList.toggle("ended", phase === "over");
  table.dataset.advised = advised;
  markTurn(turn);
  setPhase(phase);
  showProblem(byId("problem").textContent);
  const text = [...unsaid, (byId("result") ?? byId("prompt")).innerText].join(" ");
  unsaid = [];
  emit({ action: isMyTurnAgain ? "turn" : "shown", text });
}

/** Bring the screen up to the latest view. A call during the other players' moves adds to them. */
export async function show(delay = 0) {
  redraw("#points");
  if (playing) return;
  const ending = () => latest.getElementById("showdown") && !byId("showdown");
  const time = PAUSES[chosenPace()];
  hurry = new AbortController();
  playing = true;
  if (moves.length) {
    table.classList.add("pacing");
    byId("narration").textContent = "";
    setPhase("wait");
    markTurn(null);
    if (time) await pause(delay);
    while (moves.length) await playMove(moves.shift(), time);
  }
  if (ending()) {
    const won = latest.querySelector("#showdown.won");
    if (won) byId("narration").textContent = won.querySelector("h2").textContent;
    table.classList.toggle("won", Boolean(won));
    emit({ action: won ? "win" : "end" });
    if (won && !isStill()) await pause(CELEBRATION);
  }
  playing = false;
  paint();
}

/** The page arrives showing the end of its moves, so they start by turning it back. */
export function open() {
  receive(latest, false);
  if (moves.length) {
    showPile("open-pile", moves[0].querySelector(".before"));
    for (const news of table.querySelectorAll(".news")) news.replaceChildren();
  }
  table.classList.add("ready");
  // hand.js has already sent the cards on their way.
  if ("justDealt" in state()) emit({ action: "deal", isUnderWay: true });
  show(isStill() ? FLIGHT : DEALING);
}

listen(({ text }) => text && announce(text));
