"""What the columns of a list of players can hold, and how their headers are spelled.

Where two columns could hold one field, the spelling that is listed earlier has it.
"""

from itertools import product

from chalicelib.sheets.columns import IGNORE

LABELS = {
    "name": "Name",
    "first_name": "First name",
    "last_name": "Last name",
    "last_name_prefix": "Start of the last name",
    "email": "Email",
    "phone": "Phone",
    "section": "Section",
    "uscf_id": "US Chess ID",
    "uscf_rating": "US Chess rating",
    "fide_id": "FIDE ID",
    "fide_rating": "FIDE rating",
    "nwsrs_id": "NWSRS ID",
    "nwsrs_rating": "NWSRS rating",
    "rating": "Rating",
    "team": "Team",
    "grade": "Grade",
    "gender": "Gender",
    "birth_date": "Birth date",
    "title": "Title",
    "notes": "Notes",
    "status": "Status",
    "chesscom_username": "Chess.com username",
    "lichess_username": "Lichess username",
    IGNORE: "Do not import",
}


def _list(spellings: str) -> list[str]:
    return [each.strip() for each in spellings.split(",")]


def _either_way(these: str, those: str) -> list[str]:
    pairs = product(_list(these), _list(those))
    return [f"{a} {b}" for pair in pairs for a, b in (pair, reversed(pair))]


_PLAYER = "player, players, student, students, child, childs, participant, participants, kid"
_PARENT = "contact, parent, parents, guardian, parent guardian, parent or guardian, family"
_US_CHESS = "uscf, us chess, us chess federation, uscf us chess, us chess uscf, us"
_ID = (
    "id, number, no, nr, num, id number, id no, identification, member id, membership id, "
    "member number, membership number, code, nummer, numero, codigo, kennung, kenn, ident"
)
_RATING = (
    "rating, rtg, rtng, elo, elozahl, elo rating, regular, regular rating, reg, reg rating, "
    "standard, standard rating, std, std rating, classical, classical rating, classement"
)
_NATIONAL = (
    "national, nat, n, nacional, nationale, nationaal, nac, local, club, "
    "cfc, ecf, acf, nzcf, icu, knsb, kbsb, frbe, feda, ffe, fsi, cbx, dsb, aicf"
)
_USERNAME = "username, user, handle, name, id, account, nickname"

# The header settles it, unless the values plainly are something else.
SURE = {
    "name": [
        *_either_way(_PLAYER, "name, full name"),
        *_list("name, full name, player, student, participant, child, entrant, competitor, names"),
        *_list("players, students, participants, mem name, member name, attendee name"),
        *_either_way("first, first name, given name", "last, last name, surname, family name"),
        *_either_way("first and, last and", "first name, last name"),
        *_either_way("name", "surname, first last, last first, and surname"),
        *_either_way("vorname", "name, nachname"),
        *_either_way("prenom", "nom"),
        *_either_way("nombre", "apellidos, apellido"),
        *_list("spieler, spielername, teilnehmer, vor und nachname, vollstandiger name"),
        *_list("nom, joueur, nom complet, nom et prenom, prenom et nom, nom du joueur"),
        *_list("nombre, jugador, nombre completo, nombre y apellidos, nombre y apellido"),
        *_list("apellidos y nombre, apellidos y nombres, nombres y apellidos, nombres"),
        *_list("naam, speler, deelnemer, volledige naam, voor en achternaam, nome, jogador"),
    ],
    "first_name": [
        *_either_way(_PLAYER, "first name, first, given name"),
        *_list("first name, first, given name, given names, forename, fname, name first"),
        *_list("vorname, prenom, nombre de pila, voornaam, roepnaam"),
    ],
    "last_name": [
        *_either_way(_PLAYER, "last name, last, surname, family name"),
        *_list("last name, last, surname, family name, lname, name last, nachname, familienname"),
        *_list("nom de famille, apellidos, apellido, achternaam, familienaam, cognome, sobrenome"),
        *_list("primer apellido, apellido paterno, apellido 1"),
    ],
    "last_name_prefix": _list("tussenvoegsel, tussenvoegsels, voorvoegsel, voorvoegsels"),
    "email": [
        *_list("email, email address, mail, email id, mail address, email adresse, mailadresse"),
        *_list("courriel, adresse email, adresse mail, correo, correo electronico, emailadres"),
        *_list("direccion de correo electronico, email de contacto, email der eltern"),
        *_either_way(f"{_PLAYER}, {_PARENT}", "email, email address"),
    ],
    "phone": [
        *_list("phone, phone number, phone no, telephone, telephone number, tel"),
        *_either_way("cell, mobile, contact, home", "phone, number, phone number, no"),
        *_list("cell, mobile, telefon, telefonnummer, handy, handynummer, mobil, portable"),
        *_list("numero de telephone, telefono, movil, celular, numero de telefono, telefoon"),
        *_list("telefoonnummer, mobiel, gsm, telefone, whatsapp, whatsapp number"),
        *_list("telephone portable, telefono de contacto, telefono movil, mobiel nummer"),
        *_either_way(f"{_PLAYER}, {_PARENT}", "phone, phone number, cell, cell phone, mobile"),
    ],
    "section": _list(
        "section, sec, sect, section name, tournament section, division, div, sektion, "
        "seccion, sectie"
    ),
    "uscf_id": _either_way(_US_CHESS, _ID),
    "uscf_rating": _either_way(_US_CHESS, _RATING),
    "fide_id": [*_either_way("fide", _ID), "fin"],
    "fide_rating": [
        *_either_way("fide, int, international, internacional", _RATING),
        *_list("rtgi, irtg, eloi, frtg, srtng"),
    ],
    "nwsrs_id": _either_way("nwsrs, nw, northwest", _ID),
    "nwsrs_rating": _either_way("nwsrs, nw, northwest", _RATING),
    "rating": [
        *_list("rating, rtg, rtng, dwz, wertungszahl, nwz, chess rating, other rating"),
        *_either_way("standard, std, classical, initial", "rating, elo"),
        *_either_way(_NATIONAL, "rating, rtg, elo"),
    ],
    "team": [
        *_list("team, team name, team or school, team school, school team, school or team"),
        *_list("team code, school, school name, name of school, school attending, school club"),
        *_list("school or club, club school, club or school, team club, club team, club"),
        *_list("club name, chess club, club city, mannschaft, schule, verein, vereinsname"),
        *_list("verein ort, equipe, ecole, etablissement, club ville, equipo, colegio, escuela"),
        *_list("club ciudad, vereniging, ploeg, clubnaam, clube, equipa, squadra, circolo"),
        *_list("name der schule, nom du club, nom de l ecole, club o colegio, centro educativo"),
    ],
    "grade": _list(
        "grade, grd, grade level, school grade, grade in school, klassenstufe, schulklasse"
    ),
    "gender": _list(
        "gender, sex, m f, m w, m w d, m v, h f, h m, male female, geschlecht, sexe, genre, "
        "sexo, genero, geslacht, sesso"
    ),
    "birth_date": _list(
        "birth date, date of birth, dob, birthday, birth, born, bday, geburtsdatum, geburtstag, "
        "geboren, geb, geb datum, date de naissance, naissance, ne le, ne e le, date naissance, "
        "fecha de nacimiento, fecha nacimiento, nacimiento, fecha nac, f nac, geboortedatum, "
        "data de nascimento, nascimento, data di nascita, birth year, year of birth, yob, byear, "
        "geburtsjahr, jahrgang, annee de naissance, ano de nacimiento, geboortejaar, geb jaar, "
        "geb jahr, geburt"
    ),
    "title": [
        *_list("title, ttl, tit, chess title, titel, titre, titulo, titolo"),
        *_either_way("fide", "title, titel, titre, titulo"),
    ],
    "notes": _list(
        "notes, note, comments, comment, memo, remarks, comments questions, questions comments, "
        "questions or comments, comments or questions, additional comments, notizen, bemerkung, "
        "bemerkungen, anmerkungen, kommentar, commentaire, commentaires, remarques, notas, "
        "observaciones, comentarios, opmerking, opmerkingen"
    ),
    "status": _list(
        "status, registration status, entry status, attendee status, statut, withdrawn, withdrew"
    ),
    "chesscom_username": _either_way("chess com", _USERNAME),
    "lichess_username": _either_way("lichess, lichess org", _USERNAME),
    IGNORE: [
        *_list("registered at, payment type, payment status, payment option, amount paid, paid"),
        *_list("amount refunded, amount owed"),
        *_list("owed, promo code, discount, confirmation number, checked in, check in, byes"),
        *_list("bye rounds, rounds, timestamp, zeitstempel, horodateur, marca temporal"),
        *_list("tijdstempel, registration date, address, city, state, zip, zip code, country"),
        *_list("fed, federation, rank, rk, sno, pts, points, score, exp, expires, expiration"),
        *_list("expiration date, exp1, exp2, tb1, tb2, tb3, rating type, isaval, idnat, fixed"),
        *_list("exp date, expired, uscf expiration, uscf exp, submission date, order date"),
        *_list("start time, completion time, startnr, land, fede, ligue, pays, pais"),
    ],
}

# The header means several things, so the values choose. If they fit none, the director is asked.
BY_VALUES = {
    "uscf_id": _list(f"{_US_CHESS}, uscf membership, us chess membership"),
    "uscf_rating": _list(_US_CHESS),
    "fide_id": ["fide"],
    "fide_rating": _list("fide, fide rate"),
    "nwsrs_id": _list("nwsrs, id, id2, id number, player id"),
    "nwsrs_rating": ["nwsrs"],
    "rating": _list(
        "elo, elo rating, elozahl, rate, classement, classement elo, regular rating, cfc, ecf"
    ),
    "grade": _list("gr, grado"),
    "gender": _list("g, s, sx"),
    "birth_date": _list("year, jahr, jg, annee, ano, jaar"),
    "email": _list("username, contact, contact info"),
    "phone": _list("contact, contact info"),
    "chesscom_username": ["chess com"],
    "lichess_username": _list("lichess, lichess org"),
}

# The director is always asked, and this is offered.
PERHAPS = {
    "section": _list(
        "group, category, tournament, event, gruppe, turnier, groupe, categorie, tournoi, grupo, "
        "categoria, torneo, groep, toernooi"
    ),
    "grade": _list("class, klasse, classe, curso, klas, school year"),
}
