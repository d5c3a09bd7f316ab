cimport cython
from libc cimport math

cdef double _THIRD_TURN

cdef class BezierSolver:
    cdef readonly double _high, _low, _x1, _x2, _y1, _y2
    cdef double _bend, _bend_x, _gain, _gap_end, _gap_start, _p, _phase, _radius

    @cython.locals(
        p=double, q=double, discriminant=double, root=double, w=double, angle=double,
        s=double, rest=double, y=double,
    )
    cpdef double _scalar(self, double t)

    @cython.locals(
        a=double, b=double, c=double, origin=double, goal=double, below=double, above=double,
        u=double, miss=double, slope=double, step=double, enough=double, _=int,
    )
    cdef double _search(self, double t)
