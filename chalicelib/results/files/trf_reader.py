"""Reads TRF16, and the player and team lines of later versions."""

import re
import unicodedata
from dataclasses import replace
from datetime import date
from fractions import Fraction

from chalicelib.players.models import Gender
from chalicelib.results.crosstable import HALF, ONE, Game, Participant, Result, total
from chalicelib.results.files import trf_layout as at
from chalicelib.results.files import values
from chalicelib.results.files.checks import FileReading, checked, game_against
from chalicelib.results.files.trf_teams import TrfTeams
from chalicelib.results.files.values import Damaged, quoted, reading

_ROUND = re.compile(r"  ([ 0-9]{4}) ([-WB ]) (.)")
_BYES = {HALF: Result.HALF_BYE, ONE: Result.FULL_BYE}


def is_trf(lines: list[str]) -> bool:
    """A table's first cell may be 001 too, but then a separator follows it."""
    return any(re.match(r"001 +[0-9]+ |012 [^,;\t]", line) for line in lines)


def read_trf(lines: list[str]) -> FileReading:
    players: dict[str, Participant] = {}
    headers: dict[str, str] = {}
    for number, line in enumerate(lines, 1):
        if line.startswith("001"):
            with reading(f"Line {number}"):
                players[f"Line {number}"] = _player(_aligned(line).replace("\xa0", " "))
        else:
            headers[line[:3]] = line[4:].strip().lower()
    teams = TrfTeams(lines, {player.start for player in players.values()})
    for where, player in players.items():
        team, board = teams.places.get(player.start, (None, None))
        players[where] = replace(player, team=team, board=board)
    found = checked(players, round_robin=_says_round_robin(headers))
    found = teams.added_to(found)
    expected = headers.get("062", "")
    if re.fullmatch("[1-9][0-9]{0,4}", expected) and int(expected) != len(players):
        found.warnings.insert(0, f"The file announces {expected} players and lists {len(players)}.")
    return found


def _says_round_robin(headers: dict[str, str]) -> bool | None:
    kind = headers.get("092", "") + headers.get("192", "")
    if re.search("robin|berger|all.play.all", kind):
        return True
    return False if re.search("swiss|dutch", kind) else None


def _aligned(line: str) -> str:
    """Some programs pad a name to its length in UTF-8 bytes, which pulls the rest to the left."""
    point = at.POINTS.stop - 2
    if line[point : point + 1] != ".":  # an accent that was saved apart pushes it to the right
        line = unicodedata.normalize("NFC", line)
    extra = len(line.encode()) - len(line)
    if extra and line[point : point + 1] != "." and line[point - extra :].startswith("."):
        name_ends = max(at.NAME.stop - extra, at.NAME.start)
        return line[:name_ends] + " " * extra + line[name_ends:]
    return line


def _player(line: str) -> Participant:
    if "\t" in line.rstrip():
        raise Damaged("it has a tab, and the columns of a TRF are kept with spaces.")
    start = values.read_whole(line[at.START], "a start number")
    if not start or line[at.START.stop : at.SEX.start].strip():
        raise Damaged("columns 5 to 8 must hold the start number.")
    sex, points = line[at.SEX].lower(), values.read_points(line[at.POINTS])
    federation = line[at.FEDERATION].upper()
    return Participant(
        start=start,
        name=values.read_name(line[at.NAME]),
        rating=values.read_whole(line[at.RATING].strip(" -"), "a rating"),
        title=values.read_title(line[at.TITLE]),
        games=_games(line[at.FIRST_ROUND :].rstrip(), points),
        stated_points=points,
        stated_rank=values.read_place(line[at.RANK]),
        fide_id=values.read_id(line[at.ID]),
        federation=federation if re.fullmatch("[A-Z]{3}", federation) else None,
        gender=Gender.FEMALE if sex == "f" else at.SEXES.get(sex),
        birth_date=_birth_date(line[at.BIRTH]),
    )


def _games(text: str, stated: Fraction | None) -> dict[int, Game]:
    """Some programs mark a bye and leave out its result. The total then says what it is worth."""
    games, byes = {}, []
    for number, offset in enumerate(range(0, len(text), at.ROUND_WIDTH), 1):
        cell = text[offset : offset + at.ROUND_WIDTH].ljust(at.ROUND_WIDTH)
        if game := _game(cell, number):
            games[number] = game
        elif cell.strip():
            byes.append(number)
    if byes and stated is not None:
        worth = (stated - total(game.points for game in games.values())) / len(byes)
        games |= dict.fromkeys(byes, Game(_BYES[worth])) if worth in _BYES else {}
    return dict(sorted(games.items()))


def _game(cell: str, number: int) -> Game | None:
    found = _ROUND.fullmatch(cell.upper().replace("½", "=").replace("*", " "))
    result = found and (at.RESULTS.get(found[3]) or at.UNRATED_RESULTS.get(found[3]))
    if not found or not result:
        raise Damaged(f"round {number} has {quoted(cell)}, not an opponent, a color and a result.")
    opponent = values.read_whole(found[1], "a start number")
    colour = at.COLOURS.get(found[2].lower())
    return game_against(opponent, result, colour, rated=found[3] not in at.UNRATED_RESULTS)


def _birth_date(text: str) -> str | None:
    found = re.match(r"((?:19|20)[0-9]{2})(?:\D([0-9]{2})\D([0-9]{2}))?", text.strip())
    if not found:
        return None
    try:
        return date.fromisoformat("-".join(found.groups("00"))).isoformat()
    except ValueError:
        return found[1]
