"""Every request that the page can make. All lie under `/_/`, and may change with any version."""

from skerry.web import backup, gallery
from skerry.web.desk import routes as desk
from skerry.web.play import routes as play

ROUTES = [*gallery.ROUTES, *backup.ROUTES, *play.ROUTES, *desk.ROUTES]
