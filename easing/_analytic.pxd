cimport cython
from libc cimport math

cdef double _HALF_PI

@cython.locals(t=double)
cpdef ease_in_sine(progress)

@cython.locals(t=double)
cpdef ease_out_sine(progress)

@cython.locals(t=double)
cpdef ease_in_out_sine(progress)

@cython.locals(t=double)
cpdef ease_in_expo(progress)

@cython.locals(t=double)
cpdef ease_out_expo(progress)

@cython.locals(t=double)
cpdef ease_in_out_expo(progress)

@cython.locals(t=double)
cpdef ease_in_circ(progress)

@cython.locals(t=double)
cpdef ease_out_circ(progress)

@cython.locals(t=double)
cpdef ease_in_out_circ(progress)
