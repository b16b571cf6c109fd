"""What each release offered and stored. A release made its own files, and they never change."""

from pathlib import Path

RELEASED = Path(__file__).parent
