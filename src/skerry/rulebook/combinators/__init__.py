"""Rules made of other rules: clues in doubt, and clues that read cells off the grid."""
