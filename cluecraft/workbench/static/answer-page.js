import { Desk } from "./desk.js";
import { byId, the } from "./dom.js";
import { listenForKeys } from "./keys.js";
import { BrowserStore } from "./writing.js";

const COPIED_MS = 1200;

/** The answer in the address, if any. Exet appends it unencoded, so all the rest belongs to it. */
export function answerInAddress() {
  const typed = /^\?answer=(.*)/s.exec(location.href.slice(location.href.indexOf("?")))?.[1];
  return typed === undefined
    ? null
    : new URLSearchParams(`a=${typed.replaceAll("&", "%26")}`).get("a");
}

/** The page for one answer, which knows of no puzzle and fits a narrow frame. @param {string} typed */
export function openAnswerPage(typed) {
  const answer = the("#answer", HTMLInputElement);
  const direction = the("#direction", HTMLSelectElement);
  byId("title").replaceChildren();
  byId("masthead").hidden = window !== top;
  document.body.dataset.mode = "compact";
  const desk = new Desk(
    new BrowserStore(),
    { first: { drafts: "Drafts" } },
    {
      finish: copy,
      found({ enumeration }) {
        if (desk.subject) desk.turnTo({ ...desk.subject, enumeration });
      },
    },
  );
  listenForKeys(desk, { a: () => answer.select() });

  function open() {
    const text = answer.value.trim();
    // Exet sends a light that is not yet filled as a pattern.
    const isPattern = /\?./.test(text) || /^\S+\?$/.test(text);
    const way = /** @type {Direction} */ (direction.value || null);
    const key = text.toUpperCase();
    const enumeration = key === desk.subject?.key ? desk.subject.enumeration : "";
    const subject = { key, answer: text, enumeration, direction: way, note: "" };
    document.title = text ? `${key} – cluecraft` : "cluecraft";
    desk.turnTo(text && !isPattern ? subject : null);
    desk.search();
    desk.editor.check();
    if (isPattern) {
      desk.find.fill({ kind: "pattern", query: text });
      desk.tabs.open("find");
    }
  }

  /** The newer clipboard is closed to a page in another site's frame. */
  function copy() {
    const text = byId("mirror").textContent.trim();
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.preventDefault();
      event.clipboardData?.setData("text/plain", text);
    };
    document.addEventListener("copy", fill);
    byId("copy").textContent = text && document.execCommand("copy") ? "Copied" : "Not copied";
    document.removeEventListener("copy", fill);
    setTimeout(() => byId("copy").replaceChildren("Copy"), COPIED_MS);
  }

  byId("copy").addEventListener("click", copy);
  byId("loose").addEventListener("change", open);
  byId("loose").addEventListener("submit", (event) => {
    event.preventDefault();
    open();
    desk.editor.text.focus();
  });
  answer.value = typed;
  open();
  // In a frame, the keyboard stays with the grid that the setter is filling.
  if (window === top) (typed ? desk.editor.text : answer).focus();
}
