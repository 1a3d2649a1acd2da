import { Choices } from "./choices.js";
import { button, byId } from "./dom.js";

/** Panels of which one shows at a time. Each is named by its element's id. */
export class Tabs {
  #bar = new Choices(byId("tabs"));

  /** @param {Record<string, string>} labels @param {() => void} changed */
  constructor(labels, changed) {
    this.labels = labels;
    this.changed = changed;
    this.current = Object.keys(labels)[0] ?? "";
    for (const [name, label] of Object.entries(labels)) {
      Object.assign(byId(name), { role: "tabpanel", ariaLabel: label });
      byId("side").append(byId(name));
    }
    this.#draw();
  }

  /** @param {string} name */
  open(name) {
    if (!(name in this.labels)) return;
    this.current = name;
    this.#draw();
    this.changed();
  }

  #draw() {
    const tabs = Object.entries(this.labels).map(([name, label]) => {
      byId(name).hidden = name !== this.current;
      const state = { "aria-selected": String(name === this.current), "aria-controls": name };
      return button({ role: "tab", ...state, click: () => this.open(name) }, label);
    });
    this.#bar.show(...tabs);
  }
}
