"""The floor: a bare FastAPI and SQLAlchemy app with one authenticated 30-row read and one durable insert."""

import hashlib
import os
import sys
from typing import Annotated

import sqlalchemy as sa
import uvicorn
from fastapi import Depends, FastAPI, Header, HTTPException
from pydantic import BaseModel

metadata = sa.MetaData()
tokens = sa.Table("tokens", metadata, sa.Column("digest", sa.Text, primary_key=True), sa.Column("user", sa.Integer))
items = sa.Table(
    "items",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("user", sa.Integer, index=True),
    sa.Column("title", sa.Text),
)
address = os.environ["STEAD_DATABASE_URL"].replace("postgresql:", "postgresql+psycopg:")
engine = sa.create_engine(address or f"sqlite:///{os.environ['STEAD_DATA_DIR']}/floor.db")
app = FastAPI()

if not address:

    @sa.event.listens_for(engine, "connect")
    def be_durable(connection, _record):
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")


class Item(BaseModel):
    title: str


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()


def user(authorization: Annotated[str, Header()]):
    with engine.connect() as connection:
        found = connection.scalar(sa.select(tokens.c.user).where(tokens.c.digest == digest(authorization)))
    if found is None:
        raise HTTPException(401)
    return found


@app.get("/readyz")
def is_ready():
    return {}


@app.get("/api/v1/items")
def read(who: Annotated[int, Depends(user)]):
    with engine.connect() as connection:
        return [dict(row) for row in connection.execute(items.select().where(items.c.user == who).limit(30)).mappings()]


@app.post("/api/v1/items")
def insert(item: Item, who: Annotated[int, Depends(user)]):
    with engine.begin() as connection:
        return {"id": connection.execute(items.insert().values(user=who, title=item.title)).inserted_primary_key[0]}


if __name__ == "__main__":
    metadata.create_all(engine)
    with engine.begin() as setup:
        if not setup.scalar(sa.select(tokens.c.user)):
            setup.execute(tokens.insert().values(digest=digest("Bearer floor"), user=1))
            setup.execute(items.insert(), [{"user": 1, "title": f"Item {n}"} for n in range(30)])
    uvicorn.run(app, port=int(sys.argv[-1]), access_log=False)
