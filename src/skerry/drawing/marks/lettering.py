"""Room for short labels. It is estimated, so that a rule's shapes need no font."""

FIGURE_WIDTH = 0.58
"""The width of a digit at size 1."""


def room(text: str, size: float) -> float:
    return len(text) * FIGURE_WIDTH * size


def fitted(text: str, size: float, width: float) -> float:
    """This size, or a smaller one if the text would be wider than `width`."""
    return min(size, width / room(text or " ", 1))
