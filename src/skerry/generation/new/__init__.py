"""New puzzles in the founding rulesets. `composing` runs the rest; docs/generating.md has the method."""
