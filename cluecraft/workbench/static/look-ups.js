import { Choices } from "./choices.js";
import { button, field, html, remark, the } from "./dom.js";
import { Latest, Refusal } from "./server.js";

/** A form and its results: indicators, cues or words. Choosing one puts it in the clue. */
export class LookUp {
  #search = new Latest();
  #asked = "";
  /** @type {Subject | null} */
  #subject = null;
  #theme = "";

  /** @param {"indicators" | "cues" | "find"} name @param {(words: string) => void} chosen */
  constructor(name, chosen) {
    this.name = name;
    this.chosen = chosen;
    this.form = the(`#${name} form`, HTMLFormElement);
    this.list = new Choices(the(`#${name} .choices`, HTMLElement));
    this.form.addEventListener("input", () => this.#run());
    this.form.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.list.focus();
    });
  }

  /** @param {Record<string, string>} values */
  fill(values) {
    for (const [name, value] of Object.entries(values)) field(this.form, name).value = value;
  }

  /** @param {Subject | null} subject @param {string} theme */
  refresh(subject, theme) {
    this.#subject = subject;
    this.#theme = this.name === "find" ? "" : theme;
    this.#run();
  }

  async #run() {
    const {
      kind = this.name,
      query,
      spare,
      take_away,
    } = Object.fromEntries(new FormData(this.form));
    const letters =
      kind === "anagram" ? { spare: Number(spare), take_away: Number(take_away) } : {};
    const wanted = {
      kind,
      query,
      ...letters,
      direction: this.#subject?.direction,
      theme: this.#theme,
    };
    this.form.dataset.kind = String(kind);
    if (this.#asked === JSON.stringify(wanted)) return;
    this.#asked = JSON.stringify(wanted);
    if (!String(query ?? "").trim()) {
      this.#search.stop();
      this.list.show(
        remark(this.name === "find" ? "in a pattern, ? is one letter and * any run" : null),
      );
      return;
    }
    const reply = await this.#search.ask("look-up", wanted);
    if (reply instanceof Refusal) {
      this.#asked = "";
      this.list.show(remark(reply.message));
    } else if (reply) {
      const suiting = reply.items.filter((item) => item.theme);
      const others = reply.items.filter((item) => !item.theme);
      this.list.show(
        ...this.#group("With your words", suiting),
        ...this.#group(suiting.length ? "Others" : "", others),
        !reply.items.length && remark(reply.note),
      );
    }
  }

  /** @param {string} heading @param {LookedUp[]} items */
  #group(heading, items) {
    const rows = items.map((item) =>
      button(
        { class: "word", title: item.sense ?? "", click: () => this.chosen(item.text) },
        html("span", { class: "text" }, item.text),
        html("small", {}, details(item)),
      ),
    );
    return [heading && rows.length > 0 && html("h3", {}, heading), ...rows];
  }
}

/** @param {LookedUp} item */
function details({ action, side, direction, sense, relation, enumeration, spare, take_away }) {
  return [
    action,
    side !== "either" && side,
    direction && direction !== "any" && `${direction} only`,
    sense || relation,
    enumeration && `(${enumeration})`,
    spare && `leaves ${spare}`,
    take_away && `less ${take_away}`,
  ]
    .filter(Boolean)
    .join(" · ");
}
