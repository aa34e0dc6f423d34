"""The flags of `clubknight report`, apart from it so that no other verb imports it."""

import argparse
from pathlib import Path

# By the field that it fills: the flag and its help.
FLAGS = {
    "name": ("--name", "the event's name"),
    "starts_on": ("--starts-on", "its first day, such as 2027-03-13"),
    "ends_on": ("--ends-on", "its last day, if that is another"),
    "time_control": ("--time-control", "such as G/60;d5"),
    "city": ("--city", "where it was played"),
    "state": ("--state", "two letters"),
    "postal_code": ("--postal-code", "of where it was played"),
    "uscf_affiliate_id": ("--affiliate", "the US Chess affiliate's ID"),
    "chief_td_id": ("--chief-td", "the chief TD's US Chess ID"),
    "assistant_td_id": ("--assistant-td", "the assistant chief TD's"),
    "other_td_ids": ("--other-tds", "other TDs' IDs, with commas between them"),
    "chief_arbiter": ("--chief-arbiter", "for FIDE: a name and a FIDE ID"),
    "deputy_arbiter": ("--deputy-arbiter", "for FIDE"),
    "host_federation": ("--federation", "for FIDE: the host's three letters"),
}


def add_report_flags(verb: argparse.ArgumentParser) -> None:
    verb.add_argument("--format", choices=["uschess", "fide", "nwsrs"], default="uschess")
    verb.add_argument(
        "--out", type=Path, default=Path("rating-report"), help="the folder (default: %(default)s)"
    )
    verb.add_argument("--section", help="the only one to report, or the name of the only one")
    verb.add_argument(
        "--us-chess-ids", action="store_true", help="the ID column of this TRF has US Chess IDs"
    )
    for field, (flag, does) in FLAGS.items():
        verb.add_argument(flag, dest=field, help=does)
