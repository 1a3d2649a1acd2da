import pickle

import pytest

import cluecraft


@pytest.mark.parametrize(
    ("function", "arguments", "keywords", "blamed"),
    [
        ("generate", ["pirate", 1], {"cues": ["PI=holy"]}, "cues"),
        ("generate", ["pirate", 1], {"cues": {"PI": 3}}, "cues"),
        ("keywords", ["pirate"], {"theme": [3]}, "theme"),
        ("rubrics", ["pirate"], {"rubric": 1.5}, "rubric"),
        ("check", ["Drain fresh ewers", "sewer"], {"style": 3}, "style"),
        ("puzzle_check", [3], {}, "file"),
        ("puzzle_draft", [None], {}, "file"),
        ("score", ["cat", 3], {}, "others"),
        ("score_pairs", [[3]], {}, "pairs"),
        ("related", [3], {}, "word"),
        ("index", [3], {"name": "three"}, "source"),
    ],
)
def test_a_wrong_type_is_an_input_error_that_names_it(function, arguments, keywords, blamed):
    with pytest.raises(cluecraft.InputError, match=blamed):
        getattr(cluecraft, function)(*arguments, **keywords)


def test_functions_can_be_sent_to_a_pool_of_processes():
    assert pickle.loads(pickle.dumps(cluecraft.generate)) is cluecraft.generate


def test_the_version_is_the_commands(command):
    assert command("--version").out.split() == ["cluecraft", cluecraft.__version__]


def test_every_public_name_can_be_imported_and_no_other():
    assert {"generate", "Node", "InputError"} <= set(cluecraft.__all__)
    assert [getattr(cluecraft, name).__name__ for name in cluecraft.__all__] == cluecraft.__all__
    assert not hasattr(cluecraft, "gathered")
