"""No clue is lost to another program, a second tab, a closed tab or a killed server."""

import pytest
from puzzles import samples
from workbench.running import Workbench

expect = pytest.importorskip("playwright.sync_api").expect


def clue_in(file, label):
    return samples.clues_in(file.read_bytes(), ".ipuz")[label][0]


def written(page, text):
    page.fill("#clue", text)
    expect(page.locator(".entry[aria-current] .text")).to_have_text(text)


def test_a_clue_that_another_program_writes_over_can_be_put_back(page, workbench):
    written(page, "Mine")
    workbench.file.write_bytes(samples.ipuz(samples.CLUES | {"1d": "Theirs"}))
    page.get_by_role("button", name="Put it back").click()
    expect(page.locator(".entry[aria-current] .text")).to_have_text("Mine")
    assert clue_in(workbench.file, "4a") == "Mine (5)"
    assert clue_in(workbench.file, "1d") == "Theirs (5)"


def test_two_tabs_on_one_clue_are_both_kept(page, browser, workbench):
    second = browser.new_page()
    second.goto(workbench.origin)
    expect(second.locator("#light")).to_contain_text("SCENT")
    second.route("**/api/puzzle/*", lambda route: route.abort())
    second.fill("#clue", "From the second tab")
    written(page, "In the first")
    second.unroute("**/api/puzzle/*")
    expect(second.locator("#notices")).to_contain_text("changed elsewhere, to “In the first”")
    assert clue_in(workbench.file, "4a") == "In the first (5)"
    second.get_by_role("button", name="Keep mine").click()
    expect(page.locator("#clue")).to_have_value("From the second tab")
    page.get_by_role("tab", name="History").click()
    page.locator(".version", has_text="In the first").click()
    expect(second.locator("#clue")).to_have_value("In the first")


def test_a_tab_closed_in_mid_word_saves_it(page, browser, workbench):
    page.keyboard.type("Half a cl")
    page.close(run_before_unload=True)
    page = browser.new_page()
    page.goto(workbench.address)
    expect(page.locator("#clue-list")).to_contain_text("Half a cl")
    assert clue_in(workbench.file, "4a") == "Half a cl (5)"


def test_what_is_written_after_the_server_is_killed_reaches_the_file_later(browser, tmp_path):
    file, page = tmp_path / "mini.ipuz", browser.new_page()
    file.write_bytes(samples.ipuz())
    with Workbench(tmp_path, file) as first:
        page.goto(first.address)
        written(page, "Before")
    page.keyboard.press("PageDown")
    page.keyboard.type("After")
    expect(page.locator("#saving")).to_have_text("Not saved")
    page.close()
    with Workbench(tmp_path, file, port=first.port) as second:
        page = browser.new_page()
        page.goto(second.address)
        expect(page.locator("#clue-list")).to_contain_text("After")
    assert (clue_in(file, "4a"), clue_in(file, "5a")) == ("Before (5)", "After (5)")
