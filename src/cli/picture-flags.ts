import { Option, type Command } from 'commander';
import type { Board } from '../engine/board/board.js';
import type { Dictionary } from '../engine/dictionary/dictionary.js';
import { drawPicture } from '../engine/game/picture.js';
import { applyRules } from '../engine/rules/paths.js';
import type { Rules } from '../engine/rules/rules.js';

export interface PictureFlags {
  readonly svg?: boolean;
  readonly show?: string;
}

export function addPictureOptions(command: Command): Command {
  return command
    .addOption(new Option('--svg', 'print the board as SVG').conflicts('json'))
    .addOption(
      new Option('--show <word>', "the same, with this word's best path").implies({ svg: true }).conflicts('json'),
    );
}

export function drawBoardPicture(board: Board, dictionary: Dictionary, rules: Rules, { show }: PictureFlags): string {
  return drawPicture({ ...applyRules(board, dictionary, rules), language: dictionary.language }, { word: show });
}
