"""Making puzzles in any rules. `pipeline` runs the rest, and docs/generating.md has the method."""
