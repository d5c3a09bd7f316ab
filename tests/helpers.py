"""What several test modules need."""

from hypothesis import strategies as st

from tweens import Decay, Follower, Keyframes, MotionPath, Ramp, Script, Shake, Timeline
from viewmodels import ViewModel


class Source:
    """A getter whose result a test sets, and that counts its calls."""

    def __init__(self, value=False):
        self.value = value
        self.calls = 0

    def __call__(self):
        self.calls += 1
        if isinstance(self.value, Exception):
            raise self.value
        return self.value


class Box(ViewModel):
    """A view model of these parts, with this function as its `react`."""

    def __init__(self, *parts, react=None):
        super().__init__(*parts)
        if react is not None:
            self.react = react


def playing(perform, times=1):
    """A script that has `perform` queued this many times."""
    script = Script(perform)
    for _ in range(times):
        script.play()
    return script


def waiting_for(wait, times=1):
    """A script whose only step yields `wait`, queued this many times."""

    def perform():
        yield wait

    return playing(perform, times)


def cued(cue_ms, duration_ms):
    """A motion of `x` from 0 to 1, with one cue that is named `cue`."""
    return Timeline({"x": Ramp(0, 1, duration_ms)}, {"cue": cue_ms})


def play(subject, *deltas):
    """Update the subject by each delta in turn, and return it."""
    for delta_ms in deltas:
        subject.update(delta_ms)
    return subject


def chasing(start, end, approach):
    """A follower at `start`, whose target has just become `end`."""
    source = Source(start)
    follower = Follower(source, approach)
    source.value = end
    return follower


def sliced(total_ms, frames):
    """The deltas of this many equal frames."""
    return [total_ms / frames] * frames


def _keyframes(rows):
    frames = []
    for ms, value, curve in sorted(rows):
        takes_time = frames and ms > frames[-1][0]  # The first frame and a cut have no easing.
        frames.append((ms, value, curve) if takes_time else (ms, value))
    return Keyframes(frames)


durations = st.sampled_from([0, 50, 100, 1000 / 3]) | st.floats(1, 400)
_numbers = st.integers(-100, 100)
_curves = st.sampled_from(["linear", "ease", "back.out", "bounce.inOut", "steps(3)"])
_leaves = st.one_of(
    st.builds(Ramp, _numbers, _numbers, durations, _curves),
    st.lists(st.tuples(durations, _numbers, _curves), min_size=1, max_size=4).map(_keyframes),
    st.builds(Shake, _numbers, durations, seed=_numbers),
    st.builds(Decay, _numbers, _numbers, half_life_ms=st.sampled_from([0, 5, 20])),
    st.builds(MotionPath, st.lists(_numbers, min_size=1, max_size=4), durations, _curves),
)


def _tracks(a, b, ms):
    return Timeline({"a": a, "b": b}, {"cue": ms})


def _difference(tracks):
    return tracks["a"] - tracks["b"]


def _nest(inner):
    return st.one_of(
        st.builds(lambda a, ms: a.delayed(ms), inner, durations),
        st.builds(lambda a, b: a.then(b), inner, inner),
        inner.map(lambda a: a.reversed()),
        st.builds(
            lambda a, count, yoyo, gap: a.repeated(count, yoyo=yoyo, gap_ms=gap),
            inner,
            st.integers(1, 3),
            st.booleans(),
            durations,
        ),
        st.builds(_tracks, inner, inner, durations).map(lambda both: both.map(_difference)),
    )


# Random nested motions. All give plain numbers, so that any two can be joined.
motions = st.recursive(_leaves, _nest, max_leaves=5)
