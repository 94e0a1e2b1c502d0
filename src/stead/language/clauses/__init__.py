"""Cuts a message into clauses, each with its mood and the verb and dates that it shares with its neighbours."""
