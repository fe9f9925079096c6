"""Storage: the schema, the engine, the queries and the migrations."""
