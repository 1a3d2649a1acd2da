import { byId } from "./dom.js";
import { ask, Refusal, refusal } from "./server.js";

/** Asking needs the token, so only the puzzle's page offers the button. */
export function offerWriter() {
  ask("puzzle/writer").then((whatIsSent) => {
    byId("write").hidden = !whatIsSent;
    byId("write").title = whatIsSent ?? "";
  }, refusal);
}

/** The button that asks a language model. A reply is kept for when the setter comes back. */
export class WriterButton {
  /** By search; null while the model is at work. @type {Map<string, Drafts | Refusal | null>} */
  #replies = new Map();
  #wanted = "null";

  /** @param {(drafts: Drafts) => void} offer */
  constructor(offer) {
    this.offer = offer;
    byId("write").addEventListener("click", () => this.#write(this.#wanted));
  }

  /** Clues that were proved under other settings are no longer good. */
  forget() {
    this.#replies.clear();
  }

  /** @param {import("./drafts.js").Wanted | null} wanted */
  turnTo(wanted) {
    this.#wanted = JSON.stringify(wanted);
    this.#tell();
  }

  /** A search's drafts, after any that came from the writer. @param {Drafts} found */
  leading(found) {
    const reply = this.#replies.get(this.#wanted);
    return !reply || reply instanceof Refusal ? found : joined(reply, found);
  }

  /** @param {string} wanted */
  async #write(wanted) {
    const before = this.#replies.get(wanted);
    this.#replies.set(wanted, null);
    this.#tell();
    const reply = await ask("puzzle/write", JSON.parse(wanted)).catch(refusal);
    const earlier = !before || before instanceof Refusal ? null : before;
    const failed = reply instanceof Refusal;
    const kept = failed ? earlier && { ...earlier, note: reply.message } : joined(reply, earlier);
    this.#replies.set(wanted, kept ?? reply);
    this.#tell();
    if (wanted === this.#wanted && !failed) this.offer(reply);
  }

  #tell() {
    const reply = this.#replies.get(this.#wanted);
    const said = reply instanceof Refusal ? reply.message : reply?.note;
    byId("write").toggleAttribute("disabled", reply === null || this.#wanted === "null");
    byId("written").textContent = reply === null ? byId("write").title : (said ?? "");
  }
}

/** @param {Drafts} first @param {Drafts | null} second */
function joined(first, second) {
  const texts = first.drafts.map(({ clue }) => clue.text);
  const others = (second?.drafts ?? []).filter(({ clue }) => !texts.includes(clue.text));
  return { ...first, drafts: [...first.drafts, ...others] };
}
