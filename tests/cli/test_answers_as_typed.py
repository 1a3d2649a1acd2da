import pytest


@pytest.mark.parametrize(
    ("typed", "enumeration"),
    [
        (["piece", "of", "cake"], "5,2,4"),
        (["Has-been"], "3-4"),
        (["canapé"], "6"),
        (["canape\u0301"], "6"),
        (["Hobson’s choice"], "7,6"),
        (["  jack–in–the–box "], "4-2-3-3"),
        (["GOLFCLUBS (4,5)"], "4,5"),
        (["Œdipus"], "7"),
        (["ready, steady, go!"], "5,6,2"),
        (["ready,steady,go"], "5,6,2"),
    ],
)
def test_enumerations(command, typed, enumeration):
    [result] = command("rubrics", *typed, "--json", "-n", 1).json
    assert result["enumeration"] == enumeration


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["generate", ""], "empty"),
        (["generate"], "empty"),
        (["generate", "..."], "empty"),
        (["generate", "catch 22"], "digit"),
        (["generate", "кот"], "not a letter"),
        (["generate", "a" * 61], "limit"),
        (["generate", "cat (4)"], "3 letters"),
        (["generate", "cat", "--measure", "vibes"], "vibes"),
        (["generate", "cat", "--corpus", "nowhere"], "nowhere"),
        (["generate", "cat", "--threshold", "high"], "high"),
        (["generate", "cat", "--device", "pun"], "pun"),
        (["generate", "cat", "--style", "house"], "house"),
        (["generate", "cat", "--across", "--down"], "not both"),
        (["generate", "cat", "--cue", "urn"], "PIECE=TEXT"),
        (["generate", "cat", "--rubric", "DOG<"], "cannot spell CAT"),
        (["generate", "cat", "--definition", "cats"], "root"),
        (["generate", "cat", "--definition", " "], "definition"),
        (["generate", "cat", "--theme", "zzxqy"], "zzxqy"),
        (["generate", "cat", "-n", "0"], "-n"),
        (["generate", "cat", "-n", "999999"], "limit"),
        (["generate", "--from", "no-such-file"], "no-such-file"),
        (["keywords", "cat", "--colour"], "--colour"),
        (["generate", "canap\udce9"], "encoding"),
        (["cues", "--from", "-", "-n", "1001"], "limit"),
        (["puzzle"], "puzzle draft FILE"),
        (["cues", "4x4"], "digit"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(command, arguments, cause):
    ran = command(*arguments)
    assert (ran.status, ran.out) == (2, "")
    assert len(ran.err.splitlines()) == 1
    assert cause in ran.err


def test_finding_nothing_is_a_success_that_says_why(command):
    ran = command("generate", "q", "--device", "container")
    assert ran.status == 0
    assert "No wordplay" in ran.out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_batch_keeps_its_order_and_survives_a_bad_line(command, tmp_path, encoding):
    answers = tmp_path / "answers.txt"
    answers.write_bytes('canapé\r\n\r\nr2d2\r\n"piece of cake",,\r\n'.encode(encoding))
    first, bad, last = command("rubrics", "--from", answers, "--json", "-n", 1).json
    assert (first["answer"], last["answer"]) == ("CANAPÉ", "PIECE OF CAKE")
    assert "digit" in bad["error"]


def test_markup_in_a_definition_stays_text(command):
    assert "[bold]" in command("generate", "diurnal", "-n", 1, "--definition", "[bold]day").out


def test_an_empty_batch_says_so(command, tmp_path):
    (tmp_path / "none.txt").write_text("\n")
    ran = command("cues", "--from", tmp_path / "none.txt")
    assert (ran.status, ran.out) == (0, "")
    assert "empty" in ran.err


@pytest.mark.parametrize(
    ("typed", "enumeration"),
    [
        ("TOPHAT", "3,3"),
        ("hasbeen", "3-4"),
        ("TOPHAT (6)", "6"),
        ("tophat (2,4)", "2,4"),
        ("goon", "4"),
        ("setup", "5"),
        ("highschool", "4,6"),
        ("goon (4, 2 wds)", "2,2"),
        ("teabag (6, two words)", "3,3"),
        ("coop [4, hyphenated]", "2-2"),
        ("quo vadis?", "3,5"),
        ("U.S.A.", "3"),
    ],
)
def test_an_answer_typed_solid_gets_its_known_breaks(command, typed, enumeration):
    [result] = command("rubrics", typed, "--json", "-n", 1).json
    assert result["enumeration"] == enumeration


@pytest.mark.parametrize("typed", ["O?T?R", "?TTER", "OTTE?", "o.t.r", "O__ER", "O_T_R", "T?P HAT"])
def test_a_pattern_is_not_clued_as_its_letters(command, typed):
    ran = command("generate", typed)
    assert ran.status == 2 and "pattern" in ran.err and "cluecraft find" in ran.err
