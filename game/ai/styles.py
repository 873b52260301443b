"""The weights in which `ace` differs from `veteran`."""

from typing import NamedTuple


class Style(NamedTuple):
    confidence: int
    """Steps by which it expects to outplay the other side. It then has more to lose with its
    leader, and less to gain by the other's."""
    leader_caution: float
    """The weight of harm that the leader takes, against 1 for harm done."""
    holding: float
    """The weight of standing on an objective at once."""
    guarded_range: int
    """When ahead, it does not chase what is further than this from every objective."""
    evading: float
    """How much of what evading promises is believed: it depends on shots not yet chosen."""


VETERAN = Style(confidence=0, leader_caution=1.3, holding=1, guarded_range=8, evading=0.65)
ACE = Style(confidence=1, leader_caution=2.3, holding=0.7, guarded_range=3, evading=1.1)
"""It wins most fights, so it keeps its leader out of luck's way and hurries less."""
