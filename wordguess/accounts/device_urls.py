from django.urls import path

from wordguess.accounts import device_views

app_name = "devices"
urlpatterns = [
    path("", device_views.own_devices, name="own"),
    path("new/", device_views.new_code, name="new"),
    path("waiting/", device_views.waiting, name="waiting"),
    path("link/", device_views.link, name="link"),
    path("unlink/", device_views.unlink_this, name="unlink"),
    path("unlink-others/", device_views.unlink_others, name="unlink-others"),
    path("dismiss/", device_views.dismiss_absence, name="dismiss"),
]
