// Calls a player back from a review once cards are in play again.

import { announce } from "../site.js";
import { fetchTable, follow } from "./connection.js";

const link = document.getElementById("called-back");
let seen = 0;

follow(0, async (version) => {
  if (version <= seen || !link.hidden) return;
  const view = await fetchTable(link.href);
  if (!view) return;
  seen = version;
  link.hidden = !view.querySelector("#hand [data-card]") || Boolean(view.getElementById("showdown"));
  if (!link.hidden) announce(link.textContent);
});
