// The scorecard works without this. It saves taps, and keeps up with what other phones write.

import { askWorker, forget, isCopy } from "./offline/device.js";
import { announce } from "./site.js";

const POLL_MS = 3000;
// A stream can die without a word, so even an open one is checked now and then.
const STREAM_POLL_MS = 30000;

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
for (const refill of ["pageshow", "filled"]) addEventListener(refill, () => document.querySelectorAll(".result").forEach(showSum));

// The plus key leaves the focus in its box, so that the keypad stays open.
for (const key of document.querySelectorAll(".sum button")) {
  const box = key.closest(".typed").querySelector("input");
  key.addEventListener("mousedown", (event) => event.preventDefault());
  key.addEventListener("click", () => {
    if (!/[^+\s]\s*$/.test(box.value)) return;
    box.value += "+";
    box.dispatchEvent(new Event("input", { bubbles: true }));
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

const scores = () => document.querySelector("[data-news]");
const notice = document.getElementById("lost");

function keepCopy() {
  askWorker({ scorecard: { path: location.pathname, version: Number(scores().dataset.version) } });
}
if (scores()) {
  import("./awake.js");
  keepCopy();
  navigator.serviceWorker?.addEventListener("controllerchange", keepCopy);
}
document.addEventListener("submit", ({ submitter }) => {
  if (submitter?.dataset.forget && navigator.onLine) forget(submitter.dataset.forget.split(" "));
});

const versioned = () => scores() ?? document.querySelector("[data-form-news]");

function askForNews(method) {
  const { news, formNews, version } = versioned().dataset;
  return fetch(`${news ?? formNews}?after=${version}`, { method, credentials: "omit", signal: AbortSignal.timeout(5 * POLL_MS) });
}

// Back may show a copy that the browser kept from before the last deal was saved.
addEventListener("pageshow", async ({ persisted }) => {
  if (!versioned() || !(persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward")) return;
  const reply = await askForNews("HEAD").catch(() => null);
  if (reply?.status === 200) location.reload();
});

// A keeper's page is not reloaded while a deal is being entered or sent.
let inUse = false;
for (const use of ["input", "submit"]) document.addEventListener(use, () => (inUse = true));

/** Brings the page up to date. Returns the name of the notice to show, if any. */
async function catchUp() {
  const follows = scores().id === "live";
  const reply = await askForNews(follows ? "GET" : "HEAD");
  if (reply.status === 200 && follows) {
    scores().outerHTML = await reply.text();
    announce(document.querySelector(".standings").innerText);
    keepCopy();
  } else if (!follows && [200, 404].includes(reply.status)) {
    // A keeper's page also has to be drawn again once the read-only link has been replaced.
    // Deals that waited on this phone are no news of another, and waiting.js reloads for them.
    if (inUse) return document.querySelector("#waiting .success:not([hidden])") ? null : "changed";
    location.reload();
  }
  return reply.ok ? null : reply.status === 404 ? "gone" : "offline";
}

let stream, timer, trouble;
let checks = Promise.resolve();

function check() {
  checks = checks.then(async () => {
    clearTimeout(timer);
    if (document.hidden || trouble === "gone") return;
    trouble = await catchUp().catch(() => "offline");
    notice.hidden = !trouble;
    notice.dataset.trouble = trouble;
    if (trouble && notice.textContent !== notice.dataset[trouble]) notice.textContent = notice.dataset[trouble];
    if (trouble === "gone") return stream?.close();
    if (!trouble && !notice.dataset.stream) return;
    const pushed = trouble !== "offline" && stream?.readyState === EventSource.OPEN;
    timer = setTimeout(check, pushed ? STREAM_POLL_MS : POLL_MS);
  });
}

function listen() {
  stream?.close();
  if (document.hidden || trouble === "gone") return;
  if (trouble || isCopy) check();
  if (!notice.dataset.stream) return;
  stream = new EventSource(notice.dataset.stream);
  stream.onmessage = stream.onerror = check;
  clearTimeout(timer);
  timer = setTimeout(check, POLL_MS);
}

if (notice) {
  listen();
  document.addEventListener("visibilitychange", listen);
  addEventListener("online", listen);
  addEventListener("offline", check);
}
