"""A position: each player's score, colours and opponents, without the games behind them."""

from collections import Counter
from decimal import Decimal
from typing import Annotated, Self

from pydantic import BaseModel, Field, model_validator

from chalicelib.pairing.contenders import Contender, PastRound, RoundToPair
from chalicelib.results.crosstable import Colour, Result
from chalicelib.tournaments.models import MOST_ROUNDS

# These rounds are worth nothing, and the whole score is carried.
_ROUNDS = {
    "W": PastRound(Result.DRAW, colour=Colour.WHITE),
    "B": PastRound(Result.DRAW, colour=Colour.BLACK),
    "X": PastRound(Result.PAIRING_BYE),
}


class PositionPlayer(BaseModel):
    id: Annotated[int, Field(ge=1)]
    rating: Annotated[int | None, Field(ge=0, le=9999)] = None
    score: Annotated[Decimal, Field(ge=0, le=MOST_ROUNDS, multiple_of=Decimal("0.5"))]
    colours: Annotated[str, Field(pattern="^[WBXwbx]*$")] = ""
    opponents: list[int] = []


class Position(BaseModel):
    round: Annotated[int, Field(ge=1, le=MOST_ROUNDS)]
    accelerated: bool = False
    players: list[PositionPlayer]

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if len({player.id for player in self.players}) < len(self.players):
            raise ValueError("Two players have the same id.")
        if any(len(player.colours) >= self.round for player in self.players):
            raise ValueError("A player has more colors than there have been rounds.")
        return self


def as_round(position: Position, total: int | None, toss: Colour) -> RoundToPair:
    met = {player.id: Counter(player.opponents) for player in position.players}
    for player in position.players:
        for opponent in met.keys() & player.opponents:
            met[opponent][player.id] = max(met[opponent][player.id], 1)
    contenders = [
        Contender(
            start=player.id,
            rating=player.rating or None,
            past=[
                _ROUNDS[letter] for letter in player.colours.upper().rjust(position.round - 1, "X")
            ],
            carried=int(2 * player.score),
            met=met[player.id],
        )
        for player in position.players
    ]
    return RoundToPair(
        number=position.round,
        total=total or position.round,
        contenders=contenders,
        first_colour=toss,
        accelerated=position.accelerated,
    )
