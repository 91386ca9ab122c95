// The scorecard works without this. It saves taps, and keeps the read-only page up to date.

import { announce } from "./site.js";

const POLL_MS = 3000;

// A player's result is either tapped or typed: the later one replaces the other.
document.addEventListener("input", ({ target }) => {
  const result = target.closest(".result");
  if (!result) return;
  if (target.type === "radio") result.querySelector(".typed input").value = "";
  else for (const tap of result.querySelectorAll(":checked")) tap.checked = false;
  showSum(result);
});

function showSum(result) {
  const typed = result.querySelector(".typed input").value.replaceAll(" ", "");
  const total = typed.split("+").reduce((sum, term) => sum + Number(term), 0);
  result.querySelector("output").value = /^\+?\d+(\+\d*)+$/.test(typed) ? `${typed} = ${total}` : "";
}
addEventListener("pageshow", () => document.querySelectorAll(".result").forEach(showSum));

// The plus key leaves the focus in its box, so that the keypad stays open.
for (const key of document.querySelectorAll(".sum button")) {
  const box = key.closest(".typed").querySelector("input");
  key.addEventListener("mousedown", (event) => event.preventDefault());
  key.addEventListener("click", () => {
    if (/[^+\s]\s*$/.test(box.value)) box.value += "+";
    showSum(key.closest(".result"));
  });
}

// Old scores are no use as suggestions. But Back empties a box that has autocomplete off, so it is off only in use.
document.addEventListener("focusin", ({ target }) => {
  if (target.matches(".entry [inputmode]")) target.autocomplete = "off";
});
for (const leaving of ["focusout", "submit"]) {
  document.addEventListener(leaving, () => {
    for (const box of document.querySelectorAll(".entry [autocomplete]")) box.removeAttribute("autocomplete");
  });
}

// Enter after a name goes on to the next one, and after an empty box to the button.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches(".setup .names input")) return;
  event.preventDefault();
  const boxes = [...document.querySelectorAll(".names input")];
  const next = event.target.value.trim() && boxes[boxes.indexOf(event.target) + 1];
  if (next) next.closest("details")?.setAttribute("open", "");
  (next || document.getElementById("start")).focus();
});

// Back may show a copy that the browser kept from before the last deal was saved.
addEventListener("pageshow", async ({ persisted }) => {
  const news = document.querySelector("[data-news]")?.dataset.news;
  if (!news || !(persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward")) return;
  const reply = await fetch(news, { method: "HEAD" }).catch(() => null);
  if (reply?.status === 200) location.reload();
});

async function catchUp() {
  const live = document.getElementById("live");
  const reply = await fetch(`?after=${live.dataset.version}`, {
    credentials: "omit",
    signal: AbortSignal.timeout(5 * POLL_MS),
  });
  if (reply.status === 200) {
    live.outerHTML = await reply.text();
    announce(document.querySelector(".standings").innerText);
  }
  return reply.ok ? null : reply.status === 404 ? "gone" : "offline";
}

async function follow(notice) {
  const trouble = document.hidden ? null : await catchUp().catch(() => "offline");
  notice.hidden = !trouble;
  if (trouble && notice.textContent !== notice.dataset[trouble]) notice.textContent = notice.dataset[trouble];
  if (trouble !== "gone") setTimeout(follow, POLL_MS, notice);
}

const notice = document.getElementById("lost");
if (notice) setTimeout(follow, POLL_MS, notice);
