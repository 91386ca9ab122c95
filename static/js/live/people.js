// Draws #news on the seats: the clock, who is away, and reactions.

import { emit } from "../table/events.js";
import { reconnect } from "./connection.js";

const REACTION_SHOWN = 4000;
const LAST_SECONDS = 10;
const OVERDUE = 3000;
const byId = (id) => document.getElementById(id);
const seconds = Object.assign(document.createElement("b"), { id: "seconds", role: "timer" });
const reactions = new Map();
const timers = new Map();
let news;
let endsAt;
let lastCount;

function say(bubble, text) {
  if (!bubble) return;
  bubble.textContent = text;
  clearTimeout(timers.get(bubble));
  timers.set(bubble, setTimeout(() => bubble.replaceChildren(), REACTION_SHOWN));
}

function tick() {
  const left = endsAt - performance.now();
  const count = Math.max(0, Math.ceil(left / 1000));
  const { turn } = news.dataset;
  const clock = endsAt && byId(`seat-${turn}`)?.querySelector(".clock");
  for (const each of document.querySelectorAll(".clock[style]")) if (each !== clock) each.removeAttribute("style");
  const countdown = endsAt && !turn ? byId("countdown").dataset.text.replace("{seconds}", count) : "";
  if (byId("countdown").textContent !== countdown) byId("countdown").textContent = countdown;
  if (clock) {
    clock.style.setProperty("--left", Math.max(0, left / 1000 / news.dataset.seconds));
    if (seconds.previousSibling !== clock) clock.after(seconds);
    seconds.textContent = count;
    seconds.classList.toggle("late", count <= LAST_SECONDS);
    if (count <= LAST_SECONDS && lastCount > LAST_SECONDS && turn === byId("table").dataset.seat) emit({ action: "turn" });
  } else seconds.remove();
  lastCount = count;
  // The server has surely done something by now, so the stream is dead.
  if (endsAt && left < -OVERDUE) {
    endsAt = undefined;
    reconnect();
  }
}

/** Call it again whenever the seats have been replaced. */
export function drawPeople() {
  for (const { dataset, textContent } of news.children) {
    const seat = byId(`seat-${dataset.seat}`);
    seat?.classList.toggle("away", "away" in dataset);
    if (!dataset.reacted || reactions.get(dataset.seat) === dataset.reacted) continue;
    reactions.set(dataset.seat, dataset.reacted);
    if (seat && !byId("showdown")) say(seat.querySelector(".reaction"), textContent);
    else say(byId("heard"), `${dataset.name}: ${textContent}`);
  }
  tick();
}

export function takeNews(fresh) {
  news = fresh;
  endsAt = news.dataset.left ? performance.now() + Number(news.dataset.left) : undefined;
  drawPeople();
}

takeNews(byId("news"));
setInterval(tick, 500);
