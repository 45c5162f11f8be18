"""Making puzzles: new ones in a named ruleset, and the last clues of a setter's draft."""
