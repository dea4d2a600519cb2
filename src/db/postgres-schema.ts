import pg from 'pg';

/** The schema for Parlour's tables, and who is using it. */
export interface Schema {
  name: string;
  /** The one that the URL or the role's search path names. */
  wanted: string;
  /** Whether SQL that names no schema reaches this one unaided. */
  isDefault: boolean;
  exists: boolean;
  role: string;
  database: string;
}

const quoted = pg.escapeIdentifier;

/** Another program may have a "User" table too, and another role a Parlour of its own. */
async function hasOurTables(client: pg.Client, schema: string): Promise<boolean> {
  const { rowCount } = await client.query(
    `SELECT FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
     WHERE n.nspname = $1 AND c.relname IN ('User', 'Puzzle', 'Seat', 'Attempt')
       AND has_schema_privilege(n.oid, 'USAGE') AND has_table_privilege(c.oid, 'SELECT')`,
    [schema],
  );
  return rowCount === 4;
}

async function hasOurUsers(client: pg.Client, schema: string): Promise<boolean> {
  if (!(await hasOurTables(client, schema))) return false;
  return (await client.query(`SELECT FROM ${quoted(schema)}."User" LIMIT 1`)).rowCount === 1;
}

/**
 * The schema that was asked for, or else the role's own. But release 1.0.0 kept its data in public
 * whatever was asked, and that data is never left behind for an empty schema.
 */
export async function chooseSchema(client: pg.Client, asked: string | null): Promise<Schema> {
  const { rows } = await client.query<Partial<Record<'current' | 'role' | 'database', string>>>(
    'SELECT current_schema() AS current, current_user AS role, current_database() AS database',
  );
  const { current, role = '', database = '' } = rows[0] ?? {};
  const wanted = asked || current || 'public';
  // In the role's own schema, 1.0.0 made tables that it could not then fill.
  const isInUse = await (wanted === current ? hasOurUsers : hasOurTables)(client, wanted);
  const name = !isInUse && (await hasOurUsers(client, 'public')) ? 'public' : wanted;

  const { rowCount } = await client.query('SELECT FROM pg_namespace WHERE nspname = $1', [name]);
  return { name, wanted, isDefault: name === current, exists: rowCount === 1, role, database };
}

/** For one transaction only: behind PgBouncer, the next may be another program's. */
export const setSearchPath = (schema: string): string =>
  `SET LOCAL search_path = ${quoted(schema)}`;

export async function enterSchema(client: pg.Client, { name, exists }: Schema): Promise<void> {
  if (!exists) await client.query(`CREATE SCHEMA ${quoted(name)}`);
  await client.query(setSearchPath(name));
}

/** If a migration failed for want of a right, an error that says how to give it. */
export function explainRefusal(error: unknown, schema: Schema): unknown {
  // The second is for a schema that the role may not even see.
  if (!(error instanceof pg.DatabaseError && ['42501', '3F000'].includes(error.code ?? ''))) {
    return error;
  }
  const [name, role, database] = [schema.name, schema.role, schema.database].map(quoted);
  const advise = (problem: string, sql: string): Error =>
    new Error(`${problem}. Have an administrator run \`${sql};\` in the database ${database}`);

  if (/ (table|relation|index) /.test(error.message)) {
    return advise(
      `${error.message}, as the tables in ${name} belong to another role`,
      `GRANT their_owner TO ${role}`,
    );
  }
  return schema.exists
    ? advise(
        `the role ${role} may not create tables`,
        `GRANT USAGE, CREATE ON SCHEMA ${name} TO ${role}`,
      )
    : advise(
        `the role ${role} may not create the schema ${name}`,
        `GRANT CREATE ON DATABASE ${database} TO ${role}`,
      );
}
