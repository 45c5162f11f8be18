"""Lines that the solver draws."""
