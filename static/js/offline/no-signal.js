// The page that stands in for one that needs a connection. It lists what opens without one.

import { isCopy, scorecardCaches } from "./device.js";

document.getElementById("retry").addEventListener("click", () => location.reload());
if (isCopy) addEventListener("online", () => location.reload());

const list = document.getElementById("scorecards");
const cache = (await scorecardCaches()).at(-1);
for (const request of (await cache?.keys()) ?? []) {
  const copy = new DOMParser().parseFromString(await (await cache.match(request)).text(), "text/html");
  const tile = list.querySelector("template").content.cloneNode(true);
  tile.querySelector("a").href = request.url;
  tile.querySelector("h3").textContent = copy.querySelector(".standings .eyebrow").textContent;
  tile.querySelector("p").textContent = [...copy.querySelectorAll("#standings .name")].map((name) => name.textContent).join(", ");
  list.prepend(tile);
}
