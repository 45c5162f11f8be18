"""The player and the setter's desk: a local server, and in `page` what it gives the browser."""
