"""Skerry: a workbench for hybrid variant sudoku."""
