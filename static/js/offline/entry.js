// What is tapped and typed in the form for the next deal, and its draft, which outlasts the page.
// A scorecard has one draft. It has its deal's number, and is shown for no other deal.

import { drafts, storeDrafts } from "./device.js";

const RESULT_FIELDS = /^(winner|(tap|points|values)\d+)$/;

export const form = document.querySelector("form[data-send]");
const { card } = document.getElementById("waiting").dataset;

const resultInputs = () => [...form.querySelectorAll("input")].filter(({ name }) => RESULT_FIELDS.test(name));
export const enteredFields = () => [...new FormData(form)].filter(([name, text]) => RESULT_FIELDS.test(name) && text.trim());

export function fillForm(fields) {
  const given = new Map(fields);
  for (const input of resultInputs()) {
    if (input.type === "radio") input.checked = given.get(input.name) === input.value;
    else input.value = given.get(input.name) ?? "";
  }
  form.dispatchEvent(new Event("filled", { bubbles: true }));
}

/** Each player's name and result, and their value cards, in the form's own words. */
export function describeForm() {
  const winner = form.querySelector("[name=winner]:checked");
  return [...form.querySelectorAll(".seat")].map((seat) => {
    const won = seat.id === `seat-${winner?.value}` && seat.querySelector(".badge").textContent;
    const tapped = seat.querySelector(".result :checked")?.getAttribute("aria-label");
    const result = won || tapped || seat.querySelector(".typed input").value || "?";
    const values = seat.querySelector(".values input");
    const bonus = values?.value.trim() ? `\n${values.labels[0].textContent}: ${values.value.trim()}` : "";
    return [seat.querySelector(".name").textContent, result + bonus];
  });
}

const isOurs = ({ action }) => action.includes(`/${card}/`);
export const draft = () => drafts().find(isOurs);

/** With no fields, the scorecard has no draft. */
export function setDraft(number, fields = []) {
  const others = drafts().filter((each) => !isOurs(each));
  storeDrafts(fields.length ? [...others, { action: form.action, number, fields }] : others);
}

/** A player may have gone out since their result was entered. It is kept, since they may yet rejoin. */
export function keepDraft(number) {
  const hasInput = ([name, text]) => resultInputs().some((input) => input.name === name && (name !== "winner" || input.value === text));
  const unseen = draft()?.number === number ? draft().fields.filter((field) => !hasInput(field)) : [];
  setDraft(number, [...new Map([...unseen, ...enteredFields()])]);
}
