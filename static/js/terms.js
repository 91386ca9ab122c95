// Opens a tapped term in a dialog. The meanings and the dialog come from the glossary page, fetched once.

import { toast } from "./site.js";

let glossary;

async function fetchGlossary(url) {
  // With no signal, the service worker may have kept a copy.
  const response = await fetch(url).catch(() => caches.match(url, { ignoreVary: true }));
  if (!response?.ok) throw new Error("No glossary");
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

async function explain(link) {
  let page;
  try {
    page = await (glossary ??= fetchGlossary(link.pathname));
  } catch {
    glossary = undefined;
    toast(document.getElementById("toast").dataset.offline);
    return;
  }
  let dialog = document.getElementById("term-dialog");
  if (!dialog) {
    dialog = document.importNode(page.getElementById("term-template").content.firstElementChild, true);
    // The table's shortcuts must not play a card behind the dialog.
    dialog.addEventListener("keydown", (event) => event.stopPropagation());
    // A tap outside closes it, but not the second half of a double tap on the term.
    dialog.addEventListener("click", ({ target, detail }) => target === dialog && detail < 2 && dialog.close());
    document.body.append(dialog);
    // Or it would open with no styles, and then jump.
    await new Promise((done) => Object.assign(dialog.querySelector("link"), { onload: done, onerror: done }));
  }
  const entry = page.getElementById(link.hash.slice(1)).cloneNode(true);
  dialog.querySelector("#term-entry").replaceChildren(...entry.querySelectorAll("dt, dd"));
  for (const example of dialog.querySelectorAll("a:not(.term)")) example.removeAttribute("href"); // Nothing leaves the page.
  dialog.ariaLabel = dialog.querySelector("dt").textContent;
  dialog.showModal();
  dialog.querySelector("button").focus();
  dialog.scrollTop = 0;
}

document.addEventListener(
  "click",
  (event) => {
    const link = event.target.closest("a.term");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    link.ariaBusy = true;
    explain(link).finally(() => (link.ariaBusy = null));
  },
  { capture: true },
);
