// Deals that were entered on this phone, kept until the scorecard shows them. Each change fires "outbox" on `window`.
// The site knows a deal by its id, so two tabs may both send it, and so may a retry after a lost reply.

import { csrfToken } from "../site.js";
import { DEAL_PREFIX, dealKeys } from "./device.js";

const RETRY_MS = 5000;
const TIMEOUT_MS = 15000;

const read = (id) => JSON.parse(localStorage.getItem(DEAL_PREFIX + id));
const changed = () => dispatchEvent(new Event("outbox"));

/** In the order of play. `savedIn` is the version of the scorecard that has the deal, and `refusal` why none does. */
export const allDeals = () =>
  dealKeys()
    .map((key) => JSON.parse(localStorage.getItem(key)))
    .sort((one, other) => one.number - other.number || one.entered - other.entered);
export const unsavedDeals = () => allDeals().filter((deal) => !("savedIn" in deal));

function write(deal) {
  localStorage.setItem(DEAL_PREFIX + deal.id, JSON.stringify(deal));
  changed();
}

export function add(deal) {
  const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  write({ ...deal, id, entered: Date.now() });
  return id;
}

/** A deal that has been removed meanwhile stays removed. */
export function update(id, fields) {
  if (read(id)) write({ ...read(id), ...fields });
}

export function remove(id) {
  localStorage.removeItem(DEAL_PREFIX + id);
  changed();
}

/** Throws if it is worth trying again. */
async function post({ id, url, number, fields }) {
  const reply = await fetch(url, {
    method: "POST",
    body: new URLSearchParams([...fields, ["id", id], ["deal", number]]),
    headers: { "X-CSRFToken": csrfToken() },
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (reply.type === "opaqueredirect" || [400, 403, 404].includes(reply.status)) return { refusal: {} };
  if (reply.ok) return { savedIn: (await reply.json()).version, refusal: null };
  return { refusal: await reply.json() };
}

// A refused deal is tried once on each page, since the scorecard may have been put right.
const tried = new Set();
let [sending, timer, heldId] = [Promise.resolve()];

/** Leaves this deal, and those after it, unsent while it is being changed. */
export const hold = (id) => (heldId = id);

function nextToSend() {
  const deals = unsavedDeals();
  const isFirst = (deal) => deal === deals.find(({ card }) => card === deal.card);
  return deals.find((deal) => isFirst(deal) && deal.id !== heldId && !(deal.refusal && tried.has(deal.id)));
}

async function sendAll() {
  clearTimeout(timer);
  try {
    for (let deal; (deal = nextToSend()); tried.add(deal.id)) update(deal.id, await post(deal));
  } catch {
    timer = setTimeout(send, RETRY_MS);
  }
}

/** Settles once every deal is saved or refused, or the network has failed. */
export const send = () => (sending = sending.then(sendAll));

addEventListener("online", send);
addEventListener("storage", changed);
document.addEventListener("visibilitychange", () => document.hidden || send());
