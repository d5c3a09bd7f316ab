"""Every piece of advice. Each is given only once a run has shown its cause."""

# For each cause, what was seen and then what to do about it.
ADVICE = {
    "clock": "It tells the time by a clock, so it cannot be paused, slowed or replayed. Add up the "
    "deltas instead.",
    "global chance": "It draws on a global random generator. Give each instance a "
    "random.Random(seed) of its own.",
    "other chance": "It differs between equal runs even with the global generators seeded. Seed "
    "any generator of its own, and keep no state in a class or a module.",
    "shared state": "Its instances share state. Make that in the constructor, random generators "
    "too, and not in a class, a module or a default argument.",
    "reading": "Reading it changes it, and a view may read twice or not at all. Change state only "
    "in update, and show a one-off event as a count that only grows.",
    "asleep": "It moves though none of its parts is active, and a host then stops its frames. "
    "Override is_active to be true while it moves.",
    "zero": "It was given an update of 0 ms, and goes wrong only then. Return from update at once "
    "when the delta is 0.",
    "by the update": "It moves by the frame: each update changes it by as much, however long the "
    "update. Add up the deltas, and work the value out from their sum.",
    "fixed share": "It closes a fixed share of its gap in each update, however long the update. "
    "Make the share 1 - exp(-rate * dt), where a rate of {rate:.3g} keeps its pace at 60 fps.",
    "share of dt": "It smooths by a share of dt, and two short steps of that kind cover less than "
    "one long one. Make the share 1 - exp(-rate * dt), here with a rate of {rate:.3g}.",
    "step by step": "It is worked out step by step, with an error that grows with the step. Work "
    "it out from the time that has passed, or add up the deltas and spend them in steps of a fixed "
    "length, in a while loop.",
    "rounding": "Short updates do not move it at all, as when a delta or what it adds is rounded. "
    "Keep the value as a float, and round only what is drawn.",
    "dropped time": "Time is dropped when a phase or a timer ends within an update. Carry leftover "
    "time into what comes next: add the delta, and then subtract the duration in a while loop, in "
    "place of resetting the timer.",
    "ragged end": "It stops wherever its last update left it. Have it stop exactly at its end: "
    "clamp its last step or its timer, and show the final value.",
    "late": "It acts an update late. Add the delta first, and then test for what has fallen due, "
    "in a while loop if that can happen again.",
    "one step": "It takes only one step in a long update. Use while, and not if, for what can fall "
    "due several times in one update.",
    "cap": "It caps its delta. If that is on purpose, pass max_delta_ms={cap_ms:g}.",
    "whole frames": "Its parts start each other or themselves, but only between updates, wherever "
    "in one a part ended. Derive the class from ViewModel, pass each part to add_part, and give "
    "commands in react(): the frame is then cut at each event.",
    "moving source": "One of its parts reads a moving value, which it sees only when it is polled. "
    "Work the field out from that value in a property, or give the part a source that holds still "
    "between events, such as where the value is going.",
}
