from django.urls import path

from game.groups.views import group, joining, managing

app_name = "groups"
urlpatterns = [
    path("", joining.own_groups, name="own"),
    path("new/", joining.new_group, name="new"),
    path("join/<slug:token>/", joining.join, name="join"),
    path("places/<slug:variant>/", group.own_places, name="places"),
    path("<int:pk>/", group.group_page, name="group"),
    path("<int:pk>/live/", group.live, name="live"),
    path("<int:pk>/play/", joining.play_today, name="play"),
    path("<int:pk>/settings/", managing.settings_page, name="settings"),
    path("<int:pk>/nickname/", managing.change_nickname, name="nickname"),
    path("<int:pk>/leave/", managing.leave, name="leave"),
    path("<int:pk>/rename/", managing.rename, name="rename"),
    path("<int:pk>/renew/", managing.renew_link, name="renew"),
    path("<int:pk>/delete/", managing.delete_group, name="delete"),
    path("<int:pk>/members/<int:member>/remove/", managing.remove_member, name="remove"),
    path("<int:pk>/members/<int:member>/hand-over/", managing.hand_over, name="hand-over"),
]
