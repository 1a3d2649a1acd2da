"""`puzzle draft`."""

import itertools
import json
import random
import re
import subprocess
import sys

import pytest
from puzzles import samples
from puzzles.samples import ANSWERS, OWN_CLUE, WRITERS, clues_in

import cluecraft
from cluecraft.cli import run
from cluecraft.puzzles import drafter
from cluecraft.puzzles.repeats import INDICATOR, Use, uses
from cluecraft.puzzles.selection import BROKEN_RULE_COST, Option, Selection, Trait

ONE_BLANK = dict.fromkeys(ANSWERS, "Mine") | {"4a": ""}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module", autouse=True)
def _each_search_once():
    """Most tests here draft the same few answers, and none has settings of its own."""
    found, generate = {}, drafter.generate

    def remembered(context, *arguments, **steering):
        key = repr((context.style, arguments, steering))
        if key not in found:
            found[key] = generate(context, *arguments, **steering)
        return found[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(drafter, "generate", remembered)
        yield


def save(tmp_path, suffix, clues=samples.CLUES):
    path = tmp_path / f"in{suffix}"
    path.write_bytes(WRITERS[suffix](clues))
    return path


@pytest.mark.parametrize("suffix", WRITERS)
def test_drafts_reach_the_file_and_pass_the_check(suffix, tmp_path):
    output = tmp_path / f"out{suffix}"
    clues = {label: text for label, text in ONE_BLANK.items() if label != "3d"} | {"1a": OWN_CLUE}
    result = cluecraft.puzzle_draft(save(tmp_path, suffix, clues), output)
    assert [entry.status for entry in result] == [
        "kept",
        "drafted",
        "kept",
        "kept",
        "kept",
        "drafted",
    ]
    written = clues_in(output.read_bytes(), suffix)
    assert written["1a"][0].startswith(OWN_CLUE)
    assert all(written[entry.label][0] == f"{entry.text} (5)" for entry in result if entry.draft)
    checked = cluecraft.puzzle_check(output)
    assert (checked.passed, checked.findings) == (True, ())


def test_answers_that_all_suit_one_device_get_a_mix_and_no_indicator_twice(tmp_path):
    words = "least steal stale slate tales spare spear pears"
    (tmp_path / "in.txt").write_text(words.replace(" ", "\n"))
    result = cluecraft.puzzle_draft("in.txt", mapper=map)
    rubrics = [entry.draft.rubric for entry in result]
    indicators = [node.indicator.lower() for r in rubrics for _, node in r.walk() if node.indicator]
    assert len(indicators) == len(set(indicators)) and result.findings == ()
    assert len({rubric.device for rubric in rubrics}) >= 3
    assert not any(set(entry.text.lower().split()) & set(words.split()) for entry in result)


def test_a_draft_avoids_what_the_setters_own_clues_use(tmp_path):
    (tmp_path / "in.txt").write_text("carthorse")
    [alone] = cluecraft.puzzle_draft("in.txt")
    (tmp_path / "in.txt").write_text(f"carthorse\t{alone.text}\ncarthorse\n")
    second = cluecraft.puzzle_draft("in.txt")[1]
    assert uses(alone.draft) and not set(uses(alone.draft).values()) & set(
        uses(second.draft).values()
    ) - {"anagram"}


def test_the_command_on_every_core_drafts_what_the_library_does(tmp_path):
    (tmp_path / "in.txt").write_text("cat\ndog\nhen\nowl\nrat\neel\nant\nbee\n")
    command = [sys.executable, "-m", "cluecraft", "puzzle", "draft", "in.txt", "--json"]
    printed = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert [e["text"] for e in printed["entries"]] == [
        e.text for e in cluecraft.puzzle_draft("in.txt")
    ]


def test_the_choice_is_the_best_that_keeps_the_rules_or_close_to_it():
    chance = random.Random(0)
    traits = [Trait(Use(INDICATOR, word), 1, BROKEN_RULE_COST) for word in "abcdefg"]
    shortfall = 0
    for _ in range(50):
        options = {
            key: [Option(None, chance.random(), frozenset([t])) for t in chance.sample(traits, 4)]
            for key in range(4)
        }
        selection = Selection([])
        selection.settle(options)
        assert not any(map(selection.breaks_rule, options))
        sets = itertools.product(*options.values())
        best = max(sum(o.worth for o in s) for s in sets if len({o.traits for o in s}) == 4)
        shortfall += 1 - sum(option.worth for option in selection.chosen.values()) / best
    assert shortfall / 50 < 0.02


def test_only_redraft_replaces_a_setters_clue(tmp_path):
    path = save(tmp_path, ".xd", dict.fromkeys(ANSWERS, "Mine"))
    cluecraft.puzzle_draft(path, "same.xd")
    assert (tmp_path / "same.xd").read_bytes() == path.read_bytes()
    assert run(["puzzle", "draft", "in.xd", "-o", "new.xd", "--redraft"]) == 0
    assert b"Mine" not in (tmp_path / "new.xd").read_bytes()


def test_a_note_beside_a_placeholder_and_a_link_in_the_text_survive(tmp_path):
    clues = "A1. See 2 ~ PET\nA2. & 1. TODO (6) ~ CAR\nA2 ^Anno: try rugs\n"
    (tmp_path / "in.xd").write_text(f"## Grid\nPET\n###\nCAR\n## Clues\n{clues}")
    [entry] = cluecraft.puzzle_draft("in.xd", "out.xd")
    assert (tmp_path / "out.xd").read_text().splitlines()[-3:] == [
        "A1. See 2 ~ PET",
        f"A2. & 1. {entry.text} (6) ~ CAR",
        f"A2 ^Anno: {entry.draft.annotation}. Note: try rugs",
    ]


def test_an_answer_with_no_definition_is_left_and_explained(tmp_path, capsys):
    (tmp_path / "in.txt").write_text("zxqvwk\nplane\n")
    assert run(["puzzle", "draft", "in.txt", "-o", "out.txt", "--json"]) == 0
    unknown, known = json.loads(capsys.readouterr().out)["entries"]
    assert (unknown["status"], known["status"]) == ("undrafted", "drafted") and unknown["note"]
    assert (tmp_path / "out.txt").read_text().startswith("zxqvwk\nplane\t")


def test_a_file_is_replaced_only_by_force(tmp_path, capsys):
    path = save(tmp_path, ".ipuz", ONE_BLANK)
    before = path.read_bytes()
    assert run(["puzzle", "draft", "in.ipuz", "-o", "in.ipuz"]) == 2
    assert "--force" in capsys.readouterr().err and path.read_bytes() == before
    assert run(["puzzle", "draft", "in.ipuz", "-o", "in.ipuz", "--force"]) == 0
    assert path.read_bytes() != before and list(tmp_path.glob("*.ipuz*")) == [path]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-o", "out.puz"], "keeps its format"),
        (["-o", "nowhere/out.ipuz"], "no folder"),
        (["-o", ".", "--force"], "a folder"),
        (["-o", "in.ipuz", "--force", "--worksheet"], "would replace the puzzle"),
        (["--style", "baroque"], "unknown style"),
    ],
)
def test_bad_options_are_refused(arguments, cause, tmp_path, capsys):
    save(tmp_path, ".ipuz")
    assert run(["puzzle", "draft", "in.ipuz", *arguments]) == 2
    assert cause in capsys.readouterr().err


def test_the_worksheet_is_self_contained_and_has_ideas_for_every_answer(tmp_path):
    hostile = "&lt;script&gt;alert(1)&lt;/script&gt;"
    (tmp_path / "in.ipuz").write_bytes(samples.ipuz(ONE_BLANK | {"1a": hostile}, title=hostile))
    cluecraft.puzzle_draft("in.ipuz", "sheet.html")
    page = (tmp_path / "sheet.html").read_text("utf-8")
    assert not re.search(r'<script|src=|url\(|href="[^#]', page) and page.count(hostile) == 3
    assert "".join(re.findall(r'class="letter".*?>(\w)<', page)) == "PLANEARASCENTTNEAGAIN"
    sections = re.findall("<section.*?</section>", page)
    assert len(sections) == 6
    assert all("Keyword sets" in section and section.count("<li>") >= 6 for section in sections)


def test_a_puzzle_in_a_web_page_stays_one_unless_a_worksheet_is_asked_for(tmp_path):
    save(tmp_path, ".html", ONE_BLANK)
    for name in ("out.html", "sheet.html"):
        cluecraft.puzzle_draft("in.html", name)
    assert b"exolve-begin" in (tmp_path / "out.html").read_bytes()
    assert b"Keyword sets" in (tmp_path / "sheet.html").read_bytes()


def test_answers_that_cannot_be_drafted_say_what_to_do_and_stop_no_others(tmp_path):
    source = tmp_path / "list.txt"
    source.write_text("1 plane\n4 Catch-22\n5 stranterpin\n")
    plane, numbered, undefined = cluecraft.puzzle_draft(source, tmp_path / "out.txt")
    assert (plane.status, numbered.status) == ("drafted", "undrafted")
    assert "CATCH-22 holds a digit" in numbered.note
    assert "[cues]" in undefined.note
    assert "\n4 Catch-22\n" in (tmp_path / "out.txt").read_text()
    assert cluecraft.puzzle_check(tmp_path / "out.txt").passed
