"""The routes of the desk."""

from starlette.routing import Route

ROUTES: list[Route] = []
