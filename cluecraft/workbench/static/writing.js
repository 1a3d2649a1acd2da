import { ask } from "./server.js";
import { recalled, remember } from "./storage.js";

/** @type {Writing} */
export const BLANK = { text: "", definition: "", parse: "", annotation: "" };

/** @param {Writing} one @param {Writing} other */
export function isSame(one, other) {
  const fields = /** @type {(keyof Writing)[]} */ (Object.keys(BLANK));
  return fields.every((name) => one[name] === other[name]);
}

/** Clues for lone answers, which are in no file. @implements {Store} */
export class BrowserStore {
  /** @param {string} key @returns {Writing} */
  writing(key) {
    return { ...BLANK, ...JSON.parse(recalled(`clue:${key}`) ?? "{}") };
  }

  /** @param {string} key @param {Writing} writing */
  write(key, writing) {
    remember(`clue:${key}`, isSame(writing, BLANK) ? null : JSON.stringify(writing));
  }

  /** @param {Subject} subject @param {Writing} writing */
  review({ answer, direction }, writing) {
    return ask("check", { answer, direction, writing });
  }
}

// Typing with no longer pause than this is undone as one step.
const BURST_MS = 1500;

/** Every change to a clue goes through here, so that it can be undone. */
export class Edits {
  /** @typedef {{key: string, before: Writing, after: Writing, typedAt: number}} Step */
  /** @type {Step[]} */
  done = [];
  /** @type {Step[]} */
  undone = [];

  /** @param {Store} store @param {(key: string) => void} changed */
  constructor(store, changed) {
    this.store = store;
    this.changed = changed;
  }

  /** @param {string} key @param {Writing} after */
  make(key, after, { typed = false } = {}) {
    const before = this.store.writing(key);
    if (isSame(before, after)) return;
    const last = this.done.at(-1);
    const typedAt = typed ? Date.now() : 0;
    if (typed && last?.key === key && typedAt - last.typedAt < BURST_MS) {
      Object.assign(last, { after, typedAt });
    } else {
      this.done.push({ key, before, after, typedAt });
    }
    this.undone = [];
    this.#write(key, after);
  }

  undo() {
    const step = this.done.pop();
    if (!step) return;
    this.undone.push({ ...step, typedAt: 0 });
    this.#write(step.key, step.before);
  }

  redo() {
    const step = this.undone.pop();
    if (!step) return;
    this.done.push(step);
    this.#write(step.key, step.after);
  }

  forget() {
    this.done = [];
    this.undone = [];
  }

  /** @param {string} key @param {Writing} writing */
  #write(key, writing) {
    this.store.write(key, writing);
    this.changed(key);
  }
}
