cimport cython

from .._motions.flight cimport Flight

cdef double _INFINITY, _STARTED_MS

cdef class Chase(Flight):
    cdef public bint _is_unreported
    cdef public double _deadline, _elapsed
    cdef public long long _early_changes, _short_moves
    cdef public object _approach, _coords, _delay, _get_approach, _get_target, _polled
    cdef public tuple _shown, _snapped_to, _target, _weights

    @cython.locals(step=double)
    cpdef update(self, delta_ms)

    @cython.locals(elapsed=double, weights=tuple)
    cpdef bint _advance(self, double ms) except -1

    @cython.locals(number=double, is_new=bint, is_fixed=bint, point=tuple)
    cdef bint _react(self, target) except -1

    @cython.locals(elapsed=double, wait_ms=double, duration=double, is_moving=bint, early_changes=cython.longlong)
    cpdef _begin(self, coords, tuple target, launch, approach)

    cpdef _rest(self)
