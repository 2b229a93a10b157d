// The baseline servers that wordgrid is compared with, each configured as its own documentation recommends.
import type { AddressInfo } from 'node:net';
import { readFileSync } from 'node:fs';
import { devNull } from 'node:os';
import express, { type Express } from 'express';
import cors from 'cors';
import { middleware as validator } from 'express-openapi-validator';
import { rateLimit } from 'express-rate-limit';
import helmet from 'helmet';
import { destination } from 'pino';
import { pinoHttp } from 'pino-http';
import { buildTrie, getClassicPoints, type TrieNode } from './textbook.js';

/** Runs the textbook search, recording a path for each word. Returns a body in the format of wordgrid's /solve. */
function solveTextbook(tiles: string[][], trie: TrieNode, common: Set<string>): object {
  const found = new Map<string, object[]>();
  const used = tiles.map((line) => line.map(() => false));
  const path: object[] = [];
  function visitCell(row: number, col: number, parentNode: TrieNode): void {
    let node: TrieNode | undefined = parentNode;
    for (const letter of tiles[row]![col]!) if (!(node = node.children.get(letter))) return;
    path.push({ row, col });
    if (node.word && !found.has(node.word)) found.set(node.word, [...path]);
    used[row]![col] = true;
    for (let r = row - 1; r <= row + 1; r++)
      for (let c = col - 1; c <= col + 1; c++) if (used[r]?.[c] === false) visitCell(r, c, node);
    used[row]![col] = false;
    path.pop();
  }
  for (const [row, line] of tiles.entries()) for (const col of line.keys()) visitCell(row, col, trie);
  const words = [...found.keys()]
    .sort()
    .map((word) => ({ word, points: getClassicPoints(word), path: found.get(word), common: common.has(word) }));
  return { words, wordCount: words.length, totalPoints: words.reduce((sum, { points }) => sum + points, 0) };
}

const readWordList = (file: string): string[] =>
  readFileSync(`data/en/${file}`, 'utf8').normalize('NFD').replace(/\p{M}/gu, '').toUpperCase().split('\n');

function createTextbookApp(): Express {
  const trie = buildTrie(readWordList('words.txt').filter((word) => word.length >= 3));
  const common = new Set(readWordList('common.txt'));
  return express()
    .use(express.json())
    .post('/solve', (request, response) => {
      response.json(solveTextbook((request.body as { tiles: string[][] }).tiles, trie, common));
    });
}

/** A typical Express middleware stack. It validates a move against `openapi.yaml`, and returns a constant verdict. */
function createMiddlewareApp(): Express {
  const verdict = { accepted: true, word: 'FARM', points: 1, score: 1, message: '+ 1 points for FARM' };
  return express()
    .use(pinoHttp({}, destination({ dest: devNull, sync: false })))
    .use(helmet(), cors(), rateLimit({ limit: 1e9 }), express.json())
    .use(validator({ apiSpec: 'openapi.yaml', validateSecurity: false, validateApiSpec: false }))
    .post('/boards/:id/paths', (_, response) => void response.json(verdict));
}

const app = process.argv[2] === 'textbook' ? createTextbookApp() : createMiddlewareApp();
const server = app.listen(0, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
);
