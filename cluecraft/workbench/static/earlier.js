import { Choices } from "./choices.js";
import { button, byId, html, remark } from "./dom.js";
import { Latest, Refusal } from "./server.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Every clue that the current answer has had in this puzzle. */
export class EarlierList {
  list = new Choices(byId("earlier-list"));
  #search = new Latest();
  #asked = "";

  /** @param {import("./file-store.js").FileStore} store @param {import("./writing.js").Edits} edits */
  constructor(store, edits) {
    this.store = store;
    this.edits = edits;
  }

  /** @param {Subject | null} subject */
  async refresh(subject) {
    const entry = this.store.entry(subject?.key ?? "");
    if (!entry || this.#asked === `${entry.key} ${entry.version}`) return;
    const { key } = entry;
    this.#asked = `${key} ${entry.version}`;
    const reply = await this.#search.ask("puzzle/earlier", {
      puzzle: this.store.opened?.name,
      key,
    });
    if (reply instanceof Refusal) {
      this.#asked = "";
      this.list.show(remark(reply.message));
    } else if (reply) {
      const rows = reply.map(({ writing, found, time }) =>
        button(
          { class: "version", click: () => this.edits.make(key, writing) },
          html("span", { class: "text" }, writing.text),
          html(
            "small",
            {},
            `${found ? "Read from the file" : "Saved"} ${WHEN.format(time * 1000)}`,
          ),
        ),
      );
      const advice = rows.length
        ? "choose one to bring it back"
        : "this answer has had no clue yet";
      this.list.show(remark(advice), ...rows);
    }
  }
}
