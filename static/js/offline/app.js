// What every page does for the times with no signal.

import { askWorker, cookie, dealKeys } from "./device.js";

const notice = document.getElementById("unsaved-deals");

// Only once the page has loaded, so that a first visit shares the network with nothing.
addEventListener("load", () => {
  navigator.serviceWorker?.register(notice.dataset.worker).catch(() => {});
  askWorker({ language: cookie("django_language") ?? document.documentElement.lang });
});

// A form would be lost on the browser's error page. On `document`, so that a page's own scripts go first, but
// before site.js counts the form as sent. A computer with no network can still reach a site that it serves itself.
let isReachable = false;
document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (navigator.onLine || isReachable || event.defaultPrevented || form.getAttribute("method") === "dialog") return;
  event.preventDefault();
  isReachable = await fetch(notice.dataset.worker, { method: "HEAD" }).catch(() => false);
  if (isReachable) form.requestSubmit(submitter);
  else (await import("../site.js")).toast(notice.dataset.offline);
  isReachable = false;
});

// Deals that wait are sent from whichever page is open when the signal returns.
if (dealKeys().length && !document.getElementById("waiting")) {
  const { send, unsavedDeals } = await import("./outbox.js");
  const shown = notice.content.firstElementChild;
  shown.querySelector("a").textContent = notice.dataset.unsaved;
  const show = () => (unsavedDeals().length ? document.querySelector("main").prepend(shown) : shown.remove());
  await send();
  show();
  addEventListener("outbox", show);
}
