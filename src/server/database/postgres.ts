import { PostgresDialect, type Dialect } from "kysely";
import pg from "pg";

export function postgresDialect(url: string, patience: number | undefined): Dialect {
  // Times and counts are `bigint`, which would come as text. None is near 2^53.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 10_000,
    query_timeout: patience,
    keepAlive: true,
  });
  // A lost connection is dropped and made anew. Whoever was using it is told through their query.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
  return new PostgresDialect({ pool });
}
