cimport cython
from libc cimport math

cdef double _INFINITY

cdef class Oscillator:
    cdef public double _decay, _exact_ms, _pull, _ring, _settle_ms, _slow, _spread, _thrown_ms

    cpdef double _time_to_rest(self, double distance)

    @cython.locals(t=double, ring=double, envelope=double, cosine=double, sine=double, fast=double)
    cpdef tuple _weights(self, double time_ms, double duration_ms)

    @cython.locals(of_gap=double, of_velocity=double)
    cpdef tuple _rates(self, double time_ms, double duration_ms, tuple weights)
