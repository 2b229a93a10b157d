openapi: 3.1.0
info:
  title: wordgrid
  version: 0.3.0
  summary: Boggle-style word games, solo and multiplayer, and a solver.
  license: { name: MIT, identifier: MIT }
  description: |
    A front end needs no game logic: the server rolls the board, follows clicks, judges words and keeps the time.

    ## A solo game
    1. `POST /boards` gives a board with an `id` and its `tiles`. The id is the only key to the game.
    2. Send each word to `POST /boards/{id}/paths`, or each click to `POST /boards/{id}/clicks`.
       A refused word is not an error: it is a 200 with a `reason`.
    3. `POST /boards/{id}/end` ends it, and `GET /boards/{id}/solutions` shows what was missed.

    ## A multiplayer game
    1. `POST /boards` with `{"multiplayer": true}` gives the `hostToken`, once.
    2. Each player joins with `POST /boards/{id}/players`, and opens `GET /boards/{id}/events`.
    3. The host sends `POST /boards/{id}/start`. Moves carry a player's token in `Authorization: Bearer`.
    4. At the end, words that two players found are struck out and the players are ranked.
    5. `POST /boards/{id}/reset` deals the next round. Scores add up, and players can come and go at any time.

    ## A puzzle
    1. `POST /puzzles` makes one, and `GET /daily/{date}` gives that of a day.
    2. Each player sends `POST /puzzles/{id}/attempts` with a name and a secret key, and plays the solo game that it gives.
    3. `GET /puzzles/{id}/leaderboard` ranks them.

    ## A series
    1. `POST /series` makes one. Its `schedule` generates puzzles, and its owner adds others with `POST /puzzles`.
    2. `GET /series/{id}/current` gives the puzzle to play, and `GET /series/{id}/leaderboard` sums the scores.
    3. With a `playerKey` as the token, `GET /players/me` gives that player's totals and streaks.

    ## Conventions
    - A body is read as UTF-8 JSON whatever its `Content-Type`. No body means `{}`. Unknown fields and query parameters are refused.
    - A cell is `{"row": 0, "col": 0}`, from the top left. Tiles and words come back in upper case. `QU` is one
      tile, `?` is a wildcard, and `#` is a blocked cell.
    - An error is `application/problem+json` (RFC 9457) with a stable `code`, and it never changes a game. A method
      that a path lacks gets a 405.
    - Each `message` is for the player, in the language of `Accept-Language`: `en` (the default), `de`, `es`, `fr` or `nl`.
      Programs should test `messageCode`. An error's `detail` is always English.
    - A game is a series of rounds. Send the `round` with a move, a start, an end or a reset, and one that arrives
      after a reset is a 409 `wrong-round`.
    - Send an `Idempotency-Key` with every POST that you might retry: a repeated click would submit a word.
    - A body may be sent with `Content-Encoding: gzip`, and replies from 8 KB use gzip or Brotli for callers that accept it.
    - Replies that count against the rate limit have `RateLimit` and `RateLimit-Policy` headers, as in
      draft-ietf-httpapi-ratelimit-headers-10. Moves have budgets apart from reads and creation.
    - Browsers on any origin may call the API, unless the operator lists the origins. A POST, PATCH or DELETE from any other is then a 403.

    ## Limits
    | what | limit |
    |---|---|
    | a game's board | 400 cells, any shape |
    | a board for `/solve` | 10,000 cells, any shape |
    | a tile | 4 letters (grapheme clusters), and 16 code points |
    | wildcards | 2 on a board |
    | a word's points | 1,000,000,000 |
    | a path or a selection | 1,000 cells |
    | a typed word | 127 letters |
    | a body | 256 KB, also once it is unzipped |
    | allowed, banned, required and excluded words | 1,000 each, of 45 letters |
    | words to plant | 100 |
    | a time limit | 1 s to 24 h |
    | players | 100, of which 10 can be computer players |
    | a computer player finds | 300 words a round |
    | earlier rounds in `rounds` | the last 50 |
    | a room code | lasts as long as its game, up to 7 days; 100 wrong ones, and one more every 6 s |
    | a game is kept | 24 h after its last move, or after its deadline |
    | a puzzle closes | within 366 days, and is kept for a year more, or as its series says |
    | a share code | 260,000 characters |
    | an idempotency key is kept | 15 minutes; a move's, for as long as its round lasts |
servers:
  - url: .
    description: The server that serves this document
security: []
tags:
  - { name: Games, description: 'Making, reading and ending games.' }
  - { name: Moves, description: Playing words. }
  - { name: Answers, description: What a board holds. }
  - { name: Multiplayer, description: Joining and following a game. }
  - { name: Puzzles, description: 'One deal for many players, with a leaderboard.' }
  - { name: Series, description: 'Sets of puzzles with summed standings: a daily, a class, a duel or a room.' }
  - { name: Players, description: The history and the data of a `playerKey`. }
  - { name: Webhooks, description: 'What the server sends to its `--webhook-url`, as Standard Webhooks.' }
  - { name: Catalogue, description: Rule sets and dictionaries. }
  - { name: Service, description: 'Health, metrics and pages.' }

paths:
  /boards:
    post:
      operationId: createBoard
      tags: [Games]
      summary: Start a game
      description: |
        Letters come from `tiles`, from a `shareCode`, or else from a roll. Without a `seed`, the server picks one whose board
        has enough to find and, up to 6x6, nearly always no rude word. `tiles` excludes `seed` and `target`, and
        only `tiles` can have `bonuses` beside it.
        `shareCode` excludes every option but `multiplayer`, `roomCode` and `takeover`. A `target` that cannot be met gets a 422 with the
        `nearest` board.
      security: [{}, { apiKey: [] }]
      parameters: [{ $ref: '#/components/parameters/IdempotencyKey' }]
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/NewBoard' }
            examples:
              given: { summary: Given tiles under penalty rules, value: { tiles: TROS/FAME/OORI/NLED, rules: penalty } }
              rolled: { summary: A classic roll, value: {} }
              ordered:
                summary: A timed board made to order
                value: { seed: monday, timeLimit: standard, target: { minWords: 200, include: [wonderful] } }
              theme:
                summary: A theme board, whose words use each cell once
                value:
                  {
                    rules: theme,
                    requiredWords: [farmyard, goat, lamb, horse, duck, piglet, rooster, pony],
                    spanningWord: farmyard,
                  }
              wordsearch:
                { summary: A word search, value: { rules: wordsearch, requiredWords: [planet, comet, orbit] } }
              cascade: { summary: Tiles that fall, value: { rules: cascade } }
              bonus: { summary: Letter values and bonus cells, value: { rules: bonus, timeLimit: standard } }
              puzzle:
                summary: A puzzle with 30 to 70 common words to find
                value: { rules: puzzle, target: { minWords: 30, maxWords: 70, noDeadTiles: true } }
              multiplayer: { summary: A game for friends, value: { multiplayer: true, roomCode: true, timeLimit: 180 } }
      responses:
        '201':
          description: The new game.
          headers:
            Location: { $ref: '#/components/headers/Location' }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Board' }
              examples:
                multiplayer: { $ref: '#/components/examples/NewParty' }
                solo: { $ref: '#/components/examples/NewSolo' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedEncoding' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /boards/{id}:
    parameters: [{ $ref: '#/components/parameters/GameId' }]
    get:
      operationId: getBoard
      tags: [Games]
      summary: Read a game
      description: In a multiplayer game, a player's token adds that player's own words, selection and message.
      security: [{}, { token: [] }]
      responses:
        '200':
          description: The game as the caller may see it.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Board' }
              examples:
                solo: { $ref: '#/components/examples/Playing' }
                multiplayer: { $ref: '#/components/examples/Started' }
                results: { $ref: '#/components/examples/Results' }
                attempt: { $ref: '#/components/examples/Attempt' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NotFound' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }
    delete:
      operationId: deleteBoard
      tags: [Games]
      summary: Delete a game
      description: A multiplayer game takes its `hostToken`. A player who has taken over gets a 403.
      security: [{}, { token: [] }]
      responses:
        '204': { description: The game is gone. }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /boards/{id}/paths:
    parameters: [{ $ref: '#/components/parameters/GameId' }]
    post:
      operationId: playPath
      tags: [Moves]
      summary: Play a word
      description: |
        Send a path of cells, or a typed word for the server to trace. Either clears the selection. A path scores as
        it is played, and a typed word by its best path. Where the rules have a penalty,
        a bad path costs what its letters would have scored; a typed word that is not on the board is
        no path, and costs nothing. A multiplayer game takes a player's token.
      security: [{}, { token: [] }]
      parameters: [{ $ref: '#/components/parameters/IdempotencyKey' }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Play' }
            examples:
              path:
                summary: FARM on TROS/FAME/OORI/NLED
                value:
                  path: [{ row: 1, col: 0 }, { row: 1, col: 1 }, { row: 2, col: 2 }, { row: 1, col: 2 }]
              word: { summary: A typed word, value: { word: farm } }
      responses:
        '200':
          description: The word was accepted or refused.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Verdict' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409': { $ref: '#/components/responses/Conflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedEncoding' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /boards/{id}/clicks:
    parameters: [{ $ref: '#/components/parameters/GameId' }]
    post:
      operationId: click
      tags: [Moves]
      summary: Click a cell, or outside the grid
      description: |
        `rules.clicks` names the table. The reply has a `verdict` if the click submitted a word. Send clicks one at a
        time, in order. A multiplayer game takes a player's token.

        | click | `classic` | `penalty` |
        |---|---|---|
        | any cell, nothing selected | starts a word | starts a word |
        | an unused neighbour of the last cell | adds it | adds it |
        | the last cell again | submits, then clears | adds it |
        | another used cell, or a distant one | clears | adds it |
        | outside the grid (`null`) | nothing | submits, then clears; nothing if empty |
      security: [{}, { token: [] }]
      parameters:
        - name: short
          in: query
          description: |
            Whether to leave out what grows with the game. `words` then has only the word that this click found, if any. There is
            no `rounds`, and `players` have no `words`, so read the game for its final standings.
          schema: { type: boolean, default: false }
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Click' }
            examples:
              cell: { summary: A cell, value: { cell: { row: 1, col: 0 } } }
              outside: { summary: Outside the grid, value: { cell: null } }
      responses:
        '200':
          description: The game as the caller may see it.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Board' }
              examples:
                selected: { $ref: '#/components/examples/Clicked' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409': { $ref: '#/components/responses/Conflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedEncoding' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /boards/{id}/reset:
    parameters: [{ $ref: '#/components/parameters/GameId' }]
    post:
      operationId: resetBoard
      tags: [Games]
      summary: Begin the next round
      description: |
        New letters and a clean slate, with `round` one higher. An option that is left out stays as it was: size,
        rules, time, dictionary, words and target. `requiredWords` stay only from one roll to the next. Rules with another `size` bring that size, unless `rows` and `cols`
        are given. `tiles` and `shareCode` exclude other options as they do in `POST /boards`. A multiplayer game takes
        the host's token, keeps its players and waits for a new start. An attempt is a 409 `not-resettable`.
        A private server takes any option but `round` only with its API key.
      security: [{}, { token: [] }, { apiKey: [] }]
      parameters: [{ $ref: '#/components/parameters/IdempotencyKey' }]
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Reset' }
            examples:
              same: { summary: The same game again, value: {} }
              changed: { summary: Other rules and a time limit, value: { rules: big, timeLimit: 240 } }
      responses:
        '200':
          description: The game as the caller may see it.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Board' }
              examples:
                next: { $ref: '#/components/examples/NextRound' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409': { $ref: '#/components/responses/Conflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedEncoding' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /boards/{id}/end:
    parameters: [{ $ref: '#/components/parameters/GameId' }]
    post:
      operationId: endBoard
      tags: [Games]
      summary: End a game
      description: Ending a game that is over changes nothing. A multiplayer game takes the host's token.
      security: [{}, { token: [] }]
      parameters: [{ $ref: '#/components/parameters/IdempotencyKey' }]
      requestBody: { $ref: '#/components/requestBodies/InRound' }
      responses:
        '200':
          description: The game as the caller may see it.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Board' }
              examples:
                results: { $ref: '#/components/examples/Results' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409': { $ref: '#/components/responses/NotStarted' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedEncoding' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /boards/{id}/solutions:
    parameters: [{ $ref: '#/components/parameters/GameId' }]
    get:
      operationId: getSolutions
      tags: [Answers]
      summary: List every word
      description: Always open in a solo game. In a multiplayer game or an attempt it is a 409 until the end.
      security: [{}, { token: [] }]
      responses:
        '200':
          description: Every word, marked `found` or not for the caller.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Solutions' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409': { $ref: '#/components/responses/NotOver' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /boards/{id}/hints:
    parameters: [{ $ref: '#/components/parameters/GameId' }]
    get:
      operationId: getHints
      tags: [Answers]
      summary: Count the words that are left
      description: It is a 409 `hint-unavailable` if the rule `hints` is false.
      security: [{}, { token: [] }]
      responses:
        '200':
          description: Counts of the required words that the caller has not found.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Hints' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409': { $ref: '#/components/responses/NotStarted' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: revealHint
      tags: [Answers]
      summary: Reveal the cells of a required word
      description: |
        It needs the rule `hints` with a `cost` or `bonusWordsPerHint`. Each request reveals another word that the caller has
        not found, a short and common one first. If none is earned or left, it is a 409 `hint-unavailable`.
      security: [{}, { token: [] }]
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody: { $ref: '#/components/requestBodies/InRound' }
      responses:
        '200':
          description: The hint.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/RevealedHint' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409': { $ref: '#/components/responses/Conflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedEncoding' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /boards/{id}/image:
    parameters: [{ $ref: '#/components/parameters/GameId' }]
    get:
      operationId: getImage
      tags: [Games]
      summary: Draw a game
      description: |
        The grid at the top left, with the last selected letter blue and earlier ones green. Below it are the score,
        the message, any players, and the caller's found words.
      security: [{}, { token: [] }]
      parameters:
        - $ref: '#/components/parameters/CellSize'
        - $ref: '#/components/parameters/FontSize'
        - name: gridOnly
          in: query
          description: Whether to leave out the selection, and all that goes below the grid.
          schema: { type: boolean, default: false }
        - $ref: '#/components/parameters/ShownWord'
        - $ref: '#/components/parameters/Token'
      responses:
        '200': { $ref: '#/components/responses/Picture' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409': { $ref: '#/components/responses/NotStarted' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /rooms/{code}:
    get:
      operationId: getRoom
      tags: [Multiplayer]
      summary: Find a game by its room code
      description: |
        Letter case, spaces and dashes do not matter. A client may try 100 wrong codes, and one more every 6 s. With none left, any code is a 429.
      parameters:
        - { name: code, in: path, required: true, example: BKWXTR, schema: { type: string } }
      responses:
        '200':
          description: The game that has this code.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Room' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NoRoom' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /boards/{id}/players:
    parameters: [{ $ref: '#/components/parameters/GameId' }]
    post:
      operationId: joinBoard
      tags: [Multiplayer]
      summary: Join a game, or add a computer player
      description: |
        It works at any time. One who joins after a round's end plays from the next. A name that is taken gets a number.
        With a `playerKey`, a second tab or a second try gets the same player. A `bot` takes the host's token.
        The host joins with the `hostToken`, so that a player who takes over cannot remove them. Under `familySafe` a rude
        `name` is a 400, and on a private server any `name` takes the API key.
      security: [{}, { token: [] }, { apiKey: [] }]
      parameters: [{ $ref: '#/components/parameters/IdempotencyKey' }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Join' }
            examples:
              person: { summary: A person, value: { name: Blue } }
              bot: { summary: A computer player, value: { bot: medium } }
      responses:
        '200':
          description: The player that this `playerKey` has already.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Credentials' }
        '201':
          description: The new player.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Credentials' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409': { $ref: '#/components/responses/Conflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedEncoding' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /boards/{id}/start:
    parameters: [{ $ref: '#/components/parameters/GameId' }]
    post:
      operationId: startBoard
      tags: [Multiplayer]
      summary: Show the letters and start the clock
      description: Takes the host's token.
      security: [{ token: [] }]
      parameters: [{ $ref: '#/components/parameters/IdempotencyKey' }]
      requestBody: { $ref: '#/components/requestBodies/InRound' }
      responses:
        '200':
          description: The game as the caller may see it.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Board' }
              examples:
                started: { $ref: '#/components/examples/Started' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409': { $ref: '#/components/responses/Conflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedEncoding' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /boards/{id}/events:
    parameters: [{ $ref: '#/components/parameters/GameId' }]
    get:
      operationId: getEvents
      tags: [Multiplayer]
      summary: Follow a game
      description: |
        Server-sent events, for solo games too. Every connection opens with a snapshot, so a reconnect misses nothing.
        An event's `data` is a `GameEvent`, whose `type` is also the event's name: with `EventSource`, use
        `addEventListener` for each. Its `id` counts the game's changes. A reader
        that falls 256 KB behind is disconnected. With `Accept: text/event-stream`, as `EventSource` sends it, a 429 or
        a 503 becomes an empty stream whose `retry` says when to come back. A stream never ends, so try it with
        `curl -N`.

        | event | when | fields |
        |---|---|---|
        | `snapshot` | first, and after any gap | `board` |
        | `joined` | a player joins | `player` |
        | `left` | a player leaves or is removed; that player's streams then close | `player` |
        | `done` | a player is done, or takes that back | `player` |
        | `host` | the host is away, is back, or is another | `host` |
        | `started` | the host starts | `board` |
        | `moved` | a score or word count changes, or the viewer moves | `player`, and for the mover `own` |
        | `ended` | for any `endReason` | `board` |
        | `reset` | the next round | `board` |
        | `deleted` | the game is deleted or has expired; the stream closes | |
      security: [{}, { token: [] }]
      parameters:
        - name: heartbeat
          in: query
          description: Seconds between comments, by which a client can tell that its stream has died.
          schema: { type: integer, minimum: 1, maximum: 15, default: 15 }
        - $ref: '#/components/parameters/Token'
      responses:
        '200':
          description: The stream. The schema is that of each event's `data`.
          content:
            text/event-stream:
              # Generators take this for the type of each event, and validators check the stream's text against it.
              # So these four do not say `type: object`, which lets text pass.
              schema:
                contentSchema: { $ref: '#/components/schemas/GameEvent' }
                anyOf:
                  - $ref: '#/components/schemas/BoardEvent'
                  - $ref: '#/components/schemas/PlayerEvent'
                  - $ref: '#/components/schemas/HostEvent'
                  - $ref: '#/components/schemas/DeletedEvent'
              # `|+` keeps the blank line that ends the last event.
              example: |+
                id: 2
                event: snapshot
                data: {"type":"snapshot","board":{"id":"Zq0cS3m1Vb7yKd9XhT2wLg","expiresAt":"2027-02-01T09:03:00.000Z","roomCode":"BKWXTR","status":"playing","round":1,"rows":2,"cols":2,"tiles":[["C","A"],["T","S"]],"bonuses":[],"values":null,"rules":{"name":"classic","size":4,"dice":"en-classic-4x4","bonuses":{},"wildcards":0,"adjacency":"all","afterWord":"keep","cover":false,"wordBank":false,"cols":null,"smallest":false,"minLength":3,"maxLength":null,"scoring":{"byLength":[1,1,1,1,2,3,5,11],"perExtraLetter":0},"required":"all","penalty":false,"plainQ":false,"clicks":"classic","cancelShared":true,"familySafe":false,"standardTime":180,"clock":null,"maxMisses":null,"maxGuesses":null,"hints":true},"dictionary":"en","language":{"locale":"en","foldAccents":true},"seed":null,"shareCode":"11a5x09gWyJDQS9UUyIsImNsYXNzaWMiLDE4MCwiZW4iLCIiLCIiXQ","timeLimit":180,"startedAt":"2027-01-31T09:00:00.000Z","endsAt":"2027-01-31T09:03:00.000Z","endedAt":null,"endReason":null,"players":[{"playerId":"pK3v0mJ1x9QeZs7LwB2nTg","name":"Blue","wordCount":0,"score":0,"total":0}],"rounds":[],"score":0,"words":[],"selection":{"path":[],"word":""},"message":"New Game","messageCode":"game.new","messageParams":{},"progress":{"all":{"foundWords":0,"possibleWords":9,"foundPoints":0,"possiblePoints":9},"common":{"foundWords":0,"possibleWords":8,"foundPoints":0,"possiblePoints":8}}}}

                id: 3
                event: moved
                data: {"type":"moved","player":{"playerId":"pK3v0mJ1x9QeZs7LwB2nTg","name":"Blue","wordCount":1,"score":1,"total":0}}

        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NotFound' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /boards/{id}/heartbeat:
    parameters: [{ $ref: '#/components/parameters/GameId' }]
    post:
      operationId: sendHeartbeat
      tags: [Multiplayer]
      summary: Say that the host is still there
      description: In a game made with `takeover`, the host sends this every 5 seconds. After 20 without one, the host is `away`.
      security: [{ token: [] }]
      responses:
        '200': { $ref: '#/components/responses/Host' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409': { $ref: '#/components/responses/Conflict' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /boards/{id}/takeover:
    parameters: [{ $ref: '#/components/parameters/GameId' }]
    post:
      operationId: takeOver
      tags: [Multiplayer]
      summary: Become the host
      description: |
        In a game made with `takeover`, a player may while the host is `away`, and otherwise it is a 409 `host-present`. That
        player's token then serves as the host's too, except to delete the game or remove the first host. The game's `hostToken` can take the role back at any time. It is safe to repeat.
      security: [{ token: [] }]
      responses:
        '200': { $ref: '#/components/responses/Host' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409': { $ref: '#/components/responses/Conflict' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /boards/{id}/done:
    parameters: [{ $ref: '#/components/parameters/GameId' }]
    post:
      operationId: sayDone
      tags: [Multiplayer]
      summary: Say that you are done with this round
      description: Takes a player's token. The round ends once every person is done, and until then words still count.
      security: [{ token: [] }]
      parameters: [{ $ref: '#/components/parameters/IdempotencyKey' }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                done: { type: boolean, default: true, description: False takes it back. }
                round: { $ref: '#/components/schemas/ForRound' }
            example: { done: true }
      responses:
        '200':
          description: The game as the caller may see it.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Board' }
              examples:
                results: { $ref: '#/components/examples/Results' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409': { $ref: '#/components/responses/Conflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedEncoding' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /boards/{id}/players/{playerId}:
    parameters:
      - $ref: '#/components/parameters/GameId'
      - { name: playerId, in: path, required: true, example: pK3v0mJ1x9QeZs7LwB2nTg, schema: { type: string } }
    delete:
      operationId: removePlayer
      tags: [Multiplayer]
      summary: Leave a game, or remove a player
      description: |
        Takes that player's token or the host's. The player's token and streams stop working. During a round their words go
        with them. After its end, its scores and ranks stay as they are.
      security: [{ token: [] }]
      responses:
        '204': { description: The player is gone. }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409': { $ref: '#/components/responses/Conflict' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /puzzles:
    post:
      operationId: createPuzzle
      tags: [Puzzles]
      summary: Make a puzzle
      description: |
        One deal for any number of players, with a leaderboard. It takes the options of a solo game. With `series` it takes
        that series' owner's token, and its options override the `template`. A `date` that has a puzzle is a 409 `slot-taken`.
      security: [{}, { token: [] }, { apiKey: [] }]
      parameters: [{ $ref: '#/components/parameters/IdempotencyKey' }]
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/NewPuzzle' }
      responses:
        '201':
          description: The puzzle as its owner sees it, with the `ownerToken`.
          headers:
            Location: { $ref: '#/components/headers/PuzzleLocation' }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/SealedPuzzle' }
              examples:
                own: { $ref: '#/components/examples/OwnPuzzle' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NoSeries' }
        '409': { $ref: '#/components/responses/Conflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedEncoding' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }
    get:
      operationId: listPuzzles
      tags: [Puzzles]
      summary: List every puzzle
      description: |
        For the API key. They are in the order of `opensAt`, each as its owner sees it.
      security: [{ apiKey: [] }]
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
        - { name: order, in: query, schema: { type: string, enum: [oldest, newest], default: newest } }
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/PuzzleList' }
              examples:
                puzzleList: { $ref: '#/components/examples/PuzzleList' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /boards/{id}/challenge:
    parameters: [{ $ref: '#/components/parameters/GameId' }]
    post:
      operationId: createChallenge
      tags: [Puzzles]
      summary: Make a puzzle from a solo round that is over
      description: |
        The puzzle has the round's letters and rules, and the round is its first attempt, under this name and key.
        An attempt at an open puzzle of a series gives that puzzle itself, since a copy would give away its answers.
      security: [{}, { apiKey: [] }]
      parameters: [{ $ref: '#/components/parameters/IdempotencyKey' }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/NewChallenge' }
      responses:
        '200':
          description: The series' open puzzle at which this game is an attempt. It has no `ownerToken`.
          headers:
            Location: { $ref: '#/components/headers/PuzzleLocation' }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/SealedPuzzle' }
              examples:
                daily: { $ref: '#/components/examples/Daily' }
        '201':
          description: The puzzle as its owner sees it, with the `ownerToken`.
          headers:
            Location: { $ref: '#/components/headers/PuzzleLocation' }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/SealedPuzzle' }
              examples:
                own: { $ref: '#/components/examples/OwnPuzzle' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409': { $ref: '#/components/responses/NotOver' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedEncoding' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /daily/{date}:
    get:
      operationId: getDaily
      tags: [Puzzles]
      summary: Read the puzzle of a date
      description: |
        Ask for the player's own date. It is a 404 until that date has begun somewhere on earth, and closes when it has
        ended everywhere. It belongs to the built-in series `daily-DICTIONARY`. This never gives its letters, even to the API key.
      security: [{}, { token: [] }]
      parameters:
        - { name: date, in: path, required: true, example: '2027-01-31', schema: { type: string, format: date } }
        - { name: dictionary, in: query, schema: { $ref: '#/components/schemas/DictionaryName' } }
      responses:
        '200':
          description: The puzzle.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/SealedPuzzle' }
              examples:
                daily: { $ref: '#/components/examples/Daily' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NoPuzzle' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /puzzles/{id}:
    parameters: [{ $ref: '#/components/parameters/PuzzleId' }]
    get:
      operationId: getPuzzle
      tags: [Puzzles]
      summary: Read a puzzle
      description: |
        The owner's token adds its letters, and the `playerKey` of one of its attempts adds that `attempt`. Any other token is a 401.
      security: [{}, { token: [] }, { apiKey: [] }]
      responses:
        '200':
          description: The puzzle.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/SealedPuzzle' }
              examples:
                puzzle: { $ref: '#/components/examples/Puzzle' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NoPuzzle' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }
    patch:
      operationId: updatePuzzle
      tags: [Puzzles]
      summary: Change or correct a puzzle
      description: |
        Takes the owner's token. The reply follows once every attempt is scored again. It is safe to repeat. Once the answers
        of a closed puzzle have been read, a new `closesAt` is a 409 `closed`.
      security: [{ token: [] }, { apiKey: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/PuzzleChanges' }
      responses:
        '200':
          description: The puzzle as its owner sees it.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/SealedPuzzle' }
              examples:
                puzzle: { $ref: '#/components/examples/Puzzle' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NoPuzzle' }
        '409': { $ref: '#/components/responses/Conflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedEncoding' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }
    delete:
      operationId: deletePuzzle
      tags: [Puzzles]
      summary: Delete a puzzle and its leaderboard
      description: |
        Takes the owner's token. Attempts that have ended are deleted too. Those under way go on for up to a day, without a rank.
      security: [{ token: [] }, { apiKey: [] }]
      responses:
        '204': { description: The puzzle is gone. }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NoPuzzle' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /puzzles/{id}/attempts:
    parameters: [{ $ref: '#/components/parameters/PuzzleId' }]
    post:
      operationId: startAttempt
      tags: [Puzzles]
      summary: Start an attempt, or get back to it
      description: |
        An attempt is a solo game, played through `/boards/{id}`. A key has one, so this is always safe to repeat. It is a
        409 `not-open` or `closed` outside the puzzle's times, and `game-over` if the key's attempt was deleted.
        In a series it can also be `game-full` or `out-of-sequence`. With `practice`, each request starts a new game.
      security: [{}, { token: [] }, { apiKey: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/NewAttempt' }
      responses:
        '200':
          description: The attempt that this key has already, as it is now.
          headers:
            Location: { $ref: '#/components/headers/Location' }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Board' }
              examples:
                attempt: { $ref: '#/components/examples/Attempt' }
        '201':
          description: The new attempt, whose clock starts now.
          headers:
            Location: { $ref: '#/components/headers/Location' }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Board' }
              examples:
                attempt: { $ref: '#/components/examples/Attempt' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NoPuzzle' }
        '409': { $ref: '#/components/responses/Conflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedEncoding' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /boards/{id}/name:
    parameters: [{ $ref: '#/components/parameters/GameId' }]
    post:
      operationId: renameAttempt
      tags: [Puzzles]
      summary: Change an attempt's name on the leaderboard
      description: |
        It is always safe to repeat.
      security: [{}, { apiKey: [] }]
      parameters: [{ $ref: '#/components/parameters/IdempotencyKey' }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/NewPlayer' }
      responses:
        '200':
          description: The game as the caller may see it.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Board' }
              examples:
                attempt: { $ref: '#/components/examples/Attempt' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedEncoding' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /puzzles/{id}/leaderboard:
    parameters: [{ $ref: '#/components/parameters/PuzzleId' }]
    get:
      operationId: getLeaderboard
      tags: [Puzzles]
      summary: Read a leaderboard
      description: |
        More points come first, and then less time to the last word that scored. It follows each move. A private puzzle's
        names are empty, except for its owner.
      security: [{}, { token: [] }, { apiKey: [] }]
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Offset'
        - $ref: '#/components/parameters/Around'
        - $ref: '#/components/parameters/Players'
      responses:
        '200': { $ref: '#/components/responses/Leaderboard' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NoPuzzle' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /puzzles/{id}/entries/{entryId}:
    parameters:
      - $ref: '#/components/parameters/PuzzleId'
      - { name: entryId, in: path, required: true, example: pK3v0mJ1x9QeZs7LwB2nTg, schema: { type: string } }
    get:
      operationId: getEntry
      tags: [Puzzles]
      summary: Read a player's words
      description: |
        For everyone once the puzzle has closed. Until then the token must be the owner's, or the `playerKey` or the `id` of
        an attempt that has ended.
      security: [{}, { token: [] }, { apiKey: [] }]
      responses:
        '200':
          description: The entry, with its `words` unless its game was deleted.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/LeaderboardEntry' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NoPuzzle' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }
    delete:
      operationId: deleteEntry
      tags: [Puzzles]
      summary: Take an entry off the leaderboard
      description: |
        Takes the owner's token or the server's API key. The player's key gets no second attempt.
      security: [{ token: [] }, { apiKey: [] }]
      responses:
        '204': { description: The entry is gone. }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NoPuzzle' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /puzzles/{id}/solutions:
    parameters: [{ $ref: '#/components/parameters/PuzzleId' }]
    get:
      operationId: getPuzzleSolutions
      tags: [Puzzles]
      summary: List a puzzle's words
      description: |
        For its owner, and for everyone once it has closed.
      security: [{}, { token: [] }, { apiKey: [] }]
      responses:
        '200':
          description: Every word, with the `tiles`.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Solutions' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NoPuzzle' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /puzzles/{id}/image:
    parameters: [{ $ref: '#/components/parameters/PuzzleId' }]
    get:
      operationId: getPuzzleImage
      tags: [Puzzles]
      summary: Draw a puzzle's grid
      description: |
        For its owner, and for everyone once it has closed.
      security: [{}, { token: [] }, { apiKey: [] }]
      parameters:
        - $ref: '#/components/parameters/CellSize'
        - $ref: '#/components/parameters/FontSize'
        - $ref: '#/components/parameters/ShownWord'
        - $ref: '#/components/parameters/Token'
      responses:
        '200': { $ref: '#/components/responses/Picture' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NoPuzzle' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /puzzles/{id}/sheet:
    parameters: [{ $ref: '#/components/parameters/PuzzleId' }]
    get:
      operationId: getPuzzleSheet
      tags: [Puzzles]
      summary: Print a puzzle
      description: |
        A page to fill in and an answer key, as one HTML file. For its owner, and for everyone once it has closed.
      security: [{}, { token: [] }, { apiKey: [] }]
      parameters:
        - {
            name: wordBank,
            in: query,
            description: Whether to list the words in place of blanks.,
            schema: { type: boolean, default: false },
          }
        - name: locale
          in: query
          description: The language of the instructions, such as `es`. It overrides `Accept-Language`.
          schema: { type: string, maxLength: 40 }
        - $ref: '#/components/parameters/Token'
      responses:
        '200':
          description: The sheet.
          content:
            text/html:
              schema: { type: string }
              example: <!doctype html><title>Week 12</title>
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NoPuzzle' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /puzzles/{id}/stats:
    parameters: [{ $ref: '#/components/parameters/PuzzleId' }]
    get:
      operationId: getPuzzleStats
      tags: [Puzzles]
      summary: Read a puzzle's statistics
      description: |
        For everyone once the puzzle has closed. Until then the token must be the owner's, or the `playerKey` or the `id` of
        an attempt that has ended. It counts the entries on the leaderboard, finished or not.
      security: [{}, { token: [] }, { apiKey: [] }]
      responses:
        '200':
          description: The statistics.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/PuzzleStats' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NoPuzzle' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /series:
    post:
      operationId: createSeries
      tags: [Series]
      summary: Make a series
      description: |
        An ordered set of puzzles with one owner and summed standings. `POST /puzzles` adds to it, and a `schedule` fills it.
      security: [{}, { apiKey: [] }]
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/NewSeries' }
      responses:
        '201':
          description: The series, with the `ownerToken`.
          headers:
            Location: { $ref: '#/components/headers/SeriesLocation' }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Series' }
              examples:
                ownSeries: { $ref: '#/components/examples/OwnSeries' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedEncoding' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }
    get:
      operationId: listSeries
      tags: [Series]
      summary: List every series
      description: |
        For the API key, newest first. A built-in daily is listed from its first puzzle on.
      security: [{ apiKey: [] }]
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/SeriesList' }
              examples:
                seriesList: { $ref: '#/components/examples/SeriesList' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /series/{id}:
    parameters: [{ $ref: '#/components/parameters/SeriesId' }]
    get:
      operationId: getSeries
      tags: [Series]
      summary: Read a series
      description: |
        Only the owner's token adds its `template`.
      security: [{}, { token: [] }, { apiKey: [] }]
      responses:
        '200':
          description: The series.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Series' }
              examples:
                series: { $ref: '#/components/examples/Series' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NoSeries' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }
    patch:
      operationId: updateSeries
      tags: [Series]
      summary: Change a series
      description: |
        Takes the owner's token. What is left out stays as it is. A new `template`, `title` or `schedule` changes no puzzle that exists.
      security: [{ token: [] }, { apiKey: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/NewSeries' }
      responses:
        '200':
          description: The series as its owner sees it.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Series' }
              examples:
                series: { $ref: '#/components/examples/Series' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NoSeries' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedEncoding' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }
    delete:
      operationId: deleteSeries
      tags: [Series]
      summary: Delete a series and its puzzles
      description: |
        Takes the owner's token. A built-in daily starts again from its defaults.
      security: [{ token: [] }, { apiKey: [] }]
      responses:
        '204': { description: The series is gone. }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NoSeries' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /series/{id}/current:
    parameters: [{ $ref: '#/components/parameters/SeriesId' }]
    get:
      operationId: getCurrentPuzzle
      tags: [Series]
      summary: Read the puzzle that is open now
      description: |
        With a `schedule`, it is that of the current interval or of today's date in UTC. Otherwise it is today's, or else the last
        that is open. In a `sequential` series it is the first that the token's `playerKey` has not finished.
      security: [{}, { token: [] }, { apiKey: [] }]
      responses:
        '200':
          description: The puzzle.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/SealedPuzzle' }
              examples:
                puzzle: { $ref: '#/components/examples/Puzzle' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NoSeries' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /series/{id}/puzzles:
    parameters: [{ $ref: '#/components/parameters/SeriesId' }]
    get:
      operationId: listSeriesPuzzles
      tags: [Series]
      summary: List the puzzles of a series
      description: |
        Those that have opened, in the order of `opensAt` and then of their creation. The owner gets all, with their letters.
        With a `playerKey` as the token, each has that player's `attempt`.
      security: [{}, { token: [] }, { apiKey: [] }]
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
        - { name: order, in: query, schema: { type: string, enum: [oldest, newest], default: oldest } }
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/PuzzleList' }
              examples:
                puzzleList: { $ref: '#/components/examples/PuzzleList' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NoSeries' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /series/{id}/puzzles/{date}:
    parameters:
      [
        { $ref: '#/components/parameters/SeriesId' },
        { name: date, in: path, required: true, example: '2027-01-31', schema: { type: string, format: date } },
      ]
    get:
      operationId: getDatedPuzzle
      tags: [Series]
      summary: Read a series' puzzle of a date
      description: |
        Until the date has begun somewhere, it is a 404 except for the owner. On a daily `schedule`, a date without a puzzle
        gets one from the `template`, unless it closed both before the series was made and over 30 days ago.
      security: [{}, { token: [] }, { apiKey: [] }]
      responses:
        '200':
          description: The puzzle.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/SealedPuzzle' }
              examples:
                daily: { $ref: '#/components/examples/Daily' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NoSeries' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /series/{id}/leaderboard:
    parameters: [{ $ref: '#/components/parameters/SeriesId' }]
    get:
      operationId: getSeriesLeaderboard
      tags: [Series]
      summary: Read the standings of a series
      description: |
        Each entry sums one player's attempts. A puzzle without a date counts on that of its `opensAt` in UTC. All time and a
        week from Monday to Sunday are stored. Any other range is summed on request, and is a 422 past 400,000 attempts or
        20,000 puzzles. If the series or one of its puzzles is private, names are empty except for the owner.
      security: [{}, { token: [] }, { apiKey: [] }]
      parameters:
        - { name: from, in: query, description: The first date that counts., schema: { type: string, format: date } }
        - { name: to, in: query, description: The last date that counts., schema: { type: string, format: date } }
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Offset'
        - $ref: '#/components/parameters/Around'
        - $ref: '#/components/parameters/Players'
      responses:
        '200': { $ref: '#/components/responses/Leaderboard' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NoSeries' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /players/me:
    get:
      operationId: getPlayer
      tags: [Players]
      summary: Read your totals
      description: |
        The token is a `playerKey`. It is a 404 until that key has an attempt. `limit` and `cursor` page the `series`.
      security: [{ token: [] }]
      parameters:
        - {
            name: series,
            in: query,
            description: Only this series.,
            schema: { type: string, pattern: '^[\w.-]{1,70}$' },
          }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100, default: 100 } }
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/PlayerProfile' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NoPlayer' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }
    patch:
      operationId: renamePlayer
      tags: [Players]
      summary: Change your name on all your entries
      description: |
        The token is a `playerKey`. A rude name is a 400. A private server also needs its API key.
      security: [{ token: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/NewPlayer' }
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/PlayerProfile' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NoPlayer' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedEncoding' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }
    delete:
      operationId: erasePlayer
      tags: [Players]
      summary: Erase all your data
      description: |
        The token is a `playerKey`. It deletes that key's attempts, games, entries and unsent webhooks, and takes them out of
        every standing and statistic. It is safe to repeat.
      security: [{ token: [] }]
      responses:
        '204': { description: The player is gone. }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /players/me/attempts:
    get:
      operationId: listAttempts
      tags: [Players]
      summary: List your attempts
      description: |
        The token is a `playerKey`. They are newest first, without practice attempts. It starts no clock.
      security: [{ token: [] }]
      parameters:
        - {
            name: series,
            in: query,
            description: Only this series.,
            schema: { type: string, pattern: '^[\w.-]{1,70}$' },
          }
        - {
            name: puzzle,
            in: query,
            description: Only this puzzle.,
            schema: { type: string, pattern: '^[\w-]{1,70}$' },
          }
        - { name: status, in: query, schema: { $ref: '#/components/schemas/AttemptStatus' } }
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/AttemptList' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /players/{id}:
    parameters: [{ name: id, in: path, required: true, example: Tm5hR0cX7aLw2Dk9QvB3eA, schema: { type: string } }]
    delete:
      operationId: erasePlayerById
      tags: [Players]
      summary: Erase a player
      description: |
        For the API key. It does what `DELETE /players/me` does.
      security: [{ apiKey: [] }]
      responses:
        '204': { description: The player is gone. }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NoPlayer' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /solve:
    post:
      operationId: solve
      tags: [Answers]
      summary: List every word on a board
      description: Nothing is stored, so it is always safe to repeat, and an `Idempotency-Key` has no effect.
      security: [{}, { apiKey: [] }]
      parameters:
        - name: echo
          in: query
          description: Whether the reply includes the `tiles`, `bonuses` and `values`, which a front end needs to draw a board given as text.
          schema: { type: boolean, default: false }
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Puzzle' }
            example: { tiles: CA/TS }
      responses:
        '200':
          description: Every word.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Solutions' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedEncoding' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /rules:
    get:
      operationId: listRules
      tags: [Catalogue]
      summary: List the rule sets
      responses:
        '200':
          description: Each rule set as it stands for an English dictionary.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/RuleSets' }
              examples:
                classic: { $ref: '#/components/examples/RuleSets' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /dictionaries:
    get:
      operationId: listDictionaries
      tags: [Catalogue]
      summary: List the dictionaries
      description: |
        A large word list is built when a game or a look-up first needs it, and until then lacks `size`, `alphabet` and
        `skipped`. A list that cannot be loaded is left out.
      responses:
        '200':
          description: The dictionaries on offer.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Dictionaries' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /dictionaries/{name}/words/{word}:
    get:
      operationId: lookUpWord
      tags: [Catalogue]
      summary: Look a word up
      parameters:
        - { name: name, in: path, required: true, example: en, schema: { type: string } }
        - { name: word, in: path, required: true, example: farm, schema: { type: string, maxLength: 500 } }
      responses:
        '200':
          description: Whether the dictionary has the word, and what it means.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/LookUp' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NoDictionary' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /word-lists:
    post:
      operationId: readWordList
      tags: [Catalogue]
      summary: Read a pasted list of words
      description: |
        Takes the words out of text with bullets, numbers, a heading, commas or definitions. It stores nothing.
        Show the result to its author, and then send `words` as `requiredWords`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/WordListText' }
      responses:
        '200':
          description: The words, and notes on the rest.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/ParsedWordList' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedEncoding' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /healthz:
    get:
      operationId: getHealth
      tags: [Service]
      summary: Check that the process runs
      responses:
        '200':
          description: It runs.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Health' }

  /readyz:
    get:
      operationId: getReadiness
      tags: [Service]
      summary: Check that the store can keep games
      responses:
        '200':
          description: It can.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Health' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /metrics:
    get:
      operationId: getMetrics
      tags: [Service]
      summary: Read metrics for Prometheus
      responses:
        '200':
          description: The metrics.
          content:
            text/plain:
              schema: { type: string }

  /openapi.yaml:
    get:
      operationId: getContract
      tags: [Service]
      summary: Read this contract
      responses:
        '200':
          description: The contract.
          content:
            application/yaml:
              schema: { type: string }
        '304': { description: The cached copy is current. }

  /docs:
    get:
      operationId: getDocs
      tags: [Service]
      summary: Explore this contract in a browser
      responses:
        '200':
          description: The page.
          content:
            text/html:
              schema: { type: string }
        '301': { description: The address has a slash at its end; follow `Location`. }
        '304': { description: The cached copy is current. }

  /:
    get:
      operationId: getPage
      tags: [Service]
      summary: Play in a browser
      responses:
        '200':
          description: The page.
          content:
            text/html:
              schema: { type: string }
        '301': { description: A mount point lacks the slash at its end; follow `Location`. }
        '304': { description: The cached copy is current. }

  /assets/{file}:
    get:
      operationId: getAsset
      tags: [Service]
      summary: Read a file that the pages use
      parameters:
        - { name: file, in: path, required: true, example: app.js, schema: { type: string } }
      responses:
        '200':
          description: The file.
          content:
            text/javascript: { schema: { type: string } }
            text/css: { schema: { type: string } }
            application/json: { schema: { type: object }, example: { language: English } }
            text/plain: { schema: { type: string } }
            image/svg+xml: { schema: { description: An SVG document. } }
        '304': { description: The cached copy is current. }
        '400': { $ref: '#/components/responses/BadRequest' }
        '404': { $ref: '#/components/responses/NotFound' }

webhooks:
  attempt.finished:
    post:
      operationId: attemptFinished
      tags: [Webhooks]
      summary: An attempt that is on a leaderboard has ended
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [type, timestamp, data]
              properties:
                type: { type: string, const: attempt.finished }
                timestamp: { type: string, format: date-time, description: When it happened. }
                data:
                  type: object
                  additionalProperties: false
                  required:
                    [puzzleId, series, entryId, playerId, name, endReason, score, wordCount, bonusCount, hintsUsed, ms]
                  properties:
                    puzzleId: { type: string }
                    series: { type: [string, 'null'] }
                    entryId: { type: string }
                    playerId: { type: string }
                    name: { type: string }
                    endReason: { type: string }
                    score: { type: integer }
                    wordCount: { type: integer }
                    bonusCount: { type: integer }
                    hintsUsed: { type: integer }
                    ms: { type: integer }
      responses:
        '200': { description: Any 2xx status ends the retries. }
  round.ended:
    post:
      operationId: roundEnded
      tags: [Webhooks]
      summary: A round of a game that is no attempt has ended
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [type, timestamp, data]
              properties:
                type: { type: string, const: round.ended }
                timestamp: { type: string, format: date-time, description: When it happened. }
                data:
                  type: object
                  additionalProperties: false
                  required: [boardId, round, endReason]
                  properties:
                    boardId: { type: string }
                    round: { type: integer }
                    endReason: { type: string }
                    score: { type: integer, description: In a solo game. }
                    wordCount: { type: integer, description: In a solo game. }
                    players:
                      $ref: '#/components/schemas/RoundScores/properties/players'
                      description: In a multiplayer round of up to 4,000 words.
      responses:
        '200': { description: Any 2xx status ends the retries. }
  puzzle.closed:
    post:
      operationId: puzzleClosed
      tags: [Webhooks]
      summary: A puzzle has closed
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [type, timestamp, data]
              properties:
                type: { type: string, const: puzzle.closed }
                timestamp: { type: string, format: date-time, description: When it happened. }
                data:
                  type: object
                  additionalProperties: false
                  required: [puzzleId, series, date, title, playerCount]
                  properties:
                    puzzleId: { type: string }
                    series: { type: [string, 'null'] }
                    date: { type: [string, 'null'] }
                    title: { type: string }
                    playerCount: { type: integer }
      responses:
        '200': { description: Any 2xx status ends the retries. }

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: The host's or a player's token in a multiplayer game, an `ownerToken`, or a `playerKey`. A solo game needs none.
    apiKey:
      type: apiKey
      in: header
      name: X-Api-Key
      description: Marks a trusted backend on any request, which then has no rate limit. Without a token, it acts as any owner or host.

  parameters:
    GameId:
      name: id
      in: path
      required: true
      description: The `id` that `POST /boards` gave.
      example: Zq0cS3m1Vb7yKd9XhT2wLg
      schema: { type: string }
    PuzzleId:
      name: id
      in: path
      required: true
      description: The `id` of a puzzle.
      example: Hx4bN8rU2cWq6Ye1VfM0sA
      schema: { type: string }
    SeriesId:
      name: id
      in: path
      required: true
      description: The `id` of a series, or `daily-` and a dictionary's name.
      example: Sr8dK1wN4pYz6Jc0GfU5hQ
      schema: { type: string }
    Limit:
      name: limit
      in: query
      description: The size of a page.
      schema: { type: integer, minimum: 1, maximum: 100, default: 20 }
    Cursor:
      name: cursor
      in: query
      description: The `nextCursor` of the page before.
      schema: { type: string, maxLength: 200 }
    Offset:
      name: offset
      in: query
      description: In place of `cursor`, how many entries to skip.
      schema: { type: integer, minimum: 0, maximum: 1000000000 }
    Around:
      name: around
      in: query
      description: In place of `cursor`, the `entryId` to put in the middle of the page. It is a 404 if that is not listed.
      schema: { type: string, maxLength: 200 }
    Players:
      name: players
      in: query
      description: Ranks only the players with these ids, among themselves. By default the page holds them all.
      explode: false
      schema: { type: array, maxItems: 100, items: { type: string } }
    CellSize:
      name: cellSize
      in: query
      description: The side of a box in pixels.
      schema: { type: integer, minimum: 10, maximum: 300, default: 30 }
    FontSize:
      name: fontSize
      in: query
      description: The size of a letter in points. By default two thirds of `cellSize`, or less beside values and bonuses.
      schema: { type: integer, minimum: 4, maximum: 200 }
    ShownWord:
      name: word
      in: query
      description: A word whose best path to show, in place of the selection. It is traced, and not looked up.
      schema: { type: string, minLength: 1, maxLength: 500 }
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: |
        Random text, such as a UUID. A repeat gets the first reply, and the same key with another request gets a 422.
        A key lasts 15 minutes, and a move's for as long as its round: after the 15 minutes, a repeated click gets its
        first `verdict` with the game as it is then. An error is not remembered. A key belongs to one game and token.
        The reply to a new game, a new puzzle or a join holds a secret, so its repeat needs a key of 16 characters or more,
        the API key or a `playerKey`. Otherwise it is a 422 from the same address, and a new request from another.
      schema: { type: string, minLength: 1, maxLength: 255 }
    Token:
      name: token
      in: query
      description: In place of `Authorization`, which `EventSource` and `<img>` cannot send.
      schema: { type: string }

  requestBodies:
    InRound:
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              round: { $ref: '#/components/schemas/ForRound' }
          example: {}

  responses:
    Host:
      description: Who the host is now.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Host' }
    Leaderboard:
      description: |
        A page of entries. For `Accept: text/csv` it is CSV, which without `limit` or `around` has up to 10,000 entries. A
        name that a spreadsheet would take for a formula starts with `'` there.
      headers:
        Link:
          description: With CSV, the next page, if there is one.
          schema: { type: string, examples: ['<?cursor=WzEsNTAwMCwiYSJd>; rel="next"'] }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Leaderboard' }
        text/csv:
          schema: { type: string }
          example: |
            rank,name,score,wordCount,bonusCount,ms,status,hintsUsed
            1,Blue,1,1,0,5000,ended,0
    Picture:
      description: The picture.
      content:
        image/svg+xml:
          schema: { description: An SVG document. }
          example: |
            <svg xmlns="http://www.w3.org/2000/svg" width="30" height="30" viewBox="0 0 30 30" font-family="sans-serif" style="background:white">
            <rect x="0" y="0" width="30" height="30" fill="white" stroke="black"/>
            <text x="15" y="24.6" font-size="20pt" text-anchor="middle" fill="black">A</text>
            </svg>
    BadRequest:
      description: Bad input, or input past a limit. `errors` points at the field.
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          example:
            type: about:blank
            title: Bad Request
            status: 400
            detail: Row 2 has 3 tiles, but row 1 has 4.
            code: invalid-board
            message: Row 2 has 3 tiles, but row 1 has 4.
            messageCode: error.board-row-length
            messageParams: { row: 2, count: 3, otherRow: 1, expected: 4 }
            errors: [{ pointer: /tiles, detail: 'Row 2 has 3 tiles, but row 1 has 4.' }]
    Unauthorized:
      description: The token or the API key is missing or wrong.
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          example:
            type: about:blank
            title: Unauthorized
            status: 401
            detail: 'Send the token of the game''s current host as "Authorization: Bearer".'
            code: unauthorized
            message: You do not have access to this.
            messageCode: error.unauthorized
            messageParams: {}
    Forbidden:
      description: This is for someone else, such as the host or a puzzle's owner, or the page's origin is not allowed.
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          example:
            type: about:blank
            title: Forbidden
            status: 403
            detail: This operation requires the token of the game's current host.
            code: forbidden
            message: You are not allowed to do that.
            messageCode: error.forbidden
            messageParams: {}
    NotFound:
      description: Unknown or expired.
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          example:
            type: about:blank
            title: Not Found
            status: 404
            detail: There is no such game. It may have expired or been deleted.
            code: not-found
            message: This game has expired or was deleted. A game is kept for a day after its last move.
            messageCode: error.game-not-found
            messageParams: {}
    NoPuzzle:
      description: The puzzle or the entry is unknown or expired.
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          example:
            type: about:blank
            title: Not Found
            status: 404
            detail: 'There is no such puzzle. It may have expired or been deleted.'
            code: not-found
            message: There is no such puzzle. It may have expired or been deleted.
            messageCode: error.puzzle-not-found
            messageParams: {}
    NoSeries:
      description: The series, its puzzle or the entry is unknown or expired.
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          example:
            type: about:blank
            title: Not Found
            status: 404
            detail: There is no such series. It may have expired or been deleted.
            code: not-found
            message: That was not found. It may have expired or been deleted.
            messageCode: error.not-found
            messageParams: {}
    NoPlayer:
      description: The player is unknown.
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          example:
            type: about:blank
            title: Not Found
            status: 404
            detail: There is no such player. A key becomes a player with its first attempt.
            code: not-found
            message: That was not found. It may have expired or been deleted.
            messageCode: error.not-found
            messageParams: {}
    NoRoom:
      description: The code is unknown or expired.
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          example:
            type: about:blank
            title: Not Found
            status: 404
            detail: 'No game has this room code.'
            code: not-found
            message: No game has this room code.
            messageCode: error.room-not-found
            messageParams: {}
    NoDictionary:
      description: The dictionary is unknown.
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          example:
            type: about:blank
            title: Not Found
            status: 404
            detail: 'There is no dictionary "xx".'
            code: not-found
            message: That was not found. It may have expired or been deleted.
            messageCode: error.not-found
            messageParams: {}
    NotStarted:
      description: The wrong moment for this, such as `not-started`.
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          example:
            type: about:blank
            title: Conflict
            status: 409
            detail: 'The game has not started yet.'
            code: not-started
            message: The game has not started yet.
            messageCode: error.not-started
            messageParams: {}
    NotOver:
      description: The wrong moment for this, such as `game-not-over`.
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          example:
            type: about:blank
            title: Conflict
            status: 409
            detail: 'The solutions are unavailable until the game is over: its status is "playing".'
            code: game-not-over
            message: The game is not over yet.
            messageCode: error.game-not-over
            messageParams: {}
    Conflict:
      description: The wrong moment for this, such as `game-over` or `wrong-round`.
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          example:
            type: about:blank
            title: Conflict
            status: 409
            detail: The game is over.
            code: game-over
            message: The game is over.
            messageCode: error.game-over
            messageParams: {}
    TooLarge:
      description: The body is past 256 KB.
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          example:
            type: about:blank
            title: Payload Too Large
            status: 413
            detail: The body exceeds the limit of 256 KB.
            code: body-too-large
            message: That is too much to send at once.
            messageCode: error.body-too-large
            messageParams: {}
    UnsupportedEncoding:
      description: The body has a `Content-Encoding` other than gzip.
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          example:
            type: about:blank
            title: Unsupported Media Type
            status: 415
            detail: 'Content-Encoding is "br", and must be identity or gzip.'
            code: unsupported-encoding
            message: The server could not read the request.
            messageCode: error.unsupported-encoding
            messageParams: {}
    Unprocessable:
      description: It cannot be done within the work limit, or the idempotency key was used for another request.
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          example:
            type: about:blank
            title: Unprocessable Entity
            status: 422
            detail: 'None of 20000 boards met the target. The nearest had 20 words, 20 points and a longest word of 4 letters.'
            code: target-unreachable
            message: No fitting board was found. Try again, or change the words.
            messageCode: error.target-unreachable
            messageParams: {}
            nearest: { tiles: [[A, E], [S, T]], wordCount: 20, totalPoints: 20, longestWord: 4 }
    TooManyRequests:
      description: The client or the player has used up a budget, or the client its share of streams, memory or the store.
      headers:
        RateLimit: { $ref: '#/components/headers/RateLimit' }
        RateLimit-Policy: { $ref: '#/components/headers/RateLimitPolicy' }
        Retry-After: { $ref: '#/components/headers/RetryAfter' }
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          example:
            type: about:blank
            title: Too Many Requests
            status: 429
            detail: The limit of 20000 points a minute is used up. Try again in 42 s.
            code: rate-limited
            message: Too many requests. Try again in 42 seconds.
            messageCode: error.rate-limited
            messageParams: { seconds: 42 }
    Unavailable:
      description: The store is full or away, or the server is busy. Retry with the same idempotency key.
      headers:
        Retry-After: { $ref: '#/components/headers/RetryAfter' }
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          example:
            type: about:blank
            title: Service Unavailable
            status: 503
            detail: The store cannot be reached. Try again shortly.
            code: store-unavailable
            message: The server cannot save games.
            messageCode: error.store-unavailable
            messageParams: {}

  headers:
    Location:
      description: The address of the game.
      required: true
      schema: { type: string, examples: [/boards/Zq0cS3m1Vb7yKd9XhT2wLg] }
    PuzzleLocation:
      description: The address of the puzzle.
      required: true
      schema: { type: string, examples: [/puzzles/Hx4bN8rU2cWq6Ye1VfM0sA] }
    SeriesLocation:
      description: The address of the series.
      required: true
      schema: { type: string, examples: [/series/Sr8dK1wN4pYz6Jc0GfU5hQ] }
    RateLimit:
      description: The budget (`points`, `moves` or `player-moves`), what is left of it, and the seconds until it is renewed.
      schema: { type: string, examples: ['"points";r=0;t=42'] }
    RateLimitPolicy:
      description: The budget's size, and the seconds of its window.
      schema: { type: string, examples: ['"points";q=20000;w=60'] }
    RetryAfter:
      description: Seconds to wait.
      required: true
      schema: { type: integer, minimum: 1, examples: [42] }

  schemas:
    Cell:
      type: object
      additionalProperties: false
      required: [row, col]
      properties:
        row: { type: integer, minimum: 0 }
        col: { type: integer, minimum: 0 }

    Path:
      type: array
      maxItems: 1000
      items: { $ref: '#/components/schemas/Cell' }

    Tiles:
      type: array
      description: Rows of tiles. A tile is 1 to 4 letters, `?` for any one letter, or `#` for a blocked cell.
      minItems: 1
      maxItems: 10000
      items:
        type: array
        minItems: 1
        maxItems: 10000
        items: { type: string }

    TilesInput:
      description: |
        Rows of tiles, taken literally, or text as people type it: `PERS/LATG/SINE/TERS`, `pers latg sine ters`, one
        run of letters, rows on lines, or tiles split by spaces, tabs, commas or semicolons. In text `Qu` is one tile,
        and so is a lone Q unless the rules have `plainQ`. `.` reads as `#`, and `A:TL` is an A with a bonus.
      oneOf:
        - { type: string }
        - $ref: '#/components/schemas/Tiles'

    Bonus:
      type: object
      additionalProperties: false
      required: [row, col, type]
      properties:
        row: { type: integer, minimum: 0 }
        col: { type: integer, minimum: 0 }
        type: { type: string, enum: [DL, TL, DW, TW], description: 'Double or triple, for the letter or the word.' }

    Bonuses:
      type: array
      description: The bonus cells of a board, with at most one bonus each.
      maxItems: 10000
      items: { $ref: '#/components/schemas/Bonus' }

    Values:
      type: array
      description: Rows of what each tile is worth before any bonus, where points go by letters.
      items: { type: array, items: { type: integer } }

    RuleSetName:
      type: string
      enum: [classic, penalty, modern, big, super, hunt, bonus, puzzle, theme, wordsearch, cascade]

    Points:
      type: integer
      minimum: 0
      maximum: 1000000

    Scoring:
      oneOf:
        - type: object
          title: By length
          additionalProperties: false
          required: [byLength]
          properties:
            byLength:
              type: array
              description: Points for a word of 1, 2, 3... letters.
              minItems: 1
              maxItems: 127
              items: { $ref: '#/components/schemas/Points' }
            perExtraLetter:
              $ref: '#/components/schemas/Points'
              description: Added to the last of `byLength` for each letter beyond it.
        - type: object
          title: By vowels and consonants
          additionalProperties: false
          required: [consonant, vowel]
          properties:
            consonant: { $ref: '#/components/schemas/Points' }
            vowel: { $ref: '#/components/schemas/Points' }
        - type: object
          title: By letter values
          description: |
            A word scores its letters' values, each times its cell's letter bonus, summed; times every word bonus on its
            path; times `lengthMultiplier`, rounded; plus `lengthBonus`. Under other scorings only word bonuses count.
          additionalProperties: false
          required: [letterValues]
          properties:
            letterValues:
              description: Those of the dictionary's language, or your own. A letter that is not listed has no value.
              oneOf:
                - { type: string, const: standard }
                - type: object
                  maxProperties: 500
                  additionalProperties: { $ref: '#/components/schemas/Points' }
            lengthBonus:
              type: array
              description: For a word of 1, 2, 3... letters. The last entry goes on.
              minItems: 1
              maxItems: 127
              items: { $ref: '#/components/schemas/Points' }
            lengthMultiplier:
              type: array
              description: For a word of 1, 2, 3... letters. The last entry goes on.
              minItems: 1
              maxItems: 127
              items: { type: number, minimum: 0, maximum: 1000 }

    BonusCounts:
      type: object
      description: How many bonuses of each type a roll places.
      additionalProperties: false
      properties:
        DL: { type: integer, minimum: 0, maximum: 10000 }
        TL: { type: integer, minimum: 0, maximum: 10000 }
        DW: { type: integer, minimum: 0, maximum: 10000 }
        TW: { type: integer, minimum: 0, maximum: 10000 }

    Wildcards:
      type: integer
      description: How many `?` tiles a roll places.
      minimum: 0
      maximum: 2

    Adjacency:
      type: string
      description: |
        Cells touch in `all` eight ways, in the four `orthogonal` ones, or under `wrap` in all eight and across the edges
        too. Under `hex` a cell has six neighbours, and odd rows lie half a cell to the right. Under `line` a word keeps one
        of the eight directions.
      enum: [all, orthogonal, wrap, hex, line]

    AfterWord:
      type: string
      description: |
        An accepted word's tiles stay (`keep`), or go so that those above fall. Then `drop` blocks the cells at the top, and
        `refill` gives them new tiles. Those two are for solo games and puzzles, without `requiredWords`.
      enum: [keep, drop, refill]

    Cover:
      type: boolean
      description: Whether the `requiredWords` use every open cell exactly once, and each counts only on its own cells.

    SpanningWord:
      type: string
      description: Under the rule `cover`, the required word that touches two opposite edges.
      minLength: 1
      maxLength: 500

    Spanning:
      type: boolean
      const: true
      description: Present for the `spanningWord`.

    RefillSeed:
      type: string
      description: |
        What the new tiles of `afterWord: refill` follow from. By default that is the `seed`, or else the given `tiles`. A
        puzzle with given tiles gets a secret one.
      minLength: 1
      maxLength: 100

    Revision:
      type: integer
      description: Under the rule `afterWord`, how many words have changed the tiles in this round.
      minimum: 0

    ForRevision:
      type: integer
      description: The `revision` that this is meant for. In any other it is a 409 `wrong-revision`, and changes nothing.
      minimum: 0

    CurrentValues:
      description: Under the rule `afterWord`. Null if only a word's length counts.
      oneOf:
        - $ref: '#/components/schemas/Values'
        - { type: 'null' }

    Required:
      type: string
      description: |
        Which words are to be found. Others are accepted as `bonus` words, for no points. Progress, hints, targets and
        `all-found` count required words. A dictionary that marks no common words requires all.
      enum: [all, common]

    ClockRule:
      type: [object, 'null']
      description: Seconds that words add to the deadline of a solo game. Without a `timeLimit` it starts at the standard time.
      additionalProperties: false
      properties:
        perWord: { type: number, minimum: 0, maximum: 86400 }
        perPoint: { type: number, minimum: 0, maximum: 86400 }
        perMiss: { type: number, minimum: -86400, maximum: 0 }
        max: { type: integer, minimum: 1, maximum: 86400, description: The most that may be left. }

    MaxMisses:
      type: [integer, 'null']
      description: A solo round ends at this many refused words. One that is already found does not count.
      minimum: 1
      maximum: 1000000

    MaxGuesses:
      type: [integer, 'null']
      description: A solo round ends at this many words handed in. One that is already found does not count.
      minimum: 1
      maximum: 1000000

    HintRule:
      description: |
        `false` allows no hints, and `true`, the default, only the counts of `GET /boards/{id}/hints`. An object also lets
        `POST /boards/{id}/hints` reveal a word's cells.
      oneOf:
        - { type: boolean }
        - type: object
          title: For points
          additionalProperties: false
          required: [cost]
          properties:
            cost: { $ref: '#/components/schemas/Points' }
        - type: object
          title: Earned with bonus words
          additionalProperties: false
          required: [bonusWordsPerHint]
          properties:
            bonusWordsPerHint: { type: integer, minimum: 1, maximum: 1000000 }

    Dice:
      description: |
        A retail set; dice `derived` from the dictionary; letters drawn by its `frequency`; `random` letters with
        every third a vowel; or your own dice, each a list of faces, faces split by spaces, or a run of letters such as `AAEEGN`.
      oneOf:
        - type: string
          enum: [en-classic-4x4, en-new-4x4, en-master-5x5, en-superbig-6x6, fr-4x4, derived, frequency, random]
        - type: array
          minItems: 1
          maxItems: 400
          items:
            oneOf:
              - { type: string }
              - { type: array, minItems: 1, maxItems: 20, items: { type: string } }

    ClickTable:
      type: string
      enum: [classic, penalty]

    Seconds:
      type: integer
      minimum: 1
      maximum: 86400

    RulesInput:
      description: A rule set's name, or overrides of one. The `rules` of any reply are valid here. Default `classic`.
      oneOf:
        - $ref: '#/components/schemas/RuleSetName'
        - type: object
          title: Overrides
          additionalProperties: false
          properties:
            extends: { $ref: '#/components/schemas/RuleSetName' }
            name:
              $ref: '#/components/schemas/RuleSetName'
              description: The same as `extends`.
            size: { type: integer, minimum: 1, maximum: 100 }
            minLength: { type: integer, minimum: 1, maximum: 127 }
            maxLength: { type: [integer, 'null'], minimum: 1, maximum: 127 }
            scoring:
              description: A table of points, or the rule set to borrow one from.
              oneOf:
                - $ref: '#/components/schemas/RuleSetName'
                - $ref: '#/components/schemas/Scoring'
            penalty: { type: boolean }
            plainQ: { type: boolean }
            dice: { $ref: '#/components/schemas/Dice' }
            clicks: { $ref: '#/components/schemas/ClickTable' }
            cancelShared: { type: boolean }
            familySafe: { type: boolean, description: False if the game's dictionary marks no rude words. }
            standardTime: { $ref: '#/components/schemas/Seconds' }
            bonuses: { $ref: '#/components/schemas/BonusCounts' }
            wildcards: { $ref: '#/components/schemas/Wildcards' }
            adjacency: { $ref: '#/components/schemas/Adjacency' }
            afterWord: { $ref: '#/components/schemas/AfterWord' }
            cover: { $ref: '#/components/schemas/Cover' }
            wordBank: { type: boolean }
            cols: { type: [integer, 'null'], minimum: 1, maximum: 100 }
            smallest: { type: boolean }
            required: { $ref: '#/components/schemas/Required' }
            clock: { $ref: '#/components/schemas/ClockRule' }
            maxMisses: { $ref: '#/components/schemas/MaxMisses' }
            maxGuesses: { $ref: '#/components/schemas/MaxGuesses' }
            hints: { $ref: '#/components/schemas/HintRule' }

    Rules:
      type: object
      additionalProperties: false
      required:
        [
          name,
          size,
          dice,
          minLength,
          maxLength,
          scoring,
          penalty,
          plainQ,
          clicks,
          cancelShared,
          familySafe,
          standardTime,
          bonuses,
          wildcards,
          adjacency,
          afterWord,
          cover,
          wordBank,
          cols,
          smallest,
          required,
          clock,
          maxMisses,
          maxGuesses,
          hints,
        ]
      properties:
        name: { $ref: '#/components/schemas/RuleSetName' }
        size: { type: integer, description: 'Rows and columns of a roll, unless it asks for others.' }
        dice: { $ref: '#/components/schemas/Dice' }
        minLength: { type: integer, description: 'In letters, so Qu counts two.' }
        maxLength: { type: [integer, 'null'] }
        scoring: { $ref: '#/components/schemas/Scoring' }
        penalty: { type: boolean, description: Whether a bad path costs what its letters would have scored. }
        plainQ: { type: boolean, description: 'Whether a Q in text or among drawn letters is Q, and not the Qu tile.' }
        clicks: { $ref: '#/components/schemas/ClickTable' }
        cancelShared: { type: boolean, description: Whether words that several players found are struck out. }
        familySafe:
          type: boolean
          description: |
            Whether rude words do not count, a rolled board spells none, and players' names contain none. Given tiles
            stay as they are.
        standardTime: { $ref: '#/components/schemas/Seconds' }
        bonuses: { $ref: '#/components/schemas/BonusCounts' }
        wildcards: { $ref: '#/components/schemas/Wildcards' }
        adjacency: { $ref: '#/components/schemas/Adjacency' }
        afterWord: { $ref: '#/components/schemas/AfterWord' }
        cover: { $ref: '#/components/schemas/Cover' }
        wordBank: { type: boolean, description: Whether players see the `requiredWords`. }
        cols: { type: [integer, 'null'], description: The columns of a roll that is not square. }
        smallest:
          type: boolean
          description: Whether `requiredWords` go on the smallest square that holds them, unless the roll asks for a size.
        required: { $ref: '#/components/schemas/Required' }
        clock: { $ref: '#/components/schemas/ClockRule' }
        maxMisses: { $ref: '#/components/schemas/MaxMisses' }
        maxGuesses: { $ref: '#/components/schemas/MaxGuesses' }
        hints: { $ref: '#/components/schemas/HintRule' }

    WordList:
      type: array
      description: Words of 1 to 45 letters, in which spaces, hyphens and apostrophes are ignored. A ban beats an allowance.
      maxItems: 1000
      items: { type: string }

    RequiredWords:
      type: array
      description: |
        Exactly the words that are required, whether or not the dictionary has them. All others are bonus words. In a
        game each must be on given tiles, and a roll that lacks any plants up to 100. Spaces, hyphens and apostrophes
        get no tile, and a word's `display` is the word as given.
      maxItems: 1000
      items: { type: string }

    DictionaryName:
      type: string
      description: A name from `GET /dictionaries`. Default `en`.
      maxLength: 64

    Target:
      type: object
      description: What a rolled board must hold, counting its required words. It stays a roll of the dice unless words are planted.
      additionalProperties: false
      properties:
        minWords: { type: integer, minimum: 0 }
        maxWords: { type: integer, minimum: 0 }
        minPoints: { type: integer, minimum: 0 }
        maxPoints: { type: integer, minimum: 0 }
        minLongestWord: { type: integer, minimum: 0, description: In letters. }
        include:
          type: array
          description: Words to plant. Each must count under the game's rules and dictionary.
          maxItems: 100
          items: { type: string }
        pickFrom:
          type: array
          description: Under the rule `cover`, further words, of which as many are picked as fill the board. The dictionary need not have them.
          maxItems: 1000
          items: { type: string }
        exclude:
          type: array
          description: Words that the board must not spell.
          maxItems: 1000
          items: { type: string }
        smallest:
          type: boolean
          description: Takes the smallest square that is found to hold the words to plant, up to `rows` and `cols`.
        noDeadTiles: { type: boolean, description: Every cell that is not blocked lies on a path of some word. }

    Side:
      type: integer
      minimum: 1
      maximum: 400

    Seed:
      type: string
      description: Any text. The same seed and options give the same board on every machine.
      maxLength: 10000

    TimeLimit:
      description: Seconds, the rule set's standard time, or null for none. A new game has none by default.
      oneOf:
        - $ref: '#/components/schemas/Seconds'
        - { type: string, const: standard }
        - { type: 'null' }

    ForRound:
      type: integer
      description: The `round` that this is meant for. In any other it is a 409 `wrong-round`, and changes nothing.
      minimum: 1

    NewBoard:
      type: object
      additionalProperties: false
      properties:
        rules: { $ref: '#/components/schemas/RulesInput' }
        tiles: { $ref: '#/components/schemas/TilesInput' }
        bonuses: { $ref: '#/components/schemas/Bonuses' }
        rows: { $ref: '#/components/schemas/Side' }
        cols: { $ref: '#/components/schemas/Side' }
        seed: { $ref: '#/components/schemas/Seed' }
        dictionary: { $ref: '#/components/schemas/DictionaryName' }
        timeLimit: { $ref: '#/components/schemas/TimeLimit' }
        allowWords: { $ref: '#/components/schemas/WordList' }
        banWords: { $ref: '#/components/schemas/WordList' }
        requiredWords: { $ref: '#/components/schemas/RequiredWords' }
        target: { $ref: '#/components/schemas/Target' }
        spanningWord: { $ref: '#/components/schemas/SpanningWord' }
        refillSeed: { $ref: '#/components/schemas/RefillSeed' }
        shareCode: { type: string, description: The `shareCode` of another game. }
        multiplayer: { type: boolean }
        roomCode: { type: boolean, description: Whether a multiplayer game gets a code to read out. }
        takeover:
          type: boolean
          description: Whether a player may become the host of a multiplayer game once its host stops sending heartbeats.

    NewPuzzle:
      type: object
      additionalProperties: false
      properties:
        rules: { $ref: '#/components/schemas/RulesInput' }
        tiles: { $ref: '#/components/schemas/TilesInput' }
        bonuses: { $ref: '#/components/schemas/Bonuses' }
        rows: { $ref: '#/components/schemas/Side' }
        cols: { $ref: '#/components/schemas/Side' }
        seed: { $ref: '#/components/schemas/Seed' }
        dictionary: { $ref: '#/components/schemas/DictionaryName' }
        timeLimit: { $ref: '#/components/schemas/TimeLimit' }
        allowWords: { $ref: '#/components/schemas/WordList' }
        banWords: { $ref: '#/components/schemas/WordList' }
        requiredWords: { $ref: '#/components/schemas/RequiredWords' }
        target: { $ref: '#/components/schemas/Target' }
        spanningWord: { $ref: '#/components/schemas/SpanningWord' }
        refillSeed: { $ref: '#/components/schemas/RefillSeed' }
        shareCode: { type: string, description: The `shareCode` of another game. }
        title: { $ref: '#/components/schemas/Title' }
        opensAt: { type: string, format: date-time, maxLength: 100, description: Default now. }
        closesAt: { $ref: '#/components/schemas/ClosesAt' }
        visibility: { $ref: '#/components/schemas/Visibility' }
        series: { type: string, description: The `id` of the series to add it to. }
        date:
          type: string
          format: date
          description: In a series. It then opens when that date begins anywhere, closes when it has ended everywhere, and counts in streaks.
      examples: [{ title: Week 12, rules: puzzle, requiredWords: [planet, comet, orbit], target: { smallest: true } }]

    PuzzleChanges:
      type: object
      additionalProperties: false
      properties:
        title: { $ref: '#/components/schemas/Title' }
        opensAt: { type: string, format: date-time, maxLength: 100 }
        closesAt: { type: string, format: date-time, maxLength: 100, description: A time in the past closes it now. }
        visibility: { $ref: '#/components/schemas/Visibility' }
        allowWords:
          $ref: '#/components/schemas/WordList'
          description: Words that count as bonus words from now on, whether they were unknown, banned or required.
        banWords:
          $ref: '#/components/schemas/WordList'
          description: Words that stop counting. They are taken out of every attempt, with their points.
      examples: [{ title: Week 13 }]

    Visibility:
      type: string
      description: A `private` one shows its players' names only to its owner. Default `public`.
      enum: [public, private]

    Template:
      type: object
      description: The options of a solo game, which each puzzle of a series starts from.
      additionalProperties: false
      properties:
        rules: { $ref: '#/components/schemas/RulesInput' }
        tiles: { $ref: '#/components/schemas/TilesInput' }
        bonuses: { $ref: '#/components/schemas/Bonuses' }
        rows: { $ref: '#/components/schemas/Side' }
        cols: { $ref: '#/components/schemas/Side' }
        seed: { $ref: '#/components/schemas/Seed' }
        dictionary: { $ref: '#/components/schemas/DictionaryName' }
        timeLimit: { $ref: '#/components/schemas/TimeLimit' }
        allowWords: { $ref: '#/components/schemas/WordList' }
        banWords: { $ref: '#/components/schemas/WordList' }
        requiredWords: { $ref: '#/components/schemas/RequiredWords' }
        target: { $ref: '#/components/schemas/Target' }
        spanningWord: { $ref: '#/components/schemas/SpanningWord' }
        refillSeed: { $ref: '#/components/schemas/RefillSeed' }
        shareCode: { type: string, description: The `shareCode` of another game. }

    Schedule:
      description: A puzzle for each date, or for each interval from the series' `createdAt` on. Null is none.
      oneOf:
        - { type: string, const: daily }
        - type: object
          title: Intervals
          additionalProperties: false
          required: [everySeconds]
          properties:
            everySeconds: { type: integer, minimum: 1, maximum: 31622400 }
        - { type: 'null' }

    MaxPlayers:
      type: [integer, 'null']
      description: The attempt of any further player is a 409 `game-full`. Null is no limit.
      minimum: 1
      maximum: 1000000

    Sequential:
      type: boolean
      description: Whether a player must finish each open puzzle before starting the next.

    RetentionDays:
      type: [integer, 'null']
      description: How long a puzzle and its results are kept after it closes. Null keeps them until they are deleted.
      minimum: 1
      maximum: 36500

    NewSeries:
      type: object
      additionalProperties: false
      properties:
        title: { $ref: '#/components/schemas/Title' }
        template: { $ref: '#/components/schemas/Template' }
        schedule: { $ref: '#/components/schemas/Schedule' }
        visibility: { $ref: '#/components/schemas/Visibility' }
        maxPlayers: { $ref: '#/components/schemas/MaxPlayers' }
        sequential: { $ref: '#/components/schemas/Sequential' }
        retentionDays: { $ref: '#/components/schemas/RetentionDays' }
      examples: [{ title: Morning words, schedule: daily, template: { rules: puzzle } }]

    Series:
      type: object
      additionalProperties: false
      required:
        [id, title, schedule, visibility, maxPlayers, sequential, retentionDays, playerCount, createdAt, expiresAt]
      properties:
        id: { type: string }
        title: { type: string }
        schedule: { $ref: '#/components/schemas/Schedule' }
        visibility: { $ref: '#/components/schemas/Visibility' }
        maxPlayers: { $ref: '#/components/schemas/MaxPlayers' }
        sequential: { $ref: '#/components/schemas/Sequential' }
        retentionDays: { $ref: '#/components/schemas/RetentionDays' }
        playerCount: { type: integer }
        createdAt: { type: string, format: date-time }
        expiresAt:
          { type: string, format: date-time, description: A year after its last use. A built-in daily never expires. }
        template:
          $ref: '#/components/schemas/Template'
          description: For its owner.
        ownerToken: { type: string, description: In the reply that makes it. }

    NextCursor:
      type: [string, 'null']
      description: The `cursor` of the next page, or null on the last.

    SeriesList:
      type: object
      additionalProperties: false
      required: [series, nextCursor]
      properties:
        series: { type: array, items: { $ref: '#/components/schemas/Series' } }
        nextCursor: { $ref: '#/components/schemas/NextCursor' }

    PuzzleList:
      type: object
      additionalProperties: false
      required: [puzzles, nextCursor]
      properties:
        puzzles: { type: array, items: { $ref: '#/components/schemas/SealedPuzzle' } }
        nextCursor: { $ref: '#/components/schemas/NextCursor' }

    PuzzleStats:
      type: object
      additionalProperties: false
      required: [playerCount, histogram, words]
      properties:
        playerCount: { type: integer }
        histogram:
          type: array
          description: How many players have each score, lowest first.
          items:
            type: object
            additionalProperties: false
            required: [score, count]
            properties:
              score: { type: integer }
              count: { type: integer }
        words:
          type: array
          description: Every required word, and each bonus word that someone has found, in alphabetical order.
          items:
            type: object
            additionalProperties: false
            required: [word, foundCount]
            properties:
              word: { type: string }
              foundCount: { type: integer }
              display: { type: string }
              bonus: { $ref: '#/components/schemas/BonusWord' }
      examples:
        - playerCount: 2
          histogram: [{ score: 1, count: 2 }]
          words: [{ word: ACT, foundCount: 0 }, { word: CAT, foundCount: 2 }]

    AttemptStatus:
      type: string
      enum: [playing, ended]

    Attempt:
      type: object
      description: An attempt as its own player sees it.
      additionalProperties: false
      required: [id, puzzleId, entryId, title, name, status, score, wordCount, bonusCount, hintsUsed, ms, startedAt]
      properties:
        id: { type: string, description: That of its game. It can be read until a day after the puzzle closes. }
        puzzleId: { type: string }
        entryId: { type: string }
        series: { type: string }
        date: { type: string, format: date }
        title: { type: string, description: The puzzle's. }
        name: { type: string, description: Empty if the entry was taken off the leaderboard. }
        status: { $ref: '#/components/schemas/AttemptStatus' }
        score: { type: integer }
        wordCount: { type: integer, description: Bonus words too. }
        bonusCount: { type: integer }
        hintsUsed: { $ref: '#/components/schemas/HintsUsed' }
        ms: { type: integer, description: From the start to the last word that scored. }
        startedAt: { type: string, format: date-time }

    AttemptList:
      type: object
      additionalProperties: false
      required: [attempts, nextCursor]
      properties:
        attempts: { type: array, items: { $ref: '#/components/schemas/Attempt' } }
        nextCursor: { $ref: '#/components/schemas/NextCursor' }
      examples:
        - nextCursor: null
          attempts:
            - id: Zq0cS3m1Vb7yKd9XhT2wLg
              puzzleId: Hx4bN8rU2cWq6Ye1VfM0sA
              entryId: pK3v0mJ1x9QeZs7LwB2nTg
              title: Week 12
              name: Blue
              status: ended
              score: 1
              wordCount: 1
              bonusCount: 0
              hintsUsed: 0
              ms: 5000
              startedAt: '2027-01-31T09:00:05.000Z'

    PlayerProfile:
      type: object
      additionalProperties: false
      required: [id, name, attemptCount, totalScore, bestScore, wordCount, series, nextCursor]
      properties:
        id:
          {
            type: string,
            description: "For friends, who give it as a leaderboard's `players`. No leaderboard shows it.",
          }
        name: { type: string, description: That of the latest entry. }
        attemptCount: { type: integer }
        totalScore: { type: integer }
        bestScore: { type: integer }
        wordCount: { type: integer }
        series:
          type: array
          description: The same for each series, in the order of their ids.
          items:
            type: object
            additionalProperties: false
            required: [id, title, entryId, attemptCount, totalScore, bestScore, wordCount]
            properties:
              id: { type: string }
              title: { type: string }
              entryId: { type: string, description: The player's entry in the standings of the series. }
              attemptCount: { type: integer }
              totalScore: { type: integer }
              bestScore: { type: integer }
              wordCount: { type: integer }
              streak: { type: integer, description: 'With dated puzzles: the streak that can still go on, or 0.' }
              bestStreak: { type: integer }
        nextCursor: { $ref: '#/components/schemas/NextCursor' }
      examples:
        - id: Tm5hR0cX7aLw2Dk9QvB3eA
          name: Blue
          attemptCount: 2
          totalScore: 150
          bestScore: 90
          wordCount: 31
          nextCursor: null
          series:
            - id: daily-en
              title: Daily puzzle
              entryId: pK3v0mJ1x9QeZs7LwB2nTg
              attemptCount: 2
              totalScore: 150
              bestScore: 90
              wordCount: 31
              streak: 2
              bestStreak: 2

    Title:
      type: string
      description: Any text without control characters.
      minLength: 1
      maxLength: 100

    ClosesAt:
      type: string
      format: date-time
      description: Within a year from now. Default 30 days after it opens.
      maxLength: 100

    PlayerName:
      type: string
      description: Any text without control characters.
      minLength: 1
      maxLength: 40

    PlayerKey:
      type: string
      description: A secret that the caller chooses and keeps, in place of an account. It is not stored. To serve as a token it must be ASCII.
      minLength: 16
      maxLength: 128

    NewAttempt:
      type: object
      additionalProperties: false
      required: [name, playerKey]
      properties:
        name: { $ref: '#/components/schemas/PlayerName' }
        playerKey: { $ref: '#/components/schemas/PlayerKey' }
        practice:
          type: boolean
          description: Plays a closed puzzle, or with the owner's token any. It is in no standing, streak, statistic or history.
      examples: [{ name: Blue, playerKey: 1vq8k2m-0c7h3ta-9xw4rn5 }]

    NewChallenge:
      type: object
      additionalProperties: false
      required: [name, playerKey]
      properties:
        name: { $ref: '#/components/schemas/PlayerName' }
        playerKey: { $ref: '#/components/schemas/PlayerKey' }
        title: { $ref: '#/components/schemas/Title' }
        closesAt: { $ref: '#/components/schemas/ClosesAt' }
      examples: [{ name: Blue, playerKey: 1vq8k2m-0c7h3ta-9xw4rn5 }]

    SealedPuzzle:
      description: A puzzle. Only its owner gets `tiles`, `bonuses`, `values`, `seed` and `shareCode`.
      type: object
      additionalProperties: false
      required:
        [
          id,
          title,
          status,
          rules,
          rows,
          cols,
          dictionary,
          language,
          timeLimit,
          wordCount,
          totalPoints,
          bonusCount,
          opensAt,
          closesAt,
          expiresAt,
          playerCount,
          visibility,
        ]
      properties:
        id: { type: string }
        title: { type: string }
        date: { type: string, format: date }
        series: { type: string, description: The `id` of its series. }
        visibility: { $ref: '#/components/schemas/Visibility' }
        status: { type: string, enum: [scheduled, open, closed] }
        rules: { $ref: '#/components/schemas/Rules' }
        rows: { type: integer }
        cols: { type: integer }
        dictionary: { type: string }
        language: { $ref: '#/components/schemas/Language' }
        timeLimit: { type: [integer, 'null'], description: Seconds for each attempt. }
        wordCount: { type: integer, description: The required words. }
        totalPoints: { type: integer }
        bonusCount: { type: integer, description: The other words. }
        opensAt: { type: string, format: date-time }
        closesAt: { type: string, format: date-time, description: Attempts that are under way end then too. }
        expiresAt:
          { type: string, format: date-time, description: When it and its leaderboard go. The year 9999 means never. }
        playerCount: { type: integer }
        setBy:
          type: object
          description: For a challenge, the result to beat, unless its entry was taken off.
          additionalProperties: false
          required: [name, score, wordCount, ms]
          properties:
            name: { type: string }
            score: { type: integer }
            wordCount: { type: integer }
            ms: { type: integer }
        tiles: { $ref: '#/components/schemas/Tiles' }
        bonuses: { $ref: '#/components/schemas/Bonuses' }
        values: { $ref: '#/components/schemas/Values' }
        seed: { type: [string, 'null'] }
        shareCode: { type: string }
        ownerToken: { type: string, description: In the reply that makes it. }
        attempt:
          $ref: '#/components/schemas/Attempt'
          description: With a `playerKey` as the token, that key's attempt.

    Standing:
      description: In an attempt, its place in the puzzle as that is now.
      type: object
      additionalProperties: false
      required: [id, entryId, rank, playerCount]
      properties:
        id: { type: string, description: The puzzle's. }
        entryId: { type: string }
        rank:
          {
            type: [integer, 'null'],
            description: 'Null for practice, or if the owner has removed the entry or the puzzle.',
          }
        playerCount: { type: integer }
        practice: { type: boolean, const: true }
        series: { type: string, description: The `id` of the puzzle's series. }
        seriesEntryId: { type: string, description: The player's entry in the standings of that series. }
        date: { type: string, format: date }
        streak:
          type: integer
          description: For a dated puzzle, the days in a row on which this key has scored in its series, up to this date or the one before.

    LeaderboardEntry:
      type: object
      additionalProperties: false
      required: [entryId, rank, name, score, wordCount, bonusCount, ms, status]
      properties:
        entryId: { type: string }
        rank: { type: integer, minimum: 1, description: Equal scores in equal times share a rank. }
        name: { type: string, description: 'Empty where names are private. In a series, that of the latest attempt.' }
        status:
          $ref: '#/components/schemas/AttemptStatus'
          description: In a series, that of the latest attempt.
        score: { type: integer }
        wordCount: { type: integer, description: Bonus words too. }
        bonusCount: { type: integer }
        hintsUsed: { type: integer, description: At a puzzle. }
        attemptCount: { type: integer, description: 'In a series, how many attempts are summed.' }
        ms: { type: integer, description: From the start to the last word that scored. }
        words:
          type: array
          description: Only where one entry is read.
          items: { $ref: '#/components/schemas/Word' }
        playerId:
          {
            type: string,
            description: 'Only where one entry is read with the API key, which can then erase that player.',
          }
      examples:
        - entryId: pK3v0mJ1x9QeZs7LwB2nTg
          rank: 1
          name: Blue
          status: ended
          score: 1
          wordCount: 1
          bonusCount: 0
          ms: 5000
          words:
            - { word: CAT, points: 1, common: true, path: [{ row: 0, col: 0 }, { row: 0, col: 1 }, { row: 1, col: 0 }] }

    Leaderboard:
      type: object
      additionalProperties: false
      required: [total, entries]
      properties:
        total: { type: integer }
        entries: { type: array, items: { $ref: '#/components/schemas/LeaderboardEntry' } }
        nextCursor: { type: string, description: 'The `cursor` of the next page, if there is one.' }
      examples:
        - total: 1
          entries:
            [
              {
                entryId: pK3v0mJ1x9QeZs7LwB2nTg,
                rank: 1,
                name: Blue,
                status: ended,
                score: 1,
                wordCount: 1,
                bonusCount: 0,
                ms: 5000,
              },
            ]

    Language:
      type: object
      description: The dictionary's language, and whether É counts as E in it.
      additionalProperties: false
      required: [locale, foldAccents]
      properties:
        locale: { type: string }
        foldAccents: { type: boolean }
        letterUnit:
          type: string
          enum: [code-point]
          description: Present for a compiled file of format 1 or 2 in which each mark or Hangul syllable is a letter.

    Reset:
      type: object
      description: An empty list or an empty `target` takes away the one that the game has.
      additionalProperties: false
      properties:
        round: { $ref: '#/components/schemas/ForRound' }
        rules: { $ref: '#/components/schemas/RulesInput' }
        tiles: { $ref: '#/components/schemas/TilesInput' }
        bonuses: { $ref: '#/components/schemas/Bonuses' }
        rows: { $ref: '#/components/schemas/Side' }
        cols: { $ref: '#/components/schemas/Side' }
        seed: { $ref: '#/components/schemas/Seed' }
        dictionary: { $ref: '#/components/schemas/DictionaryName' }
        timeLimit: { $ref: '#/components/schemas/TimeLimit' }
        allowWords: { $ref: '#/components/schemas/WordList' }
        banWords: { $ref: '#/components/schemas/WordList' }
        requiredWords: { $ref: '#/components/schemas/RequiredWords' }
        target: { $ref: '#/components/schemas/Target' }
        spanningWord: { $ref: '#/components/schemas/SpanningWord' }
        refillSeed: { $ref: '#/components/schemas/RefillSeed' }
        shareCode: { type: string, description: The `shareCode` of another game. }

    Puzzle:
      type: object
      additionalProperties: false
      required: [tiles]
      properties:
        tiles: { $ref: '#/components/schemas/TilesInput' }
        bonuses: { $ref: '#/components/schemas/Bonuses' }
        rules: { $ref: '#/components/schemas/RulesInput' }
        dictionary: { $ref: '#/components/schemas/DictionaryName' }
        rows: { type: integer, minimum: 1, maximum: 10000 }
        cols: { type: integer, minimum: 1, maximum: 10000 }
        allowWords: { $ref: '#/components/schemas/WordList' }
        banWords: { $ref: '#/components/schemas/WordList' }
        requiredWords: { $ref: '#/components/schemas/RequiredWords' }
        spanningWord: { $ref: '#/components/schemas/SpanningWord' }

    Play:
      oneOf:
        - type: object
          title: A path
          additionalProperties: false
          required: [path]
          properties:
            path: { type: array, minItems: 1, maxItems: 1000, items: { $ref: '#/components/schemas/Cell' } }
            word:
              type: string
              description: What the path's wildcards stand for. By default it spells the best word that is not yet found.
              minLength: 1
              maxLength: 500
            round: { $ref: '#/components/schemas/ForRound' }
            revision: { $ref: '#/components/schemas/ForRevision' }
        - type: object
          title: A typed word
          additionalProperties: false
          required: [word]
          properties:
            word: { type: string, minLength: 1, maxLength: 500 }
            round: { $ref: '#/components/schemas/ForRound' }
            revision: { $ref: '#/components/schemas/ForRevision' }

    Click:
      type: object
      additionalProperties: false
      required: [cell]
      properties:
        cell:
          oneOf:
            - $ref: '#/components/schemas/Cell'
            - { type: 'null' }
        round: { $ref: '#/components/schemas/ForRound' }
        revision: { $ref: '#/components/schemas/ForRevision' }

    NewPlayer:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: { $ref: '#/components/schemas/PlayerName' }
      examples: [{ name: Blue }]

    Strength:
      type: string
      description: That of a computer player.
      enum: [easy, medium, hard]

    Join:
      type: object
      description: A person needs a `name`, and a computer player a `bot`.
      additionalProperties: false
      properties:
        name: { $ref: '#/components/schemas/PlayerName' }
        playerKey: { $ref: '#/components/schemas/PlayerKey' }
        bot: { $ref: '#/components/schemas/Strength' }

    Credentials:
      type: object
      additionalProperties: false
      required: [playerId, name, token]
      properties:
        playerId: { type: string }
        name: { type: string, description: 'As it was given out: a second `Blue` is `Blue 2`.' }
        token:
          {
            type: string,
            description: "Given only here. A computer player's shows no more than a spectator sees, and makes no move.",
          }
      examples: [{ playerId: pK3v0mJ1x9QeZs7LwB2nTg, name: Blue, token: example-player-token }]

    Host:
      type: object
      description: In a game made with `takeover`.
      additionalProperties: false
      required: [playerId, away]
      properties:
        playerId:
          {
            type: [string, 'null'],
            description: 'The player who has taken over, or null for the holder of the `hostToken`.',
          }
        away: { type: boolean, description: Whether a player may take over now. }
        firstHostPlayerId:
          type: string
          description: The player who joined with the `hostToken`. A player who has taken over cannot remove them.
      examples: [{ playerId: null, away: false }]

    Room:
      type: object
      additionalProperties: false
      required: [id]
      properties:
        id: { type: string, description: The game's. }
      examples: [{ id: Zq0cS3m1Vb7yKd9XhT2wLg }]

    RoundScores:
      type: object
      additionalProperties: false
      required: [round, players]
      properties:
        round: { type: integer, minimum: 1 }
        players:
          type: array
          description: Those who were in the game at the round's end, best first.
          items:
            type: object
            additionalProperties: false
            required: [playerId, name, wordCount, score, rank]
            properties:
              playerId: { type: string }
              name: { type: string }
              wordCount: { type: integer }
              score: { type: integer }
              rank: { type: integer, minimum: 1 }

    Rude:
      type: boolean
      const: true
      description: Present for swearing and sexual terms. A rude word is never `common`.

    BonusWord:
      type: boolean
      const: true
      description: Present for a word that is not required, and so has no points.

    Spellings:
      type: array
      description: Every spelling, where several fold to the same tiles (`marche`, `marché`).
      items: { type: string }

    Definition:
      type: object
      additionalProperties: false
      required: [lemma, partOfSpeech, text]
      properties:
        lemma: { type: string, description: 'The word that is defined: `run` for RAN.' }
        partOfSpeech:
          type: string
          enum: [noun, verb, adjective, adverb, pronoun, determiner, preposition, conjunction, interjection]
        text: { type: string }

    Word:
      type: object
      additionalProperties: false
      required: [word, points, path, common]
      properties:
        word: { type: string, description: As the tiles spell it. }
        display:
          type: string
          description: The proper spelling (`été`, `Fuß`), where it is more than the word in lower case. An allowed or required word is as it was given.
        points: { type: integer }
        path: { $ref: '#/components/schemas/Path' }
        common: { type: boolean, description: Whether the dictionary marks it as an everyday word. }
        bonus: { $ref: '#/components/schemas/BonusWord' }
        spanning: { $ref: '#/components/schemas/Spanning' }
        rude: { $ref: '#/components/schemas/Rude' }
        spellings: { $ref: '#/components/schemas/Spellings' }
        at:
          {
            type: integer,
            minimum: 0,
            description: 'For a found word, the milliseconds into the round when it was found.',
          }
        found: { type: boolean, description: "In a game's solutions: whether the caller found it." }
        struck:
          { type: boolean, description: 'In final standings: whether a rival found it too, so it does not score.' }

    Selection:
      type: object
      additionalProperties: false
      required: [path, word]
      properties:
        path: { $ref: '#/components/schemas/Path' }
        word: { type: string }
        points:
          { type: integer, description: 'Where there are letter values or bonuses, what it scores as a required word.' }

    MissesLeft:
      type: integer
      description: Under `maxMisses`.

    GuessesLeft:
      type: integer
      description: Under `maxGuesses`.

    FedDeadline:
      type: string
      format: date-time
      description: Under the rule `clock`, the deadline after this move.

    HintsUsed:
      type: integer
      description: How many words have been revealed. On a Board, only where the rule `hints` allows that.

    HintsLeft:
      type: integer
      description: Under `bonusWordsPerHint`.

    HintCells:
      type: array
      description: The cells of each revealed word that is not found yet, in reading order.
      items: { $ref: '#/components/schemas/Path' }

    RevealedHint:
      type: object
      additionalProperties: false
      required: [cells, hintsUsed, score]
      properties:
        cells:
          $ref: '#/components/schemas/Path'
          description: In reading order, and not in that of the word's letters.
        hintsUsed: { $ref: '#/components/schemas/HintsUsed' }
        hintsLeft: { $ref: '#/components/schemas/HintsLeft' }
        score: { type: integer, description: After the hint's cost. }
      examples: [{ cells: [{ row: 0, col: 0 }, { row: 0, col: 1 }, { row: 1, col: 0 }], hintsUsed: 1, score: 0 }]

    Counts:
      type: object
      additionalProperties: false
      required: [foundWords, possibleWords, foundPoints, possiblePoints]
      properties:
        foundWords: { type: integer }
        possibleWords: { type: integer }
        foundPoints: { type: integer, description: Before penalties and striking out. }
        possiblePoints: { type: integer }

    Progress:
      type: object
      description: '`all` counts the required words, and `common` the common ones among them.'
      additionalProperties: false
      required: [all, common]
      properties:
        all: { $ref: '#/components/schemas/Counts' }
        common: { $ref: '#/components/schemas/Counts' }
        bonus:
          type: object
          description: The other words, unless every word is required.
          additionalProperties: false
          required: [foundWords, possibleWords]
          properties:
            foundWords: { type: integer }
            possibleWords: { type: integer }

    Player:
      type: object
      additionalProperties: false
      required: [playerId, name, wordCount, score, total]
      properties:
        playerId: { type: string }
        name: { type: string }
        wordCount: { type: integer }
        score: { type: integer, description: 'After the end, without the words that are struck out.' }
        total: { type: integer, description: The sum of the player's final scores in the rounds that have ended. }
        bot: { $ref: '#/components/schemas/Strength' }
        done: { type: boolean, const: true, description: Present once the player has said so in this round. }
        rank:
          {
            type: integer,
            minimum: 1,
            description: 'After the end, for those who had joined by then. Equal scores share a rank.',
          }
        words:
          type: array
          description: After the end.
          items: { $ref: '#/components/schemas/Word' }

    Board:
      type: object
      description: A game. While it is `waiting`, all that would give its letters away is null.
      additionalProperties: false
      required:
        - id
        - status
        - round
        - rows
        - cols
        - tiles
        - bonuses
        - values
        - rules
        - dictionary
        - language
        - seed
        - shareCode
        - timeLimit
        - startedAt
        - endsAt
        - endedAt
        - endReason
        - expiresAt
        - score
        - words
        - selection
        - message
        - messageCode
        - messageParams
        - progress
      properties:
        id: { type: string }
        status: { type: string, enum: [waiting, playing, ended] }
        round: { type: integer, minimum: 1, description: From 1. A reset adds one. }
        rows: { type: integer }
        cols: { type: integer }
        tiles:
          oneOf:
            - $ref: '#/components/schemas/Tiles'
            - { type: 'null' }
        bonuses:
          oneOf:
            - $ref: '#/components/schemas/Bonuses'
            - { type: 'null' }
        values:
          oneOf:
            - $ref: '#/components/schemas/Values'
            - { type: 'null' }
        revision: { $ref: '#/components/schemas/Revision' }
        wordBank:
          type: array
          description: Under the rule `wordBank`, from the start, the `requiredWords`.
          items:
            type: object
            additionalProperties: false
            required: [word]
            properties:
              word: { type: string, description: As the tiles spell it. }
              display: { type: string, description: 'As it was given, unless that is the word in lower or upper case.' }
        rules: { $ref: '#/components/schemas/Rules' }
        dictionary: { type: string }
        language: { $ref: '#/components/schemas/Language' }
        seed:
          { type: [string, 'null'], description: 'Null for tiles that were given, and in an attempt until it ends.' }
        shareCode:
          type: [string, 'null']
          description: Carries tiles, bonuses, rules, time, dictionary and word overrides. Safe in a URL, and never expires. Null in an attempt, and in a multiplayer round with a cover, until it ends.
        timeLimit: { type: [integer, 'null'], description: Seconds. }
        startedAt: { type: [string, 'null'], format: date-time, description: When this round started. }
        endsAt: { type: [string, 'null'], format: date-time, description: 'The deadline, in a timed game.' }
        endedAt: { type: [string, 'null'], format: date-time, description: When this round ended. }
        endReason:
          type: [string, 'null']
          description: |
            Why this round ended: its deadline passed, it was told to end, every person found every required word, every
            person was done, it reached `maxMisses` or `maxGuesses`, or under `afterWord` no word was left.
          enum: [time, ended, all-found, all-done, misses, guesses, no-words, null]
        acceptsBonusWords:
          type: boolean
          const: true
          description: Present while an untimed attempt that has ended with `all-found` still accepts bonus words.
        expiresAt: { type: string, format: date-time }
        score: { type: integer }
        words:
          type: array
          description: In the order found.
          items: { $ref: '#/components/schemas/Word' }
        selection: { $ref: '#/components/schemas/Selection' }
        message: { type: string, description: "`New Game`, the word so far, or the last verdict's message." }
        messageCode: { $ref: '#/components/schemas/MessageCode' }
        messageParams: { $ref: '#/components/schemas/MessageParams' }
        progress:
          oneOf:
            - $ref: '#/components/schemas/Progress'
            - { type: 'null' }
        missesLeft: { $ref: '#/components/schemas/MissesLeft' }
        guessesLeft: { $ref: '#/components/schemas/GuessesLeft' }
        hintsUsed: { $ref: '#/components/schemas/HintsUsed' }
        hintsLeft: { $ref: '#/components/schemas/HintsLeft' }
        hintCells: { $ref: '#/components/schemas/HintCells' }
        players:
          type: array
          description: In a multiplayer game, in the order of joining.
          maxItems: 100
          items: { $ref: '#/components/schemas/Player' }
        rounds:
          type: array
          description: In a multiplayer game, the rounds that were played to their end, oldest first, and this one once it has.
          items: { $ref: '#/components/schemas/RoundScores' }
        roomCode: { type: string, pattern: '^[A-Z]{6}$', description: If the game was made with one. }
        host: { $ref: '#/components/schemas/Host' }
        verdict:
          $ref: '#/components/schemas/Verdict'
          description: In the reply to a click that submitted a word.
        puzzle: { $ref: '#/components/schemas/Standing' }
        hostToken: { type: string, description: In the reply that creates a multiplayer game. }

    MessageCode:
      type: string
      description: The key of `message` in the package's ICU catalogs, `wordgrid/locales/*.json`. Later releases add codes.
      examples: [game.accepted]

    MessageParams:
      type: object
      description: The values for the pattern of `messageCode`.
      additionalProperties: { oneOf: [{ type: string }, { type: number }] }

    WordListText:
      type: object
      additionalProperties: false
      required: [text]
      properties:
        text: { type: string, maxLength: 20000, description: A list as it was typed or pasted. }
        dictionary: { $ref: '#/components/schemas/DictionaryName' }
      examples: [{ text: "Spelling list:\n1. ice cream\n2. let’s\n3. becuase" }]

    ParsedWordList:
      type: object
      additionalProperties: false
      required: [words, notes, unknownWords]
      properties:
        words:
          type: array
          description: As typed, for `requiredWords`.
          items: { type: string }
        notes:
          type: array
          description: What was left out, and what can be read in two ways, in the order of the lines.
          items:
            oneOf:
              - $ref: '#/components/schemas/SkippedText'
              - $ref: '#/components/schemas/AmbiguousText'
        unknownWords:
          type: array
          description: Those of `words`, and of the notes' other readings, that the dictionary lacks. They can be planted all the same.
          items: { type: string }
      examples:
        - words: [ice cream, let’s, becuase]
          notes: [{ code: heading-skipped, line: 1, text: 'Spelling list:' }]
          unknownWords: [becuase]

    SkippedText:
      type: object
      additionalProperties: false
      required: [code, line, text]
      properties:
        code:
          type: string
          description: '`text-skipped` is for definitions, other columns and totals. `not-a-word` has digits or symbols, or is too long.'
          enum: [heading-skipped, text-skipped, duplicate-skipped, not-a-word]
        line: { type: integer, description: From 1. }
        text: { type: string }

    AmbiguousText:
      type: object
      additionalProperties: false
      required: [code, kind, line, text, reading, alternative]
      properties:
        code: { type: string, const: ambiguous }
        kind:
          type: string
          description: Whether the first line is a heading, whether spaces separate words, or which columns have the words.
          enum: [heading, phrase, columns]
        line: { type: integer, description: From 1. }
        text: { type: string }
        reading: { type: array, items: { type: string }, description: The words that were taken. }
        alternative:
          { type: array, items: { type: string }, description: The words that replace them in the other reading. }

    Verdict:
      type: object
      additionalProperties: false
      required: [accepted, word, points, score, message, messageCode, messageParams]
      properties:
        accepted: { type: boolean }
        word: { type: string }
        points: { type: integer, description: Negative for a penalty. }
        score: { type: integer }
        message: { type: string, description: 'For the player, in the language of `Accept-Language`.' }
        messageCode: { $ref: '#/components/schemas/MessageCode' }
        messageParams: { $ref: '#/components/schemas/MessageParams' }
        reason:
          type: string
          description: If refused, the first of these that applies.
          enum:
            [
              not-adjacent,
              reuses-cell,
              blocked-cell,
              not-on-board,
              too-short,
              too-long,
              not-a-word,
              already-found,
              wrong-cells,
            ]
        common: { type: boolean, description: 'If accepted, whether the dictionary marks it as an everyday word.' }
        bonus: { $ref: '#/components/schemas/BonusWord' }
        spanning: { $ref: '#/components/schemas/Spanning' }
        tiles:
          $ref: '#/components/schemas/Tiles'
          description: Under the rule `afterWord`, the tiles after this move.
        bonuses: { $ref: '#/components/schemas/Bonuses' }
        values: { $ref: '#/components/schemas/CurrentValues' }
        revision: { $ref: '#/components/schemas/Revision' }
        endsAt: { $ref: '#/components/schemas/FedDeadline' }
        missesLeft: { $ref: '#/components/schemas/MissesLeft' }
        guessesLeft: { $ref: '#/components/schemas/GuessesLeft' }
      examples:
        - {
            accepted: true,
            word: CAT,
            points: 1,
            score: 1,
            message: '+ 1 points for CAT',
            messageCode: game.accepted,
            messageParams: { word: CAT, points: 1 },
            common: true,
          }
        - {
            accepted: false,
            word: TSC,
            points: 0,
            score: 1,
            message: TSC is not in the dictionary,
            messageCode: game.not-a-word,
            messageParams: { word: TSC },
            reason: not-a-word,
          }

    Solutions:
      type: object
      additionalProperties: false
      required: [words, wordCount, totalPoints]
      properties:
        words:
          type: array
          description: In alphabetical order, each with its best path.
          items: { $ref: '#/components/schemas/Word' }
        wordCount: { type: integer }
        totalPoints: { type: integer }
        bonusCount:
          { type: integer, description: 'How many of the words are bonus words, unless every word is required.' }
        tiles:
          $ref: '#/components/schemas/Tiles'
          description: With `echo=true` and for a puzzle, the board, with any `bonuses` and `values`.
        bonuses: { $ref: '#/components/schemas/Bonuses' }
        values: { $ref: '#/components/schemas/Values' }
      examples:
        - words:
            - { word: ACT, points: 1, path: [{ row: 0, col: 1 }, { row: 0, col: 0 }, { row: 1, col: 0 }], common: true }
            - {
                word: ACTS,
                points: 1,
                path: [{ row: 0, col: 1 }, { row: 0, col: 0 }, { row: 1, col: 0 }, { row: 1, col: 1 }],
                common: true,
              }
            - {
                word: CAST,
                points: 1,
                path: [{ row: 0, col: 0 }, { row: 0, col: 1 }, { row: 1, col: 1 }, { row: 1, col: 0 }],
                common: true,
              }
            - { word: CAT, points: 1, path: [{ row: 0, col: 0 }, { row: 0, col: 1 }, { row: 1, col: 0 }], common: true }
            - {
                word: CATS,
                points: 1,
                path: [{ row: 0, col: 0 }, { row: 0, col: 1 }, { row: 1, col: 0 }, { row: 1, col: 1 }],
                common: true,
              }
            - { word: SAC, points: 1, path: [{ row: 1, col: 1 }, { row: 0, col: 1 }, { row: 0, col: 0 }], common: true }
            - { word: SAT, points: 1, path: [{ row: 1, col: 1 }, { row: 0, col: 1 }, { row: 1, col: 0 }], common: true }
            - {
                word: SCAT,
                points: 1,
                path: [{ row: 1, col: 1 }, { row: 0, col: 0 }, { row: 0, col: 1 }, { row: 1, col: 0 }],
                common: true,
              }
            - {
                word: TAS,
                points: 1,
                path: [{ row: 1, col: 0 }, { row: 0, col: 1 }, { row: 1, col: 1 }],
                common: false,
              }
          wordCount: 9
          totalPoints: 9

    Hints:
      type: object
      additionalProperties: false
      required: [remaining, byLength, byFirstLetter, byCell]
      properties:
        remaining: { type: integer }
        byLength: { type: object, additionalProperties: { type: integer } }
        byFirstLetter: { type: object, additionalProperties: { type: integer } }
        byCell:
          type: array
          description: Rows of counts of the unfound words that some path takes through each cell.
          items: { type: array, items: { type: integer } }
      examples:
        - {
            remaining: 8,
            byLength: { '3': 4, '4': 4 },
            byFirstLetter: { A: 2, C: 2, S: 3, T: 1 },
            byCell: [[6, 8], [7, 7]],
          }

    GameEvent:
      type: object
      oneOf:
        - $ref: '#/components/schemas/BoardEvent'
        - $ref: '#/components/schemas/PlayerEvent'
        - $ref: '#/components/schemas/HostEvent'
        - $ref: '#/components/schemas/DeletedEvent'

    BoardEvent:
      description: A whole board
      additionalProperties: false
      required: [type, board]
      properties:
        type: { type: string, enum: [snapshot, started, ended, reset] }
        board: { $ref: '#/components/schemas/Board' }

    PlayerEvent:
      description: A player
      additionalProperties: false
      required: [type, player]
      properties:
        type: { type: string, enum: [joined, moved, done, left] }
        player: { $ref: '#/components/schemas/Player' }
        own:
          type: object
          description: Only for the player who moved.
          additionalProperties: false
          required: [selection, message, messageCode, messageParams]
          properties:
            selection: { $ref: '#/components/schemas/Selection' }
            message: { type: string }
            messageCode: { $ref: '#/components/schemas/MessageCode' }
            messageParams: { $ref: '#/components/schemas/MessageParams' }
            found: { $ref: '#/components/schemas/Word' }
            tiles:
              $ref: '#/components/schemas/Tiles'
              description: Under the rule `afterWord`, the tiles after this move.
            bonuses: { $ref: '#/components/schemas/Bonuses' }
            values: { $ref: '#/components/schemas/CurrentValues' }
            revision: { $ref: '#/components/schemas/Revision' }
            progress: { $ref: '#/components/schemas/Progress' }
            endsAt: { $ref: '#/components/schemas/FedDeadline' }
            missesLeft: { $ref: '#/components/schemas/MissesLeft' }
            guessesLeft: { $ref: '#/components/schemas/GuessesLeft' }
            hintsUsed: { $ref: '#/components/schemas/HintsUsed' }
            hintsLeft: { $ref: '#/components/schemas/HintsLeft' }
            hintCells: { $ref: '#/components/schemas/HintCells' }
            puzzle: { $ref: '#/components/schemas/Standing' }

    HostEvent:
      description: The host
      additionalProperties: false
      required: [type, host]
      properties:
        type: { type: string, const: host }
        host: { $ref: '#/components/schemas/Host' }

    DeletedEvent:
      description: The game is gone
      additionalProperties: false
      required: [type]
      properties:
        type: { type: string, const: deleted }

    RuleSets:
      type: object
      additionalProperties: false
      required: [rules]
      properties:
        rules: { type: array, items: { $ref: '#/components/schemas/Rules' } }

    Dictionaries:
      type: object
      additionalProperties: false
      required: [dictionaries]
      properties:
        dictionaries:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [name, language, licence, foldAccents, marksRude]
            properties:
              name: { type: string }
              language: { type: string }
              size: { type: integer, description: Words. }
              alphabet: { type: array, items: { type: string } }
              licence: { type: [string, 'null'] }
              foldAccents: { type: boolean }
              marksRude:
                type: boolean
                description: Whether it marks any rude words. If it does not, its games' rules have `familySafe` false.
              skipped: { type: integer, description: Entries of the list that were left out. }
      examples:
        - dictionaries:
            [
              {
                name: en,
                language: en,
                foldAccents: true,
                licence: 'Words: SCOWL licence, Kevin Atkinson and others; MIT, Street Side Software. Common words: selected with WordNet, Princeton University, and SUBTLEX-US, Marc Brysbaert and Boris New (treat as CC-BY-SA-4.0; commercial use unconfirmed). See data/en/LICENSE in the wordgrid package.',
                marksRude: true,
                size: 257187,
                alphabet: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z],
                skipped: 0,
              },
            ]

    LookUp:
      type: object
      additionalProperties: false
      required: [word, valid, common, definitions]
      properties:
        word: { type: string, description: As tiles would spell it. }
        valid: { type: boolean }
        common: { type: boolean }
        display: { type: string, description: 'The proper spelling. Of several, the one that was asked for.' }
        rude: { $ref: '#/components/schemas/Rude' }
        spellings: { $ref: '#/components/schemas/Spellings' }
        definitions:
          type: array
          description: For English words, the most usual senses first. Empty where none is known.
          items: { $ref: '#/components/schemas/Definition' }
      examples:
        - word: FARM
          valid: true
          common: true
          definitions:
            - {
                lemma: farm,
                partOfSpeech: noun,
                text: workplace consisting of farm buildings and cultivated land as a unit,
              }
            - { lemma: farm, partOfSpeech: verb, text: 'be a farmer; work as a farmer' }
            - { lemma: farm, partOfSpeech: verb, text: collect fees or profits }

    Health:
      type: object
      additionalProperties: false
      required: [status]
      properties:
        status: { type: string, const: ok }

    Problem:
      type: object
      additionalProperties: false
      required: [type, title, status, detail, code, message, messageCode, messageParams]
      properties:
        type: { type: string, const: 'about:blank' }
        title: { type: string }
        status: { type: integer }
        detail: { type: string, description: 'For the developer, always in English.' }
        message: { type: string, description: 'For the player, in the language of `Accept-Language`.' }
        messageCode: { $ref: '#/components/schemas/MessageCode' }
        messageParams: { $ref: '#/components/schemas/MessageParams' }
        code:
          type: string
          enum:
            - invalid-json
            - invalid-request
            - invalid-board
            - invalid-rules
            - invalid-share-code
            - invalid-dictionary
            - unauthorized
            - forbidden
            - not-found
            - method-not-allowed
            - game-over
            - game-not-over
            - game-full
            - not-started
            - already-started
            - not-multiplayer
            - wrong-round
            - wrong-revision
            - host-present
            - not-open
            - closed
            - not-resettable
            - hint-unavailable
            - out-of-sequence
            - slot-taken
            - body-too-large
            - unsupported-encoding
            - work-limit
            - target-unreachable
            - idempotency-key-reused
            - rate-limited
            - internal-error
            - store-full
            - store-unavailable
            - dictionary-unavailable
            - busy
        errors:
          type: array
          description: With a 400.
          items:
            type: object
            additionalProperties: false
            required: [pointer, detail]
            properties:
              pointer:
                type: string
                description: A JSON pointer into the body, or a slash and the name of a parameter.
              detail: { type: string }
        nearest:
          type: object
          description: With `target-unreachable`, the closest board that the search met.
          additionalProperties: false
          required: [tiles, wordCount, totalPoints, longestWord]
          properties:
            tiles: { $ref: '#/components/schemas/Tiles' }
            wordCount: { type: integer }
            totalPoints: { type: integer }
            longestWord: { type: integer, description: In letters. }
            bonuses: { $ref: '#/components/schemas/Bonuses' }
            missing: { type: array, items: { type: string }, description: The words to plant that did not fit. }

  examples:
    Playing:
      summary: A solo game with one word found
      value:
        id: Zq0cS3m1Vb7yKd9XhT2wLg
        status: playing
        round: 1
        rows: 2
        cols: 2
        tiles: [[C, A], [T, S]]
        bonuses: []
        values: null
        rules: &classic
          name: classic
          size: 4
          dice: en-classic-4x4
          minLength: 3
          maxLength: null
          scoring: { byLength: [1, 1, 1, 1, 2, 3, 5, 11], perExtraLetter: 0 }
          penalty: false
          plainQ: false
          clicks: classic
          cancelShared: true
          familySafe: false
          standardTime: 180
          bonuses: {}
          wildcards: 0
          adjacency: all
          afterWord: keep
          cover: false
          wordBank: false
          cols: null
          smallest: false
          required: all
          clock: null
          maxMisses: null
          maxGuesses: null
          hints: true
        dictionary: en
        language: { locale: en, foldAccents: true }
        seed: null
        shareCode: 10poh5p3WyJDQS9UUyIsImNsYXNzaWMiLG51bGwsImVuIiwiIiwiIl0
        timeLimit: null
        startedAt: '2027-01-02T08:59:55.000Z'
        endsAt: null
        endedAt: null
        endReason: null
        expiresAt: '2027-01-03T09:00:00.000Z'
        score: 1
        words:
          - { word: CAT, points: 1, common: true, path: [{ row: 0, col: 0 }, { row: 0, col: 1 }, { row: 1, col: 0 }] }
        selection: { path: [], word: '' }
        message: + 1 points for CAT
        messageCode: game.accepted
        messageParams: { word: CAT, points: 1 }
        progress:
          all: { foundWords: 1, possibleWords: 9, foundPoints: 1, possiblePoints: 9 }
          common: { foundWords: 1, possibleWords: 8, foundPoints: 1, possiblePoints: 8 }
    NewSolo:
      summary: A new solo game
      value:
        id: Zq0cS3m1Vb7yKd9XhT2wLg
        expiresAt: '2027-02-01T09:00:05.000Z'
        status: playing
        round: 1
        rows: 2
        cols: 2
        tiles: [[C, A], [T, S]]
        bonuses: []
        values: null
        rules: *classic
        dictionary: en
        language: { locale: en, foldAccents: true }
        seed: null
        shareCode: 10poh5p3WyJDQS9UUyIsImNsYXNzaWMiLG51bGwsImVuIiwiIiwiIl0
        timeLimit: null
        startedAt: '2027-01-31T09:00:05.000Z'
        endsAt: null
        endedAt: null
        endReason: null
        score: 0
        words: []
        selection: { path: [], word: '' }
        message: New Game
        messageCode: game.new
        messageParams: {}
        progress:
          {
            all: { foundWords: 0, possibleWords: 9, foundPoints: 0, possiblePoints: 9 },
            common: { foundWords: 0, possibleWords: 8, foundPoints: 0, possiblePoints: 8 },
          }
    NewParty:
      summary: A new multiplayer game, with the host's token
      value:
        id: Zq0cS3m1Vb7yKd9XhT2wLg
        expiresAt: '2027-02-01T09:00:00.000Z'
        roomCode: BKWXTR
        status: waiting
        round: 1
        rows: 2
        cols: 2
        tiles: null
        bonuses: null
        values: null
        rules: *classic
        dictionary: en
        language: { locale: en, foldAccents: true }
        seed: null
        shareCode: null
        timeLimit: 180
        startedAt: null
        endsAt: null
        endedAt: null
        endReason: null
        players: []
        rounds: []
        score: 0
        words: []
        selection: { path: [], word: '' }
        message: New Game
        messageCode: game.new
        messageParams: {}
        progress: null
        hostToken: example-host-token
    Clicked:
      summary: A solo game with one cell selected
      value:
        id: Zq0cS3m1Vb7yKd9XhT2wLg
        expiresAt: '2027-02-01T09:00:05.000Z'
        status: playing
        round: 1
        rows: 2
        cols: 2
        tiles: [[C, A], [T, S]]
        bonuses: []
        values: null
        rules: *classic
        dictionary: en
        language: { locale: en, foldAccents: true }
        seed: null
        shareCode: '10poh5p3WyJDQS9UUyIsImNsYXNzaWMiLG51bGwsImVuIiwiIiwiIl0'
        timeLimit: null
        startedAt: '2027-01-31T09:00:00.000Z'
        endsAt: null
        endedAt: null
        endReason: null
        score: 0
        words: []
        selection: { path: [{ row: 1, col: 0 }], word: T }
        message: T
        messageCode: game.selection
        messageParams: { word: T }
        progress:
          {
            all: { foundWords: 0, possibleWords: 9, foundPoints: 0, possiblePoints: 9 },
            common: { foundWords: 0, possibleWords: 8, foundPoints: 0, possiblePoints: 8 },
          }
    NextRound:
      summary: A solo game in its second round
      value:
        id: Zq0cS3m1Vb7yKd9XhT2wLg
        expiresAt: '2027-02-01T09:00:05.000Z'
        status: playing
        round: 2
        rows: 2
        cols: 2
        tiles: [[D, O], [G, S]]
        bonuses: []
        values: null
        rules: *classic
        dictionary: en
        language: { locale: en, foldAccents: true }
        seed: null
        shareCode: '11d5rb64WyJETy9HUyIsImNsYXNzaWMiLG51bGwsImVuIiwiIiwiIl0'
        timeLimit: null
        startedAt: '2027-01-31T09:00:05.000Z'
        endsAt: null
        endedAt: null
        endReason: null
        score: 0
        words: []
        selection: { path: [], word: '' }
        message: New Game
        messageCode: game.new
        messageParams: {}
        progress:
          {
            all: { foundWords: 0, possibleWords: 10, foundPoints: 0, possiblePoints: 10 },
            common: { foundWords: 0, possibleWords: 6, foundPoints: 0, possiblePoints: 6 },
          }
    Started:
      summary: A multiplayer round that has just begun
      value:
        id: Zq0cS3m1Vb7yKd9XhT2wLg
        expiresAt: '2027-02-01T09:03:00.000Z'
        roomCode: BKWXTR
        status: playing
        round: 1
        rows: 2
        cols: 2
        tiles: [[C, A], [T, S]]
        bonuses: []
        values: null
        rules: *classic
        dictionary: en
        language: { locale: en, foldAccents: true }
        seed: null
        shareCode: '11a5x09gWyJDQS9UUyIsImNsYXNzaWMiLDE4MCwiZW4iLCIiLCIiXQ'
        timeLimit: 180
        startedAt: '2027-01-31T09:00:00.000Z'
        endsAt: '2027-01-31T09:03:00.000Z'
        endedAt: null
        endReason: null
        players: [{ playerId: pK3v0mJ1x9QeZs7LwB2nTg, name: Blue, wordCount: 0, score: 0, total: 0 }]
        rounds: []
        score: 0
        words: []
        selection: { path: [], word: '' }
        message: New Game
        messageCode: game.new
        messageParams: {}
        progress:
          {
            all: { foundWords: 0, possibleWords: 9, foundPoints: 0, possiblePoints: 9 },
            common: { foundWords: 0, possibleWords: 8, foundPoints: 0, possiblePoints: 8 },
          }
    Daily:
      summary: A day's puzzle
      value:
        id: Hx4bN8rU2cWq6Ye1VfM0sA
        title: 'Daily puzzle, 2027-01-31'
        date: '2027-01-31'
        status: open
        rules:
          {
            name: puzzle,
            size: 4,
            dice: derived,
            bonuses: {},
            wildcards: 0,
            adjacency: all,
            afterWord: keep,
            cover: false,
            wordBank: false,
            cols: null,
            smallest: false,
            minLength: 4,
            maxLength: null,
            scoring: { byLength: [1], perExtraLetter: 1 },
            required: common,
            penalty: false,
            plainQ: false,
            clicks: classic,
            cancelShared: false,
            familySafe: true,
            standardTime: 600,
            clock: null,
            maxMisses: null,
            maxGuesses: null,
            hints: true,
          }
        rows: 4
        cols: 4
        dictionary: en
        language: { locale: en, foldAccents: true }
        timeLimit: null
        wordCount: 46
        totalPoints: 228
        bonusCount: 72
        opensAt: '2027-01-30T10:00:00.000Z'
        closesAt: '2027-02-01T12:00:00.000Z'
        expiresAt: '9999-12-31T23:59:59.000Z'
        series: daily-en
        playerCount: 0
        visibility: public
    Results:
      summary: A multiplayer round that has ended
      value:
        id: Zq0cS3m1Vb7yKd9XhT2wLg
        expiresAt: '2027-02-01T09:00:05.000Z'
        roomCode: BKWXTR
        status: ended
        round: 1
        rows: 2
        cols: 2
        tiles: [[C, A], [T, S]]
        bonuses: []
        values: null
        rules: *classic
        dictionary: en
        language: { locale: en, foldAccents: true }
        seed: null
        shareCode: 11a5x09gWyJDQS9UUyIsImNsYXNzaWMiLDE4MCwiZW4iLCIiLCIiXQ
        timeLimit: 180
        startedAt: '2027-01-31T09:00:00.000Z'
        endsAt: '2027-01-31T09:03:00.000Z'
        endedAt: '2027-01-31T09:00:05.000Z'
        endReason: all-done
        players:
          [
            {
              playerId: pK3v0mJ1x9QeZs7LwB2nTg,
              name: Blue,
              wordCount: 1,
              score: 1,
              total: 1,
              done: true,
              rank: 1,
              words:
                [
                  {
                    struck: false,
                    at: 5000,
                    points: 1,
                    path: [{ row: 0, col: 0 }, { row: 0, col: 1 }, { row: 1, col: 0 }],
                    word: CAT,
                    common: true,
                  },
                ],
            },
          ]
        rounds:
          [{ round: 1, players: [{ playerId: pK3v0mJ1x9QeZs7LwB2nTg, name: Blue, wordCount: 1, score: 1, rank: 1 }] }]
        score: 1
        words:
          [
            {
              at: 5000,
              points: 1,
              path: [{ row: 0, col: 0 }, { row: 0, col: 1 }, { row: 1, col: 0 }],
              word: CAT,
              common: true,
            },
          ]
        selection: { path: [], word: '' }
        message: + 1 points for CAT
        messageCode: game.accepted
        messageParams: { word: CAT, points: 1 }
        progress:
          {
            all: { foundWords: 1, possibleWords: 9, foundPoints: 1, possiblePoints: 9 },
            common: { foundWords: 1, possibleWords: 8, foundPoints: 1, possiblePoints: 8 },
          }
    Attempt:
      summary: An attempt at a puzzle
      value:
        puzzle: { id: Hx4bN8rU2cWq6Ye1VfM0sA, entryId: pK3v0mJ1x9QeZs7LwB2nTg, rank: 1, playerCount: 1 }
        id: Zq0cS3m1Vb7yKd9XhT2wLg
        expiresAt: '2027-03-03T09:00:05.000Z'
        status: playing
        round: 1
        rows: 2
        cols: 2
        tiles: [[C, A], [T, S]]
        bonuses: []
        values: null
        rules: *classic
        dictionary: en
        language: { locale: en, foldAccents: true }
        seed: null
        shareCode: null
        timeLimit: null
        startedAt: '2027-01-31T09:00:05.000Z'
        endsAt: null
        endedAt: null
        endReason: null
        score: 0
        words: []
        selection: { path: [], word: '' }
        message: New Game
        messageCode: game.new
        messageParams: {}
        progress:
          {
            all: { foundWords: 0, possibleWords: 9, foundPoints: 0, possiblePoints: 9 },
            common: { foundWords: 0, possibleWords: 8, foundPoints: 0, possiblePoints: 8 },
          }
    Puzzle:
      summary: A puzzle as its players see it
      value: &puzzle
        id: Hx4bN8rU2cWq6Ye1VfM0sA
        title: Week 12
        status: open
        rules: *classic
        rows: 2
        cols: 2
        dictionary: en
        language: { locale: en, foldAccents: true }
        timeLimit: null
        wordCount: 9
        totalPoints: 9
        bonusCount: 0
        opensAt: '2027-01-31T09:00:05.000Z'
        closesAt: '2027-03-02T09:00:05.000Z'
        expiresAt: '2028-03-01T09:00:05.000Z'
        playerCount: 1
        visibility: public
    OwnPuzzle:
      summary: A new puzzle, with the owner's token
      value:
        id: Hx4bN8rU2cWq6Ye1VfM0sA
        title: Week 12
        status: open
        rules: *classic
        rows: 2
        cols: 2
        dictionary: en
        language: { locale: en, foldAccents: true }
        timeLimit: null
        wordCount: 9
        totalPoints: 9
        bonusCount: 0
        opensAt: '2027-01-31T09:00:05.000Z'
        closesAt: '2027-03-02T09:00:05.000Z'
        expiresAt: '2028-03-01T09:00:05.000Z'
        playerCount: 0
        visibility: public
        tiles: [[C, A], [T, S]]
        bonuses: []
        seed: null
        shareCode: 10poh5p3WyJDQS9UUyIsImNsYXNzaWMiLG51bGwsImVuIiwiIiwiIl0
        ownerToken: example-owner-token
    PuzzleList:
      summary: The only page of a list
      value: { puzzles: [*puzzle], nextCursor: null }
    Series:
      summary: A series as its players see it
      value: &series
        id: Sr8dK1wN4pYz6Jc0GfU5hQ
        title: Morning words
        schedule: daily
        visibility: public
        maxPlayers: null
        sequential: false
        retentionDays: null
        playerCount: 0
        createdAt: '2027-01-31T09:00:05.000Z'
        expiresAt: '2028-01-31T09:00:05.000Z'
    OwnSeries:
      summary: A new series, with the owner's token
      value:
        id: Sr8dK1wN4pYz6Jc0GfU5hQ
        title: Morning words
        schedule: daily
        visibility: public
        maxPlayers: null
        sequential: false
        retentionDays: null
        playerCount: 0
        createdAt: '2027-01-31T09:00:05.000Z'
        expiresAt: '2028-01-31T09:00:05.000Z'
        template: { rules: puzzle }
        ownerToken: example-owner-token
    SeriesList:
      summary: The only page of a list
      value: { series: [*series], nextCursor: null }
    RuleSets:
      summary: The first of the rule sets
      value:
        rules: [*classic]
