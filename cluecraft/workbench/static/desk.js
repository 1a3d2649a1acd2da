import { byId, field, html } from "./dom.js";
import { DraftList } from "./drafts.js";
import { Editor } from "./editor.js";
import { KeywordList } from "./keywords.js";
import { LookUp } from "./look-ups.js";
import { Pins } from "./pins.js";
import { ask, refusal } from "./server.js";
import { Tabs } from "./tabs.js";
import { Wordings } from "./wordings.js";
import { Edits } from "./writing.js";

// The look-ups follow the clue's words once typing has paused this long.
const THEME_AFTER_MS = 350;
const LABELS = { keywords: "Keywords", indicators: "Indicators", cues: "Cues", find: "Find" };

/** Everything for composing the clue to one answer, with or without a puzzle round it. */
export class Desk {
  /** @type {Subject | null} */
  subject = null;
  /**
   * Panels to keep up to date while they show.
   * @type {Record<string, {refresh(subject: Subject | null, theme: string): void}>}
   */
  panels;
  #themeTimer = 0;

  /**
   * @param {Store} store
   * @param {{first?: Record<string, string>, last?: Record<string, string>}} tabs Besides the look-ups.
   * @param {{
   *   finish(): void,
   *   edited?(key: string): void,
   *   found?(drafts: Drafts): void,
   *   coming?(): Subject[],
   *   repeats?(subject: Subject, drafts: Draft[]): Promise<string[]>,
   * }} told
   */
  constructor(store, tabs, told) {
    this.told = told;
    this.edits = new Edits(store, (key) => {
      told.edited?.(key);
      this.wordings.close();
      this.refresh();
    });
    this.editor = new Editor(this.edits, {
      reword: (slot, focus) => this.reword(slot, focus),
      finish: told.finish,
    });
    this.pins = new Pins(() => this.search());
    this.wordings = new Wordings(this.editor, this.pins, (slot) => this.#lookUp(slot));
    this.drafts = new DraftList({
      take: (draft) =>
        this.editor.take(draft, this.pins.values.definition ? draft.clue.definition : ""),
      reword: (slot) => this.reword(slot, true),
      found: (drafts) => told.found?.(drafts),
      repeats: async (drafts) =>
        (this.subject && (await told.repeats?.(this.subject, drafts))) ?? [],
    });
    const insert = (/** @type {string} */ words) => this.editor.insert(words);
    this.keywords = new KeywordList(this.pins);
    this.indicators = new LookUp("indicators", insert);
    this.cues = new LookUp("cues", insert);
    this.find = new LookUp("find", insert);
    this.panels = {
      keywords: this.keywords,
      indicators: this.indicators,
      cues: this.cues,
      find: this.find,
    };
    this.tabs = new Tabs({ ...tabs.first, ...LABELS, ...tabs.last }, () => this.#refreshPanel());
    byId("undo").addEventListener("click", () => this.edits.undo());
    byId("redo").addEventListener("click", () => this.edits.redo());
    this.#listDevices().catch(refusal);
  }

  /** @param {Subject | null} subject */
  turnTo(subject) {
    const isNew = subject?.key !== this.subject?.key;
    this.subject = subject;
    if (isNew) {
      this.wordings.close();
      this.pins.turnTo(subject?.key ?? "");
      this.cues.fill({ kind: "cues", query: subject?.answer ?? "" });
      this.search();
    }
    this.refresh();
  }

  search() {
    const wanted = (/** @type {Subject} */ { key, answer, direction }) => {
      const pins = key === this.subject?.key ? this.pins.values : this.pins.of(key);
      return { answer, direction, pins };
    };
    const coming = this.told.coming?.() ?? [];
    this.drafts.search(this.subject?.answer ? wanted(this.subject) : null, coming.map(wanted));
    this.#refreshPanel();
  }

  refresh() {
    this.editor.show(this.subject);
    this.drafts.highlight(this.editor.text.value);
    byId("undo").toggleAttribute("disabled", !this.edits.done.length);
    byId("redo").toggleAttribute("disabled", !this.edits.undone.length);
    clearTimeout(this.#themeTimer);
    this.#themeTimer = setTimeout(() => this.#refreshPanel(), THEME_AFTER_MS);
  }

  /** @param {number} slot @param {boolean} focus */
  reword(slot, focus) {
    if (this.subject) this.wordings.open(this.subject, slot, focus);
  }

  #refreshPanel() {
    const words = this.editor.text.value.split(/\s+/).filter(Boolean);
    const theme = [this.pins.values.theme, ...words].filter(Boolean).join(",");
    this.panels[this.tabs.current]?.refresh(this.subject, theme);
  }

  /** @param {Slot} slot */
  #lookUp({ role, work, start, end }) {
    const characters = [...this.editor.text.value];
    const unit = (/** @type {number} */ at) => characters.slice(0, at).join("").length;
    this.editor.text.setSelectionRange(unit(start), unit(end)); // So that a choice replaces it.
    const panel = { indicator: this.indicators, fodder: this.find }[role] ?? this.cues;
    if (panel !== this.indicators) panel.fill({ kind: panel === this.find ? "anagram" : "cues" });
    panel.fill({ query: work || (this.subject?.answer ?? "") });
    this.tabs.open(panel.name);
    panel.list.focus();
  }

  async #listDevices() {
    const { all, signalled } = await ask("devices");
    this.pins.offer(all);
    field(this.indicators.form, "query").append(
      ...signalled.map((name) => html("option", {}, name)),
    );
    this.indicators.fill({ query: "anagram" });
  }
}
