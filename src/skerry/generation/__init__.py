"""Making puzzles: new ones in the founding rulesets, and the last clues of a setter's draft."""
