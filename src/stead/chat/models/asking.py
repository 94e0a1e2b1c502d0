from stead.accounts import throttles
from stead.chat.models.calls import Calls
from stead.chat.models.failures import ModelFailedError, Reason
from stead.chat.models.prompt import Prompt
from stead.chat.models.prose import Prose
from stead.core.errors import ThrottledError
from stead.core.services import Actor

_TURNS = throttles.Allowance("model turns", 30)


def ask_model(actor: Actor, prompt: Prompt, calls: Calls, prose: Prose) -> Reason | None:
    """Fills `calls` and `prose`. If the model fails, the calls that it had made stand, and this says why it did."""
    from stead.chat.models.exchange import exchange

    try:
        throttles.spend(actor.services, _TURNS, actor.user.id)
        exchange(actor.services.settings, prompt, calls, prose)
    except ThrottledError:
        return "rate_limit"
    except ModelFailedError as error:
        prose.discard()
        return error.reason
    return None
