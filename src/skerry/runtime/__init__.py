"""Where and how the work runs: threads, worker processes, batches, and the files that they read and write."""
