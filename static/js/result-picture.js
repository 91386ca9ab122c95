// Draws a scorecard's standings as a PNG. The browser's own fonts shape the names, whatever their script.

const WIDTH = 1080;
const MARGIN = 64;
const ROW = 116;
const [SMALL, SMALL_LINE] = [34, 48];
const [FELT, LIGHT_FELT, GOLD, INK, WHITE, PALE] = ["#0b4530", "#17704e", "#f2c14e", "#2b2000", "#fff", "#cfe6d8"];
const FAMILY = getComputedStyle(document.body).fontFamily;

const source = document.getElementById("source");
const image = document.getElementById("result");
const words = (selector, parent = source) => parent.querySelector(selector)?.textContent.trim().replace(/\s+/g, " ") ?? "";
const players = [...source.querySelectorAll("li")];
const canvas = document.createElement("canvas");
const pen = canvas.getContext("2d");

/** Breaks a sentence between its words. */
function linesOf(text, size) {
  pen.font = `${size}px ${FAMILY}`;
  const lines = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && pen.measureText(longer).width <= WIDTH - 2 * MARGIN) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

const explanation = linesOf(words("#explanation"), SMALL);
const TOP = 284 + explanation.length * SMALL_LINE;
Object.assign(canvas, { width: WIDTH, height: TOP + players.length * ROW + 140 });

/** A long text is made smaller, and then narrower. It is never cut, which could split a syllable. */
function write(text, x, y, { size, weight = 400, colour = WHITE, align = "left", room = WIDTH - 2 * MARGIN }) {
  pen.font = `${weight} ${size}px ${FAMILY}`;
  const scale = Math.max(0.6, Math.min(1, room / pen.measureText(text).width));
  Object.assign(pen, { font: `${weight} ${size * scale}px ${FAMILY}`, fillStyle: colour, textAlign: align });
  pen.fillText(text, x, y, room);
}

function drawPlayer(player, top) {
  const won = player.classList.contains("winner");
  const [colour, faint] = won ? [INK, INK] : [WHITE, PALE];
  const [middle, status] = [top + ROW / 2 - 5, words("small", player)];
  pen.fillStyle = won ? GOLD : "#00000040";
  pen.beginPath();
  pen.roundRect(MARGIN, top, WIDTH - 2 * MARGIN, ROW - 10, 20);
  pen.fill();
  write(words(".place", player), MARGIN + 48, middle, { size: 38, colour: faint, align: "center" });
  write(words(".name", player), MARGIN + 100, status ? middle - 15 : middle, { size: 46, weight: 700, colour, room: 620 });
  write(status, MARGIN + 100, middle + 32, { size: 26, colour: faint, room: 620 });
  write(words(".total", player), WIDTH - MARGIN - 32, middle, { size: 58, weight: 700, colour, align: "right", room: 190 });
}

const felt = pen.createRadialGradient(WIDTH / 2, 0, 0, WIDTH / 2, 0, canvas.height);
felt.addColorStop(0, LIGHT_FELT);
felt.addColorStop(1, FELT);
Object.assign(pen, { fillStyle: felt, textBaseline: "middle" });
pen.fillRect(0, 0, WIDTH, canvas.height);
write(words(".eyebrow"), WIDTH / 2, 88, { size: 38, colour: PALE, align: "center" });
// A name in a right-to-left script must not turn the sentence round.
write(`\u200e${words("h1")}`, WIDTH / 2, 185, { size: 88, weight: 700, colour: GOLD, align: "center" });
explanation.forEach((line, index) => write(line, WIDTH / 2, 278 + index * SMALL_LINE, { size: SMALL, colour: PALE, align: "center" }));
players.forEach((player, index) => drawPlayer(player, TOP + index * ROW));
write(image.dataset.footer, MARGIN, canvas.height - 68, { size: 32, colour: PALE, room: 600 });
write("Pure Sequence", WIDTH - MARGIN, canvas.height - 68, { size: 32, weight: 700, colour: GOLD, align: "right" });

const save = document.getElementById("save-picture");
const send = document.getElementById("send-picture");
Object.assign(image, { src: canvas.toDataURL(), height: canvas.height, alt: source.innerText });
canvas.toBlob((blob) => {
  const files = [new File([blob], save.download, { type: blob.type })];
  save.href = URL.createObjectURL(blob);
  send.hidden = !navigator.canShare?.({ files });
  send.addEventListener("click", () => navigator.share({ files }).catch(() => {})); // Closing the share sheet rejects.
  source.hidden = true;
  document.getElementById("drawn").hidden = false;
});
