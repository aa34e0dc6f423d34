"""Reasons that read the same under every set of rules."""

from chalicelib.pairing.answer import PairingReason
from chalicelib.pairing.contenders import Contender


def say_score(halves: int) -> str:
    figure = f"{halves // 2 or ''}½" if halves % 2 else str(halves // 2)
    return f"{figure} point{'' if halves in (1, 2) else 's'}"


def why_these_scores(
    rule: str, players: tuple[Contender, Contender], halves: tuple[int, int]
) -> list[PairingReason]:
    """`halves` are the scores that they were paired on."""
    reasons = [
        PairingReason(
            "Acceleration",
            f"{{0}} has {say_score(paired_on - player.halves)} added, for pairing only.",
            (player.start,),
        )
        for player, paired_on in zip(players, halves, strict=True)
        if paired_on != player.halves
    ]
    if halves[0] == halves[1]:
        return [
            PairingReason(rule, f"Both are in the group with {say_score(halves[0])}."),
            *reasons,
        ]
    high, low = players if halves[0] > halves[1] else players[::-1]
    words = f"{{0}} drops from {say_score(max(halves))} to meet {{1}}, on {say_score(min(halves))}."
    return [PairingReason(rule, words, (high.start, low.start)), *reasons]


def chosen_by_hand(start: int) -> PairingReason:
    return PairingReason("Director", "The director gave {0} the bye.", (start,))
