"""Finding the steps of a solve, and putting them in a solver's words."""
