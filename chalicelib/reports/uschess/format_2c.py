"""The event, its sections and its players, each in a file of its own. No I/O."""

from collections.abc import Iterator, Sequence
from datetime import date

from chalicelib.reports.event import Files, ReportedEvent, ReportedSection, in_ascii
from chalicelib.reports.lines import as_listed
from chalicelib.reports.result_letters import letter_and_opponent
from chalicelib.reports.uschess.dbase import write_dbf
from chalicelib.results.crosstable import Game
from chalicelib.tournaments.formats import RatingBody
from chalicelib.tournaments.time_controls import UsChessSpeed

Row = dict[str, object]

MOST_SECTIONS = 99
MOST_PLAYERS = 9999

_EVENT = {
    "H_FORMAT": 5, "H_PROGRAM": 10, "H_EVENT_ID": 12, "H_NAME": 35, "H_TOT_SECT": 2,
    "H_BEG_DATE": 8, "H_END_DATE": 8, "H_AFF_ID": 8, "H_CITY": 21, "H_STATE": 2, "H_ZIPCODE": 10,
    "H_COUNTRY": 21, "H_SENDCROS": 1, "H_CTD_ID": 8, "H_ATD_ID": 8, "H_OTHER_TD": 254,
}  # fmt: skip
_SECTION = {
    "S_EVENT_ID": 12, "S_SEC_NUM": 2, "S_SEC_NAME": 30, "S_R_SYSTEM": 1, "S_TIMECTL": 40,
    "S_CTD_ID": 8, "S_ATD_ID": 8, "S_TRN_TYPE": 1, "S_TOT_RNDS": 2, "S_LST_PAIR": 4,
    "S_BEG_DATE": 8, "S_END_DATE": 8, "S_SCH_LVL": 1, "S_GR_PRIX": 1, "S_GP_PTS": 3, "S_FIDE": 1,
}  # fmt: skip
_PLAYER = {
    "D_EVENT_ID": 12, "D_SEC_NUM": 2, "D_PAIR_NUM": 4, "D_MEM_ID": 8, "D_NAME": 30, "D_STATE": 2,
    "D_RATING": 4,
}  # fmt: skip
_ROUND_WIDTH = 7

# US Chess goes by the time control. Blitz has been accepted as D, and B is untried.
_SYSTEMS: dict[UsChessSpeed | None, str] = {
    UsChessSpeed.REGULAR: "R",
    UsChessSpeed.DUAL: "D",
    UsChessSpeed.QUICK: "Q",
    UsChessSpeed.BLITZ: "D",
}


def write_2c(event: ReportedEvent, sections: Sequence[ReportedSection]) -> Files:
    numbered = list(enumerate(sections, 1))
    longest = max(section.table.rounds for section in sections)
    rounds = {number: f"D_RND{number:02}" for number in range(1, longest + 1)}
    return {
        "THEXPORT.DBF": write_dbf(_EVENT, [_event(event, len(sections))]),
        "TSEXPORT.DBF": write_dbf(_SECTION, (_section(event, *each) for each in numbered)),
        "TDEXPORT.DBF": write_dbf(
            _PLAYER | dict.fromkeys(rounds.values(), _ROUND_WIDTH),
            (row for each in numbered for row in _players(event, *each, rounds)),
        ),
    }


def _event(event: ReportedEvent, sections: int) -> Row:
    return {
        "H_FORMAT": "2C",
        "H_PROGRAM": "CLUBKNIGHT",
        "H_NAME": event.name,
        "H_TOT_SECT": sections,
        "H_BEG_DATE": f"{event.starts_on:%Y%m%d}",
        "H_END_DATE": f"{event.ends_on:%Y%m%d}",
        "H_AFF_ID": event.officials.uscf_affiliate_id,
        "H_CITY": event.city,
        "H_STATE": event.state,
        "H_ZIPCODE": event.postal_code,
        "H_COUNTRY": "USA",
        "H_SENDCROS": "N",
        "H_CTD_ID": event.officials.chief_td_id,
        "H_ATD_ID": event.officials.assistant_td_id,
        "H_OTHER_TD": ",".join(event.officials.other_td_ids),
    }


def _section(event: ReportedEvent, number: int, section: ReportedSection) -> Row:
    control, days = section.time_control, section.round_days
    part = f", {section.part}" if section.part else ""
    return {
        "S_SEC_NUM": number,
        "S_SEC_NAME": in_ascii(section.name)[: _SECTION["S_SEC_NAME"] - len(part)].rstrip() + part,
        "S_R_SYSTEM": control and _SYSTEMS[control.us_chess_speed],
        "S_TIMECTL": control,
        "S_CTD_ID": event.officials.chief_td_id,
        "S_ATD_ID": event.officials.assistant_td_id,
        "S_TRN_TYPE": "S",  # round by round, which US Chess allows for a round-robin too
        "S_TOT_RNDS": section.table.rounds,
        "S_LST_PAIR": len(section.table.players),
        "S_BEG_DATE": f"{_within(event, days.get(1, event.starts_on)):%Y%m%d}",
        "S_END_DATE": f"{_within(event, days.get(section.table.rounds, event.ends_on)):%Y%m%d}",
        "S_GR_PRIX": "N",
        "S_FIDE": "N",  # Y would ask US Chess to send it on to FIDE, which these files cannot do
    }


def _within(event: ReportedEvent, day: date) -> date:
    return min(max(day, event.starts_on), event.ends_on)


def _players(
    event: ReportedEvent, number: int, section: ReportedSection, rounds: dict[int, str]
) -> Iterator[Row]:
    speed = str(section.time_control and section.time_control.us_chess_speed).lower()
    for line in as_listed(event, section.table, RatingBody.USCHESS).players:
        details = event.details_of(line)
        yield {
            "D_SEC_NUM": number,
            "D_PAIR_NUM": line.start,
            "D_MEM_ID": line.uscf_id,
            "D_NAME": line.name,
            "D_STATE": details and details.state,
            "D_RATING": event.rating_of(line, RatingBody.USCHESS, speed) or "0",
            **{name: _cell(line.game(each)) for each, name in rounds.items()},
        }


def _cell(game: Game) -> str:
    letter, opponent = letter_and_opponent(game)
    return f"{letter}{opponent}{game.colour[0].upper() if opponent and game.colour else ''}"
