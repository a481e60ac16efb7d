"""Validates each JSON file of a pack, alone, against the schema beside it.

That schema also serves the game's further packs, in folders called GAME-NAME.
Their scenarios are validated against the schema that all games share.

Usage: check_schemas.py SCHEMA...
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from jsonschema.validators import validator_for


def read(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def faults_of(schema_path: Path, files: list[Path]) -> Iterator[str]:
    schema = read(schema_path)
    dialect = validator_for(schema)
    dialect.check_schema(schema)
    validator = dialect(schema)
    if validator.is_valid({"no_such_key": 1}):
        yield f"{schema_path}: accepts an unknown key"

    if not files:
        yield f"{schema_path}: has no files to validate"
    for path in files:
        print(path)
        try:
            document = read(path)
        except json.JSONDecodeError as fault:
            yield f"{path}: editors read only strict JSON, without comments: {fault}"
            continue
        for error in validator.iter_errors(document):
            place = ".".join(str(step) for step in error.absolute_path)
            yield f"{path}: {place}: {error.message}"


def faults_of_pack(schema_path: Path) -> Iterator[str]:
    folder = schema_path.parent
    yield from faults_of(schema_path, sorted(set(folder.glob("*.json")) - {schema_path}))
    scenarios = sorted((folder / "scenarios").rglob("*.json"))
    yield from faults_of(folder.parent / "scenario.schema.json", scenarios)


if __name__ == "__main__":
    faults = [fault for name in sys.argv[1:] for fault in faults_of_pack(Path(name))]
    sys.exit("\n".join(faults) or None)
