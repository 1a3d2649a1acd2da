"""A setter's main jobs, in a real browser."""

import csv
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from puzzles import samples
from workbench.running import Workbench

expect = pytest.importorskip("playwright.sync_api").expect


def saved(page, workbench):
    expect(page.locator("#saving")).to_have_text("Saved")
    return samples.clues_in(workbench.file.read_bytes(), ".ipuz")


def test_a_draft_is_taken_reworded_and_undone(page, workbench):
    original = workbench.file.read_bytes()
    expect(page.locator("#progress")).to_contain_text("1 of 6 clued")
    expect(page.locator("#grid .current")).to_have_count(5)
    page.locator(".draft").first.click()
    taken = page.input_value("#clue")
    assert saved(page, workbench)["4a"][0] == f"{taken} (5)"
    expect(page.locator("#verdict")).to_contain_text("sound")
    page.locator(".draft[aria-current] .definition").click()
    page.locator("#wordings .choices button").first.click()
    reworded = page.input_value("#clue")
    assert reworded != taken
    assert saved(page, workbench)["4a"][0] == f"{reworded} (5)"
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("button", name="Undo").click()
    saved(page, workbench)
    assert workbench.file.read_bytes() == original


def test_typing_is_checked_and_set_beside_the_other_clues(page, workbench):
    page.locator("#grid g").nth(5).click()  # The A of PASTA, which is in no other light.
    page.keyboard.type("Damaged tapas for Italian food")
    expect(page.locator("#mirror .definition")).to_have_text("Italian food")
    expect(page.locator("#findings")).to_contain_text("1a, 1d: the same indicator")
    expect(page.locator("#verdict .mark")).to_be_visible()
    lines = "spans => spans.map(span => getComputedStyle(span).textDecorationStyle)"
    assert len(set(page.locator("#mirror [data-slot]:not(.link)").evaluate_all(lines))) == 3
    page.get_by_label("Your parse").fill("(TAPES)*")
    expect(page.locator("#verdict")).to_contain_text("faulty")
    assert saved(page, workbench)["1d"] == ("Damaged tapas for Italian food (5)", "(TAPES)*")


def test_pins_and_keyword_sets_steer_the_drafts(page):
    page.get_by_role("textbox", name="Definition", exact=True).fill("bloodhound's lead")
    page.keyboard.press("Enter")
    expect(page.locator(".draft .definition").first).to_contain_text("loodhound's lead")
    page.get_by_role("button", name="Clear pins").click()
    drawn = page.locator(".set:has(.arcs path)").first
    definition = drawn.locator(".definition").inner_text()
    drawn.click()
    expect(page.locator("[name=rubric]")).not_to_have_value("")
    expect(page.locator(".draft .definition").first).to_have_text(definition, ignore_case=True)


def test_the_keyboard_alone_clues_the_puzzle(page, workbench):
    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    page.keyboard.type("Smell of ")
    press("Escape", "f")
    page.keyboard.type("c?nt")
    page.locator("#find .word").first.wait_for()
    found = page.locator("#find .word .text").nth(1).inner_text()
    press("Enter", "ArrowDown", "Enter")
    expect(page.locator("#clue")).to_have_value(f"Smell of {found}")
    press("Escape", "i")
    expect(page.locator("#indicators .word").first).to_be_visible()
    press("Escape", "e", "Enter")
    for answer in ("AGAIN", "PASTA", "ARENA", "EATEN"):
        expect(page.locator("#light")).to_contain_text(answer)
        page.locator(".draft").first.wait_for()
        press("Escape", "1", "e", "Enter")
    expect(page.locator("#progress")).to_contain_text("6 of 6 clued")
    assert all(len(text) > 8 for text, _ in saved(page, workbench).values())


def test_markup_stays_text_on_the_page_and_in_the_exports(page, workbench):
    text = '<img src=x onerror="document.title=1"> & co'
    page.fill("#clue", text)
    expect(page.locator(".entry[aria-current] .text")).to_have_text(text)
    expect(page.locator("#columns img")).to_have_count(0)
    files = []
    for name in ("The puzzle", "Printable sheet", "Clue database"):
        page.get_by_role("button", name="Export").click()
        with page.expect_download() as download:
            page.get_by_role("button", name=name).click()
        files.append((download.value.suggested_filename, download.value.path().read_bytes()))
    assert [name for name, _ in files] == ["mini.ipuz", "mini-sheet.html", "mini-clues.csv"]
    assert files[0][1] == workbench.file.read_bytes()
    assert b"<img" not in files[1][1]
    assert [*csv.reader(files[2][1].decode("utf-8-sig").splitlines())][1:] == [
        ["PLANE", "Flat panel damaged", "(PANEL)*"],
        ["SCENT", text, ""],
    ]


def test_with_no_file_it_takes_one_answer_or_a_list(browser, tmp_path):
    with Workbench(tmp_path) as workbench:
        page = browser.new_page()
        page.goto(workbench.address)
        for answers, first in [("plane", "PLANE"), ("piece of cake\nearth", "PIECE OF CAKE")]:
            page.get_by_label("Type an answer, or paste a list").fill(answers)
            page.keyboard.press("Enter")
            expect(page.locator("#light")).to_contain_text(first)
        page.keyboard.type("Easy slice?")
        expect(page.locator("#progress")).to_contain_text("1 of 3 clued")
    [kept] = tmp_path.glob("workbench/answers-*.tsv")
    assert "Easy slice? (5,2,4)" in kept.read_text()


def test_another_sites_narrow_frame_gets_an_answer_but_never_the_puzzle(page, workbench, tmp_path):
    frames = [f"{workbench.origin}/?answer=hobson's choice", f"{workbench.origin}/"]
    tags = (f'<iframe width="320" height="500" src="{source}"></iframe>' for source in frames)
    (tmp_path / "index.html").write_text("".join(tags))
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        asked = []
        page.goto("about:blank")
        page.on("request", lambda request: asked.append(request.url))
        page.goto(f"http://localhost:{site.server_port}/")
        site.shutdown()
    frame = page.frames[1]
    expect(frame.locator("#answer")).to_have_value("hobson's choice")
    frame.fill("#answer", "plane")
    frame.press("#answer", "Enter")
    frame.locator(".draft").first.click()
    expect(frame.locator("#verdict")).to_contain_text("sound")
    assert frame.evaluate("document.documentElement.scrollWidth") <= 320
    assert not [address for address in asked if "/api/puzzle" in address]
