import { Choices } from "./choices.js";
import { button, byId, html, remark, svg } from "./dom.js";
import { Latest, Refusal } from "./server.js";

// An arc's stroke, in pixels, for a score of 0 and for each whole point more.
const [THINNEST, THICKENING] = [0.5, 9];

/** Keyword sets, with an arc between words that go together: the heavier, the closer. */
export class KeywordList {
  list = new Choices(byId("keyword-list"));
  #search = new Latest();
  #asked = "";

  /** @param {import("./pins.js").Pins} pins */
  constructor(pins) {
    this.pins = pins;
  }

  /** @param {Subject | null} subject */
  async refresh(subject) {
    // Choosing a set pins it. The others stay, to be tried in turn.
    const isChosen =
      this.pins.values.rubric === this.#chosen?.rubric && subject?.key === this.#chosen?.key;
    const wanted = {
      answer: subject?.answer,
      direction: subject?.direction,
      pins: this.pins.values,
    };
    if (isChosen || this.#asked === JSON.stringify(wanted)) return;
    this.#asked = JSON.stringify(wanted);
    this.#chosen = null;
    this.#search.stop();
    this.list.show();
    const reply = subject?.answer ? await this.#search.ask("keywords", wanted) : null;
    if (reply instanceof Refusal) {
      this.#asked = "";
      this.list.show(remark(reply.message));
    } else if (reply && subject) {
      const key = "the heavier the arc, the closer the words. Choose a set to draft round it";
      this.list.show(
        remark(reply.note ?? key),
        ...reply.sets.map((set) => this.#row(set, subject.key)),
      );
    }
  }

  /** @type {{key: string, rubric: string} | null} */
  #chosen = null;

  /** @param {DrawnSet} set @param {string} key */
  #row(set, key) {
    const { definition, annotation, passed } = set.found;
    const click = () => {
      this.#chosen = { key, rubric: annotation };
      for (const each of this.list.buttons) each.ariaCurrent = each === row ? "true" : null;
      this.pins.set({ rubric: annotation, ...(definition ? { definition } : {}) });
    };
    const words = set.slots.map(({ role, text }) =>
      html("span", {}, html("span", { class: role }, text)),
    );
    const row = button(
      { class: passed ? "set" : "set weak", click },
      set.pairs.length > 0 && arcs(set),
      html("span", { class: "words" }, ...words),
      html("small", {}, set.rubric, !passed && html("i", {}, " weak")),
    );
    return row;
  }
}

/** The words stand in columns of one width, so the arcs are drawn in shares of the row. */
function arcs(/** @type {DrawnSet} */ { slots, pairs }) {
  const middle = (/** @type {number} */ slot) => (100 * (slot + 0.5)) / slots.length;
  const widest = Math.max(...pairs.map((pair) => pair.second - pair.first));
  const height = (/** @type {number} */ reach) =>
    widest === 1 ? 60 : 85 * (reach / widest) ** 1.2;
  const paths = pairs.map(({ first, second, score }) => {
    const [from, to, top] = [middle(first), middle(second), 100 - height(second - first) / 0.75];
    const width = THINNEST + THICKENING * Math.min(Math.max(score, 0), 1);
    return svg("path", {
      d: `M${from} 100C${from} ${top} ${to} ${top} ${to} 100`,
      "stroke-width": width,
    });
  });
  const labels = pairs.map(({ first, second, words, score }) => {
    const label = html("span", { title: words }, score.toFixed(2));
    label.style.left = `${(middle(first) + middle(second)) / 2}%`;
    label.style.bottom = `${height(second - first)}%`;
    return label;
  });
  const drawing = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, ...paths);
  const said = pairs.map(({ words, score }) => `${words} ${score.toFixed(2)}`).join(", ");
  return html(
    "span",
    { class: widest > 1 ? "arcs tall" : "arcs", role: "img", "aria-label": said },
    drawing,
    ...labels,
  );
}
