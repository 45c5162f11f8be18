import shutil
import sys
import webbrowser
from argparse import ArgumentParser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from sitebuild import archives
from sitebuild.runtime import HERE
from sitebuild.site import SERVICE_WORKER, site


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None: ...


def main() -> None:
    parser = ArgumentParser(prog="python -m sitebuild", description="Build the static site.")
    parser.add_argument("folder", type=Path, help="where to put it, in place of an earlier build")
    parser.add_argument(
        "--serve", type=int, metavar="PORT", help="then serve it on this machine, and open it"
    )
    options = parser.parse_args()
    folder: Path = options.folder
    if folder.exists() and not (folder / SERVICE_WORKER).exists() and any(folder.rglob("*")):
        sys.exit(f"{folder} holds something other than a built site, so it is left alone")
    files = site(HERE.parent / "build" / "site-runtime")
    shutil.rmtree(folder, ignore_errors=True)
    archives.write(folder, files)
    print(f"{folder} holds the site: {len(files)} files.", flush=True)
    if options.serve is not None:
        _serve(folder, options.serve)


def _serve(folder: Path, port: int) -> None:
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(_Quiet, directory=folder))
    except OSError as error:
        sys.exit(f"cannot listen on port {port} ({error.strerror}); choose another with `make play PORT=N`")
    with server, suppress(KeyboardInterrupt):
        print(
            f"Skerry is at {(url := f'http://127.0.0.1:{server.server_port}/')} (Ctrl-C stops it)", flush=True
        )
        webbrowser.open(url)
        server.serve_forever()


if __name__ == "__main__":
    main()
