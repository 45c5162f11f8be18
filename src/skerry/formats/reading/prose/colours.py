"""How near a colour is to the word that a setter has for it."""

import colorsys
from functools import lru_cache

from skerry.formats.reading.prose.words import plain_word
from skerry.model.statements import Look

FAR = 62
"""A colour is not called by a word that is further from it than this."""
ALIKE = 16
"""Colours that fit a word this nearly as well are taken for shades of one."""

_HUES = {
    "red": (356, 0.55),
    "maroon": (350, 0.3),
    "salmon": (8, 0.72),
    "coral": (14, 0.65),
    "peach": (24, 0.8),
    "brown": (26, 0.38),
    "orange": (30, 0.58),
    "beige": (36, 0.8),
    "tan": (36, 0.68),
    "amber": (42, 0.5),
    "gold": (46, 0.55),
    "yellow": (55, 0.6),
    "olive": (62, 0.45),
    "lime": (95, 0.6),
    "green": (118, 0.55),
    "mint": (152, 0.72),
    "teal": (172, 0.5),
    "turquoise": (174, 0.6),
    "aqua": (180, 0.6),
    "cyan": (184, 0.6),
    "blue": (212, 0.6),
    "navy": (230, 0.3),
    "indigo": (258, 0.45),
    "lavender": (268, 0.82),
    "lilac": (282, 0.78),
    "violet": (284, 0.62),
    "purple": (286, 0.58),
    "magenta": (305, 0.58),
    "fuchsia": (305, 0.58),
    "pink": (322, 0.78),
}
"""The hue in degrees, and the usual lightness."""
_GREYS = {"black": (0, 0.25), "grey": (0.25, 0.95), "silver": (0.55, 0.95), "white": (0.96, 1)}
"""The range of lightness."""
COLOURS = {plain_word(word): word for word in (*_HUES, *_GREYS, "shaded", "coloured")}


def lightness(rgb: str) -> float:
    channels = bytes.fromhex(rgb[1:])
    return (max(channels) + min(channels)) / 510


@lru_cache(maxsize=4096)
def _distance(word: str, rgb: str) -> float:
    channels = [each / 255 for each in bytes.fromhex(rgb[1:])]
    hue, light, saturation = colorsys.rgb_to_hls(*channels)
    grey = max(channels) - min(channels) < 0.05 or saturation < 0.16 or light < 0.1
    if word in ("shaded", "coloured"):
        return 2 * FAR if light > 0.96 else 10 if grey == (word == "shaded") else 45
    if word in _GREYS:
        low, high = _GREYS[word]
        off = max(low - light, light - high, 0)
        return (off > 0) * 30 + (1000 if word == "white" or light > 0.96 else 45) * off + 2 * FAR * (not grey)
    wanted, usual = _HUES[word]
    return abs((hue * 360 - wanted + 180) % 360 - 180) + 30 * abs(light - usual) + 2 * FAR * grey


def distance(word: str, look: Look) -> float:
    """A mark goes by its fill, and a ring by its rim too. One without a colour just fits any word."""
    if not (look.fill or look.stroke):
        return FAR - 1
    hollow = look.fill is None or lightness(look.fill) > 0.96
    found = [_distance(word, look.fill or "#ffffff")] if look.form else []
    if look.stroke and (hollow or not look.form):
        found.append(_distance(word, look.stroke) + 25 * bool(look.form))
    return min(found)
