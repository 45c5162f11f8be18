"""Many puzzles solved or made, a line for each, on local processes or a Dask cluster."""
