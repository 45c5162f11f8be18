"""Clues beside a row or column."""
