import { byId, html, sentence } from "./dom.js";
import { notify } from "./notices.js";
import { post, refusal } from "./server.js";

const KEEP_MS = 60_000;

/** @param {import("./file-store.js").FileStore} store @param {string} kind */
export async function download(store, kind) {
  byId("exports").hidePopover();
  await store.sync();
  try {
    const response = await post("puzzle/export", { kind });
    const name = response.headers.get("Content-Disposition")?.split("''")[1] ?? "";
    const href = URL.createObjectURL(await response.blob());
    html("a", { href, download: decodeURIComponent(name) }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
    if (store.refused.size) notify("export", "The export lacks the clues that are not saved.");
  } catch (error) {
    notify("export", sentence(refusal(error).message));
  }
}
