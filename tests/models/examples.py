EXAMPLES = {"SuggestAction": lambda api: {"action": {"type": "CreateHabit", "title": "Yoga", "frequencyUnit": "Day"}}}
