"""The playing hall: boards, volunteers and players' own reports."""
