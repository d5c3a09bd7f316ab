cimport cython

cdef class BezierSolver:
    cdef readonly double _high, _low, _x1, _x2, _y1, _y2

    @cython.locals(
        a=double, b=double, c=double, origin=double, goal=double, below=double, above=double,
        u=double, miss=double, slope=double, step=double, enough=double,
        s=double, y=double, _=int,
    )
    cpdef double _scalar(self, double t)
