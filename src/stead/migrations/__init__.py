"""Alembic migrations, which run at every start."""
