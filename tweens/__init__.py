"""Presentation state that advances through `update(delta_ms)` and is read by polling.

Motions are immutable functions of time. Drivers hold the time and poll a source. Either moves
numbers, vectors, colours, or anything else through a `Space`.

>>> fade = Playback(Ramp("#000", "#fff", duration_ms=200))
>>> fade.update(100)
>>> fade.value
'#636363'
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._drivers.boolean_tween import BooleanTween
    from ._drivers.edge_tween import EdgeTween
    from ._drivers.edges import Edge, Edges
    from ._drivers.follower import Follower
    from ._drivers.metronome import Metronome
    from ._drivers.phase import Phase
    from ._drivers.phase_machine import PhaseMachine
    from ._drivers.playback import Playback
    from ._drivers.presence import Presence, PresenceEntry
    from ._drivers.timer import Timer
    from ._drivers.transients import Transient, Transients
    from ._drivers.update_group import Updatable, UpdateGroup
    from ._drivers.watch import Watch
    from ._loop.ticker import Ticker
    from ._loop.view import Refreshable, View
    from ._motions.approach import Approach, Smooth, Speed, Timed
    from ._motions.decay import Decay
    from ._motions.keyframes import Keyframes
    from ._motions.motion import Motion
    from ._motions.path import MotionPath
    from ._motions.ramp import Ramp
    from ._motions.shake import Shake
    from ._motions.spring import Spring, SpringCurve
    from ._motions.timeline import Timeline, stagger
    from ._values.named_spaces import DEGREES, INTEGER, LOG, RADIANS, RGB255, RGB_UNIT
    from ._values.ranges import clamp, inverse_lerp, remap
    from ._values.segment import lerp
    from ._values.space import Space

__all__ = [
    "DEGREES",
    "INTEGER",
    "LOG",
    "RADIANS",
    "RGB255",
    "RGB_UNIT",
    "Approach",
    "BooleanTween",
    "Decay",
    "Edge",
    "EdgeTween",
    "Edges",
    "Follower",
    "Keyframes",
    "Metronome",
    "Motion",
    "MotionPath",
    "Phase",
    "PhaseMachine",
    "Playback",
    "Presence",
    "PresenceEntry",
    "Ramp",
    "Refreshable",
    "Shake",
    "Smooth",
    "Space",
    "Speed",
    "Spring",
    "SpringCurve",
    "Ticker",
    "Timed",
    "Timeline",
    "Timer",
    "Transient",
    "Transients",
    "Updatable",
    "UpdateGroup",
    "View",
    "Watch",
    "clamp",
    "inverse_lerp",
    "lerp",
    "remap",
    "stagger",
]

# A name is imported on first use, so that a program starts with only the parts that it needs.
_HOMES = {
    "_drivers.boolean_tween": "BooleanTween",
    "_drivers.edge_tween": "EdgeTween",
    "_drivers.edges": "Edge Edges",
    "_drivers.follower": "Follower",
    "_drivers.metronome": "Metronome",
    "_drivers.phase": "Phase",
    "_drivers.phase_machine": "PhaseMachine",
    "_drivers.playback": "Playback",
    "_drivers.presence": "Presence PresenceEntry",
    "_drivers.timer": "Timer",
    "_drivers.transients": "Transient Transients",
    "_drivers.update_group": "Updatable UpdateGroup",
    "_drivers.watch": "Watch",
    "_loop.ticker": "Ticker",
    "_loop.view": "Refreshable View",
    "_motions.approach": "Approach Smooth Speed Timed",
    "_motions.decay": "Decay",
    "_motions.keyframes": "Keyframes",
    "_motions.motion": "Motion",
    "_motions.path": "MotionPath",
    "_motions.ramp": "Ramp",
    "_motions.shake": "Shake",
    "_motions.spring": "Spring SpringCurve",
    "_motions.timeline": "Timeline stagger",
    "_values.named_spaces": "DEGREES INTEGER LOG RADIANS RGB255 RGB_UNIT",
    "_values.ranges": "clamp inverse_lerp remap",
    "_values.segment": "lerp",
    "_values.space": "Space",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                globals()[name] = value = getattr(
                    __import__(home, globals(), level=1, fromlist=[name]), name
                )
                return value
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
