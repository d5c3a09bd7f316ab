# NumPy's types, in a stub: PyInstaller follows an import in source even under TYPE_CHECKING.

from numpy import floating as floating
from numpy.typing import NDArray as NDArray
