"""What `UpdateGroup`, `View` and `Keyed` do when they are updated or finished directly."""

from .._core.flat_tree import FlatTree, checked_tree_of
from .._core.group import Collection
from .._core.loop import loop_of
from .._core.skipping import skip


class Container(Collection):
    """A collection that is a scene while it holds a script, directly or through other collections.

    Otherwise it gives each member one update, in order.
    """

    __slots__ = ()

    def finish(self) -> None:
        """Finish every member that has `finish()`. If it holds a script, skip as a scene does."""
        if self._checked_tree().holds_script:
            skip(self)
        else:
            super().finish()

    def _checked_tree(self) -> FlatTree:
        tree: FlatTree | None = self._tree
        return tree if tree is not None and tree.is_checked else checked_tree_of(self)

    def _run(self, delta_ms: float, paced_ms: float) -> None:
        """Run a frame. `paced_ms` is its length for the members."""
        tree = self._checked_tree()
        if tree.holds_script:
            loop_of(self).run_frame(delta_ms)
            return
        self._own_loop = None  # From its time as a scene, it would keep the members of that time.
        for part, subject in tree.members_and_subjects:
            if not (tree.is_stale and part._is_removed):
                subject.update(paced_ms)
