from django.contrib import admin
from django.contrib.auth.admin import UserAdmin

from wordguess.accounts.models import User

admin.site.site_header = admin.site.site_title = "Word Guess admin"
admin.site.register(User, UserAdmin)
