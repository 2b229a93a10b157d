arazzo: 1.0.1
info:
  title: wordgrid contract tests
  version: 0.3.0
  description: Plays each kind of game against a running server, checks every reply, and deletes its games.
sourceDescriptions:
  - { name: wordgrid, type: openapi, url: openapi.yaml }

workflows:
  - workflowId: solo
    summary: A penalty game by paths and clicks
    steps:
      - stepId: create
        operationId: $sourceDescriptions.wordgrid.createBoard
        requestBody:
          contentType: application/json
          payload: { tiles: TROS/FAME/OORI/NLED, rules: penalty }
        successCriteria:
          - condition: $statusCode == 201
          - condition: $response.body#/status == 'playing'
        outputs:
          id: $response.body#/id
      - stepId: word
        operationId: $sourceDescriptions.wordgrid.playPath
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        requestBody:
          contentType: application/json
          payload: { word: farm }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/accepted == true
          - condition: $response.body#/points == 7
      - stepId: repeat
        operationId: $sourceDescriptions.wordgrid.playPath
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        requestBody:
          contentType: application/json
          payload: { word: farm }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/reason == 'already-found'
          - condition: $response.body#/score == 0
      - stepId: offTheBoard
        operationId: $sourceDescriptions.wordgrid.playPath
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        requestBody:
          contentType: application/json
          payload: { path: [{ row: 9, col: 9 }] }
        successCriteria:
          - condition: $statusCode == 400
          - condition: $response.body#/code == 'invalid-request'
      - stepId: click
        operationId: $sourceDescriptions.wordgrid.click
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        requestBody:
          contentType: application/json
          payload: { cell: { row: 1, col: 0 } }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/selection/word == 'F'
      - stepId: hints
        operationId: $sourceDescriptions.wordgrid.getHints
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/remaining > 100
      - stepId: image
        operationId: $sourceDescriptions.wordgrid.getImage
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        successCriteria:
          - condition: $statusCode == 200
      - stepId: solutions
        operationId: $sourceDescriptions.wordgrid.getSolutions
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/wordCount > 100
      - stepId: end
        operationId: $sourceDescriptions.wordgrid.endBoard
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        requestBody:
          contentType: application/json
          payload: {}
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/status == 'ended'
      - stepId: tooLate
        operationId: $sourceDescriptions.wordgrid.playPath
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        requestBody:
          contentType: application/json
          payload: { word: fool }
        successCriteria:
          - condition: $statusCode == 409
          - condition: $response.body#/code == 'game-over'
      - stepId: reset
        operationId: $sourceDescriptions.wordgrid.resetBoard
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        requestBody:
          contentType: application/json
          payload: {}
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/message == 'New Game'
      - stepId: delete
        operationId: $sourceDescriptions.wordgrid.deleteBoard
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        successCriteria:
          - condition: $statusCode == 204
      - stepId: gone
        operationId: $sourceDescriptions.wordgrid.getBoard
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        successCriteria:
          - condition: $statusCode == 404
          - condition: $response.body#/code == 'not-found'

  - workflowId: multiplayer
    summary: A game from the lobby to the ranking
    steps:
      - stepId: create
        operationId: $sourceDescriptions.wordgrid.createBoard
        requestBody:
          contentType: application/json
          payload: { tiles: CA/TS, multiplayer: true }
        successCriteria:
          - condition: $statusCode == 201
          - condition: $response.body#/status == 'waiting'
        outputs:
          id: $response.body#/id
          token: $response.body#/hostToken
      - stepId: join
        operationId: $sourceDescriptions.wordgrid.joinBoard
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        requestBody:
          contentType: application/json
          payload: { name: Blue }
        successCriteria:
          - condition: $statusCode == 201
        outputs:
          token: $response.body#/token
      - stepId: notTheHost
        operationId: $sourceDescriptions.wordgrid.startBoard
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
          - { name: Authorization, in: header, value: 'Bearer {$steps.join.outputs.token}' }
        requestBody:
          contentType: application/json
          payload: {}
        successCriteria:
          - condition: $statusCode == 403
          - condition: $response.body#/code == 'forbidden'
      - stepId: start
        operationId: $sourceDescriptions.wordgrid.startBoard
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
          - { name: Authorization, in: header, value: 'Bearer {$steps.create.outputs.token}' }
        requestBody:
          contentType: application/json
          payload: {}
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/status == 'playing'
      - stepId: word
        operationId: $sourceDescriptions.wordgrid.playPath
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
          - { name: Authorization, in: header, value: 'Bearer {$steps.join.outputs.token}' }
        requestBody:
          contentType: application/json
          payload: { word: cats }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/accepted == true
      - stepId: closed
        operationId: $sourceDescriptions.wordgrid.getSolutions
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
          - { name: Authorization, in: header, value: 'Bearer {$steps.join.outputs.token}' }
        successCriteria:
          - condition: $statusCode == 409
          - condition: $response.body#/code == 'game-not-over'
      - stepId: end
        operationId: $sourceDescriptions.wordgrid.endBoard
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
          - { name: Authorization, in: header, value: 'Bearer {$steps.create.outputs.token}' }
        requestBody:
          contentType: application/json
          payload: {}
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/players/0/rank == 1
      - stepId: delete
        operationId: $sourceDescriptions.wordgrid.deleteBoard
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
          - { name: Authorization, in: header, value: 'Bearer {$steps.create.outputs.token}' }
        successCriteria:
          - condition: $statusCode == 204

  - workflowId: party
    summary: A match with a room code, a computer player, and a friend who comes late and leaves
    steps:
      - stepId: open
        operationId: $sourceDescriptions.wordgrid.createBoard
        requestBody:
          contentType: application/json
          payload: { tiles: TROS/FAME/OORI/NLED, multiplayer: true, roomCode: true, takeover: true }
        successCriteria:
          - condition: $statusCode == 201
        outputs:
          id: $response.body#/id
          token: $response.body#/hostToken
          code: $response.body#/roomCode
      - stepId: room
        operationId: $sourceDescriptions.wordgrid.getRoom
        parameters:
          - { name: code, in: path, value: $steps.open.outputs.code }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/id == $steps.open.outputs.id
      - stepId: join
        operationId: $sourceDescriptions.wordgrid.joinBoard
        parameters:
          - { name: id, in: path, value: $steps.open.outputs.id }
        requestBody:
          contentType: application/json
          payload: { name: Blue }
        successCriteria:
          - condition: $statusCode == 201
        outputs:
          token: $response.body#/token
      - stepId: bot
        operationId: $sourceDescriptions.wordgrid.joinBoard
        parameters:
          - { name: id, in: path, value: $steps.open.outputs.id }
          - { name: Authorization, in: header, value: 'Bearer {$steps.open.outputs.token}' }
        requestBody:
          contentType: application/json
          payload: { bot: hard }
        successCriteria:
          - condition: $statusCode == 201
      - stepId: start
        operationId: $sourceDescriptions.wordgrid.startBoard
        parameters:
          - { name: id, in: path, value: $steps.open.outputs.id }
          - { name: Authorization, in: header, value: 'Bearer {$steps.open.outputs.token}' }
        requestBody:
          contentType: application/json
          payload: {}
        successCriteria:
          - condition: $statusCode == 200
      - stepId: late
        operationId: $sourceDescriptions.wordgrid.joinBoard
        parameters:
          - { name: id, in: path, value: $steps.open.outputs.id }
        requestBody:
          contentType: application/json
          payload: { name: Blue }
        successCriteria:
          - condition: $statusCode == 201
          - condition: $response.body#/name == 'Blue 2'
        outputs:
          token: $response.body#/token
          playerId: $response.body#/playerId
      - stepId: heartbeat
        operationId: $sourceDescriptions.wordgrid.sendHeartbeat
        parameters:
          - { name: id, in: path, value: $steps.open.outputs.id }
          - { name: Authorization, in: header, value: 'Bearer {$steps.open.outputs.token}' }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/away == false
      - stepId: takeOver
        operationId: $sourceDescriptions.wordgrid.takeOver
        parameters:
          - { name: id, in: path, value: $steps.open.outputs.id }
          - { name: Authorization, in: header, value: 'Bearer {$steps.join.outputs.token}' }
        successCriteria:
          - condition: $statusCode == 409
          - condition: $response.body#/code == 'host-present'
      - stepId: leave
        operationId: $sourceDescriptions.wordgrid.removePlayer
        parameters:
          - { name: id, in: path, value: $steps.open.outputs.id }
          - { name: playerId, in: path, value: $steps.late.outputs.playerId }
          - { name: Authorization, in: header, value: 'Bearer {$steps.late.outputs.token}' }
        successCriteria:
          - condition: $statusCode == 204
      - stepId: done
        operationId: $sourceDescriptions.wordgrid.sayDone
        parameters:
          - { name: id, in: path, value: $steps.open.outputs.id }
          - { name: Authorization, in: header, value: 'Bearer {$steps.join.outputs.token}' }
        requestBody:
          contentType: application/json
          payload: { round: 1 }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/endReason == 'all-done'
      - stepId: next
        operationId: $sourceDescriptions.wordgrid.resetBoard
        parameters:
          - { name: id, in: path, value: $steps.open.outputs.id }
          - { name: Authorization, in: header, value: 'Bearer {$steps.open.outputs.token}' }
        requestBody:
          contentType: application/json
          payload: { rules: big }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/rounds/0/players/0/name == 'Hard bot'

  - workflowId: bonus
    summary: Letter values, a bonus cell, a wildcard and a list of required words
    steps:
      - stepId: create
        operationId: $sourceDescriptions.wordgrid.createBoard
        requestBody:
          contentType: application/json
          payload: { tiles: 'C:TL ?/T S', rules: bonus, requiredWords: [cat] }
        successCriteria:
          - condition: $statusCode == 201
          - condition: $response.body#/bonuses/0/type == 'TL'
        outputs:
          id: $response.body#/id
      - stepId: bonusWord
        operationId: $sourceDescriptions.wordgrid.playPath
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        requestBody:
          contentType: application/json
          payload: { word: cut }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/bonus == true
      - stepId: requiredWord
        operationId: $sourceDescriptions.wordgrid.playPath
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        requestBody:
          contentType: application/json
          payload: { path: [{ row: 0, col: 0 }, { row: 0, col: 1 }, { row: 1, col: 0 }] }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/points == 10
      - stepId: read
        operationId: $sourceDescriptions.wordgrid.getBoard
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/endReason == 'all-found'
      - stepId: delete
        operationId: $sourceDescriptions.wordgrid.deleteBoard
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        successCriteria:
          - condition: $statusCode == 204

  - workflowId: puzzle
    summary: A puzzle with one attempt, its leaderboard, and a challenge made from it
    steps:
      - stepId: create
        operationId: $sourceDescriptions.wordgrid.createPuzzle
        requestBody:
          contentType: application/json
          payload: { title: Contract test, tiles: CA/TS }
        successCriteria:
          - condition: $statusCode == 201
        outputs:
          id: $response.body#/id
          token: $response.body#/ownerToken
      - stepId: read
        operationId: $sourceDescriptions.wordgrid.getPuzzle
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/status == 'open'
      - stepId: sealed
        operationId: $sourceDescriptions.wordgrid.getPuzzleSolutions
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        successCriteria:
          - condition: $statusCode == 403
      - stepId: attempt
        operationId: $sourceDescriptions.wordgrid.startAttempt
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        requestBody:
          contentType: application/json
          payload: { name: Blue, playerKey: contract-test-player }
        successCriteria:
          - condition: $statusCode == 201
          - condition: $response.body#/puzzle/playerCount == 1
        outputs:
          id: $response.body#/id
          entryId: $response.body#/puzzle/entryId
      - stepId: word
        operationId: $sourceDescriptions.wordgrid.playPath
        parameters:
          - { name: id, in: path, value: $steps.attempt.outputs.id }
        requestBody:
          contentType: application/json
          payload: { word: cats }
        successCriteria:
          - condition: $statusCode == 200
      - stepId: again
        operationId: $sourceDescriptions.wordgrid.startAttempt
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        requestBody:
          contentType: application/json
          payload: { name: Blue, playerKey: contract-test-player }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/score == 1
      - stepId: rename
        operationId: $sourceDescriptions.wordgrid.renameAttempt
        parameters:
          - { name: id, in: path, value: $steps.attempt.outputs.id }
        requestBody:
          contentType: application/json
          payload: { name: Green }
        successCriteria:
          - condition: $statusCode == 200
      - stepId: leaderboard
        operationId: $sourceDescriptions.wordgrid.getLeaderboard
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/entries/0/name == 'Green'
          - condition: $response.body#/entries/0/score == 1
      - stepId: words
        operationId: $sourceDescriptions.wordgrid.getEntry
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
          - { name: entryId, in: path, value: $steps.attempt.outputs.entryId }
          - { name: Authorization, in: header, value: 'Bearer {$steps.create.outputs.token}' }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/words/0/word == 'CATS'
      - stepId: end
        operationId: $sourceDescriptions.wordgrid.endBoard
        parameters:
          - { name: id, in: path, value: $steps.attempt.outputs.id }
        requestBody:
          contentType: application/json
          payload: {}
        successCriteria:
          - condition: $statusCode == 200
      - stepId: challenge
        operationId: $sourceDescriptions.wordgrid.createChallenge
        parameters:
          - { name: id, in: path, value: $steps.attempt.outputs.id }
        requestBody:
          contentType: application/json
          payload: { name: Blue, playerKey: contract-test-player }
        successCriteria:
          - condition: $statusCode == 201
          - condition: $response.body#/setBy/score == 1
        outputs:
          id: $response.body#/id
          token: $response.body#/ownerToken
      - stepId: deleteChallenge
        operationId: $sourceDescriptions.wordgrid.deletePuzzle
        parameters:
          - { name: id, in: path, value: $steps.challenge.outputs.id }
          - { name: Authorization, in: header, value: 'Bearer {$steps.challenge.outputs.token}' }
        successCriteria:
          - condition: $statusCode == 204
      - stepId: deleteEntry
        operationId: $sourceDescriptions.wordgrid.deleteEntry
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
          - { name: entryId, in: path, value: $steps.attempt.outputs.entryId }
          - { name: Authorization, in: header, value: 'Bearer {$steps.create.outputs.token}' }
        successCriteria:
          - condition: $statusCode == 204
      - stepId: deleteAttempt
        operationId: $sourceDescriptions.wordgrid.deleteBoard
        parameters:
          - { name: id, in: path, value: $steps.attempt.outputs.id }
        successCriteria:
          - condition: $statusCode == 204
      - stepId: delete
        operationId: $sourceDescriptions.wordgrid.deletePuzzle
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
          - { name: Authorization, in: header, value: 'Bearer {$steps.create.outputs.token}' }
        successCriteria:
          - condition: $statusCode == 204
      - stepId: futureDaily
        operationId: $sourceDescriptions.wordgrid.getDaily
        parameters:
          - { name: date, in: path, value: '2999-01-01' }
        successCriteria:
          - condition: $statusCode == 404

  - workflowId: series
    summary: A series with a hint, a correction and a player, whose key is the series' id
    steps:
      - stepId: create
        operationId: $sourceDescriptions.wordgrid.createSeries
        requestBody:
          contentType: application/json
          payload: { title: Class, schedule: daily, template: { tiles: CA/TS, rules: { hints: { cost: 0 } } } }
        successCriteria:
          - condition: $statusCode == 201
        outputs:
          id: $response.body#/id
          token: $response.body#/ownerToken
      - stepId: update
        operationId: $sourceDescriptions.wordgrid.updateSeries
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
          - { name: Authorization, in: header, value: 'Bearer {$steps.create.outputs.token}' }
        requestBody:
          contentType: application/json
          payload: { visibility: private }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/visibility == 'private'
      - stepId: read
        operationId: $sourceDescriptions.wordgrid.getSeries
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/schedule == 'daily'
      - stepId: handMade
        operationId: $sourceDescriptions.wordgrid.createPuzzle
        parameters:
          - { name: Authorization, in: header, value: 'Bearer {$steps.create.outputs.token}' }
        requestBody:
          contentType: application/json
          payload: { series: $steps.create.outputs.id, tiles: DO/GS }
        successCriteria:
          - condition: $statusCode == 201
      - stepId: current
        operationId: $sourceDescriptions.wordgrid.getCurrentPuzzle
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/status == 'open'
        outputs:
          id: $response.body#/id
          date: $response.body#/date
      - stepId: dated
        operationId: $sourceDescriptions.wordgrid.getDatedPuzzle
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
          - { name: date, in: path, value: $steps.current.outputs.date }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/wordCount == 9
      - stepId: attempt
        operationId: $sourceDescriptions.wordgrid.startAttempt
        parameters:
          - { name: id, in: path, value: $steps.current.outputs.id }
        requestBody:
          contentType: application/json
          payload: { name: Blue, playerKey: $steps.create.outputs.id }
        successCriteria:
          - condition: $statusCode == 201
        outputs:
          id: $response.body#/id
      - stepId: hint
        operationId: $sourceDescriptions.wordgrid.revealHint
        parameters:
          - { name: id, in: path, value: $steps.attempt.outputs.id }
        requestBody:
          contentType: application/json
          payload: {}
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/hintsUsed == 1
      - stepId: word
        operationId: $sourceDescriptions.wordgrid.playPath
        parameters:
          - { name: id, in: path, value: $steps.attempt.outputs.id }
        requestBody:
          contentType: application/json
          payload: { word: cats }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/accepted == true
      - stepId: list
        operationId: $sourceDescriptions.wordgrid.listSeriesPuzzles
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
          - { name: Authorization, in: header, value: 'Bearer {$steps.create.outputs.id}' }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/puzzles/0/attempt/score == 1
      - stepId: player
        operationId: $sourceDescriptions.wordgrid.getPlayer
        parameters:
          - { name: Authorization, in: header, value: 'Bearer {$steps.create.outputs.id}' }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/series/0/streak == 1
      - stepId: history
        operationId: $sourceDescriptions.wordgrid.listAttempts
        parameters:
          - { name: Authorization, in: header, value: 'Bearer {$steps.create.outputs.id}' }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/attempts/0/status == 'playing'
      - stepId: rename
        operationId: $sourceDescriptions.wordgrid.renamePlayer
        parameters:
          - { name: Authorization, in: header, value: 'Bearer {$steps.create.outputs.id}' }
        requestBody:
          contentType: application/json
          payload: { name: Green }
        successCriteria:
          - condition: $statusCode == 200
      - stepId: correct
        operationId: $sourceDescriptions.wordgrid.updatePuzzle
        parameters:
          - { name: id, in: path, value: $steps.current.outputs.id }
          - { name: Authorization, in: header, value: 'Bearer {$steps.create.outputs.token}' }
        requestBody:
          contentType: application/json
          payload: { banWords: [cats] }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/wordCount == 8
      - stepId: standings
        operationId: $sourceDescriptions.wordgrid.getSeriesLeaderboard
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
          - { name: Authorization, in: header, value: 'Bearer {$steps.create.outputs.token}' }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/entries/0/name == 'Green'
          - condition: $response.body#/entries/0/score == 0
      - stepId: sheet
        operationId: $sourceDescriptions.wordgrid.getPuzzleSheet
        parameters:
          - { name: id, in: path, value: $steps.current.outputs.id }
          - { name: Authorization, in: header, value: 'Bearer {$steps.create.outputs.token}' }
        successCriteria:
          - condition: $statusCode == 200
      - stepId: erase
        operationId: $sourceDescriptions.wordgrid.erasePlayer
        parameters:
          - { name: Authorization, in: header, value: 'Bearer {$steps.create.outputs.id}' }
        successCriteria:
          - condition: $statusCode == 204
      - stepId: stats
        operationId: $sourceDescriptions.wordgrid.getPuzzleStats
        parameters:
          - { name: id, in: path, value: $steps.current.outputs.id }
          - { name: Authorization, in: header, value: 'Bearer {$steps.create.outputs.token}' }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/playerCount == 0
      - stepId: delete
        operationId: $sourceDescriptions.wordgrid.deleteSeries
        parameters:
          - { name: id, in: path, value: $steps.create.outputs.id }
          - { name: Authorization, in: header, value: 'Bearer {$steps.create.outputs.token}' }
        successCriteria:
          - condition: $statusCode == 204

  - workflowId: boards
    summary: A theme board, and tiles that fall
    steps:
      - stepId: theme
        operationId: $sourceDescriptions.wordgrid.createBoard
        requestBody:
          contentType: application/json
          payload: { rules: theme, tiles: LAMB/TAOG, requiredWords: [lamb, goat], spanningWord: lamb }
        successCriteria:
          - condition: $statusCode == 201
        outputs:
          id: $response.body#/id
      - stepId: span
        operationId: $sourceDescriptions.wordgrid.playPath
        parameters:
          - { name: id, in: path, value: $steps.theme.outputs.id }
        requestBody:
          contentType: application/json
          payload: { word: lamb }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/spanning == true
      - stepId: falling
        operationId: $sourceDescriptions.wordgrid.createBoard
        requestBody:
          contentType: application/json
          payload: { tiles: DOG/CAT/XXX, rules: { afterWord: drop } }
        successCriteria:
          - condition: $statusCode == 201
        outputs:
          id: $response.body#/id
      - stepId: drop
        operationId: $sourceDescriptions.wordgrid.playPath
        parameters:
          - { name: id, in: path, value: $steps.falling.outputs.id }
        requestBody:
          contentType: application/json
          payload: { word: cat, revision: 0 }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/tiles/1/0 == 'D'
      - stepId: stale
        operationId: $sourceDescriptions.wordgrid.playPath
        parameters:
          - { name: id, in: path, value: $steps.falling.outputs.id }
        requestBody:
          contentType: application/json
          payload: { word: dog, revision: 0 }
        successCriteria:
          - condition: $statusCode == 409
          - condition: $response.body#/code == 'wrong-revision'

  - workflowId: catalogue
    summary: What needs no game
    steps:
      - stepId: solve
        operationId: $sourceDescriptions.wordgrid.solve
        requestBody:
          contentType: application/json
          payload: { tiles: CA/TS }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/words/0/word == 'ACT'
      - stepId: rules
        operationId: $sourceDescriptions.wordgrid.listRules
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/rules/0/name == 'classic'
      - stepId: dictionaries
        operationId: $sourceDescriptions.wordgrid.listDictionaries
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/dictionaries/0/name == 'en'
      - stepId: lookUp
        operationId: $sourceDescriptions.wordgrid.lookUpWord
        parameters:
          - { name: name, in: path, value: en }
          - { name: word, in: path, value: farm }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/valid == true
      - stepId: health
        operationId: $sourceDescriptions.wordgrid.getHealth
        successCriteria:
          - condition: $statusCode == 200
      - stepId: ready
        operationId: $sourceDescriptions.wordgrid.getReadiness
        successCriteria:
          - condition: $statusCode == 200
