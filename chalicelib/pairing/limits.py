"""The most players that each engine pairs in one round. docs/performance.md has the times."""

from chalicelib.pairing.request import PairingRules

MOST_IN_A_REQUEST = {PairingRules.USCHESS: 600, PairingRules.FIDE_DUTCH: 100}
MOST_IN_A_JOB = {PairingRules.USCHESS: 3000, PairingRules.FIDE_DUTCH: 1000}
MOST_TEAMS_IN_A_REQUEST = 30
MOST_TEAMS_IN_A_JOB = 150
