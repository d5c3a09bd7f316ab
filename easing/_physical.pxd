cimport cython
from libc cimport math

cdef double _RING, _SLOW_RING

@cython.locals(t=double)
cpdef ease_in_back(progress)

@cython.locals(t=double, u=double)
cpdef ease_out_back(progress)

@cython.locals(t=double, u=double)
cpdef ease_in_out_back(progress)

@cython.locals(t=double, u=double)
cpdef ease_in_elastic(progress)

@cython.locals(t=double)
cpdef ease_out_elastic(progress)

@cython.locals(t=double, u=double)
cpdef ease_in_out_elastic(progress)

@cython.locals(t=double)
cpdef ease_in_bounce(progress)

@cython.locals(t=double, u=double)
cpdef ease_out_bounce(progress)

@cython.locals(t=double)
cpdef ease_in_out_bounce(progress)
