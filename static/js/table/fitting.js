// Long words are set smaller, so that they neither spill nor push the cards about. Each box's styles use --scale.

const SCALES = [1, 0.92, 0.84, 0.77, 0.7];
const BOXES = "#table :is(h1, .rivals, .piles, #coach, .own, #actions), #between";
const LABELS = ".said, .pile > :last-child, button:not(.pile)";
const table = document.getElementById("table");
const fitted = new WeakMap();
let frame;

const spills = (part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1;

function fit(box) {
  const labels = [...box.querySelectorAll(LABELS)];
  const parts = box.matches(".rivals, .piles") ? labels : [box, ...labels];
  box.classList.remove("squeezed");
  const fits = SCALES.some((scale) => {
    // Setting a first value would restyle the whole box, so full size is left unset.
    box.style.setProperty("--scale", scale === 1 ? "" : scale);
    return !parts.some(spills);
  });
  // As a last resort, words are broken.
  box.classList.toggle("squeezed", !fits);
}

function fitChanged() {
  const size = `${table.clientWidth} ${table.clientHeight}`;
  const changed = [...document.querySelectorAll(BOXES)].filter((box) => {
    // The piles' labels never change, though their cards do. They lose room when the hand comes or goes.
    const words = box.matches(".piles") ? box.clientHeight : box.innerText;
    const [before, now] = [fitted.get(box), `${size} ${words}`];
    fitted.set(box, now);
    return now !== before;
  });
  changed.forEach(fit);
}

/** Before the next frame is drawn, fit each box whose words have changed. */
export function fitWords() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(fitChanged);
}

new ResizeObserver(fitWords).observe(table);
