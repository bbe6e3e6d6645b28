openapi: 3.1.0
info:
  title: puzzled
  version: 1.0.0
  summary: Solves, verifies, generates and draws mazes, sliding tiles, snake and peg solitaire.
  description: |
    A verdict is a proof: `optimal` is true, and `status` is `unsolvable`, only where the search has
    shown it. A search that reaches a limit says so. Every answer is HTTP 200, whatever its verdict,
    and every error is an RFC 9457 problem document.

    The schemas give the plain spelling of each field. The server is more forgiving:

    - It ignores `Content-Type`. A body that starts with `{` holds fields, and any other is the
      puzzle itself.
    - A body may be compressed with gzip. It may be a `multipart/form-data` form, whose file is the
      body and whose other parts are fields.
    - Every field may go in the query, where it overrides the body. Each operation lists as
      parameters the fields that are most useful there.
    - Named values match in any letter case, a number may be written as a string, and a field that
      is `null` counts as left out.

    It refuses a field that it does not know. Replies may gain members in a later release.
servers:
  - url: /
    description: The server that this document came from
security:
  - {}
  - apiKey: []
tags:
  - { name: maze, description: "Paths through a grid of walls, on one level or several." }
  - { name: sliding, description: "The 8-puzzle, the 15-puzzle and boards of any other size." }
  - { name: snake, description: "A snake that must bring its head to a goal without biting itself." }
  - { name: pegs, description: "Peg solitaire, on the classic boards or one of your own." }
  - { name: print, description: "Books of puzzles, ready for the printer." }
  - { name: service, description: "Batches, probes and facts about the server." }

paths:
  /v1/maze/solve:
    post:
      tags: [maze]
      operationId: mazeSolve
      summary: Find a cheapest path, or prove that there is none
      parameters:
        - $ref: "#/components/parameters/Start"
        - $ref: "#/components/parameters/Goal"
        - $ref: "#/components/parameters/Diagonal"
        - $ref: "#/components/parameters/MazeAlgorithm"
        - $ref: "#/components/parameters/Include"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or the grid alone, as text, a JSON array or a picture (PNG, JPEG, WebP, GIF or BMP).
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MazeSolveRequest" }
            examples:
              solved: { value: { grid: ["S.#", "#.#", "#.G"], include: [path, moves, text] } }
              unsolvable: { value: { grid: ["S.#G"], closest: true } }
          text/plain:
            schema: { type: string }
            examples:
              bare:
                value: |
                  S 0 1
                  1 0 G
          image/*: {}
      responses:
        "200":
          description: The verdict.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MazeSolveReply" }
              examples:
                solved:
                  value:
                    status: solved
                    steps: 4
                    optimal: true
                    start: [0, 0]
                    goal: [2, 2]
                    cost: 4
                    path: [[0, 0], [0, 1], [1, 1], [2, 1], [2, 2]]
                    moves: [R, D, D, R]
                    text: ["**#", "#*#", "#**"]
                    stats: { algorithm: bfs, nodes: 5, elapsed_ms: 0.064 }
                unsolvable:
                  value:
                    status: unsolvable
                    reason: disconnected
                    detail: "Walls cut the start off: no cell that it can reach is a goal."
                    start: [0, 0]
                    goal: [0, 3]
                    closest: { goal: [0, 1], steps: 1, cost: 1, path: [[0, 0], [0, 1]], moves: [R] }
                    stats: { algorithm: bfs, nodes: 6, elapsed_ms: 0.076 }
                bare:
                  value:
                    status: solved
                    steps: 3
                    optimal: true
                    start: [0, 0]
                    goal: [1, 2]
                    cost: 3
                    path: [[0, 0], [0, 1], [1, 1], [1, 2]]
                    moves: [R, D, R]
                    stats: { algorithm: bfs, nodes: 4, elapsed_ms: 0.041 }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/UnknownMap" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/maze/verify:
    post:
      tags: [maze]
      operationId: mazeVerify
      summary: Replay moves or a path through a maze
      parameters:
        - $ref: "#/components/parameters/Start"
        - $ref: "#/components/parameters/Goal"
        - $ref: "#/components/parameters/Diagonal"
        - $ref: "#/components/parameters/Moves"
        - $ref: "#/components/parameters/Grade"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or the grid alone, as text, a JSON array or a picture (PNG, JPEG, WebP, GIF or BMP).
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MazeVerifyRequest" }
            examples:
              solved: { value: { grid: ["S.#", "..#", "#.G"], moves: RDDR, grade: true } }
              fault: { value: { grid: ["S.#", "..#", "#.G"], moves: RR } }
          text/plain:
            schema: { type: string }
          image/*: {}
      responses:
        "200":
          description: What the moves did. A bad move is a `fault` here, not an error.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MazeVerifyReply" }
              examples:
                solved:
                  value:
                    valid: true
                    solved: true
                    steps: 4
                    cost: 4
                    state: { grid: ["..#", "..#", "#.."], start: [2, 2], goal: [2, 2] }
                    best_steps: 4
                    best_cost: 4
                    optimal: true
                    stats: { algorithm: bfs, nodes: 6, elapsed_ms: 0.029 }
                fault:
                  value:
                    valid: false
                    solved: false
                    steps: 1
                    fault: { index: 1, reason: wall, detail: "The move R from [0, 1] runs into a wall." }
                    cost: 1
                    state: { grid: ["..#", "..#", "#.."], start: [0, 1], goal: [2, 2] }
                    stats: { algorithm: replay, nodes: 0, elapsed_ms: 0.028 }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/UnknownMap" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/maze/paths:
    post:
      tags: [maze]
      operationId: mazePaths
      summary: List the simple paths, a page at a time
      description: |
        The order is that of a depth-first search which tries directions clockwise from east.
      parameters:
        - $ref: "#/components/parameters/Start"
        - $ref: "#/components/parameters/Goal"
        - $ref: "#/components/parameters/Diagonal"
        - $ref: "#/components/parameters/PageLimit"
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/Include"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or the grid alone, as text, a JSON array or a picture (PNG, JPEG, WebP, GIF or BMP).
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MazePathsRequest" }
            examples:
              first_page: { value: { grid: ["S.#", "..#", "#.G"], limit: 1 } }
              next_page: { value: { grid: ["S.#", "..#", "#.G"], after: RDDR } }
          text/plain:
            schema: { type: string }
          image/*: {}
      responses:
        "200":
          description: A page. One that a limit cuts short is `solved`, but not `complete`.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MazePathsReply" }
              examples:
                first_page:
                  value:
                    status: solved
                    paths: [{ steps: 4, path: [[0, 0], [0, 1], [1, 1], [2, 1], [2, 2]], moves: [R, D, D, R] }]
                    complete: false
                    stats: { algorithm: dfs, nodes: 10, elapsed_ms: 0.023 }
                next_page:
                  value:
                    status: solved
                    paths: [{ steps: 4, path: [[0, 0], [1, 0], [1, 1], [2, 1], [2, 2]], moves: [D, R, D, R] }]
                    complete: true
                    stats: { algorithm: dfs, nodes: 6, elapsed_ms: 0.029 }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/UnknownMap" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/maze/count:
    post:
      tags: [maze]
      operationId: mazeCount
      summary: Count the simple paths exactly
      parameters:
        - $ref: "#/components/parameters/Start"
        - $ref: "#/components/parameters/Goal"
        - $ref: "#/components/parameters/Diagonal"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or the grid alone, as text, a JSON array or a picture (PNG, JPEG, WebP, GIF or BMP).
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MazeCountRequest" }
            examples:
              open_square: { value: { rows: 5, cols: 5, walls: [] } }
          text/plain:
            schema: { type: string }
          image/*: {}
      responses:
        "200":
          description: The verdict.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MazeCountReply" }
              examples:
                open_square:
                  value:
                    status: solved
                    count: "8512"
                    assumed: [{ code: ends, detail: "The start is taken to be [0, 0]. The goal is taken to be [4, 4]." }]
                    stats: { algorithm: frontier_dp, nodes: 1772, elapsed_ms: 0.082 }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/UnknownMap" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/maze/routes:
    post:
      tags: [maze]
      operationId: mazeRoutes
      summary: Answer many queries on one map
      parameters:
        - $ref: "#/components/parameters/Queries"
        - $ref: "#/components/parameters/Diagonal"
        - $ref: "#/components/parameters/MazeAlgorithm"
        - $ref: "#/components/parameters/Include"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or the grid alone, as text, a JSON array or a picture (PNG, JPEG, WebP, GIF or BMP).
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MazeRoutesRequest" }
            examples:
              two_queries:
                value:
                  grid: ["S.#", "..#", "#.G"]
                  queries: [{ start: [0, 0], goal: [0, 1] }, { start: [1, 0], goal: [2, 2] }]
                  include: [moves]
          text/plain:
            schema: { type: string }
          image/*: {}
      responses:
        "200":
          description: A verdict for each query. They give up one by one.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MazeRoutesReply" }
              examples:
                two_queries:
                  value:
                    results:
                      - status: solved
                        steps: 1
                        optimal: true
                        start: [0, 0]
                        goal: [0, 1]
                        cost: 1
                        moves: [R]
                        stats: { algorithm: bfs, nodes: 2, elapsed_ms: 0.01 }
                      - status: solved
                        steps: 3
                        optimal: true
                        start: [1, 0]
                        goal: [2, 2]
                        cost: 3
                        moves: [R, D, R]
                        stats: { algorithm: bfs, nodes: 6, elapsed_ms: 0.002 }
                    stats: { algorithm: bfs, nodes: 8, elapsed_ms: 0.07 }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/UnknownMap" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/maze/distances:
    post:
      tags: [maze]
      operationId: mazeDistances
      summary: Give the cost from every cell to the nearest goal
      parameters:
        - $ref: "#/components/parameters/Goal"
        - $ref: "#/components/parameters/Diagonal"
        - $ref: "#/components/parameters/Include"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or the grid alone, as text, a JSON array or a picture (PNG, JPEG, WebP, GIF or BMP).
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MazeDistancesRequest" }
            examples:
              to_the_mark: { value: { grid: ["S.#", "..#", "#.G"] } }
          text/plain:
            schema: { type: string }
          image/*: {}
      responses:
        "200":
          description: The distance field.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MazeDistancesReply" }
              examples:
                to_the_mark:
                  value:
                    goals: [[2, 2]]
                    distances: [[4, 3, null], [3, 2, null], [null, 1, 0]]
                    stats: { algorithm: bfs, nodes: 6, elapsed_ms: 0.021 }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/UnknownMap" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/maze/reach:
    post:
      tags: [maze]
      operationId: mazeReach
      summary: List the cells that a unit can reach, and the cost of each
      parameters:
        - $ref: "#/components/parameters/Start"
        - $ref: "#/components/parameters/Diagonal"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or the grid alone, as text, a JSON array or a picture (PNG, JPEG, WebP, GIF or BMP).
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MazeReachRequest" }
            examples:
              two_steps: { value: { grid: ["S.#", "..#", "#.."], max_cost: 2 } }
          text/plain:
            schema: { type: string }
          image/*: {}
      responses:
        "200":
          description: The range.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MazeReachReply" }
              examples:
                two_steps:
                  value:
                    cells: [[0, 0], [0, 1], [1, 0], [1, 1]]
                    costs: [0, 1, 1, 2]
                    stats: { algorithm: dijkstra, nodes: 4, elapsed_ms: 0.021 }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/UnknownMap" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/maze/prepare:
    post:
      tags: [maze]
      operationId: mazePrepare
      summary: Do a map's slow work once, and get its id
      parameters:
        - $ref: "#/components/parameters/Diagonal"
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        description: A map with its rules, in any form. It needs no ends.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MazeReachRequest" }
            examples:
              yard: { value: { grid: ["....", ".##.", "...."] } }
          text/plain:
            schema: { type: string }
          image/*: {}
      responses:
        "200":
          description: The map is in this server's cache.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            X-Puzzle-Map: { $ref: "#/components/headers/PuzzleMap" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MazePrepareReply" }
              examples:
                yard:
                  value:
                    rows: 3
                    cols: 4
                    map: acabfec279ee0081dd279546d745ae24df8eb874
                    stats: { algorithm: contraction_hierarchy, nodes: 0, elapsed_ms: 0.05 }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/UnknownMap" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/maze/read:
    post:
      tags: [maze]
      operationId: mazeRead
      summary: Give the puzzle as it is understood
      parameters:
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        description: Fields, or the puzzle's file alone.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MazeReadRequest" }
            examples:
              small: { value: { grid: "S,0,1\n1,0,G" } }
          text/plain:
            schema: { type: string }
          image/*: {}
      responses:
        "200":
          description: Plain fields, which every other operation takes with no guess left.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MazeReadReply" }
              examples:
                small:
                  value:
                    grid: ["..#", "#.."]
                    start: [0, 0]
                    goal: [1, 2]
                    about: { form: separated, stats: { algorithm: read, nodes: 0, elapsed_ms: 0.01 } }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/UnknownMap" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/maze/generate:
    post:
      tags: [maze]
      operationId: mazeGenerate
      summary: Make a maze from a seed
      parameters:
        - $ref: "#/components/parameters/Width"
        - $ref: "#/components/parameters/Height"
        - $ref: "#/components/parameters/Seed"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or a mask alone, as text, a JSON array or a picture (PNG, JPEG, WebP, GIF or BMP).
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MazeGenerateRequest" }
            examples:
              three_by_two: { value: { width: 3, height: 2, seed: 1 } }
          text/plain:
            schema: { type: string }
          image/*: {}
      responses:
        "200":
          description: The puzzle, which the family's other operations take as it is.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MazeGenerateReply" }
              examples:
                three_by_two:
                  value:
                    grid: ["#######", "#.#...#", "#.#.###", "#.....#", "#######"]
                    start: [1, 1]
                    goal: [3, 5]
                    about:
                      seed: 1
                      id: "76c5b4d2e03862f5"
                      steps: 6
                      optimal: true
                      decisions: 1
                      hard_decisions: 0
                      dead_ends: 1
                      mean_dead_end_length: 2
                      max_dead_end_depth: 2
                      stats: { algorithm: backtracker, nodes: 5, elapsed_ms: 0.036 }
            application/x-ndjson:
              schema: { $ref: "#/components/schemas/MazeGenerateReply" }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/maze/draw:
    post:
      tags: [maze]
      operationId: mazeDraw
      summary: Draw a maze, with or without a path
      parameters:
        - $ref: "#/components/parameters/Start"
        - $ref: "#/components/parameters/Goal"
        - $ref: "#/components/parameters/Moves"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Solution"
        - $ref: "#/components/parameters/Animate"
        - $ref: "#/components/parameters/Title"
        - $ref: "#/components/parameters/CellSize"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or the grid alone, as text, a JSON array or a picture (PNG, JPEG, WebP, GIF or BMP).
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MazeDrawRequest" }
            examples:
              text: { value: { grid: ["S.#", "..#", "#.G"], format: text, solution: true } }
          text/plain:
            schema: { type: string }
          image/*: {}
      responses:
        "200":
          description: The picture, in the format asked for.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            X-Puzzle-Status: { $ref: "#/components/headers/PuzzleStatus" }
            X-Puzzle-Map: { $ref: "#/components/headers/PuzzleMap" }
            X-Puzzle-Assumed: { $ref: "#/components/headers/PuzzleAssumed" }
          content:
            image/svg+xml:
              schema: { type: string }
            image/png: {}
            application/pdf: {}
            text/plain:
              schema: { type: string }
              examples:
                text:
                  value: |
                    S*#
                    .*#
                    #*G
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/UnknownMap" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/sliding/solve:
    post:
      tags: [sliding]
      operationId: slidingSolve
      summary: Slide the tiles home, or prove that they cannot be
      parameters:
        - $ref: "#/components/parameters/Rows"
        - $ref: "#/components/parameters/Cols"
        - $ref: "#/components/parameters/SlidingMode"
        - $ref: "#/components/parameters/Include"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or the tiles alone, as text or a JSON array.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SlidingSolveRequest" }
            examples:
              solved: { value: { tiles: [[1, 2, 3], [0, 4, 6], [7, 5, 8]], include: [moves, moved] } }
              unsolvable: { value: { tiles: "2 1 3 4 5 6 7 8 x" } }
          text/plain:
            schema: { type: string }
            examples:
              bare: { value: "1 2 3 x 4 6 7 5 8" }
      responses:
        "200":
          description: The verdict.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SlidingSolveReply" }
              examples:
                solved:
                  value:
                    status: solved
                    steps: 3
                    optimal: true
                    moves: [R, D, R]
                    moved: [4, 5, 8]
                    stats: { algorithm: table, nodes: 1, elapsed_ms: 0.021 }
                unsolvable:
                  value:
                    status: unsolvable
                    reason: parity
                    detail: "No moves lead to this goal, since the board has the other parity. Swapping any two tiles would make it solvable."
                    suggestions:
                      - detail: Take the goal to be the tiles in a clockwise spiral, with the blank last.
                        fields: { goal: snail }
                    stats: { algorithm: table, nodes: 1, elapsed_ms: 0.016 }
                bare:
                  value:
                    status: solved
                    steps: 3
                    optimal: true
                    moves: [R, D, R]
                    stats: { algorithm: table, nodes: 1, elapsed_ms: 0.011 }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/sliding/verify:
    post:
      tags: [sliding]
      operationId: slidingVerify
      summary: Replay moves of the blank
      parameters:
        - $ref: "#/components/parameters/Rows"
        - $ref: "#/components/parameters/Cols"
        - $ref: "#/components/parameters/Moves"
        - $ref: "#/components/parameters/Grade"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or the tiles alone, as text or a JSON array.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SlidingVerifyRequest" }
            examples:
              part_way: { value: { tiles: "123x46758", moves: RD } }
          text/plain:
            schema: { type: string }
      responses:
        "200":
          description: What the moves did. A bad move is a `fault` here, not an error.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SlidingVerifyReply" }
              examples:
                part_way:
                  value:
                    valid: true
                    solved: false
                    steps: 2
                    state: { tiles: [[1, 2, 3], [4, 5, 6], [7, 0, 8]] }
                    stats: { algorithm: replay, nodes: 0, elapsed_ms: 0.015 }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/sliding/read:
    post:
      tags: [sliding]
      operationId: slidingRead
      summary: Give the puzzle as it is understood
      parameters:
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        description: Fields, or the puzzle's file alone.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SlidingReadRequest" }
            examples:
              small: { value: { tiles: "123x46758" } }
          text/plain:
            schema: { type: string }
      responses:
        "200":
          description: Plain fields, which every other operation takes with no guess left.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SlidingReadReply" }
              examples:
                small:
                  value:
                    tiles: [[1, 2, 3], [0, 4, 6], [7, 5, 8]]
                    about: { form: text, stats: { algorithm: read, nodes: 0, elapsed_ms: 0.01 } }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/sliding/generate:
    post:
      tags: [sliding]
      operationId: slidingGenerate
      summary: Make a solvable board from a seed
      parameters:
        - $ref: "#/components/parameters/Rows"
        - $ref: "#/components/parameters/Cols"
        - $ref: "#/components/parameters/Seed"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SlidingGenerateRequest" }
            examples:
              twelve_steps: { value: { steps: 12, seed: 1 } }
      responses:
        "200":
          description: The puzzle, which the family's other operations take as it is.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SlidingGenerateReply" }
              examples:
                twelve_steps:
                  value:
                    tiles: [[1, 8, 5], [7, 4, 2], [0, 6, 3]]
                    about:
                      seed: 1
                      id: "65009b5c6cabad17"
                      steps: 12
                      optimal: true
                      misplaced: 7
                      manhattan: 12
                      linear_conflicts: 0
                      stats: { algorithm: table, nodes: 0, elapsed_ms: 0.259 }
            application/x-ndjson:
              schema: { $ref: "#/components/schemas/SlidingGenerateReply" }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/sliding/draw:
    post:
      tags: [sliding]
      operationId: slidingDraw
      summary: Draw a board, with or without moves
      parameters:
        - $ref: "#/components/parameters/Rows"
        - $ref: "#/components/parameters/Cols"
        - $ref: "#/components/parameters/Moves"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Solution"
        - $ref: "#/components/parameters/Animate"
        - $ref: "#/components/parameters/Title"
        - $ref: "#/components/parameters/CellSize"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or the tiles alone, as text or a JSON array.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SlidingDrawRequest" }
            examples:
              text: { value: { tiles: "123x46758", format: text } }
          text/plain:
            schema: { type: string }
      responses:
        "200":
          description: The picture, in the format asked for.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            X-Puzzle-Status: { $ref: "#/components/headers/PuzzleStatus" }
            X-Puzzle-Assumed: { $ref: "#/components/headers/PuzzleAssumed" }
          content:
            image/svg+xml:
              schema: { type: string }
            image/png: {}
            application/pdf: {}
            text/plain:
              schema: { type: string }
              examples:
                text:
                  value: |
                    1 2 3
                    . 4 6
                    7 5 8
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/sliding/judge:
    post:
      tags: [sliding]
      operationId: slidingJudge
      summary: Give the fewest moves for each of many boards
      description: |
        Reads one board a line, and prints a line for each: the fewest moves, or `-1`.
      parameters:
        - $ref: "#/components/parameters/Rows"
        - $ref: "#/components/parameters/Cols"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or the judge's input alone.
        content:
          text/plain:
            schema: { type: string }
            examples:
              two_boards:
                value: |
                  1 2 3 x 4 6 7 5 8
                  2 1 3 4 5 6 7 8 x
          application/json:
            schema: { $ref: "#/components/schemas/SlidingJudgeRequest" }
      responses:
        "200":
          description: The judge's output.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            text/plain:
              schema: { type: string }
              examples:
                two_boards:
                  value: |
                    3
                    -1
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/snake/solve:
    post:
      tags: [snake]
      operationId: snakeSolve
      summary: Bring the head to the goal in the fewest steps, or prove that it cannot arrive
      parameters:
        - $ref: "#/components/parameters/Body"
        - $ref: "#/components/parameters/Goal"
        - $ref: "#/components/parameters/Include"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or the grid alone, as text, a JSON array or a picture (PNG, JPEG, WebP, GIF or BMP).
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SnakeSolveRequest" }
            examples:
              around_the_tail: { value: { rows: 2, cols: 2, goal: [0, 0], body: [[0, 1], [0, 0]] } }
              trapped: { value: { rows: 1, cols: 4, goal: [0, 0], body: [[0, 2], [0, 1]] } }
          text/plain:
            schema: { type: string }
          image/*: {}
      responses:
        "200":
          description: The verdict.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SnakeSolveReply" }
              examples:
                around_the_tail:
                  value:
                    status: solved
                    steps: 3
                    optimal: true
                    moves: [D, L, U]
                    path: [[0, 1], [1, 1], [1, 0], [0, 0]]
                    stats: { algorithm: astar, nodes: 3, elapsed_ms: 0.019 }
                trapped:
                  value:
                    status: unsolvable
                    reason: trapped
                    detail: "The body cuts the head off from the goal, and the head has no room to turn round or to wait until the body has passed."
                    stats: { algorithm: branch_and_bound, nodes: 8, elapsed_ms: 0.02 }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/snake/verify:
    post:
      tags: [snake]
      operationId: snakeVerify
      summary: Replay a snake's moves
      parameters:
        - $ref: "#/components/parameters/Body"
        - $ref: "#/components/parameters/Goal"
        - $ref: "#/components/parameters/Moves"
        - $ref: "#/components/parameters/Grade"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or the grid alone, as text, a JSON array or a picture (PNG, JPEG, WebP, GIF or BMP).
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SnakeVerifyRequest" }
            examples:
              bites_itself: { value: { rows: 2, cols: 2, goal: [0, 0], body: [[0, 1], [0, 0]], moves: L } }
          text/plain:
            schema: { type: string }
          image/*: {}
      responses:
        "200":
          description: What the moves did. A bad move is a `fault` here, not an error.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SnakeVerifyReply" }
              examples:
                bites_itself:
                  value:
                    valid: false
                    solved: false
                    steps: 0
                    fault:
                      index: 0
                      reason: body
                      detail: "L from [0, 1] leads to [0, 0], which is held by the body."
                    state: { grid: ["..", ".."], body: [[0, 1], [0, 0]], goal: [0, 0] }
                    stats: { algorithm: replay, nodes: 0, elapsed_ms: 0.024 }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/snake/read:
    post:
      tags: [snake]
      operationId: snakeRead
      summary: Give the puzzle as it is understood
      parameters:
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        description: Fields, or the puzzle's file alone.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SnakeReadRequest" }
            examples:
              small: { value: { grid: ["G.", ".."], body: [[1, 1]] } }
          text/plain:
            schema: { type: string }
          image/*: {}
      responses:
        "200":
          description: Plain fields, which every other operation takes with no guess left.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SnakeReadReply" }
              examples:
                small:
                  value:
                    grid: ["..", ".."]
                    body: [[1, 1]]
                    goal: [0, 0]
                    about: { form: drawing, stats: { algorithm: read, nodes: 0, elapsed_ms: 0.01 } }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/snake/generate:
    post:
      tags: [snake]
      operationId: snakeGenerate
      summary: Make a solvable snake puzzle from a seed
      parameters:
        - $ref: "#/components/parameters/Rows"
        - $ref: "#/components/parameters/Cols"
        - $ref: "#/components/parameters/Seed"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SnakeGenerateRequest" }
            examples:
              small: { value: { rows: 4, cols: 6, length: 4, density: 0.2, seed: 1 } }
      responses:
        "200":
          description: The puzzle, which the family's other operations take as it is.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SnakeGenerateReply" }
              examples:
                small:
                  value:
                    grid: ["#.....", ".....#", "......", ".#...."]
                    body: [[2, 2], [2, 3], [1, 3], [1, 2]]
                    goal: [0, 5]
                    about:
                      seed: 1
                      id: cb751bc7d9b65ae7
                      steps: 7
                      optimal: true
                      detour: 2
                      stats: { algorithm: bfs, nodes: 105, elapsed_ms: 0.025 }
            application/x-ndjson:
              schema: { $ref: "#/components/schemas/SnakeGenerateReply" }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/snake/draw:
    post:
      tags: [snake]
      operationId: snakeDraw
      summary: Draw a snake, with or without moves
      parameters:
        - $ref: "#/components/parameters/Body"
        - $ref: "#/components/parameters/Goal"
        - $ref: "#/components/parameters/Moves"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Solution"
        - $ref: "#/components/parameters/Animate"
        - $ref: "#/components/parameters/Title"
        - $ref: "#/components/parameters/CellSize"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or the grid alone, as text, a JSON array or a picture (PNG, JPEG, WebP, GIF or BMP).
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SnakeDrawRequest" }
            examples:
              text: { value: { grid: ["G..#", "...."], body: [[1, 1], [1, 2], [1, 3]], format: text } }
          text/plain:
            schema: { type: string }
          image/*: {}
      responses:
        "200":
          description: The picture, in the format asked for.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            X-Puzzle-Status: { $ref: "#/components/headers/PuzzleStatus" }
            X-Puzzle-Assumed: { $ref: "#/components/headers/PuzzleAssumed" }
          content:
            image/svg+xml:
              schema: { type: string }
            image/png: {}
            application/pdf: {}
            text/plain:
              schema: { type: string }
              examples:
                text:
                  value: |
                    G..#
                    .H<<
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/snake/judge:
    post:
      tags: [snake]
      operationId: snakeJudge
      summary: Answer the cases of POJ 1324
      description: |
        Each case is `n m L`, the L cells of the body, `K` and K stones, all counted from 1, and `0 0 0`
        ends the input. Prints `Case k: steps` for each, with `-1` where there is no way.
      parameters:
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or the judge's input alone.
        content:
          text/plain:
            schema: { type: string }
            examples:
              one_case:
                value: |
                  2 2 2
                  1 2
                  1 1
                  0
                  0 0 0
          application/json:
            schema: { $ref: "#/components/schemas/JudgeRequest" }
      responses:
        "200":
          description: The judge's output.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            text/plain:
              schema: { type: string }
              examples:
                one_case:
                  value: |
                    Case 1: 3
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/pegs/solve:
    post:
      tags: [pegs]
      operationId: pegsSolve
      summary: Jump down to one peg, or prove that it cannot be done
      parameters:
        - $ref: "#/components/parameters/Board"
        - $ref: "#/components/parameters/Hole"
        - $ref: "#/components/parameters/Include"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or a layout alone, as text or a JSON array.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PegsSolveRequest" }
            examples:
              solved: { value: { board: moving_pegs, hole: 5 } }
              unsolvable: { value: { board: european, hole: 19 } }
          text/plain:
            schema: { type: string }
      responses:
        "200":
          description: The verdict.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PegsSolveReply" }
              examples:
                solved:
                  value:
                    status: solved
                    steps: 10
                    optimal: true
                    sweeps: 9
                    moves: [[12, 5], [3, 8], [15, 12], [6, 13], [7, 9], [1, 7], [10, 8], [7, 9], [11, 14],
                      [14, 5]]
                    stats: { algorithm: bfs, nodes: 6834, elapsed_ms: 0.25 }
                unsolvable:
                  value:
                    status: unsolvable
                    reason: position_class
                    detail: "No jump changes a position's class, and a lone peg in any allowed finish is of another class than these pegs."
                    stats: { algorithm: position_class, nodes: 0, elapsed_ms: 0.015 }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/pegs/verify:
    post:
      tags: [pegs]
      operationId: pegsVerify
      summary: Replay jumps
      parameters:
        - $ref: "#/components/parameters/Board"
        - $ref: "#/components/parameters/Hole"
        - $ref: "#/components/parameters/Moves"
        - $ref: "#/components/parameters/Grade"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or a layout alone, as text or a JSON array.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PegsVerifyRequest" }
            examples:
              one_jump: { value: { board: moving_pegs, hole: 5, moves: [[12, 5]] } }
          text/plain:
            schema: { type: string }
      responses:
        "200":
          description: What the moves did. A bad move is a `fault` here, not an error.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PegsVerifyReply" }
              examples:
                one_jump:
                  value:
                    valid: true
                    solved: false
                    steps: 1
                    sweeps: 1
                    state:
                      board: moving_pegs
                      pegs: [1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 13, 14, 15]
                      finish: 5
                    stats: { algorithm: replay, nodes: 0, elapsed_ms: 0.013 }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/pegs/count:
    post:
      tags: [pegs]
      operationId: pegsCount
      summary: Count the winning sequences of jumps exactly
      parameters:
        - $ref: "#/components/parameters/Board"
        - $ref: "#/components/parameters/Hole"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or a layout alone, as text or a JSON array.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PegsCountRequest" }
            examples:
              triangle: { value: { board: triangle5, hole: 1 } }
          text/plain:
            schema: { type: string }
      responses:
        "200":
          description: The verdict.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PegsCountReply" }
              examples:
                triangle:
                  value:
                    status: solved
                    count: "29760"
                    stats: { algorithm: meet_in_the_middle, nodes: 991, elapsed_ms: 0.669 }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/pegs/read:
    post:
      tags: [pegs]
      operationId: pegsRead
      summary: Give the puzzle as it is understood
      parameters:
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        description: Fields, or the puzzle's file alone.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PegsReadRequest" }
            examples:
              small: { value: { board: triangle4, hole: 2 } }
          text/plain:
            schema: { type: string }
      responses:
        "200":
          description: Plain fields, which every other operation takes with no guess left.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PegsReadReply" }
              examples:
                small:
                  value:
                    board: triangle4
                    pegs: [1, 3, 4, 5, 6, 7, 8, 9, 10]
                    finish: anywhere
                    about: { form: fields, stats: { algorithm: read, nodes: 0, elapsed_ms: 0.01 } }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/pegs/generate:
    post:
      tags: [pegs]
      operationId: pegsGenerate
      summary: Make a solvable position from a seed
      parameters:
        - $ref: "#/components/parameters/Board"
        - $ref: "#/components/parameters/Seed"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PegsGenerateRequest" }
            examples:
              six_pegs: { value: { board: english, peg_count: 6, seed: 1 } }
      responses:
        "200":
          description: The puzzle, which the family's other operations take as it is.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PegsGenerateReply" }
              examples:
                six_pegs:
                  value:
                    board: english
                    pegs: [5, 10, 24, 28, 31, 32]
                    finish: 25
                    about:
                      seed: 1
                      id: fefa5981dc843a32
                      steps: 5
                      optimal: true
                      opening_jumps: 4
                      random_win_rate: 0.145
                      random_pegs_left: 2.845
                      stats: { algorithm: backward_play, nodes: 5, elapsed_ms: 0.123 }
            application/x-ndjson:
              schema: { $ref: "#/components/schemas/PegsGenerateReply" }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/pegs/draw:
    post:
      tags: [pegs]
      operationId: pegsDraw
      summary: Draw a position, with or without jumps
      parameters:
        - $ref: "#/components/parameters/Board"
        - $ref: "#/components/parameters/Hole"
        - $ref: "#/components/parameters/Moves"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Solution"
        - $ref: "#/components/parameters/Animate"
        - $ref: "#/components/parameters/Title"
        - $ref: "#/components/parameters/CellSize"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or a layout alone, as text or a JSON array.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PegsDrawRequest" }
            examples:
              text: { value: { hole: 5, format: text } }
          text/plain:
            schema: { type: string }
      responses:
        "200":
          description: The picture, in the format asked for.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            X-Puzzle-Status: { $ref: "#/components/headers/PuzzleStatus" }
            X-Puzzle-Assumed: { $ref: "#/components/headers/PuzzleAssumed" }
          content:
            image/svg+xml:
              schema: { type: string }
            image/png: {}
            application/pdf: {}
            text/plain:
              schema: { type: string }
              examples:
                text:
                  value: |2
                        o                 1
                       o o              2   3
                      o . o           4   5   6
                     o o o o        7   8   9  10
                    o o o o o    11  12  13  14  15
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/pegs/judge:
    post:
      tags: [pegs]
      operationId: pegsJudge
      summary: Answer the cases of UVa 1533
      description: |
        Reads `T` and then T empty holes. For each it prints the number of jumps and a line of their holes,
        or `IMPOSSIBLE`.
      parameters:
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        description: Fields, or the judge's input alone.
        content:
          text/plain:
            schema: { type: string }
            examples:
              one_case:
                value: |
                  1
                  5
          application/json:
            schema: { $ref: "#/components/schemas/JudgeRequest" }
      responses:
        "200":
          description: The judge's output.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            text/plain:
              schema: { type: string }
              examples:
                one_case:
                  value: |
                    10
                    12 5 3 8 15 12 6 13 7 9 1 7 10 8 7 9 11 14 14 5
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/book:
    post:
      tags: [print]
      operationId: book
      summary: Make a book of puzzles and their answers, as a PDF
      description: |
        A title page, the numbered puzzles, and then their answers. A bad section is refused before any page is made.
      parameters:
        - $ref: "#/components/parameters/Title"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BookRequest" }
            examples:
              mazes_that_grow:
                value:
                  title: Rainy day mazes
                  paper: 6x9in
                  seed: 1
                  sections:
                    - { family: maze, count: 3, generate: { width: 8, height: 10, ends: gaps }, last: { width: 16, height: 20 } }
                    - { family: pegs, title: One to finish, puzzles: [{ board: triangle5, hole: 1 }] }
      responses:
        "200":
          description: The book.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/pdf: {}
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/batch:
    post:
      tags: [service]
      operationId: batch
      summary: Run many operations in one request
      description: |
        A bad item fails alone. The batch's `time_limit_ms` bounds the whole, and batches do not nest.
      parameters:
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BatchRequest" }
            examples:
              one_of_two_fails:
                value:
                  requests:
                    - { op: sliding/solve, body: { tiles: "123x46758" } }
                    - { op: pegs/solve, body: { hole: 16 } }
      responses:
        "200":
          description: What each request would have got alone.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/BatchReply" }
              examples:
                one_of_two_fails:
                  value:
                    results:
                      - http_status: 200
                        body:
                          status: solved
                          steps: 3
                          optimal: true
                          moves: [R, D, R]
                          stats: { algorithm: table, nodes: 1, elapsed_ms: 0.009 }
                      - http_status: 422
                        body:
                          type: "urn:puzzled:problem:invalid_field"
                          title: "Invalid field"
                          status: 422
                          code: invalid_field
                          detail: "'hole' is 16, but must be a whole number from 1 to 15."
                          pointer: "/hole"
                    stats: { algorithm: batch, nodes: 1, elapsed_ms: 0.04 }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1:
    get:
      tags: [service]
      operationId: describeService
      summary: Give the version, the operations and the limits in force
      security: []
      responses:
        "200":
          description: The facts of this server.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Service" }
              example:
                name: puzzled
                version: "1.0.0"
                operations: [maze/solve, maze/verify, maze/generate, maze/draw, maze/paths, maze/count,
                  maze/routes, maze/distances, maze/reach, maze/prepare,
                  sliding/solve, sliding/verify, sliding/generate, sliding/draw,
                  sliding/judge, snake/solve, snake/verify, snake/generate, snake/draw, snake/judge,
                  pegs/solve, pegs/verify, pegs/generate, pegs/draw, pegs/judge, pegs/count, maze/read, sliding/read, snake/read, pegs/read, batch, book]
                limits:
                  body_bytes: 33554432
                  json_depth: 32
                  default_time_ms: 5000
                  max_time_ms: 60000
                  memory_bytes: 1073741824
                  reply_bytes: 268435456
                  grid_cells: 25000000
                  sliding_cells: 10000
                  snake_length: 10000
                  peg_holes: 64
                  batch_items: 10000
                  queries: 10000
                  listed_paths: 10000
                api_key_required: false
        "405": { $ref: "#/components/responses/MethodNotAllowed" }

  /healthz:
    get:
      tags: [service]
      operationId: checkHealth
      summary: Tell whether the program is alive
      security: []
      responses:
        "200":
          description: It is.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema:
                type: object
                required: [status]
                properties:
                  status: { type: string, const: ok }
              example: { status: ok }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }

  /readyz:
    get:
      tags: [service]
      operationId: checkReadiness
      summary: Tell whether the server should be sent work
      security: []
      responses:
        "200":
          description: It should.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/json:
              schema:
                type: object
                required: [status]
                properties:
                  status: { type: string, const: ready }
              example: { status: ready }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /metrics:
    get:
      tags: [service]
      operationId: getMetrics
      summary: Give counters and gauges for Prometheus
      security: []
      responses:
        "200":
          description: Prometheus's text format.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            text/plain:
              schema: { type: string }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }

  /openapi.yaml:
    get:
      tags: [service]
      operationId: getSpec
      summary: Give this document
      security: []
      responses:
        "200":
          description: OpenAPI 3.1.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            application/yaml:
              schema: { type: string }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }

  /:
    get:
      tags: [service]
      operationId: getPlayground
      summary: Give the playground, a web page that calls this API
      security: []
      responses:
        "200":
          description: The page.
          headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
          content:
            text/html:
              schema: { type: string }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }

components:
  securitySchemes:
    apiKey:
      type: http
      scheme: bearer
      description: Needed for every POST where the server has a key; `GET /v1` tells whether it has.

  headers:
    RequestId:
      description: Names this request in the server's log.
      required: true
      schema: { type: string, minLength: 1 }
    PuzzleMap:
      description: With `prepare`, the id of the map.
      schema: { $ref: "#/components/schemas/MapId" }
    PuzzleAssumed:
      description: The codes of the guesses that the picture rests on, with commas between.
      schema: { type: string }
    PuzzleStatus:
      description: |
        The verdict, where `draw` was asked for a solution. An unsolvable puzzle is drawn plain, and
        `gave_up` comes with a 422.
      schema: { type: string, enum: [solved, unsolvable, gave_up] }

  responses:
    Unreadable:
      description: The body is empty, or its JSON is malformed, repeats a key or is nested too deeply.
      headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: "urn:puzzled:problem:malformed_json"
            title: "Malformed JSON"
            status: 400
            code: malformed_json
            detail: "The JSON cannot be read at line 1, column 10, near '1}'. Look for a missing or extra quote, comma or bracket."
    Unauthorized:
      description: The server has an API key, and the request lacks it.
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
        WWW-Authenticate: { required: true, schema: { type: string, pattern: ^Bearer } }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    UnknownMap:
      description: "This server lacks the `map`. Send the whole map again, with `prepare: true`."
      headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    MethodNotAllowed:
      description: The route does not take this method.
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
        Allow: { required: true, schema: { type: string } }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    TooLarge:
      description: The body is past the limit, or would not fit the request's memory once parsed.
      headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    UnsupportedEncoding:
      description: "`Content-Encoding` names a compression other than gzip."
      headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    Invalid:
      description: No valid puzzle or option, or past a size limit; or an operation without a verdict could not finish.
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
        X-Puzzle-Status: { $ref: "#/components/headers/PuzzleStatus" }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: "urn:puzzled:problem:unknown_field"
            title: "Unknown field"
            status: 422
            code: unknown_field
            detail: "'gaol' is not a field of maze/solve. The nearest name is 'goal'."
            pointer: "/gaol"
    InternalError:
      description: A fault in puzzled, such as a solution that failed its replay and was withheld.
      headers: { X-Request-Id: { $ref: "#/components/headers/RequestId" } }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    RateLimited:
      description: Only from the HAProxy of `server/deploy`, where a client has sent too many requests.
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
        Retry-After: { required: true, description: In seconds., schema: { type: string, pattern: "^[0-9]+$" } }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    Unavailable:
      description: The queue is full, other requests hold the memory, or the server is stopping. Try again.
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
        Retry-After: { required: true, description: In seconds., schema: { type: string, pattern: "^[0-9]+$" } }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }

  parameters:
    TimeLimit:
      name: time_limit_ms
      in: query
      schema: { type: integer, minimum: 1 }
    NodeLimit:
      name: node_limit
      in: query
      schema: { type: integer, minimum: 1 }
    Include:
      name: include
      in: query
      description: Names with commas between, such as `path,moves`.
      schema: { type: string }
    Seed:
      name: seed
      in: query
      schema: { $ref: "#/components/schemas/Seed" }
    Rows:
      name: rows
      in: query
      schema: { type: integer, minimum: 1 }
    Cols:
      name: cols
      in: query
      schema: { type: integer, minimum: 1 }
    Width:
      name: width
      in: query
      schema: { type: integer, minimum: 1 }
    Height:
      name: height
      in: query
      schema: { type: integer, minimum: 1 }
    Start:
      name: start
      in: query
      description: A cell, such as `1,1`.
      schema: { type: string }
    Goal:
      name: goal
      in: query
      description: A cell, such as `1,1`.
      schema: { type: string }
    Moves:
      name: moves
      in: query
      description: A string of moves, or a list in JSON.
      schema: { type: string }
    Grade:
      name: grade
      in: query
      schema: { $ref: "#/components/schemas/Grade" }
    Diagonal:
      name: diagonal
      in: query
      schema: { type: string, enum: [never, no_corner_cutting, no_squeezing, always] }
    MazeAlgorithm:
      name: algorithm
      in: query
      schema: { $ref: "#/components/schemas/MazeAlgorithm" }
    PageLimit:
      name: limit
      in: query
      schema: { type: integer, minimum: 1 }
    After:
      name: after
      in: query
      description: The moves of the last path received.
      schema: { type: string }
    Queries:
      name: queries
      in: query
      description: The list in JSON.
      schema: { type: string }
    SlidingMode:
      name: mode
      in: query
      schema: { $ref: "#/components/schemas/SlidingMode" }
    Body:
      name: body
      in: query
      description: The snake's cells in JSON.
      schema: { type: string }
    Board:
      name: board
      in: query
      schema: { $ref: "#/components/schemas/PegsBoard" }
    Hole:
      name: hole
      in: query
      schema: { $ref: "#/components/schemas/Hole" }
    Format:
      name: format
      in: query
      schema: { type: string, enum: [svg, png, pdf, text] }
    Solution:
      name: solution
      in: query
      schema: { type: boolean }
    Animate:
      name: animate
      in: query
      schema: { type: boolean }
    Title:
      name: title
      in: query
      schema: { type: string }
    CellSize:
      name: cell_size
      in: query
      schema: { type: integer, minimum: 1 }

  schemas:
    # What every family shares

    DataSetFields:
      type: object
      properties:
        count:
          description: >-
            Stream this many puzzles as `application/x-ndjson`, one a line, from `seed` upwards.
            A later failure ends the stream with a line that is a problem document.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000
        unique: { type: boolean, description: "With `count`: skip a puzzle whose `id` has been sent." }
    CommonFields:
      type: object
      properties:
        time_limit_ms:
          type: integer
          minimum: 1
          description: Counts from the request's arrival. 5000 unless given, and at most the server's `max_time_ms`.
        node_limit:
          type: integer
          minimum: 1
          description: The most search nodes to expand.
        strict:
          type: boolean
          description: Whatever would be `assumed` is refused as `ambiguous_input`. A batch passes it on to its items.
        about:
          description: Ignored, so that a generated puzzle can be sent on as it is.
          type: object
          additionalProperties: true
    Cell:
      description: "`[row, col]`, counted from 0 at the top left."
      type: array
      items: { type: integer, minimum: 0 }
      minItems: 2
      maxItems: 2
    Cells:
      type: array
      items: { $ref: "#/components/schemas/Cell" }
    Move:
      type: string
      enum: [U, D, L, R]
    GivenMoves:
      description: A list of one step an item, or a string such as `RDR` or `right, down`. Compass points work too. In a maze with a `tiling`, the rooms entered.
      type: [array, string]
      items: { type: [string, integer] }
    Grid:
      description: |
        Rows of 0 (open) and 1 (wall) or of characters, a list of strings, or one string: digits,
        characters, line art, box drawing, an array literal or a MovingAI map. `#`, `X`, `@` and `█` are wall,
        `.` and space are open, `S` marks the start and `G` or `E` a goal. A picture is a `data:` URL in base64.
        A Tiled or LDtk map is its XML as a string, or its JSON as an object.
      type: [array, string, object]
      additionalProperties: true
      items:
        type: [array, string]
        items: { type: [integer, string, boolean, "null"] }
    PictureReading:
      description: |
        How a picture is read. `cells` makes a wall of each pixel under half brightness. `drawing`
        finds walls by local contrast, and then the maze's outline and ends. Unless it is given,
        `cells` holds for a mask, for corridors of one pixel, for at most 64 pixels a side, and for
        pure black and white whose ends are given or whose black lies in an unbroken upright rectangle.
      type: string
      enum: [cells, drawing]
    GridRows:
      description: A string a row, with `#` for wall and `.` for open.
      type: array
      items: { type: string, pattern: "^[#.]+$" }
    GridFields:
      description: Either `grid`, or `rows` and `cols` with `walls`.
      type: object
      properties:
        grid: { $ref: "#/components/schemas/Grid" }
        rows: { type: integer, minimum: 1, description: "With `cols`, the size of a grid that is open but for `walls`." }
        cols: { type: integer, minimum: 1, description: "See `rows`." }
        walls: { $ref: "#/components/schemas/Cells", description: "The wall cells of a grid of `rows` by `cols`." }
        border: { type: boolean, description: Makes the outermost ring of cells wall. }
        symbols: { $ref: "#/components/schemas/Symbols" }
        wall_bits:
          description: The grid has a number a room, whose bits 1, 2, 4 and 8 are these walls, such as `NESW`.
          type: string
          pattern: "^[NESWnesw]{4}$"
    SymbolSet:
      description: Characters in a string, a whole number, true, false, `""` for the empty cell, or a list of these.
      type: [string, integer, boolean, array]
      items: { type: [string, integer, boolean] }
    Symbols:
      description: Your own symbols, in place of the usual ones.
      type: object
      properties:
        wall: { $ref: "#/components/schemas/SymbolSet" }
        open: { $ref: "#/components/schemas/SymbolSet" }
        start: { $ref: "#/components/schemas/SymbolSet" }
        goal: { $ref: "#/components/schemas/SymbolSet" }
    Seed:
      description: The same fields and seed give the same puzzle everywhere. Random unless given.
      type: integer
      minimum: 0
      maximum: 4294967295
    AnyMove:
      description: A move as the family writes it; a step's name, a room's number, or a jump's two holes.
      anyOf:
        - { type: string }
        - { type: integer }
        - { type: array, items: { type: integer } }
    BestMoves:
      description: For the position before each move, every move that keeps the solution optimal. Only with a proof.
      type: array
      items: { type: array, items: { $ref: "#/components/schemas/AnyMove" } }
    Answer:
      description: In place of `moves`, free text from a person or a language model.
      type: string
    Difficulty:
      description: A grade, from 1 for the easiest. The puzzle is shaped until it has it.
      type: integer
      minimum: 1
      maximum: 10
    GenerateParts:
      description: "`solution` adds `about.moves`; `best_moves` adds that and `about.best_moves`."
      type: array
      items: { type: string, enum: [solution, best_moves] }
    Moving:
      description: Whose directions the given moves are; the blank's unless given.
      type: string
      enum: [blank, tile]
    Grade:
      description: Whether to compare the moves with the best solution, if that can be proven in time.
      type: boolean
    Color:
      description: "`#rgb`, `#rrggbb` or a CSS name. The `#` may be left out."
      type: string
    PictureFields:
      type: object
      properties:
        format: { type: string, enum: [svg, png, pdf, text], description: "`svg` unless given." }
        solution: { type: boolean, description: Solve the puzzle and draw the solution. Not with `moves`. }
        animate: { type: boolean, description: Play the moves. SVG only. }
        title: { type: string, maxLength: 200, description: "A caption for the picture." }
        cell_size: { type: integer, minimum: 1, maximum: 10000, description: In pixels. }
        wall_width: { type: number, minimum: 0.01, maximum: 0.6, description: "Of a maze's thin walls, as a share of a room. 0.1 unless given." }
        dpi: { type: integer, minimum: 10, maximum: 2400, description: "PNG only: its resolution, which also scales the usual `cell_size`." }
        background_color: { $ref: "#/components/schemas/Color", description: It alone may be `transparent`. }
        wall_color: { $ref: "#/components/schemas/Color" }
        path_color: { $ref: "#/components/schemas/Color" }
        start_color: { $ref: "#/components/schemas/Color" }
        goal_color: { $ref: "#/components/schemas/Color" }
        piece_color: { $ref: "#/components/schemas/Color" }
    JudgeRequest:
      allOf:
        - type: object
          required: [input]
          properties:
            input: { type: string, description: The judge's input. }
        - $ref: "#/components/schemas/CommonFields"

    Assumed:
      description: The guesses that the puzzle rests on. Absent where there are none.
      type: array
      minItems: 1
      items:
        type: object
        required: [code, detail]
        properties:
          code: { type: string, enum: [ends, skipped_lines, symbols, lattice, board, walls] }
          detail: { type: string }
    Suggestions:
      description: Other readings of the same body, the likeliest first. Each has been tried.
      type: array
      minItems: 1
      maxItems: 3
      items:
        type: object
        required: [detail, fields]
        properties:
          detail: { type: string }
          fields:
            description: Send these with the same body, each in place of any field of its name.
            type: object
            additionalProperties: true
    AboutReading:
      type: object
      required: [form, stats]
      properties:
        form: { type: string, description: "What the input was, such as `separated` or `line_art`." }
        origin: { type: array, items: { type: integer }, description: "Of an infinite map: the `[y, x]` of its top-left tile." }
        assumed: { $ref: "#/components/schemas/Assumed" }
        suggestions: { $ref: "#/components/schemas/Suggestions" }
        stats: { $ref: "#/components/schemas/Stats" }
    Stats:
      type: object
      required: [algorithm, nodes, elapsed_ms]
      properties:
        algorithm: { type: string, description: The method that gave the answer. }
        nodes: { type: integer, minimum: 0, description: Search nodes expanded. }
        elapsed_ms: { type: number, minimum: 0, description: "The time spent working, without the queue." }
    Limit:
      type: string
      enum: [time_limit, node_limit, memory_limit]
    Solved:
      type: object
      required: [status, steps, optimal, stats]
      properties:
        status: { type: string, const: solved }
        steps: { type: integer, minimum: 0 }
        optimal: { type: boolean, description: True only where it is proven that no solution is better. }
        lower_bound: { type: number, minimum: 0, description: "Where not `optimal`: no solution is better than this." }
        stopped_by: { $ref: "#/components/schemas/Limit", description: "The limit that cut the search short, if any." }
        instructions: { type: array, items: { type: string }, description: Sentences to follow at the table. }
        best_moves: { $ref: "#/components/schemas/BestMoves" }
        map: { $ref: "#/components/schemas/MapId", description: "Of a maze, with `prepare`." }
        assumed: { $ref: "#/components/schemas/Assumed" }
        suggestions: { $ref: "#/components/schemas/Suggestions" }
        stats: { $ref: "#/components/schemas/Stats" }
    Unsolvable:
      description: It is proven that there is no solution.
      type: object
      required: [status, reason, detail, stats]
      properties:
        status: { type: string, const: unsolvable }
        reason: { type: string }
        detail: { type: string }
        map: { $ref: "#/components/schemas/MapId", description: "Of a maze, with `prepare`." }
        assumed: { $ref: "#/components/schemas/Assumed" }
        suggestions: { $ref: "#/components/schemas/Suggestions" }
        stats: { $ref: "#/components/schemas/Stats" }
    GaveUp:
      description: A limit came before any answer. The puzzle may or may not have a solution.
      type: object
      required: [status, reason, detail, stats]
      properties:
        status: { type: string, const: gave_up }
        reason: { $ref: "#/components/schemas/Limit" }
        detail: { type: string }
        lower_bound: { type: number, minimum: 0, description: No solution is better than this. }
        map: { $ref: "#/components/schemas/MapId", description: "Of a maze, with `prepare`." }
        assumed: { $ref: "#/components/schemas/Assumed" }
        suggestions: { $ref: "#/components/schemas/Suggestions" }
        stats: { $ref: "#/components/schemas/Stats" }
    Counted:
      type: object
      required: [status, count, stats]
      properties:
        status: { type: string, const: solved }
        count: { type: string, pattern: "^[1-9][0-9]*$", description: "Exact, and so a string: it may pass 2^53." }
        map: { $ref: "#/components/schemas/MapId", description: "Of a maze, with `prepare`." }
        assumed: { $ref: "#/components/schemas/Assumed" }
        suggestions: { $ref: "#/components/schemas/Suggestions" }
        stats: { $ref: "#/components/schemas/Stats" }
    NoneCounted:
      type: object
      required: [count]
      properties:
        count: { type: string, const: "0" }
    Replay:
      type: object
      required: [valid, solved, steps, stats]
      properties:
        valid: { type: boolean, description: Every move is legal. }
        solved: { type: boolean, description: "Every move is legal, and they end at the goal." }
        steps: { type: integer, minimum: 0, description: The number of legal moves made. }
        fault:
          description: The first move that is illegal or unreadable.
          type: object
          required: [index, reason, detail]
          properties:
            index: { type: integer, minimum: 0 }
            reason: { type: string, pattern: "^[a-z_]+$", description: A stable code; each family's page lists its own. }
            detail: { type: string }
        best_steps: { type: integer, minimum: 0, description: "With `grade`: the steps of a best solution." }
        optimal: { type: boolean, description: "With `grade`: these moves solve the puzzle, and none do better." }
        first_mistake:
          description: "With `grade`: the index of the first move after which the best result cannot be had."
          type: [integer, "null"]
          minimum: 0
        read_as:
          description: "With `answer`: the moves found, the claim that there is no solution, or null for neither."
          anyOf:
            - { type: array, items: { $ref: "#/components/schemas/AnyMove" } }
            - { type: string, const: unsolvable }
            - { type: "null" }
        correct: { type: boolean, description: "With `answer`: its moves solve the puzzle, or its claim is proven." }
        map: { $ref: "#/components/schemas/MapId", description: "Of a maze, with `prepare`." }
        assumed: { $ref: "#/components/schemas/Assumed" }
        suggestions: { $ref: "#/components/schemas/Suggestions" }
        stats: { $ref: "#/components/schemas/Stats" }
    About:
      type: object
      required: [seed, id, steps, optimal, stats]
      properties:
        seed: { $ref: "#/components/schemas/Seed" }
        id: { type: string, pattern: "^[0-9a-f]{16}$", description: "A hash of the puzzle, for finding duplicates." }
        steps: { type: integer, minimum: 0, description: The length of a solution. }
        optimal: { type: boolean, description: It is proven that none is shorter. }
        lower_bound: { type: integer, minimum: 0, description: "Where not `optimal`: no solution is better than this." }
        stopped_by: { $ref: "#/components/schemas/Limit", description: "The limit that cut the search for a proof short, if any." }
        difficulty: { $ref: "#/components/schemas/Difficulty" }
        moves: { type: array, items: { $ref: "#/components/schemas/AnyMove" }, description: "With `include`: a solution." }
        best_moves: { $ref: "#/components/schemas/BestMoves" }
        assumed: { $ref: "#/components/schemas/Assumed" }
        suggestions: { $ref: "#/components/schemas/Suggestions" }
        stats: { $ref: "#/components/schemas/Stats" }

    # Mazes

    MazeCell:
      description: "`[row, col]`, or `[level, row, col]` in a maze of `levels`; a room's number in one with a `tiling`."
      type: [array, integer]
      items: { type: integer, minimum: 0 }
      minItems: 2
      maxItems: 3
    MazeCells:
      type: array
      items: { $ref: "#/components/schemas/MazeCell" }
    MazeMoves:
      description: "`>` takes the stairs to the next level, and `<` to the one before. `P` takes a portal."
      type: array
      items:
        anyOf:
          - { type: string, enum: [U, D, L, R, UL, UR, DL, DR, ">", "<", P] }
          - { type: integer, minimum: 0, description: "In a maze with a `tiling`, the room entered." }
    MazeRules:
      description: How the unit moves. `paths` and `count` take only `terrain` and `unit_size` of these.
      type: object
      properties:
        terrain:
          description: The cost of entering a cell, by its character or number; `null` is a wall. Not with `costs`.
          type: object
          additionalProperties: { type: [number, "null"], exclusiveMinimum: 0 }
        hex:
          description: |
            The cells are hexagons, with the odd or even rows shifted right (`r`) or columns down
            (`q`). Not with `diagonal`, `wrap` or `unit_size`.
          type: string
          enum: [odd_r, even_r, odd_q, even_q]
        unit_size:
          description: The unit covers this many cells each way, and its place is the top-left one. Not with `wrap`.
          type: integer
          minimum: 1
          maximum: 5000
        wrap: { type: boolean, description: A step off one side enters at the other. }
        one_way:
          description: The only steps by which each of these cells may be left.
          type: array
          maxItems: 1000000
          items:
            type: object
            required: [cell, moves]
            properties:
              cell: { $ref: "#/components/schemas/MazeCell" }
              moves: { $ref: "#/components/schemas/GivenMoves" }
        portals:
          description: At most one from a cell. The move `P` takes it, at its cost alone.
          type: array
          maxItems: 1000000
          items:
            type: object
            required: [from, to]
            properties:
              from: { $ref: "#/components/schemas/MazeCell" }
              to: { $ref: "#/components/schemas/MazeCell" }
              cost: { type: number, minimum: 0, description: 1 unless given. }
              both_ways: { type: boolean }
        doors:
          description: Each cell may be entered only once the path has been on its key.
          type: array
          maxItems: 1000000
          items:
            type: object
            required: [cell, key]
            properties:
              cell: { $ref: "#/components/schemas/MazeCell" }
              key: { $ref: "#/components/schemas/MazeCell" }
        via: { $ref: "#/components/schemas/MazeCells", description: "Up to 10,000 cells to be on, in this order, before a goal counts." }
        visit: { $ref: "#/components/schemas/MazeCells", description: "The same, in any order. These and the keys are at most 16 cells." }
        turn_cost: { type: number, minimum: 0, description: "Of a quarter turn, and in proportion for other angles." }
        facing: { type: string, enum: [U, D, L, R, UL, UR, DL, DR], description: The step before the first. }
        fewest_turns: { type: boolean, description: "Of the cheapest paths, one that changes direction least often." }
        max_cost: { type: number, minimum: 0, description: Nothing dearer is searched. }
    Maze:
      description: An end that is not given is taken from the marks, the corners or the gaps in the outer wall.
      allOf:
        - $ref: "#/components/schemas/GridFields"
        - $ref: "#/components/schemas/MazeRules"
        - type: object
          properties:
            picture: { $ref: "#/components/schemas/PictureReading" }
            levels:
              description: Grids of one size, in place of `grid`.
              type: array
              items: { $ref: "#/components/schemas/Grid" }
            stairs: { $ref: "#/components/schemas/MazeCells", description: Each joins its cell to the same one on the next level. }
            start: { $ref: "#/components/schemas/MazeCell" }
            goal: { $ref: "#/components/schemas/MazeCell" }
            goals: { $ref: "#/components/schemas/MazeCells", description: In place of `goal`; the nearest counts. }
            wall_layers:
              description: Of a Tiled or LDtk map, the layers on which any tile is a wall.
              type: array
              items: { type: string }
            level: { type: string, description: "Of an LDtk project, the level's identifier. The first unless given." }
            map: { $ref: "#/components/schemas/MapId", description: "A prepared map, in place of the grid, its costs and its rules." }
            prepare: { type: boolean, description: "Prepares this request's map as well, and adds `map` to the reply." }
            blocked: { $ref: "#/components/schemas/MazeCells", description: Cells that are wall for this request alone. }
            opened: { $ref: "#/components/schemas/MazeCells", description: "Cells that are open, at cost 1, for this request alone." }
            diagonal:
              description: |
                Which diagonal steps are allowed: none (`never`, unless given), those with both side
                cells open, those with at least one open, or all.
              type: string
              enum: [never, no_corner_cutting, no_squeezing, always]
            diagonal_cost: { type: number, exclusiveMinimum: 0, description: √2 unless given. }
            costs:
              description: The cost of entering each cell, as rows of numbers; a matrix a level where there are `levels`.
              type: array
              items:
                type: array
                items: { type: [number, array, "null"], items: { type: [number, "null"] } }
    Tiling:
      description: "`square`, unless given, is a grid. The others have `passages`."
      type: string
      enum: [square, hex, triangle, weave, circle]
    TiledMaze:
      description: In place of a grid and its rules, as `generate` gives it. `start` and `goal` are then rooms.
      type: object
      properties:
        tiling: { $ref: "#/components/schemas/Tiling" }
        width: { type: integer, minimum: 1, description: "In rooms, which are numbered row by row from 0." }
        height: { type: integer, minimum: 1 }
        rings: { type: integer, minimum: 1, description: "Of a `circle`, round room 0." }
        mask: { type: array, items: { type: string }, description: "A string a row: `#` for a room, and `.` for none." }
        passages:
          description: The pairs of rooms that are joined.
          type: array
          items: { type: array, items: { type: integer, minimum: 0 }, minItems: 2, maxItems: 2 }
        gaps: { type: array, items: { type: integer, minimum: 0 }, maxItems: 2, description: Rooms whose outer wall is open. }
    MazeAlgorithm:
      description: "`auto`, unless given, picks the fastest exact one. `dfs` returns the first path that it finds."
      type: string
      enum: [auto, dfs, bfs, dijkstra, astar, jps]
    MazeSearch:
      description: These steer `solve`, `routes` and `draw`. The other operations only check them.
      type: object
      properties:
        algorithm: { $ref: "#/components/schemas/MazeAlgorithm" }
        closest: { type: boolean, description: "Where the goal is out of reach, give the way to the nearest cell that is not." }
    MazeParts:
      type: object
      properties:
        include:
          description: The bulky parts wanted; `path` and `moves` unless given. The last two are for `solve` alone.
          type: array
          items: { type: string, enum: [path, moves, triples, text, grid, visited, corners, smoothed, centerline, instructions, best_moves] }
    MazeSolveRequest:
      allOf:
        - $ref: "#/components/schemas/Maze"
        - $ref: "#/components/schemas/TiledMaze"
        - $ref: "#/components/schemas/MazeSearch"
        - $ref: "#/components/schemas/MazeParts"
        - $ref: "#/components/schemas/CommonFields"
    MazeSolveReply:
      oneOf:
        - $ref: "#/components/schemas/MazeSolved"
        - $ref: "#/components/schemas/MazeUnsolvable"
        - $ref: "#/components/schemas/MazeGaveUp"
      discriminator:
        propertyName: status
        mapping:
          solved: "#/components/schemas/MazeSolved"
          unsolvable: "#/components/schemas/MazeUnsolvable"
          gave_up: "#/components/schemas/MazeGaveUp"
    MazeEnds:
      type: object
      required: [start, goal]
      properties:
        start: { $ref: "#/components/schemas/MazeCell" }
        goal: { $ref: "#/components/schemas/MazeCell" }
    MazeRows:
      description: A string a row; in a maze of `levels`, a list of them for each level.
      type: array
      items: { type: [string, array], items: { type: string } }
    MazeViews:
      type: object
      properties:
        grid: { $ref: "#/components/schemas/MazeRows", description: "The maze as it was understood, in `#` and `.`." }
        text: { $ref: "#/components/schemas/MazeRows", description: "The same, with the path drawn as `*`." }
        visited: { $ref: "#/components/schemas/MazeCells", description: The cells in the order expanded. }
    MazeSolved:
      description: "`optimal` and `lower_bound` speak of the cost."
      allOf:
        - $ref: "#/components/schemas/Solved"
        - $ref: "#/components/schemas/MazeEnds"
        - $ref: "#/components/schemas/MazeViews"
        - type: object
          required: [cost]
          properties:
            cost: { type: number, minimum: 0 }
            path: { $ref: "#/components/schemas/MazeCells", description: "Every cell, both ends too." }
            moves: { $ref: "#/components/schemas/MazeMoves" }
            turns: { type: integer, minimum: 0, description: "With `fewest_turns`: the changes of direction." }
            corners: { $ref: "#/components/schemas/MazeCells", description: "The path's ends, and the cells where it turns." }
            smoothed:
              $ref: "#/components/schemas/MazeCells"
              description: Cells of the path, each one step from the last or in sight of it.
            centerline:
              $ref: "#/components/schemas/MazeCells"
              description: A few cells from start to goal. Straight lines between them follow the middle of the corridors.
            triples:
              description: |
                Each cell of the path with the direction taken from it: 1 east, 2 south, 3 west,
                4 north, 5 to 8 the diagonals clockwise from south-east, and 0 at the goal.
                With `levels` the level comes first, and 9 and 10 are `>` and `<`. 11 is `P`.
              type: array
              items: { type: array, items: { type: integer }, minItems: 3, maxItems: 4 }
    MazeNoPath:
      allOf:
        - $ref: "#/components/schemas/Unsolvable"
        - type: object
          properties:
            reason: { type: string, enum: [start_blocked, goal_blocked, disconnected, too_far] }
    MazeUnsolvable:
      allOf:
        - $ref: "#/components/schemas/MazeNoPath"
        - $ref: "#/components/schemas/MazeEnds"
        - $ref: "#/components/schemas/MazeViews"
        - type: object
          properties:
            closest:
              description: The way to the reachable cell that is nearest the goal in a straight line.
              type: object
              required: [goal, steps, cost, path]
              properties:
                goal: { $ref: "#/components/schemas/MazeCell" }
                steps: { type: integer, minimum: 0 }
                cost: { type: number, minimum: 0 }
                path: { $ref: "#/components/schemas/MazeCells" }
                moves: { $ref: "#/components/schemas/MazeMoves" }
    MazeGaveUp:
      allOf:
        - $ref: "#/components/schemas/GaveUp"
        - $ref: "#/components/schemas/MazeViews"
        - type: object
          description: The ends are missing only where the limit came while the maze was being read.
          properties:
            start: { $ref: "#/components/schemas/MazeCell" }
            goal: { $ref: "#/components/schemas/MazeCell" }

    MazeVerifyRequest:
      allOf:
        - $ref: "#/components/schemas/Maze"
        - $ref: "#/components/schemas/TiledMaze"
        - $ref: "#/components/schemas/MazeSearch"
        - type: object
          properties:
            moves: { $ref: "#/components/schemas/GivenMoves" }
            path: { $ref: "#/components/schemas/MazeCells", description: "In place of `moves`: every cell, from the start." }
            answer: { $ref: "#/components/schemas/Answer" }
            grade: { $ref: "#/components/schemas/Grade" }
        - $ref: "#/components/schemas/CommonFields"
    MazeVerifyReply:
      allOf:
        - $ref: "#/components/schemas/Replay"
        - type: object
          required: [cost, state]
          properties:
            cost: { type: number, minimum: 0, description: The cost of the legal moves. }
            best_cost: { type: number, minimum: 0 }
            state:
              description: The maze with its start where the legal moves end.
              allOf:
                - $ref: "#/components/schemas/Maze"
                - $ref: "#/components/schemas/TiledMaze"

    MazePathsRequest:
      allOf:
        - $ref: "#/components/schemas/Maze"
        - $ref: "#/components/schemas/TiledMaze"
        - $ref: "#/components/schemas/MazeSearch"
        - type: object
          properties:
            limit: { type: integer, minimum: 1, maximum: 10000, description: The most paths on this page; 100 unless given. }
            after: { $ref: "#/components/schemas/GivenMoves", description: The `moves` of the last path received. }
            include:
              description: The parts of each path; both unless given.
              type: array
              items: { type: string, enum: [path, moves] }
        - $ref: "#/components/schemas/CommonFields"
    MazePathsReply:
      oneOf:
        - $ref: "#/components/schemas/MazePathsFound"
        - $ref: "#/components/schemas/MazePathsUnsolvable"
        - $ref: "#/components/schemas/GaveUp"
      discriminator:
        propertyName: status
        mapping:
          solved: "#/components/schemas/MazePathsFound"
          unsolvable: "#/components/schemas/MazePathsUnsolvable"
          gave_up: "#/components/schemas/GaveUp"
    MazePage:
      type: object
      required: [paths, complete]
      properties:
        paths:
          type: array
          items:
            type: object
            required: [steps]
            properties:
              steps: { type: integer, minimum: 0 }
              path: { $ref: "#/components/schemas/MazeCells" }
              moves: { $ref: "#/components/schemas/MazeMoves" }
        complete: { type: boolean, description: No path follows this page. }
    MazePathsFound:
      allOf:
        - type: object
          required: [status, stats]
          properties:
            status: { type: string, const: solved }
            stopped_by: { $ref: "#/components/schemas/Limit", description: "The limit that cut the page short, if any." }
            map: { $ref: "#/components/schemas/MapId", description: "Of a maze, with `prepare`." }
            assumed: { $ref: "#/components/schemas/Assumed" }
            suggestions: { $ref: "#/components/schemas/Suggestions" }
            stats: { $ref: "#/components/schemas/Stats" }
        - $ref: "#/components/schemas/MazePage"
    MazePathsUnsolvable:
      allOf:
        - $ref: "#/components/schemas/MazeNoPath"
        - $ref: "#/components/schemas/MazePage"

    MazeCountRequest:
      allOf:
        - $ref: "#/components/schemas/Maze"
        - $ref: "#/components/schemas/TiledMaze"
        - $ref: "#/components/schemas/MazeSearch"
        - $ref: "#/components/schemas/CommonFields"
    MazeCountReply:
      oneOf:
        - $ref: "#/components/schemas/Counted"
        - $ref: "#/components/schemas/MazeCountUnsolvable"
        - $ref: "#/components/schemas/GaveUp"
      discriminator:
        propertyName: status
        mapping:
          solved: "#/components/schemas/Counted"
          unsolvable: "#/components/schemas/MazeCountUnsolvable"
          gave_up: "#/components/schemas/GaveUp"
    MazeCountUnsolvable:
      allOf:
        - $ref: "#/components/schemas/MazeNoPath"
        - $ref: "#/components/schemas/NoneCounted"

    MazeRoutesRequest:
      allOf:
        - $ref: "#/components/schemas/Maze"
        - $ref: "#/components/schemas/MazeSearch"
        - $ref: "#/components/schemas/MazeParts"
        - type: object
          required: [queries]
          properties:
            queries:
              description: The routes wanted, each a `start` and a `goal`.
              type: array
              maxItems: 10000
              items: { $ref: "#/components/schemas/MazeEnds" }
        - $ref: "#/components/schemas/CommonFields"
    MazeRoutesReply:
      type: object
      required: [results, stats]
      properties:
        results:
          description: One for each query, in order.
          type: array
          items: { $ref: "#/components/schemas/MazeSolveReply" }
        map: { $ref: "#/components/schemas/MapId", description: "Of a maze, with `prepare`." }
        assumed: { $ref: "#/components/schemas/Assumed" }
        suggestions: { $ref: "#/components/schemas/Suggestions" }
        stats: { $ref: "#/components/schemas/Stats" }

    MapId:
      description: A hash of a map's content and rules, or the name of a file in the server's `--maps`.
      type: string
    MazePrepareReply:
      type: object
      required: [map, rows, cols, stats]
      properties:
        rows: { type: integer, minimum: 1 }
        cols: { type: integer, minimum: 1 }
        stopped_by: { $ref: "#/components/schemas/Limit", description: "The limit that left the map without an index. It still serves." }
        map: { $ref: "#/components/schemas/MapId" }
        assumed: { $ref: "#/components/schemas/Assumed" }
        suggestions: { $ref: "#/components/schemas/Suggestions" }
        stats: { $ref: "#/components/schemas/Stats" }
    MazeReachRequest:
      allOf:
        - $ref: "#/components/schemas/Maze"
        - $ref: "#/components/schemas/MazeSearch"
        - $ref: "#/components/schemas/CommonFields"
    MazeReachReply:
      type: object
      required: [cells, costs, stats]
      properties:
        cells: { $ref: "#/components/schemas/MazeCells", description: "All that the unit can reach, its own too, in reading order." }
        costs: { type: array, items: { type: number, minimum: 0 }, description: The least for each. }
        map: { $ref: "#/components/schemas/MapId", description: "Of a maze, with `prepare`." }
        assumed: { $ref: "#/components/schemas/Assumed" }
        suggestions: { $ref: "#/components/schemas/Suggestions" }
        stats: { $ref: "#/components/schemas/Stats" }

    MazeDistancesRequest:
      allOf:
        - $ref: "#/components/schemas/Maze"
        - $ref: "#/components/schemas/MazeSearch"
        - type: object
          properties:
            include:
              description: "`distances` unless given. `moves` is not for `turn_cost`, `fewest_turns`, `doors`, `via` or `visit`."
              type: array
              items: { type: string, enum: [distances, moves] }
        - $ref: "#/components/schemas/CommonFields"
    MazeDistancesReply:
      type: object
      required: [goals, stats]
      properties:
        goals: { $ref: "#/components/schemas/MazeCells", description: Those that it measured to. }
        moves:
          description: A flow field, with a best move from each cell, and `null` at goals and where there is no path.
          type: array
          items:
            type: array
            items: { type: [string, "null", array], items: { type: [string, "null"] } }
        distances:
          description: |
            The least cost from each cell to the nearest goal, and `null` where there is no way.
            A maze of `levels` has a matrix for each.
          type: array
          items:
            type: array
            items: { type: [number, "null", array], items: { type: [number, "null"] } }
        map: { $ref: "#/components/schemas/MapId", description: "Of a maze, with `prepare`." }
        assumed: { $ref: "#/components/schemas/Assumed" }
        suggestions: { $ref: "#/components/schemas/Suggestions" }
        stats: { $ref: "#/components/schemas/Stats" }

    MazeReadRequest:
      allOf:
        - $ref: "#/components/schemas/Maze"
        - $ref: "#/components/schemas/TiledMaze"
        - $ref: "#/components/schemas/MazeSearch"
        - $ref: "#/components/schemas/CommonFields"
    MazeReadReply:
      allOf:
        - $ref: "#/components/schemas/Maze"
        - $ref: "#/components/schemas/TiledMaze"
        - type: object
          required: [about]
          properties:
            about: { $ref: "#/components/schemas/AboutReading" }

    MazeGenerateRequest:
      allOf:
        - type: object
          description: Without a size or a mask, the maze has 20 by 20 rooms.
          properties:
            tiling: { $ref: "#/components/schemas/Tiling" }
            rings: { type: integer, minimum: 1, description: Of a `circle`; 10 unless given. }
            width: { type: integer, minimum: 1, description: In rooms; the grid has 2·width+1 columns. }
            height: { type: integer, minimum: 1, description: In rooms; the grid has 2·height+1 rows. }
            rows: { type: integer, minimum: 1, description: "In place of `height`: exactly this many rows." }
            cols: { type: integer, minimum: 1, description: "In place of `width`: exactly this many columns." }
            algorithm:
              description: "`backtracker` unless given. `decoys` and `noise` work cell by cell; the rest make perfect mazes."
              type: string
              enum: [backtracker, kruskal, prim, wilson, aldous_broder, eller, hunt_and_kill, growing_tree,
                division, sidewinder, binary_tree, decoys, noise]
            decoy_length: { type: integer, minimum: 1, description: The longest dead end of `decoys`; 20 unless given. }
            density: { type: number, minimum: 0, maximum: 1, description: The share of wall in `noise`; 0.3 unless given. }
            braid: { type: number, minimum: 0, maximum: 1, description: The share of dead ends to open into loops. }
            mask: { $ref: "#/components/schemas/Grid", description: "A shape, one cell a room. The maze fills its wall cells." }
            reveal: { $ref: "#/components/schemas/Grid", description: "A picture that the solution draws, at 2 by 2 rooms a wall cell." }
            picture: { $ref: "#/components/schemas/PictureReading" }
            join: { type: boolean, description: Joins the pieces of `mask` or `reveal` by the shortest bridges. }
            steps:
              description: The length of the solution, or `[least, most]`.
              type: [integer, array]
              items: { type: integer, minimum: 0 }
              minItems: 2
              maxItems: 2
            symbols: { $ref: "#/components/schemas/Symbols" }
            level_count: { type: integer, minimum: 1, description: "Above 1, the reply has `levels` and `stairs`." }
            ends: { type: string, enum: [corners, farthest, gaps, random], description: "`corners` unless given." }
            start: { $ref: "#/components/schemas/MazeCell" }
            goal: { $ref: "#/components/schemas/MazeCell" }
            difficulty:
              description: A grade, to which the maze is shaped; or a rank among several mazes.
              anyOf:
                - { type: integer, minimum: 1, maximum: 10 }
                - { type: string, enum: [easy, medium, hard] }
            seed: { $ref: "#/components/schemas/Seed" }
            include:
              description: "Each adds to `about`: `moves`; that and `best_moves`; `centers`."
              type: array
              items: { type: string, enum: [solution, best_moves, centers] }
        - $ref: "#/components/schemas/DataSetFields"
        - $ref: "#/components/schemas/CommonFields"
    MazeGenerateReply:
      description: Has `grid`; or `levels` and `stairs`; or `tiling`, its size and `passages`.
      allOf:
        - $ref: "#/components/schemas/TiledMaze"
      type: object
      required: [start, goal, about]
      properties:
        grid: { $ref: "#/components/schemas/GridRows" }
        levels:
          type: array
          items: { $ref: "#/components/schemas/GridRows" }
        stairs: { $ref: "#/components/schemas/MazeCells" }
        start: { $ref: "#/components/schemas/MazeCell" }
        goal: { $ref: "#/components/schemas/MazeCell" }
        about:
          allOf:
            - $ref: "#/components/schemas/About"
            - type: object
              required: [decisions, dead_ends, mean_dead_end_length, max_dead_end_depth]
              properties:
                decisions: { type: integer, minimum: 0, description: The forks along the solution. }
                hard_decisions: { type: integer, minimum: 0, description: "In a perfect maze, those with a wrong branch over 4 rooms deep." }
                difficulty: { type: integer, minimum: 1, maximum: 10, description: The grade asked for. }
                centers:
                  description: With `include`, the `[x, y]` of each room.
                  type: array
                  items: { type: array, items: { type: number }, minItems: 2, maxItems: 2 }
                dead_ends: { type: integer, minimum: 0 }
                mean_dead_end_length: { type: number, minimum: 0 }
                max_dead_end_depth: { type: integer, minimum: 0 }
                rooms_searched: { type: integer, minimum: 0, description: "Only with `easy`, `medium` or `hard`." }
                effort: { type: integer, minimum: 0, description: "Only with those, which go by this measure." }

    MazeDrawRequest:
      allOf:
        - $ref: "#/components/schemas/Maze"
        - $ref: "#/components/schemas/TiledMaze"
        - $ref: "#/components/schemas/MazeSearch"
        - $ref: "#/components/schemas/PictureFields"
        - type: object
          properties:
            moves: { $ref: "#/components/schemas/GivenMoves" }
            style: { type: string, enum: [blocks, lines], description: "`blocks` unless given; `lines` draws thin walls." }
        - $ref: "#/components/schemas/CommonFields"

    # Sliding tiles

    Tiles:
      description: |
        A string such as `1 2 3 x 4 6 7 5 8` or `123/x46/758`, a list, or a list of rows. The blank
        is `x`, `_`, `.`, `*`, 0, `null` or the number of cells.
      type: [string, array]
      items:
        type: [integer, string, "null", array]
        items: { type: [integer, string, "null"] }
    TileRows:
      description: Rows of numbers, with 0 for the blank.
      type: array
      items: { type: array, items: { type: integer, minimum: 0 } }
    SlidingShape:
      type: object
      properties:
        rows: { type: integer, minimum: 2, description: "The board's height." }
        cols: { type: integer, minimum: 2, description: "The board's width." }
        goal: { $ref: "#/components/schemas/Tiles", description: "`blank_last` (unless given), `blank_first`, `snail`, or any arrangement." }
    Sliding:
      description: "`rows` and `cols` are needed only where the tiles neither show their rows nor make a square."
      allOf:
        - type: object
          required: [tiles]
          properties:
            tiles: { $ref: "#/components/schemas/Tiles" }
        - $ref: "#/components/schemas/SlidingShape"
    SlidingMode:
      description: |
        `optimal` searches until it has a proof or a limit stops it, and `fast` gives a short solution
        at once. `auto`, unless given, is `optimal` up to 16 cells and `fast` beyond. `rows` is the
        method that people learn, and adds `stages`.
      type: string
      enum: [auto, optimal, fast, rows]
    SlidingSolveRequest:
      allOf:
        - $ref: "#/components/schemas/Sliding"
        - type: object
          properties:
            mode: { $ref: "#/components/schemas/SlidingMode" }
            include:
              description: The bulky parts wanted; `moves` unless given.
              type: array
              items: { type: string, enum: [moves, moved, states, instructions, best_moves] }
        - $ref: "#/components/schemas/CommonFields"
    SlidingSolveReply:
      oneOf:
        - $ref: "#/components/schemas/SlidingSolved"
        - $ref: "#/components/schemas/SlidingUnsolvable"
        - $ref: "#/components/schemas/GaveUp"
      discriminator:
        propertyName: status
        mapping:
          solved: "#/components/schemas/SlidingSolved"
          unsolvable: "#/components/schemas/SlidingUnsolvable"
          gave_up: "#/components/schemas/GaveUp"
    SlidingSolved:
      allOf:
        - $ref: "#/components/schemas/Solved"
        - type: object
          properties:
            moves:
              description: The way that the blank goes.
              type: array
              items: { $ref: "#/components/schemas/Move" }
            stages:
              description: With `mode` `rows`, a row or column at a time. Their steps add up to `steps`.
              type: array
              items:
                type: object
                required: [title, steps]
                properties:
                  title: { type: string }
                  steps: { type: integer, minimum: 0 }
            moved:
              description: The tile that slides at each step.
              type: array
              items: { type: integer, minimum: 1 }
            states:
              description: Every board from the first to the last, each a flat list with 0 for the blank.
              type: array
              items: { type: array, items: { type: integer, minimum: 0 } }
    SlidingUnsolvable:
      allOf:
        - $ref: "#/components/schemas/Unsolvable"
        - type: object
          properties:
            reason: { type: string, enum: [parity] }

    SlidingVerifyRequest:
      allOf:
        - $ref: "#/components/schemas/Sliding"
        - type: object
          properties:
            moves: { $ref: "#/components/schemas/GivenMoves" }
            answer: { $ref: "#/components/schemas/Answer" }
            moving: { $ref: "#/components/schemas/Moving" }
            grade: { $ref: "#/components/schemas/Grade" }
            mode: { $ref: "#/components/schemas/SlidingMode", description: The search behind `grade`; `optimal` unless given. }
        - $ref: "#/components/schemas/CommonFields"
    SlidingVerifyReply:
      allOf:
        - $ref: "#/components/schemas/Replay"
        - type: object
          required: [state]
          properties:
            state: { $ref: "#/components/schemas/Sliding", description: The puzzle after the legal moves. }

    SlidingReadRequest:
      allOf:
        - $ref: "#/components/schemas/Sliding"
        - type: object
          properties:
            mode: { $ref: "#/components/schemas/SlidingMode" }
        - $ref: "#/components/schemas/CommonFields"
    SlidingReadReply:
      allOf:
        - $ref: "#/components/schemas/Sliding"
        - type: object
          required: [about]
          properties:
            about: { $ref: "#/components/schemas/AboutReading" }

    SlidingGenerateRequest:
      allOf:
        - $ref: "#/components/schemas/SlidingShape"
        - type: object
          description: The board is 3×3 unless a size is given.
          properties:
            steps:
              description: The exact distance from the goal. Without it or `difficulty`, every solvable board is equally likely.
              type: integer
              minimum: 0
            difficulty:
              description: A grade, in place of `steps`. Each has its own range of distances.
              type: integer
              minimum: 1
              maximum: 10
            seed: { $ref: "#/components/schemas/Seed" }
            include: { $ref: "#/components/schemas/GenerateParts" }
        - $ref: "#/components/schemas/DataSetFields"
        - $ref: "#/components/schemas/CommonFields"
    SlidingGenerateReply:
      type: object
      required: [tiles, about]
      properties:
        tiles: { $ref: "#/components/schemas/TileRows" }
        goal: { $ref: "#/components/schemas/Tiles", description: Only where it is not `blank_last`. }
        about:
          allOf:
            - $ref: "#/components/schemas/About"
            - type: object
              required: [misplaced, manhattan, linear_conflicts]
              properties:
                difficulty: { type: integer, minimum: 1, maximum: 10, description: Only where it was asked for. }
                misplaced: { type: integer, minimum: 0, description: The tiles that are not home. }
                manhattan: { type: integer, minimum: 0, description: The sum of their distances from home. }
                linear_conflicts: { type: integer, minimum: 0 }

    SlidingDrawRequest:
      allOf:
        - $ref: "#/components/schemas/Sliding"
        - $ref: "#/components/schemas/PictureFields"
        - type: object
          properties:
            moves: { $ref: "#/components/schemas/GivenMoves" }
            moving: { $ref: "#/components/schemas/Moving" }
            mode: { $ref: "#/components/schemas/SlidingMode" }
        - $ref: "#/components/schemas/CommonFields"

    SlidingJudgeRequest:
      description: The size and the goal hold for every board.
      allOf:
        - $ref: "#/components/schemas/JudgeRequest"
        - $ref: "#/components/schemas/SlidingShape"

    # Snake

    SnakeTail:
      description: |
        With `blocks`, unless given, the head may enter no cell that the body holds before the step.
        With `vacates` it may enter the tail's cell, unless that is just behind the head.
      type: string
      enum: [blocks, vacates]
    Snake:
      allOf:
        - $ref: "#/components/schemas/GridFields"
        - type: object
          required: [body]
          properties:
            body: { $ref: "#/components/schemas/Cells", description: "Head first, each cell beside the one before." }
            goal: { $ref: "#/components/schemas/Cell", description: "Unless given, the grid's mark, or else `[0, 0]`." }
            tail: { $ref: "#/components/schemas/SnakeTail" }
    SnakeSolveRequest:
      allOf:
        - $ref: "#/components/schemas/Snake"
        - type: object
          properties:
            include:
              description: The bulky parts wanted; `path` and `moves` unless given.
              type: array
              items: { type: string, enum: [path, moves, states, instructions, best_moves] }
        - $ref: "#/components/schemas/CommonFields"
    SnakeSolveReply:
      oneOf:
        - $ref: "#/components/schemas/SnakeSolved"
        - $ref: "#/components/schemas/SnakeUnsolvable"
        - $ref: "#/components/schemas/GaveUp"
      discriminator:
        propertyName: status
        mapping:
          solved: "#/components/schemas/SnakeSolved"
          unsolvable: "#/components/schemas/SnakeUnsolvable"
          gave_up: "#/components/schemas/GaveUp"
    SnakeSolved:
      allOf:
        - $ref: "#/components/schemas/Solved"
        - type: object
          properties:
            path: { $ref: "#/components/schemas/Cells", description: "The cells of the head, both ends too." }
            moves:
              type: array
              items: { $ref: "#/components/schemas/Move" }
            states:
              description: Every body from the first to the last.
              type: array
              items: { $ref: "#/components/schemas/Cells" }
    SnakeUnsolvable:
      allOf:
        - $ref: "#/components/schemas/Unsolvable"
        - type: object
          properties:
            reason: { type: string, enum: [goal_blocked, disconnected, trapped] }

    SnakeVerifyRequest:
      allOf:
        - $ref: "#/components/schemas/Snake"
        - type: object
          properties:
            moves: { $ref: "#/components/schemas/GivenMoves" }
            answer: { $ref: "#/components/schemas/Answer" }
            grade: { $ref: "#/components/schemas/Grade" }
        - $ref: "#/components/schemas/CommonFields"
    SnakeVerifyReply:
      allOf:
        - $ref: "#/components/schemas/Replay"
        - type: object
          required: [state]
          properties:
            state: { $ref: "#/components/schemas/Snake", description: The puzzle after the legal moves. }

    SnakeReadRequest:
      allOf:
        - $ref: "#/components/schemas/Snake"
        - $ref: "#/components/schemas/CommonFields"
    SnakeReadReply:
      allOf:
        - $ref: "#/components/schemas/Snake"
        - type: object
          required: [about]
          properties:
            about: { $ref: "#/components/schemas/AboutReading" }

    SnakeGenerateRequest:
      allOf:
        - type: object
          properties:
            rows: { type: integer, minimum: 1, description: 12 unless given. }
            cols: { type: integer, minimum: 1, description: 12 unless given. }
            length: { type: integer, minimum: 1, maximum: 10000, description: The cells of the body. }
            density: { type: number, minimum: 0, maximum: 1, description: The share of cells that are wall. }
            tail: { $ref: "#/components/schemas/SnakeTail" }
            difficulty: { $ref: "#/components/schemas/Difficulty" }
            seed: { $ref: "#/components/schemas/Seed" }
            include: { $ref: "#/components/schemas/GenerateParts" }
        - $ref: "#/components/schemas/DataSetFields"
        - $ref: "#/components/schemas/CommonFields"
    SnakeGenerateReply:
      type: object
      required: [grid, body, goal, about]
      properties:
        grid: { $ref: "#/components/schemas/GridRows" }
        body: { $ref: "#/components/schemas/Cells" }
        goal: { $ref: "#/components/schemas/Cell" }
        tail: { $ref: "#/components/schemas/SnakeTail" }
        about:
          allOf:
            - $ref: "#/components/schemas/About"
            - type: object
              required: [detour]
              properties:
                detour: { type: integer, minimum: 0, description: "The steps beyond what a lone head would need." }

    SnakeDrawRequest:
      allOf:
        - $ref: "#/components/schemas/Snake"
        - $ref: "#/components/schemas/PictureFields"
        - type: object
          properties:
            moves: { $ref: "#/components/schemas/GivenMoves" }
        - $ref: "#/components/schemas/CommonFields"

    # Peg solitaire

    Hole:
      description: Holes are numbered from 1 in reading order.
      type: integer
      minimum: 1
      maximum: 64
    Holes:
      type: array
      items: { $ref: "#/components/schemas/Hole" }
    Jumps:
      description: Each is `[from, to]`.
      type: array
      items: { $ref: "#/components/schemas/Holes", minItems: 2, maxItems: 2 }
    GivenJumps:
      description: A list of `[from, to]`, or a string such as `12-5, 3-8`.
      oneOf:
        - $ref: "#/components/schemas/Jumps"
        - type: string
    PegsBoard:
      description: "`moving_pegs` unless given: a triangle of 15 with long jumps, which ends in the starting hole."
      type: string
      enum: [moving_pegs, triangle4, triangle5, triangle6, triangle7, triangle8, english, european, diamond, wiegleb]
    PegsFinish:
      description: Where the last peg must stand.
      oneOf:
        - $ref: "#/components/schemas/Hole"
        - { type: string, enum: [start, anywhere] }
    PegsRules:
      description: Each board has rules of its own, which these replace.
      type: object
      properties:
        jumps:
          description: A `long` jump takes one or more adjacent pegs in line.
          type: string
          enum: [single, long]
        minimize:
          description: "`jumps` unless given. A sweep is a run of jumps by one peg."
          type: string
          enum: [jumps, sweeps]
    Pegs:
      description: A named `board` with `hole` or `pegs`, or a `layout`.
      allOf:
        - type: object
          properties:
            board: { $ref: "#/components/schemas/PegsBoard" }
            hole: { $ref: "#/components/schemas/Hole", description: The one empty hole. }
            pegs: { $ref: "#/components/schemas/Holes", description: The holes that hold a peg. }
            layout:
              description: Rows with `o` for a peg, `.` for an empty hole and a space for no hole.
              type: [array, string]
              items: { type: [string, array], items: { type: [string, integer, boolean, "null"] } }
            symbols:
              description: Your own symbols for a `layout`, in place of the usual ones.
              type: object
              properties:
                peg: { $ref: "#/components/schemas/SymbolSet" }
                hole: { $ref: "#/components/schemas/SymbolSet" }
                none: { $ref: "#/components/schemas/SymbolSet" }
            finish: { $ref: "#/components/schemas/PegsFinish" }
            lattice:
              description: Of a `layout`. Unless given, it is `triangle` for a staggered triangle, and else `square`.
              type: string
              enum: [square, triangle]
        - $ref: "#/components/schemas/PegsRules"
    PegsLeave:
      description: "`fewest` seeks the jumps that leave the fewest pegs anywhere, whatever `finish` and `minimize` say."
      type: string
      enum: [one, fewest]
    PegsSolveRequest:
      allOf:
        - $ref: "#/components/schemas/Pegs"
        - type: object
          properties:
            leave: { $ref: "#/components/schemas/PegsLeave" }
            include:
              description: The bulky parts wanted; `moves` unless given.
              type: array
              items: { type: string, enum: [moves, states, instructions, best_moves] }
        - $ref: "#/components/schemas/CommonFields"
    PegsSolveReply:
      oneOf:
        - $ref: "#/components/schemas/PegsSolved"
        - $ref: "#/components/schemas/PegsUnsolvable"
        - $ref: "#/components/schemas/GaveUp"
      discriminator:
        propertyName: status
        mapping:
          solved: "#/components/schemas/PegsSolved"
          unsolvable: "#/components/schemas/PegsUnsolvable"
          gave_up: "#/components/schemas/GaveUp"
    PegsSolved:
      description: "`optimal` and `lower_bound` speak of what `minimize` names."
      allOf:
        - $ref: "#/components/schemas/Solved"
        - type: object
          required: [sweeps]
          properties:
            pegs_left: { type: integer, minimum: 1, description: "With `leave: fewest`; `optimal` and `lower_bound` then speak of this." }
            sweeps: { type: integer, minimum: 0 }
            moves: { $ref: "#/components/schemas/Jumps" }
            states:
              description: The pegs of every position from the first to the last.
              type: array
              items: { $ref: "#/components/schemas/Holes" }
    PegsUnsolvable:
      allOf:
        - $ref: "#/components/schemas/Unsolvable"
        - type: object
          properties:
            reason: { type: string, enum: [position_class, exhausted] }

    PegsVerifyRequest:
      allOf:
        - $ref: "#/components/schemas/Pegs"
        - type: object
          properties:
            moves: { $ref: "#/components/schemas/GivenJumps" }
            answer: { $ref: "#/components/schemas/Answer" }
            grade: { $ref: "#/components/schemas/Grade" }
        - $ref: "#/components/schemas/CommonFields"
    PegsVerifyReply:
      allOf:
        - $ref: "#/components/schemas/Replay"
        - type: object
          required: [sweeps, state]
          properties:
            sweeps: { type: integer, minimum: 0 }
            best_sweeps: { type: integer, minimum: 0 }
            state: { $ref: "#/components/schemas/Pegs", description: "The position after the legal moves, with its `finish` fixed." }

    PegsCountRequest:
      allOf:
        - $ref: "#/components/schemas/Pegs"
        - $ref: "#/components/schemas/CommonFields"
    PegsCountReply:
      oneOf:
        - $ref: "#/components/schemas/Counted"
        - $ref: "#/components/schemas/PegsCountUnsolvable"
        - $ref: "#/components/schemas/GaveUp"
      discriminator:
        propertyName: status
        mapping:
          solved: "#/components/schemas/Counted"
          unsolvable: "#/components/schemas/PegsCountUnsolvable"
          gave_up: "#/components/schemas/GaveUp"
    PegsCountUnsolvable:
      allOf:
        - $ref: "#/components/schemas/PegsUnsolvable"
        - $ref: "#/components/schemas/NoneCounted"

    PegsReadRequest:
      allOf:
        - $ref: "#/components/schemas/Pegs"
        - $ref: "#/components/schemas/CommonFields"
    PegsReadReply:
      allOf:
        - $ref: "#/components/schemas/Pegs"
        - type: object
          required: [about]
          properties:
            about: { $ref: "#/components/schemas/AboutReading" }

    PegsGenerateRequest:
      allOf:
        - type: object
          properties:
            board: { $ref: "#/components/schemas/PegsBoard" }
            peg_count: { type: integer, minimum: 1, description: Half the holes unless given. }
            difficulty: { $ref: "#/components/schemas/Difficulty" }
            seed: { $ref: "#/components/schemas/Seed" }
            include: { $ref: "#/components/schemas/GenerateParts" }
        - $ref: "#/components/schemas/PegsRules"
        - $ref: "#/components/schemas/DataSetFields"
        - $ref: "#/components/schemas/CommonFields"
    PegsGenerateReply:
      allOf:
        - type: object
          required: [board, pegs, finish, about]
          properties:
            board: { $ref: "#/components/schemas/PegsBoard" }
            pegs: { $ref: "#/components/schemas/Holes" }
            finish: { $ref: "#/components/schemas/PegsFinish" }
            about:
              allOf:
                - $ref: "#/components/schemas/About"
                - type: object
                  required: [opening_jumps, random_win_rate, random_pegs_left]
                  properties:
                    sweeps: { type: integer, minimum: 0, description: Only where they are minimized. }
                    opening_jumps: { type: integer, minimum: 0, description: The legal first jumps. }
                    random_win_rate: { type: number, minimum: 0, maximum: 1, description: The share of random games that win. }
                    random_pegs_left: { type: number, minimum: 1, description: The pegs that a random game leaves on average. }
        - $ref: "#/components/schemas/PegsRules"

    PegsDrawRequest:
      allOf:
        - $ref: "#/components/schemas/Pegs"
        - $ref: "#/components/schemas/PictureFields"
        - type: object
          properties:
            leave: { $ref: "#/components/schemas/PegsLeave" }
            moves: { $ref: "#/components/schemas/GivenJumps" }
        - $ref: "#/components/schemas/CommonFields"

    # The service

    BookRequest:
      allOf:
        - type: object
          required: [sections]
          properties:
            title: { type: string, maxLength: 200, description: "In the Latin, Greek or Cyrillic alphabet." }
            paper: { type: string, description: "`a4` unless given; `a3`, `a5`, `letter`, `legal`, or a size such as `6x9in` or `148x210mm`." }
            margin_mm: { type: number, minimum: 0, description: 15 unless given. Nothing is printed there. }
            gutter_mm: { type: number, minimum: 0, description: "More margin on the left of odd pages, and on the right of even ones." }
            per_page: { type: integer, minimum: 1, maximum: 6, description: "Puzzles to a page: 1 (unless given), 2, 4 or 6." }
            answers_per_page: { type: integer, minimum: 0, maximum: 6, description: "1, 2, 4 (unless given) or 6. 0 leaves the answers out." }
            seed: { $ref: "#/components/schemas/Seed", description: "Puzzle n of the book, from 0, has this seed plus n." }
            sections:
              description: At most 1,000 puzzles in all. Each section starts a page.
              type: array
              minItems: 1
              items: { $ref: "#/components/schemas/BookSection" }
        - $ref: "#/components/schemas/CommonFields"
    BookSection:
      description: It has either `count` or `puzzles`.
      type: object
      required: [family]
      properties:
        family: { type: string, enum: [maze, sliding, snake, pegs] }
        title: { type: string, maxLength: 200, description: "The heading of the section." }
        count: { type: integer, minimum: 1, maximum: 1000, description: How many puzzles to generate. }
        generate: { type: object, additionalProperties: true, description: "The fields of the family's `generate`, but for `seed`, `count`, `unique` and the limits." }
        last: { type: object, additionalProperties: { type: number }, description: Numbers of `generate` that the last puzzle reaches in even steps. }
        puzzles:
          description: Your own, each as the family's `solve` takes it.
          type: array
          minItems: 1
          items:
            oneOf:
              - { type: object, additionalProperties: true }
              - { type: array, items: {} }
              - type: string
    BatchRequest:
      allOf:
        - type: object
          required: [requests]
          properties:
            requests:
              description: The items, each an `op` such as `maze/solve`, and its `body`.
              type: array
              maxItems: 10000
              items:
                type: object
                required: [op]
                properties:
                  op: { type: string, description: "An operation that answers in JSON, such as `sliding/solve`." }
                  body:
                    description: That operation's fields, or its puzzle alone.
                    oneOf:
                      - { type: object, additionalProperties: true }
                      - { type: array, items: {} }
                      - type: string
        - $ref: "#/components/schemas/CommonFields"
    BatchReply:
      type: object
      required: [results, stats]
      properties:
        results:
          description: One for each request, in order.
          type: array
          items:
            oneOf:
              - type: object
                required: [http_status, body]
                properties:
                  http_status: { type: integer, const: 200 }
                  body: { type: object, additionalProperties: true, description: That operation's reply. }
              - type: object
                required: [http_status, body]
                properties:
                  http_status: { type: integer, enum: [400, 404, 413, 422, 500, 503] }
                  body: { $ref: "#/components/schemas/Problem" }
        stats: { $ref: "#/components/schemas/Stats" }
    Service:
      type: object
      required: [name, version, operations, limits, api_key_required]
      properties:
        name: { type: string }
        version: { type: string }
        operations: { type: array, items: { type: string }, description: Each is posted to `/v1/` and its name. }
        limits:
          type: object
          required: [body_bytes, json_depth, default_time_ms, max_time_ms, memory_bytes, reply_bytes,
            grid_cells, sliding_cells, snake_length, peg_holes, batch_items, queries, listed_paths]
          properties:
            body_bytes: { type: integer }
            json_depth: { type: integer }
            default_time_ms: { type: integer }
            max_time_ms: { type: integer }
            memory_bytes: { type: integer, description: Of one request. }
            reply_bytes: { type: integer }
            grid_cells: { type: integer }
            sliding_cells: { type: integer }
            snake_length: { type: integer }
            peg_holes: { type: integer }
            batch_items: { type: integer }
            queries: { type: integer }
            listed_paths: { type: integer }
        api_key_required: { type: boolean }
    Problem:
      description: An RFC 9457 problem document.
      type: object
      required: [type, title, status, code, detail]
      properties:
        type: { type: string, format: uri, description: "`urn:puzzled:problem:` and the code." }
        title: { type: string }
        status: { type: integer, description: The HTTP status. }
        code:
          description: Stable, so that a client can act on it.
          type: string
          enum: [malformed_json, duplicate_key, nesting_too_deep, empty_body, unauthorized, not_found, unknown_map,
            method_not_allowed, body_too_large, invalid_text, unknown_field, missing_field, invalid_field,
            conflicting_fields, invalid_puzzle, unsuitable_option, too_large, reply_too_large, time_limit,
            node_limit, memory_limit, exhausted, internal_error, queue_full, memory_busy, stopping, cancelled,
            rate_limited,
            malformed_body, unsupported_encoding, ambiguous_input, unclear_picture]
        detail: { type: string, minLength: 1, description: "What was found, where, and what is allowed." }
        pointer: { type: string, format: json-pointer, description: "The field at fault, such as `/grid/3`." }
        suggestions: { $ref: "#/components/schemas/Suggestions" }
