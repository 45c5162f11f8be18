"""From a setter's sentences to the statements that they make."""
