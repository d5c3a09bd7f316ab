cimport cython

cpdef double slack(double time_ms)

@cython.locals(early=double)
cpdef double deadline(double duration_ms) except? -1

cdef class Stopwatch:
    cdef public double lost, ms

    cpdef set(self, double ms)

    @cython.locals(owed=double, total=double)
    cpdef double add(self, double delta_ms) except? -1

    @cython.locals(ms=double)
    cpdef double until(self, double time_ms) except? -1
