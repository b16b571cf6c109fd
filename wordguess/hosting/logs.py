import logging
import re

# A reset link, or a seat's, is as good as a password until it is used.
RESET_TOKEN = re.compile(r"(/accounts/reset/[^/\s]+/|/groups/seat/)[^/\s]+")


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        if record.name == "django.security.DisallowedHost":  # Any scanner can cause it.
            record.exc_info = record.exc_text = None
        return RESET_TOKEN.sub(r"\1[hidden]", super().format(record))
