// A blank house rule follows the preset, or another rule, and says what that gives.

export function showUsualSettings(form) {
  const chosen = new FormData(form);
  // The scorecard asks for its pool's limit apart from the house rules.
  const pool = form.querySelector("[data-pool-limit]:checked");
  if (pool) chosen.set("pool_limit", pool.dataset.poolLimit || chosen.get("limit"));
  for (const blank of form.querySelectorAll("[data-usual]")) {
    const [usual, ...exceptions] = JSON.parse(blank.dataset.usual)[chosen.get("rules")];
    const exception = exceptions.find(([name, value]) => chosen.get(name)?.trim() === value);
    blank[blank.matches("option") ? "textContent" : "placeholder"] = exception?.at(-1) ?? usual;
  }
}

function followForm() {
  const fields = document.querySelector(".house-rules");
  if (fields) showUsualSettings(fields.closest("form"));
}
document.addEventListener("input", followForm);
window.addEventListener("pageshow", followForm);

// Choosing a preset starts afresh from it. This captures, so that a form's own listeners see the result.
document.addEventListener(
  "change",
  ({ target }) => {
    if (!target.matches('.house-rules [name="rules"]')) return;
    for (const rule of target.form.querySelectorAll(".rule [name]")) rule.value = "";
    showUsualSettings(target.form);
  },
  { capture: true },
);
