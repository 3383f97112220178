"""The file in which `soni optimize` keeps what it learnt."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import dspy
from pydantic import BaseModel, ValidationError

from soni.du.models import MessageType
from soni.errors import ModelError

FILE_NAME = "soni-program.json"

logger = logging.getLogger("soni")


class Demo(BaseModel):
    user_message: str
    reasoning: str | None = None
    message_type: MessageType
    command: str | None = None


class Program(BaseModel):
    """Fields go by name here: DSPy's own files match them by position, so a new field would garble old ones."""

    format: Literal[1] = 1
    #: It was only shown to be better with these.
    models: list[str]
    demos: list[Demo]
    #: Where they are not the signature's own.
    instructions: str | None = None

    def teach(self, predictor: dspy.Module) -> None:
        for predict in predictor.predictors():
            predict.demos = [demo.model_dump(mode="json", exclude_none=True) for demo in self.demos]
            if self.instructions:
                predict.signature = predict.signature.with_instructions(self.instructions)

    def save(self, folder: Path) -> Path:
        path, partial = folder / FILE_NAME, folder / f"{FILE_NAME}.partial"
        try:
            partial.write_text(self.model_dump_json(indent=2, exclude_none=True) + "\n", encoding="utf-8")
            return partial.replace(path)
        except OSError as error:
            raise ModelError(f"Could not save {path}: {error.strerror}.") from error


def saved_program(folder: Path | None, models: Sequence[str]) -> Program | None:
    if folder is None or not (path := folder / FILE_NAME).is_file():
        return None
    try:
        program = Program.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except (OSError, UnicodeError, ValidationError) as error:
        raise ModelError(f"{path} is damaged or from a later Soni. Delete it and run `soni optimize` again.") from error
    if program.models != list(models):
        logger.warning(
            "%s is not used: it was made for %s. Run `soni optimize` again.", path, ", ".join(program.models)
        )
        return None
    return program
