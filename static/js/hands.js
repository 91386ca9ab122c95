// The hand editor. The form holds the hand; every edit goes into the address at once, and the
// server's answer to the latest edit replaces the parts of the page that depend on it.

import { writeGroups } from "./arrange.js";
import { showUsualSettings } from "./house-rules.js";
import { announce } from "./site.js";

const TIMEOUT_MS = 12000;
const TYPING_PAUSE_MS = 450;

const byId = (id) => document.getElementById(id);
const form = byId("editor");
const text = byId("text");
const hand = () => byId("laid");
const earlier = [];
let address = form.dataset.address;
let request = new AbortController();
let lastAsked;
let typingTimer;
let typing = false;
let rulesChosen = false;
// A hand entered as one run of cards is arranged by the server, until its owner moves one.
let unarranged = byId("table").matches("[data-arranged]");
let openPad = form.querySelector('[name="pad"]:checked');
let addingOrRemoving = false;
// Settles once the cards on the felt are the hand's own again, after a sort, a deal or an undo.
let redrawn = Promise.resolve();

function formQuery() {
  return new URLSearchParams([...new FormData(form)].filter(([name, value]) => value && name !== "laid")).toString();
}

function setAddress(query, remember) {
  const isStep = remember && query !== address;
  if (isStep) earlier.push(address);
  history[isStep ? "pushState" : "replaceState"](null, "", `?${query}`);
  address = byId("other-page").search = query;
  byId("undo").disabled = !earlier.length;
}

/** The form has changed. `typed` edits that follow one another are one step of history. */
function edited({ typed = false } = {}) {
  stopWaitingForTyping();
  setAddress(formQuery(), !(typed && typing));
  typing = typed;
  return ask(address, { typed, action: rulesChosen ? "rules" : "" });
}

/** Have the server change the hand. */
function perform(action) {
  stopWaitingForTyping();
  typing = false;
  redrawn = ask(formQuery(), { action, changesHand: true });
}

/** Go to a hand that was here before. */
function restore(query) {
  const fields = new URLSearchParams(query);
  for (const field of form.querySelectorAll("#text, #wild, .rule [name]")) field.value = fields.get(field.name) ?? "";
  form.elements.rules.value = fields.get("rules");
  showUsualSettings(form);
  stopWaitingForTyping();
  typing = rulesChosen = false;
  setAddress(query, false);
  redrawn = ask(query);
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
    const method = options.action === "rules" ? "POST" : "GET";
    const response = await fetch(`?${query}&do=${options.action ?? ""}&live=1`, { method, signal: mine.signal, cache: "no-store" });
    if (!response.ok) throw new Error(response.statusText);
    const answer = await response.json();
    await hand().idle();
    if (mine === request) show(answer, options);
  } catch {
    if (mine !== request) return;
    form.dataset.state = "failed";
    byId("failed").hidden = false;
    byId("failed").scrollIntoView({ block: "nearest" });
  } finally {
    clearTimeout(timer);
  }
}

function show(answer, { typed, action, changesHand }) {
  const focused = document.activeElement;
  const parts = new DOMParser().parseFromString(answer.html, "text/html").body.children;
  for (const part of [...parts]) {
    // A slip in the typing leaves the last good hand on the felt.
    if (part.id === "table" && typed && answer.unreadable) continue;
    if (part.outerHTML !== byId(part.id).outerHTML) byId(part.id).replaceWith(part);
  }
  if (!focused.isConnected && document.activeElement === document.body) {
    (byId(focused.id) ?? byId("headline")).focus({ preventScroll: true });
  }
  if (!typed) text.value = answer.text;
  if (action === "rules") rulesChosen = false;
  unarranged = byId("table").matches("[data-arranged]");
  text.setAttribute("aria-invalid", answer.unreadable);
  setAddress(answer.address, changesHand);
  delete form.dataset.state;
  byId("failed").hidden = true;
  uncoverTools();
  announce([...form.querySelectorAll("#headline :is(h2, .say)")].map((line) => line.innerText).join(". "));
}

/** As the hand grows under the open picker, give up the page's heading to it, but never the answer. */
function uncoverTools() {
  const [felt, dock, headline] = [".board > .felt", ".dock", "#headline"].map((part) => form.querySelector(part).getBoundingClientRect());
  const distance = Math.min(felt.bottom - dock.top, headline.top);
  if (distance > 0) scrollBy(0, distance);
}

function readTyping() {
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
    hand().add(button.value, button.firstElementChild.cloneNode(true), inNewGroup);
  });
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
    hand().takeOut(hand().selected);
    (hand().cards.at(-1) ?? byId("deal")).focus({ preventScroll: true });
  });
}

form.addEventListener("arrange:select", showHeld);
form.addEventListener("arrange:change", ({ detail }) => {
  unarranged &&= addingOrRemoving;
  text.value = unarranged ? writeGroups([hand().groups.flat()]) : detail.value;
  edited();
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { name, value } = event.submitter;
  if (name === "add") return pick(event.submitter);
  if (value === "deal") closePicker();
  if (value === "clear") return addOrRemove(() => hand().takeOut(hand().cards));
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
  if (target === text || target.name === "pad") return;
  if (target.closest(".house-rules")) rulesChosen = true;
  if (typingTimer) readTyping();
  else edited();
});

text.addEventListener("input", () => {
  stopWaitingForTyping();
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
  retry: () => (redrawn = ask(...lastAsked)),
  undo() {
    history.pushState(null, "", location.href);
    restore(earlier.pop());
  },
  "next-group": (button) => button.setAttribute("aria-pressed", button.getAttribute("aria-pressed") !== "true"),
  "rules-link": () => (byId("house-rules").open = true),
};
form.addEventListener("click", ({ target }) => {
  const button = target.closest("button, a, input");
  BUTTONS[button?.id]?.(button);
  if (button?.name !== "pad") return;
  // A second tap on the open suit puts the picker away.
  if (button === openPad) closePicker();
  else openPad = button;
  if (openPad?.id === "pad-text") text.focus();
});

window.addEventListener("popstate", () => {
  const query = location.search.slice(1) || form.dataset.address;
  if (query === address) return;
  if (query === earlier.at(-1)) earlier.pop();
  restore(query);
});
window.addEventListener("online", () => form.dataset.state === "failed" && BUTTONS.retry());

// Name the rules in the address, so that it means the same hand to whoever it is copied to.
if (location.search) setAddress(address, false);
showHeld();
