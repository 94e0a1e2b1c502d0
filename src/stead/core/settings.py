"""Settings, read from `STEAD_*` environment variables."""

from pathlib import Path
from typing import Literal

from platformdirs import user_data_path
from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from stead.core.errors import SetupError
from stead.core.fields import Instant
from stead.core.schema import faults_of


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="STEAD_", env_ignore_empty=True, frozen=True)

    data_dir: Path = Field(default_factory=lambda: user_data_path("stead", appauthor=False))
    database_url: str | None = Field(default=None, repr=False)
    signup: Literal["first", "open", "closed"] = "first"
    rate_limits: bool = True
    agent_onboarding: bool = True
    metrics_token: str | None = Field(default=None, repr=False)
    notify_allow: str = ""
    """Hosts and networks, separated by commas, that notifications may reach although they are private."""
    push_contact: str = "mailto:admin@example.com"
    log_format: Literal["text", "json"] | None = None
    """None is text on a terminal, and JSON elsewhere."""
    fake_now: Instant | None = None
    model: str | None = None
    model_base_url: str | None = Field(default=None, repr=False)
    model_mode: Literal["fallback", "always"] = "fallback"
    model_confirm: bool | None = None
    """None leaves it to the provider."""
    model_timeout_seconds: float = Field(default=30, gt=0)


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        lines = [f"STEAD_{str(fault.field).upper()}: {fault.message}" for fault in faults_of(error.errors())]
        raise SetupError("\n".join(lines)) from None
