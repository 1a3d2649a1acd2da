"""Fair clues, each spoilt in one way, with a parse that passes the spoilt words off as fair."""

import argparse
import random
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from benchmarks.checker import ACCEPTED, LABELS, Case, cases, checked
from cluecraft.api.door import gathered
from cluecraft.build.published import read_table
from cluecraft.core.values import Clue
from lexicon.grammar import FUNCTION_WORDS
from lexicon.morphology.words import analyses


def spoilt(fair: Sequence[Case], seed: int = 1) -> Iterator[tuple[str, Case]]:
    """Each kind that each sound clue allows. Junk is a noun or an adjective of another clue."""
    chance = random.Random(seed)
    words = {word for case in fair for word in re.findall(r"\b[a-z]{4,}\b", case.clue)}
    nouns, adjectives = (_plain(words - FUNCTION_WORDS, pos) for pos in ("n", "adj"))
    phrases = sorted({c.definition for c in fair if re.fullmatch(r"\w+( \w+)+", c.definition)})
    for case in fair:
        found = checked(case, with_parse=True)
        if found and found.verdict == "sound" and found.readings[0].definition != found.clue:
            ways = _ways(case, found.readings[0], nouns, adjectives, phrases, chance)
            # A word that is printed in parts cannot be swapped.
            yield from ((kind, each) for kind, each in ways if each.clue != case.clue)


def _plain(words: set[str], pos: str) -> list[str]:
    """The uninflected words of one part of speech, less any that could be an indicator."""
    listed = {e.text for row in gathered().vocabulary.indicators.values() for e in row}
    return sorted(w for w in words - listed if any(a[1:] == (pos, "") for a in analyses(w)[:1]))


def _ways(
    case: Case,
    reading: Clue,
    nouns: list[str],
    adjectives: list[str],
    phrases: list[str],
    chance: random.Random,
) -> Iterator[tuple[str, Case]]:
    case = case._replace(definition=reading.definition, parse=reading.annotation)

    def swapped(old: str, new: str) -> Case:
        clue = re.sub(rf"\b{re.escape(old)}\b", new, case.clue, count=1, flags=re.IGNORECASE)
        definition = new if old == case.definition else case.definition
        parse = case.parse.replace(f"({old})", f"({new})")
        return case._replace(clue=clue, definition=definition, parse=parse)

    nodes = [node for _, node in reading.rubric.walk()]
    cues = [node.cue for node in nodes if node.cue and f"({node.cue})" in case.parse]
    indicators = [text for node in nodes for text in [node.indicator] if text]
    yield "junk definition", swapped(case.definition, chance.choice(nouns))
    others = [phrase for phrase in phrases if phrase.lower() != case.definition.lower()]
    yield "junk phrase as the definition", swapped(case.definition, chance.choice(others).lower())
    yield (
        "idle word in the definition",
        swapped(case.definition, f"{chance.choice(adjectives)} {case.definition}"),
    )
    if cues:
        cue = chance.choice(cues)
        yield "junk cue", swapped(cue, chance.choice(nouns))
        yield "idle word in a cue", swapped(cue, f"{chance.choice(adjectives)} {cue}")
    if indicators and reading.rubric.device != "charade":
        yield "junk indicator", swapped(indicators[0], chance.choice(nouns + adjectives))
    words = case.clue.split()
    words.insert(chance.randint(0, len(words)), chance.choice(nouns + adjectives))
    yield "loose idle word", case._replace(clue=" ".join(words))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sets", default="checker", help="how the files in labels/ begin")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-parse", action="store_true", help="give the checker the clue alone")
    arguments = parser.parse_args()
    fair = cases(read_table(LABELS / f"{arguments.sets}-fair.tsv"), 10_000)
    tried: Counter[str] = Counter()
    accepted: Counter[str] = Counter()
    for kind, case in spoilt(fair, arguments.seed):
        found = checked(case, with_parse=not arguments.no_parse)
        tried[kind] += 1
        accepted[kind] += bool(found and found.verdict in ACCEPTED)
    for kind in sorted(tried):
        print(f"{kind}: {accepted[kind]} of {tried[kind]} accepted")


if __name__ == "__main__":
    main()
