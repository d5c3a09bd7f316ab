import json

import pytest


class Browser:
    """Speaks to an inspector as a view of it does."""

    def __init__(self, inspector):
        self.inspector, self.replies = inspector, []
        inspector.send = lambda reply: self.replies.append(json.dumps(reply, allow_nan=False))

    def ask(self, start, stop, *edits, end=0, least=None):
        ask = {
            "view": 1,
            "start": start,
            "least": stop if least is None else least,
            "stop": stop,
            "frame": start,
            "end": end,
            "edits": list(edits),
        }
        self.inspector._answer(self.inspector, ask, [])
        reply = json.loads(self.replies.pop())
        frames = reply.get("frames", [])
        for index, frame in enumerate(frames):
            frames[index] = frame or frames[index - 1]
        return reply

    def lane(self, name, start, stop, *edits, line="", end=0):
        frames = self.ask(start, stop, *edits, end=end)["frames"]
        return [dict(dict(frame["lanes"]).get(name, ())).get(line) for frame in frames]


@pytest.fixture
def browser_of():
    return Browser
