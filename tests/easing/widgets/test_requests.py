import pytest

from easing._drawing.widgets import answer_requests


class Widget:
    def __init__(self, answer):
        self.sent = []
        answer_requests(self, answer)

    def on_msg(self, hear):
        self._hear = hear

    def send(self, message):
        self.sent.append((message["view"], message["number"], message["reply"]))

    def ask(self, view, number, request):
        self._hear(self, {"view": view, "number": number, "request": request}, [])


def test_a_repeated_request_gets_the_same_reply_and_is_acted_on_once():
    heard = []

    def answer(request):
        heard.append(request)
        return len(heard)

    widget = Widget(answer)
    widget.ask(1, 1, "a")
    widget.ask(2, 1, "b")
    widget.ask(1, 1, "a")
    widget.ask(1, 2, None)
    assert heard == ["a", "b"]
    assert widget.sent == [(1, 1, 1), (2, 1, 2), (1, 1, 1), (1, 2, None)]


def test_an_interrupted_request_is_answered_and_not_acted_on_again():
    def answer(request):
        raise KeyboardInterrupt

    widget = Widget(answer)
    with pytest.raises(KeyboardInterrupt):
        widget.ask(1, 1, "a")
    widget.ask(1, 1, "a")
    assert widget.sent == [(1, 1, None), (1, 1, None)]
