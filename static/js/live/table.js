// Keeps the table's screen up to date with the other players, from one deal to the next.

import { emit, listen } from "../table/events.js";
import { fitWords } from "../table/fitting.js";
import { select } from "../table/hand.js";
import { refresh, send } from "../table/moves.js";
import { receive, skip, state, table } from "../table/screen.js";
import { fetchTable, follow, reconnect } from "./connection.js";
import { drawPeople, takeNews } from "./people.js";

const RETRY_AFTER = 1500;
const MAX_RESENDS = 5;
const RESULTS_STAY = 15000;
const PER_DEAL = ["#table h1", ".rivals", ".cut"];
const ADDRESSES = ["action", "data-seat", "data-cut", "data-view-url", "data-groups-url", "data-finish-url"];
const facesOf = (news) => [...news.children].map((seat) => seat.dataset.face).join();
const byId = (id) => document.getElementById(id);

let shown = { ...byId("news").dataset };
let latest = Number(shown.version);
let faces = facesOf(byId("news"));
let nextDeal = null;
let hasFailed = false;
let resends = 0;
let hasUnsentGroups = false;

/** Never behind a move, whose own answer may be all the news. Groups that were not stored go first, or they would be lost. */
function catchUp() {
  if (table.ariaBusy === "true" || hasFailed) return;
  if (hasUnsentGroups && resends++ < MAX_RESENDS) send(table.dataset.groupsUrl, {}, { kind: "regroup" });
  else if (latest > Number(shown.version)) refresh();
}

/** A seat has changed hands. A reply about moves leaves its picture out. */
async function redrawFaces() {
  const page = await fetchTable(location.pathname);
  for (const { id } of table.querySelectorAll(".seat")) {
    const face = `#${id} .face`;
    if (page?.querySelector(face)) table.querySelector(face).replaceWith(page.querySelector(face));
  }
}

/** A new deal is drawn in place: a reload would end full screen, and needs a good signal. */
function layNextDeal() {
  for (const part of PER_DEAL) document.querySelector(part).replaceWith(nextDeal.querySelector(part).cloneNode(true));
  table.querySelector(".own")?.remove();
  const own = nextDeal.querySelector(".own");
  table.classList.toggle("no-hand", !own);
  if (own) byId("actions").before(own.cloneNode(true));
  const title = table.querySelector("h1").textContent;
  byId("scores-title").textContent = title;
  document.title = document.title.replace(/^[^·]*/, `${title} `);
  byId(`seat-${state().turn}`)?.classList.add("active");
  table.classList.remove("won");
  nextDeal = null;
  select([]);
  drawPeople();
  fitWords();
  emit({ action: "deal" });
}

table.addEventListener("table:reply", ({ detail: { view, wasPost } }) => {
  const news = view?.getElementById("news");
  hasFailed = !news;
  if (wasPost) hasUnsentGroups = hasFailed;
  if (hasFailed) return setTimeout(reconnect, RETRY_AFTER);
  resends = 0;
  if (news.dataset.deal !== shown.deal) {
    nextDeal = view;
    // Or a hint from the last deal would be kept, if the two happen to stand at the same position.
    receive(view, false);
    for (const name of ADDRESSES) table.setAttribute(name, view.getElementById("table").getAttribute(name));
    skip();
  } else if (facesOf(news) !== faces) redrawFaces();
  faces = facesOf(news);
  // A TV has nobody to tap for it.
  if (news.dataset.rematch && !shown.rematch) setTimeout(() => location.assign(news.dataset.rematch), RESULTS_STAY);
  shown = { ...news.dataset };
  const offer = view.getElementById("offer");
  if (!byId("offer").isEqualNode(offer)) byId("offer").replaceWith(offer.cloneNode(true));
  takeNews(news);
  fitWords();
});
// Only a player has reactions. Anybody else may be a TV.
document.documentElement.classList.toggle("watching", !byId("reactions"));
table.addEventListener("table:idle", catchUp);
listen(({ action }) => nextDeal && (action === "shown" || action === "turn") && layNextDeal());

follow(latest, (version) => {
  [latest, hasFailed] = [version, false];
  catchUp();
});
