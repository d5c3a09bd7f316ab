"""Compiles the hot modules where it can, and otherwise builds the whole library as pure Python.

`TWEENS_COMPILE=0` asks for the pure build, and `TWEENS_COMPILE=1` makes a failure an error.

Each module with a `.pxd` file beside it is compiled from its own `.py` source. The `.pxd` only
declares C types. A module gets one only if that makes its work 1.5 times as fast, and the loop of a
scene would gain a tenth at most. A wheel suits one Python version, as the stable ABI would lose the
gain. Everything else is in `pyproject.toml`.
"""

import os
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Extension, setup

# Without the GIL, reading a compiled driver while another thread updates it crashes the
# interpreter. So a free-threaded Python compiles only the curves, whose state never changes.
PACKAGES = ["easing"] if sysconfig.get_config_var("Py_GIL_DISABLED") else ["easing", "tweens"]

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # Cython's own type errors would replace the library's.
    "auto_pickle": False,  # The classes pickle the same way in both builds.
    "binding": False,  # The interpreter has fast paths for plain built-in functions.
    "embedsignature": True,  # With the next line: `inspect` works, and docstrings are unchanged.
    "embedsignature.format": "clinic",
    "freethreading_compatible": True,  # Or an import would turn the GIL on. See `PACKAGES`.
}


def extensions(folder: str) -> list[Extension]:
    """The modules to compile, whose C source is written into `folder`."""
    from Cython.Build import cythonize

    # Fused multiply-adds round differently, and results must equal the pure build's.
    flags = ["/fp:precise"] if sys.platform == "win32" else ["-ffp-contract=off", "-g0"]
    flags += ["-fno-plt"] if sys.platform == "linux" else []
    sidecars = sorted(path for top in PACKAGES for path in Path(top).rglob("*.pxd"))
    modules = [
        Extension(
            ".".join(path.with_suffix("").parts),
            [str(path.with_suffix(".py"))],
            extra_compile_args=flags,
            define_macros=[("CYTHON_UNPACK_METHODS", "0")],  # Sources are seldom bound methods.
        )
        for path in sidecars
    ]
    return cythonize(modules, build_dir=folder, compiler_directives=DIRECTIVES)


def build(*, is_compiled: bool) -> None:
    # A wheel takes in whatever its build folder holds. Each attempt gets a new folder, so that
    # nothing is left over from an earlier version, or from an attempt that failed half-way.
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        setup(
            ext_modules=extensions(folder) if is_compiled else [],
            options={"build": {"build_base": folder, "parallel": os.cpu_count()}},
        )


choice = os.environ.get("TWEENS_COMPILE", "").strip()
if choice not in ("", "0", "1"):
    sys.exit(
        f"TWEENS_COMPILE is {choice!r}; set it to 0 for the pure build, to 1 for the compiled "
        "build, or leave it unset to compile where that is possible"
    )

# Only a wheel is compiled. An editable install has a command of its own, so edits take effect.
if choice == "0" or "bdist_wheel" not in sys.argv:
    build(is_compiled=False)
elif choice == "1":
    build(is_compiled=True)
elif sys.implementation.name != "cpython":
    build(is_compiled=False)  # PyPy runs Python faster than it calls C.
else:
    try:
        build(is_compiled=True)
    except (Exception, SystemExit) as error:  # `setup` exits when the C compiler fails.
        print(f"tweens was not compiled, so it is built as pure Python: {error}", file=sys.stderr)
        build(is_compiled=False)
