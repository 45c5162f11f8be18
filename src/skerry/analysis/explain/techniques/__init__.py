"""The techniques that solvers know by name. Each looks at a position and yields what it finds."""
