"""Every way in which stretches of a clue could spell parts of its answer: a chart parser."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from operator import attrgetter

from cluecraft.checker.basics.parses import IDLE, MENDED, Mark, Parse, idle_cost
from cluecraft.checker.parts.leaves import LONGEST_CUE
from cluecraft.checker.parts.scene import Scene
from cluecraft.checker.readers.base import Sieve
from cluecraft.checker.readers.listing import readers
from cluecraft.checker.readers.patterns import Pattern, patterns
from cluecraft.checker.readers.steps import applied
from cluecraft.devices.base import Signal
from cluecraft.grammar.words import Stretch

_MOST_IDLE = 3
_LONGEST_FODDER = 20
# In a clue of more words there are too many places to guess at, and a guess means little.
_LONGEST_GUESSED = 18
# Real clues take a few thousand steps. This bounds the time for "a a a a in a a a a".
_MOST_STEPS = 100_000

# Parses of the same words: those that take no liberty, and those that take one.
_Pool = tuple[list[Parse], list[Parse]]
_by_cost = attrgetter("cost")


class Chart:
    """Given the `most_cost` of each stretch, a parse may mend one fault or trust one unknown."""

    def __init__(self, scene: Scene, most_cost: Callable[[int, int], float] | None) -> None:
        words, self._words, self._unlisted = scene.words, scene.words, scene.unlisted
        self._target, self._leaves, self._signals = scene.target, scene.leaves, scene.signals
        self._mending = scene.mending
        self._liberal = most_cost is not None
        self._most_cost = cache(most_cost or (lambda start, end: float("inf")))
        self._steps_left = _MOST_STEPS
        self._cells: list[dict[int, dict[object, Parse]]] = [{} for _ in range(len(words) + 1)]
        self._pools: dict[tuple[int, int, Sieve], _Pool] = {}
        self._marks: dict[tuple[str, Signal, bool], dict[int, list[Mark]]] = {}
        self._patterns = [pattern for pattern in patterns() if self._could_match(pattern)]
        guessing = self._liberal and len(words) <= _LONGEST_GUESSED
        self._guessed = scene.guesses.guessed(self._guessable()) if guessing else {}
        for start in reversed(range(len(words))):
            self._fill(start)

    def spelling_the_answer(self, words: Stretch) -> list[Parse]:
        found = self._cells[words.start].get(words.end, {}).values()
        return [parse for parse in found if parse.parts and parse.letters == self._target.letters]

    def _could_match(self, pattern: Pattern) -> bool:
        return (self._liberal or not pattern.fault) and all(
            self._marks_for(pattern, item) if isinstance(item, Signal) else item in self._words.keys
            for item in pattern.shape
            if not isinstance(item, int)
        )

    def _marks_for(self, pattern: Pattern, signal: Signal) -> dict[int, list[Mark]]:
        """The indicators that suit a place in a pattern, by their first word."""
        device = signal.device or pattern.reader.device.name
        bold = self._liberal and pattern.plain
        if (device, signal, bold) not in self._marks:
            found = [*self._signals.known(device, signal)]
            if bold:
                found += self._signals.mended(device, signal)
                found += self._unlisted.guessed(device, signal)
            by_start = self._marks[device, signal, bold] = defaultdict(list)
            for mark in found:
                by_start[mark.stretch.start].append(mark)
        return self._marks[device, signal, bold]

    def _guessable(self) -> Sequence[str]:
        """The pieces that an unknown cue might stand for, given the indicators at hand."""
        target = self._target
        pieces = [piece for piece in target.words if piece != target.letters]
        for name, reader in readers().items():
            if self._signals.has(name):
                pieces += reader.guesses(target)
        return list(dict.fromkeys(pieces))

    def _fill(self, start: int) -> None:
        """Find the parses that begin at `start`. Those that begin later are already known."""
        size = len(self._words)
        led_by_part = [p for p in self._patterns if isinstance(p.shape[0], int)]
        for end in range(start + 1, min(start + _LONGEST_FODDER, size) + 1):
            for parse in self._leaves_of(start, end):
                self._keep(start, end, parse)
        for pattern in self._patterns:
            if not isinstance(pattern.shape[0], int):
                self._match(pattern, start, start, 0, {}, ())
        if self._liberal:
            for resume in range(start + 1, min(start + _MOST_IDLE + 1, size)):
                for end in list(self._cells[resume]):
                    self._skip(resume, end, start, end)
        for end in range(start + 1, size + 1):
            if end in self._cells[start]:
                self._extend(start, end, led_by_part)

    def _leaves_of(self, start: int, end: int) -> Iterator[Parse]:
        leaves = self._leaves
        if (literal := leaves.literal(start, end)) and literal.letters:
            yield literal
        if end - start <= LONGEST_CUE + 2:
            yield from leaves.known(start, end)
            if self._liberal:
                yield from self._mending.mended(start, end)
                if not self._signals.instructions.bar_cue(Stretch(start, end)):
                    yield from self._guessed.get(Stretch(start, end), ())

    def _extend(self, start: int, end: int, led_by_part: Sequence[Pattern]) -> None:
        """Use the finished parses of some words as the first part of longer ones."""
        for pattern in led_by_part:
            if len(pattern.shape) == 1:
                pool = self._sifted(start, end, pattern.sieves[0])
                self._combine(pattern, Stretch(start, end), [pool], ())
        for pattern in led_by_part:
            first = pattern.shape[0]
            if len(pattern.shape) > 1 and isinstance(first, int) and self._opens(pattern, 1, end):
                pool = self._pool(start, end, pattern.sieves[first])
                if pool[0] or pool[1]:
                    self._match(pattern, start, end, 1, {first: pool}, ())
        if self._liberal:
            for stop in range(end + 1, min(end + _MOST_IDLE, len(self._words)) + 1):
                self._skip(start, end, start, stop)

    def _opens(self, pattern: Pattern, index: int, at: int) -> bool:
        """Whether an item of a pattern, or else its end, could come at the word `at`."""
        if index == len(pattern.shape):
            return True
        item = pattern.shape[index]
        if isinstance(item, Signal):
            return at in self._marks_for(pattern, item)
        return at < len(self._words) and (isinstance(item, int) or self._words.keys[at] == item)

    def _skip(self, start: int, end: int, wider_start: int, wider_end: int) -> None:
        """Read some words as a parse with idle words beside it."""
        cost = idle_cost((wider_end - wider_start) - (end - start))
        target = self._target
        for parse in list(self._cells[start][end].values()):
            useful = target.holds(parse.letters) or target.letters in parse.letters
            if useful and not (parse.liberty or parse.doubtful):
                idle = parse._replace(
                    cost=parse.cost + cost, flaws=(*parse.flaws, IDLE), liberty=MENDED
                )
                self._keep(wider_start, wider_end, idle)

    def _match(
        self,
        pattern: Pattern,
        start: int,
        at: int,
        done: int,
        pools: dict[int, _Pool],
        marks: tuple[Mark, ...],
    ) -> None:
        """Match what is left of a pattern, after its first `done` items, from the word `at`."""
        if done == len(pattern.shape):
            ordered = [pools[index] for index in range(len(pools))]
            return self._combine(pattern, Stretch(start, at), ordered, marks)
        self._steps_left -= 1
        if at == len(self._words) or self._steps_left < 0:
            return None
        item = pattern.shape[done]
        if isinstance(item, int):
            bold = pattern.fault or any(mark.liberty for mark in marks)
            bold = bold or not all(pool[0] for pool in pools.values())
            for end in self._cells[at]:
                if not self._opens(pattern, done + 1, end):
                    continue
                pool = self._pool(at, end, pattern.sieves[item])
                if pool[0] or (pool[1] and not bold):
                    self._match(pattern, start, end, done + 1, {**pools, item: pool}, marks)
        elif isinstance(item, Signal):
            plain = all(pool[0] for pool in pools.values())
            for mark in self._marks_for(pattern, item).get(at, ()):
                if plain or not mark.liberty:
                    self._match(pattern, start, mark.stretch.end, done + 1, pools, (*marks, mark))
        elif self._words.keys[at] == item:
            self._match(
                pattern, start, at + 1, done + 1, pools, (*marks, Mark(Stretch(at, at + 1)))
            )
        return None

    def _pool(self, start: int, end: int, sieve: Sieve) -> _Pool:
        pool = self._pools.get((start, end, sieve))
        if pool is None:
            pool = self._pools[start, end, sieve] = self._sifted(start, end, sieve)
        return pool

    def _sifted(self, start: int, end: int, sieve: Sieve) -> _Pool:
        pool: _Pool = ([], [])
        for parse in sorted(self._cells[start][end].values(), key=_by_cost):
            if sieve(self._target, parse):
                pool[bool(parse.liberty)].append(parse)
        return pool

    def _combine(
        self, pattern: Pattern, stretch: Stretch, pools: list[_Pool], marks: tuple[Mark, ...]
    ) -> None:
        plain = [pool[0] for pool in pools]
        choices = [plain]
        if not (pattern.fault or any(mark.liberty for mark in marks)):
            choices += [[*plain[:at], pool[1], *plain[at + 1 :]] for at, pool in enumerate(pools)]
        affordable = self._most_cost(*stretch) - pattern.cost - sum(mark.cost for mark in marks)
        for choice in filter(all, choices):
            for parts in (
                product(*choice)
                if pattern.inner
                else pattern.reader.groupings(choice, self._target)
            ):
                self._steps_left -= 1
                if self._steps_left < 0:
                    return
                if sum(map(_by_cost, parts)) <= affordable:
                    for parse in applied(
                        pattern, parts, marks, stretch, self._target, self._liberal
                    ):
                        self._keep(*stretch, parse)

    def _keep(self, start: int, end: int, parse: Parse) -> None:
        """Keep the cheapest parse of each kind for the same words and letters."""
        if parse.cost <= self._most_cost(start, end):
            cell = self._cells[start].setdefault(end, {})
            kind = parse.device if not parse.parts else parse.printed
            key = (parse.letters, parse.liberty, parse.doubtful, IDLE in parse.flaws, kind)
            if key not in cell or parse.cost < cell[key].cost:
                cell[key] = parse
