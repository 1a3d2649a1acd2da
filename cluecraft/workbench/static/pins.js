import { byId, field, html, the } from "./dom.js";

/** @typedef {Record<string, string>} Pinned */

/** What the setter has fixed for each answer. The theme is the same for all. */
export class Pins {
  #form = the("#pins", HTMLFormElement);
  /** @type {Map<string, Pinned>} */
  #byAnswer = new Map();
  #key = "";

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    this.#expand(matchMedia("(min-width: 70rem) and (min-height: 48rem)").matches);
    this.#form.addEventListener("change", () => this.set({}));
    byId("unpin").addEventListener("click", () => {
      this.#form.reset();
      this.set({});
      this.focus();
    });
    byId("show-pins").addEventListener("click", () =>
      this.#expand(byId("show-pins").ariaExpanded !== "true"),
    );
  }

  get values() {
    return /** @type {Pinned} */ (Object.fromEntries(new FormData(this.#form)));
  }

  /** Those of another answer. @param {string} key */
  of(key) {
    const none = Object.fromEntries(Object.keys(this.values).map((name) => [name, ""]));
    return { ...none, ...this.#byAnswer.get(key), theme: this.values.theme ?? "" };
  }

  /** @param {string[]} devices */
  offer(devices) {
    field(this.#form, "device").append(...devices.map((name) => html("option", {}, name)));
  }

  /** @param {string} key */
  turnTo(key) {
    this.#byAnswer.set(this.#key, this.values);
    this.#key = key;
    this.#fill(this.of(key));
  }

  /** @param {Pinned} pinned */
  set(pinned) {
    this.#fill(pinned);
    this.changed();
  }

  /** @param {string} name @param {string} words */
  add(name, words) {
    const listed = (this.values[name] ?? "").split(",").map((each) => each.trim());
    this.set({ [name]: [...new Set([...listed, words.toLowerCase()])].filter(Boolean).join(", ") });
  }

  focus() {
    this.#expand(true);
    field(this.#form, "definition").focus();
  }

  /** @param {Pinned} pinned */
  #fill(pinned) {
    for (const [name, value] of Object.entries(pinned)) field(this.#form, name).value = value;
    for (const [name, value] of Object.entries(this.values)) {
      field(this.#form, name).classList.toggle("pinned", value !== "");
    }
    byId("unpin").hidden = !Object.values(this.values).some(Boolean);
    if (!byId("unpin").hidden) this.#expand(true);
  }

  /** In a small window the pins are folded away until they are wanted. @param {boolean} open */
  #expand(open) {
    byId("show-pins").ariaExpanded = String(open);
  }
}
