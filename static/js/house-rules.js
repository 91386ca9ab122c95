// A blank house rule follows the preset, or another rule, and says what that gives.

export function showUsualSettings(form) {
  const chosen = new FormData(form);
  // The scorecard asks for its pool's limit apart from the house rules.
  const pool = form.querySelector("[data-pool-limit]:checked");
  if (pool) chosen.set("pool_limit", pool.dataset.poolLimit || chosen.get("limit"));
  for (const blank of form.querySelectorAll("[data-usual]")) {
    const rows = JSON.parse(blank.dataset.usual)[chosen.get("rules")];
    const [, , usual] = rows.find(([name, value]) => (chosen.get(name) ?? "").trim() === value);
    blank[blank.matches("option") ? "textContent" : "placeholder"] = usual;
  }
}

function followForm() {
  const fields = document.querySelector(".house-rules");
  if (fields) showUsualSettings(fields.closest("form"));
}
document.addEventListener("input", followForm);
window.addEventListener("pageshow", followForm);

// A preset starts afresh, even the one that is already chosen, for which the browser reports no change.
document.addEventListener("click", ({ target }) => {
  if (target.matches("#reset-rules")) target.form.querySelector('.house-rules [name="rules"]').click();
  if (!target.matches('.house-rules [name="rules"]')) return;
  for (const rule of target.form.querySelectorAll(".rule [name]")) rule.value = "";
  for (const type of ["input", "change"]) target.dispatchEvent(new Event(type, { bubbles: true }));
});
