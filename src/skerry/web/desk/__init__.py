"""The setter's desk: edits to a draft's text, and the questions asked of it."""
