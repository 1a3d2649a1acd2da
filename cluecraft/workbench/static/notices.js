import { button, byId, html } from "./dom.js";

/** @type {Map<string, {text: string, element: HTMLElement}>} */
const shown = new Map();

/**
 * A line under the masthead, which stays until one of its actions is chosen or it is withdrawn.
 * @param {string} name
 * @param {string} text
 * @param {Record<string, () => void>} actions
 */
export function notify(name, text, actions = { Dismiss() {} }) {
  if (shown.get(name)?.text === text) return;
  withdraw(name);
  const buttons = Object.entries(actions).map(([label, action]) => {
    const click = () => {
      withdraw(name);
      action();
    };
    return button({ click }, label);
  });
  const element = html("div", { class: "notice" }, html("p", {}, text), ...buttons);
  shown.set(name, { text, element });
  byId("notices").append(element);
}

/** @param {string} name */
export function withdraw(name) {
  shown.get(name)?.element.remove();
  shown.delete(name);
}
