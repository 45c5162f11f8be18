"""New puzzles in a named ruleset. `composing` runs the rest; docs/generating.md has the method."""
