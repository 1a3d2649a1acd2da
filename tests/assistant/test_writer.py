"""What a model offers, and what is shown."""

import json
import subprocess
import sys

import oracle
import pytest
from scripted import Raw, offer

import cluecraft

GOOD = offer("Well drained concrete area", "area", "SPA (well) + C[oncret]E")
OTHER = offer("Room from small step", "Room", "S (small) + PACE (step)", 3)
FALSE = offer("Room from flying capers", "Room", "(CAPERS)*", 5)


def written(clues):
    return [clue.text for clue in clues if clue.writer]


def test_a_proved_clue_is_marked_and_our_drafts_fill_the_rest(endpoint, command):
    endpoint.replies = [GOOD]
    ran = command("generate", "space", "--writer", "quill", "--json")
    first, *rest = ran.json[0]["clues"]
    assert (first["text"], first["writer"]) == ("Well drained concrete area", "quill")
    assert oracle.faults(first, "space") == []
    assert [clue["text"] for clue in rest] == [clue.text for clue in cluecraft.generate("space")][
        :9
    ]
    assert not any("writer" in clue for clue in rest)
    assert ran.json[0]["writer"]["prompt_tokens"] == 100
    assert "Sending to quill at 127.0.0.1" in ran.err


def test_a_grave_subject_is_not_sent(endpoint):
    clues = cluecraft.generate("genocide", writer="quill")
    assert "grave subject" in clues.note
    assert not clues
    assert endpoint.requests == []


def test_the_model_is_briefed(endpoint):
    cluecraft.generate("space", writer="quill", theme="cookery")
    brief = endpoint.requests[0]["messages"][1]["content"]
    assert endpoint.requests[0]["model"] == "quill"
    assert cluecraft.generate("space", theme="cookery")[0].text in brief
    assert cluecraft.keywords("space", 5, theme="cookery")[0].annotation in brief
    assert cluecraft.indicators("anagram", theme="cookery")[0].text in brief


def test_a_failure_goes_back_with_its_finding(endpoint):
    endpoint.replies = [f"{FALSE}\n{OTHER}", GOOD]
    clues = cluecraft.generate("space", writer="quill")
    finding = endpoint.requests[1]["messages"][-1]["content"]
    assert "flying capers" in finding
    assert "spare R" in finding
    assert clues[0].text == "Well drained concrete area"
    assert (clues.writer.requests, clues.writer.offered, clues.writer.proved) == (2, 3, 2)
    assert (clues.writer.prompt_tokens, clues.writer.completion_tokens) == (200, 20)


def test_a_model_that_is_always_wrong_changes_nothing(endpoint):
    endpoint.replies = [FALSE]
    clues = cluecraft.generate("space", writer="quill")
    assert clues.clues == cluecraft.generate("space").clues
    assert len(endpoint.requests) == 3


def test_true_word_salad_from_a_poor_model_displaces_nothing(endpoint):
    salad = offer("Extent from sulphur, gait", "Extent", "S (sulphur) + PACE (gait)", 5)
    endpoint.replies = [f"{salad}\n{FALSE}"]
    clues = cluecraft.generate("space", writer="quill")
    assert clues.writer.proved == 1
    assert clues.clues == cluecraft.generate("space").clues


def test_our_own_draft_is_not_credited_to_the_model(endpoint):
    ours = cluecraft.generate("space")[3]
    endpoint.replies = [offer(ours.text, ours.definition, ours.annotation)]
    assert written(cluecraft.generate("space", writer="quill")) == []


def test_words_on_trust_are_named(endpoint, command, monkeypatch):
    monkeypatch.setenv("COLUMNS", "250")
    endpoint.replies = [
        offer("Daily funerary jar in mug", "Daily", "URN (funerary jar) in DIAL (mug)")
    ]
    shown = command("generate", "diurnal", "--writer", "quill", "--with", "funerary").out
    assert "written by quill; on trust: 'funerary jar' for URN" in shown
    assert "100 tokens sent and 10 received" in shown


@pytest.mark.parametrize(
    "wrapping",
    [
        "Here you are:\n```json\n[%s]\n```",
        '{"clues": [%s]}',
        f"<think>{OTHER}</think>\n1. %s",
        '{"clue": 3} {"clue": "broken\n%s\n{"clue": "Room for',
    ],
)
def test_clues_are_found_however_they_are_wrapped(endpoint, wrapping):
    endpoint.replies = [wrapping % GOOD]
    assert written(cluecraft.generate("space", writer="quill")) == ["Well drained concrete area"]


def test_without_a_writer_nothing_is_sent_or_imported(endpoint):
    program = (
        "import sys, json; from cluecraft.cli import run; run(['generate', 'space', '-n', '1']);"
        "print(json.dumps([*sys.modules]))"
    )
    ran = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    imported = json.loads(ran.stdout.splitlines()[-1])
    assert {"openai", "mcp", "cluecraft.assistant"}.isdisjoint(imported)
    assert endpoint.requests == []


@pytest.mark.parametrize(
    ("package", "arguments"), [("mcp", ["mcp"]), ("openai", ["generate", "space", "--writer", "q"])]
)
def test_a_missing_extra_is_named(endpoint, command, monkeypatch, package, arguments):
    monkeypatch.setitem(sys.modules, package, None)
    ran = command(*arguments)
    assert ran.status == 2
    assert "cluecraft[assistant]" in ran.err


@pytest.mark.parametrize(("name", "model"), [("keywords", "quill"), ("generate", " ")])
def test_a_misplaced_or_empty_writer_is_refused(endpoint, command, name, model):
    assert command(name, "space", "--writer", model).status == 2
    assert endpoint.requests == []


def test_wordplay_that_would_be_refused_is_not_suggested(endpoint):
    endpoint.replies = [Raw(401)]
    cluecraft.generate("class act", writer="quill", devices="charade")
    brief = endpoint.requests[0]["messages"][1]["content"]
    assert "LASS" in brief
    assert "+ ACT" not in brief
