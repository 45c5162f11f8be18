"""Worker processes that each do one task at a time, so that a task can be ended, or crash, by itself.

They are plain child interpreters. Those of `multiprocessing` would run the user's script again, and cannot
be started from a Dask worker.
"""

from skerry.runtime.workers.pool import Pool, Task
from skerry.runtime.workers.process import Died, OutOfMemory, Overdue

__all__ = ["Died", "OutOfMemory", "Overdue", "Pool", "Task"]
