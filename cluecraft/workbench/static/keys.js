import { byId, field, isField } from "./dom.js";

/**
 * A letter or digit is a command only outside a field, so that none is lost to any keyboard layout.
 * @param {import("./desk.js").Desk} desk
 * @param {Record<string, () => void>} more The page's own keys.
 */
export function listenForKeys(desk, more) {
  const opening = (/** @type {string} */ tab, /** @type {{focus(): void}} */ target) => () => {
    desk.tabs.open(tab);
    target.focus();
  };
  /** @type {Record<string, () => void>} */
  const commands = {
    e: () => desk.editor.text.focus(),
    w: () => desk.editor.slots.focus(),
    d: opening("drafts", desk.drafts.list),
    p: opening("drafts", desk.pins),
    k: opening("keywords", desk.keywords.list),
    i: opening("indicators", field(desk.indicators.form, "query")),
    c: opening("cues", field(desk.cues.form, "query")),
    f: opening("find", field(desk.find.form, "query")),
    "?": () => byId("help").togglePopover(),
    ...more,
  };

  /** @param {KeyboardEvent} event */
  function command({ key, target, ctrlKey, metaKey, altKey, shiftKey }) {
    const inField = target instanceof Node && isField(target);
    const name = key.length === 1 ? key.toLowerCase() : key;
    if (altKey) return null;
    if (ctrlKey || metaKey) {
      if (inField && !desk.editor.owns(target)) return null;
      if (name === "z" && !shiftKey) return () => desk.edits.undo();
      return name === "z" || (name === "y" && ctrlKey) ? () => desk.edits.redo() : null;
    }
    if (key === "Escape" && desk.wordings.isOpen) return () => desk.wordings.close();
    if (key === "Escape" && inField && target instanceof HTMLElement) return () => target.blur();
    if (inField && key.length === 1) return null;
    return /^[1-9]$/.test(key) ? () => desk.drafts.take(Number(key) - 1) : commands[name];
  }

  document.addEventListener("keydown", (event) => {
    const action = event.isComposing ? null : command(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
