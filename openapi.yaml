openapi: 3.1.0
info:
  title: puzzled
  version: 1.1.0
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
      parameters the fields that are most useful there. A snake's `body` works there too, but is
      not listed, since generated clients give that name to the request's body.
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
        - $ref: "#/components/parameters/ContentEncoding"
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
          image/*: { schema: { $ref: "#/components/schemas/File" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
        - $ref: "#/components/parameters/ContentEncoding"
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
          image/*: { schema: { $ref: "#/components/schemas/File" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
                    first_mistake: null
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
        - $ref: "#/components/parameters/ContentEncoding"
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
          image/*: { schema: { $ref: "#/components/schemas/File" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
        - $ref: "#/components/parameters/ContentEncoding"
      requestBody:
        description: Fields, or the grid alone, as text, a JSON array or a picture (PNG, JPEG, WebP, GIF or BMP).
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MazeRequest" }
            examples:
              open_square: { value: { rows: 5, cols: 5, walls: [] } }
          text/plain:
            schema: { type: string }
          image/*: { schema: { $ref: "#/components/schemas/File" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
        - $ref: "#/components/parameters/ContentEncoding"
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
          image/*: { schema: { $ref: "#/components/schemas/File" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
        - $ref: "#/components/parameters/ContentEncoding"
      requestBody:
        description: Fields, or the grid alone, as text, a JSON array or a picture (PNG, JPEG, WebP, GIF or BMP).
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MazeDistancesRequest" }
            examples:
              to_the_mark: { value: { grid: ["S.#", "..#", "#.G"] } }
          text/plain:
            schema: { type: string }
          image/*: { schema: { $ref: "#/components/schemas/File" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
        - $ref: "#/components/parameters/ContentEncoding"
      requestBody:
        description: Fields, or the grid alone, as text, a JSON array or a picture (PNG, JPEG, WebP, GIF or BMP).
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GridMazeRequest" }
            examples:
              two_steps: { value: { grid: ["S.#", "..#", "#.."], max_cost: 2 } }
          text/plain:
            schema: { type: string }
          image/*: { schema: { $ref: "#/components/schemas/File" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
        "429": { $ref: "#/components/responses/RateLimited" }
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
        - $ref: "#/components/parameters/ContentEncoding"
      requestBody:
        description: A map with its rules, in any form. It needs no ends.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GridMazeRequest" }
            examples:
              yard: { value: { grid: ["....", ".##.", "...."] } }
          text/plain:
            schema: { type: string }
          image/*: { schema: { $ref: "#/components/schemas/File" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /v1/maze/read:
    post:
      tags: [maze]
      operationId: mazeRead
      summary: Give the puzzle as it is understood
      parameters:
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/ContentEncoding"
      requestBody:
        description: Fields, or the puzzle's file alone.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MazeRequest" }
            examples:
              small: { value: { grid: "S,0,1\n1,0,G" } }
          text/plain:
            schema: { type: string }
          image/*: { schema: { $ref: "#/components/schemas/File" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
        - $ref: "#/components/parameters/ContentEncoding"
      requestBody:
        description: Fields, or a mask alone, as text, a JSON array or a picture (PNG, JPEG, WebP, GIF or BMP).
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MazeGenerateRequest" }
            examples:
              three_by_two: { value: { width: 3, height: 2, seed: 1 } }
          text/plain:
            schema: { type: string }
          image/*: { schema: { $ref: "#/components/schemas/File" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
      responses:
        "200":
          description: The puzzle, which the family's other operations take as it is. With `count`, one a line.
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
        - $ref: "#/components/parameters/ContentEncoding"
      requestBody:
        description: Fields, or the grid alone, as text, a JSON array or a picture (PNG, JPEG, WebP, GIF or BMP).
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MazeDrawRequest" }
            examples:
              text: { value: { grid: ["S.#", "..#", "#.G"], format: text, solution: true } }
          text/plain:
            schema: { type: string }
          image/*: { schema: { $ref: "#/components/schemas/File" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
      responses:
        "200":
          description: The picture, in the format asked for.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            X-Puzzle-Status: { $ref: "#/components/headers/PuzzleStatus" }
            X-Puzzle-Map: { $ref: "#/components/headers/PuzzleMap" }
            X-Puzzle-Assumed: { $ref: "#/components/headers/PuzzleAssumed" }
          content:
            image/svg+xml: { schema: { $ref: "#/components/schemas/File" } }
            image/png: { schema: { $ref: "#/components/schemas/File" } }
            application/pdf: { schema: { $ref: "#/components/schemas/File" } }
            text/plain:
              schema: { $ref: "#/components/schemas/File" }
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
        - $ref: "#/components/parameters/ContentEncoding"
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
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
        - $ref: "#/components/parameters/ContentEncoding"
      requestBody:
        description: Fields, or the tiles alone, as text or a JSON array.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SlidingVerifyRequest" }
            examples:
              part_way: { value: { tiles: "123x46758", moves: RD } }
          text/plain:
            schema: { type: string }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
        - $ref: "#/components/parameters/ContentEncoding"
      requestBody:
        description: Fields, or the puzzle's file alone.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SlidingRequest" }
            examples:
              small: { value: { tiles: "123x46758" } }
          text/plain:
            schema: { type: string }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
        - $ref: "#/components/parameters/ContentEncoding"
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SlidingGenerateRequest" }
            examples:
              twelve_steps: { value: { steps: 12, seed: 1 } }
      responses:
        "200":
          description: The puzzle, which the family's other operations take as it is. With `count`, one a line.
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
        - $ref: "#/components/parameters/ContentEncoding"
      requestBody:
        description: Fields, or the tiles alone, as text or a JSON array.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SlidingDrawRequest" }
            examples:
              text: { value: { tiles: "123x46758", format: text } }
          text/plain:
            schema: { type: string }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
      responses:
        "200":
          description: The picture, in the format asked for.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            X-Puzzle-Status: { $ref: "#/components/headers/PuzzleStatus" }
            X-Puzzle-Assumed: { $ref: "#/components/headers/PuzzleAssumed" }
          content:
            image/svg+xml: { schema: { $ref: "#/components/schemas/File" } }
            image/png: { schema: { $ref: "#/components/schemas/File" } }
            application/pdf: { schema: { $ref: "#/components/schemas/File" } }
            text/plain:
              schema: { $ref: "#/components/schemas/File" }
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
        - $ref: "#/components/parameters/ContentEncoding"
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
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
        - $ref: "#/components/parameters/Goal"
        - $ref: "#/components/parameters/Include"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
        - $ref: "#/components/parameters/ContentEncoding"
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
          image/*: { schema: { $ref: "#/components/schemas/File" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
        - $ref: "#/components/parameters/Goal"
        - $ref: "#/components/parameters/Moves"
        - $ref: "#/components/parameters/Grade"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
        - $ref: "#/components/parameters/ContentEncoding"
      requestBody:
        description: Fields, or the grid alone, as text, a JSON array or a picture (PNG, JPEG, WebP, GIF or BMP).
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SnakeVerifyRequest" }
            examples:
              bites_itself: { value: { rows: 2, cols: 2, goal: [0, 0], body: [[0, 1], [0, 0]], moves: L } }
          text/plain:
            schema: { type: string }
          image/*: { schema: { $ref: "#/components/schemas/File" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
        - $ref: "#/components/parameters/ContentEncoding"
      requestBody:
        description: Fields, or the puzzle's file alone.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SnakeRequest" }
            examples:
              small: { value: { grid: ["G.", ".."], body: [[1, 1]] } }
          text/plain:
            schema: { type: string }
          image/*: { schema: { $ref: "#/components/schemas/File" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
        - $ref: "#/components/parameters/ContentEncoding"
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SnakeGenerateRequest" }
            examples:
              small: { value: { rows: 4, cols: 6, length: 4, density: 0.2, seed: 1 } }
      responses:
        "200":
          description: The puzzle, which the family's other operations take as it is. With `count`, one a line.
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
        - $ref: "#/components/parameters/Goal"
        - $ref: "#/components/parameters/Moves"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Solution"
        - $ref: "#/components/parameters/Animate"
        - $ref: "#/components/parameters/Title"
        - $ref: "#/components/parameters/CellSize"
        - $ref: "#/components/parameters/TimeLimit"
        - $ref: "#/components/parameters/NodeLimit"
        - $ref: "#/components/parameters/ContentEncoding"
      requestBody:
        description: Fields, or the grid alone, as text, a JSON array or a picture (PNG, JPEG, WebP, GIF or BMP).
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SnakeDrawRequest" }
            examples:
              text: { value: { grid: ["G..#", "...."], body: [[1, 1], [1, 2], [1, 3]], format: text } }
          text/plain:
            schema: { type: string }
          image/*: { schema: { $ref: "#/components/schemas/File" } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
      responses:
        "200":
          description: The picture, in the format asked for.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            X-Puzzle-Status: { $ref: "#/components/headers/PuzzleStatus" }
            X-Puzzle-Assumed: { $ref: "#/components/headers/PuzzleAssumed" }
          content:
            image/svg+xml: { schema: { $ref: "#/components/schemas/File" } }
            image/png: { schema: { $ref: "#/components/schemas/File" } }
            application/pdf: { schema: { $ref: "#/components/schemas/File" } }
            text/plain:
              schema: { $ref: "#/components/schemas/File" }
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
        - $ref: "#/components/parameters/ContentEncoding"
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
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
        - $ref: "#/components/parameters/ContentEncoding"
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
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
                    suggestions: [{ detail: Find the jumps that leave the fewest pegs., fields: { leave: fewest } }]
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
        - $ref: "#/components/parameters/ContentEncoding"
      requestBody:
        description: Fields, or a layout alone, as text or a JSON array.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PegsVerifyRequest" }
            examples:
              one_jump: { value: { board: moving_pegs, hole: 5, moves: [[12, 5]] } }
          text/plain:
            schema: { type: string }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
        - $ref: "#/components/parameters/ContentEncoding"
      requestBody:
        description: Fields, or a layout alone, as text or a JSON array.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PegsRequest" }
            examples:
              triangle: { value: { board: triangle5, hole: 1 } }
          text/plain:
            schema: { type: string }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
        - $ref: "#/components/parameters/ContentEncoding"
      requestBody:
        description: Fields, or the puzzle's file alone.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PegsRequest" }
            examples:
              small: { value: { board: triangle4, hole: 2 } }
          text/plain:
            schema: { type: string }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
        - $ref: "#/components/parameters/ContentEncoding"
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PegsGenerateRequest" }
            examples:
              six_pegs: { value: { board: english, peg_count: 6, seed: 1 } }
      responses:
        "200":
          description: The puzzle, which the family's other operations take as it is. With `count`, one a line.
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
        - $ref: "#/components/parameters/ContentEncoding"
      requestBody:
        description: Fields, or a layout alone, as text or a JSON array.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PegsDrawRequest" }
            examples:
              text: { value: { hole: 5, format: text } }
          text/plain:
            schema: { type: string }
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
      responses:
        "200":
          description: The picture, in the format asked for.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            X-Puzzle-Status: { $ref: "#/components/headers/PuzzleStatus" }
            X-Puzzle-Assumed: { $ref: "#/components/headers/PuzzleAssumed" }
          content:
            image/svg+xml: { schema: { $ref: "#/components/schemas/File" } }
            image/png: { schema: { $ref: "#/components/schemas/File" } }
            application/pdf: { schema: { $ref: "#/components/schemas/File" } }
            text/plain:
              schema: { $ref: "#/components/schemas/File" }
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
        - $ref: "#/components/parameters/ContentEncoding"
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
          multipart/form-data: { schema: { $ref: "#/components/schemas/Form" } }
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
        - $ref: "#/components/parameters/ContentEncoding"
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
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
            X-Puzzle-Assumed: { $ref: "#/components/headers/PuzzleAssumed" }
          content:
            application/pdf: { schema: { $ref: "#/components/schemas/File" } }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedEncoding" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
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
        - $ref: "#/components/parameters/ContentEncoding"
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
                version: "1.1.0"
                operations: [maze/solve, maze/verify, maze/generate, maze/draw, maze/read, maze/paths, maze/count,
                  maze/routes, maze/distances, maze/reach, maze/prepare, sliding/solve, sliding/verify,
                  sliding/generate, sliding/draw, sliding/read, sliding/judge, snake/solve, snake/verify,
                  snake/generate, snake/draw, snake/read, snake/judge, pegs/solve, pegs/verify, pegs/generate,
                  pegs/draw, pegs/read, pegs/judge, pegs/count, batch, book]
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
      description: The codes of the guesses that the picture or the book rests on, with commas between.
      schema: { type: string }
    PuzzleStatus:
      description: |
        The verdict, where `draw` was asked for a solution. An unsolvable puzzle is drawn plain, and
        `gave_up` comes with a 422.
      schema: { $ref: "#/components/schemas/Status" }

  responses:
    Unreadable:
      description: The body is empty, a damaged form or gzip stream, or JSON that is malformed, repeats a key or is nested too deeply.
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
    ContentEncoding:
      name: Content-Encoding
      in: header
      description: "`gzip` for a body that you have compressed. The limit on its size holds once it is inflated."
      schema: { type: string }
    TimeLimit:
      name: time_limit_ms
      in: query
      schema: { type: integer, format: int64, minimum: 1 }
    NodeLimit:
      name: node_limit
      in: query
      schema: { type: integer, format: int64, minimum: 1 }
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
      schema: { type: integer, format: int64, minimum: 1 }
    Cols:
      name: cols
      in: query
      schema: { type: integer, format: int64, minimum: 1 }
    Width:
      name: width
      in: query
      schema: { type: integer, format: int64, minimum: 1 }
    Height:
      name: height
      in: query
      schema: { type: integer, format: int64, minimum: 1 }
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
      schema: { $ref: "#/components/schemas/Diagonal" }
    MazeAlgorithm:
      name: algorithm
      in: query
      schema: { $ref: "#/components/schemas/MazeAlgorithm" }
    PageLimit:
      name: limit
      in: query
      schema: { type: integer, format: int64, minimum: 1 }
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
      schema: { $ref: "#/components/schemas/PictureFormat" }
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
      schema: { type: integer, format: int64, minimum: 1 }

  schemas:
    # Three habits keep generated clients right, since many generators know no unions:
    # - A value of several types is a `oneOf`, never a list in `type`. NSwag takes the first choice,
    #   so the plainest stands first, or a bare `const` where the value must stay untyped. Unless that
    #   choice is a scalar, the `oneOf` stands in the member itself: NSwag loses it behind a `$ref`.
    # - Every member stands outside any `oneOf` of objects, which only narrows it.
    # - A move's `enum` stands in an `allOf`, so that it stays a string which can be sent back.

    # What every family takes

    CommonFields:
      type: object
      properties:
        time_limit_ms:
          type: integer
          format: int64
          minimum: 1
          description: Counts from the request's arrival. 5000 unless given, and at most the server's `max_time_ms`.
        node_limit:
          type: integer
          format: int64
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
      items: { type: integer, format: int32, minimum: 0 }
      minItems: 2
      maxItems: 2
    Cells:
      type: array
      items: { $ref: "#/components/schemas/Cell" }
    Move:
      type: string
      allOf: [{ enum: [U, D, L, R] }]
    Moves:
      type: array
      items: { $ref: "#/components/schemas/Move" }
    GivenMoves:
      type: array
      items: { oneOf: [{ type: string }, { $ref: "#/components/schemas/Room" }] }
    MovesField:
      type: object
      properties:
        moves:
          description: >-
            A list of one step an item, or a string such as `RDR` or `right, down`. Compass points work too.
            In a maze with a `tiling`, the rooms entered.
          oneOf: [{ $ref: "#/components/schemas/GivenMoves" }, { type: string }]
    GivenRows:
      description: Each row is a string, or a list of its cells.
      type: array
      items:
        oneOf:
          - { type: string }
          - { type: array, items: { oneOf: [{ type: integer, format: int64 }, { type: string }, { type: boolean }, { type: "null" }] } }
    GridRows:
      description: A string a row, with `#` for wall and `.` for open.
      type: array
      items: { type: string, pattern: "^[#.]+$" }
    GridFields:
      description: Either `grid`, or `rows` and `cols` with `walls`.
      type: object
      properties:
        grid:
          description: |
            Rows of 0 (open) and 1 (wall) or of characters, a list of strings, or one string: digits,
            characters, line art, box drawing, an array literal or a MovingAI map. `#`, `X`, `@` and `█` are wall,
            `.` and space are open, `S` marks the start and `G` or `E` a goal. A picture is a `data:` URL in base64.
            A Tiled or LDtk map is its XML as a string, or its JSON as an object.
          oneOf: [{ type: object, additionalProperties: true }, { $ref: "#/components/schemas/GivenRows" }, { type: string }]
        rows: { type: integer, format: int64, minimum: 1, description: "With `cols`, the size of a grid that is open but for `walls`." }
        cols: { type: integer, format: int64, minimum: 1, description: "See `rows`." }
        walls: { $ref: "#/components/schemas/Cells", description: "The wall cells of a grid of `rows` by `cols`." }
        border: { type: boolean, description: Makes the outermost ring of cells wall. }
        symbols: { $ref: "#/components/schemas/Symbols" }
        wall_bits:
          description: The grid has a number a room, whose bits 1, 2, 4 and 8 are these walls, such as `NESW`.
          type: string
          pattern: "^[NESWnesw]{4}$"
    PictureReading:
      description: |
        How a picture is read. `cells` makes a wall of each pixel under half brightness. `drawing`
        finds walls by local contrast, and then the maze's outline and ends. Unless it is given,
        `cells` holds for a mask, for corridors of one pixel, for at most 64 pixels a side, and for
        pure black and white whose ends are given or whose black lies in an unbroken upright rectangle.
      type: string
      enum: [cells, drawing]
    SymbolSet:
      description: Characters in a string, a whole number, true, false, `""` for the empty cell, or a list of these.
      oneOf:
        - { type: string }
        - { type: integer, format: int64 }
        - { type: boolean }
        - { type: array, items: { oneOf: [{ type: string }, { type: integer, format: int64 }, { type: boolean }] } }
    Symbols:
      description: Your own symbols, in place of the usual ones.
      type: object
      properties:
        wall: { $ref: "#/components/schemas/SymbolSet" }
        open: { $ref: "#/components/schemas/SymbolSet" }
        start: { $ref: "#/components/schemas/SymbolSet" }
        goal: { $ref: "#/components/schemas/SymbolSet" }
    File: { type: string, format: binary }
    Form:
      description: The part `file`, or the one with a file name, is the body. The others are fields, written as in a query.
      # In an `anyOf`, since NSwag would otherwise send every request as a form.
      anyOf:
        - { type: object, required: [file], properties: { file: { $ref: "#/components/schemas/File" } } }

    Grade:
      description: Whether to compare the moves with the best solution, if that can be proven in time.
      type: boolean
    VerifyFields:
      type: object
      properties:
        answer: { type: string, description: "In place of `moves`, free text from a person or a language model." }
        grade: { $ref: "#/components/schemas/Grade" }
    Seed:
      description: The same fields and seed give the same puzzle everywhere. Random unless given.
      type: integer
      format: int64
      minimum: 0
      maximum: 4294967295
    Difficulty:
      description: A grade, from 1 for the easiest. The puzzle is shaped until it has it.
      type: integer
      format: int64
      minimum: 1
      maximum: 10
    GenerateFields:
      type: object
      properties:
        seed: { $ref: "#/components/schemas/Seed" }
        count:
          description: >-
            Stream this many puzzles as `application/x-ndjson`, one a line, from `seed` upwards.
            A later failure ends the stream with a line that is a problem document.
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000
        unique: { type: boolean, description: "With `count`: skip a puzzle whose `id` has been sent." }
    GeneratePart: { type: string, enum: [solution, best_moves] }
    GenerateInclude:
      type: object
      properties:
        include:
          description: "`solution` adds `about.moves`; `best_moves` adds that and `about.best_moves`."
          type: array
          items: { $ref: "#/components/schemas/GeneratePart" }
    Color:
      description: "`#rgb`, `#rrggbb` or a CSS name. The `#` may be left out."
      type: string
    PictureFormat:
      description: "`svg` unless given."
      type: string
      enum: [svg, png, pdf, text]
    PictureFields:
      type: object
      properties:
        format: { $ref: "#/components/schemas/PictureFormat" }
        solution: { type: boolean, description: Solve the puzzle and draw the solution. Not with `moves`. }
        animate: { type: boolean, description: Play the moves. SVG only. }
        title: { type: string, maxLength: 200, description: "A caption for the picture." }
        cell_size: { type: integer, format: int64, minimum: 1, maximum: 10000, description: In pixels. }
        wall_width: { type: number, minimum: 0.01, maximum: 0.6, description: "Of a maze's thin walls, as a share of a room. 0.1 unless given." }
        dpi: { type: integer, format: int64, minimum: 10, maximum: 2400, description: "PNG only: its resolution, which also scales the usual `cell_size`." }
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

    # What every family gives. A verdict lists the members of all three statuses, and a `oneOf` then
    # says which each status has.

    Stats:
      type: object
      required: [algorithm, nodes, elapsed_ms]
      properties:
        algorithm: { type: string, description: The method that gave the answer. }
        nodes: { type: integer, format: int64, minimum: 0, description: Search nodes expanded. }
        elapsed_ms: { type: number, minimum: 0, description: "The time spent working, without the queue." }
    Guess:
      type: object
      required: [code, detail]
      properties:
        code: { type: string, enum: [ends, skipped_lines, symbols, lattice, board, walls] }
        detail: { type: string }
    Suggestion:
      type: object
      required: [detail, fields]
      properties:
        detail: { type: string }
        fields:
          description: Send these with the same body, each in place of any field of its name.
          type: object
          additionalProperties: true
    Suggestions:
      description: Other readings of the same body, the likeliest first. Each has been tried.
      type: array
      minItems: 1
      maxItems: 3
      items: { $ref: "#/components/schemas/Suggestion" }
    Answered:
      description: What every answer has. `generate` and `read` keep it inside `about`.
      type: object
      required: [stats]
      properties:
        assumed:
          description: The guesses that the puzzle rests on. Absent where there are none.
          type: array
          minItems: 1
          items: { $ref: "#/components/schemas/Guess" }
        suggestions: { $ref: "#/components/schemas/Suggestions" }
        stats: { $ref: "#/components/schemas/Stats" }
    Limit:
      type: string
      enum: [time_limit, node_limit, memory_limit]
    Status:
      description: "`unsolvable` is proven. With `gave_up` a limit came first, and the puzzle may or may not have a solution."
      type: string
      enum: [solved, unsolvable, gave_up]
    Verdict:
      allOf:
        - $ref: "#/components/schemas/Answered"
        - type: object
          required: [status]
          properties:
            status: { $ref: "#/components/schemas/Status" }
            reason: { type: string, description: "Unless `solved`: a stable code." }
            detail: { type: string, description: "Unless `solved`: the reason as a sentence." }
            lower_bound: { type: number, minimum: 0, description: "Without a proven best: no solution is better than this." }
            stopped_by: { $ref: "#/components/schemas/Limit", description: "Where `solved`: the limit that cut the work short, if any." }
    SolveVerdict:
      allOf:
        - $ref: "#/components/schemas/Verdict"
        - type: object
          properties:
            steps: { type: integer, format: int64, minimum: 0 }
            optimal: { type: boolean, description: True only where it is proven that no solution is better. }
            instructions: { type: array, items: { type: string }, description: Sentences to follow at the table. }
    CountVerdict:
      allOf:
        - $ref: "#/components/schemas/Verdict"
        - type: object
          properties:
            count: { type: string, description: "Exact, and so a string: it may pass 2^53." }
    Solved:
      type: object
      required: [status, steps, optimal]
      not: { required: [reason] }
      properties:
        status: { const: solved }
        steps: { type: integer, format: int64 }
        optimal: { type: boolean }
    Unsolvable:
      type: object
      required: [status, reason, detail]
      not: { required: [steps] }
      properties:
        status: { const: unsolvable }
        reason: { type: string }
        detail: { type: string }
    GaveUp:
      type: object
      required: [status, reason, detail]
      not: { required: [steps] }
      properties:
        status: { const: gave_up }
        reason: { $ref: "#/components/schemas/Limit" }
        detail: { type: string }
    Counted:
      type: object
      required: [status, count]
      not: { required: [reason] }
      properties:
        status: { const: solved }
        count: { type: string, pattern: "^[1-9][0-9]*$" }
    NoneCounted:
      type: object
      required: [count]
      properties:
        count: { const: "0" }
    BestSteps:
      description: For the position before each move, every move that keeps the solution optimal. Only with a proof.
      type: array
      items: { $ref: "#/components/schemas/Moves" }

    Replay:
      allOf:
        - $ref: "#/components/schemas/Answered"
        - type: object
          required: [valid, solved, steps]
          properties:
            valid: { type: boolean, description: Every move is legal. }
            solved: { type: boolean, description: "Every move is legal, and they end at the goal." }
            steps: { type: integer, format: int64, minimum: 0, description: The number of legal moves made. }
            fault:
              description: The first move that is illegal or unreadable.
              type: object
              required: [index, reason, detail]
              properties:
                index: { type: integer, format: int64, minimum: 0 }
                reason: { type: string, pattern: "^[a-z_]+$", description: A stable code; each family's page lists its own. }
                detail: { type: string }
            best_steps: { type: integer, format: int64, minimum: 0, description: "With `grade`: the steps of a best solution." }
            optimal: { type: boolean, description: "With `grade`: these moves solve the puzzle, and none do better." }
            first_mistake:
              description: "With `grade`: the index of the first move after which the best result cannot be had."
              type: [integer, "null"]
              format: int64
              minimum: 0
            read_as:
              description: "With `answer`: the claim that there is no solution, the moves found, or null for neither."
              oneOf:
                - { const: unsolvable }
                - { type: array, items: { oneOf: [{ type: string }, { $ref: "#/components/schemas/Room" }, { $ref: "#/components/schemas/Jump" }] } }
                - { type: "null" }
            correct: { type: boolean, description: "With `answer`: its moves solve the puzzle, or its claim is proven." }
    About:
      allOf:
        - $ref: "#/components/schemas/Answered"
        - type: object
          required: [seed, id, steps, optimal]
          properties:
            seed: { $ref: "#/components/schemas/Seed" }
            id: { type: string, pattern: "^[0-9a-f]{16}$", description: "A hash of the puzzle, for finding duplicates." }
            steps: { type: integer, format: int64, minimum: 0, description: The length of a solution. }
            optimal: { type: boolean, description: It is proven that none is shorter. }
            lower_bound: { type: integer, format: int64, minimum: 0, description: "Where not `optimal`: no solution is better than this." }
            stopped_by: { $ref: "#/components/schemas/Limit", description: "The limit that cut the search for a proof short, if any." }
            difficulty: { $ref: "#/components/schemas/Difficulty", description: "The grade, where one was asked for." }
    AboutReading:
      allOf:
        - $ref: "#/components/schemas/Answered"
        - type: object
          required: [form]
          properties:
            form: { type: string, description: "What the input was, such as `separated` or `line_art`." }
            origin: { type: array, items: { type: integer, format: int64 }, description: "Of an infinite map: the `[y, x]` of its top-left tile." }
            layers:
              description: "Of a map file: its layers of tiles, and whether any tile on each is a wall."
              type: array
              items:
                type: object
                required: [name, wall]
                properties:
                  name: { type: string }
                  wall: { type: boolean }
    Read:
      type: object
      required: [about]
      properties:
        about: { $ref: "#/components/schemas/AboutReading" }

    # Mazes. One on a grid has cells and named moves, and one with a `tiling` has numbered rooms. Where
    # their replies differ, the reply is `Grid…Reply` or `Tiling…Reply`, as the request is.

    MazeCell:
      description: "`[row, col]`, or `[level, row, col]` in a maze of `levels`."
      type: array
      items: { type: integer, format: int32, minimum: 0 }
      minItems: 2
      maxItems: 3
    MazeCells:
      type: array
      items: { $ref: "#/components/schemas/MazeCell" }
    MazeMove:
      description: "`>` takes the stairs to the next level, and `<` to the one before. `P` takes a portal."
      type: string
      allOf: [{ enum: [U, D, L, R, UL, UR, DL, DR, ">", "<", P] }]
    MazeMoves:
      type: array
      items: { $ref: "#/components/schemas/MazeMove" }
    MazeRows:
      description: A string a row; in a maze of `levels`, a list of them for each level.
      type: array
      items: { oneOf: [{ type: string }, { type: array, items: { type: string } }] }
    Room: { type: integer, format: int32, minimum: 0 }
    Rooms:
      type: array
      items: { $ref: "#/components/schemas/Room" }
    Diagonal:
      description: |
        Which diagonal steps are allowed: none (`never`, unless given), those with both side
        cells open, those with at least one open, or all.
      type: string
      enum: [never, no_corner_cutting, no_squeezing, always]
    Costs:
      description: A cost for each cell, as rows. A maze of `levels` has such a matrix for each.
      type: array
      items:
        type: array
        items:
          oneOf:
            - { type: number }
            - { type: "null" }
            - { type: array, items: { type: [number, "null"] } }
    MapId:
      description: A hash of a map's content and rules, or the name of a file in the server's `--maps`.
      type: string
    Prepared:
      type: object
      properties:
        map: { $ref: "#/components/schemas/MapId", description: "With `prepare`." }

    MazeFeatures:
      type: object
      properties:
        stairs: { $ref: "#/components/schemas/MazeCells", description: Each joins its cell to the same one on the next level. }
        goals: { $ref: "#/components/schemas/MazeCells", description: In place of `goal`; the nearest counts. }
        diagonal: { $ref: "#/components/schemas/Diagonal" }
        diagonal_cost: { type: number, exclusiveMinimum: 0, description: √2 unless given. }
        costs: { $ref: "#/components/schemas/Costs", description: "The cost of entering each cell, as rows of numbers; a matrix a level where there are `levels`." }
        map: { $ref: "#/components/schemas/MapId", description: "A prepared map, in place of the grid, its costs and its rules." }
        blocked: { $ref: "#/components/schemas/MazeCells", description: Cells that are wall for this request alone. }
        opened: { $ref: "#/components/schemas/MazeCells", description: "Cells that are open, at cost 1, for this request alone." }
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
          format: int64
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
              moves:
                oneOf: [{ $ref: "#/components/schemas/GivenMoves" }, { type: string }]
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
    MazeFields:
      description: An end that is not given is taken from the marks, the corners or the gaps in the outer wall.
      allOf:
        - $ref: "#/components/schemas/GridFields"
        - $ref: "#/components/schemas/MazeFeatures"
        - $ref: "#/components/schemas/MazeRules"
        - $ref: "#/components/schemas/MazeSearch"
        - $ref: "#/components/schemas/CommonFields"
        - type: object
          properties:
            picture: { $ref: "#/components/schemas/PictureReading" }
            levels:
              description: Grids of one size, in place of `grid`.
              type: array
              items:
                oneOf: [{ type: object, additionalProperties: true }, { $ref: "#/components/schemas/GivenRows" }, { type: string }]
            wall_layers:
              description: Of a Tiled or LDtk map, the layers on which any tile is a wall.
              type: array
              items: { type: string }
            level: { type: string, description: "Of an LDtk project, the level's identifier. The first unless given." }
            prepare: { type: boolean, description: "Prepares this request's map as well, and adds `map` to the reply." }
    Tiling:
      description: "`square`, unless given, is a grid. The others have `passages`."
      type: string
      enum: [square, hex, triangle, weave, circle]
    TilingFields:
      description: In place of a grid and its rules, as `generate` gives it. `start` and `goal` are then rooms.
      type: object
      properties:
        tiling: { $ref: "#/components/schemas/Tiling" }
        width: { type: integer, format: int64, minimum: 1, description: "In rooms, which are numbered row by row from 0." }
        height: { type: integer, format: int64, minimum: 1, description: In rooms. }
        rings: { type: integer, format: int64, minimum: 1, description: "Of a `circle`, round room 0." }
        mask: { type: array, items: { type: string }, description: "A string a row: `#` for a room, and `.` for none." }
        passages:
          description: The pairs of rooms that are joined.
          type: array
          items: { type: array, items: { $ref: "#/components/schemas/Room" }, minItems: 2, maxItems: 2 }
        gaps: { $ref: "#/components/schemas/Rooms", maxItems: 2, description: Rooms whose outer wall is open. }
    GivenEnds:
      type: object
      properties:
        start:
          description: "`[row, col]`, or `[level, row, col]` in a maze of `levels`; a room's number in one with a `tiling`."
          oneOf: [{ $ref: "#/components/schemas/MazeCell" }, { $ref: "#/components/schemas/Room" }]
        goal:
          description: Written as `start` is.
          oneOf: [{ $ref: "#/components/schemas/MazeCell" }, { $ref: "#/components/schemas/Room" }]
    GridEnds:
      type: object
      properties:
        start: { $ref: "#/components/schemas/MazeCell" }
        goal: { $ref: "#/components/schemas/MazeCell" }
    TilingEnds:
      type: object
      properties:
        start: { $ref: "#/components/schemas/Room" }
        goal: { $ref: "#/components/schemas/Room" }
    GridMazeRequest:
      allOf:
        - $ref: "#/components/schemas/MazeFields"
        - $ref: "#/components/schemas/GridEnds"
    MazeRequest:
      description: A maze on a grid, or one with a `tiling`.
      allOf:
        - $ref: "#/components/schemas/MazeFields"
        - $ref: "#/components/schemas/TilingFields"
        - $ref: "#/components/schemas/GivenEnds"
    GridMaze:
      description: A maze on a grid, as replies write it.
      allOf:
        - $ref: "#/components/schemas/MazeFeatures"
        - $ref: "#/components/schemas/MazeRules"
        - $ref: "#/components/schemas/GridEnds"
        - type: object
          properties:
            grid: { $ref: "#/components/schemas/GridRows" }
            levels: { type: array, items: { $ref: "#/components/schemas/GridRows" } }
    TilingMaze:
      description: A maze with a `tiling`, as replies write it.
      allOf:
        - $ref: "#/components/schemas/TilingFields"
        - $ref: "#/components/schemas/TilingEnds"
        - type: object
          required: [tiling]
          properties:
            tiling: { type: string, enum: [hex, triangle, weave, circle] }
      required: [passages]

    MazePart: { type: string, enum: [path, moves, triples, text, grid, visited, corners, smoothed, centerline, instructions, best_moves] }
    MazeSolveRequest:
      allOf:
        - $ref: "#/components/schemas/MazeRequest"
        - type: object
          properties:
            include:
              description: The bulky parts wanted; `path` and `moves` unless given.
              type: array
              items: { $ref: "#/components/schemas/MazePart" }
    MazeSolveReply:
      oneOf:
        - $ref: "#/components/schemas/GridSolveReply"
        - $ref: "#/components/schemas/TilingSolveReply"
    MazeUnsolvable:
      allOf:
        - $ref: "#/components/schemas/Unsolvable"
        - { type: object, properties: { reason: { enum: [start_blocked, goal_blocked, disconnected, too_far] } } }
    MazeVerdict:
      description: "`optimal` and `lower_bound` speak of the cost. Only `gave_up` may lack the ends."
      allOf:
        - $ref: "#/components/schemas/SolveVerdict"
        - type: object
          properties:
            cost: { type: number, minimum: 0 }
        - oneOf:
            - allOf:
                - $ref: "#/components/schemas/Solved"
                - { type: object, required: [cost], properties: { cost: { type: number } } }
            - $ref: "#/components/schemas/MazeUnsolvable"
            - $ref: "#/components/schemas/GaveUp"
    GridSolveReply:
      allOf:
        - $ref: "#/components/schemas/MazeVerdict"
        - $ref: "#/components/schemas/GridEnds"
        - $ref: "#/components/schemas/Prepared"
        - type: object
          properties:
            path: { $ref: "#/components/schemas/MazeCells", description: "Every cell, both ends too." }
            moves: { $ref: "#/components/schemas/MazeMoves" }
            best_moves: { type: array, items: { $ref: "#/components/schemas/MazeMoves" }, description: Every best move before each move. }
            turns: { type: integer, format: int64, minimum: 0, description: "With `fewest_turns`: the changes of direction." }
            corners: { $ref: "#/components/schemas/MazeCells", description: "The path's ends, and the cells where it turns." }
            smoothed: { $ref: "#/components/schemas/MazeCells", description: "Cells of the path, each one step from the last or in sight of it." }
            centerline:
              $ref: "#/components/schemas/MazeCells"
              description: A few cells from start to goal. Straight lines between them follow the middle of the corridors.
            triples:
              description: |
                Each cell of the path with the direction taken from it: 1 east, 2 south, 3 west,
                4 north, 5 to 8 the diagonals clockwise from south-east, and 0 at the goal.
                With `levels` the level comes first, and 9 and 10 are `>` and `<`. 11 is `P`.
              type: array
              items: { type: array, items: { type: integer, format: int32 }, minItems: 3, maxItems: 4 }
            grid: { $ref: "#/components/schemas/MazeRows", description: "The maze as it was understood, in `#` and `.`." }
            text: { $ref: "#/components/schemas/MazeRows", description: "The same, with the path drawn as `*`." }
            visited: { $ref: "#/components/schemas/MazeCells", description: The cells in the order expanded. }
            closest:
              description: "Where `unsolvable`: the way to the reachable cell that is nearest the goal in a straight line."
              type: object
              required: [goal, steps, cost, path]
              properties:
                goal: { $ref: "#/components/schemas/MazeCell" }
                steps: { type: integer, format: int64, minimum: 0 }
                cost: { type: number, minimum: 0 }
                path: { $ref: "#/components/schemas/MazeCells" }
                moves: { $ref: "#/components/schemas/MazeMoves" }
    TilingSolveReply:
      not: { $ref: "#/components/schemas/GridSolveReply" }
      allOf:
        - $ref: "#/components/schemas/MazeVerdict"
        - $ref: "#/components/schemas/TilingEnds"
        - type: object
          properties:
            path: { $ref: "#/components/schemas/Rooms", description: "Every room, both ends too." }
            moves: { $ref: "#/components/schemas/Rooms", description: The rooms entered. }
            best_moves: { type: array, items: { $ref: "#/components/schemas/Rooms" }, description: Every best move before each move. }
            visited: { $ref: "#/components/schemas/Rooms", description: The rooms in the order expanded. }

    MazeVerifyRequest:
      allOf:
        - $ref: "#/components/schemas/MazeRequest"
        - $ref: "#/components/schemas/VerifyFields"
        - $ref: "#/components/schemas/MovesField"
        - type: object
          properties:
            path:
              description: "In place of `moves`: every cell or room, from the start."
              type: array
              items:
                oneOf: [{ $ref: "#/components/schemas/MazeCell" }, { $ref: "#/components/schemas/Room" }]
    MazeVerifyReply:
      oneOf:
        - $ref: "#/components/schemas/GridVerifyReply"
        - $ref: "#/components/schemas/TilingVerifyReply"
    MazeReplay:
      allOf:
        - $ref: "#/components/schemas/Replay"
        - type: object
          required: [cost]
          properties:
            cost: { type: number, minimum: 0, description: The cost of the legal moves. }
            best_cost: { type: number, minimum: 0, description: "With `grade`: the cost of a best solution." }
    GridVerifyReply:
      allOf:
        - $ref: "#/components/schemas/MazeReplay"
        - $ref: "#/components/schemas/Prepared"
        - type: object
          required: [state]
          properties:
            state: { $ref: "#/components/schemas/GridMaze", description: The maze with its start where the legal moves end. }
    TilingVerifyReply:
      allOf:
        - $ref: "#/components/schemas/MazeReplay"
        - type: object
          required: [state]
          properties:
            state: { $ref: "#/components/schemas/TilingMaze", description: The maze with its start where the legal moves end. }

    PathPart: { type: string, enum: [path, moves] }
    MazePathsRequest:
      allOf:
        - $ref: "#/components/schemas/MazeRequest"
        - type: object
          properties:
            limit: { type: integer, format: int64, minimum: 1, maximum: 10000, description: The most paths on this page; 100 unless given. }
            after:
              description: The `moves` of the last path received.
              oneOf: [{ $ref: "#/components/schemas/GivenMoves" }, { type: string }]
            include:
              description: The parts of each path; both unless given.
              type: array
              items: { $ref: "#/components/schemas/PathPart" }
    MazePathsReply:
      oneOf:
        - $ref: "#/components/schemas/GridPathsReply"
        - $ref: "#/components/schemas/TilingPathsReply"
    MazePage:
      description: Only `gave_up` lacks `paths` and `complete`.
      allOf:
        - $ref: "#/components/schemas/Verdict"
        - type: object
          properties:
            complete: { type: boolean, description: No path follows this page. }
        - oneOf:
            - { type: object, required: [status, complete], properties: { status: { const: solved }, complete: { type: boolean } } }
            - $ref: "#/components/schemas/MazeUnsolvable"
            - $ref: "#/components/schemas/GaveUp"
    GridPathsReply:
      allOf:
        - $ref: "#/components/schemas/MazePage"
        - $ref: "#/components/schemas/Prepared"
        - type: object
          properties:
            paths: { type: array, items: { $ref: "#/components/schemas/GridPath" } }
    GridPath:
      type: object
      required: [steps]
      properties:
        steps: { type: integer, format: int64, minimum: 0 }
        path: { $ref: "#/components/schemas/MazeCells" }
        moves: { $ref: "#/components/schemas/MazeMoves" }
    TilingPathsReply:
      not: { $ref: "#/components/schemas/GridPathsReply" }
      allOf:
        - $ref: "#/components/schemas/MazePage"
        - type: object
          properties:
            paths: { type: array, items: { $ref: "#/components/schemas/TilingPath" } }
    TilingPath:
      type: object
      required: [steps]
      properties:
        steps: { type: integer, format: int64, minimum: 0 }
        path: { $ref: "#/components/schemas/Rooms" }
        moves: { $ref: "#/components/schemas/Rooms" }
    MazeCountReply:
      allOf:
        - $ref: "#/components/schemas/CountVerdict"
        - $ref: "#/components/schemas/Prepared"
        - oneOf:
            - $ref: "#/components/schemas/Counted"
            - allOf: [{ $ref: "#/components/schemas/MazeUnsolvable" }, { $ref: "#/components/schemas/NoneCounted" }]
            - $ref: "#/components/schemas/GaveUp"

    RoutePart: { type: string, enum: [path, moves, triples, text, grid, visited, corners, smoothed, centerline] }
    MazeRoutesRequest:
      allOf:
        - $ref: "#/components/schemas/GridMazeRequest"
        - type: object
          required: [queries]
          properties:
            include:
              description: The bulky parts wanted; `path` and `moves` unless given.
              type: array
              items: { $ref: "#/components/schemas/RoutePart" }
            queries:
              description: The routes wanted, each a `start` and a `goal`.
              type: array
              maxItems: 10000
              items: { $ref: "#/components/schemas/Query" }
    Query:
      type: object
      required: [start, goal]
      properties:
        start: { $ref: "#/components/schemas/MazeCell" }
        goal: { $ref: "#/components/schemas/MazeCell" }
    MazeRoutesReply:
      allOf:
        - $ref: "#/components/schemas/Answered"
        - $ref: "#/components/schemas/Prepared"
        - type: object
          required: [results]
          properties:
            results:
              description: One for each query, in order.
              type: array
              items: { $ref: "#/components/schemas/GridSolveReply" }
    MazePrepareReply:
      allOf:
        - $ref: "#/components/schemas/Answered"
        - type: object
          required: [map, rows, cols]
          properties:
            map: { $ref: "#/components/schemas/MapId" }
            rows: { type: integer, format: int64, minimum: 1 }
            cols: { type: integer, format: int64, minimum: 1 }
            stopped_by: { $ref: "#/components/schemas/Limit", description: "The limit that left the map without an index. It still serves." }
    MazeReachReply:
      allOf:
        - $ref: "#/components/schemas/Answered"
        - $ref: "#/components/schemas/Prepared"
        - type: object
          required: [cells, costs]
          properties:
            cells: { $ref: "#/components/schemas/MazeCells", description: "All that the unit can reach, its own too, in reading order." }
            costs: { type: array, items: { type: number, minimum: 0 }, description: The least for each. }
    DistancesPart: { type: string, enum: [distances, moves] }
    MazeDistancesRequest:
      allOf:
        - $ref: "#/components/schemas/GridMazeRequest"
        - type: object
          properties:
            include:
              description: "`distances` unless given. `moves` is not for `turn_cost`, `fewest_turns`, `doors`, `via` or `visit`."
              type: array
              items: { $ref: "#/components/schemas/DistancesPart" }
    MazeDistancesReply:
      allOf:
        - $ref: "#/components/schemas/Answered"
        - $ref: "#/components/schemas/Prepared"
        - type: object
          required: [goals]
          properties:
            goals: { $ref: "#/components/schemas/MazeCells", description: Those that it measured to. }
            distances: { $ref: "#/components/schemas/Costs", description: "The least cost from each cell to the nearest goal, and `null` where there is no way." }
            moves:
              description: A flow field, with a best move from each cell, and `null` at goals and where there is no path.
              type: array
              items:
                type: array
                items:
                  oneOf:
                    - { $ref: "#/components/schemas/MazeMove" }
                    - { type: "null" }
                    - { type: array, items: { oneOf: [{ $ref: "#/components/schemas/MazeMove" }, { type: "null" }] } }

    MazeReadReply:
      oneOf:
        - $ref: "#/components/schemas/GridReadReply"
        - $ref: "#/components/schemas/TilingReadReply"
    GridReadReply:
      not: { required: [passages] }
      allOf:
        - $ref: "#/components/schemas/GridMaze"
        - $ref: "#/components/schemas/Read"
    TilingReadReply:
      allOf:
        - $ref: "#/components/schemas/TilingMaze"
        - $ref: "#/components/schemas/Read"

    MazeDesign:
      description: Without a size or a mask, the maze has 20 by 20 rooms.
      allOf:
        - $ref: "#/components/schemas/GivenEnds"
        - type: object
          properties:
            tiling: { $ref: "#/components/schemas/Tiling" }
            rings: { type: integer, format: int64, minimum: 1, description: Of a `circle`; 10 unless given. }
            width: { type: integer, format: int64, minimum: 1, description: In rooms; the grid has 2·width+1 columns. }
            height: { type: integer, format: int64, minimum: 1, description: In rooms; the grid has 2·height+1 rows. }
            rows: { type: integer, format: int64, minimum: 1, description: "In place of `height`: exactly this many rows." }
            cols: { type: integer, format: int64, minimum: 1, description: "In place of `width`: exactly this many columns." }
            algorithm:
              description: "`backtracker` unless given. `decoys` and `noise` work cell by cell; the rest make perfect mazes."
              type: string
              enum: [backtracker, kruskal, prim, wilson, aldous_broder, eller, hunt_and_kill, growing_tree,
                division, sidewinder, binary_tree, decoys, noise]
            decoy_length: { type: integer, format: int64, minimum: 1, description: The longest dead end of `decoys`; 20 unless given. }
            density: { type: number, minimum: 0, maximum: 1, description: The share of wall in `noise`; 0.3 unless given. }
            braid: { type: number, minimum: 0, maximum: 1, description: The share of dead ends to open into loops. }
            mask:
              description: "A shape, one cell a room. The maze fills its wall cells."
              oneOf: [{ type: object, additionalProperties: true }, { $ref: "#/components/schemas/GivenRows" }, { type: string }]
            reveal:
              description: "A picture that the solution draws, at 2 by 2 rooms a wall cell."
              oneOf: [{ type: object, additionalProperties: true }, { $ref: "#/components/schemas/GivenRows" }, { type: string }]
            picture: { $ref: "#/components/schemas/PictureReading" }
            join: { type: boolean, description: Joins the pieces of `mask` or `reveal` by the shortest bridges. }
            steps:
              description: The length of the solution, or `[least, most]`.
              oneOf:
                - { type: integer, format: int64, minimum: 0 }
                - { type: array, items: { type: integer, format: int64, minimum: 0 }, minItems: 2, maxItems: 2 }
            symbols: { $ref: "#/components/schemas/Symbols" }
            level_count: { type: integer, format: int64, minimum: 1, description: "Above 1, the reply has `levels` and `stairs`." }
            ends: { type: string, enum: [corners, farthest, gaps, random], description: "`corners` unless given." }
            difficulty:
              description: A grade from 1 to 10, to which the maze is shaped; or `easy`, `medium` or `hard`, which picks among several.
              oneOf:
                - { $ref: "#/components/schemas/Difficulty" }
                - { type: string, enum: [easy, medium, hard] }
    MazeGeneratePart: { type: string, enum: [solution, best_moves, centers] }
    MazeGenerateRequest:
      allOf:
        - $ref: "#/components/schemas/MazeDesign"
        - $ref: "#/components/schemas/GenerateFields"
        - $ref: "#/components/schemas/CommonFields"
        - type: object
          properties:
            include:
              description: "Each adds to `about`: `moves`; that and `best_moves`; `centers`."
              type: array
              items: { $ref: "#/components/schemas/MazeGeneratePart" }
    MazeGenerateReply:
      oneOf:
        - $ref: "#/components/schemas/GridGenerateReply"
        - $ref: "#/components/schemas/TilingGenerateReply"
    AboutMaze:
      allOf:
        - $ref: "#/components/schemas/About"
        - type: object
          required: [decisions, dead_ends, mean_dead_end_length, max_dead_end_depth]
          properties:
            decisions: { type: integer, format: int64, minimum: 0, description: The forks along the solution. }
            hard_decisions: { type: integer, format: int64, minimum: 0, description: "In a perfect maze, those with a wrong branch over 4 rooms deep." }
            centers:
              description: With `include`, the `[x, y]` of each room.
              type: array
              items: { type: array, items: { type: number }, minItems: 2, maxItems: 2 }
            dead_ends: { type: integer, format: int64, minimum: 0 }
            mean_dead_end_length: { type: number, minimum: 0 }
            max_dead_end_depth: { type: integer, format: int64, minimum: 0 }
            rooms_searched: { type: integer, format: int64, minimum: 0, description: "Only with `easy`, `medium` or `hard`." }
            effort: { type: integer, format: int64, minimum: 0, description: "Only with those, which go by this measure." }
    AboutGridMaze:
      allOf:
        - $ref: "#/components/schemas/AboutMaze"
        - type: object
          properties:
            moves: { $ref: "#/components/schemas/MazeMoves", description: "With `include`: a solution." }
            best_moves: { type: array, items: { $ref: "#/components/schemas/MazeMoves" }, description: Every best move before each move. }
    AboutTilingMaze:
      allOf:
        - $ref: "#/components/schemas/AboutMaze"
        - type: object
          properties:
            moves: { $ref: "#/components/schemas/Rooms", description: "With `include`: a solution." }
            best_moves: { type: array, items: { $ref: "#/components/schemas/Rooms" }, description: Every best move before each move. }
    GridGenerateReply:
      description: Has `grid`, or else `levels` and `stairs`.
      type: object
      required: [start, goal, about]
      properties:
        grid: { $ref: "#/components/schemas/GridRows" }
        levels: { type: array, items: { $ref: "#/components/schemas/GridRows" } }
        stairs: { $ref: "#/components/schemas/MazeCells" }
        start: { $ref: "#/components/schemas/MazeCell" }
        goal: { $ref: "#/components/schemas/MazeCell" }
        about: { $ref: "#/components/schemas/AboutGridMaze" }
    TilingGenerateReply:
      allOf:
        - $ref: "#/components/schemas/TilingMaze"
        - type: object
          required: [about]
          properties:
            about: { $ref: "#/components/schemas/AboutTilingMaze" }

    MazeDrawRequest:
      allOf:
        - $ref: "#/components/schemas/MazeRequest"
        - $ref: "#/components/schemas/PictureFields"
        - $ref: "#/components/schemas/MovesField"
        - type: object
          properties:
            style: { type: string, enum: [blocks, lines], description: "`blocks` unless given; `lines` draws thin walls." }

    # Sliding tiles

    Tile: { type: integer, format: int32, minimum: 0 }
    TileRows:
      description: Rows of numbers, with 0 for the blank.
      type: array
      items: { type: array, items: { $ref: "#/components/schemas/Tile" } }
    GivenTile:
      oneOf: [{ $ref: "#/components/schemas/Tile" }, { type: string }, { type: "null" }]
    GivenTiles:
      description: A list, or a list of rows.
      type: array
      items: { oneOf: [{ $ref: "#/components/schemas/GivenTile" }, { type: array, items: { $ref: "#/components/schemas/GivenTile" } }] }
    SlidingShape:
      type: object
      properties:
        rows: { type: integer, format: int64, minimum: 2, description: "The board's height." }
        cols: { type: integer, format: int64, minimum: 2, description: "The board's width." }
        goal:
          description: "`blank_last` (unless given), `blank_first`, `snail`, or any arrangement, written as `tiles` is."
          oneOf:
            - { const: blank_last }
            - { const: blank_first }
            - { const: snail }
            - { $ref: "#/components/schemas/GivenTiles" }
            - { type: string, pattern: "[0-9]" }
    SlidingMode:
      description: |
        `optimal` searches until it has a proof or a limit stops it, and `fast` gives a short solution
        at once. `auto`, unless given, is `optimal` up to 16 cells and `fast` beyond; for `grade`,
        `optimal` holds unless given. `rows` is the method that people learn, and adds `stages`.
      type: string
      enum: [auto, optimal, fast, rows]
    Moving:
      description: Whose directions the given moves are; the blank's unless given.
      type: string
      enum: [blank, tile]
    SlidingRequest:
      description: "`rows` and `cols` are needed only where the tiles neither show their rows nor make a square."
      allOf:
        - $ref: "#/components/schemas/SlidingShape"
        - $ref: "#/components/schemas/CommonFields"
        - type: object
          required: [tiles]
          properties:
            tiles:
              description: |
                A string such as `1 2 3 x 4 6 7 5 8` or `123/x46/758`, a list, or a list of rows. The blank
                is `x`, `_`, `.`, `*`, 0, `null` or the number of cells.
              oneOf:
                - { $ref: "#/components/schemas/TileRows" }
                - { $ref: "#/components/schemas/GivenTiles", not: { $ref: "#/components/schemas/TileRows" } }
                - { type: string }
            mode: { $ref: "#/components/schemas/SlidingMode" }
    Sliding:
      description: A board as replies write it.
      type: object
      required: [tiles]
      properties:
        tiles: { $ref: "#/components/schemas/TileRows" }
        goal:
          description: Only where it is not `blank_last`.
          oneOf: [{ const: blank_first }, { const: snail }, { $ref: "#/components/schemas/TileRows" }]

    SlidingPart: { type: string, enum: [moves, moved, states, instructions, best_moves] }
    SlidingSolveRequest:
      allOf:
        - $ref: "#/components/schemas/SlidingRequest"
        - type: object
          properties:
            include:
              description: The bulky parts wanted; `moves` unless given.
              type: array
              items: { $ref: "#/components/schemas/SlidingPart" }
    SlidingSolveReply:
      allOf:
        - $ref: "#/components/schemas/SolveVerdict"
        - type: object
          properties:
            moves: { $ref: "#/components/schemas/Moves", description: The way that the blank goes. }
            best_moves: { $ref: "#/components/schemas/BestSteps" }
            stages:
              description: With `mode` `rows`, a row or column at a time. Their steps add up to `steps`.
              type: array
              items:
                type: object
                required: [title, steps]
                properties:
                  title: { type: string }
                  steps: { type: integer, format: int64, minimum: 0 }
            moved: { type: array, items: { $ref: "#/components/schemas/Tile" }, description: The tile that slides at each step. }
            states:
              description: Every board from the first to the last, each a flat list with 0 for the blank.
              type: array
              items: { type: array, items: { $ref: "#/components/schemas/Tile" } }
        - oneOf:
            - $ref: "#/components/schemas/Solved"
            - $ref: "#/components/schemas/SlidingUnsolvable"
            - $ref: "#/components/schemas/GaveUp"
    SlidingUnsolvable:
      allOf:
        - $ref: "#/components/schemas/Unsolvable"
        - { type: object, properties: { reason: { enum: [parity] } } }

    SlidingVerifyRequest:
      allOf:
        - $ref: "#/components/schemas/SlidingRequest"
        - $ref: "#/components/schemas/VerifyFields"
        - $ref: "#/components/schemas/MovesField"
        - type: object
          properties:
            moving: { $ref: "#/components/schemas/Moving" }
    SlidingVerifyReply:
      allOf:
        - $ref: "#/components/schemas/Replay"
        - type: object
          required: [state]
          properties:
            state: { $ref: "#/components/schemas/Sliding", description: The puzzle after the legal moves. }
    SlidingReadReply:
      allOf:
        - $ref: "#/components/schemas/Sliding"
        - $ref: "#/components/schemas/Read"

    SlidingDesign:
      description: The board is 3×3 unless a size is given.
      allOf:
        - $ref: "#/components/schemas/SlidingShape"
        - type: object
          properties:
            steps:
              description: The exact distance from the goal. Without it or `difficulty`, every solvable board is equally likely.
              type: integer
              format: int64
              minimum: 0
            difficulty: { $ref: "#/components/schemas/Difficulty", description: "A grade, in place of `steps`. Each has its own range of distances." }
    SlidingGenerateRequest:
      allOf:
        - $ref: "#/components/schemas/SlidingDesign"
        - $ref: "#/components/schemas/GenerateFields"
        - $ref: "#/components/schemas/GenerateInclude"
        - $ref: "#/components/schemas/CommonFields"
    AboutSliding:
      allOf:
        - $ref: "#/components/schemas/About"
        - type: object
          required: [misplaced, manhattan, linear_conflicts]
          properties:
            misplaced: { type: integer, format: int64, minimum: 0, description: The tiles that are not home. }
            manhattan: { type: integer, format: int64, minimum: 0, description: The sum of their distances from home. }
            linear_conflicts: { type: integer, format: int64, minimum: 0 }
            moves: { $ref: "#/components/schemas/Moves", description: "With `include`: a solution." }
            best_moves: { $ref: "#/components/schemas/BestSteps" }
    SlidingGenerateReply:
      allOf:
        - $ref: "#/components/schemas/Sliding"
        - type: object
          required: [about]
          properties:
            about: { $ref: "#/components/schemas/AboutSliding" }

    SlidingDrawRequest:
      allOf:
        - $ref: "#/components/schemas/SlidingRequest"
        - $ref: "#/components/schemas/PictureFields"
        - $ref: "#/components/schemas/MovesField"
        - type: object
          properties:
            moving: { $ref: "#/components/schemas/Moving" }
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
    SnakeRequest:
      allOf:
        - $ref: "#/components/schemas/GridFields"
        - $ref: "#/components/schemas/CommonFields"
        - type: object
          required: [body]
          properties:
            body: { $ref: "#/components/schemas/Cells", description: "Head first, each cell beside the one before." }
            goal: { $ref: "#/components/schemas/Cell", description: "Unless given, the grid's mark, or else `[0, 0]`." }
            tail: { $ref: "#/components/schemas/SnakeTail" }
    Snake:
      description: A snake puzzle as replies write it.
      type: object
      required: [grid, body, goal]
      properties:
        grid: { $ref: "#/components/schemas/GridRows" }
        body: { $ref: "#/components/schemas/Cells" }
        goal: { $ref: "#/components/schemas/Cell" }
        tail: { $ref: "#/components/schemas/SnakeTail" }

    SnakePart: { type: string, enum: [path, moves, states, instructions, best_moves] }
    SnakeSolveRequest:
      allOf:
        - $ref: "#/components/schemas/SnakeRequest"
        - type: object
          properties:
            include:
              description: The bulky parts wanted; `path` and `moves` unless given.
              type: array
              items: { $ref: "#/components/schemas/SnakePart" }
    SnakeSolveReply:
      allOf:
        - $ref: "#/components/schemas/SolveVerdict"
        - type: object
          properties:
            path: { $ref: "#/components/schemas/Cells", description: "The cells of the head, both ends too." }
            moves: { $ref: "#/components/schemas/Moves" }
            best_moves: { $ref: "#/components/schemas/BestSteps" }
            states: { type: array, items: { $ref: "#/components/schemas/Cells" }, description: Every body from the first to the last. }
        - oneOf:
            - $ref: "#/components/schemas/Solved"
            - $ref: "#/components/schemas/SnakeUnsolvable"
            - $ref: "#/components/schemas/GaveUp"
    SnakeUnsolvable:
      allOf:
        - $ref: "#/components/schemas/Unsolvable"
        - { type: object, properties: { reason: { enum: [goal_blocked, disconnected, trapped] } } }

    SnakeVerifyRequest:
      allOf:
        - $ref: "#/components/schemas/SnakeRequest"
        - $ref: "#/components/schemas/VerifyFields"
        - $ref: "#/components/schemas/MovesField"
    SnakeVerifyReply:
      allOf:
        - $ref: "#/components/schemas/Replay"
        - type: object
          required: [state]
          properties:
            state: { $ref: "#/components/schemas/Snake", description: The puzzle after the legal moves. }
    SnakeReadReply:
      allOf:
        - $ref: "#/components/schemas/Snake"
        - $ref: "#/components/schemas/Read"

    SnakeDesign:
      type: object
      properties:
        rows: { type: integer, format: int64, minimum: 1, description: 12 unless given. }
        cols: { type: integer, format: int64, minimum: 1, description: 12 unless given. }
        length: { type: integer, format: int64, minimum: 1, maximum: 10000, description: The cells of the body. }
        density: { type: number, minimum: 0, maximum: 1, description: The share of cells that are wall. }
        tail: { $ref: "#/components/schemas/SnakeTail" }
        difficulty: { $ref: "#/components/schemas/Difficulty" }
    SnakeGenerateRequest:
      allOf:
        - $ref: "#/components/schemas/SnakeDesign"
        - $ref: "#/components/schemas/GenerateFields"
        - $ref: "#/components/schemas/GenerateInclude"
        - $ref: "#/components/schemas/CommonFields"
    AboutSnake:
      allOf:
        - $ref: "#/components/schemas/About"
        - type: object
          required: [detour]
          properties:
            detour: { type: integer, format: int64, minimum: 0, description: "The steps beyond what a lone head would need." }
            moves: { $ref: "#/components/schemas/Moves", description: "With `include`: a solution." }
            best_moves: { $ref: "#/components/schemas/BestSteps" }
    SnakeGenerateReply:
      allOf:
        - $ref: "#/components/schemas/Snake"
        - type: object
          required: [about]
          properties:
            about: { $ref: "#/components/schemas/AboutSnake" }

    SnakeDrawRequest:
      allOf:
        - $ref: "#/components/schemas/SnakeRequest"
        - $ref: "#/components/schemas/PictureFields"
        - $ref: "#/components/schemas/MovesField"

    # Peg solitaire

    Hole:
      description: Holes are numbered from 1 in reading order.
      type: integer
      format: int32
      minimum: 1
      maximum: 64
    Holes:
      type: array
      items: { $ref: "#/components/schemas/Hole" }
    Jump:
      description: "`[from, to]`."
      type: array
      items: { $ref: "#/components/schemas/Hole" }
      minItems: 2
      maxItems: 2
    Jumps:
      type: array
      items: { $ref: "#/components/schemas/Jump" }
    JumpsField:
      type: object
      properties:
        moves:
          description: A list of `[from, to]`, or a string such as `12-5, 3-8`.
          oneOf: [{ $ref: "#/components/schemas/Jumps" }, { type: string }]
    PegsBoard:
      description: "`moving_pegs` unless given: a triangle of 15 with long jumps, which ends in the starting hole."
      type: string
      enum: [moving_pegs, triangle4, triangle5, triangle6, triangle7, triangle8, english, european, diamond, wiegleb]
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
    PegsFields:
      type: object
      properties:
        board: { $ref: "#/components/schemas/PegsBoard" }
        pegs: { $ref: "#/components/schemas/Holes", description: The holes that hold a peg. }
        finish:
          description: "Where the last peg must stand: `start`, `anywhere` or a hole."
          oneOf:
            - { const: start }
            - { const: anywhere }
            - { $ref: "#/components/schemas/Hole" }
        lattice:
          description: Of a `layout`. Unless given, it is `triangle` for a staggered triangle, and else `square`.
          type: string
          enum: [square, triangle]
    PegsSymbols:
      description: Your own symbols for a `layout`, in place of the usual ones.
      type: object
      properties:
        peg: { $ref: "#/components/schemas/SymbolSet" }
        hole: { $ref: "#/components/schemas/SymbolSet" }
        none: { $ref: "#/components/schemas/SymbolSet" }
    PegsRequest:
      description: A named `board` with `hole` or `pegs`, or a `layout`.
      allOf:
        - $ref: "#/components/schemas/PegsFields"
        - $ref: "#/components/schemas/PegsRules"
        - $ref: "#/components/schemas/CommonFields"
        - type: object
          properties:
            hole: { $ref: "#/components/schemas/Hole", description: The one empty hole. }
            layout:
              description: Rows with `o` for a peg, `.` for an empty hole and a space for no hole.
              oneOf: [{ $ref: "#/components/schemas/GivenRows" }, { type: string }]
            symbols: { $ref: "#/components/schemas/PegsSymbols" }
    Pegs:
      description: A position as replies write it.
      allOf:
        - $ref: "#/components/schemas/PegsFields"
        - $ref: "#/components/schemas/PegsRules"
        - type: object
          properties:
            layout: { type: array, items: { type: string } }
      required: [finish]

    PegsLeave:
      description: "`fewest` seeks the jumps that leave the fewest pegs anywhere, whatever `finish` and `minimize` say."
      type: string
      enum: [one, fewest]
    PegsPart: { type: string, enum: [moves, states, instructions, best_moves] }
    PegsSolveRequest:
      allOf:
        - $ref: "#/components/schemas/PegsRequest"
        - type: object
          properties:
            leave: { $ref: "#/components/schemas/PegsLeave" }
            include:
              description: The bulky parts wanted; `moves` unless given.
              type: array
              items: { $ref: "#/components/schemas/PegsPart" }
    PegsSolveReply:
      description: "`optimal` and `lower_bound` speak of what `minimize` names."
      allOf:
        - $ref: "#/components/schemas/SolveVerdict"
        - type: object
          properties:
            sweeps: { type: integer, format: int64, minimum: 0 }
            pegs_left: { type: integer, format: int64, minimum: 1, description: "With `leave: fewest`; `optimal` and `lower_bound` then speak of this." }
            moves: { $ref: "#/components/schemas/Jumps" }
            best_moves: { type: array, items: { $ref: "#/components/schemas/Jumps" }, description: Every best move before each move. }
            states: { type: array, items: { $ref: "#/components/schemas/Holes" }, description: The pegs of every position from the first to the last. }
        - oneOf:
            - allOf:
                - $ref: "#/components/schemas/Solved"
                - { type: object, required: [sweeps], properties: { sweeps: { type: integer, format: int64 } } }
            - $ref: "#/components/schemas/PegsUnsolvable"
            - $ref: "#/components/schemas/GaveUp"
    PegsUnsolvable:
      allOf:
        - $ref: "#/components/schemas/Unsolvable"
        - { type: object, properties: { reason: { enum: [position_class, exhausted] } } }

    PegsVerifyRequest:
      allOf:
        - $ref: "#/components/schemas/PegsRequest"
        - $ref: "#/components/schemas/VerifyFields"
        - $ref: "#/components/schemas/JumpsField"
    PegsVerifyReply:
      allOf:
        - $ref: "#/components/schemas/Replay"
        - type: object
          required: [sweeps, state]
          properties:
            sweeps: { type: integer, format: int64, minimum: 0 }
            best_sweeps: { type: integer, format: int64, minimum: 0 }
            state: { $ref: "#/components/schemas/Pegs", description: "The position after the legal moves, with its `finish` fixed." }
    PegsCountReply:
      allOf:
        - $ref: "#/components/schemas/CountVerdict"
        - oneOf:
            - $ref: "#/components/schemas/Counted"
            - allOf: [{ $ref: "#/components/schemas/PegsUnsolvable" }, { $ref: "#/components/schemas/NoneCounted" }]
            - $ref: "#/components/schemas/GaveUp"
    PegsReadReply:
      allOf:
        - $ref: "#/components/schemas/Pegs"
        - $ref: "#/components/schemas/Read"

    PegsDesign:
      allOf:
        - $ref: "#/components/schemas/PegsRules"
        - type: object
          properties:
            board: { $ref: "#/components/schemas/PegsBoard" }
            peg_count: { type: integer, format: int64, minimum: 1, description: Half the holes unless given. }
            difficulty: { $ref: "#/components/schemas/Difficulty" }
    PegsGenerateRequest:
      allOf:
        - $ref: "#/components/schemas/PegsDesign"
        - $ref: "#/components/schemas/GenerateFields"
        - $ref: "#/components/schemas/GenerateInclude"
        - $ref: "#/components/schemas/CommonFields"
    AboutPegs:
      allOf:
        - $ref: "#/components/schemas/About"
        - type: object
          required: [opening_jumps, random_win_rate, random_pegs_left]
          properties:
            sweeps: { type: integer, format: int64, minimum: 0, description: Only where they are minimized. }
            opening_jumps: { type: integer, format: int64, minimum: 0, description: The legal first jumps. }
            random_win_rate: { type: number, minimum: 0, maximum: 1, description: The share of random games that win. }
            random_pegs_left: { type: number, minimum: 1, description: The pegs that a random game leaves on average. }
            moves: { $ref: "#/components/schemas/Jumps", description: "With `include`: a solution." }
            best_moves: { type: array, items: { $ref: "#/components/schemas/Jumps" }, description: Every best move before each move. }
    PegsGenerateReply:
      allOf:
        - $ref: "#/components/schemas/Pegs"
        - type: object
          required: [about]
          properties:
            about: { $ref: "#/components/schemas/AboutPegs" }

    PegsDrawRequest:
      allOf:
        - $ref: "#/components/schemas/PegsRequest"
        - $ref: "#/components/schemas/PictureFields"
        - $ref: "#/components/schemas/JumpsField"
        - type: object
          properties:
            leave: { $ref: "#/components/schemas/PegsLeave" }

    # Books, batches and the service

    BarePuzzle:
      description: The puzzle alone, as a body may be.
      oneOf: [{ type: string }, { type: array, items: {} }]
    BookRequest:
      allOf:
        - type: object
          required: [sections]
          properties:
            title: { type: string, maxLength: 200, description: "In the Latin, Greek or Cyrillic alphabet." }
            paper: { type: string, description: "`a4` unless given; `a3`, `a5`, `letter`, `legal`, or a size such as `6x9in` or `148x210mm`." }
            margin_mm: { type: number, minimum: 0, description: 15 unless given. Nothing is printed there. }
            gutter_mm: { type: number, minimum: 0, description: "More margin on the left of odd pages, and on the right of even ones." }
            per_page: { type: integer, format: int64, minimum: 1, maximum: 6, description: "Puzzles to a page: 1 (unless given), 2, 4 or 6." }
            answers_per_page: { type: integer, format: int64, minimum: 0, maximum: 6, description: "1, 2, 4 (unless given) or 6. 0 leaves the answers out." }
            seed: { $ref: "#/components/schemas/Seed", description: "Puzzle n of the book, from 0, has this seed plus n." }
            sections:
              description: At most 1,000 puzzles in all. Each section starts a page.
              type: array
              minItems: 1
              items: { $ref: "#/components/schemas/BookSection" }
        - $ref: "#/components/schemas/CommonFields"
    BookSection:
      description: It has either `count` or `puzzles`.
      allOf:
        - type: object
          required: [family]
          properties:
            family: { type: string, enum: [maze, sliding, snake, pegs] }
            title: { type: string, maxLength: 200, description: "The heading of the section." }
            count: { type: integer, format: int64, minimum: 1, maximum: 1000, description: How many puzzles to generate. }
            generate: { description: "The fields of the family's `generate` that shape a puzzle." }
            last: { type: object, additionalProperties: { type: number }, description: Numbers of `generate` that the last puzzle reaches in even steps. }
            puzzles: { type: array, items: {}, minItems: 1, description: "Your own, each as the family's `solve` takes it." }
        - oneOf:
            - type: object
              required: [family]
              properties:
                family: { const: maze }
                generate: { $ref: "#/components/schemas/MazeDesign" }
                puzzles: { type: array, items: { oneOf: [{ $ref: "#/components/schemas/MazeSolveRequest" }, { $ref: "#/components/schemas/BarePuzzle" }] } }
            - type: object
              required: [family]
              properties:
                family: { const: sliding }
                generate: { $ref: "#/components/schemas/SlidingDesign" }
                puzzles: { type: array, items: { oneOf: [{ $ref: "#/components/schemas/SlidingSolveRequest" }, { $ref: "#/components/schemas/BarePuzzle" }] } }
            - type: object
              required: [family]
              properties:
                family: { const: snake }
                generate: { $ref: "#/components/schemas/SnakeDesign" }
                puzzles: { type: array, items: { oneOf: [{ $ref: "#/components/schemas/SnakeSolveRequest" }, { $ref: "#/components/schemas/BarePuzzle" }] } }
            - type: object
              required: [family]
              properties:
                family: { const: pegs }
                generate: { $ref: "#/components/schemas/PegsDesign" }
                puzzles: { type: array, items: { oneOf: [{ $ref: "#/components/schemas/PegsSolveRequest" }, { $ref: "#/components/schemas/BarePuzzle" }] } }

    BatchRequest:
      allOf:
        - $ref: "#/components/schemas/CommonFields"
        - type: object
          required: [requests]
          properties:
            requests:
              description: The items, each an `op` such as `maze/solve`, and its `body`.
              type: array
              maxItems: 10000
              items: { $ref: "#/components/schemas/BatchItem" }
    BatchItem:
      allOf:
        - type: object
          required: [op]
          properties:
            op: { type: string, description: An operation that answers in JSON. }
            body: { description: "That operation's fields, or its puzzle alone." }
        - oneOf:
            - { type: object, required: [op], properties: { op: { const: maze/solve }, body: { $ref: "#/components/schemas/MazeSolveRequest" } } }
            - { type: object, required: [op], properties: { op: { const: maze/verify }, body: { $ref: "#/components/schemas/MazeVerifyRequest" } } }
            - { type: object, required: [op], properties: { op: { const: maze/paths }, body: { $ref: "#/components/schemas/MazePathsRequest" } } }
            - { type: object, required: [op], properties: { op: { const: maze/count }, body: { $ref: "#/components/schemas/MazeRequest" } } }
            - { type: object, required: [op], properties: { op: { const: maze/routes }, body: { $ref: "#/components/schemas/MazeRoutesRequest" } } }
            - { type: object, required: [op], properties: { op: { const: maze/distances }, body: { $ref: "#/components/schemas/MazeDistancesRequest" } } }
            - { type: object, required: [op], properties: { op: { const: maze/reach }, body: { $ref: "#/components/schemas/GridMazeRequest" } } }
            - { type: object, required: [op], properties: { op: { const: maze/prepare }, body: { $ref: "#/components/schemas/GridMazeRequest" } } }
            - { type: object, required: [op], properties: { op: { const: maze/read }, body: { $ref: "#/components/schemas/MazeRequest" } } }
            - { type: object, required: [op], properties: { op: { const: maze/generate }, body: { $ref: "#/components/schemas/MazeGenerateRequest" } } }
            - { type: object, required: [op], properties: { op: { const: sliding/solve }, body: { $ref: "#/components/schemas/SlidingSolveRequest" } } }
            - { type: object, required: [op], properties: { op: { const: sliding/verify }, body: { $ref: "#/components/schemas/SlidingVerifyRequest" } } }
            - { type: object, required: [op], properties: { op: { const: sliding/read }, body: { $ref: "#/components/schemas/SlidingRequest" } } }
            - { type: object, required: [op], properties: { op: { const: sliding/generate }, body: { $ref: "#/components/schemas/SlidingGenerateRequest" } } }
            - { type: object, required: [op], properties: { op: { const: snake/solve }, body: { $ref: "#/components/schemas/SnakeSolveRequest" } } }
            - { type: object, required: [op], properties: { op: { const: snake/verify }, body: { $ref: "#/components/schemas/SnakeVerifyRequest" } } }
            - { type: object, required: [op], properties: { op: { const: snake/read }, body: { $ref: "#/components/schemas/SnakeRequest" } } }
            - { type: object, required: [op], properties: { op: { const: snake/generate }, body: { $ref: "#/components/schemas/SnakeGenerateRequest" } } }
            - { type: object, required: [op], properties: { op: { const: pegs/solve }, body: { $ref: "#/components/schemas/PegsSolveRequest" } } }
            - { type: object, required: [op], properties: { op: { const: pegs/verify }, body: { $ref: "#/components/schemas/PegsVerifyRequest" } } }
            - { type: object, required: [op], properties: { op: { const: pegs/count }, body: { $ref: "#/components/schemas/PegsRequest" } } }
            - { type: object, required: [op], properties: { op: { const: pegs/read }, body: { $ref: "#/components/schemas/PegsRequest" } } }
            - { type: object, required: [op], properties: { op: { const: pegs/generate }, body: { $ref: "#/components/schemas/PegsGenerateRequest" } } }
            - type: object
              required: [op, body]
              properties:
                op:
                  enum: [maze/solve, maze/verify, maze/paths, maze/count, maze/routes, maze/distances, maze/reach, maze/prepare, maze/read, maze/generate,
                    sliding/solve, sliding/verify, sliding/read,
                    snake/solve, snake/verify, snake/read,
                    pegs/solve, pegs/verify, pegs/count, pegs/read]
                body: { $ref: "#/components/schemas/BarePuzzle" }
    BatchReply:
      type: object
      required: [results, stats]
      properties:
        results: { type: array, items: { $ref: "#/components/schemas/BatchResult" }, description: "One for each request, in order." }
        stats: { $ref: "#/components/schemas/Stats" }
    BatchResult:
      allOf:
        - type: object
          required: [http_status, body]
          properties:
            http_status: { type: integer, format: int32 }
            body: { description: "That operation's reply, or a problem." }
        - oneOf:
            - { type: object, required: [http_status, body], properties: { http_status: { const: 200 }, body: { $ref: "#/components/schemas/ItemReply" } } }
            - type: object
              required: [http_status, body]
              properties: { http_status: { enum: [400, 404, 413, 422, 500, 503] }, body: { $ref: "#/components/schemas/Problem" } }
    ItemReply:
      anyOf:
        - $ref: "#/components/schemas/MazeSolveReply"
        - $ref: "#/components/schemas/MazeVerifyReply"
        - $ref: "#/components/schemas/MazePathsReply"
        - $ref: "#/components/schemas/MazeCountReply"
        - $ref: "#/components/schemas/MazeRoutesReply"
        - $ref: "#/components/schemas/MazeDistancesReply"
        - $ref: "#/components/schemas/MazeReachReply"
        - $ref: "#/components/schemas/MazePrepareReply"
        - $ref: "#/components/schemas/MazeReadReply"
        - $ref: "#/components/schemas/MazeGenerateReply"
        - $ref: "#/components/schemas/SlidingSolveReply"
        - $ref: "#/components/schemas/SlidingVerifyReply"
        - $ref: "#/components/schemas/SlidingReadReply"
        - $ref: "#/components/schemas/SlidingGenerateReply"
        - $ref: "#/components/schemas/SnakeSolveReply"
        - $ref: "#/components/schemas/SnakeVerifyReply"
        - $ref: "#/components/schemas/SnakeReadReply"
        - $ref: "#/components/schemas/SnakeGenerateReply"
        - $ref: "#/components/schemas/PegsSolveReply"
        - $ref: "#/components/schemas/PegsVerifyReply"
        - $ref: "#/components/schemas/PegsCountReply"
        - $ref: "#/components/schemas/PegsReadReply"
        - $ref: "#/components/schemas/PegsGenerateReply"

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
            body_bytes: { type: integer, format: int64 }
            json_depth: { type: integer, format: int64 }
            default_time_ms: { type: integer, format: int64 }
            max_time_ms: { type: integer, format: int64 }
            memory_bytes: { type: integer, format: int64, description: Of one request. }
            reply_bytes: { type: integer, format: int64 }
            grid_cells: { type: integer, format: int64 }
            sliding_cells: { type: integer, format: int64 }
            snake_length: { type: integer, format: int64 }
            peg_holes: { type: integer, format: int64 }
            batch_items: { type: integer, format: int64 }
            queries: { type: integer, format: int64 }
            listed_paths: { type: integer, format: int64 }
        api_key_required: { type: boolean }
    Problem:
      description: An RFC 9457 problem document.
      type: object
      required: [type, title, status, code, detail]
      properties:
        type: { type: string, format: uri, description: "`urn:puzzled:problem:` and the code." }
        title: { type: string }
        status: { type: integer, format: int32, description: The HTTP status. }
        code:
          description: Stable, so that a client can act on it.
          type: string
          enum: [malformed_json, duplicate_key, nesting_too_deep, empty_body, unauthorized, not_found, unknown_map,
            method_not_allowed, body_too_large, invalid_text, unknown_field, missing_field, invalid_field,
            conflicting_fields, invalid_puzzle, unsuitable_option, too_large, reply_too_large, time_limit,
            node_limit, memory_limit, exhausted, internal_error, queue_full, memory_busy, stopping, cancelled,
            rate_limited, malformed_body, unsupported_encoding, ambiguous_input, unclear_picture]
        detail: { type: string, minLength: 1, description: "What was found, where, and what is allowed." }
        pointer: { type: string, format: json-pointer, description: "The field at fault, such as `/grid/3`." }
        suggestions: { $ref: "#/components/schemas/Suggestions" }
