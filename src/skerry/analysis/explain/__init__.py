"""Finding the steps of a solve."""
