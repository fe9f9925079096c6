"""Whether a database has the tables, columns and keys that its revision should have."""

from collections.abc import Collection, Iterable, Iterator

from sqlalchemy import Connection, MetaData, inspect

# For each table, its columns and keys, in the words in which a message names them.
Shape = dict[str, set[str]]


def found_in(connection: Connection) -> Shape:
    database = inspect(connection)
    keys, references = database.get_multi_pk_constraint(), database.get_multi_foreign_keys()
    return {
        table[1]: _parts(
            (column["name"] for column in columns),
            keys[table]["constrained_columns"],
            (name for each in references[table] for name in each["constrained_columns"]),
        )
        for table, columns in database.get_multi_columns().items()
    }


def declared_in(metadata: MetaData) -> Shape:
    return {
        name: _parts(
            table.columns.keys(),
            table.primary_key.columns.keys(),
            (each.parent.name for each in table.foreign_keys),
        )
        for name, table in metadata.tables.items()
    }


def differences(found: Shape, wanted: Shape, ours: Collection[str]) -> Iterator[str]:
    """Tables that were never ours may be there too, such as those of a host's tools."""
    for table in sorted(wanted.keys() - found.keys()):
        yield f"it has no table {table!r}"
    for table in sorted(wanted.keys() & found.keys()):
        for part in sorted(wanted[table] - found[table]):
            yield f"its table {table!r} has no {part}"
        for part in sorted(found[table] - wanted[table]):
            yield f"its table {table!r} has an extra {part}"
    for table in sorted((found.keys() - wanted.keys()) & set(ours)):
        yield f"its table {table!r} belongs to a later schema"


def _parts(columns: Iterable[str], keys: Iterable[str], references: Iterable[str]) -> set[str]:
    return {
        *(f"column {name!r}" for name in columns),
        *(f"primary key on {name!r}" for name in keys),
        *(f"foreign key on {name!r}" for name in references),
    }
