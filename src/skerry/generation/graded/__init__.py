"""Choosing clues by the solve that they give. `composing` runs the rest."""
