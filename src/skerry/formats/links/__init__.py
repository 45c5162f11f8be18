"""Links to puzzles: telling them apart, unpacking them, and fetching the short ones."""
