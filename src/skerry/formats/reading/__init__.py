"""The reader of links: marks from the drawing, statements from the prose, and the binding of the two."""
