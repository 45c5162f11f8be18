"""A few neutral shapes, the marks made of them, and their rendering."""
