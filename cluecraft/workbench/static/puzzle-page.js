import { ClueList } from "./clue-list.js";
import { Desk } from "./desk.js";
import { byId, html, sentence, show, the } from "./dom.js";
import { EarlierList } from "./earlier.js";
import { download } from "./exports.js";
import { listenForKeys } from "./keys.js";
import { notify, withdraw } from "./notices.js";
import { showOtherRows, showOverwritten, showSaving, showTroubles } from "./saving.js";
import { ask, refusal } from "./server.js";

/** The page for a puzzle file, or for a list of pasted answers. */
export class PuzzlePage {
  #clues = new ClueList((key) => this.#go(key));
  #pasted = the("#pasted", HTMLTextAreaElement);
  #key = "";
  #name = "";
  #settings = "";
  #circumstances = "";

  /** @param {import("./file-store.js").FileStore} store */
  constructor(store) {
    this.store = store;
    const told = {
      edited: (/** @type {string} */ key) => {
        if (key !== this.#key) this.#go(key);
        showSaving(store);
      },
      finish: () => this.#goToUnclued(),
      coming: () => this.#unclued().filter((entry) => entry.key !== this.#key),
      repeats: store.repeats.bind(store),
    };
    this.desk = new Desk(store, { last: { earlier: "History" } }, told);
    const earlier = new EarlierList(store, this.desk.edits);
    this.desk.panels.earlier = earlier;
    store.changed = (overwritten) => this.#update(overwritten);
    listenForKeys(this.desk, {
      PageDown: () => this.#step(1),
      PageUp: () => this.#step(-1),
      n: () => this.#goToUnclued(),
      l: () => this.#clues.list.focus(),
      a: () => this.#pasted.focus(),
      h: () => {
        this.desk.tabs.open("earlier");
        earlier.list.focus();
      },
    });
    this.#listen();
    this.#update([]);
    (store.entries.length ? this.desk.editor.text : this.#pasted).focus();
  }

  #listen() {
    const { store } = this;
    byId("next").addEventListener("click", () => this.#step(1));
    byId("previous").addEventListener("click", () => this.#step(-1));
    for (const choice of byId("exports").querySelectorAll("button")) {
      choice.addEventListener("click", () => download(store, choice.value));
    }
    const paste = the("#paste", HTMLFormElement);
    paste.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#paste(event.submitter === byId("new-list"));
    });
    this.#pasted.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      paste.requestSubmit();
    });
    addEventListener("focus", () => store.sync());
    addEventListener("pagehide", () => store.saveAtOnce());
    addEventListener("beforeunload", (event) => {
      if (store.unsaved.size && (store.trouble || store.refused.size)) event.preventDefault();
    });
  }

  /** @param {EntryState[]} overwritten */
  #update(overwritten) {
    const { store, desk } = this;
    const { opened } = store;
    document.body.dataset.mode = opened ? "puzzle" : "empty";
    byId("paste").hidden = !store.takesAnswers;
    if (opened && opened.name !== this.#name) {
      this.#name = opened.name;
      desk.edits.forget();
      if (!store.takesAnswers)
        showOtherRows(opened.overview.other_rows.filter((row) => row.kind === "title"));
    }
    if (this.#settings !== store.settings) desk.drafts.forget();
    this.#settings = store.settings;
    const fileName = opened?.file.split(/[\\/]/).at(-1);
    const title = store.takesAnswers ? "Your answers" : opened?.overview.title || fileName;
    show(
      byId("title"),
      title,
      fileName !== title && html("small", { title: opened?.file ?? "" }, fileName),
    );
    document.title = `${title} – cluecraft`;
    // If the grid has been refilled, the setter stays on the same light.
    const light = this.#key.split(":")[0];
    if (!store.entry(this.#key))
      this.#key =
        (
          store.entries.find(({ label }) => label === light) ??
          this.#unclued()[0] ??
          store.entries[0]
        )?.key ?? "";
    this.#draw();
    showSaving(store);
    showTroubles(store, desk.edits);
    showOverwritten(overwritten, desk.edits);
    // What a clue repeats depends on the others, and what failed may work now.
    const others = store.entries.map((e) => e.key === this.#key || [e.version, e.verdict]);
    const circumstances = JSON.stringify([others, store.trouble?.status, store.settings]);
    const isChanged = circumstances !== this.#circumstances;
    this.#circumstances = circumstances;
    if (!isChanged || store.trouble) return;
    desk.search();
    desk.editor.check();
    desk.drafts.flagRepeats();
  }

  #draw() {
    const entry = this.store.entry(this.#key) ?? null;
    const place = [entry?.number, entry?.heading].filter(Boolean).join(" ");
    show(
      byId("light"),
      place && html("span", { class: "place" }, place),
      html("span", { class: "answer" }, entry?.answer),
      entry?.enumeration && html("span", { class: "count" }, `(${entry.enumeration})`),
    );
    this.#clues.show(this.store.opened?.overview, this.#key);
    this.desk.turnTo(entry);
  }

  /** @param {string} key */
  #go(key) {
    if (!this.store.entry(key)) return;
    this.#key = key;
    this.#draw();
    this.desk.editor.text.focus();
    if (this.store.unsaved.size) this.store.sync();
  }

  /** @param {number} by */
  #step(by) {
    const { entries } = this.store;
    const at = entries.findIndex((entry) => entry.key === this.#key);
    this.#go(entries.at((at + by) % entries.length)?.key ?? "");
  }

  /** Those that follow the current answer, and then those before it. */
  #unclued() {
    const { entries } = this.store;
    const after = entries.findIndex((entry) => entry.key === this.#key) + 1;
    return [...entries.slice(after), ...entries.slice(0, after)].filter(
      ({ key, answer, clue }) => answer && !(this.store.unsaved.get(key)?.writing.text ?? clue),
    );
  }

  #goToUnclued() {
    const [next] = this.#unclued();
    if (next) this.#go(next.key);
    else if (this.store.takesAnswers) this.#pasted.focus();
    else this.#step(1);
  }

  /** @param {boolean} isNewList */
  async #paste(isNewList) {
    const { store } = this;
    if (!this.#pasted.value.trim()) return notify("paste", "Type an answer or paste a list first.");
    await store.sync();
    const known = new Set(isNewList ? [] : store.entries.map((entry) => entry.key));
    try {
      const reply = await ask("puzzle/paste", { answers: this.#pasted.value, new_list: isNewList });
      withdraw("paste");
      showOtherRows(reply.other_rows.filter((row) => row.kind !== "heading"));
    } catch (error) {
      return notify("paste", sentence(refusal(error).message));
    }
    this.#pasted.value = "";
    await store.sync();
    this.#go(store.entries.find((entry) => !known.has(entry.key))?.key ?? "");
  }
}
