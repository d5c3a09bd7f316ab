cimport cython

cdef double _INFINITY, _TOLERANCE_MS

cdef class Flight:
    cdef public double _duration
    cdef public bint _is_number
    cdef public object _codec, _gap, _launch, _start, _way
    cdef public tuple _end

    @cython.locals(size=double, distance=double, duration=double, is_moving=bint)
    cpdef bint _aim(self, approach, start, tuple end, launch) except -1

    cpdef _position(self, tuple weights)

    @cython.locals(of_gap=double, of_launch=double, gap=double, speed=double)
    cpdef _velocity(self, double time_ms, tuple weights)
