"""Skerry: a workbench for hybrid variant sudoku.

>>> import skerry
>>> skerry.solve("sweeper-6-easy").verdict
'unique'

The names in `skerry.__all__` are public, as docs/python.md describes them. Every module inside this package
is internal, and may change with any version.
"""

import lazy_loader

from skerry.version import __version__

# Each name in `__init__.pyi` is imported on first use, so that a command pays only for what it runs.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
