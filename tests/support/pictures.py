"""A picture to upload."""

from base64 import b64encode
from io import BytesIO

import segno

segno.make("Logo").save(_drawn := BytesIO(), kind="png", scale=4, dark="navy")
PNG = _drawn.getvalue()
PNG_IN_BASE64 = b64encode(PNG).decode()
