"""Rules of the setter's own."""

from skerry.twists.twist import Twist, TwistClue, TwistRule
