// What happens at the table, as one stream that motion, sound and the screen reader all listen to.

const stream = new EventTarget();

/** `event.action` is a move's action, or deal, turn, meld, refused, win or end. See docs/table.md. */
export function emit(event) {
  stream.dispatchEvent(new CustomEvent("event", { detail: event }));
}

export function listen(listener) {
  stream.addEventListener("event", ({ detail }) => listener(detail));
}
