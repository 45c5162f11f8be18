"""The twist language: Python's syntax, interpreted over the logic and never handed to Python to run."""
