"""The stations of a workshop. Each takes a counter of orders, and returns counters of its own."""


class Worker:
    """A view model, `part`, whose `react()` does a job for each order."""

    def __init__(self, shop, get_orders, jobs, is_logged=True):
        self._is_logged = is_logged
        self._shop, self._get_orders, self._jobs = shop, get_orders, jobs
        self._name, self._timer = shop.random.random(), shop.kit.Timer(0)
        self.started = self.done = self._given_ms = 0
        self.part = shop.kit.Box(self._timer, react=self._react)
        shop.counts.append(lambda: (self.started, self.done))

    def _react(self):
        if self.done < self.started and not self._timer.is_active:
            self.done += 1
            if self._is_logged:
                self._shop.note(self._name)
        if self.done == self.started < self._get_orders():
            ms = self._jobs[self.started % len(self._jobs)]
            self.started, self._given_ms = self.started + 1, self._given_ms + ms
            self._timer.restart(ms)

    def worked_ms(self):
        return self._given_ms - self._timer.remaining_ms


def foreman(shop, get_orders):
    """Owners, one within the other, who each pass one order down at a time, and its result up."""
    depth = shop.random.randint(1, 3)
    jobs = shop.jobs() + [0] * shop.random.choice([0, 12])  # Each order takes all of these.
    given, returned = [0] * depth, [0] * depth
    worker = Worker(shop, lambda: given[0], jobs)

    def owner(level):
        def react():
            returned[level] = returned[level - 1] if level else worker.done
            wanted = given[level + 1] if level + 1 < depth else len(jobs) * get_orders()
            given[level] = min(returned[level] + 1, wanted)

        return react

    part = worker.part
    for level in range(depth):
        if shop.random.random() < 0.3:
            part = shop.kit.UpdateGroup(part)
        part = shop.kit.Box(part, react=owner(level))
    shop.add(part)
    shop.counts.append(lambda: given + returned)
    shop.readers.append(worker.worked_ms)
    return [lambda: returned[-1] // len(jobs)]


def crew(shop, get_orders):
    """A collection of 10 to 40 workers and followers, who read each other in any order."""
    kit, random = shop.kit, shop.random
    counters, members = [get_orders], []
    for _ in range(random.randint(10, 40)):
        source = random.choice(counters)
        if random.random() < 0.3:
            # A target that changes more often makes a follower hurry, which the reference cannot.
            follower = kit.Follower(lambda get=source: min(get(), 3), kit.Timed(shop.ms()))
            members.append(follower)
            shop.readers.append(lambda follower=follower: follower.value)
        else:
            worker = Worker(shop, source, shop.jobs())
            members.append(worker.part)
            counters.append(lambda worker=worker: worker.done)
            shop.readers.append(worker.worked_ms)
    random.shuffle(members)
    listed = kit.Keyed(lambda: members, lambda entry: entry.item)
    shop.add(random.choice([kit.UpdateGroup, kit.View, lambda *_: listed])(*members))
    return counters[-2:]


def rosters(shop, get_orders):
    """Two lists of models. Each order moves some between the lists, or out of both, or back."""
    kit, random = shop.kit, shop.random
    workers = []
    for _ in range(random.choice([2, 5, 20])):
        # Whether a job ends just before a removal or not at all is a matter of order, so no log.
        worker = Worker(shop, lambda: 4, shop.jobs(), is_logged=False)
        first, *later = random.choices([0, 0, 1, 1, None], k=3)
        workers.append((worker.part, [first or 0, *later]))  # Only what was listed can be removed.
        shop.readers.append(worker.worked_ms)

    def roster(index):
        return lambda: [part for part, places in workers if places[get_orders() % 3] == index]

    def inspect(order):
        yield workers[order % len(workers)][0]  # It ends if the worker leaves, but not if it moves.
        shop.note(name + order / 100)

    name = random.random()
    shop.add(kit.Script(inspect, lambda: range(get_orders()), overlap=True))
    shop.add(*[kit.Keyed(roster(index), lambda entry: entry.item) for index in range(2)])
    return []


def script(shop, get_orders):
    """A performance for each order, in turn or overlapping, with pauses, conditions and forks."""
    random, done = shop.random, []
    helper = Worker(shop, get_orders, shop.jobs())

    def plan(depth):
        waits = [lambda _, ms=ms: ms for ms in shop.jobs()]
        waits.append(lambda order: lambda: helper.done > order)
        if depth:
            first, second, ms = plan(depth - 1), plan(depth - 1), shop.ms()
            waits += [first, lambda order: [first(order), ms, second(order)]]
        name, chosen = random.random(), random.choices(waits, k=random.randint(1, 3))

        def steps(order):
            for wait in chosen:
                yield wait(order)
                shop.note(name + order / 100)

        return steps

    def perform(order):
        yield from steps(order)
        done.append(order)

    steps, overlap = plan(depth=2), random.random() < 0.7
    shop.add(shop.kit.Script(perform, lambda: range(get_orders()), overlap=overlap), helper.part)
    return [done.__len__]


def dealer(shop, get_orders):
    """A `Moves` that runs a performance for each order. They take the same things over."""
    kit, random = shop.kit, shop.random
    moves, things = kit.Moves(), [{"x": 0, "y": 0} for _ in range(2)]
    has_springs, begun, done = random.random() < 0.3, [], []
    shop.things += things
    shop.has_springs |= has_springs

    def command():
        options = {"delay_ms": random.choice([0, shop.ms()])}
        if has_springs and random.random() < 0.4:
            options["approach"] = kit.Spring(900, random.choice([40, 60]))
        else:
            options["duration_ms"] = random.choice([0, shop.ms(), shop.ms()])
        names, is_stopped = random.choice(["x", "y", "xy"]), random.random() < 0.1
        return random.random(), random.choice(things), names, options, is_stopped

    def perform(order):
        for name, thing, names, options, is_stopped in commands:
            if is_stopped:
                moves.stop(thing, "x")
            move = moves.to(thing, **options, **dict.fromkeys(names, name + order % 2))
            if "approach" in options:
                yield 20  # The reference does not know when a spring comes to rest.
            else:
                yield move
                shop.note(name + order / 100 + move.has_arrived)
        done.append(order)

    def react():
        while len(begun) < get_orders():
            moves.run(perform(len(begun)))
            begun.append(True)

    shop.counts.append(begun.__len__)
    commands = [command() for _ in range(random.randint(1, 4))]
    if random.random() < 0.5:
        shop.add(moves, kit.Box(react=react))
    else:
        shop.add(kit.Box(kit.Script(perform, lambda: range(get_orders()), overlap=True), moves))
    return [done.__len__]


STATIONS = [foreman, crew, rosters, script, dealer]
