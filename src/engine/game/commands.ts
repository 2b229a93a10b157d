import type { Board, Cell, Path } from '../board/board.js';
import { boardSchema, clickSchema, createPathSchema } from '../board/validation.js';
import { LIMITS } from '../limits.js';
import {
  stringSchema,
  validate,
  objectSchema,
  booleanSchema,
  isRecord,
  enumSchema,
  optional,
  boundedStringSchema,
  integerSchema,
  type FieldSchemas,
  type Schema,
} from '../validation.js';
import { roundFields, type RoundOptions } from './options.js';
import type { BotStrength } from './state.js';

interface RoundGuard {
  /** The round that this is meant for. In any other it fails with `wrong-round`. */
  readonly round?: number;
}

interface MoveFields extends RoundGuard {
  /** The id that joined a multiplayer game. */
  readonly player?: string;
}

interface RevisionGuard {
  /** The revision of the tiles that this is meant for. In any other it fails with `wrong-revision`. */
  readonly revision?: number;
}

export interface ResetCommand extends RoundGuard, RoundOptions {
  readonly type: 'reset';
  /** In place of `tiles`: a board, or the deal of another game. */
  readonly deal?: Board;
}

export interface JoinCommand {
  readonly type: 'join';
  /** An id of the caller's choosing. */
  readonly player: string;
  /** A computer player needs none. */
  readonly name?: string;
  readonly bot?: BotStrength;
}

/** A path's `word` says what its wildcards stand for. */
export type Move = MoveFields &
  RevisionGuard &
  (
    | { readonly type: 'path'; readonly path: Path; readonly word?: string }
    | { readonly type: 'word'; readonly word: string }
    | { readonly type: 'click'; readonly cell: Cell | null }
  );

export type Command =
  | Move
  | JoinCommand
  | { readonly type: 'leave'; readonly player: string }
  | (MoveFields & { readonly type: 'done'; readonly done?: boolean })
  | (MoveFields & { readonly type: 'hint' })
  | (RoundGuard & { readonly type: 'start' })
  | (RoundGuard & { readonly type: 'end' })
  | ResetCommand;

type CommandByType<Type> = Extract<Command, { type: Type }>;

const roundGuardFields: FieldSchemas<RoundGuard> = { round: optional(integerSchema(1)) };
const move: FieldSchemas<MoveFields> = { ...roundGuardFields, player: optional(stringSchema) };

const wordMove: FieldSchemas<MoveFields & RevisionGuard> = { ...move, revision: optional(integerSchema(0)) };

const word = boundedStringSchema(1, LIMITS.typedLength);

const SCHEMAS: { readonly [Type in Command['type']]: Schema<CommandByType<Type>> } = {
  path: objectSchema<CommandByType<'path'>>({
    type: enumSchema(['path']),
    path: createPathSchema(1),
    word: optional(word),
    ...wordMove,
  }),
  word: objectSchema<CommandByType<'word'>>({ type: enumSchema(['word']), word, ...wordMove }),
  click: objectSchema<CommandByType<'click'>>({ type: enumSchema(['click']), cell: clickSchema, ...wordMove }),
  join: objectSchema<JoinCommand>({
    type: enumSchema(['join']),
    player: stringSchema,
    name: optional(boundedStringSchema(1, LIMITS.nameLength)),
    bot: optional(enumSchema(['easy', 'medium', 'hard'])),
  }),
  leave: objectSchema<CommandByType<'leave'>>({ type: enumSchema(['leave']), player: stringSchema }),
  done: objectSchema<CommandByType<'done'>>({ type: enumSchema(['done']), done: optional(booleanSchema), ...move }),
  hint: objectSchema<CommandByType<'hint'>>({ type: enumSchema(['hint']), ...move }),
  start: objectSchema<CommandByType<'start'>>({ type: enumSchema(['start']), ...roundGuardFields }),
  end: objectSchema<CommandByType<'end'>>({ type: enumSchema(['end']), ...roundGuardFields }),
  reset: objectSchema<ResetCommand>({
    type: enumSchema(['reset']),
    ...roundGuardFields,
    ...roundFields,
    deal: optional(boardSchema),
  }),
};

const typeSchema = enumSchema(Object.keys(SCHEMAS) as Command['type'][]);

export function checkCommand(command: unknown): Command {
  const type = validate(typeSchema, isRecord(command) ? command.type : undefined, '/type');
  return validate<Command>(SCHEMAS[type], command);
}
