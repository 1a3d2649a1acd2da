import { ask, CONFLICT, NO_TOKEN, refusal, UNREACHABLE } from "./server.js";
import { namesFrom, recalled, remember } from "./storage.js";
import { BLANK, isSame } from "./writing.js";

const SAVE_AFTER_MS = 400;
const LOOK_EVERY_MS = 1500;

/**
 * An edit that is not yet in the file. `base` is the version that it was made from.
 * @typedef {{key: string, label: string, base: number, writing: Writing}} Unsaved
 */

/**
 * The open puzzle. An edit waits in the browser's storage until the server says that it is in the
 * file, so it outlasts this tab and that server.
 * @implements {Store}
 */
export class FileStore {
  /** @type {Opened | null} */
  opened = null;
  takesAnswers = false;
  /** It changes whenever the setter's settings or lists do. */
  settings = "";
  /** @type {Map<string, Unsaved>} */
  unsaved = new Map();
  /** Why an edit was not saved. @type {Map<string, import("./server.js").Refusal>} */
  refused = new Map();
  /** Why the puzzle cannot be read. @type {import("./server.js").Refusal | null} */
  trouble = null;
  /** Told the entries as they were, of any that something else has rewritten in the file. */
  changed = (/** @type {EntryState[]} */ _overwritten) => {};

  #tab = crypto.randomUUID();
  #timer = 0;
  #turn = Promise.resolve();

  get entries() {
    return this.opened?.overview.entries ?? [];
  }

  /** @param {string} key */
  entry(key) {
    return this.entries.find((entry) => entry.key === key);
  }

  /** @param {string} key */
  writing(key) {
    return (this.unsaved.get(key) ?? this.entry(key))?.writing ?? BLANK;
  }

  /** @param {string} key @param {Writing} writing */
  write(key, writing) {
    const entry = this.entry(key);
    const from = this.unsaved.get(key) ?? (entry && { label: entry.label, base: entry.version });
    if (!from) return;
    this.#hold({ key, label: from.label, base: from.base, writing });
    this.#syncIn(SAVE_AFTER_MS);
  }

  /** @param {Subject} subject @param {Writing} writing */
  review({ key }, writing) {
    return ask("puzzle/check", { puzzle: this.opened?.name, key, writing });
  }

  /** @param {Subject} subject @param {Draft[]} drafts */
  async repeats({ key }, drafts) {
    const clues = drafts.map((draft) => draft.clue);
    const reply = await ask("puzzle/repeats", { puzzle: this.opened?.name, key, clues }).catch(
      refusal,
    );
    return Array.isArray(reply) ? reply : [];
  }

  /** @param {string} key */
  discard(key) {
    this.unsaved.delete(key);
    this.refused.delete(key);
    remember(this.#nameOf(key), null);
  }

  /** Saves and readings take turns, so an old reading never covers a newer edit. */
  sync() {
    const next = async () => {
      for (const edit of [...this.unsaved.values()]) await this.#save(edit);
      const overwritten = await this.#read();
      const isChecking = !this.trouble && this.entries.some((e) => e.verdict === "waiting");
      const isFresh = !this.trouble && [...this.unsaved.keys()].some((k) => !this.refused.has(k));
      this.#syncIn(isChecking ? 0 : isFresh ? SAVE_AFTER_MS : LOOK_EVERY_MS);
      this.changed(overwritten);
    };
    this.#turn = this.#turn.then(next, next);
    return this.#turn;
  }

  /** For a page that is closing, and cannot wait for its turn. */
  saveAtOnce() {
    for (const edit of this.unsaved.values()) this.#sent(edit).catch(refusal);
  }

  /** @param {number} delay */
  #syncIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.sync(), delay);
  }

  /** @param {Unsaved} edit */
  #sent({ key, base, writing }) {
    return ask(
      "puzzle/save",
      { puzzle: this.opened?.name, key, base, writing },
      { keepalive: true },
    );
  }

  /** @param {Unsaved} edit */
  async #save(edit) {
    const { key, writing } = edit;
    try {
      const { version } = await this.#sent(edit);
      Object.assign(this.entry(key) ?? {}, { version, writing });
      const latest = this.unsaved.get(key) ?? edit;
      this.discard(key);
      if (!isSame(latest.writing, writing)) this.#hold({ ...latest, base: version });
    } catch (error) {
      const why = refusal(error);
      const isOwn = ![UNREACHABLE, NO_TOKEN].includes(why.status);
      const isCurrent = why.status === CONFLICT || this.unsaved.get(key) === edit;
      if (isOwn && isCurrent && this.unsaved.has(key)) this.refused.set(key, why);
    }
  }

  async #read() {
    const before = this.opened;
    try {
      const { opened, takes_answers: takesAnswers, settings } = await ask("puzzle/state");
      Object.assign(this, { opened, takesAnswers, settings });
      this.trouble = null;
    } catch (error) {
      this.trouble = refusal(error);
    }
    if (before?.name !== this.opened?.name) {
      this.#resume();
      return [];
    }
    const now = new Map(this.entries.map((entry) => [entry.key, entry]));
    return (before?.overview.entries ?? []).filter(({ key, version, writing }) => {
      const entry = now.get(key);
      const isRewritten = entry?.from_file && entry.version !== version;
      return (
        isRewritten && writing.text && writing.text !== entry.writing.text && !this.unsaved.has(key)
      );
    });
  }

  /** Take over the edits to this puzzle that an earlier tab could not save. */
  #resume() {
    this.unsaved.clear();
    this.refused.clear();
    for (const name of namesFrom(`unsaved:${this.opened?.name}:`)) {
      /** @type {Unsaved | null} */
      const edit = JSON.parse(recalled(name) ?? "null");
      if (!edit || this.unsaved.has(edit.key)) continue;
      remember(name, null);
      this.#hold(edit);
    }
  }

  /** @param {Unsaved} edit */
  #hold(edit) {
    this.unsaved.set(edit.key, edit);
    remember(this.#nameOf(edit.key), JSON.stringify(edit));
  }

  /** @param {string} key */
  #nameOf(key) {
    return `unsaved:${this.opened?.name}:${key}:${this.#tab}`;
  }
}
