// Importing this keeps the screen on while the page is in view. Plain HTTP has no such lock.

let isHeld = false;

async function stayAwake() {
  if (isHeld || document.hidden || !navigator.wakeLock) return;
  isHeld = true;
  try {
    (await navigator.wakeLock.request()).addEventListener("release", () => (isHeld = false));
  } catch {
    isHeld = false; // The battery is low, or Safari wants a tap first.
  }
}

for (const chance of ["visibilitychange", "click"]) document.addEventListener(chance, stayAwake);
stayAwake();
