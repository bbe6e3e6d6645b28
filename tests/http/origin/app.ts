// A web page's use of the API, through a client generated from openapi.yaml. Each line marked as an
// expected error fails the type check if the types ever stop catching that mistake.
import createClient from "openapi-fetch";

import type { components, paths } from "./api.js";

type Schemas = components["schemas"];

function describe(reply: Schemas["SlidingSolveReply"]): string {
  // @ts-expect-error: only a solution has steps
  void reply.steps;
  switch (reply.status) {
    case "solved":
      // @ts-expect-error: a solution has no reason
      void reply.reason;
      return `${reply.steps} steps: ${reply.moves?.join("")}`;
    case "unsolvable":
      return reply.reason satisfies "parity";
    case "gave_up":
      return reply.reason satisfies Schemas["Limit"];
  }
}

export async function play(baseUrl: string, key: string) {
  const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${key}` } });

  async function slide(tiles: string): Promise<string> {
    const { data, error } = await api.POST("/v1/sliding/solve", { body: { tiles } });
    return data ? describe(data) : `${error.code} at ${error.pointer}`;
  }

  const { data: maze } = await api.POST("/v1/maze/generate", { body: { width: 5, height: 4, seed: 1 } });
  if (!maze) throw new Error("No maze was generated");
  const { data: solution } = await api.POST("/v1/maze/solve", { body: maze, params: { query: { include: "moves" } } });
  if (solution?.status !== "solved") throw new Error("The maze was not solved");
  const { data: replay } = await api.POST("/v1/maze/verify", { body: { ...maze, moves: solution.moves } });
  const picture = await api.POST("/v1/maze/draw", {
    body: { ...maze, format: "png", solution: true },
    parseAs: "blob",
  });

  // @ts-expect-error: there is no such board
  const wrongBoard = await api.POST("/v1/pegs/solve", { body: { board: "chess" } });

  return {
    solvable: await slide("1 2 3 x 4 6 7 5 8"),
    unsolvable: await slide("2 1 3 4 5 6 7 8 x"),
    invalid: await slide("1 1 3 4 5 6 7 8 x"),
    mazeIsSolved: replay?.solved && replay.steps === maze.about.steps,
    picture: [picture.data?.type, picture.response.headers.get("X-Puzzle-Status")],
    wrongBoard: wrongBoard.error?.status,
  };
}
