import { Choices } from "./choices.js";
import { coloured, marked, SIGNS, untouched } from "./clue-text.js";
import { button, byId, html, sentence, show, the } from "./dom.js";
import { Refusal, refusal } from "./server.js";
import { BLANK, isSame } from "./writing.js";

const ADVICE = "Click a draft to take it, then any of its words to change that. Or just type.";

/** The clue being written, with what the checker says of it. */
export class Editor {
  text = the("#clue", HTMLTextAreaElement);
  slots = new Choices(byId("slots"));
  /** The clue's parts: those of the draft that was taken, or else the checker's. @type {Draft | null} */
  reading = null;

  #definition = the("#definition", HTMLInputElement);
  #parse = the("#parse", HTMLInputElement);
  /** @type {Subject | null} */
  #subject = null;
  #writing = BLANK;
  /** @type {Draft | null} */
  #taken = null;
  /** @type {Slot[]} */
  #colours = [];
  #isChecking = false;
  #isStale = false;

  /**
   * @param {import("./writing.js").Edits} edits
   * @param {{reword(slot: number, focus: boolean): void, finish(): void}} told
   */
  constructor(edits, told) {
    this.edits = edits;
    this.told = told;
    for (const input of [this.text, this.#definition, this.#parse]) {
      input.addEventListener("input", () => this.#typed());
    }
    byId("editor").addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || !this.owns(event.target)) return;
      event.preventDefault();
      told.finish();
    });
    this.text.addEventListener("click", () => this.#clicked());
  }

  get ownDefinition() {
    return this.#writing.definition;
  }

  /** @param {EventTarget | null} target */
  owns(target) {
    return target === this.text || target === this.#definition || target === this.#parse;
  }

  /** Show the subject's clue as the store now has it. @param {Subject | null} subject */
  show(subject) {
    const writing = subject ? this.edits.store.writing(subject.key) : BLANK;
    const isNew = subject?.key !== this.#subject?.key;
    const isChanged = isNew || !isSame(writing, this.#writing);
    this.#colours = isNew ? [] : untouched(this.#colours, this.#writing.text, writing.text);
    this.#subject = subject;
    this.#writing = writing;
    for (const [input, value] of /** @type {const} */ ([
      [this.text, writing.text],
      [this.#definition, writing.definition],
      [this.#parse, writing.parse],
    ])) {
      if (input.value !== value) input.value = value;
      input.disabled = !subject?.answer;
    }
    if (isNew || this.#taken?.clue.text !== writing.text) this.#taken = null;
    if (isNew) this.#report(null);
    else if (isChanged && this.#taken) this.#read(this.#taken);
    else if (isChanged) this.reading = null;
    this.#paint();
    if (isChanged) this.check();
  }

  /** @param {Draft} draft @param {string} definition The setter's own, if it was pinned. */
  take(draft, definition = "") {
    if (!this.#subject) return;
    const { text, annotation } = draft.clue;
    this.#taken = draft;
    this.edits.make(this.#subject.key, { text, annotation, definition, parse: "" });
    this.#read(draft);
  }

  /** Put words where the caret was, or in place of the selection. @param {string} words */
  insert(words) {
    const { value, selectionStart: start, selectionEnd: end } = this.text;
    const opens = !value.slice(0, start).trim();
    const lead = opens || /\s/.test(value.charAt(start - 1)) || words.startsWith("'") ? "" : " ";
    const trail = /\w/.test(value.charAt(end)) ? " " : "";
    const cased = opens ? words.charAt(0).toUpperCase() + words.slice(1) : words;
    this.text.setRangeText(lead + cased + trail, start, end, "end");
    this.text.focus();
    this.#typed(false);
  }

  /** One check is out at a time. If the clue changes meanwhile, the next goes when it is back. */
  async check() {
    this.#isStale = true;
    if (this.#isChecking) return;
    this.#isChecking = true;
    byId("report").ariaBusy = "true";
    while (this.#isStale && this.#subject) {
      this.#isStale = false;
      const review = await this.edits.store.review(this.#subject, this.#writing).catch(refusal);
      if (!this.#isStale) this.#report(review);
    }
    this.#isChecking = false;
    byId("report").ariaBusy = "false";
  }

  #typed(typed = true) {
    if (!this.#subject) return;
    const { value: text } = this.text;
    const annotation = text === this.#writing.text ? this.#writing.annotation : "";
    const writing = {
      text,
      annotation,
      definition: this.#definition.value,
      parse: this.#parse.value,
    };
    this.edits.make(this.#subject.key, writing, { typed });
  }

  /** In a clue that is still as it was drafted, a click on a word offers others. */
  #clicked() {
    const { value, selectionStart, selectionEnd } = this.text;
    const at = [...value.slice(0, selectionStart)].length;
    const slot = this.reading?.slots.findIndex(({ start, end }) => start <= at && at < end) ?? -1;
    if (this.#writing.annotation && selectionStart === selectionEnd && slot >= 0) {
      this.told.reword(slot, false);
    }
  }

  /** @param {Review | Refusal | null} reply */
  #report(reply) {
    const review = reply instanceof Refusal ? null : reply;
    const verdict = review && review.verdict !== "unclued" ? review.verdict : "";
    const meaning = reply instanceof Refusal ? reply.message : review?.meaning;
    const advice = review?.verdict === "unclued" && window === top && ADVICE;
    show(
      byId("verdict"),
      verdict && html("b", { class: `state ${verdict}` }, `${SIGNS[verdict]} ${verdict}`),
      html("span", { class: "meaning" }, meaning ? sentence(meaning) : advice),
      typeof review?.mark === "number" && marked(review.mark),
    );
    const note = this.#subject?.note;
    const findings = [
      ...(review?.findings ?? []),
      ...(note ? [{ severity: "memo", message: note, code: "" }] : []),
    ];
    show(
      byId("findings"),
      ...findings.map(({ severity, message, code }) =>
        html("li", { title: code }, html("b", { class: severity }, severity), sentence(message)),
      ),
    );
    this.#read((this.#writing.parse ? null : this.#taken) ?? review?.reading ?? null);
  }

  /** @param {Draft | null} reading */
  #read(reading) {
    this.reading = reading;
    this.#colours = reading?.slots ?? [];
    this.#definition.placeholder = reading?.clue.definition ?? "if the checker misses it";
    this.#parse.placeholder = reading?.clue.annotation ?? "as URN (pot) in DIAL (mug)";
    const parts = this.#colours.map(({ role, text, work }, index) =>
      button(
        {
          class: `slot ${role}`,
          "aria-haspopup": "dialog",
          click: () => this.told.reword(index, true),
        },
        html("small", {}, role === "indicator" && work ? `${work} indicator` : role),
        html("span", {}, text, work && role === "cue" && html("b", {}, ` ${work}`)),
      ),
    );
    this.slots.show(...parts);
    this.#paint();
  }

  /** The text area is clear, and the setter sees this copy of it behind. */
  #paint() {
    const { text } = this.#writing;
    const enumeration = text.trim() && !/\([\d\W]+\)\s*$/.test(text) && this.#subject?.enumeration;
    const count = html("span", { class: "count" }, enumeration ? ` (${enumeration})` : " ");
    show(byId("mirror"), ...coloured(text, this.#colours), count);
  }
}
