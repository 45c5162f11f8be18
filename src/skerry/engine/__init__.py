"""What analysis asks of a search, and in `sat` the engine that answers."""
