import { Choices } from "./choices.js";
import { SIGNS } from "./clue-text.js";
import { button, byId, html, sentence, show } from "./dom.js";
import { showGrid } from "./grid.js";

const STATES = ["sound", "plausible", "unparsed", "faulty", "unchecked"];

/** The grid, the progress made, and every clue with its state. */
export class ClueList {
  list = new Choices(byId("clue-list"));
  #drawn = "";
  #current = "";

  /** @param {(key: string) => void} chosen */
  constructor(chosen) {
    this.chosen = chosen;
  }

  /** @param {Opened["overview"] | undefined} overview @param {string} current */
  show(overview, current) {
    const drawn = JSON.stringify([overview, current]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const { entries = [], findings = [], grid = null } = overview ?? {};
    const flagged = new Set(findings.flatMap((finding) => finding.labels));
    showGrid(grid, entries, current, this.chosen);
    showProgress(entries);
    this.list.show(
      ...entries.flatMap((entry, at) => [
        entry.heading !== (entries[at - 1]?.heading ?? null) &&
          html("h3", {}, entry.heading ?? "Others"),
        this.#row(entry, entry.key === current, flagged.has(entry.label)),
      ]),
      findings.length > 0 && html("h3", {}, "Whole puzzle"),
      ...findings.map(({ severity, message }) =>
        html(
          "p",
          { class: "finding" },
          html("b", { class: severity }, severity),
          sentence(message),
        ),
      ),
    );
    if (current !== this.#current) this.#reveal();
    this.#current = current;
  }

  /** Only the list scrolls: in a narrow window the page must stay on the editor. */
  #reveal() {
    const { element } = this.list;
    const row = element.querySelector("[aria-current]")?.getBoundingClientRect();
    const { top, bottom } = element.getBoundingClientRect();
    if (row && (row.top < top || row.bottom > bottom))
      element.scrollTop += row.top - (top + bottom) / 2;
  }

  /** @param {EntryState} entry @param {boolean} isCurrent @param {boolean} isFlagged */
  #row({ key, number, answer, clue, enumeration, verdict, problem }, isCurrent, isFlagged) {
    const sign = { class: `state ${verdict}`, role: "img", "aria-label": verdict, title: verdict };
    const flag = {
      class: "warning",
      role: "img",
      "aria-label": "see Whole puzzle",
      title: "See Whole puzzle",
    };
    const words = clue ? html("span", { class: "text" }, clue) : problem && html("i", {}, problem);
    return button(
      {
        class: clue ? "entry" : "entry open",
        "aria-current": isCurrent,
        click: () => this.chosen(key),
      },
      html("b", {}, number),
      html(
        "span",
        {},
        html("span", { class: "answer" }, answer),
        words && " ",
        words,
        enumeration && `\u00a0(${enumeration})`,
      ),
      html(
        "span",
        { class: "signs" },
        isFlagged && html("b", flag, "!"),
        html("b", sign, SIGNS[verdict]),
      ),
    );
  }
}

/** @param {EntryState[]} entries */
function showProgress(entries) {
  const clued = entries.filter((entry) => entry.clue);
  const counts = STATES.map((state) => ({
    state,
    count: clued.filter((e) => e.verdict === state).length,
  }));
  const found = counts.filter(({ count }) => count);
  const parts = found.map(({ state, count }) => {
    const part = html("i", { class: state });
    part.style.width = `${(100 * count) / entries.length}%`;
    return part;
  });
  show(
    byId("progress"),
    html("b", {}, `${clued.length} of ${entries.length} clued`),
    html("span", {}, found.map(({ state, count }) => `${count} ${state}`).join(", ")),
    html("div", {}, ...parts),
  );
}
