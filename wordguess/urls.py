from django.contrib import admin
from django.urls import include, path

from game.views import joining
from wordguess import errors, privacy, views

urlpatterns = [
    path("", include("game.urls")),
    path("groups/", include("game.groups.urls")),
    path("", include("game.custom.urls")),
    path("races/", include("game.races.urls")),
    path("antiwordle/play/", include("solver.antiplay.urls")),
    path("", include("solver.urls")),
    path("", include("solver.coach.urls")),
    path("stats/carried/", include("game.carried.urls")),
    path("accounts/", include("wordguess.accounts.urls")),
    path("devices/", include("wordguess.accounts.device_urls")),
    path("join/", joining.join, name="join"),
    path("admin/", admin.site.urls),
    path("privacy/", privacy.page, name="privacy"),
    path("healthz", views.health, name="health"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
