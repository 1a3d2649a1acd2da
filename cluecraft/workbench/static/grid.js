import { byId, show, svg } from "./dom.js";

const SIDE = 24;

/**
 * The grid, with the current answer lit and letters greyed until they have a clue. The list of
 * clues says the same, so this is for the eye and the mouse.
 * @param {GridState | null} grid
 * @param {EntryState[]} entries
 * @param {string} current
 * @param {(key: string) => void} chosen
 */
export function showGrid(grid, entries, current, chosen) {
  if (!grid) return show(byId("grid"));
  /** @type {Map<string, EntryState[]>} */
  const passing = new Map();
  for (const entry of entries) {
    for (const square of entry.squares)
      passing.set(`${square}`, [...(passing.get(`${square}`) ?? []), entry]);
  }
  const squares = grid.squares.map(([row, column, number, letters]) => {
    const here = passing.get(`${[row, column]}`) ?? [];
    const at = here.findIndex((entry) => entry.key === current);
    const starting = here.find((entry) => `${entry.squares[0]}` === `${[row, column]}`);
    const next = at < 0 ? (starting ?? here[0]) : here[(at + 1) % here.length];
    const state = [at >= 0 && "current", here.some((entry) => entry.clue) && "clued"];
    return svg(
      "g",
      {
        class: state.filter(Boolean).join(" "),
        transform: `translate(${column * SIDE} ${row * SIDE})`,
        click: () => next && chosen(next.key),
      },
      svg("rect", { width: SIDE, height: SIDE }),
      number && svg("text", { class: "number", x: 1.5, y: 7.2 }, number),
      svg(
        "text",
        { x: 13, y: 19.5, "font-size": Math.min(12.5, 30 / (letters.length || 1)) },
        letters,
      ),
    );
  });
  const bars = grid.bars.map(
    ([[above], [row, column]]) =>
      `M${column * SIDE} ${row * SIDE}${above === row ? "v" : "h"}${SIDE}`,
  );
  const [width, height] = [grid.width * SIDE, grid.height * SIDE];
  const drawing = svg(
    "svg",
    {
      viewBox: `-1 -1 ${width + 2} ${height + 2}`,
      width: width * 1.75,
      role: "img",
      "aria-label": "The grid",
    },
    svg("rect", { class: "blocks", width, height }),
    ...squares,
    svg("path", { class: "bars", d: bars.join("") }),
  );
  show(byId("grid"), drawing);
}
