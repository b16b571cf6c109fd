"""Django's database sessions, with a quicker read."""

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from game.stats.lookups import rows_where


class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> Session | None:
        for session in rows_where(Session, session_key=self.session_key):
            if session.expire_date > timezone.now():
                return session
        self._session_key = None
        return None
