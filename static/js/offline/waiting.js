// The scorecard's side of the outbox: Save puts a deal in it, and a list shows the deals that wait.
// Nothing here adds up or checks a deal. The site does that when the deal reaches it.

import { announce, ignoreDoubleTap, toast } from "../site.js";
import { describeForm, draft, enteredFields, fillForm, form, keepDraft, setDraft } from "./entry.js";
import * as outbox from "./outbox.js";

/** How long Save waits for the site before it goes on to the next deal. */
const PATIENCE_MS = 4000;
/** A reload in the middle of a number would lose its last digit. */
const TYPING_PAUSE_MS = 2500;

const panel = document.getElementById("waiting");
const saveButton = document.getElementById("save");
/** With no `card`, the page lists the deals of every scorecard. */
const { card, page, version, coming } = panel.dataset;
const isOnCard = Boolean(document.querySelector("[data-news]"));
let [isSaving, changing, typedAt] = [false, null, -Infinity];
/** The deal that the form's results belong to. */
let formNumber = Number(coming);

const numbered = (text, number) => text.replace("#", number);
const isShown = (deal) => deal.savedIn <= Number(version);
const deals = () => (card ? outbox.allDeals().filter((deal) => deal.card === card && !isShown(deal)) : outbox.unsavedDeals());
const numberAfterWaiting = () => Math.max(coming, ...deals().map(({ number }) => number + 1));
const nextNumber = () => changing?.number ?? numberAfterWaiting();

// The form

function noteTyping() {
  typedAt = performance.now();
  if (!changing && !isSaving) keepDraft(nextNumber());
}

/** With no draft, what the site put in the form stays, but only for the deal that the site drew it for. */
function showDraft() {
  if (!form || changing || isSaving) return;
  if (draft()?.number === nextNumber()) fillForm(draft().fields);
  else if (nextNumber() !== formNumber) fillForm([]);
  formNumber = nextNumber();
}

function openForm() {
  // The calculator's way back, and a refusal, bring a form that is newer than the draft.
  const isSentBack = "sentBack" in form.dataset && performance.getEntriesByType("navigation")[0]?.type === "navigate";
  if (isSentBack && !form.querySelector("#already-saved")) keepDraft(nextNumber());
  if (isSentBack) formNumber = nextNumber();
  else showDraft();
  // On Back, the browser refills the form as it was then.
  addEventListener("pageshow", ({ persisted }) => (persisted || !isSentBack) && showDraft());
  addEventListener("storage", showDraft);
  form.addEventListener("input", noteTyping);
  form.addEventListener("submit", save);
}

async function save(event) {
  // The form may hold the very deal that is being removed.
  if (event.submitter?.name === "remove") setDraft();
  if (event.submitter?.name || event.submitter?.hasAttribute("formaction")) return;
  const [fields, isOnlyOne, number] = [enteredFields(), !deals().length, nextNumber()];
  if (!fields.length && isOnlyOne && navigator.onLine) return;
  if (isSaving || !fields.length) {
    event.preventDefault();
    if (!isSaving) toast(panel.dataset.empty);
    return;
  }
  isSaving = true;
  // If the phone cannot store it, this throws and the browser sends the form itself.
  const id = outbox.add({ card, page, url: form.dataset.send, number, fields, lines: describeForm() });
  event.preventDefault();
  if (changing) outbox.remove(changing.id);
  else setDraft();
  setChanging(null);
  saveButton.disabled = true;
  await Promise.race([outbox.send(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  const deal = outbox.allDeals().find((each) => each.id === id);
  if (isOnlyOne && deal?.refusal?.inForm) {
    // The site is there, and its own page marks each mistake beside its box.
    outbox.remove(id);
    return form.submit();
  }
  fillForm([]);
  if (!isOnCard || !deal || "savedIn" in deal) return location.assign(`${page}?saved=${number}`);
  endSaving();
  ignoreDoubleTap();
  panel.scrollIntoView({ block: "nearest" });
  panel.focus({ preventScroll: true });
  announce(panel.querySelector("li:last-child").innerText);
}

function endSaving() {
  isSaving = false;
  if (form) saveButton.disabled = false;
  showDraft();
  draw();
}

function setChanging(deal) {
  changing = deal;
  outbox.hold(deal?.id);
  form.classList.toggle("changing", Boolean(deal));
}

// The list

/** Moves these deals, which keep their order, so that the first has this number. */
function renumber(moved, first) {
  moved.forEach(({ id }, place) => outbox.update(id, { number: first + place, refusal: null }));
}

const ACTIONS = {
  change(deal) {
    setChanging(deal);
    fillForm(deal.fields);
    form.focus();
  },
  cancel() {
    setChanging(null);
    fillForm([]);
    showDraft();
  },
  renumber: (deal, later) => renumber([deal, ...later], deal.refusal.next),
  remove(deal, later) {
    if (!confirm(numbered(panel.dataset.confirm, deal.number))) return;
    if (changing?.id === deal.id) ACTIONS.cancel();
    outbox.remove(deal.id);
    // If the scorecard has a deal of this number already, the later ones have the right numbers.
    if (!(deal.refusal?.next > deal.number)) renumber(later, deal.number);
  },
};

panel.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-action]");
  const unsaved = outbox.unsavedDeals();
  const deal = unsaved.find(({ id }) => id === button?.closest("li").dataset.id);
  if (!deal) return;
  const typed = card && draft()?.number === numberAfterWaiting() && draft();
  ACTIONS[button.dataset.action](deal, unsaved.slice(unsaved.indexOf(deal) + 1).filter((each) => each.card === deal.card));
  // The deal being entered still follows the deals that wait.
  if (typed) setDraft(numberAfterWaiting(), typed.fields);
  ignoreDoubleTap();
  showDraft();
  refresh();
  outbox.send();
});

function item(deal) {
  const row = panel.querySelector("template").content.firstElementChild.cloneNode(true);
  const part = (selector) => row.querySelector(selector);
  const [isSaved, isChanging, { refusal }] = ["savedIn" in deal, changing?.id === deal.id, deal];
  row.dataset.id = deal.id;
  part("h3 span").textContent = numbered(part("h3 span").textContent, deal.number);
  for (const badge of row.querySelectorAll(".badge")) badge.hidden = !badge.matches(isSaved ? ".success" : refusal ? ".error" : ".warning");
  for (const texts of deal.lines) {
    const line = part("dl").appendChild(document.createElement("div"));
    line.append(...["dt", "dd"].map((tag, place) => Object.assign(document.createElement(tag), { textContent: texts[place], dir: "auto" })));
  }
  part(".errorlist").hidden = !refusal;
  if (refusal?.text) part(".errorlist").textContent = refusal.text;
  Object.assign(part("a"), { href: deal.page, hidden: Boolean(card) });
  const offered = { change: form && !isChanging, cancel: isChanging, renumber: card && refusal?.next && !isChanging, remove: true };
  for (const button of row.querySelectorAll("button")) {
    button.hidden = isSaved || !offered[button.dataset.action];
    button.textContent = numbered(button.textContent, refusal?.next);
  }
  return row;
}

let drawn;

function draw() {
  if (isSaving) return;
  const waiting = deals();
  const state = JSON.stringify([waiting, changing]);
  if (state === drawn) return;
  drawn = state;
  panel.hidden = !waiting.length;
  panel.querySelector("ol").replaceChildren(...waiting.map(item));
  if (form) saveButton.textContent = numbered(panel.dataset.save, nextNumber());
}

// Once all that can be sent is sent, the page gets the new totals.
const savedCount = () => deals().filter((deal) => "savedIn" in deal).length;
const savedAtFirst = savedCount();
let timer;

function refresh() {
  draw();
  const next = deals().find((deal) => !("savedIn" in deal));
  const isBusy = isSaving || changing || (next && !next.refusal);
  if (!isOnCard || savedCount() <= savedAtFirst || isBusy) return;
  const pause = typedAt + TYPING_PAUSE_MS - performance.now();
  clearTimeout(timer);
  if (pause > 0) timer = setTimeout(refresh, pause);
  else location.reload();
}

for (const deal of outbox.allDeals()) if (deal.card === card && isShown(deal)) outbox.remove(deal.id);
if (card && draft()?.number < nextNumber()) setDraft();
if (form) openForm();
addEventListener("outbox", refresh);
addEventListener("pageshow", ({ persisted }) => persisted && endSaving());
draw();
outbox.send();
