"""Constraints as clauses, and an incremental search over them. Nothing here knows a puzzle rule."""
