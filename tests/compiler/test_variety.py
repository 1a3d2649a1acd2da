import random

import pytest

from cluecraft.compiler.variety import varied


@pytest.mark.parametrize("seed", range(30))
def test_the_lazy_order_is_that_of_scoring_everything_first(seed):
    chance = random.Random(seed)
    items = range(25)
    first, sifted, realised = ([chance.random() for _ in items] for _ in range(3))
    kinds = [chance.randrange(4) for _ in items]

    def after(losses, so_far):
        return lambda at: (so_far(at) - losses[at], at) if losses[at] < 0.85 else None

    sift = after(sifted, lambda at: first[at])
    realise = after(realised, lambda at: first[at] - sifted[at])
    left, expected = [at for at in items if sift(at) and realise(at)], []
    while left:
        taken = [kinds[at] for at in expected]
        expected.append(max(left, key=lambda at: realise(at)[0] - 0.3 * taken.count(kinds[at])))
        left.remove(expected[-1])
    scored = zip(first, items, strict=True)
    assert list(varied(scored, lambda at: {kinds[at]: 0.3}, realise, sift)) == expected
