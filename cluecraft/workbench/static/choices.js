import { show } from "./dom.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1, End: 1e9, Home: -1e9 };

/** A list of buttons that is one stop for Tab, and is walked with the arrows. */
export class Choices {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    element.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.#nearest(this.#focused() + step)?.focus();
    });
    element.addEventListener("focusin", () => this.#stopAt(this.#focused()));
  }

  get buttons() {
    return [...this.element.querySelectorAll("button")];
  }

  /** The focus keeps its place in the list. @param {import("./dom.js").Child[]} children */
  show(...children) {
    const focused = this.#focused();
    const waiting = document.activeElement === this.element;
    show(this.element, ...children);
    const current = this.buttons.findIndex((each) =>
      each.matches("[aria-current], [aria-selected=true]"),
    );
    this.#stopAt(Math.max(current, 0));
    if (focused >= 0 || waiting) this.#focusAt(focused);
  }

  /** @param {(HTMLElement | null)[]} children */
  add(...children) {
    for (const child of children.filter((each) => each !== null)) {
      if (child instanceof HTMLButtonElement) child.tabIndex = -1;
      this.element.append(child);
    }
  }

  focus() {
    this.#focusAt(this.buttons.findIndex((each) => each.tabIndex === 0));
  }

  /** An empty list holds the focus until it is filled. @param {number} index */
  #focusAt(index) {
    this.element.tabIndex = -1;
    (this.#nearest(index) ?? this.element).focus();
  }

  #focused() {
    return this.buttons.findIndex((each) => each.matches(":focus"));
  }

  /** @param {number} index */
  #nearest(index) {
    const { buttons } = this;
    return buttons[Math.max(0, Math.min(index, buttons.length - 1))];
  }

  /** @param {number} index */
  #stopAt(index) {
    for (const [at, each] of this.buttons.entries()) each.tabIndex = at === index ? 0 : -1;
  }
}
