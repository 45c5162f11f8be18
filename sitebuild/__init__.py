"""Builds the static site: the page, Python for the browser, and what makes them work offline."""
