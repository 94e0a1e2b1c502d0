"""For each action type, a function that sets the scene as a user and returns fields that will change something."""

from importlib import import_module
from pathlib import Path

EXAMPLES = {
    name: example
    for path in Path(__file__).parents[1].glob("*/examples.py")
    for name, example in import_module(f"tests.{path.parent.name}.examples").EXAMPLES.items()
}
