"""The weights that rank keyword sets and clues, and the features that a rubric has on its own."""

from collections.abc import Mapping, Sequence
from functools import cache

from cluecraft.compiler.keywords.expansions import Expansion
from cluecraft.compiler.request import Request
from cluecraft.devices.anagram import longest_run
from lexicon.storage.files import rows

# With a nat for each letter, what a piece costs if every solver knows it.
_USUAL_PIECE_COST = 5.5
_LONG_RUN, _MOST = 6, 0.65


@cache
def weights(stage: str) -> Mapping[str, float]:
    """The weight of each feature for "keywords" or for "clues"."""
    return {row[1]: float(row[2]) for row in rows("ranking.tsv") if row[0] == stage}


def rubric_features(request: Request, expansion: Expansion, names: Sequence[str]) -> list[float]:
    """The named measures of an expansion's rubric. A device's name asks whether it is used."""
    answer, costs = request.answer.letters, request.vocabulary.piece_costs
    used = {node.device for _, node in expansion.rubric.walk()}
    cued = (leaf.letters for leaf in expansion.rubric.leaves() if leaf.device != "literal")
    pieces = [piece for piece in cued if piece != answer]
    measures = {
        "rubric": expansion.cost,
        "pieces": len(expansion.pools),
        "obscure": sum(max(0.0, costs.get(p, 0.0) - _USUAL_PIECE_COST - len(p)) for p in pieces),
        "lopsided": any(_is_most_of(piece, answer) for piece in pieces),
        "nested": any(len(path) > 1 for path in expansion.pools),
    }
    return [measures.get(name, name in used) for name in names]


def _is_most_of(piece: str, answer: str) -> bool:
    """CONTEST in CONTESTANT: weak wordplay, whether or not the lexicon knows them to be kin."""
    return longest_run(piece, answer) >= max(_LONG_RUN, _MOST * len(answer))
