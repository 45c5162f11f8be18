"""The layer of shades, and the rules that read it."""
