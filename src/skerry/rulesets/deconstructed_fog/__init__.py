"""Deconstructed Fog: boxes to be placed under fog, and numbers in the voids between them."""
