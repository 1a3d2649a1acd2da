"""The corpus as a stream of its content words, and the company that each word keeps in it."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from association.counting.batches import Visits
from association.counting.tallies import Tallies
from association.jit import inlined, kernel
from association.store import Array
from association.tables.tables import MEETING
from association.threads import in_threads

_BLOCK_TOKENS = 1 << 20
_BLOCK_WORDS = 128


@dataclass(frozen=True)
class Company:
    """For each of some words, the words that come near it more than chance would have them."""

    words: range
    bounds: Array
    others: Array
    observed: Array
    expected: Array
    meetings: Array
    done: float
    """The share of the whole scan that ends with these words."""

    @property
    def rows(self) -> Array:
        return np.repeat(np.array(self.words, np.int32), np.diff(self.bounds))


@inlined
def _apart(gaps: Array, earlier: int, later: int) -> bool:
    return bool(gaps[earlier + 1 : later + 1].sum() > MEETING)


@kernel
def _company(
    stream: tuple[Array, Array, Array],
    places: Array,
    bounds: Array,
    weights: Array,
    chance: Array,
    masses: Array,
    found: tuple[Array, Array, Array, Array],
) -> None:
    """Scan the tokens round each place of each word, adding a weight by distance into one row."""
    words, gaps, dampings = stream
    ends, others, observed, meetings = found
    sums = np.zeros(len(masses), np.float32)
    met = np.zeros(len(masses), np.int32)
    last_met = np.full(len(masses), -1, np.int64)
    count = clock = 0
    for row in range(len(bounds) - 1):
        previous = -MEETING
        for place in places[bounds[row] : bounds[row + 1]]:
            # The clock ticks once for a run of nearby places, so that the run meets a word once.
            if place - previous >= MEETING or _apart(gaps, previous, place):
                clock, previous = clock + 1, place
            for step in (1, -1):
                # A gap is stored with the later of its two tokens.
                at, behind = place + step, (1 - step) // 2
                distance = int(gaps[np.uint64(at + behind)])
                while distance < len(weights):
                    other = words[np.uint64(at)]
                    weight = weights[np.uint64(distance)] * dampings[np.uint64(at)]
                    sums[other] += weight * dampings[place]
                    if distance <= MEETING:
                        met[other] += last_met[other] != clock
                        last_met[other] = clock
                    at += step
                    distance += gaps[np.uint64(at + behind)]
        sums[words[places[bounds[row]]]] = 0
        for other in range(len(masses)):
            if sums[other] > chance[row] * masses[other]:
                others[count], observed[count], meetings[count] = other, sums[other], met[other]
                count += 1
        sums[:], met[:] = 0, 0
        ends[row + 1] = count


class Stream:
    """The tokens of chosen lemmas in order, with the lemmas renumbered from 0.

    A word that a document repeats is damped, so that company kept across many documents counts
    for more than company kept in one.
    """

    def __init__(self, tallies: Tallies, ids: Array, damping: float) -> None:
        self._tallies, self._ids = tallies, ids
        self._frequencies = tallies.index.vocabulary.frequencies_of(ids)
        self._chosen = np.zeros(tallies.index.tokens // 64 + 1, np.uint64)
        for block in self._blocks():
            positions = tallies.index.postings(ids[block]).positions
            _mark(positions, self._chosen)
        # The stream starts and ends with a blank token, further off than any window reaches.
        self._before = np.cumsum(np.bitwise_count(self._chosen), dtype=np.int64) + 1
        size = int(self._before[-1]) + 1
        words, dampings = np.zeros(size, np.uint16), np.zeros(size, np.float32)
        self.masses = np.zeros(len(ids), np.float32)
        for block in self._blocks():
            postings = tallies.index.postings(ids[block])
            visits = Visits.of(postings, tallies.units("parts"))
            repeats = np.diff(visits.firsts[: len(visits.units) + 1])
            damped = np.repeat(repeats**-damping, repeats)
            places = self._places(postings.positions)
            words[places], dampings[places] = np.repeat(block, self._frequencies[block]), damped
            self.masses[block] = np.add.reduceat(damped, postings.bounds[:-1])
        self._stream = words, self._gaps(size), dampings

    def company(self, weights: Array) -> Iterator[Company]:
        """Every word's company in turn, where `weights[d - 1]` is the worth of distance d."""
        by_distance = np.concatenate([[0], weights]).astype(np.float32)
        # Chance has to allow for the windows that the ends of documents cut short.
        lengths, repeats = np.unique(np.diff(self._tallies.index.documents), return_counts=True)
        room = [np.maximum(lengths - d, 0) @ repeats for d in range(1, len(by_distance))]
        rate = 2 * float(weights @ np.array(room)) / self._tallies.index.tokens**2
        work = np.cumsum(self._frequencies + len(self.masses) / len(weights))

        def scanned(block: range) -> Company:
            postings = self._tallies.index.postings(self._ids[block])
            chance = (rate * self.masses[block]).astype(np.float32)
            size = len(block) * len(self.masses) + 1
            ends = np.zeros(len(block) + 1, np.int64)
            columns: list[Array] = [
                np.empty(size, kind) for kind in (np.int32, np.float32, np.int32)
            ]
            places = self._places(postings.positions)
            found = (ends, columns[0], columns[1], columns[2])
            _company(self._stream, places, postings.bounds, by_distance, chance, self.masses, found)
            others, observed, meetings = (column[: ends[-1]] for column in columns)
            expected = np.repeat(chance, np.diff(ends)) * self.masses[others]
            return Company(
                block, ends, others, observed, expected, meetings, work[block[-1]] / work[-1]
            )

        return in_threads(scanned, self._blocks())

    def _blocks(self) -> Iterator[range]:
        totals, start = np.cumsum(self._frequencies), 0
        while start < len(totals):
            fitting = int(np.searchsorted(totals, totals[start] + _BLOCK_TOKENS))
            end = min(max(fitting, start + 1), start + _BLOCK_WORDS)
            yield range(start, end)
            start = end

    def _places(self, positions: Array) -> Array:
        """Where in the stream the tokens at some positions of the corpus are."""
        later = self._chosen[positions >> 6] >> (positions & 63).astype(np.uint64)
        places: Array = self._before[positions >> 6] - np.bitwise_count(later)
        return places

    def _gaps(self, size: int) -> Array:
        """Each token's distance from the one before it."""
        far = np.iinfo(np.uint16).max
        gaps, at, previous = np.full(size, far, np.uint16), 1, -far
        for start in range(0, len(self._chosen), _BLOCK_TOKENS // 64):
            chosen = self._chosen[start : start + _BLOCK_TOKENS // 64].view(np.uint8)
            positions = np.flatnonzero(np.unpackbits(chosen, bitorder="little")) + 64 * start
            if len(positions):
                spaced = self._tallies.spaced(positions)
                gaps[at : at + len(spaced)] = np.minimum(np.diff(spaced, prepend=previous), far)
                at, previous = at + len(spaced), spaced[-1]
        return gaps


@kernel
def _mark(positions: Array, bits: Array) -> None:
    for position in positions:
        bits[position >> 6] |= np.uint64(1) << np.uint64(position & 63)
