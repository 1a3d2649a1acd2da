import { recalled, remember } from "./storage.js";

export const [UNREACHABLE, NO_TOKEN, CONFLICT] = [0, 401, 409];

export class Refusal extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {unknown} error */
export function refusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** The token leaves the address for storage, where older tabs find it after a restart. */
export function keepToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  remember("token", token);
  history.replaceState(null, "", location.pathname);
}

/** @param {string} path @param {object} body @param {RequestInit} options */
export async function post(path, body, options = {}) {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (path.startsWith("puzzle/")) headers.set("Authorization", `Bearer ${recalled("token")}`);
  const request = { method: "POST", headers, body: JSON.stringify(body), ...options };
  const response = await fetch(`/api/${path}`, request).catch(unreachable);
  if (response.ok) return response;
  const reply = await response
    .json()
    .catch(() => ({ error: "the workbench failed; see its terminal" }));
  throw new Refusal(response.status, reply.error);
}

/**
 * @template {keyof Replies} P
 * @param {P} path
 * @param {object} body
 * @param {RequestInit} options
 * @returns {Promise<Replies[P]>}
 */
export async function ask(path, body = {}, options = {}) {
  return (await post(path, body, options)).json().catch(unreachable);
}

/** @returns {never} */
function unreachable() {
  throw new Refusal(UNREACHABLE, "the workbench is not running; start it with cluecraft serve");
}

/** A line of searches in which each replaces the last. The server drops one that is given up. */
export class Latest {
  #controller = new AbortController();

  stop() {
    this.#controller.abort();
  }

  /**
   * The reply or the refusal; or null if the search has been replaced.
   * @template {keyof Replies} P
   * @param {P} path
   * @param {object} body
   */
  async ask(path, body) {
    this.stop();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    const reply = await ask(path, body, { signal }).catch(refusal);
    return signal.aborted ? null : reply;
  }
}
