"""What a roster's columns can hold, and how their headers are usually spelled."""

from chalicelib.sheets.columns import IGNORE, Vocabulary, header_key

# The first spelling is the one that pages show.
_SPELLINGS = {
    "name": ["Name", "Player", "Player name", "Full name", "Student", "Student name"],
    "first_name": ["First name", "First", "Given name", "Forename"],
    "last_name": ["Last name", "Last", "Surname", "Family name"],
    "email": ["Email", "Email address", "Parent email", "Contact email"],
    "phone": ["Phone", "Phone number", "Telephone", "Mobile", "Cell"],
    "section": ["Section", "Sec", "Sect", "Division"],
    "uscf_id": ["US Chess ID", "USCF ID", "USCF #", "USCF number"],
    "uscf_rating": ["US Chess rating", "USCF rating"],
    "fide_id": ["FIDE ID", "FIDE number", "ID FIDE"],
    "fide_rating": ["FIDE rating", "FIDE Elo"],
    "nwsrs_id": ["NWSRS ID"],
    "nwsrs_rating": ["NWSRS rating"],
    "rating": ["Rating", "Rtg"],
    "team": ["Team or school", "Team", "School", "Club", "Team / School"],
    "grade": ["Grade", "Grd", "Gr"],
    "gender": ["Gender", "Sex"],
    "birth_date": ["Birth date", "Date of birth", "DOB", "Birthday", "Birth year"],
    "title": ["Title"],
    "notes": ["Notes", "Note", "Comments"],
    "status": ["Status"],
    "chesscom_username": ["Chess.com username", "Chess.com"],
    "lichess_username": ["Lichess username", "Lichess"],
    IGNORE: ["Do not import", "Timestamp", "Registered At", "Payment Type", "Amount Paid"],
}

LABELS = {field: spellings[0] for field, spellings in _SPELLINGS.items()}
VOCABULARY: Vocabulary = {
    header_key(spelling): field for field, spellings in _SPELLINGS.items() for spelling in spellings
}
