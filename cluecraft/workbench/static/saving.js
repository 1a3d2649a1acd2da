// What the setter is told about the state of the file.

import { byId, sentence } from "./dom.js";
import { notify, withdraw } from "./notices.js";
import { CONFLICT } from "./server.js";

/** @typedef {import("./file-store.js").FileStore} FileStore */
/** @typedef {import("./writing.js").Edits} Edits */

/** @type {Set<string>} */
let told = new Set();

/** @param {FileStore} store */
export function showSaving(store) {
  const isStuck = store.trouble || store.refused.size;
  const state = !store.unsaved.size ? "saved" : isStuck ? "unsaved" : "saving";
  const status = byId("saving");
  const text = { saved: "Saved", saving: "Saving…", unsaved: "Not saved" }[state];
  status.dataset.state = state;
  status.title = store.opened?.file ?? "";
  if (status.textContent !== text) status.textContent = text;
}

/** @param {FileStore} store @param {Edits} edits */
export function showTroubles(store, edits) {
  if (store.trouble) {
    const kept = store.opened
      ? " What you write is kept in this browser until it can be saved."
      : "";
    notify("trouble", sentence(store.trouble.message) + kept, {});
  } else {
    withdraw("trouble");
  }
  const keys = new Set(store.trouble ? [] : store.refused.keys());
  for (const key of told) if (!keys.has(key)) withdraw(key);
  for (const key of keys) explain(store, edits, key);
  told = keys;
}

/** @param {FileStore} store @param {Edits} edits @param {string} key */
function explain(store, edits, key) {
  const [edit, why, entry] = [store.unsaved.get(key), store.refused.get(key), store.entry(key)];
  if (!edit || !why) return;
  const mine = `“${edit.writing.text}”`;
  const giveUp = () => {
    if (entry) edits.make(key, store.entry(key)?.writing ?? entry.writing);
    store.discard(key);
    store.sync();
  };
  const insist = () => {
    const writing = store.writing(key);
    store.discard(key);
    edits.make(key, writing);
    store.sync();
  };
  if (why.status === CONFLICT && entry) {
    const theirs = entry.writing.text ? `“${entry.writing.text}”` : "no clue";
    const text = `${edit.label} was changed elsewhere, to ${theirs}. Yours is ${mine}.`;
    notify(key, text, { "Keep mine": insist, "Keep the other": giveUp });
  } else {
    notify(key, `${edit.label}, ${mine}, is not saved. ${sentence(why.message)}`, {
      "Discard it": giveUp,
    });
  }
}

/** @param {EntryState[]} overwritten @param {Edits} edits */
export function showOverwritten(overwritten, edits) {
  if (!overwritten.length) return;
  const labels = overwritten.map((entry) => entry.label).join(", ");
  const restore = () => {
    for (const { key, writing } of overwritten) edits.make(key, writing);
  };
  const text = `Another program changed ${labels} in the file. The old wording is under History.`;
  withdraw("overwritten");
  notify("overwritten", text, { "Put it back": restore, Dismiss() {} });
}

/** @param {OtherRow[]} rows */
export function showOtherRows(rows) {
  const listed = rows.map((row) => `“${row.text}” (${row.kind})`).join(", ");
  if (listed) notify("other-rows", `Not read as answers: ${listed}.`);
}
