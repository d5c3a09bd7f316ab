"""Drawing values over time, for `viewmodels.plot` and for a motion in a notebook.

It needs matplotlib, so only those two import it.
"""
