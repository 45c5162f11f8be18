"""Putting steps into a solver's words."""
