"""An import is no action that a client can send, but Undo has to know how to take one back."""

from typing import Any

from stead.core.actions import ActionSpec
from stead.core.journal import watch
from stead.transfer import publishing
from stead.transfer.tables import imports

watch([imports], publishing.follow)

ACTIONS: tuple[ActionSpec[Any], ...] = ()
