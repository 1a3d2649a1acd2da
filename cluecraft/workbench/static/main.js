import { answerInAddress, openAnswerPage } from "./answer-page.js";
import { byId } from "./dom.js";
import { FileStore } from "./file-store.js";
import { notify } from "./notices.js";
import { PuzzlePage } from "./puzzle-page.js";
import { keepToken, NO_TOKEN } from "./server.js";
import { recalled, remember } from "./storage.js";
import { offerWriter } from "./writer.js";

/** The system's choice of light or dark holds until the setter makes another. */
function offerShades() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (recalled("shade") ?? (system.matches ? "dark" : "light")) === "dark";
  const apply = () => {
    document.documentElement.style.colorScheme = isDark() ? "dark" : "light";
    byId("shade").textContent = isDark() ? "Light" : "Dark";
  };
  byId("shade").addEventListener("click", () => {
    remember("shade", isDark() !== system.matches ? null : isDark() ? "light" : "dark");
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}

async function openPuzzlePage() {
  keepToken();
  // The address with its token, pasted into a tab that is open already, does not load the page.
  addEventListener("hashchange", () => location.reload());
  const store = new FileStore();
  await store.sync();
  if (store.trouble?.status !== NO_TOKEN) {
    offerWriter();
    return new PuzzlePage(store);
  }
  store.changed = () => store.trouble || location.reload();
  notify(
    "token",
    "To work on a puzzle or a list, open the whole address that cluecraft serve printed.",
  );
  return openAnswerPage("");
}

offerShades();
const answer = answerInAddress();
if (answer === null) openPuzzlePage();
else openAnswerPage(answer);
