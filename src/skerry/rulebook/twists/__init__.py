"""Rules of the setter's own."""

from skerry.rulebook.twists.twist import Twist, TwistClue, TwistRule

__all__ = ["Twist", "TwistClue", "TwistRule"]
