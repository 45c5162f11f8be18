"""A shell starts a background job with Ctrl-C ignored, which the tests and their processes would inherit."""

import signal

signal.signal(signal.SIGINT, signal.default_int_handler)
