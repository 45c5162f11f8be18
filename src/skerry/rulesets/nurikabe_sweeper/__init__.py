"""Nurikabe Sweeper: a sudoku that is also divided into ocean and islands."""
