"""What is being inspected: the factory, and the controls that drive what it makes."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from functools import partial, reduce
from typing import Any

from easing._checks import function, is_number, listed, show, suggest
from tweens._objects.copies import frozen
from tweens._objects.equality import are_same

from .._tools.harness.fit import require_fit, require_method
from .._tools.harness.player import ZERO, CallAction, Harness, Player, SetInput
from .._tools.harness.probe import require_time_unit
from .._tools.harness.sampler import Sampler
from ._controls import Position, Shown, controls
from ._strategies import examples, is_strategy

# The arguments for the method of the action's name, or else a function of the subject.
Action = tuple[Any, ...] | Callable[[Any], object]

_NO_DEFAULT = inspect.Parameter.empty


class Setup:
    """The arguments of `Inspector`, checked. `inputs` has the attributes' controls too.

    `driving` has the keywords that say how to update and read the subject, as `record` takes them.
    """

    def __init__(
        self,
        factory: Callable[..., Any],
        *,
        inputs: Mapping[str, Any] | None,
        attributes: Mapping[str, Any] | None,
        actions: Iterable[str] | Mapping[str, Any] | None,
        options: Mapping[str, Any] | None,
        initial: Mapping[str, Any] | None,
        fields: Iterable[str] | None,
        driving: Mapping[str, Any],
    ) -> None:
        self.factory = function("factory", factory, "create_banner_model")
        getter_controls = controls("inputs", inputs)
        attribute_controls = controls("attributes", attributes)
        self.getters = list(getter_controls)
        self.attributes = list(attribute_controls)
        self.inputs = getter_controls | attribute_controls
        self.options = controls("options", options)
        self.actions = _actions(actions)
        self.fields = None if fields is None else listed("fields", fields, "names, such as ['x']")
        self.driving = {name: value for name, value in driving.items() if value is not None}
        if both := getter_controls.keys() & self.options.keys():
            raise ValueError(f"{show(min(both))} is both an input and an option; pass it as one")

        self._defaults = _defaults(factory, self.options)
        for name, option in self.options.items():
            self.options[name] = option.starting_at_default(self._defaults.get(name, _NO_DEFAULT))
        self._attributes_to_set: list[str] = []  # The others start as the factory makes them.
        self._start_at(initial)

        harness = self._harness(self.option_starts())
        methods = [name for name, action in self.actions.items() if not callable(action)]
        self._first_subject = require_fit(harness, self.start_values(), methods)
        self.field_names = list(Sampler(self._first_subject, self.fields, harness.observe).read())
        self._require_time_unit()
        for name in self.attributes:
            if not self.inputs[name].choices:
                made_with = attribute_of(self._first_subject, name)
                self.inputs[name] = self.inputs[name].admitting(made_with)

    def first_shown(self, name: str) -> Shown:
        """What an input's control shows before the first frame has come."""
        control = self.inputs[name]
        if name in self.start_values():
            return control.start
        return control.shown(attribute_of(self._first_subject, name))

    def option_starts(self) -> dict[str, Position]:
        return {name: option.start for name, option in self.options.items()}

    def start_values(self) -> dict[str, Any]:
        """The first value of each getter, and of each attribute that is in `initial`."""
        names = self.getters + self._attributes_to_set
        return {name: self.inputs[name].value(self.inputs[name].start) for name in names}

    def keywords(self, options: Mapping[str, Position]) -> dict[str, Any]:
        return {name: self.options[name].value(position) for name, position in options.items()}

    def is_default(self, option: str, value: object) -> bool:
        """Whether leaving the option out gives this value. One that must be copied never does."""
        default = self._defaults.get(option, _NO_DEFAULT)
        if is_number(value) and is_number(default):
            return bool(value == default)
        return are_same(value, default) and frozen(default) is default

    def player(self, options: Mapping[str, Position]) -> Player:
        """A player with a new subject."""
        return Player(self._harness(options), self.start_values())

    def set(self, player: Player, name: str, position: Position) -> None:
        player.take(SetInput(name, self.inputs[name].value(position)))

    def call(self, player: Player, name: str, action: Action) -> None:
        if callable(action):
            action(player.subject)
        else:
            player.take(CallAction(name, action))

    def require_method(self, argument: str, name: object) -> None:
        require_method(argument, self._first_subject, name)

    def _harness(self, options: Mapping[str, Position]) -> Harness:
        # The subject may change what it is given, so it gets copies, as it does of its inputs.
        factory = partial(self.factory, **frozen(self.keywords(options)))
        return Harness(factory, self.getters, self.attributes, **self.driving)

    def _start_at(self, initial: Mapping[str, Any] | None) -> None:
        if not isinstance(initial, Mapping | None):
            raise TypeError(f"initial must be a dict from names to values, not {show(initial)}")
        for name, value in (initial or {}).items():
            group = self.options if name in self.options else self.inputs
            if name not in group:
                mend = suggest(name, [*self.inputs, *self.options])
                raise ValueError(f"initial has {show(name)}, which has no control; {mend}")
            control = group[name].admitting(value)
            group[name] = control._replace(start=control.position(f"initial[{name!r}]", value))
            if group is self.inputs and name in self.attributes:
                self._attributes_to_set.append(name)

    def _require_time_unit(self) -> None:
        """Try each control and each button once, to see whether the subject takes seconds."""
        harness = self._harness(self.option_starts())
        # `fields` may name private attributes, which the probe would not otherwise read.
        private = [name for name in self.fields or () if str(name).startswith("_")]
        if private:
            harness.observe["private"] = lambda subject: Sampler(subject, private).read()

        def start(act: Callable[[Player], None] | None = None) -> Player:
            player = Player(harness, self.start_values())
            if act:
                act(player.play([ZERO]))
            return player

        acts = [partial(self.call, name=name, action=it) for name, it in self.actions.items()]
        for name, control in self.inputs.items():
            acts += [partial(self.set, name=name, position=it) for it in control.trial_positions()]
        require_time_unit(harness, [start, *(partial(start, act) for act in acts)])


def attribute_of(subject: object, dotted_name: str) -> Any:
    """An attribute's value, or None while it or an object on the way to it is missing."""
    return reduce(lambda owner, name: getattr(owner, name, None), dotted_name.split("."), subject)


def _actions(given: Iterable[str] | Mapping[str, Any] | None) -> dict[str, Action]:
    if not isinstance(given, Mapping):
        given = dict.fromkeys(listed("actions", given or (), "method names, such as ['show']"), ())
    actions = {}
    for name, described in given.items():
        action = examples(described)[-1] if is_strategy(described) else described
        if not isinstance(name, str) or not (isinstance(action, tuple) or callable(action)):
            raise TypeError(
                f"actions has {show(name)}: {show(described)}; pass a method's name with a tuple "
                "of its arguments, or a label with a function of the view model"
            )
        actions[name] = action
    return actions


def _defaults(factory: Callable[..., Any], options: Iterable[str]) -> dict[str, Any]:
    """The factory's own defaults, by name. It refuses an option that the factory does not take."""
    try:
        parameters = inspect.signature(factory).parameters
    except ValueError:  # A class with a constructor in C does not say.
        return {}
    takes_any = any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values())
    for name in options:
        if name not in parameters and not takes_any:
            mend = suggest(name, parameters)
            raise TypeError(f"options has {show(name)}, which the factory does not take; {mend}")
    return {name: parameter.default for name, parameter in parameters.items()}
