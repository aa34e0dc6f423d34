"""A school's sign-up sheet, left in review for the demo's director to finish."""

import requests

from chalicelib.gateways.context import Context
from chalicelib.rosters.commands import NewImport
from chalicelib.rosters.review.upload import start_import

_SIGN_UPS = """Alder Street chess club: spring sign-ups

Student name,Parent email,USCF,Rating,Grd,Homeroom,Division,Status
"Fenwright, Milo",,99200004,790,4th,Room 12,Scholastic,
Wren McTavery,wren@example.com,99100001,2180,12,Room 3,Open,
Zoë Larkmead,larkmead@example.com,NONE,unrated,Kindergarten,Room 1,K-6,
Ansel Larkmead,larkmead@example.com,NONE,412P6,2nd,Room 7,K-6,
Inés Barrowdale,barrowdale@example.com,,"1,050",5/6,Room 14,K-6,
Kofi Thistlewood,thistlewood@example.com,,640,3,Room 9,K-6,Withdrawn
Ansel Larkmead,larkmead@example.com,NONE,412P6,2nd,Room 7,K-6,
"""


def upload_sign_ups(owner: Context, tournament_id: str) -> None:
    started = start_import(owner, tournament_id, NewImport(filename="Alder Street sign-ups.csv"))
    form, file = started.upload, {"file": _SIGN_UPS.encode()}
    requests.post(form.url, form.fields, files=file, timeout=10).raise_for_status()
