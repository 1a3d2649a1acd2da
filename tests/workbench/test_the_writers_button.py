import pytest
from scripted import Endpoint, offer
from workbench.running import Workbench

expect = pytest.importorskip("playwright.sync_api").expect

WELL = "Well drained concrete area"


def test_the_writer_is_asked_only_by_a_click_and_is_credited(browser, tmp_path):
    answers = tmp_path / "answers.tsv"
    answers.write_text("answer\tclue\tannotation\nSPACE\t\t\n")
    with Endpoint(offer(WELL, "area", "SPA (well) + C[oncret]E")) as endpoint:
        (tmp_path / "settings.toml").write_text(f'[writer]\nurl = "{endpoint.url}"\nkey = "k3y"')
        with Workbench(tmp_path, answers, "--writer", "quill") as workbench:
            page = browser.new_page()
            page.goto(workbench.address)
            page.locator(".draft").first.wait_for()
            tokenless = workbench.ask("/api/puzzle/write", {"answer": "space"}, Authorization="")
            assert (tokenless.status, endpoint.requests) == (401, [])
            page.get_by_role("button", name="Ask the writer").click()
            expect(page.locator("#written")).to_contain_text("100 tokens sent")
            expect(page.locator(".draft").first).to_contain_text("written by quill")
            page.locator(".draft").first.click()
            expect(page.locator("#verdict")).to_contain_text("sound")
            expect(page.locator("#saving")).to_have_text("Saved")
    assert WELL in answers.read_text()
    assert "written by quill" in answers.read_text()


def test_with_no_writer_there_is_no_button(page):
    page.locator(".draft").first.wait_for()
    expect(page.locator("#write")).to_be_hidden()
