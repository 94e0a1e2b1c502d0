"""Log lines, as text on a terminal and as JSON elsewhere. Each names the request that it belongs to."""

import json
import logging
import sys
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

from stead.core.settings import Settings

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class JsonFormatter(logging.Formatter):
    """A record's `fields`, given through `extra`, become keys of the line."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            "request_id": request_id.get(),
            **getattr(record, "fields", {}),
            "exception": record.exc_info and self.formatException(record.exc_info),
        }
        return json.dumps({name: value for name, value in line.items() if value is not None}, default=str)


class TextFormatter(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        request = request_id.get()
        return f"{record.levelname:<8} {record.message}" + (f" [{request}]" if request else "")


def log_config(settings: Settings) -> dict[str, Any]:
    """For `logging.config.dictConfig`."""
    is_text = settings.log_format == "text" or (settings.log_format is None and sys.stderr.isatty())
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"line": {"()": f"{__name__}.{'TextFormatter' if is_text else 'JsonFormatter'}"}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {
            "stead": {"level": "INFO"},
            "uvicorn": {"level": "INFO"},
            # These quote the addresses that they send to, which hold users' secrets.
            **{name: {"level": "CRITICAL"} for name in ("apprise", "urllib3")},
        },
    }
