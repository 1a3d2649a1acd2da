"""The reader of each device."""

from collections.abc import Mapping
from functools import cache

from cluecraft.checker.readers.alternation import AlternationReader
from cluecraft.checker.readers.anagram import AnagramReader
from cluecraft.checker.readers.base import Reader
from cluecraft.checker.readers.charade import CharadeReader
from cluecraft.checker.readers.container import ContainerReader
from cluecraft.checker.readers.cycle import CycleReader
from cluecraft.checker.readers.deletion import DeletionReader
from cluecraft.checker.readers.double_definition import DoubleDefinitionReader
from cluecraft.checker.readers.hidden import HiddenReader
from cluecraft.checker.readers.homophone import HomophoneReader
from cluecraft.checker.readers.printed import FodderReader
from cluecraft.checker.readers.repetition import RepetitionReader
from cluecraft.checker.readers.reversal import ReversalReader
from cluecraft.checker.readers.selection import SelectionReader
from cluecraft.checker.readers.shift import ShiftReader
from cluecraft.checker.readers.spoonerism import SpoonerismReader
from cluecraft.checker.readers.substitution import SubstitutionReader
from cluecraft.devices import devices
from cluecraft.devices.alternation import Alternation
from cluecraft.devices.anagram import Anagram
from cluecraft.devices.base import Device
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

_OWN: Mapping[type[Device], type[Reader]] = {
    Charade: CharadeReader,
    Container: ContainerReader,
    Reversal: ReversalReader,
    Anagram: AnagramReader,
    Hidden: HiddenReader,
    DoubleDefinition: DoubleDefinitionReader,
    Deletion: DeletionReader,
    Selection: SelectionReader,
    Alternation: AlternationReader,
    Homophone: HomophoneReader,
    Spoonerism: SpoonerismReader,
    Cycle: CycleReader,
    Substitution: SubstitutionReader,
    Shift: ShiftReader,
    Repetition: RepetitionReader,
}


@cache
def readers() -> Mapping[str, Reader]:
    """By the device's name. One with no reader of its own is read rightly, but more slowly."""
    return {
        name: _OWN.get(type(device), FodderReader if device.takes_fodder else Reader)(device)
        for name, device in devices().items()
    }
