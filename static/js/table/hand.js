// The player's own cards. Each keeps its element for as long as it is held, whatever the server sends.
// A card that has been put down is `hidden`, and one that has been drawn is `.coming`, until the server agrees.

import { emit } from "./events.js";
import { HEIGHT, fit } from "./layout.js";
import { afterFrame, box, deal, flyAway, slide, stopSliding, turnOver } from "./motion.js";

const OUTSIDE = 14; // A card dropped so many pixels past the end of a row starts a group.
const hand = document.getElementById("hand");
const blank = document.getElementById("blank-group").content.firstElementChild;
const all = (selector, within = hand) => [...within.querySelectorAll(selector)];
let drawnWidth;

export const cards = (within) => all("[data-card]:not([hidden])", within);
export const selected = () => cards().filter((card) => card.ariaPressed === "true");
const groups = () => all(".group").filter((group) => cards(group).length);
const held = (within) => all("[data-card]:not(.coming)", within);

export function select(chosen) {
  for (const card of all("[data-card]")) card.ariaPressed = chosen.includes(card);
}

/** The hand as the server knows it, in the player's groups, with where `thrown` lies and the drawn card goes. */
export function fields(thrown) {
  const rows = all(".group").filter((group) => held(group).length || group.querySelector(".coming"));
  const found = {
    hand: rows
      .map((group) =>
        held(group)
          .map((card) => card.dataset.card)
          .join(" "),
      )
      .filter(Boolean)
      .join(" | "),
  };
  if (thrown) found.place = held().indexOf(thrown);
  const coming = hand.querySelector(".coming.placed");
  if (coming) {
    const row = all("[data-card]", coming.parentElement);
    found.into = rows.indexOf(coming.closest(".group")) + (row.length > 1 ? ` ${row.indexOf(coming)}` : "");
  }
  return found;
}

function measure() {
  const style = getComputedStyle(hand);
  const setting = (name) => parseFloat(style.getPropertyValue(name));
  const { x, y, width, height } = box(hand);
  const [lift, label, gap, fewestRows] = ["--lift", "--label", "--gap", "--rows"].map(setting);
  return { x, y, width, height, lift, gap, fewestRows, extra: lift + label };
}

/** Overlap a group's cards, and scale them from the width that they are drawn at. */
function spread(row, width, overlap) {
  const growth = (width - drawnWidth) / 2;
  for (const [index, card] of row.entries()) {
    const margin = `${growth * HEIGHT}px ${growth}px ${growth * HEIGHT}px ${index ? growth - overlap : growth}px`;
    card.style.cssText = `margin: ${margin}; transform: scale(${width / drawnWidth})`;
    // It changes with most moves and restyles all of a card, so only a card with a label is given it.
    if (card.querySelector("mark, small")) card.style.setProperty("--overlap", `${overlap}px`);
  }
}

/** The hand is one stop for the Tab key. */
function setTabStop() {
  const stop =
    cards().find((each) => each === document.activeElement) ??
    cards().find((each) => each.querySelector("mark")) ??
    cards()[0];
  for (const each of cards()) each.tabIndex = each === stop ? 0 : -1;
}

/**
 * Fit the groups into `room`. Gives each card's box, since to measure it would lay out the page again.
 * To draw every card at a new size is slow, so in a hurry they are only scaled, until they have started to move.
 */
function layOut(room = measure(), isHurried = false) {
  for (const group of all(".group")) {
    group.hidden = !cards(group).length;
    if (!group.querySelector("[data-card]")) group.remove();
  }
  const [shown, boxes] = [groups(), new Map()];
  if (!shown.length) return boxes;
  const rows = shown.map((group) => cards(group));
  const sizes = rows.map((row) => row.length);
  const { card: width, step, corners } = fit(sizes, room);
  if (isHurried && drawnWidth > 0 && width !== drawnWidth) afterFrame(layOut);
  else drawnWidth = width;
  hand.style.setProperty("--card", `${drawnWidth}px`);
  for (const [index, { left, top }] of corners.entries()) {
    shown[index].style.cssText = `left: ${left}px; top: ${top}px`;
    spread(rows[index], width, width * (1 - step));
    for (const [at, card] of rows[index].entries())
      boxes.set(card, new DOMRect(room.x + left + at * step * width, room.y + top + room.lift, width, width * HEIGHT));
  }
  setTabStop();
  return boxes;
}

/**
 * Make a change, and slide each card from where it was, or from the box that `origin` gives it.
 * It measures before it changes anything. A caller whose own changes come after it has the page laid out only once.
 */
function rearrange(change, origin = () => null) {
  const focused = document.activeElement;
  const room = measure();
  const before = new Map(cards().map((card) => [card, box(card)]));
  for (const card of before.keys()) stopSliding(card);
  change();
  const after = layOut(room, true);
  const slides = cards().map((card) => [card, origin(card, before.has(card)) ?? before.get(card)]);
  for (const [card, from] of slides) if (from) slide(card, from, after.get(card));
  if (focused !== document.activeElement && hand.contains(focused)) {
    focused.focus();
    setTabStop();
  }
}

/** Only the server can say what a changed group is. */
function unlabel(group) {
  if (!group) return;
  group.className = blank.className;
  group.lastElementChild.replaceWith(blank.lastElementChild.cloneNode(true));
}

/** A slot is `{ group, before }` within a group, or `{ newBefore }` for a new one. `{}` is a new last group. */
function put(moved, { group, before, newBefore }) {
  if (!group?.isConnected) group = hand.insertBefore(blank.cloneNode(true), newBefore?.isConnected ? newBefore : null);
  const row = group.firstElementChild;
  for (const card of moved) {
    if (card.parentElement !== row) [group, card.closest(".group")].forEach(unlabel);
    row.insertBefore(card, before?.parentElement === row ? before : null);
  }
}

export function move(moved, slot, from) {
  rearrange(
    () => put(moved, slot),
    (card) => (moved.includes(card) && from ? from : null),
  );
}

export function springBack(card, from) {
  rearrange(
    () => {},
    (each) => (each === card ? from : null),
  );
}

/** Take a card from a pile. With no `code` it is still face down. */
export function receive(face, code, pile, from, slot) {
  const card = Object.assign(document.createElement("button"), {
    type: "button",
    className: "coming",
    ariaPressed: false,
    pile,
  });
  card.dataset.card = code;
  card.classList.toggle("placed", Boolean(slot));
  card.append(face);
  const last = groups().at(-1);
  move([card], slot ?? (last.matches(".loose") ? { group: last } : {}), from);
}

export function putDown(card, pile) {
  rearrange(() => {
    unlabel(card.closest(".group"));
    Object.assign(card, { hidden: true, pile });
  });
}

function turnUp(card, fresh) {
  const wasFaceDown = !card.dataset.card;
  card.dataset.card = fresh.dataset.card;
  card.classList.remove("coming", "placed");
  if (card.innerHTML !== fresh.innerHTML) card.innerHTML = fresh.innerHTML;
  if (wasFaceDown) turnOver(card.firstElementChild);
}

/** The server has agreed to a draw or a throw, but more requests are on their way. */
export function confirm(fresh, thrown) {
  const [coming, drawn] = [hand.querySelector(".coming"), fresh.querySelector("[data-drawn]")];
  if (coming && drawn) turnUp(coming, drawn);
  thrown?.remove();
  layOut();
}

/** Undo whatever the server has not agreed to, and keep the player's groups. */
export function undo() {
  const change = () => {
    all(".coming").forEach((card) => leave(card, card.pile));
    all("[data-card]").forEach((card) => (card.hidden = false));
  };
  rearrange(change, (card, wasShown) => (wasShown ? null : box(card.pile)));
}

function leave(card, pile) {
  if (!card.hidden) flyAway(card.firstElementChild, box(card), box(pile));
  card.remove();
}

/** Become the hand that the server sent. Cards that nobody here moved come from, and go to, `pile`. */
export function update(fresh, pile) {
  const spare = all("[data-card]");
  const claim = (test) => spare.splice(spare.findIndex(test) >>> 0, 1)[0];
  const wanted = all("[data-card]", fresh);
  // Of twins, the one that was thrown is the one to go, and the one just drawn is the one to come.
  if (wanted.length < spare.length) spare.sort((one, other) => one.hidden - other.hidden);
  const drawn = fresh.querySelector("[data-drawn]");
  const coming = drawn && claim((card) => card.matches(".coming"));
  const kept = new Map(
    wanted.map((card) => [
      card,
      (card === drawn && coming) || claim((own) => own.dataset.card === card.dataset.card) || card.cloneNode(true),
    ]),
  );
  const melds = hand.dataset.melds;

  const change = () => {
    spare.forEach((card) => leave(card, card.matches(".coming") ? card.pile : pile));
    const own = all(".group");
    for (const [index, group] of all(".group", fresh).entries()) {
      const shown = own[index] ?? hand.appendChild(blank.cloneNode(true));
      const row = all("[data-card]", group).map((card) => kept.get(card));
      const present = shown.firstElementChild.children;
      if (row.length !== present.length || row.some((card, at) => card !== present[at]))
        shown.firstElementChild.replaceChildren(...row);
      shown.className = group.className;
      shown.lastElementChild.innerHTML = group.lastElementChild.innerHTML;
    }
    for (const [card, shown] of kept) {
      turnUp(shown, card);
      shown.hidden = false;
    }
  };
  rearrange(change, (card, wasShown) => (wasShown ? null : box(card.pile ?? pile)));
  hand.dataset.melds = fresh.dataset.melds;
  if (Number(hand.dataset.melds) > Number(melds)) emit({ action: "meld" });
}

/** Where a card let go at this point would lie. Nothing if the point is off the hand. */
export function slotAt({ x, y }, dragged) {
  const area = box(hand);
  if (y < area.top - OUTSIDE || y > area.bottom + OUTSIDE) return null;
  const nearest = (items, distance) => items.reduce((best, item) => (distance(item) < distance(best) ? item : best));
  const { offsetTop } = nearest(groups(), (group) => Math.abs(box(group).top + group.offsetHeight / 2 - y));
  const row = groups().filter((group) => group.offsetTop === offsetTop);
  if (x < box(row[0]).left - OUTSIDE) return { newBefore: row[0] };
  if (x > box(row.at(-1)).right + OUTSIDE) return { newBefore: row.at(-1).nextElementSibling };
  const group = nearest(row, (each) => Math.max(box(each).left - x, x - box(each).right));
  const inGroup = cards(group);
  const middle = (card, at) => (box(card).left + (inGroup[at + 1] ? box(inGroup[at + 1]).left : box(card).right)) / 2;
  return { group, before: inGroup.find((card, at) => card !== dragged && middle(card, at) > x) };
}

/** The slot one place to the left (-1) or right (1) of a card. */
export function slotBeside(card, direction) {
  const group = card.closest(".group");
  const row = cards(group);
  const at = row.indexOf(card) + direction;
  if (row[at]) return { group, before: row[direction < 0 ? at : at + 1] };
  const next = groups()[groups().indexOf(group) + direction];
  if (!next) return { newBefore: direction < 0 ? group : null };
  return { group: next, before: direction < 0 ? null : cards(next)[0] };
}

// The page loads this before the rest of the table, so that the cards show while the other scripts come.
layOut();
hand.classList.add("laid-out");
if ("justDealt" in document.getElementById("state").dataset) deal();
new ResizeObserver(() => layOut()).observe(hand);
