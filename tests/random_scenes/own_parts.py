"""Parts of a user's own, which the loop can run only through their `update`."""

import math

from helpers import Box


class OwnUpdate(Box):
    """A view model that the loop must treat as a user's own part."""

    def update(self, delta_ms):
        super().update(delta_ms)


class Countdown:
    """A user's own part, with nothing of the library's in it."""

    def __init__(self, get_count, duration_ms):
        self._get_count, self._duration_ms, self._seen = get_count, duration_ms, get_count()
        self.left_ms, self.count = 0, 0

    def update(self, delta_ms):
        if not self.is_active and self._get_count() > self._seen:
            self._seen, self.left_ms = self._get_count(), self._duration_ms
        if self.is_active:
            self.left_ms -= delta_ms
            if self.left_ms < 1e-7:
                self.left_ms, self.count = 0, self.count + 1

    def ms_until_event(self):
        return self.left_ms or math.inf

    @property
    def is_active(self):
        return self.left_ms > 0
