import { AttemptService } from './attempts.js';
import { GameService } from './games.js';
import { LeaderboardService } from './leaderboards.js';
import { PartyService } from './parties.js';
import { PlayerService } from './players.js';
import { PuzzleAnswerService } from './puzzle-answers.js';
import { PuzzleService } from './puzzles.js';
import type { Resources } from './resources.js';
import { RoomService } from './rooms.js';
import { SeriesService } from './series.js';
import { WordService } from './words.js';

export class Services {
  readonly rooms: RoomService;
  readonly games: GameService;
  readonly parties: PartyService;
  readonly puzzles: PuzzleService;
  readonly answers: PuzzleAnswerService;
  readonly attempts: AttemptService;
  readonly leaderboards: LeaderboardService;
  readonly series: SeriesService;
  readonly players: PlayerService;
  readonly words: WordService;

  constructor(resources: Resources) {
    this.rooms = new RoomService(resources);
    this.games = new GameService(resources, this.rooms);
    this.parties = new PartyService(resources);
    this.puzzles = new PuzzleService(resources);
    this.answers = new PuzzleAnswerService(resources);
    this.attempts = new AttemptService(resources);
    this.leaderboards = new LeaderboardService(resources);
    this.series = new SeriesService(resources);
    this.players = new PlayerService(resources);
    this.words = new WordService(resources);
  }
}
