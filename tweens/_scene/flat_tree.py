"""A group's tree as flat lists, which the loop can poll quickly and in the right order."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from weakref import ref

from .adapter import Adapter
from .group import ChangingGroup, Group, check_tree, group_of
from .part import Part, ScriptBase, walk

Paced = tuple[Part, float]  # A part, and how fast its time runs.
Root = Group | ScriptBase  # What can have a loop of its own.

# A collection with more members than this, or with more parts beneath it, is a crowd.
_MOST_MEMBERS, _MOST_PARTS = 16, 250


class FlatTree:
    """The parts under a root. It is put together from the flat trees of the root's members.

    It is a snapshot. When a group's members or pace change, its tree and all that include that one
    go stale, and are made anew when they are next needed.
    """

    def __init__(self, root: Part) -> None:
        self.root, self.pace = root, root._member_pace
        self.is_stale = self.is_checked = self.is_complete = False
        self.is_snapped = True  # The root may have been snapped before this tree was made.
        self.members: list[Part] = []
        self.inner: dict[Part, FlatTree] = {}  # The trees of the members that are groups.
        self.by_id = {id(root._subject): root}  # What the loop runs, by the id of each subject.
        self.ids: list[int] = []  # Of all beneath the root, with repeats, whoever runs it.
        self.user_code: list[Paced] = []  # Reactions, adapters and the polls of collections.
        self.library_parts: list[Paced] = []
        self.collections: list[ChangingGroup] = []
        self.scripts: list[ScriptBase] = []
        self.holds_script = False  # Directly or through collections, but not through a model.
        self.is_crowd = self.has_crowds = False
        # Only a tree that is run by itself needs these. `_prepare` works them out.
        self.is_prepared = self.has_reactions = False
        self.polled: Sequence[Paced] = ()  # One pass of the loop.
        self.adapters: Sequence[tuple[Adapter, float]] = ()
        self.steppers: Sequence[Part] = ()
        self.frame_enders: Sequence[Part] = ()
        # The trees that include this one, by the id of each root. They are held weakly, as a part
        # may outlive many of its owners.
        self._outer: dict[int, ref[FlatTree]] = {}

    def expire(self) -> None:
        if not self.is_stale:
            self.is_stale, self.is_checked = True, False
            self.root._note_stale_tree()
            for outer in self._live_outer_trees():
                outer.expire()

    def note_snap(self) -> None:
        if not self.is_snapped:
            self.is_snapped = True
            for outer in self._live_outer_trees():
                outer.note_snap()

    def unsnap(self) -> None:
        """Undo every `snap()` of a group, so that sources and scripts read true values."""
        self.is_snapped = False
        self.root._unsnap()
        for inner in self.inner.values():
            if inner.is_snapped:
                inner.unsnap()

    def unsnap_all(self) -> None:
        """The same, and then for users' objects, whose `update` may read the others."""
        self.unsnap()
        for adapter, _ in self.adapters:
            adapter.end_snap()

    def crowd_member_with(self, part: Part) -> Part | None:
        """The member of a crowd that is or holds this part, if there is one."""
        member = self.member_of.get(id(part._subject)) if self.has_crowds else None
        if member is None or self.is_crowd:
            return member
        return self.inner[member].crowd_member_with(part) if isinstance(member, Group) else None

    @cached_property
    def member_of(self) -> dict[int, Part]:
        """For the id of each subject beneath the root, the member that it is in."""
        found = {id(member._subject): member for member in self.members}
        for member, inner in self.inner.items():
            found.update(dict.fromkeys(inner.ids, member))
        return found

    def _prepare(self) -> None:
        """A pass polls users' code, users' code again, the collections, and then our parts.

        Users' code cannot report a change. So it comes before the parts that may read it, and it
        runs twice: once for work to go up to an owner, and once for the answer to come down. Each
        time, a collection brings its members and their items up to date before they run.
        """
        code = [paced for paced in self.user_code if not isinstance(paced[0], ChangingGroup)]
        self.adapters = [(part, pace) for part, pace in code if isinstance(part, Adapter)]
        self.has_reactions = len(code) > len(self.adapters)
        has_answers = self.has_reactions or len(code) > 1  # One object alone has nobody to answer.
        answers = [part for part, _ in self.user_code] if has_answers else []
        # A pace of 0 keeps an adapter from being advanced again for its second place in the list.
        again = [(part, 0.0) for part in [*answers, *self.collections]]
        self.frame_enders = [part for part, _ in self.library_parts if part._sees_frame_end]
        ours = self.library_parts
        if any(part._is_writer for part in self.frame_enders):
            ours = sorted(ours, key=lambda paced: not paced[0]._is_writer)
        self.polled = [*self.user_code, *again, *ours]
        self.steppers = [*self.collections, *self.scripts]
        self.is_prepared = True

    def _fill(self) -> None:
        root = self.root
        if isinstance(root, ChangingGroup):
            self._fill_collection(root)
        elif isinstance(root, Group):
            self._fill_model(root)
        else:
            self._add(root)
        self.is_complete = True

    def _fill_model(self, model: Group) -> None:
        """List a model's `react()` before its members, so that it can command them.

        If the members include users' code, list it again after them, so that it sees what they did.
        """
        reaction = model._reaction()
        if reaction is not None:
            self.user_code.append((reaction, 1.0))
        for member in model._members():
            self._add(member)
        if reaction is not None and len(self.user_code) > 1:
            self.user_code.append((reaction, 1.0))

    def _fill_collection(self, collection: ChangingGroup) -> None:
        """List a collection before its members, so that it brings them up to date first."""
        self.user_code.append((collection, 1.0))
        self.collections.append(collection)
        for member in collection._members():
            self._add(member)
        self.is_crowd = collection._member_count() > _MOST_MEMBERS or len(self.ids) > _MOST_PARTS
        self.has_crowds |= self.is_crowd

    def _add(self, member: Part) -> None:
        subject_id = id(member._subject)
        self.members.append(member)
        self.ids.append(subject_id)
        if (group := group_of(member)) is not None:
            inner = self.inner[member] = flat_tree_of(group)
            inner._outer[id(self.root)] = ref(self)
            if len(inner._outer) > 1:
                inner._outer = {id(tree.root): ref(tree) for tree in inner._live_outer_trees()}
            self.ids += inner.ids
            if group is member:
                self._include(inner)
                return
        self.by_id[subject_id] = member
        parts = self.user_code if isinstance(member, Adapter) else self.library_parts
        parts.append((member, self.pace))
        if isinstance(member, ScriptBase):
            self.scripts.append(member)
            self.holds_script = True

    def _include(self, inner: "FlatTree") -> None:
        self.by_id.update(inner.by_id)
        self.library_parts += _paced(inner.library_parts, self.pace)
        self.scripts += inner.scripts
        if inner.user_code:  # Without any, it neither is nor holds a collection.
            self.user_code += _paced(inner.user_code, self.pace)
            self.collections += inner.collections
            self.has_crowds |= inner.has_crowds
            self.holds_script |= inner.holds_script and isinstance(inner.root, ChangingGroup)

    def _live_outer_trees(self) -> list["FlatTree"]:
        trees = [weak() for weak in self._outer.values()]
        return [tree for tree in trees if tree is not None and not tree.is_stale]


def _paced(parts: list[Paced], pace: float) -> list[Paced]:
    return parts if pace == 1.0 else [(part, own_pace * pace) for part, own_pace in parts]


def flat_tree_of(root: Root) -> FlatTree:
    """The tree under `root` as it is now. The root keeps it until that goes stale."""
    tree: FlatTree | None = root._tree
    if tree is not None and not tree.is_stale:
        if not tree.is_complete:
            check_tree(root)  # This raises, as the group is beneath itself.
        return tree
    tree = root._tree = FlatTree(root)
    try:
        tree._fill()
    except BaseException:
        tree.expire()
        raise
    return tree


def root_tree_of(root: Root) -> FlatTree:
    """The same, ready to be run. A part in it that was removed elsewhere loses its mark."""
    tree = flat_tree_of(root)
    if not tree.is_prepared:
        tree._prepare()
        for part in tree.by_id.values():
            if part._is_removed:
                part._set_removed(False)
    return tree


def checked_tree_of(root: Root) -> FlatTree:
    """The same, but refuse it if it has a part twice."""
    tree = root_tree_of(root)
    if len(set(tree.ids)) < len(tree.ids):
        _settle_handovers(root)
        check_tree(root)
        tree = root_tree_of(root)
    tree.is_checked = True
    return tree


def _settle_handovers(root: Root) -> None:
    """An item that has moved to another list leaves the first, which may not have noticed yet."""
    collections = [part for part in walk(root) if isinstance(part, ChangingGroup)]
    for collection in collections:
        collection._poll()
    repeated = {each for each, count in Counter(flat_tree_of(root).ids).items() if count > 1}
    for collection in collections:
        collection._end_exits_of(repeated)
