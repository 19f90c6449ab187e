"""The `state` section. It has no place for a credential, since all of it ends up in `cdk.tf.json`."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from constructs_lib.bad_value import BadValueError
from stacks.config.fields import Section, Text, setting


def _url(text: str) -> str:
    # The text is not shown, because a mistyped URL may still hold a password.
    if not re.fullmatch(r"https?://([\w.-]+|\[[\da-fA-F:.]+\])(:\d+)?([/?]\S*)?", text):
        raise BadValueError("this is not an HTTP address", "write one like https://state.example.org/prod")
    return text


def _object_key(text: str) -> str:
    if "" in text.split("/"):
        raise BadValueError(
            "a key cannot start or end with `/`, or hold `//`", "write one like k8s/prod.tfstate"
        )
    return text


Url = Annotated[str, AfterValidator(_url)]
Method = Literal["LOCK", "UNLOCK", "POST", "PUT", "PATCH", "DELETE"]


class LocalState(Section):
    paths = ("path",)

    path: Annotated[str, Field(min_length=1)] | None = setting(
        "The state file, relative to the cluster file. By default terraform.<stack>.tfstate."
    )


class S3State(Section):
    bucket: Text = Field(description="An existing bucket.")
    key: Annotated[Text, AfterValidator(_object_key)] = Field(description="The state's name in the bucket.")
    region: Text | None = setting("The bucket's region. By default AWS_REGION.")
    endpoint: Url | None = setting("The address of an S3-compatible store, in place of AWS.")
    path_style: bool | None = setting(
        "Put the bucket in the path, not the host. By default on with `endpoint`."
    )
    encrypt: bool = setting("Ask the store to encrypt the state.", False)
    dynamodb_table: Text | None = setting("Lock in this DynamoDB table, and not with a file in the bucket.")
    dynamodb_endpoint: Url | None = setting("The address of a DynamoDB-compatible service, in place of AWS.")


class HttpState(Section):
    address: Url = Field(description="Where the state is read and written.")
    update_method: Method = setting("The request that writes the state.", "POST")
    lock_address: Url | None = setting("Where the lock is taken. By default `address`.")
    lock_method: Method = setting("The request that takes the lock. GitLab wants POST.", "LOCK")
    unlock_address: Url | None = setting("Where the lock is released. By default `lock_address`.")
    unlock_method: Method = setting("The request that releases the lock. GitLab wants DELETE.", "UNLOCK")


class PgState(Section):
    # PostgreSQL cuts longer names short, and two clusters could then share one.
    schema_name: str = Field(
        min_length=1, max_length=63, description="A schema for this cluster alone, in PG_CONN_STR's database."
    )


class StateSettings(Section):
    local: LocalState | None = setting("A file on this machine. This is the default.")
    s3: S3State | None = setting("An S3 bucket, with credentials from AWS_*.")
    http: HttpState | None = setting("An HTTP server such as GitLab, with credentials from TF_HTTP_*.")
    pg: PgState | None = setting("A PostgreSQL database, reached through PG_CONN_STR and PGPASSWORD.")

    @model_validator(mode="before")
    @classmethod
    def _a_bare_key_is_a_choice(cls, data: Any) -> Any:
        """Else `pg:` with nothing under it would quietly mean local state."""
        if isinstance(data, dict) and all(value is None for value in data.values()):
            return {key: {} for key in data}
        return data

    @model_validator(mode="after")
    def _at_most_one(self) -> Self:
        chosen = [name for name, section in self if section is not None]
        if len(chosen) > 1:
            raise BadValueError(f"state has one place, but this names {' and '.join(chosen)}", "keep one")
        return self
