"""Log records as JSON, one object a line."""

import json
import logging
from dataclasses import asdict
from datetime import UTC, datetime

from soni.dm.state.log_entry import LogEntry
from soni.dm.tracing import trace_ids
from soni.values.codec import plain


class JsonFormatter(logging.Formatter):
    """A turn's record is spread into fields. The output is ASCII, so no text can break a line or steer a terminal."""

    def format(self, record: logging.LogRecord) -> str:
        fields: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            **trace_ids(),
        }
        if (conversation_id := getattr(record, "conversation_id", None)) is not None:
            fields["conversation_id"] = conversation_id
        if isinstance(entry := getattr(record, "entry", None), LogEntry):
            fields |= {"message": "turn", **asdict(entry)}
        else:
            fields["message"] = record.getMessage()
        if record.exc_info:
            fields["exception"] = self.formatException(record.exc_info)
        return json.dumps(plain(fields))
