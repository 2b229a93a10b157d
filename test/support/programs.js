import { existsSync, globSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function findExecutable(...names) {
  const directories = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => directories.map((directory) => join(directory, name))).find(existsSync);
}

/** The external programs and files that some tests use. Those that are `required` must be present when CI=true. */
export const EXTERNAL_DEPENDENCIES = {
  postgres: {
    // Debian installs it outside the PATH.
    path:
      process.env.POSTGRES ??
      findExecutable('postgres') ??
      globSync('/usr/lib/postgresql/*/bin/postgres').sort().at(-1),
    required: true,
    help: 'the PostgreSQL tests: install it (apt-get install postgresql), or set POSTGRES to the path of postgres',
  },
  pgbouncer: {
    path: process.env.PGBOUNCER ?? findExecutable('pgbouncer') ?? ['/usr/sbin/pgbouncer'].find(existsSync),
    required: true,
    help: 'the pooler test: install PgBouncer (apt-get install pgbouncer), or set PGBOUNCER to its path',
  },
  redis: {
    path: process.env.REDIS_SERVER ?? findExecutable('redis-server', 'valkey-server'),
    required: true,
    help: 'the tests of importing from Redis: install redis-server (apt-get install redis-server), or set REDIS_SERVER to its path',
  },
  chromium: {
    path: process.env.CHROMIUM ?? findExecutable('chromium', 'chromium-browser', 'google-chrome'),
    required: true,
    help: 'the browser tests: install Chromium (apt-get install chromium), or set CHROMIUM to its path',
  },
  firefox: {
    path: process.env.FIREFOX ?? findExecutable('firefox-esr', 'firefox'),
    required: true,
    help: 'the Firefox test: install Firefox (apt-get install firefox-esr), or set FIREFOX to its path',
  },
  nginx: {
    path: process.env.NGINX ?? findExecutable('nginx') ?? ['/usr/sbin/nginx'].find(existsSync),
    required: true,
    help: 'the proxy tests: install nginx (apt-get install nginx-light), or set NGINX to its path',
  },
  enable: {
    path: process.env.ENABLE2K,
    required: false,
    help: 'the published scores: set ENABLE2K to the path of that public-domain word list',
  },
};
