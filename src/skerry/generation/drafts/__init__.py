"""The last clues of a setter's draft, in any rules. `finishing` runs the rest."""
