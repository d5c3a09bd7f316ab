cimport cython
from libc cimport math

cdef double _KNEE

cdef double _to_channel(double light)

@cython.locals(l_cone=double, m_cone=double, s_cone=double)
cpdef tuple from_lab(double x, double y, double z)

@cython.locals(r=double, g=double, b=double)
cpdef tuple from_lab_255(double x, double y, double z)
