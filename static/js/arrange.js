// <arrange-hand>: cards in groups, moved by drag, tap or keyboard. templates/hands/arrange.html draws it.
//
// It knows no rules. It keeps the grouping in its hidden input and fires two bubbling events:
//   arrange:change  {value}  the grouping changed: ask the server for the element again, freshly labelled
//   arrange:select  {cards}  the selection changed, or the element was drawn again
// Selection and focus carry over to a replacement that has the same id and the same cards.

import { announce, toast } from "./site.js";

const CARD = "[data-card]:not(.sortable-drag)";
const SELECTED = '[aria-pressed="true"]';
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const selections = new Map();
let focusedId = "";

const spoken = (cards) => cards.map((card) => card.firstElementChild.getAttribute("aria-label")).join(", ");

/** Groups of card codes as text. A double bar always divides groups, however short they are. */
export const writeGroups = (groups) => groups.map((group) => group.join(" ")).join(" || ");

class ArrangeHand extends HTMLElement {
  #sortables = [];
  #pressed = Promise.resolve();
  #landsBefore = null;
  #busy = false;
  #justDropped = false;

  connectedCallback() {
    this.onclick = ({ target }) => this.#justDropped || this.#tap(target);
    this.onkeydown = (event) => this.#key(event);
    this.onpointerdown = () => this.#press();
    this.querySelectorAll(".group .cards").forEach((row) => this.#allowDragging(row));

    const before = selections.get(this.id);
    const kept = before?.holding === this.#holding ? before.ids : [];
    this.#select(this.cards.filter((card) => kept.includes(card.id)));
    if (document.activeElement === document.body && focusedId.startsWith(`${this.id}-`)) {
      (document.getElementById(focusedId) ?? this.cards[0])?.focus({ preventScroll: true });
    }
  }

  disconnectedCallback() {
    this.#sortables.splice(0).forEach((sortable) => sortable.destroy());
  }

  get cards() {
    return [...this.querySelectorAll(CARD)];
  }

  get selected() {
    return this.cards.filter((card) => card.matches(SELECTED));
  }

  get groups() {
    return this.#piles.map((pile) => [...pile.querySelectorAll(CARD)].map((card) => card.dataset.card));
  }

  get value() {
    return this.querySelector("input").value;
  }

  /** Resolves once no finger is on the hand: replacing it sooner would lose the tap or the drag. */
  idle() {
    return this.#pressed;
  }

  /** Add a card, drawn as `face`, at `position` in group number `group`, both from 0. */
  add(code, face, { group = -1, position, inNewGroup } = {}) {
    const card = Object.assign(document.createElement("button"), { type: "button" });
    card.dataset.card = code;
    card.append(face);
    const pile = this.#piles.at(group);
    if (pile && !inNewGroup) this.#put([card], pile, pile.querySelectorAll(CARD)[position]);
    else this.#put([card], this.#newPile(group < 0 ? null : pile));
  }

  takeOut(leaving) {
    leaving.forEach((card) => this.#unlabel(card.closest(".group")));
    leaving.forEach((card) => card.remove());
    this.#changed();
  }

  get #piles() {
    return [...this.querySelectorAll(".group")];
  }

  get #holding() {
    return this.cards.map((card) => card.dataset.card).sort().join();
  }

  #fire(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { bubbles: true, detail }));
  }

  #press() {
    if (this.#busy) return;
    this.#busy = true;
    this.#pressed = new Promise((resolve) => {
      const listening = new AbortController();
      const release = () => {
        listening.abort();
        // A tap's click arrives a moment after the finger lifts.
        setTimeout(() => resolve((this.#busy = false)), 80);
      };
      // Sortable stops the events of a drag before they bubble this far.
      const options = { signal: listening.signal, capture: true };
      window.addEventListener("pointermove", (event) => this.#aim(event), options);
      window.addEventListener("pointerup", release, options);
      window.addEventListener("pointercancel", release, options);
      window.addEventListener("blur", release, { signal: listening.signal });
    });
  }

  #select(cards) {
    for (const card of this.cards) card.setAttribute("aria-pressed", cards.includes(card));
    selections.set(this.id, { holding: this.#holding, ids: cards.map((card) => card.id) });
    this.#fire("arrange:select", { cards: cards.map((card) => card.dataset.card) });
  }

  #tap(target) {
    const card = target.closest(CARD);
    const pile = target.closest(".group");
    const selected = this.selected;
    if (card) {
      this.#select(selected.includes(card) ? selected.filter((other) => other !== card) : [...selected, card]);
    } else if (selected.length && (pile || target.closest(".new-group"))) {
      this.#move(selected, pile ?? this.#newPile());
    } else if (pile) {
      this.#select([...pile.querySelectorAll(CARD)]);
    } else if (target.closest(".new-group")) {
      toast(this.dataset.selectFirst);
    }
  }

  #key(event) {
    if (event.key === "Escape") this.#select([]);
    const card = event.target.closest(CARD);
    const step = STEPS[event.key];
    if (!card || !step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const neighbour = this.cards[this.cards.indexOf(card) + step];
    if (!event.shiftKey) return neighbour?.focus();

    const pile = neighbour?.closest(".group");
    if (!pile) {
      if (step > 0 && card.previousElementSibling) this.#move([card], this.#newPile());
      return;
    }
    // Within a group the card passes its neighbour; at the edge it joins the next group's near end.
    const landsAfter = pile.contains(card) === step > 0;
    this.#move([card], pile, landsAfter ? neighbour.nextElementSibling : neighbour);
  }

  #move(cards, pile, before = null) {
    this.#put(cards, pile, before);
    cards[0].focus({ preventScroll: true });
    announce(this.dataset.moved.replace("#", this.#piles.indexOf(pile) + 1).replace("@", spoken(cards)));
  }

  #put(cards, pile, before = null) {
    for (const card of cards) {
      if (card.isConnected) this.#unlabel(card.closest(".group"));
      pile.querySelector(".cards").insertBefore(card, before);
    }
    this.#unlabel(pile);
    this.#changed();
  }

  #newPile(before) {
    const pile = document.createElement("div");
    pile.innerHTML = '<span class="cards"></span><button type="button" class="verdict"></button>';
    pile.className = "group";
    pile.setAttribute("role", "group");
    (before ?? this.querySelector(".new-group")).before(pile);
    this.#allowDragging(pile.firstElementChild);
    return pile;
  }

  /** A changed group's old verdict is no longer true. */
  #unlabel(pile) {
    if (pile) pile.className = "group waiting";
  }

  #changed() {
    this.#piles.filter((pile) => !pile.querySelector(CARD)).forEach((pile) => pile.remove());
    this.#piles.forEach((pile, index) => {
      const title = this.dataset.group.replace("#", index + 1);
      const label = pile.querySelector(".verdict");
      pile.setAttribute("aria-label", title);
      label.id = `${this.id}-group-${index + 1}`;
      if (pile.matches(".waiting")) label.textContent = title;
    });
    const copies = {};
    for (const card of this.cards) {
      const code = card.dataset.card;
      copies[code] = (copies[code] ?? 0) + 1;
      card.id = `${this.id}-${code}-${copies[code]}`;
    }
    this.querySelector("input").value = writeGroups(this.groups);
    this.#select([]);
    this.#fire("arrange:change", { value: this.value });
  }

  /** Cards make way only within their group: groups that grew and shrank mid-drag would jump between rows. */
  #allowDragging(row) {
    this.#sortables.push(
      new Sortable(row, {
        draggable: "[data-card]",
        animation: matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 120,
        // Browsers differ over dragging a button, so Sortable draws the drag itself.
        forceFallback: true,
        fallbackTolerance: 6,
        // A flick that starts on a card still scrolls the page.
        delay: 90,
        delayOnTouchOnly: true,
        touchStartThreshold: 8,
        onStart: () => this.toggleAttribute("data-dragging", true),
        onEnd: (drag) => this.#dropped(drag),
      }),
    );
  }

  /** Note the group under a dragged card, and the card in it that the dragged one would land before. */
  #aim({ clientX, clientY }) {
    if (!this.hasAttribute("data-dragging")) return;
    const under = document.elementFromPoint(clientX, clientY);
    const place = this.contains(under) ? under.closest(".group, .new-group") : null;
    this.querySelector(".aimed")?.classList.remove("aimed");
    place?.classList.add("aimed");
    const card = under?.closest(CARD);
    const box = card?.getBoundingClientRect();
    this.#landsBefore = card && (clientX < box.x + box.width / 2 ? card : card.nextElementSibling);
  }

  #dropped({ item, oldIndex, newIndex }) {
    // Firefox ends a mouse's drag with a click, which would select the group.
    this.#justDropped = true;
    setTimeout(() => (this.#justDropped = false));
    const place = this.querySelector(".aimed");
    place?.classList.remove("aimed");
    this.toggleAttribute("data-dragging", false);
    if (place && !place.contains(item)) {
      const cards = item.matches(SELECTED) ? this.selected : [item];
      let before = this.#landsBefore;
      while (cards.includes(before)) before = before.nextElementSibling;
      this.#move(cards, place.matches(".group") ? place : this.#newPile(), before);
    } else if (oldIndex !== newIndex) {
      this.#move([item], item.closest(".group"), item.nextElementSibling);
    }
  }
}

document.addEventListener("focusin", ({ target }) => (focusedId = target.closest("arrange-hand") ? target.id : ""));
document.addEventListener("pointerdown", ({ target }) => {
  if (!target.closest("arrange-hand")) focusedId = "";
});

customElements.define("arrange-hand", ArrangeHand);
