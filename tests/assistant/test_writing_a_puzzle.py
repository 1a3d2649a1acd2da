import json
import signal
import subprocess
import sys
import threading

import pytest
from scripted import Raw, offer

import cluecraft
from cluecraft.puzzles.drafter import Drafter

WELL = "Well drained concrete area"
GOOD = offer(WELL, "area", "SPA (well) + C[oncret]E")


@pytest.fixture
def puzzle(tmp_path):
    path = tmp_path / "answers.tsv"
    rows = ["SPACE\t\t", "PLANE\t\t", "EARTH\t\t", "STAR\t\t", "SEWER\tDrain fresh ewers (5)\t"]
    path.write_text("\n".join(["answer\tclue\tannotation", *rows, ""]))
    return path


def test_the_models_clue_is_saved_with_its_credit(endpoint, puzzle, tmp_path):
    endpoint.replies = [GOOD, ""]
    out = tmp_path / "out.tsv"
    result = cluecraft.puzzle_draft(puzzle, out, writer="quill")
    assert [entry.draft.writer for entry in result[:4]] == ["quill", None, None, None]
    assert "written by quill" in out.read_text()
    assert cluecraft.puzzle_check(out)[0].verdict == "sound"
    assert "fresh ewers" not in json.dumps(endpoint.requests)


@pytest.mark.parametrize(("failure", "unasked"), [(Raw(401), 2), (Raw(429), 1)])
def test_a_failing_endpoint_is_left_alone_and_the_puzzle_finished(
    endpoint, puzzle, failure, unasked
):
    endpoint.replies = [GOOD, failure]
    result = cluecraft.puzzle_draft(puzzle, writer="quill")
    assert result[0].text == WELL
    assert all(entry.text for entry in result)
    assert result.writer.unasked == unasked


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_ctrl_c_saves_every_finished_clue(endpoint, puzzle, tmp_path):
    waiting = threading.Event()
    endpoint.replies = [GOOD, lambda _: waiting.set() or endpoint.stall()]
    out = tmp_path / "out.tsv"
    with subprocess.Popen(
        [sys.executable, "-m", "cluecraft", "puzzle", "draft", puzzle, "-o", out, "--writer", "q"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert waiting.wait(120)
        process.send_signal(signal.SIGINT)
        shown, errors = process.communicate(timeout=120)
    assert (process.returncode, len(endpoint.requests)) == (130, 2)
    assert WELL in out.read_text()
    assert "4 drafted" in shown
    assert "Traceback" not in errors


def test_ctrl_c_while_the_set_is_chosen_saves_them_too(endpoint, puzzle, tmp_path, monkeypatch):
    def interrupted(*arguments):
        monkeypatch.setattr(Drafter, "read", read)
        raise KeyboardInterrupt

    read = Drafter.read
    monkeypatch.setattr(Drafter, "read", interrupted)
    endpoint.replies = [GOOD, Raw(401)]
    with pytest.raises(cluecraft.Interrupted) as caught:
        cluecraft.puzzle_draft(puzzle, tmp_path / "sheet.html", writer="<quill>")
    assert caught.value.result[0].text == WELL
    assert "written by &lt;quill&gt;" in (tmp_path / "sheet.html").read_text()


def test_clues_that_cannot_be_saved_are_printed(endpoint, puzzle, tmp_path, caplog):
    out = tmp_path / "out.tsv"
    endpoint.replies = [lambda _: out.write_text("taken meanwhile") and GOOD, Raw(401)]
    with pytest.raises(cluecraft.FileError):
        cluecraft.puzzle_draft(puzzle, out, writer="quill")
    assert WELL in caplog.text
