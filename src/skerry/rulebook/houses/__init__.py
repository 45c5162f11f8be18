"""Rows, columns, boxes and the other rules against repeats."""
