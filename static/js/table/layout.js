// Fits a hand's groups into a box: as few rows and as large cards as it will take.

export const HEIGHT = 1.4; // Of a card, in card widths.
const TIGHTEST = 0.41; // How much of a covered card shows, in card widths. The index needs this much.
const LOOSEST = 0.56;
const WIDEST = 124;
const MOST_ROWS = 3;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Every way to cut `sizes` into so many rows, in order. */
function splits(sizes, rows) {
  if (rows === 1) return [[sizes]];
  return sizes
    .slice(1)
    .flatMap((_, at) => splits(sizes.slice(at + 1), rows - 1).map((rest) => [sizes.slice(0, at + 1), ...rest]));
}

/**
 * `sizes` are the groups' card counts. `extra` is the height that a row needs besides its cards.
 * Gives the card's width, the step between cards, and each group's top left corner.
 */
export function fit(sizes, { width, height, gap, extra, fewestRows }) {
  const room = (row) => width - gap * (row.length - 1);
  const span = (row, step) => row.length + (sum(row) - row.length) * step;
  const tallest = (rows) => Math.min(WIDEST, (height / Math.max(rows, fewestRows) - extra) / HEIGHT);
  let best;
  for (let count = 1; count <= Math.min(MOST_ROWS, sizes.length); count++) {
    for (const rows of splits(sizes, count)) {
      const widest = Math.min(...rows.map((row) => room(row) / span(row, TIGHTEST)));
      const card = Math.floor(Math.min(widest, tallest(count)));
      const isMoreEven = card === best?.card && count === best.rows.length && widest > best.widest;
      if (!best || card > best.card || isMoreEven) best = { rows, card, widest };
    }
  }
  const { rows, card } = best;
  const covered = rows.filter((row) => sum(row) > row.length);
  const step = Math.min(LOOSEST, ...covered.map((row) => (room(row) / card - row.length) / (sum(row) - row.length)));
  const rowHeight = card * HEIGHT + extra;
  const corners = rows.flatMap((row, index) => {
    let left = (room(row) - span(row, step) * card) / 2;
    const top = (height - rows.length * rowHeight) / 2 + index * rowHeight;
    return row.map((size) => {
      const corner = { left, top };
      left += span([size], step) * card + gap;
      return corner;
    });
  });
  return { card, step, corners };
}
