"""A spring's closed form. Hot: the compiled build includes it."""

import math

from .approach import LANDING, Weights, landed

_INFINITY = float("inf")


class Oscillator:
    """`x'' + 2 * decay * x' + pull * x = 0`, exact until `_exact_ms`, and then landing."""

    __slots__ = (
        "_decay",
        "_exact_ms",
        "_pull",
        "_ring",
        "_settle_ms",
        "_slow",
        "_spread",
        "_thrown_ms",
    )

    _decay: float
    _exact_ms: float
    _pull: float
    _ring: float  # Above 0 if it is underdamped.
    _settle_ms: float
    _slow: float  # The rate at which its slowest part dies away.
    _spread: float  # Above 0 if it is overdamped.
    _thrown_ms: float

    def _time_to_rest(self, distance: float) -> float:
        return self._settle_ms

    def _weights(self, time_ms: float, duration_ms: float) -> Weights:
        """With an infinite duration, it never lands."""
        if time_ms > self._exact_ms and duration_ms < _INFINITY:
            return self._landing(time_ms, duration_ms)[0]
        t, ring = time_ms / 1000.0, self._ring
        envelope = math.exp(-self._slow * t)
        if ring:
            cosine, sine = math.cos(ring * t), math.sin(ring * t) / ring
        elif self._spread:
            # cosh and sinh, scaled so that they neither overflow nor cancel near critical damping.
            fast = math.expm1(-2.0 * self._spread * t)
            cosine, sine = 1.0 + 0.5 * fast, -0.5 * fast / self._spread
        else:
            cosine, sine = 1.0, t
        return envelope * (cosine + self._decay * sine), envelope * sine

    def _rates(self, time_ms: float, duration_ms: float, weights: Weights) -> Weights:
        if time_ms > self._exact_ms and duration_ms < _INFINITY:
            return self._landing(time_ms, duration_ms)[1]
        of_gap, of_velocity = weights
        return -self._pull * of_velocity, of_gap - 2.0 * self._decay * of_velocity

    def _landing(self, time_ms: float, duration_ms: float) -> tuple[Weights, Weights]:
        weights = self._weights(time_ms, _INFINITY)
        rates = self._rates(time_ms, _INFINITY, weights)
        landing_ms = self._exact_ms * LANDING / (1.0 if duration_ms == self._settle_ms else 2.0)
        return landed(weights, rates, min((duration_ms - time_ms) / landing_ms, 1.0), landing_ms)
