import json

import pytest


class Browser:
    """Speaks to an inspector as a view of it does."""

    def __init__(self, inspector):
        self._inspector = inspector
        self._count = 0
        self._replies = []
        inspector.send = self._hear

    def _hear(self, message):
        self._replies.append(json.dumps(message["reply"], allow_nan=False))

    def ask(self, start, stop, *edits, end=0, least=None):
        """The reply to a request for the frames from `start` up to `stop`, after these edits."""
        request = {
            "start": start,
            "least": stop if least is None else least,
            "stop": stop,
            "frame": start,
            "end": end,
            "edits": edits,
        }
        self._count += 1
        message = {"view": id(self), "number": self._count, "request": request}
        for hear in self._inspector._msg_callbacks.callbacks:
            hear(self._inspector, message, [])
        reply = json.loads(self._replies.pop())
        frames = reply.get("frames", [])
        for index, frame in enumerate(frames):
            frames[index] = frame or frames[index - 1]
        return reply

    def lane(self, name, start, stop, *edits, line="", end=0):
        """What one line of a lane shows in each of these frames."""
        readings = []
        for frame in self.ask(start, stop, *edits, end=end)["frames"]:
            lines = dict(frame["lanes"]).get(name, ())
            readings.append(dict(lines).get(line))
        return readings


@pytest.fixture
def browser_of():
    return Browser
