"""Boxes that the solver places, the voids between them, and the numbers that voids hold."""
