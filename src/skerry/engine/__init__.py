"""What analysis asks of a search, and in `sat` the search that answers."""
