"""Regions that the solver finds."""
