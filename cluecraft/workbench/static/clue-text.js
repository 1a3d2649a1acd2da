import { html } from "./dom.js";

/**
 * A clue with each slot in a span of its role. The server counts characters, not UTF-16 units.
 * @param {string} text
 * @param {Slot[]} slots
 */
export function coloured(text, slots) {
  const characters = [...text];
  const pieces = [];
  let done = 0;
  for (const [index, { role, start, end }] of slots.entries()) {
    if (start < done) continue; // In an &lit, the definition covers the other slots.
    const words = characters.slice(start, end).join("");
    pieces.push(
      characters.slice(done, start).join(""),
      html("span", { class: role, "data-slot": index }, words),
    );
    done = end;
  }
  return [...pieces, characters.slice(done).join("")];
}

/**
 * The slots that an edit has left alone, at their new places, to show until the check comes back.
 * @param {Slot[]} slots
 * @param {string} before
 * @param {string} after
 */
export function untouched(slots, before, after) {
  const [was, now] = [[...before], [...after]];
  const shift = now.length - was.length;
  const isAt = (/** @type {Slot} */ slot, by = 0) =>
    now.slice(slot.start + by, slot.end + by).join("") === slot.text;
  return slots.flatMap((slot) => {
    if (isAt(slot)) return [slot];
    return isAt(slot, shift) ? [{ ...slot, start: slot.start + shift, end: slot.end + shift }] : [];
  });
}

/** The critic's mark, as a figure and a bar. @param {number} mark */
export function marked(mark) {
  const bar = html("i");
  bar.style.setProperty("--share", `${mark * 20}%`);
  return html(
    "span",
    { class: "mark", title: "The critic’s mark, out of 5" },
    bar,
    mark.toFixed(1),
  );
}

/** Each state has a sign as well as a colour. @type {Record<string, string>} */
export const SIGNS = { sound: "✓", plausible: "≈", faulty: "✗", unparsed: "?", unchecked: "–" };
