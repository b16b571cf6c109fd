from django.contrib import admin

from game.admin import RoundAdmin
from solver.antiplay.models import AntiRound

admin.site.register(AntiRound, RoundAdmin)
