import { Choices } from "./choices.js";
import { coloured, marked } from "./clue-text.js";
import { button, byId, html, remark, show } from "./dom.js";
import { Latest, Refusal } from "./server.js";

/** The other fair wordings for one slot of the clue, and the ways to pin it. */
export class Wordings {
  #panel = byId("wordings");
  #list = new Choices(html("div", { class: "choices" }));
  #search = new Latest();
  #slot = 0;

  /**
   * @param {import("./editor.js").Editor} editor
   * @param {import("./pins.js").Pins} pins
   * @param {(slot: Slot) => void} lookUp
   */
  constructor(editor, pins, lookUp) {
    this.editor = editor;
    this.pins = pins;
    this.lookUp = lookUp;
    const leave = (/** @type {Event} */ { target }) => {
      if (target instanceof Node && !this.#panel.contains(target)) this.close();
    };
    document.addEventListener("pointerdown", leave);
    document.addEventListener("focusin", leave);
  }

  get isOpen() {
    return !this.#panel.hidden;
  }

  close() {
    const hadFocus = this.#panel.contains(document.activeElement);
    this.#search.stop();
    this.#panel.hidden = true;
    if (hadFocus) this.editor.slots.buttons[this.#slot]?.focus();
  }

  /** @param {Subject} subject @param {number} index @param {boolean} focus */
  async open({ answer, direction }, index, focus) {
    const { reading } = this.editor;
    const slot = reading?.slots[index];
    if (!reading || !slot) return;
    this.#slot = index;
    this.#list.show(remark("looking for other wordings"));
    show(
      this.#panel,
      html("h3", {}, `In place of “${slot.text}”`),
      this.#list.element,
      this.#actions(reading, slot),
    );
    this.#panel.style.setProperty(
      "--left",
      `${this.editor.slots.buttons[index]?.offsetLeft ?? 0}px`,
    );
    this.#panel.hidden = false;
    if (focus) this.#list.focus();
    const reply = await this.#search.ask("rewordings", {
      answer,
      direction,
      clue: reading.clue,
      span: index,
    });
    if (reply instanceof Refusal) this.#list.show(remark(reply.message));
    else if (reply)
      this.#list.show(...reply.drafts.map((each) => this.#row(each, reading)), remark(reply.note));
  }

  /** @param {Draft} draft @param {Draft} old */
  #row(draft, old) {
    const kept = new Set(old.slots.map((slot) => slot.text.toLowerCase()));
    const changed = draft.slots.filter((slot) => !kept.has(slot.text.toLowerCase()));
    const text = coloured(
      draft.clue.text,
      changed.map((slot) => ({ ...slot, role: "changed" })),
    );
    const own = draft.clue.definition === old.clue.definition ? this.editor.ownDefinition : "";
    const click = this.#closing(() => this.editor.take(draft, own));
    return button({ click }, html("span", { class: "text" }, ...text), marked(draft.clue.mark));
  }

  /** @param {Draft} reading @param {Slot} slot */
  #actions(reading, slot) {
    const words = slot.text.replaceAll(",", "");
    /** @type {Record<string, () => void>} */
    const actions = {
      ...(slot.role === "definition"
        ? { "Pin definition": () => this.pins.set({ definition: reading.clue.definition }) }
        : { "Pin words": () => this.pins.add("with_words", words) }),
      "Pin rubric": () => this.pins.set({ rubric: reading.rubric }),
      "Avoid words": () => this.pins.add("without_words", words),
      ...(slot.role === "link" ? {} : { "Look up": () => this.lookUp(slot) }),
    };
    const buttons = Object.entries(actions).map(([label, act]) =>
      button({ click: this.#closing(act) }, label),
    );
    return html("div", { class: "tools" }, ...buttons);
  }

  /** @param {() => void} action */
  #closing(action) {
    return () => {
      this.close();
      action();
    };
  }
}
