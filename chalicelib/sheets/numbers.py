"""Numbers as a spreadsheet formats them."""

import re

_GROUP_MARK = r"[,.\s'’]"
_WHOLE = re.compile(rf"'?([0-9]+|[1-9][0-9]{{0,2}}(?:{_GROUP_MARK}[0-9]{{3}})+)(?:[.,]0{{1,2}})?")
_EXPONENT = re.compile(r"([1-9])[.,]([0-9]+)E\+?([0-9]{1,2})", re.IGNORECASE)
_DECIMAL = re.compile(r"(-?[0-9]+),([0-9]{1,2}|[0-9]{4,})")
_GROUPED = re.compile(r"-?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")


def whole_digits(cell: str) -> str | None:
    """The digits of 98760012.0, 1,204 or 1.204, where only a whole number can be meant."""
    if whole := _WHOLE.fullmatch(cell):
        return re.sub(_GROUP_MARK, "", whole[1])
    if short := _EXPONENT.fullmatch(cell):
        digits, length = short[1] + short[2], int(short[3]) + 1
        if len(digits) >= length and not digits[length:].strip("0"):
            return digits[:length]
    return None


def has_lost_digits(cell: str) -> bool:
    """A narrow column is saved as it is shown: 9.88E+07."""
    return bool(_EXPONENT.fullmatch(cell)) and not whole_digits(cell)


def plain_number(cell: str) -> str:
    """2,5 as 2.5 and 1,204 as 1204. Anything else is left as it is."""
    if _GROUPED.fullmatch(cell):
        return cell.replace(",", "")
    return f"{found[1]}.{found[2]}" if (found := _DECIMAL.fullmatch(cell)) else cell
