"""Re-derives a clue from its JSON alone. It imports nothing of the product."""

import re
import unicodedata
from collections import Counter


def letters(text):
    return re.sub("[^A-Z]", "", unicodedata.normalize("NFKD", text).upper())


def words(text):
    return re.findall(r"[\w'’-]*\w[\w'’-]*", re.sub(r"'s\b", " 's", text.lower()))


def nodes(node):
    yield node
    for part in node.get("parts", ()):
        yield from nodes(part)


def _replacements(whole, old, new):
    return {whole[:i] + new + whole[i + len(old) :] for i in _all(whole, old)}


def _all(whole, part):
    return [match.start() for match in re.finditer(f"(?={part})", whole)]


def _less_one(word):
    return {(word[i], word[:i] + word[i + 1 :]) for i in range(len(word))}


def _centre(word):
    half = len(word) // 2
    return (half, half + 1) if len(word) % 2 else (half - 1, half + 1)


def _trimmed(word):
    start, end = _centre(word)
    heartless = word[:start] + word[end:]
    return {"head": word[1:], "tail": word[:-1], "ends": word[1:-1], "heart": heartless}


def _selected(cue):
    word, each = letters(cue), [letters(word) for word in cue.split()]
    return {
        "first": word[0],
        "last": word[-1],
        "outer": word[0] + word[-1],
        "middle": word[slice(*_centre(word))],
        **dict(zip(("second", "third", "fourth", "fifth"), word[1:], strict=False)),
        "penultimate": word[-2:-1],
        "couple": word[:2],
        "initials": "".join(word[0] for word in each),
        "finals": "".join(word[-1] for word in each),
    }


def step_is_true(node):
    """Whether one node's letters follow from its parts. Sounds can only be checked to differ."""
    made, parts = node["letters"], [part["letters"] for part in node.get("parts", ())]
    fodder = [part.get("cue") for part in node.get("parts", ()) if part["device"] == "literal"]
    match node["device"], parts:
        case (("synonym" | "abbreviation"), []):
            return bool(re.fullmatch("[A-Z]+", made))
        case "literal", []:
            return made == letters(node["cue"])
        case "charade", [_, _, *_]:
            return made == "".join(parts)
        case "container", [outer, inner]:
            return any(made == outer[:i] + inner + outer[i:] for i in range(1, len(outer)))
        case "reversal", [part]:
            return made == part[::-1] != part
        case "anagram", [_, *_]:
            return Counter(made) == Counter("".join(parts)) and made != "".join(parts)
        case "deletion", [whole] if node["action"] == "half":
            return len(made) * 2 == len(whole) and made in (whole[: len(made)], whole[len(made) :])
        case "deletion", [whole]:
            return made == _trimmed(whole)[node["action"]]
        case "deletion", [whole, removed]:
            return made in _replacements(whole, removed, "")
        case "hidden", [part] if fodder:
            return made in part[1:-1]
        case "selection", [_] if fodder:
            return made == _selected(fodder[0])[node["action"]]
        case "alternation", [part] if fodder:
            return made == {"odd": part[::2], "even": part[1::2]}[node["action"]]
        case "cycle", [part]:
            return made != part and len(made) == len(part) and made in part + part
        case "substitution", [whole, old, new]:
            return made in _replacements(whole, old, new)
        case "repetition", [part]:
            return made == part + part
        case "shift", [whole, *_] if node["action"] == "moved":
            return made != whole and bool(_less_one(made) & _less_one(whole))
        case "shift", [whole]:
            return sorted(made) == sorted(whole) and sum(map(str.__ne__, made, whole)) == 2
        case "double-definition", [part]:
            return made == part
        case (("homophone" | "spoonerism"), [_, *_]):
            return made != "".join(parts)
    return False


def rubric_is_true(rubric, answer):
    return rubric["letters"] == letters(answer) and all(map(step_is_true, nodes(rubric)))


def faults(clue, answer):
    """What is wrong with a clue's letters, words and spans; nothing if all is well."""
    found = [] if rubric_is_true(clue["rubric"], answer) else ["false wordplay"]
    jobs = [clue["definition"], clue["link"]]
    jobs += [node.get(key) for node in nodes(clue["rubric"]) for key in ("cue", "indicator")]
    text = words(clue["text"])
    if Counter(words(" ".join(filter(None, jobs)))) != Counter(text):
        found.append("a word without exactly one job")
    definition = words(clue["definition"])
    if definition not in (text[: len(definition)], text[-len(definition) :]):
        found.append("the definition is at neither end")
    if words(" ".join(clue["text"][span["start"] : span["end"]] for span in clue["spans"])) != text:
        found.append("the spans miss words")
    for node in nodes(clue["rubric"]):
        unsignalled = node["device"] in ("charade", "double-definition") or "parts" not in node
        if not unsignalled and not node.get("indicator"):
            found.append(f"no indicator for the {node['device']}")
    return found
