import atexit
from contextlib import ExitStack
from functools import cache

from tests.reminders.receiver import Browser, receiving


@cache
def receiver():
    stack = ExitStack()
    atexit.register(stack.close)
    return stack.enter_context(receiving())


def channel(api):
    return {"channelId": api.do("AddNotificationChannel", url=receiver().address)["entityId"]}


EXAMPLES = {
    "AddNotificationChannel": lambda api: {"url": receiver().address},
    "AddPushSubscription": lambda api: {"endpoint": receiver().endpoint, "keys": Browser().keys},
    "RemoveNotificationChannel": channel,
    "UpdateNotificationSettings": lambda api: {"quietFrom": "22:00", "quietUntil": "07:00", "muted": ["water"]},
}
