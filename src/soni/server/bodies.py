"""What the routes take and give, as the OpenAPI spec shows it."""

from typing import Annotated, Any

from fastapi import Query
from pydantic import BaseModel, ConfigDict, Field

from soni.limits import MAX_COUNT, MAX_ID_LENGTH, MAX_MESSAGE_LENGTH

# The spec states the lengths, but the assistant checks them: pydantic's own check refuses a lone surrogate.
ID_LENGTHS: dict[str, Any] = {"minLength": 1, "maxLength": MAX_ID_LENGTH}
Text = Annotated[str, Field(json_schema_extra={"maxLength": MAX_MESSAGE_LENGTH})]
Id = Annotated[str, Field(json_schema_extra=ID_LENGTHS)]
Count = Annotated[int, Query(ge=0, le=MAX_COUNT)]
Language = Annotated[str | None, Field(description="Sets the conversation's language, such as es, from this turn on.")]


class _Delivery(BaseModel):
    model_config = ConfigDict(extra="forbid")

    message_id: Id | None = Field(None, description="One that was seen before gets its first answer, and does nothing.")
    metadata: dict[str, Any] | None = Field(None, description="Given to actions as ctx.metadata.")


class Message(_Delivery):
    text: Text
    option: str | None = Field(None, description="The id of the option that was pressed.")
    values: dict[str, Any] | None = Field(None, description="Facts for memory. Backend only.")
    language: Language = None


class Start(_Delivery):
    flow: str
    values: dict[str, Any] | None = Field(None, description="For the flow's slots, and for memory.")
    language: Language = None


class AgentReply(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: Text
    message_id: Id | None = Field(None, description="One that was seen before is not sent again.")


class RasaMessage(_Delivery):
    """Other fields, which widgets add freely, are ignored."""

    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)

    sender: Id | None = Field(None, description='Without one, the conversation is "default", as in Rasa.')
    message: Text


class RasaButton(BaseModel):
    title: str
    payload: str


class RasaReply(BaseModel):
    recipient_id: str
    text: str | None = None
    buttons: list[RasaButton] | None = None
    custom: dict[str, Any] | None = None


class Failure(BaseModel):
    error: str = Field(description="A short name for the cause. For a limit, the limit's name.")
    detail: str


FAILURES: dict[int | str, dict[str, Any]] = {
    status: {"model": Failure, "description": description}
    for status, description in {
        400: "The body is not JSON, or no conversation is named.",
        401: "The key is missing or wrong.",
        403: "This is for the backend, and the server has no key, or the conversation is a channel's.",
        404: "There is no such conversation.",
        408: "The body came too slowly.",
        409: "The conversation stayed locked. Send the same message_id again after Retry-After.",
        413: "The body or the message is too long.",
        415: "A browser sent something other than application/json.",
        422: "A field is wrong, or the body is nested too deeply.",
        429: "Too many requests. Wait for Retry-After.",
        503: "The store failed. Send the same message_id again after Retry-After.",
    }.items()
}
