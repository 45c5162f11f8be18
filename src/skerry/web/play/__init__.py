"""What the player's page asks the server."""
