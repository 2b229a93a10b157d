import { sql, type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function createInitialSchema({ schema }: Kysely<unknown>, isSqlite: boolean): Promise<void> {
  /** SQLite stores a table with small rows best in the order of its primary key. */
  function createClusteredTable(name: string): CreateTableBuilder<string> {
    return schema.createTable(name).$call((table) => (isSqlite ? table.modifyEnd(sql`without rowid`) : table));
  }
  const statements = [
    schema
      .createTable('games')
      .addColumn('id', 'text', (column) => column.primaryKey().notNull())
      .addColumn('version', 'bigint', required)
      .addColumn('puzzle_id', 'text')
      .addColumn('state_version', 'bigint', required)
      .addColumn('compact_at', 'bigint')
      .addColumn('delete_after', 'bigint', required)
      .addColumn('state', isSqlite ? 'blob' : 'bytea', required),
    schema.createIndex('games_by_delete_after').on('games').column('delete_after'),
    schema.createIndex('games_by_compact_at').on('games').column('compact_at').where('compact_at', 'is not', null),
    createClusteredTable('game_events')
      .addColumn('game_id', 'text', required)
      .addColumn('from_version', 'bigint', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('expires_at', 'bigint', required)
      .addColumn('changes', 'text', required)
      .addPrimaryKeyConstraint('game_events_pkey', ['game_id', 'from_version']),
    createClusteredTable('idempotency_keys')
      .addColumn('game_id', 'text', required)
      .addColumn('key_hash', 'text', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('verdict', 'text')
      .addColumn('reply', 'text')
      .addPrimaryKeyConstraint('idempotency_keys_pkey', ['game_id', 'key_hash']),
    schema
      .createIndex('creation_keys_by_age')
      .on('idempotency_keys')
      .column('created_at')
      .where(sql.ref('game_id'), '=', ''),
    createClusteredTable('room_codes')
      .addColumn('code', 'text', (column) => column.primaryKey())
      .addColumn('game_id', 'text', required)
      .addColumn('expires_at', 'bigint', required),
    schema.createIndex('room_codes_by_expiry').on('room_codes').column('expires_at'),
    schema
      .createTable('puzzles')
      .addColumn('id', 'text', (column) => column.primaryKey().notNull())
      .addColumn('title', 'text', required)
      .addColumn('owner_id', 'text')
      .addColumn('salt', 'text', required)
      .addColumn('date', 'text')
      .addColumn('setter_id', 'text')
      .addColumn('opens_at', 'bigint', required)
      .addColumn('closes_at', 'bigint', required)
      .addColumn('revealed_at', 'bigint')
      .addColumn('deleted_at', 'bigint')
      .addColumn('expires_at', 'bigint', required)
      .addColumn('state', 'text', required),
    schema.createIndex('puzzles_by_expiry').on('puzzles').column('expires_at'),
    createClusteredTable('players')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('created_at', 'bigint', required),
    createClusteredTable('attempts')
      .addColumn('puzzle_id', 'text', required)
      .addColumn('entry_id', 'text', required)
      .addColumn('player_id', 'text')
      .addColumn('game_id', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('score', 'bigint', required)
      .addColumn('word_count', 'bigint', required)
      .addColumn('ms', 'bigint', required)
      .addColumn('settled_streak', 'bigint')
      .addColumn('created_at', 'bigint', required)
      .addColumn('removed_at', 'bigint')
      .addPrimaryKeyConstraint('attempts_pkey', ['puzzle_id', 'entry_id']),
    schema
      .createIndex('attempts_by_rank')
      .on('attempts')
      .columns(['puzzle_id', 'score desc', 'ms', 'entry_id'])
      .where(sql.ref('removed_at'), 'is', null),
    schema.createIndex('attempts_by_player').on('attempts').columns(['player_id', 'created_at']),
    createClusteredTable('score_counts')
      .addColumn('puzzle_id', 'text', required)
      .addColumn('score', 'bigint', required)
      .addColumn('count', 'integer', required)
      .addPrimaryKeyConstraint('score_counts_pkey', ['puzzle_id', 'score']),
    createClusteredTable('time_counts')
      .addColumn('puzzle_id', 'text', required)
      .addColumn('score', 'bigint', required)
      .addColumn('min_ms', 'bigint', required)
      .addColumn('count', 'integer', required)
      .addPrimaryKeyConstraint('time_counts_pkey', ['puzzle_id', 'score', 'min_ms']),
    createClusteredTable('settings')
      .addColumn('name', 'text', (column) => column.primaryKey())
      .addColumn('value', 'text', required),
  ];
  for (const statement of statements) await statement.execute();
}
