from django.urls import path

from game.groups.views import group, joining, managing, pasting

app_name = "groups"
urlpatterns = [
    path("", joining.own_groups, name="own"),
    path("new/", joining.new_group, name="new"),
    path("join/<slug:token>/", joining.join, name="join"),
    path("seat/<slug:token>/", joining.take_seat, name="seat"),
    path("places/<slug:variant>/", group.own_places, name="places"),
    path("<id:pk>/", group.group_page, name="group"),
    path("<id:pk>/live/", group.live, name="live"),
    path("<id:pk>/play/", joining.play_today, name="play"),
    path("<id:pk>/results/", pasting.add_results, name="results"),
    path("<id:pk>/results/senders/", pasting.add_chat, name="senders"),
    path("<id:pk>/results/<id:result>/remove/", pasting.remove_result, name="remove-result"),
    path("<id:pk>/uploads/<id:upload>/undo/", pasting.undo_upload, name="undo-upload"),
    path("<id:pk>/take-over/", managing.take_over, name="take-over"),
    path("<id:pk>/owner-knows/", managing.acknowledge_owning, name="owner-knows"),
    path("<id:pk>/settings/", managing.settings_page, name="settings"),
    path("<id:pk>/nickname/", managing.change_nickname, name="nickname"),
    path("<id:pk>/leave/", managing.leave, name="leave"),
    path("<id:pk>/rename/", managing.rename, name="rename"),
    path("<id:pk>/renew/", managing.renew_link, name="renew"),
    path("<id:pk>/delete/", managing.delete_group, name="delete"),
    path("<id:pk>/members/<id:member>/rename/", managing.rename_empty_seat, name="rename-seat"),
    path("<id:pk>/members/<id:member>/seat/", managing.offer_seat, name="offer-seat"),
    path("<id:pk>/members/<id:member>/remove/", managing.remove_member, name="remove"),
    path("<id:pk>/members/<id:member>/hand-over/", managing.hand_over, name="hand-over"),
]
