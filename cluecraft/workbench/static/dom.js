// Elements are built from text nodes alone, so nothing that a setter wrote is ever read as markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | (() => void)>} Attributes */

/**
 * A function is the listener for the event that it is named after.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false) element.setAttribute(name, String(value));
  }
  show(element, ...children);
  return element;
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {Attributes} attributes @param {Child[]} children */
export function button(attributes, ...children) {
  return html("button", { type: "button", ...attributes }, ...children);
}

/** @param {Element} parent @param {Child[]} children */
export function show(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @template {Element} E
 * @param {string} selector
 * @param {new () => E} kind
 */
export function the(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @param {string} id */
export function byId(id) {
  return the(`#${id}`, HTMLElement);
}

/** @param {HTMLFormElement} form @param {string} name */
export function field(form, name) {
  return /** @type {HTMLInputElement | HTMLSelectElement} */ (form.elements.namedItem(name));
}

/** @param {Node | null} node */
export function isField(node) {
  return [HTMLInputElement, HTMLTextAreaElement, HTMLSelectElement].some((k) => node instanceof k);
}

/** The library's messages start small, and name the command line's options. @param {string} text */
export function sentence(text) {
  const plain = text.replace(
    /--(definition|rubric|with|without|theme|device)\b(?! \w+`)/g,
    "the $1 pin",
  );
  return `${plain.charAt(0).toUpperCase()}${plain.slice(1)}${/[.?!]$/.test(plain) ? "" : "."}`;
}

/** @param {string | null} text */
export function remark(text) {
  return text ? html("p", { class: "remark" }, sentence(text)) : null;
}
