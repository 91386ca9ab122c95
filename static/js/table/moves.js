// The player's moves. Each shows at once, is sent, and springs back if the server says no.

import { emit } from "./events.js";
import * as hand from "./hand.js";
import { FLIGHT, box } from "./motion.js";
import { keepOwnParts, latestHand, pileOf, receive, refuse, setPhase, show, skip, state, table } from "./screen.js";
import { enqueue } from "./transport.js";

const SECOND_TAP = 500;
const words = table.dataset;
const positionOf = (view) => Number(view.querySelector('[name="position"]').value);
let position = positionOf(table);
let isHandBehind = false;
let warnedAt = -Infinity;

function updateHand() {
  hand.update(latestHand(), pileOf("open-pile"));
  isHandBehind = false;
}

function answer({ view, ok, failure, isLast }, { isGesture, thrown, since }) {
  if (failure) {
    if (isHandBehind) updateHand();
    else hand.undo();
    show().then(() => refuse(document.getElementById("toast").dataset[failure]));
    return false;
  }
  const { warned } = view.getElementById("state").dataset;
  const isRefused = !ok || Boolean(isGesture && warned);
  position = positionOf(view);
  receive(view, isGesture && ok);
  // Showing this answer would undo the gestures that came after it.
  isHandBehind = !isLast && !isRefused;
  if (isHandBehind) return hand.confirm(latestHand(), thrown);
  updateHand();
  if (isRefused) {
    warnedAt = performance.now();
    if (thrown?.isConnected) hand.select([thrown]);
    emit({ action: "refused" });
  }
  show(FLIGHT - (performance.now() - since));
  return !isRefused;
}

/** POST `fields`, with the position and the hand as they are when the request leaves. */
export function send(url, fields = {}, { kind, isGesture, thrown } = {}) {
  const since = performance.now();
  const done = (reply) => answer(reply, { isGesture, thrown, since });
  enqueue({
    url: () => url,
    kind,
    done,
    fields: () => ({ position, finishing: state().finishing, ...hand.fields(thrown), ...fields }),
  });
}

/** Fetch the seat's view again, and show what has happened since. A reply without `#state` changes nothing. */
export function refresh() {
  function done(reply) {
    const hasTable = reply.view?.getElementById("state");
    if (hasTable && positionOf(reply.view) === position) keepOwnParts(reply.view);
    if (hasTable) return answer(reply, { since: 0 });
    if (!reply.isLast || !isHandBehind) return;
    updateHand();
    show();
  }
  enqueue({ kind: "refresh", done, url: () => `${words.viewUrl}?since=${position}` });
}

export function regroup(cards, slot, from) {
  const before = hand.fields().hand;
  hand.move(cards, slot, from);
  hand.select([]);
  if (hand.fields().hand !== before || cards.some((card) => card.matches(".coming")))
    send(words.groupsUrl, {}, { kind: "regroup" });
}

/** Making a move again after a warning insists on it. */
const asked = (move) => ({ [move === state().warned ? "sure" : "move"]: move });

/** The second half of a double tap must not insist on a move whose warning nobody has read. */
const isTooSoon = (move) => move === state().warned && performance.now() - warnedAt < SECOND_TAP;

/** Whether the turn has come to `phase`. If not, say what it is waiting for. */
function isDue(phase) {
  const now = table.dataset.phase;
  if (table.matches(".pacing")) skip();
  else if (now !== phase && words[`${now}First`]) refuse(words[`${now}First`]);
  return now === phase;
}

/** `pile` is closed-deck or open-pile. A drag gives the card's last box, and perhaps a slot in the hand. */
export function draw(pile, from, slot) {
  const [cards, isOpen] = [pileOf(pile), pile === "open-pile"];
  if (!isDue("draw") || !cards.lastElementChild) return false;
  const code = isOpen ? cards.dataset.top : "";
  const face = isOpen ? cards.lastElementChild : cards.lastElementChild.cloneNode();
  const move = isOpen ? `draw_open ${code}` : "draw_closed";
  if (isTooSoon(move)) return false;
  hand.receive(face, code, cards, from ?? box(cards), slot);
  hand.select([]);
  send(table.action, asked(move), { isGesture: true });
  setPhase("discard");
  emit({ action: move.split(" ")[0] });
  return true;
}

/** `pile` is open-pile or finish. */
export function putDown(card, pile, from = box(card.firstElementChild)) {
  const code = card.dataset.card;
  if (!code || !isDue("discard") || (pile === "open-pile" && isTooSoon(`discard ${code}`))) return false;
  const here = box(pileOf(pile));
  hand.putDown(card, pileOf(pile));
  hand.select([]);
  const face = pileOf(pile).appendChild(card.firstElementChild.cloneNode(true));
  const [url, fields] =
    pile === "finish" ? [words.finishUrl, { finishing: code }] : [table.action, asked(`discard ${code}`)];
  send(url, fields, { isGesture: true, thrown: card });
  setPhase("wait");
  emit({ action: "discard", card: face, from, here });
  return true;
}
