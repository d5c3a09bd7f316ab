cimport cython

from .._motions.flight cimport Flight

cdef double _STARTED_MS

cdef class Writer(Flight):
    cdef public bint _is_plain, _is_stopped
    cdef public int _probes
    cdef public object _name, _set, _thing
    cdef public tuple _last_weights

    @cython.locals(end=double, gap=double, of_gap=double)
    cdef _write(self, tuple weights)

cdef class Glide:
    cdef public double _began_ms, _duration
    cdef public object _approach
    cdef public tuple _tracks

    @cython.locals(elapsed=double)
    cpdef tuple _weights_at(self, double now_ms)

@cython.locals(move=Glide, track=Writer, weights=tuple)
cpdef write_all(list moves, double now_ms, fail)
