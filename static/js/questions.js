// Shows one question at a time. Without it they are all on one page.

const PAUSE_MS = 320;
const byId = (id) => document.getElementById(id);
const form = byId("questions");
const steps = [...form.querySelectorAll(".step")];
const last = steps.length - 1;
let at;
let timer;
let shownAt = -Infinity;

function show(step) {
  clearTimeout(timer);
  at = step;
  steps.forEach((each, number) => each.classList.toggle("current", number === at));
  form.querySelector("progress").value = at;
  byId("previous").disabled = at === 0;
  byId("next").disabled = byId("skip").disabled = at === last;
}

/** Each step is a history entry that holds the answers, so that Back and a reload lose none. */
function go(step) {
  keepAnswers();
  history.pushState({ step }, "");
  keepAnswers();
  show(step);
  shownAt = performance.now();
  steps[at].focus({ preventScroll: true });
  scrollTo(0, 0);
}

function keepAnswers() {
  const answers = [...form.querySelectorAll(".option :checked")].map(({ name, value }) => [name, value]);
  history.replaceState({ step: at, ...history.state, answers }, "");
}

// The second half of a double tap must not answer the next question.
form.addEventListener("click", (event) => {
  if (event.detail && performance.now() - shownAt < PAUSE_MS) event.preventDefault(), event.stopPropagation();
}, true);

// Arrow keys move through the options without leaving the question.
let byPointer = false;
form.addEventListener("pointerdown", () => (byPointer = true));
form.addEventListener("keydown", (event) => {
  byPointer = false;
  if (event.key !== "Enter" || !event.target.matches(".option input")) return;
  event.preventDefault();
  go(at + 1);
});
form.addEventListener("click", ({ target }) => {
  if (!byPointer || !target.matches(".option input")) return;
  clearTimeout(timer);
  timer = setTimeout(() => go(at + 1), PAUSE_MS);
});
byId("next").addEventListener("click", () => go(at + 1));
byId("previous").addEventListener("click", () => go(at - 1));
byId("skip").addEventListener("click", () => go(last));
window.addEventListener("popstate", ({ state }) => {
  if (!state) return;
  show(state.step);
  keepAnswers();
});

for (const [name, value] of history.state?.answers ?? []) form.elements[name].value = value;
show(history.state?.step ?? ("atEnd" in form.dataset ? last : 0));
