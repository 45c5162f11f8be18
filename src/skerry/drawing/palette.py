"""The colours of a picture. Grounds differ in lightness too, so that they survive a greyscale printer."""

BLACK = "#000000"
WHITE = "#ffffff"
GREY = "#c4c6c9"
SLATE = "#7d8289"
INK = "#33373d"
RULING = "#565b63"

# Lines are light enough for a digit to be read on them.
GREEN = "#5cc96b"
PURPLE = "#c48ae8"
BLUE = "#3f9bea"
ORANGE = "#f7a545"
RED = "#ef6f68"
TEAL = "#45c4bb"
YELLOW = "#f0d23c"
PINK = "#f59bc6"
SILVER = "#b4b8be"
PEACH = "#ffc7a3"
OLIVE = "#bdbb6a"
LAVENDER = "#d9cdf5"
SKY = "#a5cdf5"
STRAW = "#f8efbf"
BROWN = "#c9975b"
TURQUOISE = "#7fe4ee"

STEEL = "#3f7cb8"
FOG = "#939ca9"
MIST = "#a9b1bc"
GLASS = "#dfe1e4"
HOLE = "#d3d5d9"
RIM = "#7b8189"

LINES = {
    SILVER: "grey",
    GREY: "light grey",
    BROWN: "brown",
    GREEN: "green",
    PURPLE: "purple",
    BLUE: "blue",
    ORANGE: "orange",
    RED: "red",
    TEAL: "teal",
    PEACH: "peach",
    YELLOW: "yellow",
    PINK: "pink",
    OLIVE: "olive",
    LAVENDER: "lavender",
    TURQUOISE: "turquoise",
}
"""What a caption calls each colour that may be all that tells one kind of line from another."""

ENTRY = "#0f3489"
SUPPOSED = "#c2410c"

ROLES = {"fact": "#e8a200", "reason": "#7a4fd1", "fault": "#d92b2b"}
"""The colour of each kind of highlight."""
