// What every page shares: announcements, failed requests, double taps, sharing and the learner's time zone.

const toastBox = document.getElementById("toast");
let toastTimer;
let busyButton;

/** Have a screen reader say this. */
export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

/** Show a short message for a few seconds. */
export function toast(text) {
  toastBox.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toastBox.replaceChildren(), 6000);
}

export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
}

/** Safari has `checkVisibility` only from 17.4. */
export const isShown = (element) => element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";

/** Mark the button whose tap the server has yet to answer. With no button, none is marked. */
export function markBusy(button) {
  busyButton?.removeAttribute("aria-busy");
  busyButton = button;
  button?.setAttribute("aria-busy", "true");
}

/** For when a tap moves the page, so that something else is now under the finger. */
export function ignoreDoubleTap() {
  document.body.classList.remove("ignores-double-tap");
  document.body.getAnimations(); // Styles must be worked out in between, or the guard does not start again.
  document.body.classList.add("ignores-double-tap");
}

function keepZone() {
  const zone = encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone);
  document.cookie = `tz=${zone}; path=/; max-age=31536000; samesite=lax`;
}

// Asking for the zone is slow, so once it is known the page's own scripts go first.
if (/(^|; )tz=/.test(document.cookie)) addEventListener("load", () => setTimeout(keepZone));
else keepZone();

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb !== "get") detail.headers["X-CSRFToken"] = csrfToken();
});
document.addEventListener("htmx:beforeSend", ({ detail }) => {
  markBusy(detail.requestConfig.triggeringEvent?.submitter ?? detail.elt.closest(".button"));
});
document.addEventListener("htmx:afterRequest", () => markBusy());
for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, () => toast(toastBox.dataset.offline));
}
document.addEventListener("htmx:responseError", ({ detail }) => {
  toast(toastBox.dataset[detail.xhr.status === 429 ? "busy" : "failed"]);
});
document.addEventListener("htmx:afterSettle", ({ target }) => {
  const news = target.matches("[data-announce]") ? target : target.querySelector("[data-announce]");
  if (news) announce(news.dataset.announce || news.innerText);
});

// A form that leaves the page is sent once. It is free again after Back, or if the page has not
// left after a while, as when loading was stopped. On `window`, so that a page's own scripts go first.
const RESEND_AFTER = 5000;
let sentAt = -Infinity;
window.addEventListener("submit", (event) => {
  const method = event.submitter?.getAttribute("formmethod") ?? event.target.getAttribute("method");
  if (event.defaultPrevented || method?.toLowerCase() !== "post") return;
  if (event.timeStamp - sentAt < RESEND_AFTER) return event.preventDefault();
  sentAt = event.timeStamp;
  markBusy(event.submitter);
  setTimeout(markBusy, RESEND_AFTER);
});

// A page may have changed its own address since the server wrote it.
for (const form of document.querySelectorAll(".choose-language")) {
  const [place, loadedAt] = [form.elements.place.value, location.href];
  form.addEventListener("submit", () => {
    const { href, pathname, search, hash } = location;
    form.elements.place.value = (place && href === loadedAt ? place : pathname + search) + hash;
  });
}

// When a page comes quickly, the second half of a double tap lands on whatever button, link or choice is there now.
let tapped = false;
window.addEventListener(
  "click",
  (event) => {
    if (!tapped && event.detail > 1 && (event.target.closest("button")?.form || event.target.closest("a, label"))) event.preventDefault();
    tapped = true;
  },
  { capture: true },
);
window.addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  [sentAt, tapped] = [-Infinity, false];
  markBusy();
});

// Before iOS 18.3, a tap outside a popover closes it only if something listens for the touch.
document.body.addEventListener("pointerdown", () => {});

// data-share offers its text (or this page's address) to other apps; data-copy only copies it.
document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-share], [data-copy]");
  if (!button) return;
  const text = button.dataset.share || button.dataset.copy || location.href;
  if ("share" in button.dataset && navigator.share) {
    await navigator.share({ text }).catch(() => {}); // Closing the share sheet rejects.
    return;
  }
  try {
    await navigator.clipboard.writeText(text);
    toast(toastBox.dataset.copied);
  } catch {
    prompt(button.innerText, text); // Pages on plain HTTP have no clipboard.
  }
});
