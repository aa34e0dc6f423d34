"""The private bucket that browsers and scripts upload to directly."""

from datetime import timedelta
from urllib.parse import urlsplit

from chalicelib.core.models import View
from chalicelib.gateways.aws import Aws


class UploadForm(View):
    """POST `fields`, and then the file as `file`, to `url` as multipart/form-data."""

    url: str
    fields: dict[str, str]


class Files:
    def __init__(self, aws: Aws, bucket: str) -> None:
        self._aws = aws
        self._bucket = bucket

    def upload_form(self, key: str, *, most_bytes: int, valid_for: timedelta) -> UploadForm:
        form = self._aws.client("s3").generate_presigned_post(
            self._bucket,
            key,
            Conditions=[["content-length-range", 0, most_bytes]],
            ExpiresIn=int(valid_for.total_seconds()),
        )
        return UploadForm.model_validate(form)

    def upload_origin(self) -> str:
        url = urlsplit(self.upload_form("any", most_bytes=0, valid_for=timedelta(seconds=1)).url)
        return f"{url.scheme}://{url.netloc}"

    def read(self, key: str) -> bytes:
        reply = self._aws.client("s3").get_object(Bucket=self._bucket, Key=key)
        return bytes(reply["Body"].read())

    def delete(self, key: str) -> None:
        self._aws.client("s3").delete_object(Bucket=self._bucket, Key=key)

    def write(self, key: str, content: bytes) -> None:
        self._aws.client("s3").put_object(Bucket=self._bucket, Key=key, Body=content)

    def download_url(self, key: str, *, filename: str, valid_for: timedelta) -> str:
        saved_as = {"ResponseContentDisposition": f'attachment; filename="{filename}"'}
        url = self._aws.client("s3").generate_presigned_url(
            "get_object",
            {"Bucket": self._bucket, "Key": key, **saved_as},
            ExpiresIn=int(valid_for.total_seconds()),
        )
        return str(url)
