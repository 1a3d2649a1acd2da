"""The loops that count pairs.

Each takes the decoded words of a batch, and pairs as two arrays of places in that batch: `rare`
and `common`. Pairs that share their commoner word are adjacent, so its look-up table is made once
and each pair costs only as much as its rarer word.
"""

import numpy as np

from association.intrinsics import EACH_BYTE, store_word
from association.jit import inlined, kernel, lean_kernel
from association.store import Array

# Beyond this many neighbours, all over 1,000 tokens away, inverse squares are summed in runs.
_EXACT_NEIGHBOURS = 1024
_BLOCK_BITS = 8


@inlined
def _buckets(values: Array, limit: int) -> tuple[Array, int]:
    """A table and a shift, such that `table[v >> shift]` is at or just before v's place."""
    shift = 4
    while limit >> shift > 4 * len(values):
        shift += 1
    table = np.zeros((limit >> shift) + 2, np.int64)
    for value in values:
        table[np.uint64((value >> shift) + 1)] += 1
    total = 0
    for bucket in range(len(table)):
        total += table[bucket]
        table[bucket] = total
    return table, shift


@kernel
def unit_finder(starts: Array) -> tuple[Array, int]:
    return _buckets(starts, starts[-1])


@kernel
def find_units(positions: Array, starts: Array, table: Array, shift: int, units: Array) -> None:
    """The number of the unit in which each position lies."""
    for at in range(len(positions)):
        after = table[np.uint64(positions[at] >> shift)]
        while starts[np.uint64(after)] <= positions[at]:
            after += 1
        units[at] = after - 1


@inlined
def _mark_blocks(near: Array, positions: Array, marks: int) -> None:
    """Set or clear the nine blocks from each position on, which span the widest window."""
    for position in positions:
        store_word(near, position >> _BLOCK_BITS, marks)
        near[np.uint64((position >> _BLOCK_BITS) + 8)] = marks & 1


@kernel
def count_distances(
    positions: Array, bounds: Array, rare: Array, common: Array, columns: Array, counts: Array
) -> None:
    """Count each meeting in the column that `columns` gives for common's offset from rare."""
    reach = len(columns) // 2
    limit = positions[bounds[1:] - 1].max()
    table, shift, others = np.zeros(0, np.int64), 0, positions[:0]
    near = np.zeros(((limit + 2 * reach) >> _BLOCK_BITS) + 9, np.uint8)
    likely = np.empty((bounds[rare + 1] - bounds[rare]).max() + 1, np.int64)
    for pair in range(len(rare)):
        if pair == 0 or common[pair] != common[pair - 1]:
            _mark_blocks(near, others, 0)
            others = positions[bounds[common[pair]] : bounds[common[pair] + 1]]
            _mark_blocks(near, others, EACH_BYTE)
            table, shift = _buckets(others, limit)
        # Most occurrences have no partner in reach. Dropping them takes no branch to mispredict.
        kept = 0
        for at in range(bounds[rare[pair]], bounds[rare[pair] + 1]):
            likely[np.uint64(kept)] = position = positions[np.uint64(at)]
            kept += near[np.uint64((position + reach) >> _BLOCK_BITS)]
        row = counts[pair]
        for position in likely[:kept]:
            low = position - reach
            at = table[np.uint64(max(low, 0) >> shift)]
            last = table[np.uint64((max(low, 0) >> shift) + 1)]
            while at < last and others[np.uint64(at)] < low:
                middle = (at + last) >> 1
                before = others[np.uint64(middle)] < low
                at, last = (middle + 1, last) if before else (at, middle)
            while at < len(others) and others[np.uint64(at)] <= position + reach:
                row[columns[np.uint64(others[np.uint64(at)] - low)]] += 1
                at += 1


@kernel
def find_visits(units: Array, bounds: Array, firsts: Array, visit_bounds: Array) -> int:
    """Group each word's occurrences by unit. Visit v starts at occurrence `firsts[v]`."""
    count = 0
    for word in range(len(bounds) - 1):
        visit_bounds[word] = count
        previous = -1
        for at in range(bounds[word], bounds[word + 1]):
            firsts[np.uint64(count)] = at
            count += units[np.uint64(at)] != previous
            previous = units[np.uint64(at)]
    visit_bounds[-1] = count
    firsts[count] = len(units)
    return count


@kernel
def find_shared(
    units: Array, bounds: Array, rare: Array, common: Array, visit_to: Array, shared: Array
) -> int:
    """List (pair, rare's visit, common's visit) for each unit that both words visit."""
    count = first = last = 0
    for pair in range(len(rare)):
        if pair == 0 or common[pair] != common[pair - 1]:
            first, last = bounds[common[pair]], bounds[common[pair] + 1]
            for visit in range(first, last):
                visit_to[np.uint64(units[np.uint64(visit)])] = visit + 1
        for visit in range(bounds[rare[pair]], bounds[rare[pair] + 1]):
            other = visit_to[np.uint64(units[np.uint64(visit)])] - 1
            slot = np.uint64(count)
            shared[0, slot], shared[1, slot], shared[2, slot] = pair, visit, other
            count += (other >= first) & (other < last)
    return count


@kernel
def count_greedily(
    positions: Array, firsts: Array, shared: Array, span: int, counts: Array, closeness: Array
) -> None:
    """In each shared unit: the most non-overlapped occurrences within a span, and their 1/d."""
    for record in range(shared.shape[1]):
        x, x_end = firsts[shared[1, record]], firsts[shared[1, record] + 1]
        y, y_end = firsts[shared[2, record]], firsts[shared[2, record] + 1]
        count, inverse = 0, 0.0
        while x < x_end and y < y_end:
            if positions[np.uint64(y)] < positions[np.uint64(x)]:
                x, x_end, y, y_end = y, y_end, x, x_end
            later = positions[np.uint64(y)]
            while x + 1 < x_end and positions[np.uint64(x + 1)] < later:
                x += 1
            distance = later - positions[np.uint64(x)]
            x += 1
            if distance <= span:
                count += 1
                inverse += 1 / distance
                y += 1
        counts[record], closeness[record] = count, inverse


@inlined
def _inverse_squares(position: int, others: Array) -> float:
    """The sum of 1/d² over positions that lie on one side, nearest first."""
    total, at = 0.0, min(len(others), _EXACT_NEIGHBOURS)
    for near in range(at):
        total += 1 / float(others[near] - position) ** 2
    while at < len(others):
        run = min(at // 32, len(others) - at)
        total += run / (float(others[at] - position) * float(others[at + run - 1] - position))
        at += run
    return total


@lean_kernel
def sum_inverse_squares(positions: Array, firsts: Array, shared: Array, sums: Array) -> None:
    """Add to each pair's sum the 1/d² of all its meetings in each shared unit."""
    for record in range(shared.shape[1]):
        others = positions[firsts[shared[2, record]] : firsts[shared[2, record] + 1]]
        split = 0
        for position in positions[firsts[shared[1, record]] : firsts[shared[1, record] + 1]]:
            while split < len(others) and others[split] < position:
                split += 1
            before = _inverse_squares(position, others[:split][::-1])
            sums[shared[0, record]] += before + _inverse_squares(position, others[split:])


@kernel
def add_support(
    pairs: Array, kinds: Array, close: Array, cutoffs: Array, chances: Array, totals: Array
) -> None:
    """Add each shared part to its pair's Z and E(Z), for every ε."""
    for record in range(len(pairs)):
        for epsilon in range(cutoffs.shape[1]):
            totals[pairs[record], epsilon, 0] += close[record] >= cutoffs[kinds[record], epsilon]
            totals[pairs[record], epsilon, 1] += chances[kinds[record], epsilon]
