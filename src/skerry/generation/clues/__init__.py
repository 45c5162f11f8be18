"""The solutions that a draft could have, and the clues that are true of one."""
