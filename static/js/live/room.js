// The waiting room: keeps the seats up to date, and opens the table when the cards are dealt.

import "../awake.js";
import { announce } from "../site.js";
import { fetchTable, follow, post } from "./connection.js";

const room = () => document.getElementById("room");
const shown = () => Number(room().dataset.version);
const address = location.pathname;
let isBusy = false;
let latest = shown();

async function redraw(version = latest) {
  latest = version;
  if (isBusy || latest <= shown()) return;
  isBusy = true;
  const view = await fetchTable(address);
  if (view?.getElementById("table")) return location.replace(address);
  isBusy = false;
  const fresh = view?.getElementById("room");
  if (!fresh) return;
  const focused = document.activeElement;
  const place = focused.closest("#room [id]")?.id;
  room().replaceWith(fresh);
  if (place) document.querySelector(`button#${place}, #${place} button`)?.focus();
  announce([...fresh.querySelectorAll("bdi")].map((name) => name.textContent).join(", "));
  redraw();
}

document.getElementById("rename")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = event.target.querySelector("button");
  button.ariaBusy = true;
  if (await post(event.target.action, new FormData(event.target))) event.target.classList.remove("unnamed");
  button.ariaBusy = null;
});

document.getElementById("close-table")?.addEventListener("submit", (event) => {
  if (!confirm(event.target.dataset.confirm)) event.preventDefault();
});

// People share what is in the address bar. The invitation leads a seated player back here.
const invitation = document.getElementById("invite")?.dataset.url;
if (invitation) history.replaceState(null, "", invitation);
follow(shown(), redraw);
