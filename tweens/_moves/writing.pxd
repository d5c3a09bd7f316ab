cimport cython

from .._motions.flight cimport Flight

cdef double _STARTED_MS
cdef int _ALWAYS, _PROBES
cdef object _getattr, _is_fade, _setattr

cdef bint _is_plain_number(value) except -1

cdef class Writer(Flight):
    cdef public bint _ends_whole, _is_fade, _is_plain, _is_snapped, _is_stopped
    cdef public bint _may_need_ints, _needs_ints
    cdef public int _probes
    cdef public double _top
    cdef public object _channels, _get, _kept, _name, _set, _space, _thing
    cdef public tuple _last_weights, _target

    cdef _take_off(self, approach)

    @cython.locals(
        end=double, gap=double, launch=double, number=double, of_gap=double, of_launch=double
    )
    cpdef _write(self, tuple weights)

    cpdef double _within_range(self, double alpha)

    cpdef _put(self, value)

    @cython.locals(has_kept=bint)
    cdef _probe(self, value)

cdef class MoveClock:
    cdef public double _began_ms, _duration
    cdef public object _approach, _curve
    cdef public tuple _tracks

    @cython.locals(track=Writer)
    cpdef _plan(self)

    @cython.locals(elapsed=double, progress=double)
    cpdef tuple _weights_at(self, double now_ms)

@cython.locals(move=MoveClock, track=Writer, weights=tuple)
cpdef write_all(list moves, double now_ms, fail)
