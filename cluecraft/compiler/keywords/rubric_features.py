"""The features that a rubric has on its own."""

from cluecraft.compiler.features import Feature
from cluecraft.compiler.keywords.expansions import Expansion
from cluecraft.compiler.request import Request
from cluecraft.devices import devices
from cluecraft.devices.anagram import longest_run

# With a nat for each letter, what a piece costs if every solver knows it.
_USUAL_PIECE_COST = 5.5
_LONG_RUN, _MOST = 6, 0.65


def rubric_features(request: Request, expansion: Expansion) -> dict[str, float]:
    answer, costs = request.answer.letters, request.vocabulary.piece_costs
    used = {node.device for _, node in expansion.rubric.walk()}
    cued = (leaf.letters for leaf in expansion.rubric.leaves() if leaf.device != "literal")
    pieces = [piece for piece in cued if piece != answer]
    obscurity = (costs.get(piece, 0.0) - _USUAL_PIECE_COST - len(piece) for piece in pieces)
    return {
        Feature.RUBRIC: expansion.cost,
        Feature.PIECES: len(expansion.pools),
        Feature.OBSCURE: sum(max(0.0, excess) for excess in obscurity),
        Feature.LOPSIDED: any(_is_most_of(piece, answer) for piece in pieces),
        Feature.KINDRED: max((request.kinship.get(piece, 0.0) for piece in pieces), default=0.0),
        Feature.TWO_MEANINGS: expansion.has_two_meanings,
        Feature.NESTED: any(len(path) > 1 for path in expansion.pools),
        **{name: name in used for name in devices()},
    }


def _is_most_of(piece: str, answer: str) -> bool:
    """CONTEST in CONTESTANT: weak wordplay, whether or not the lexicon knows them to be kin."""
    return longest_run(piece, answer) >= max(_LONG_RUN, _MOST * len(answer))
