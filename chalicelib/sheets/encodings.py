"""The alphabets in which Windows saves a plain CSV. A file's bytes do not say which it was."""

from enum import StrEnum


class Encoding(StrEnum):
    WESTERN = "windows-1252"
    CENTRAL_EUROPEAN = "windows-1250"
    CYRILLIC = "windows-1251"
    GREEK = "windows-1253"
    TURKISH = "windows-1254"
    BALTIC = "windows-1257"
    MAC = "macintosh"

    @property
    def label(self) -> str:
        return f"{self.name.replace('_', ' ').title()} ({self.title()})"
