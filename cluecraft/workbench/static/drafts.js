import { Choices } from "./choices.js";
import { coloured, marked } from "./clue-text.js";
import { button, byId, html, isField, remark, show } from "./dom.js";
import { Latest, Refusal } from "./server.js";
import { WriterButton } from "./writer.js";

const KEYED = 9;
const MOST_AHEAD = 40;

/** @typedef {{answer: string, direction: Direction, pins: import("./pins.js").Pinned}} Wanted */

/** The drafts for the current answer: the quick search's at once, then the deep one's. */
export class DraftList {
  list = new Choices(byId("draft-list"));
  /** As they are listed. @type {Draft[]} */
  #drafts = [];
  /** The same, best first. @type {Draft[]} */
  #ranked = [];
  /** @type {Map<string, Drafts>} */
  #found = new Map();
  #search = new Latest();
  #writer = new WriterButton((drafts) => this.offer(drafts, true));
  #asked = "";
  #enumeration = "";
  #current = "";

  /**
   * @param {{
   *   take(draft: Draft): void,
   *   reword(slot: number): void,
   *   found(drafts: Drafts): void,
   *   repeats(drafts: Draft[]): Promise<string[]>,
   * }} told
   */
  constructor(told) {
    this.told = told;
    byId("rank").addEventListener("click", () => {
      this.#list(this.#ranked);
      this.list.element.scrollTop = 0;
      this.list.focus();
    });
  }

  /** Drafts that were found under other settings are no longer good. */
  forget() {
    this.#found.clear();
    this.#writer.forget();
    this.#asked = "";
  }

  /**
   * The answers to come are searched too, the next before the deep search and the rest after it.
   * @param {Wanted | null} wanted
   * @param {Wanted[]} coming
   */
  async search(wanted, coming) {
    if (this.#asked === JSON.stringify(wanted)) return;
    this.#asked = JSON.stringify(wanted);
    this.#search.stop();
    this.#ranked = [];
    this.#list([]);
    this.#writer.turnTo(wanted);
    byId("searching").textContent = wanted ? "Searching" : "";
    if (!wanted || !(await this.#fill(wanted, false))) return;
    byId("searching").textContent = "Searching deeper";
    if (!(await this.#lookAhead(coming.slice(0, 1))) || !(await this.#fill(wanted, true))) return;
    byId("searching").textContent = "";
    await this.#lookAhead(coming.slice(1, MOST_AHEAD));
  }

  /**
   * Add drafts from any source. While the setter is choosing they go below, so that no row moves.
   * @param {Drafts} found
   */
  offer({ drafts, enumeration, note }, atOnce = false) {
    const lacking = (/** @type {Draft[]} */ these, /** @type {Draft[]} */ those) =>
      these.filter(({ clue }) => !those.some((other) => other.clue.text === clue.text));
    const [listed, added] = [this.#drafts.length, lacking(drafts, this.#drafts)];
    const isChoosing = this.list.element.matches(":hover") || !isField(document.activeElement);
    this.#enumeration = enumeration;
    this.#ranked = [...drafts, ...lacking(this.#drafts, drafts)];
    if (atOnce || !listed || !isChoosing) return this.#list(this.#ranked, note);
    this.#drafts = [...this.#drafts, ...added];
    this.list.add(...added.map((draft, at) => this.#row(draft, listed + at)));
    byId("rank").textContent = `${added.length} more below: put the best first`;
    byId("rank").hidden = !added.length;
    this.flagRepeats();
  }

  /** @param {number} index */
  take(index) {
    const draft = this.#drafts[index];
    if (draft) this.told.take(draft);
  }

  /** Mark the draft that is the clue now. @param {string} text */
  highlight(text) {
    this.#current = text;
    for (const [index, row] of this.list.buttons.entries()) {
      row.ariaCurrent = this.#drafts[index]?.clue.text === text ? "true" : null;
    }
  }

  /** Say beside each draft what it would repeat from the puzzle's other clues. */
  async flagRepeats() {
    const drafts = this.#drafts;
    const repeats = drafts.length ? await this.told.repeats(drafts) : [];
    if (drafts !== this.#drafts) return;
    for (const [index, flag] of this.list.element.querySelectorAll(".warning").entries()) {
      show(flag, repeats[index]);
    }
  }

  /** Whether the setter is still on the same search. @param {Wanted[]} coming */
  async #lookAhead(coming) {
    const asked = this.#asked;
    for (const wanted of coming) {
      const reply = await this.#fetched({ ...wanted, deep: false }, true);
      if (!reply || asked !== this.#asked) return false;
    }
    return true;
  }

  /**
   * Whether the search is still the current one, and worked.
   * @param {Wanted} wanted
   * @param {boolean} deep
   */
  async #fill(wanted, deep) {
    const isKnown = this.#found.has(JSON.stringify({ ...wanted, deep }));
    const reply = await this.#fetched({ ...wanted, deep }, deep);
    if (!reply || this.#asked !== JSON.stringify(wanted)) return false;
    if (reply instanceof Refusal) {
      this.#asked = "";
      this.list.add(remark(reply.message));
      byId("searching").textContent = "";
      return false;
    }
    this.told.found(reply);
    this.offer(this.#writer.leading(reply), isKnown);
    return true;
  }

  /** @param {Wanted & {deep: boolean}} request @param {boolean} background */
  async #fetched(request, background) {
    const name = JSON.stringify(request);
    const reply =
      this.#found.get(name) ?? (await this.#search.ask("drafts", { ...request, background }));
    if (reply && !(reply instanceof Refusal)) this.#found.set(name, reply);
    return reply;
  }

  /** @param {Draft[]} drafts @param {string | null} note */
  #list(drafts, note = null) {
    this.#drafts = drafts;
    byId("rank").hidden = true;
    const rows = drafts.map((draft, index) => this.#row(draft, index));
    this.list.show(...rows, !rows.length && remark(note));
    this.highlight(this.#current);
    this.flagRepeats();
  }

  /** @param {Draft} draft @param {number} index */
  #row(draft, index) {
    const { text, annotation, mark } = draft.clue;
    const row = button(
      { class: "draft" },
      html("kbd", { "aria-hidden": true }, index < KEYED && String(index + 1)),
      html(
        "span",
        { class: "text" },
        ...coloured(text, draft.slots),
        `\u00a0(${this.#enumeration})`,
      ),
      marked(mark),
      html("small", {}, annotation, html("span", { class: "warning" })),
    );
    row.addEventListener("click", ({ target }) => {
      const slot = target instanceof HTMLElement && text === this.#current && target.dataset.slot;
      this.told.take(draft);
      if (slot) this.told.reword(Number(slot));
    });
    return row;
  }
}
