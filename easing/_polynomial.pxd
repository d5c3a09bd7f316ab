cimport cython

@cython.locals(t=double)
cpdef linear(progress)

@cython.locals(t=double)
cpdef smoothstep(progress)

@cython.locals(t=double, u=double)
cpdef smootherstep(progress)

@cython.locals(t=double)
cpdef ease_in_quad(progress)

@cython.locals(t=double)
cpdef ease_out_quad(progress)

@cython.locals(t=double, u=double)
cpdef ease_in_out_quad(progress)

@cython.locals(t=double)
cpdef ease_in_cubic(progress)

@cython.locals(t=double, u=double)
cpdef ease_out_cubic(progress)

@cython.locals(t=double, u=double)
cpdef ease_in_out_cubic(progress)

@cython.locals(t=double)
cpdef ease_in_quart(progress)

@cython.locals(t=double, u=double)
cpdef ease_out_quart(progress)

@cython.locals(t=double, u=double)
cpdef ease_in_out_quart(progress)

@cython.locals(t=double)
cpdef ease_in_quint(progress)

@cython.locals(t=double, u=double)
cpdef ease_out_quint(progress)

@cython.locals(t=double, u=double)
cpdef ease_in_out_quint(progress)
