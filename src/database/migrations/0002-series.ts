import { sql, type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** A column with a default is not nullable. */
const NEW_COLUMNS: readonly {
  table: string;
  name: string;
  type: 'text' | 'integer' | 'bigint';
  defaultValue?: string | number;
}[] = [
  { table: 'games', name: 'ends_at', type: 'bigint' },
  { table: 'games', name: 'player_id', type: 'text' },
  { table: 'puzzles', name: 'series_id', type: 'text' },
  { table: 'puzzles', name: 'slot', type: 'text' },
  { table: 'puzzles', name: 'position', type: 'integer', defaultValue: 0 },
  { table: 'puzzles', name: 'standings_date', type: 'text', defaultValue: '' },
  { table: 'puzzles', name: 'is_private', type: 'integer', defaultValue: 0 },
  { table: 'puzzles', name: 'revision', type: 'integer', defaultValue: 0 },
  { table: 'puzzles', name: 'sync_cursor', type: 'text' },
  { table: 'puzzles', name: 'report_at', type: 'bigint' },
  { table: 'puzzles', name: 'is_imported', type: 'integer', defaultValue: 0 },
  { table: 'attempts', name: 'bonus_count', type: 'bigint', defaultValue: 0 },
  { table: 'attempts', name: 'hints_used', type: 'bigint', defaultValue: 0 },
  { table: 'attempts', name: 'ends_at', type: 'bigint', defaultValue: 0 },
  { table: 'attempts', name: 'end_reason', type: 'text' },
  { table: 'attempts', name: 'series_id', type: 'text' },
  { table: 'attempts', name: 'standings_date', type: 'text', defaultValue: '' },
];

/** With `whereNotNull` the index is partial. */
const NEW_INDEXES: readonly { name: string; table: string; columns: string[]; whereNotNull?: string }[] = [
  { name: 'games_by_ends_at', table: 'games', columns: ['ends_at'], whereNotNull: 'ends_at' },
  { name: 'games_by_player', table: 'games', columns: ['player_id'], whereNotNull: 'player_id' },
  { name: 'series_by_age', table: 'series', columns: ['created_at', 'id'] },
  { name: 'series_by_expiry', table: 'series', columns: ['expires_at'] },
  { name: 'puzzles_by_opening', table: 'puzzles', columns: ['opens_at', 'position', 'id'] },
  {
    name: 'puzzles_by_series',
    table: 'puzzles',
    columns: ['series_id', 'opens_at', 'position', 'id'],
    whereNotNull: 'series_id',
  },
  { name: 'puzzles_by_date', table: 'puzzles', columns: ['series_id', 'standings_date'], whereNotNull: 'series_id' },
  { name: 'puzzles_by_visibility', table: 'puzzles', columns: ['series_id', 'is_private'], whereNotNull: 'series_id' },
  { name: 'puzzles_by_sync_cursor', table: 'puzzles', columns: ['sync_cursor'], whereNotNull: 'sync_cursor' },
  { name: 'puzzles_by_report_at', table: 'puzzles', columns: ['report_at'], whereNotNull: 'report_at' },
  {
    name: 'attempts_by_series',
    table: 'attempts',
    columns: ['player_id', 'series_id', 'created_at'],
    whereNotNull: 'series_id',
  },
  { name: 'standings_by_rank', table: 'standings', columns: ['series_id', 'period', 'score desc', 'ms', 'entry_id'] },
  { name: 'webhooks_by_send_at', table: 'webhooks', columns: ['send_at'] },
  { name: 'webhooks_by_player', table: 'webhooks', columns: ['player_id'], whereNotNull: 'player_id' },
];

/** Puts dailies into their series, and extends each puzzle's life. `sync_cursor` has the attempts filled in later. */
async function fillExistingRows(db: Kysely<unknown>): Promise<void> {
  await sql`update attempts set player_id = entry_id where player_id is null`.execute(db);
  const { rows } = await sql<{ id: string; date: string | null; state: string; opens_at: number }>`
    select id, date, state, opens_at from puzzles where deleted_at is null`.execute(db);
  for (const { id, date, state, opens_at } of rows) {
    const seriesId = date && `daily-${(JSON.parse(state) as { setup: { dictionary: string } }).setup.dictionary}`;
    await sql`
      update puzzles
      set series_id = ${seriesId}, slot = date, standings_date = ${date ?? new Date(opens_at).toISOString().slice(0, 10)},
        expires_at = ${date ? 253_402_300_799_000 : sql`closes_at + 31536000000`}, sync_cursor = '', is_imported = 1
      where id = ${id}`.execute(db);
  }
}

export async function addSeries(db: Kysely<unknown>, isSqlite: boolean): Promise<void> {
  const { schema } = db;
  function createClusteredTable(name: string): CreateTableBuilder<string> {
    return schema.createTable(name).$call((table) => (isSqlite ? table.modifyEnd(sql`without rowid`) : table));
  }

  const statements = [
    schema
      .createTable('series')
      .addColumn('id', 'text', (column) => column.primaryKey().notNull())
      .addColumn('title', 'text', required)
      .addColumn('owner_id', 'text')
      .addColumn('schedule', 'text')
      .addColumn('is_private', 'integer', required)
      .addColumn('is_sequential', 'integer', required)
      .addColumn('max_players', 'integer')
      .addColumn('retention_days', 'integer')
      .addColumn('created_at', 'bigint', required)
      .addColumn('expires_at', 'bigint', required)
      .addColumn('template', 'text', required),
    createClusteredTable('word_counts')
      .addColumn('puzzle_id', 'text', required)
      .addColumn('word', 'text', required)
      .addColumn('count', 'integer', required)
      .addPrimaryKeyConstraint('word_counts_pkey', ['puzzle_id', 'word']),
    createClusteredTable('standings')
      .addColumn('series_id', 'text', required)
      .addColumn('period', 'text', required)
      .addColumn('entry_id', 'text', required)
      .addColumn('player_id', 'text', required)
      .addColumn('score', 'bigint', required)
      .addColumn('ms', 'bigint', required)
      .addColumn('word_count', 'bigint', required)
      .addColumn('bonus_count', 'bigint', required)
      .addColumn('attempt_count', 'integer', required)
      .addPrimaryKeyConstraint('standings_pkey', ['series_id', 'period', 'entry_id']),
    createClusteredTable('standing_counts')
      .addColumn('series_id', 'text', required)
      .addColumn('period', 'text', required)
      .addColumn('min_score', 'bigint', required)
      .addColumn('count', 'integer', required)
      .addPrimaryKeyConstraint('standing_counts_pkey', ['series_id', 'period', 'min_score']),
    schema
      .createTable('webhooks')
      .addColumn('id', 'text', (column) => column.primaryKey().notNull())
      .addColumn('player_id', 'text')
      .addColumn('try_count', 'integer', required)
      .addColumn('send_at', 'bigint', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('payload', 'text', required),
    ...NEW_COLUMNS.map(({ table, name, type, defaultValue }) =>
      schema
        .alterTable(table)
        .addColumn(name, type, (column) =>
          defaultValue === undefined ? column : column.notNull().defaultTo(defaultValue),
        ),
    ),
    ...NEW_INDEXES.map(({ name, table, columns, whereNotNull }) =>
      schema
        .createIndex(name)
        .on(table)
        .columns(columns)
        .$call((index) => (whereNotNull ? index.where(sql.ref(whereNotNull), 'is not', null) : index)),
    ),
    schema
      .createIndex('puzzles_by_slot')
      .unique()
      .on('puzzles')
      .columns(['series_id', 'slot'])
      .where('slot', 'is not', null),
    schema.createIndex('attempts_by_puzzle_player').unique().on('attempts').columns(['player_id', 'puzzle_id']),
    schema.createIndex('imported_puzzles').on('puzzles').column('closes_at').where(sql.ref('is_imported'), '=', 1),
  ];
  for (const statement of statements) await statement.execute();
  await fillExistingRows(db);
}
