// What this phone keeps for when there is no signal, and forgetting it. Plain HTTP has no worker, and no copies.

export const DEAL_PREFIX = "deal ";
const DRAFTS = "half-entered deal";
export const isCopy = "offlineCopy" in document.documentElement.dataset;
export const cookie = (name) => document.cookie.match(`(?:^|; )${name}=([^;]+)`)?.[1];
export const dealKeys = () => Object.keys(localStorage).filter((key) => key.startsWith(DEAL_PREFIX));

/** The half-entered deals, each with its form's `action`. An earlier release stored just one, not in a list. */
export const drafts = () => [JSON.parse(localStorage.getItem(DRAFTS)) ?? []].flat();

/** Not in `sessionStorage`, where signing out in another tab could not reach them. */
export function storeDrafts(kept) {
  if (kept.length) localStorage.setItem(DRAFTS, JSON.stringify(kept));
  else localStorage.removeItem(DRAFTS);
}

export function askWorker(message) {
  if (!isCopy) navigator.serviceWorker?.ready.then(({ active }) => active.postMessage(message));
}

export async function scorecardCaches() {
  const names = (await window.caches?.keys()) ?? [];
  return Promise.all(names.filter((name) => name.startsWith("scorecards")).map((name) => caches.open(name)));
}

/** Drops the half-entered deals, the waiting deals and the copies whose address has one of these parts, or all of them. */
export async function forget(parts = [""]) {
  const isNamed = (address) => parts.some((part) => address.includes(part));
  storeDrafts(drafts().filter(({ action }) => !isNamed(action)));
  for (const key of dealKeys()) if (isNamed(JSON.parse(localStorage[key]).page)) localStorage.removeItem(key);
  for (const cache of await scorecardCaches()) {
    for (const copy of await cache.keys()) if (isNamed(copy.url)) await cache.delete(copy);
  }
}

// The browser's other tabs may show something private, so each asks for its page again. A reload would refill its forms.
const tabs = new BroadcastChannel("signed out");
tabs.onmessage = () => location.replace(location.origin + location.pathname + location.search);

// Signing out and deleting an account leave this cookie. It stays until the work is done.
if (cookie("forget")) {
  forget().then(() => {
    document.cookie = "forget=; path=/; max-age=0";
    tabs.postMessage("");
    if (isCopy) location.reload();
  });
}
