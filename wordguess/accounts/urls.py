from django.urls import path
from django.views.generic import TemplateView

from wordguess.accounts import data_views, views

urlpatterns = [
    path("", data_views.account, name="account"),
    path("export.json", data_views.export_json, name="export_json"),
    path("history.csv", data_views.export_csv, name="export_csv"),
    path("import/", data_views.import_json, name="import"),
    path("signup/", views.sign_up, name="signup"),
    path("login/", views.SignInView.as_view(), name="login"),
    path("logout/", views.SignOutView.as_view(), name="logout"),
    path("email/", views.change_email, name="change_email"),
    path("delete/", views.delete_account, name="delete_account"),
    path("delete-record/", data_views.delete_record, name="delete_record"),
    path("password_change/", views.PasswordChangeView.as_view(), name="password_change"),
    path("password_reset/", views.PasswordResetView.as_view(), name="password_reset"),
    path(
        "password_reset/done/",
        TemplateView.as_view(template_name="accounts/password_reset_done.html"),
        name="password_reset_done",
    ),
    path(
        "reset/<uidb64>/<token>/",
        views.PasswordResetConfirmView.as_view(),
        name="password_reset_confirm",
    ),
]
