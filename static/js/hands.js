// The hand editor. The form holds the hand; every edit replaces the address at once, and the
// server's answer to the latest edit replaces the parts of the page that depend on it. Undo steps
// back through the edits; the browser's Back leaves the page.

import { writeGroups } from "./arrange.js";
import { loadSingleRules, setRules } from "./house-rules.js";
import { announce, markBusy } from "./site.js";

const TIMEOUT_MS = 12000;
const TYPING_PAUSE_MS = 450;

const byId = (id) => document.getElementById(id);
const form = byId("editor");
const text = byId("text");
const hand = () => byId("laid");
const pageFields = () => form.querySelectorAll(".page-fields [name]:not(button)");
const earlier = [];
let address = form.dataset.address;
let request = new AbortController();
let lastAsked;
let typingTimer;
let typing = false;
let rulesChosen = false;
// Typed text stays as it is until the cards are changed, since how it reads can depend on the wild.
let keepText = true;
// A hand entered as one run of cards is arranged by the server, until its owner moves one.
let unarranged = byId("table").matches("[data-arranged]");
let openPad = form.querySelector('[name="pad"]:checked');
let addingOrRemoving = false;
// The groups, with null where a card was removed, so that the next card tapped takes its place.
let withGaps = [];
// Settles once the cards on the felt are the hand's own again, after a sort, a deal or an undo.
let redrawn = Promise.resolve();

function formQuery() {
  return new URLSearchParams([...new FormData(form)].filter(([name, value]) => value && name !== "laid")).toString();
}

function setAddress(query, remember) {
  if (remember && query !== address) earlier.push(address);
  history.replaceState(null, "", `?${query}`);
  address = query;
  if (byId("other-page")) byId("other-page").search = query;
  byId("undo").disabled = !earlier.length;
}

/** The form has changed. `typed` edits that follow one another are one step for Undo. */
function edited({ typed = false } = {}) {
  stopWaitingForTyping();
  setAddress(formQuery(), !(typed && typing));
  typing = typed;
  if (!addingOrRemoving) withGaps = [];
  return ask(address, { typed, action: rulesChosen ? "rules" : addingOrRemoving ? "tap" : "" });
}

/** Have the server change the hand. */
function perform(action) {
  stopWaitingForTyping();
  typing = keepText = false;
  withGaps = [];
  redrawn = ask(formQuery(), { action, changesHand: true });
}

function setFields(fields, query) {
  for (const field of fields) field.value = new URLSearchParams(query).get(field.name) ?? "";
}

function undo() {
  const query = earlier.pop();
  setFields([text, byId("wild"), ...pageFields()], query);
  // Rules that are changed back are remembered so too.
  const before = formQuery();
  setRules(form, query);
  rulesChosen ||= formQuery() !== before;
  stopWaitingForTyping();
  typing = false;
  withGaps = [];
  setAddress(query, false);
  redrawn = ask(query, { action: rulesChosen ? "rules" : "" });
}

function supersede() {
  request.abort();
  form.dataset.state = "waiting";
  return (request = new AbortController());
}

async function ask(query, options = {}) {
  const mine = supersede();
  lastAsked = [query, options];
  const timer = setTimeout(() => mine.abort(), TIMEOUT_MS);
  try {
    // A pasted chat can be too long for an address, and is nothing for a server's log.
    const body = new URLSearchParams(`${query}&do=${options.action ?? ""}`);
    const response = await fetch("?live=1", { method: "POST", body, signal: mine.signal, keepalive: options.action === "rules" });
    if (!response.ok) throw new Error(response.statusText);
    const answer = await response.json();
    await hand().idle();
    if (mine === request) show(answer, options);
  } catch {
    if (mine !== request) return;
    form.dataset.state = "failed";
    markBusy();
    byId("failed").hidden = false;
    byId("failed").scrollIntoView({ block: "nearest" });
  } finally {
    clearTimeout(timer);
  }
}

function show(answer, { typed, action, changesHand }) {
  const focused = document.activeElement;
  // Below the hand, the control in use stays where it is while the page above it changes.
  const heldAt = focused.closest(".below") && focused.getBoundingClientRect().top;
  const parts = new DOMParser().parseFromString(answer.html, "text/html").body.children;
  for (const part of [...parts]) {
    // A slip in the typing leaves the last good hand on the felt.
    if (part.id === "table" && typed && answer.unreadable) continue;
    if (part.outerHTML !== byId(part.id).outerHTML) byId(part.id).replaceWith(part);
  }
  if (!focused.isConnected && document.activeElement === document.body) {
    (byId(focused.id) ?? byId("headline")).focus({ preventScroll: true });
  }
  if (!keepText) text.value = answer.text;
  if (action === "deal") setFields(pageFields(), answer.address);
  if (action === "rules") rulesChosen = false;
  if (action === "thirteen") {
    setRules(form, answer.address);
    // The remembered 13-card rules may need fields that the page came without.
    loadSingleRules().then(() => setRules(form, address));
  }
  unarranged = byId("table").matches("[data-arranged]");
  text.setAttribute("aria-invalid", answer.unreadable);
  setAddress(answer.address, changesHand);
  delete form.dataset.state;
  markBusy();
  byId("failed").hidden = true;
  // No card can follow the one drawn, and its answer needs the room.
  if (action === "tap" && byId("throw")) {
    closePicker();
    byId("headline").scrollIntoView({ block: "nearest" });
  }
  if (heldAt === null || !byId(focused.id)) uncoverHand();
  else scrollBy(0, byId(focused.id).getBoundingClientRect().top - heldAt);
  announce([...form.querySelectorAll("#headline :is(h2, .say)")].map((line) => line.innerText).join(". "));
}

/** As the hand grows under the open picker, the tools push the page's heading away, and only the cards push the answer. */
function uncoverHand() {
  const [felt, cards, dock, headline] = [".board > .felt", "#laid", ".dock", "#headline"].map((part) => form.querySelector(part).getBoundingClientRect());
  if (dock.left >= felt.right || form.querySelector("[data-outside-hand]:checked")) return;
  const forCards = openPad && openPad.id !== "pad-text" ? Math.min(cards.bottom + 8 - dock.top, cards.top) : 0;
  const distance = Math.max(Math.min(felt.bottom - dock.top, headline.top), forCards);
  if (distance > 0) scrollBy(0, distance);
}

function readTyping() {
  // A wild that the text gave follows the text.
  if ("stated" in byId("wild").dataset) byId("wild").value = "";
  redrawn = edited({ typed: true });
}

function stopWaitingForTyping() {
  typingTimer = clearTimeout(typingTimer);
}

function addOrRemove(change) {
  if (typingTimer) readTyping();
  redrawn.then(() => {
    addingOrRemoving = true;
    change();
    addingOrRemoving = false;
  });
}

function closePicker() {
  if (openPad) openPad.checked = false;
  openPad = null;
}

function pick(button) {
  const inNewGroup = byId("next-group").getAttribute("aria-pressed") === "true";
  byId("next-group").setAttribute("aria-pressed", false);
  addOrRemove(() => {
    if (inNewGroup) unarranged = false;
    if (inNewGroup || unarranged) withGaps = [];
    hand().add(button.value, button.firstElementChild.cloneNode(true), fillGap(button.value) ?? { inNewGroup });
  });
}

/** Where the first removed card was, if one has not been replaced yet. */
function fillGap(code) {
  const at = withGaps.findIndex((group) => group.includes(null));
  if (at < 0) return null;
  const holdsCards = (group) => group.some(Boolean);
  const position = withGaps[at].indexOf(null);
  const place = { group: withGaps.slice(0, at).filter(holdsCards).length, position, inNewGroup: !holdsCards(withGaps[at]) };
  withGaps[at][position] = code;
  return place;
}

/** Mark in the picker the cards that the hand holds, and offer to remove those selected. */
function showHeld() {
  const held = hand().groups.flat();
  for (const button of form.querySelectorAll('[name="add"]')) {
    button.dataset.held = held.filter((code) => code === button.value).length;
  }
  byId("remove").hidden = !hand().selected.length;
}

function remove() {
  addOrRemove(() => {
    const [cards, leaving] = [hand().cards, hand().selected];
    const groups = withGaps.length ? withGaps : hand().groups;
    withGaps = groups.map((group) => group.map((code) => (code && !leaving.includes(cards.shift()) ? code : null)));
    hand().takeOut(leaving);
    (hand().cards.at(-1) ?? byId("deal")).focus({ preventScroll: true });
  });
}

form.addEventListener("arrange:select", showHeld);
form.addEventListener("arrange:change", ({ detail }) => {
  unarranged &&= addingOrRemoving;
  keepText = false;
  text.value = unarranged ? writeGroups([hand().groups.flat()]) : detail.value;
  edited();
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { name, value } = event.submitter;
  if (name === "add") return pick(event.submitter);
  if (value === "deal") closePicker();
  if (value === "clear") {
    return addOrRemove(() => {
      withGaps = [];
      hand().takeOut(hand().cards);
    });
  }
  markBusy(event.submitter);
  if (name === "do" && !["check", "rules"].includes(value)) return perform(value);
  if (name === "set_wild") byId("wild").value = value;
  if (value === "rules") rulesChosen = true;
  if (value === "rules" || event.submitter.id === "read") {
    byId("house-rules").open = false;
    byId("headline").focus();
  }
  if (event.submitter.id === "read") readTyping();
  else edited();
});

form.addEventListener("change", ({ target }) => {
  if (target === text || target.form !== form) return;
  if (target.closest(".house-rules")) rulesChosen = true;
  if (typingTimer) readTyping();
  else edited();
});

text.addEventListener("input", () => {
  stopWaitingForTyping();
  keepText = true;
  // An answer still on its way would overwrite the typing.
  supersede();
  typingTimer = setTimeout(readTyping, TYPING_PAUSE_MS);
});

form.addEventListener("keydown", (event) => {
  if (event.target === text && event.key === "Enter" && !event.shiftKey) {
    event.preventDefault();
    form.requestSubmit(byId("read"));
  } else if (["Delete", "Backspace"].includes(event.key) && event.target.closest("arrange-hand")) {
    if (!hand().selected.length) event.target.click();
    remove();
  }
});

const BUTTONS = {
  remove,
  retry(button) {
    markBusy(button);
    redrawn = ask(...lastAsked);
  },
  undo(button) {
    markBusy(button);
    undo();
  },
  "next-group": (button) => button.setAttribute("aria-pressed", button.getAttribute("aria-pressed") !== "true"),
  "rules-link": () => (byId("house-rules").open = true),
};
form.addEventListener("click", (event) => {
  const button = event.target.closest("button, a, input");
  BUTTONS[button?.id]?.(button);
  if (button?.matches('[href^="#"]')) {
    // Following the link would add a history entry that holds this moment's hand.
    event.preventDefault();
    const part = form.querySelector(button.hash);
    if (part.tabIndex < 0) part.tabIndex = -1;
    part.focus({ preventScroll: true });
    part.scrollIntoView();
  }
  if (button?.name !== "pad") return;
  // A second tap on the open suit puts the picker away.
  if (button === openPad) closePicker();
  else openPad = button;
  if (openPad?.id === "pad-text") text.focus();
});

window.addEventListener("online", () => form.dataset.state === "failed" && BUTTONS.retry());

// A long hand may open with its last cards under the picker.
if (hand().getBoundingClientRect().bottom > form.querySelector(".dock").getBoundingClientRect().top) uncoverHand();
// Name the rules in the address, so that it means the same hand to whoever it is copied to.
if (location.search) setAddress(address, false);
showHeld();
