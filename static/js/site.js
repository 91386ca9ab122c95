// What every page shares: announcements, failed requests, sharing and the learner's time zone.

const toastBox = document.getElementById("toast");
let toastTimer;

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

const zone = encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone);
document.cookie = `tz=${zone}; path=/; max-age=31536000; samesite=lax`;

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb !== "get") detail.headers["X-CSRFToken"] = csrfToken();
});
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
