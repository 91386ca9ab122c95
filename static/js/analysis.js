// The analysis board. hands.js edits the hand and fetches the answer; this lets the picker fill the
// open pile and the other players' cards too. Each of those is a text field of the form.

import { markBusy } from "./site.js";

const form = document.getElementById("editor");
const byId = (id) => document.getElementById(id);
const target = () => form.querySelector('[name="to"]:checked').value;

function setField(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

// Capturing, so that hands.js does not also add the card to the hand.
form.addEventListener(
  "submit",
  (event) => {
    const { name, value } = event.submitter;
    if (name !== "add") {
      if (["clear", "deal"].includes(value)) byId("to-hand").checked = true;
    } else if (target()) {
      event.preventDefault();
      event.stopImmediatePropagation();
      const field = form.elements[target()];
      markBusy(event.submitter);
      setField(field, `${field.value} ${value}`.trim());
    }
  },
  { capture: true },
);

form.addEventListener(
  "click",
  ({ target: tapped, detail }) => {
    const card = tapped.closest(".pile button");
    // The next card slides under the finger, and a pile that waits for its answer is out of date.
    if (card && detail < 2 && !form.dataset.state) {
      markBusy(card);
      const pile = card.closest(".pile");
      const others = [...pile.querySelectorAll("button")].filter((each) => each !== card);
      setField(form.elements[pile.dataset.field], others.map(({ value }) => value).join(" "));
    }
    if (tapped.name === "to" && !form.querySelector('[name="pad"]:checked:not(#pad-text)')) byId("pad-S").click();
    if (tapped.matches("[data-outside-hand]")) byId("headline").scrollIntoView({ block: "nearest" });
    if (tapped.dataset.versus) {
      byId("compare").selectedIndex = 0;
      setField(byId("versus"), tapped.dataset.versus);
      byId("comparison").scrollIntoView();
      byId("versus").focus({ preventScroll: true });
    }
    // hands.js then goes to the field that an error links to.
    if (tapped.matches('[href^="#id_"]')) form.querySelector(tapped.hash).closest("details").open = true;
  },
  { capture: true },
);

// Once the first screen is drawn, lay out the rest.
requestAnimationFrame(() => setTimeout(() => form.classList.add("ready")));
