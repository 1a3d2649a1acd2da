"""The devices, ours and those that other packages add."""

from collections.abc import Mapping
from functools import cache

from cluecraft import plugins
from cluecraft.core.values import Node as Node
from cluecraft.core.values import notation
from cluecraft.devices.alternation import Alternation
from cluecraft.devices.anagram import Anagram
from cluecraft.devices.base import Device, Trait, with_cue
from cluecraft.devices.charade import Charade
from cluecraft.devices.container import Container
from cluecraft.devices.cycle import Cycle
from cluecraft.devices.deletion import Deletion
from cluecraft.devices.double_definition import DoubleDefinition
from cluecraft.devices.hidden import Hidden
from cluecraft.devices.homophone import Homophone
from cluecraft.devices.repetition import Repetition
from cluecraft.devices.reversal import Reversal
from cluecraft.devices.selection import Selection
from cluecraft.devices.shift import Shift
from cluecraft.devices.spoonerism import Spoonerism
from cluecraft.devices.substitution import Substitution
from lexicon.spelling import words_of
from lexicon.storage.files import rows

LEAVES = ("synonym", "abbreviation", "literal")

_BUILT_IN = (
    *(Charade, Container, Reversal, Anagram, Hidden, DoubleDefinition, Deletion, Selection),
    *(Alternation, Homophone, Spoonerism, Cycle, Substitution, Shift, Repetition),
)


@cache
def devices() -> Mapping[str, Device]:
    """Every device by name."""
    found: dict[str, Device] = {device.name: device() for device in _BUILT_IN}
    for name, plugin in plugins.load(plugins.DEVICES).items():
        from cluecraft.devices.guarded import guarded

        with plugins.skipped_on_error(name):
            device = guarded(name, plugin, found)
            found[device.name] = device
    return found


@cache
def with_trait(trait: Trait) -> frozenset[str]:
    """The names of the devices that have any of these traits."""
    return frozenset(name for name, device in devices().items() if device.traits & trait)


@cache
def device_costs() -> Mapping[str, tuple[float, float | None]]:
    """What each device costs on the whole answer, and as a part if it can be one."""
    listed = {
        name: (float(whole), None if part == "-" else float(part))
        for name, whole, part in rows("devices.tsv")
    }
    return {name: listed.get(name, device.costs) for name, device in devices().items()}


@notation.register
def annotate(node: Node) -> str:
    """A rubric in a solver's notation: "URN (pot) in DIAL (mug)"."""
    if node.parts:
        return devices()[node.device].annotate(node, [annotate(part) for part in node.parts])
    if node.device == "literal" and node.cue:
        return " ".join(words_of(node.cue))
    return with_cue(node.letters, node)
