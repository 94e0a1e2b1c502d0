"""What every feature stands on: errors, time, the database, and the action runner."""
