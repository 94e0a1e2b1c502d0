def paused(api):
    api.do("PauseCoaching", **{"from": "2026-03-10"})
    return {}


EXAMPLES = {
    "PauseCoaching": lambda api: paused(api) | {"until": "2026-03-20", "reason": "flu"},
    "ResumeCoaching": paused,
}
