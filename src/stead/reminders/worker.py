"""`stead worker`: the outbox's steps as Procrastinate jobs.

The jobs only say "there is work". What is owed is in the outbox, so a job that dies with its worker loses nothing.
"""

import asyncio
import logging
import signal
from contextlib import suppress
from pathlib import Path

import procrastinate
import sqlalchemy as sa
from procrastinate.exceptions import AlreadyEnqueued, ConnectorException
from procrastinate.schema import SchemaManager

from stead.core.services import Services
from stead.reminders import courier, outbox

logger = logging.getLogger(__name__)

_EVERY_TWO_SECONDS = "* * * * * */2"
_HOURLY = "0 * * * *"
_STEPS_PER_JOB = 50
_DRAINS = 16
_RESTART_SECONDS = 2


def run(services: Services, concurrency: int) -> None:
    """Until SIGINT or SIGTERM, and through restarts of the database."""
    asyncio.run(_supervise(_application(services, _prepare_schema(services)), concurrency))


def _prepare_schema(services: Services) -> str:
    """The queue holds nothing worth keeping, so each version of its tables gets a fresh schema and none is migrated."""
    version = max(Path(SchemaManager.get_migrations_path()).glob("*.sql")).name.partition("_")[0]
    name = f"stead_jobs_{version.replace('.', '_')}"
    with services.database.write(lock="job schema") as connection:
        if not sa.inspect(connection).has_schema(name):
            connection.exec_driver_sql(f"CREATE SCHEMA {name}")
            connection.exec_driver_sql(f"SET LOCAL search_path TO {name}")
            connection.exec_driver_sql(SchemaManager.get_schema(), execution_options={"no_parameters": True})
    return name


def _application(services: Services, schema: str) -> procrastinate.App:
    address = f"postgresql://{str(services.settings.database_url).partition('://')[2]}"
    connector = procrastinate.PsycopgConnector(conninfo=address, kwargs={"options": f"-c search_path={schema}"})
    app = procrastinate.App(connector=connector)

    def wake(slot: int) -> None:
        with suppress(AlreadyEnqueued):
            drain.configure(queueing_lock=f"drain {slot}").defer(slot=slot)

    @app.task(name="drain")
    def drain(slot: int) -> None:
        if all(outbox.work_once(services) for _ in range(_STEPS_PER_JOB)):
            wake(slot)

    @app.periodic(cron=_EVERY_TWO_SECONDS)
    @app.task(name="sweep", queueing_lock="sweep", priority=1)
    def sweep(timestamp: int) -> None:
        courier.note_worker_alive(services)
        outbox.sweep(services)
        for slot in range(_DRAINS if outbox.has_work(services) else 0):
            wake(slot)

    @app.periodic(cron=_HOURLY)
    @app.task(name="tidy", queueing_lock="tidy")
    async def tidy(timestamp: int) -> None:
        for job in await app.job_manager.get_stalled_jobs():
            await app.job_manager.finish_job(job, procrastinate.jobs.Status.FAILED, delete_job=True)

    return app


async def _supervise(app: procrastinate.App, concurrency: int) -> None:
    working = asyncio.create_task(_keep_working(app, concurrency))
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, working.cancel)
    with suppress(asyncio.CancelledError):
        await working


async def _keep_working(app: procrastinate.App, concurrency: int) -> None:
    logger.info("The worker has started, with %s senders", concurrency)
    while True:
        with suppress(ConnectorException):
            async with app.open_async():
                await app.run_worker_async(concurrency=concurrency, delete_jobs="always", install_signal_handlers=False)
        logger.warning("The worker lost its database, and is connecting again")
        await asyncio.sleep(_RESTART_SECONDS)
