"""The questions that Skerry answers about a puzzle."""
