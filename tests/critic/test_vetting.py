import pytest

from cluecraft.critic.vetting import vetter


@pytest.mark.parametrize(
    ("answer", "bland", "unkind"),
    [
        ("KENYAN", "African holding key to new harbour", "African partly shut up"),
        ("NIECE", "Relative has pleasant garden in the east", "Little girl taken in by stranger"),
        ("SIKH", "Believer starts to sketch in kitchen hall", "Believer is a waste of space"),
        ("RETIREE", "Pensioner plants tree by river", "Useless old pensioner is past it"),
        ("MARSH", "Swamp in spring by small hotel", "Swedish people beheaded in swamp"),
    ],
)
def test_an_unkind_surface_is_far_riskier_than_a_bland_one(answer, bland, unkind):
    assert vetter().risk(answer, unkind) > 5 * vetter().risk(answer, bland)


@pytest.mark.parametrize("text", ["", "?", "é" * 3000, "word " * 2000, "☃ ’ \u202e", "[SEP]"])
def test_any_text_gets_a_chance(text):
    assert 0 <= vetter().risk("ZORBLAT", text) <= 1
