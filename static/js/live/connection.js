// Hears of the table's version: by asking, and then from a stream for as long as one stays open.
// The stream is read with fetch because EventSource hides the keep-alive lines, and so cannot tell a tunnel from a quiet table.

import { csrfToken, toast } from "../site.js";

const POLL_EVERY = 2000;
const PATIENCE = 6000;
const LONGEST_SILENCE = 25000;
const STREAM_AGAIN_AFTER = 30000;
const notice = document.getElementById("connection");
const url = notice.dataset.eventsUrl;

let version = 0;
let listener;
let attempt = new AbortController();
let watchdog;
let wake = () => {};
let streamAt = 0;

function hear(number) {
  if (number > version) version = number;
  listener(version);
}

function giveUpAfter(time) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => attempt.abort(), time);
}

async function poll() {
  giveUpAfter(PATIENCE);
  const response = await fetch(`${url}?after=${version}`, { signal: attempt.signal });
  // The seat has gone, and the page says so.
  if (response.status === 404) return location.reload();
  if (!response.ok) throw new Error(response.statusText);
  hear(Number(await response.text()));
}

async function stream() {
  streamAt = performance.now() + STREAM_AGAIN_AFTER;
  giveUpAfter(PATIENCE);
  const response = await fetch(url, { signal: attempt.signal });
  if (response.status !== 200) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", chunk; !(chunk = await reader.read()).done; ) {
    streamAt = 0;
    giveUpAfter(LONGEST_SILENCE);
    const events = (rest + chunk.value).split("\n\n");
    rest = events.pop();
    for (const event of events) hear(Number(event.replace("data:", "")));
  }
}

/** Doubt the stream, and ask now. */
export function reconnect() {
  attempt.abort("again");
  wake();
}

/** Calls `onVersion` with the latest version whenever the server is heard from. A hidden page does not listen, so its player shows as away. */
export async function follow(shown, onVersion) {
  [version, listener] = [shown, onVersion];
  for (;;) {
    attempt = new AbortController();
    try {
      if (!document.hidden) {
        await poll();
        notice.hidden = true;
        if (performance.now() >= streamAt) await stream().catch(() => {});
      }
    } catch {
      if (attempt.signal.reason !== "again") notice.hidden = false;
    }
    if (attempt.signal.reason === "again") continue;
    await new Promise((resolve) => {
      wake = resolve;
      setTimeout(resolve, POLL_EVERY * (0.75 + Math.random() / 2));
    });
  }
}

/** Do something that moves no card. Gives whether it was done. */
export async function post(address, fields) {
  const messages = document.getElementById("toast").dataset;
  try {
    const headers = { "X-CSRFToken": csrfToken() };
    const response = await fetch(address, { method: "POST", body: new URLSearchParams(fields), headers, signal: AbortSignal.timeout(2 * PATIENCE) });
    const text = await response.text();
    if (response.ok) hear(Number(text));
    else toast({ 422: text, 429: messages.busy }[response.status] ?? messages.failed);
    return response.ok;
  } catch {
    toast(messages.offline);
    return false;
  }
}

/** The table's page without its frame, or nothing if it could not be had. */
export async function fetchTable(address) {
  try {
    const response = await fetch(address, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(PATIENCE) });
    if (response.ok) return new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    // The same as a refusal.
  }
  setTimeout(reconnect, POLL_EVERY);
}

document.addEventListener("click", async ({ target, detail }) => {
  const button = target.closest("[data-post]");
  // The second half of a double tap would press whichever button has taken this one's place.
  if (!button || detail > 1 || (button.dataset.confirm && !confirm(button.dataset.confirm))) return;
  button.closest("[popover]")?.hidePopover();
  button.ariaBusy = true;
  const isDone = await post(button.dataset.post, button.name ? { [button.name]: button.value } : {});
  button.ariaBusy = null;
  if (isDone && button.dataset.then) location.replace(button.dataset.then);
});
document.addEventListener("visibilitychange", reconnect);
for (const change of ["online", "offline"]) window.addEventListener(change, reconnect);
