"""Skerry's own files: puzzles, answers and twist libraries."""
