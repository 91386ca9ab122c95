// A blank house rule follows the preset, and says what that gives.

export function showUsualSettings(fields) {
  const preset = fields.querySelector('[name="rules"]:checked').value;
  for (const blank of fields.querySelectorAll("[data-usual]")) {
    blank[blank.matches("option") ? "textContent" : "placeholder"] = JSON.parse(blank.dataset.usual)[preset];
  }
}

// Choosing a preset starts afresh from it. This captures, so that a form's own listeners see the result.
document.addEventListener(
  "change",
  ({ target }) => {
    if (!target.matches('.house-rules [name="rules"]')) return;
    const fields = target.closest(".house-rules");
    for (const rule of fields.querySelectorAll(".rule [name]")) rule.value = "";
    showUsualSettings(fields);
  },
  { capture: true },
);
