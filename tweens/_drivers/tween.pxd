cimport cython

cdef double _INFINITY, _STARTED_MS

cdef class Tween:
    cdef public double _deadline, _duration, _elapsed, _end, _position, _start
    cdef public object _curve, _get_source, _is_snapped, _polled, _segment

    @cython.locals(step=double, elapsed=double, eased=double)
    cpdef update(self, delta_ms)

    @cython.locals(elapsed=double, eased=double)
    cpdef bint _advance(self, double ms) except -1
