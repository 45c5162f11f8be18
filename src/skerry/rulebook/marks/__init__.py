"""Marks in one cell or on a corner, and free drawing."""
