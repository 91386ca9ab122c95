// Requests, one at a time and in order, so that a gesture need not wait for the answer to the last.

import { csrfToken } from "../site.js";

const PATIENCE = 15000;
const WITH_A_TABLE = [200, 409, 422];
const queue = [];
const table = document.getElementById("table");

/**
 * `job.url()` and `job.fields()` are read as the request leaves. Without fields it is a GET.
 * `job.done({ view, ok, failure, isLast })` returns false to call off the requests behind it.
 * A job waiting at the back of the queue stands for a new one of the same `job.kind`.
 */
export async function enqueue(job) {
  if (job.kind && queue.length > 1 && queue.at(-1).kind === job.kind) return;
  if (queue.push(job) > 1) return;
  table.ariaBusy = true;
  while (queue.length) {
    const reply = await exchange(queue[0].url(), queue[0].fields?.());
    const { done, fields } = queue.shift();
    table.dispatchEvent(new CustomEvent("table:reply", { detail: { ...reply, wasPost: Boolean(fields) } }));
    if (done({ ...reply, isLast: !queue.length }) === false) queue.length = 0;
  }
  table.ariaBusy = false;
  table.dispatchEvent(new Event("table:idle"));
}

/** The reply's HTML as a document, or `failure`, which names one of the site's messages. */
export async function exchange(url, fields) {
  try {
    const response = await fetch(url, {
      method: fields ? "POST" : "GET",
      body: fields && new URLSearchParams(fields),
      headers: { "HX-Request": "true", "X-CSRFToken": csrfToken() },
      signal: AbortSignal.timeout(PATIENCE),
    });
    if (!WITH_A_TABLE.includes(response.status)) return { failure: response.status === 429 ? "busy" : "failed" };
    return { view: new DOMParser().parseFromString(await response.text(), "text/html"), ok: response.ok };
  } catch {
    return { failure: "offline" };
  }
}
