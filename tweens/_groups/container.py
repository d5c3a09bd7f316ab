"""What `UpdateGroup`, `View` and `Keyed` do when they are updated or finished directly."""

import math

from easing._shared.checks import finite

from .._core.checks import delta
from .._core.flat_tree import FlatTree, checked_tree_of
from .._core.group import Collection
from .._core.loop import loop_of
from .._core.skipping import skip


class Container(Collection):
    """A collection that is a scene while it holds a script, directly or through other collections.

    Otherwise it gives each member one update, in order.
    """

    __slots__ = ()

    def update(self, delta_ms: float) -> None:
        """Advance every member by `delta_ms` milliseconds."""
        if type(delta_ms) is not float or not 0.0 <= delta_ms < math.inf:
            delta_ms = delta(delta_ms)
        paced_ms = delta_ms
        if self._member_pace != 1.0:
            paced_ms = finite("delta_ms times time_scale", delta_ms * self._member_pace)
        if self._is_snapped:
            self._unsnap()
        tree: FlatTree | None = self._tree
        if tree is None or not tree.is_checked:
            tree = checked_tree_of(self)
        if tree.holds_script:
            loop_of(self).run_frame(delta_ms)
            return
        self._own_loop = None  # From its time as a scene, it would keep the members of that time.
        for part, subject in tree.members_and_subjects:
            if not (tree.is_stale and part._is_removed):
                subject.update(paced_ms)

    def finish(self) -> None:
        """Finish every member that has `finish()`. If it holds a script, skip as a scene does."""
        if checked_tree_of(self).holds_script:
            skip(self)
        else:
            super().finish()
