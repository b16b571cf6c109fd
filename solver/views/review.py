"""Version 1.0 had a round's review here."""

from solver.coach.views.reviews import round_review as round_review
