// The house-rules form: its single rules are fetched when opened, and a blank one says what it gives.

const CHOICES = '.house-rules [name="rules"]';

/** A table's own rules are one choice, whose value is a query of them all. */
const unpacked = (choice) => new URLSearchParams(choice.includes("=") ? choice : { rules: choice || "standard" });

export function showUsualSettings(form) {
  const typed = new FormData(form);
  const chosen = unpacked(typed.get("rules") ?? "");
  // The scorecard asks for its pool's limit apart from the house rules.
  const pool = form.querySelector("[data-pool-limit]:checked");
  if (pool) typed.set("pool_limit", pool.dataset.poolLimit || typed.get("limit"));
  const setting = (name) => typed.get(name)?.trim() || chosen.get(name) || "";
  for (const blank of form.querySelectorAll("[data-usual]")) {
    const field = blank.closest("[name]");
    const rows = JSON.parse(blank.dataset.usual)[chosen.get("rules")];
    const [, , usual] = rows.find(([name, value]) => setting(name) === value);
    const own = chosen.get(field.name);
    const ownText = own && ([...(field.options ?? [])].find(({ value }) => value === own)?.text ?? own);
    blank[blank.matches("option") ? "textContent" : "placeholder"] = ownText ?? usual;
  }
}

/** Set the form's rules to those that a query names. */
export function setRules(form, query) {
  const fields = new URLSearchParams(query);
  const isNamed = (choice) => choice.value.includes("=") && [...unpacked(choice.value)].every(([name, value]) => fields.get(name) === value);
  const choices = [...form.querySelectorAll(CHOICES)];
  const named = choices.find(isNamed);
  const chosen = named ?? choices.find(({ value }) => value === fields.get("rules"));
  if (chosen) chosen.checked = true;
  for (const rule of form.querySelectorAll(".rule [name]")) rule.value = named ? "" : (fields.get(rule.name) ?? "");
  showUsualSettings(form);
}

/** If the fields cannot be had, their link stays, and leads to a page that has them. */
export async function loadSingleRules() {
  const link = document.getElementById("show-rules");
  const response = link && (await fetch(link.dataset.fields).catch(() => null));
  const html = response?.ok && (await response.text());
  if (!html || !link.isConnected) return;
  const form = link.closest("form");
  // Those already here hold values, and perhaps the cursor, so they stay as they are, at the top.
  const rules = [...new DOMParser().parseFromString(html, "text/html").querySelectorAll(".rule")];
  link.replaceWith(...rules.filter((rule) => !document.getElementById(rule.querySelector("[name]").id)));
  showUsualSettings(form);
}

const heading = document.getElementById("rules-heading");
const firstHeading = heading?.textContent;
const isAsServed = (field) => (field.options ? field.value === (field.querySelector("[selected]")?.value ?? "") : field.value === field.defaultValue);

/** The server's own heading counts the changes, so it stays for as long as it is true. */
function showHeading(form) {
  const [chosen, singles] = [form.querySelector(`${CHOICES}:checked`), [...form.querySelectorAll(".rule [name]")]];
  const text = heading.dataset[singles.some(({ value }) => value.trim()) ? "changed" : "chosen"];
  const title = chosen.closest("label").querySelector("bdi").textContent;
  heading.textContent = chosen.defaultChecked && singles.every(isAsServed) ? firstHeading : text.replace("#", () => title);
}

function followForm() {
  const form = document.querySelector(".house-rules")?.closest("form");
  if (form) showUsualSettings(form);
  if (heading) showHeading(form);
}
document.addEventListener("input", followForm);
window.addEventListener("pageshow", followForm);
document.addEventListener("toggle", () => document.querySelector(".house-rules:not(details:not([open]) *)") && loadSingleRules(), true);

/** The query that opens this page as it is now. The checker keeps that in its address; other forms do not. */
function wayBack(form) {
  if (form.method === "get") return location.search.slice(1);
  const typed = form.querySelectorAll('input:not([type="hidden"], .house-rules *)');
  const kept = [...typed].filter((field) => field.value && (field.checked || field.type === "text"));
  return new URLSearchParams(kept.map(({ name, value }) => [name, value]));
}

document.addEventListener("click", ({ target }) => {
  const link = target.closest(".to-questions, #show-rules");
  if (link) {
    const url = new URL(link.href);
    url.searchParams.set("next", `${location.pathname}?${wayBack(link.closest("form"))}`);
    link.href = url;
  }
  // A set of rules starts afresh, even the one that is already chosen, for which the browser reports no change.
  if (target.matches("#reset-rules")) document.getElementById("rules-standard").click();
  if (!target.matches(CHOICES)) return;
  for (const rule of target.form.querySelectorAll(".rule [name]")) rule.value = "";
  for (const type of ["input", "change"]) target.dispatchEvent(new Event(type, { bubbles: true }));
});
