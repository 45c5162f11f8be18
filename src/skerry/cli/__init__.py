"""The command `skerry`: a thin shell over the public functions, with a module for each command."""


def main() -> None:
    from skerry.cli.exits import guarded

    # Loading is guarded too, so that an early Ctrl-C or a broken install cannot look like a verdict.
    with guarded():
        from skerry.cli.app import app

        app(prog_name="skerry")
