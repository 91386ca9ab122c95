// A double tap on a button that deals would otherwise deal twice.

const PATIENCE = 3000;
let submitted = -Infinity;

document.addEventListener("submit", (event) => {
  if (event.timeStamp - submitted < PATIENCE) event.preventDefault();
  else submitted = event.timeStamp;
});
window.addEventListener("pageshow", () => (submitted = -Infinity));
