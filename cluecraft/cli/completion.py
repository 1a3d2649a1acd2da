"""The values that the shell offers for an option. Only a press of Tab loads them."""

from collections.abc import Callable, Iterable

from cluecraft.core.errors import CluecraftError


def offering(names: Callable[[], Iterable[str]]) -> Callable[[], list[str]]:
    """A mistake in the settings is for the command to report, not for the Tab key."""

    def offered() -> list[str]:
        try:
            return list(names())
        except CluecraftError:
            return []

    return offered


@offering
def accents() -> Iterable[str]:
    from cluecraft.settings.values import ACCENTS

    return ACCENTS


@offering
def styles() -> Iterable[str]:
    from cluecraft.api.door import in_force
    from cluecraft.settings.styles import BUILT_IN

    return dict.fromkeys((*BUILT_IN, *in_force().styles))


@offering
def devices() -> Iterable[str]:
    from cluecraft.devices import devices

    return devices()


@offering
def indicated() -> Iterable[str]:
    from cluecraft.api.door import gathered

    return sorted({device for device, _ in gathered().vocabulary.indicators})


@offering
def actions() -> Iterable[str]:
    from cluecraft.api.door import gathered

    return sorted({action for _, action in gathered().vocabulary.indicators} - {"-"})


@offering
def sides() -> Iterable[str]:
    from cluecraft.lookups.indicators import SIDES

    return SIDES


@offering
def measures() -> Iterable[str]:
    from cluecraft.corpus.measures import all_measures

    return (measure.name for measure in all_measures())


@offering
def corpora() -> Iterable[str]:
    from cluecraft.api.door import home_of
    from cluecraft.corpus.storage import BUNDLED, names

    return [BUNDLED, *names(home_of())]
