"""Clue a 15×15 in the workbench, in Chromium, and time what the setter waits for.

Each wait is by the page's own clock, beside the processor time of the library call behind it.

Run: python benchmarks/workbench.py [--screenshot docs/workbench.png]
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles
from time import process_time

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from playwright.sync_api import sync_playwright

import cluecraft

PUZZLE = Path(__file__).parents[1] / "docs" / "examples" / "weekend.exolve"
KEYSTROKE_MS = 90
TYPED_EVERY = 4  # Of the clues; the rest are taken with a key.
PICTURED = 6

# Milliseconds from the last key pressed to the frame that shows its result.
STOPWATCH = """() => {
  let pressed = 0;
  addEventListener("keydown", (event) => { pressed = event.timeStamp; }, true);
  window.waits = {};
  const watch = (id, isReady) => {
    const element = document.getElementById(id);
    new MutationObserver(() => isReady(element) && requestAnimationFrame(() => {
      window.waits[id] ??= performance.now() - pressed;
    })).observe(element, { attributes: true, childList: true });
  };
  watch("report", (element) => element.ariaBusy === "false");
  watch("draft-list", (element) => element.childElementCount);
  addEventListener("keydown", () => { window.waits = {}; });
}"""


def waited(page, name):
    page.wait_for_function("name => name in window.waits", arg=name, polling=100)
    return page.evaluate("name => window.waits[name]", name)


def milliseconds(function, *arguments):
    start = process_time()
    function(*arguments)
    return 1000 * (process_time() - start)


def clue_all(page, screenshot):
    """Enter goes to the next answer, which is searched first. Page Up goes to one that is last."""
    waits = {"check": [], "first drafts": [], "first drafts, next answer": []}
    page.evaluate(STOPWATCH)
    count = page.locator(".entry").count()
    page.locator(".draft").first.wait_for()
    for at in range(count):
        fresh = page.locator(".draft:has(.warning:empty)")
        draft = (fresh if fresh.count() else page.locator(".draft")).first
        if at % TYPED_EVERY:
            draft.click()
        else:
            for word in draft.locator(".text").inner_text().split()[:-1]:
                page.keyboard.type(
                    f" {word}" if page.input_value("#clue") else word, delay=KEYSTROKE_MS
                )
                waits["check"].append(waited(page, "report"))
        if screenshot and at == PICTURED:
            photograph(page, screenshot)
        page.wait_for_timeout(2000)  # The setter reads it over.
        if at < count - 1:
            forward = at < count // 2
            page.focus("#clue")
            page.keyboard.press("Enter" if forward else "PageUp")
            if at == count // 2:
                page.locator(".entry").last.dispatch_event("click")
                page.locator(".draft").first.wait_for()
                continue
            waits["first drafts" + ", next answer" * forward].append(waited(page, "draft-list"))
            page.wait_for_timeout(200)
    page.locator("#saving[data-state=saved]").wait_for()
    return waits


def photograph(page, path):
    page.mouse.move(0, 0)
    page.locator("#searching:empty").wait_for(state="attached")
    page.locator("#rank").dispatch_event("click")
    page.wait_for_timeout(500)
    page.locator(".draft:has(.warning:empty)").first.dispatch_event("click")
    page.focus("#clue")
    page.wait_for_timeout(1500)
    page.screenshot(path=path)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screenshot")
    screenshot = parser.parse_args().screenshot
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        os.environ["CLUECRAFT_HOME"] = folder
        file = shutil.copy(PUZZLE, folder)
        command = [sys.executable, "-m", "cluecraft", "serve", file, "--no-browser", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1440, "height": 860})
                page.set_default_timeout(120_000)
                page.goto(server.stdout.readline().split()[-1])
                page.locator(".entry").first.wait_for()
                waits = clue_all(page, screenshot)
                browser.close()
            finally:
                server.terminate()
        checked = cluecraft.puzzle_check(file)
        cluecraft.generate("plane")
        alone = {
            "check": median(
                milliseconds(cluecraft.check, e.clue, e.answer) for e in checked if e.clue
            ),
            "first": median(milliseconds(cluecraft.generate, e.answer) for e in checked[::4]),
        }
    print(checked.report().summary)
    for entry in checked:
        if entry.verdict != "sound":
            print(entry.verdict, entry.answer, entry.clue, *entry.findings)
    print(f"{'Wait':28}{'n':>4}{'median, ms':>12}{'90%, ms':>10}{'over library':>14}")
    for name, each in waits.items():
        ratio = median(each) / alone[name.split()[0]]
        usual, slow = median(each), quantiles(each, n=10)[-1]
        print(f"{name:28}{len(each):4}{usual:12.0f}{slow:10.0f}{ratio:14.2f}")


if __name__ == "__main__":
    main()
