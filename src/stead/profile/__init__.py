"""The locked profile: goals, limitations, diet, plans, schedules and their earlier versions."""
