"""Events, their recurrence, trips, and the iCalendar form of events."""
