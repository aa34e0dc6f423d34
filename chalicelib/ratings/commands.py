from pydantic import Field

from chalicelib.core.fields import Line
from chalicelib.core.models import Command


class NewNwsrsUpload(Command):
    filename: Line = Field(title="file's name")
