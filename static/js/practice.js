// The practice table: joins the selected card to the buttons, and paces, announces and focuses each new position.

import { arrive, choosePace, chosenPace, playOut } from "./practice-pace.js";
import { announce } from "./site.js";
import "./arrange.js";

const DOUBLE_TAP = 300;
const game = document.getElementById("game");
const find = (selector) => game.querySelector(selector);
let byKeyboard = false;

/** Throw and Declare act on the selected card, when there is exactly one. */
function offerSelected() {
  const hand = find("arrange-hand");
  const [throwButton, declareButton] = [find("#throw"), find("#declare")];
  if (!throwButton) return;
  const card = hand.selected.length === 1 ? hand.selected[0] : null;
  throwButton.disabled = declareButton.disabled = !card;
  const { none, many, one } = throwButton.dataset;
  throwButton.textContent = hand.selected.length ? many : none;
  if (!card) return;
  const label = [...card.querySelectorAll("b, i")].map((part) => part.textContent).join("");
  throwButton.textContent = one.replace("{card}", label);
  throwButton.value = `discard ${card.dataset.card}`;
  declareButton.value = card.dataset.card;
  find('[name="place"]').value = hand.cards.indexOf(card);
}

/** When the control in use has gone, go to where the next step starts. */
function keepFocus() {
  if (!byKeyboard || (document.activeElement !== document.body && document.activeElement.checkVisibility())) return;
  const marked = find("arrange-hand mark")?.parentElement;
  (find("#result") ?? find("#show") ?? find("#reconsider") ?? find("#draw") ?? marked)?.focus();
}

/** The buttons have just changed their meaning, and the second half of a double tap must not press one. */
function steadyButtons() {
  const buttons = find(".table-actions") ?? find("#showdown");
  buttons.classList.add("changing");
  setTimeout(() => buttons.classList.remove("changing"), DOUBLE_TAP);
}

/** Smaller cards and text, for as long as a spread-out hand or a long hint would not fit the screen. */
function fitScreen() {
  game.classList.remove("tight");
  game.classList.toggle("tight", find("#table")?.offsetHeight > innerHeight);
}

async function showPosition(move = "") {
  const table = find("#table");
  const from = { draw_closed: "#closed-deck", draw_open: "#open-pile" }[move.split(" ")[0]];
  if (from) arrive(find("arrange-hand .group:nth-last-child(2) [data-card]:last-child"), find(from));
  offerSelected();
  fitScreen();
  if (table?.matches(".pacing")) {
    if (byKeyboard) find("#skip").focus();
    await playOut(table);
    if (!table.isConnected) return;
    if (table.matches(".ended")) table.remove();
    fitScreen();
    steadyButtons();
  }
  if (find("#showdown")) scrollTo(0, 0);
  announce((find("#showdown header") ?? find("#prompt")).innerText);
  keepFocus();
}

document.addEventListener("keydown", () => (byKeyboard = true));
document.addEventListener("pointerdown", () => (byKeyboard = false));
game.addEventListener("arrange:select", offerSelected);

// A move carries the grouping with it, so a request for labels that is still under way can only be stale.
game.addEventListener("htmx:beforeRequest", ({ detail }) => {
  if (detail.target === game && find("#own-hand")) htmx.trigger("#own-hand", "htmx:abort");
});
game.addEventListener("htmx:afterSettle", ({ target, detail }) => {
  if (target.id === "own-hand") {
    fitScreen();
    announce(find("#points").innerText);
  }
  if (target !== game) return;
  const { move, sure, step } = detail.requestConfig.parameters;
  // A card left selected would make the next tap select two.
  if (!find("#insist")) find("arrange-hand")?.selected.forEach((card) => card.click());
  if (!step) steadyButtons();
  showPosition(detail.xhr.status === 200 && !find("#insist") ? (move ?? sure) : "");
});

for (const choice of document.querySelectorAll('[name="pace"]')) {
  choice.checked = choice.value === chosenPace();
  choice.addEventListener("change", () => choosePace(choice.value));
}
showPosition();
