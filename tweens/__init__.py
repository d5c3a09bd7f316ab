"""Presentation state that advances through `update(delta_ms)` and is read by polling.

Motions are immutable functions of time. Drivers hold the time and poll a source. Either moves
numbers, vectors, colours, or anything else through a `Space`.

>>> fade = Playback(Ramp("#000", "#fff", duration_ms=200))
>>> fade.update(100)
>>> fade.value
'#636363'
"""

from ._drivers.animator import Animator
from ._drivers.boolean_tween import BooleanTween
from ._drivers.edge_tween import EdgeTween
from ._drivers.follower import Follower
from ._drivers.metronome import Metronome
from ._drivers.phase import Phase
from ._drivers.phase_machine import PhaseMachine
from ._drivers.playback import Playback
from ._drivers.script import Script
from ._drivers.timer import Timer
from ._groups.keyed import Keyed
from ._groups.keyed_entry import KeyedEntry
from ._groups.presence import Presence, PresenceEntry
from ._groups.ticker import Ticker
from ._groups.transients import Transient, Transients
from ._groups.update_group import UpdateGroup
from ._groups.view import View
from ._motions.approach import Approach, Smooth, Speed, Timed
from ._motions.decay import Decay
from ._motions.frames import Frames
from ._motions.keyframes import Keyframes
from ._motions.motion import Motion
from ._motions.path import MotionPath
from ._motions.ramp import Ramp
from ._motions.shake import Shake
from ._motions.spring import Spring, SpringCurve
from ._motions.timeline import Timeline, stagger
from ._moves.moves import Moves
from ._polling.edges import Edge, Edges
from ._polling.event_log import EventLog
from ._polling.watch import Watch
from ._scene.protocols import Refreshable, Updatable
from ._values.named_spaces import DEGREES, INTEGER, LOG, QUATERNION, RADIANS, RGB255, RGB_UNIT
from ._values.segment import clamp, inverse_lerp, lerp, remap
from ._values.space import Space

__all__ = [
    "DEGREES",
    "INTEGER",
    "LOG",
    "QUATERNION",
    "RADIANS",
    "RGB255",
    "RGB_UNIT",
    "Animator",
    "Approach",
    "BooleanTween",
    "Decay",
    "Edge",
    "EdgeTween",
    "Edges",
    "EventLog",
    "Follower",
    "Frames",
    "Keyed",
    "KeyedEntry",
    "Keyframes",
    "Metronome",
    "Motion",
    "MotionPath",
    "Moves",
    "Phase",
    "PhaseMachine",
    "Playback",
    "Presence",
    "PresenceEntry",
    "Ramp",
    "Refreshable",
    "Script",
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
