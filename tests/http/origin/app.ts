// A web page's use of the API, through the client of docs/clients.md. Each line marked as an
// expected error fails the type check if the types ever stop catching that mistake.
import { connect, type Reply, type Schemas } from "./puzzled.js";

type Api = ReturnType<typeof connect>;

function dataOf<Data>({ data, error }: { data?: Data; error?: Schemas["Problem"] }): Data {
  if (!data) throw new Error(error?.detail);
  return data;
}

function describe(reply: Reply<"/v1/sliding/solve">): string {
  // @ts-expect-error: only a solution is sure to have steps
  reply.steps satisfies number;
  switch (reply.status) {
    case "solved":
      return `${reply.steps satisfies number} steps: ${reply.moves?.join("")}`;
    case "unsolvable":
      return reply.reason satisfies "parity";
    case "gave_up":
      return reply.reason satisfies Schemas["Limit"];
  }
}

async function slide(api: Api, tiles: string): Promise<string> {
  const { data, error } = await api.post("/v1/sliding/solve", { tiles });
  return data ? describe(data) : `${error.code} at ${error.pointer}`;
}

// Cells are arrays and moves are names, with no cast.
async function walkGrid(api: Api) {
  const maze = dataOf(await api.post("/v1/maze/generate", { width: 5, height: 4, seed: 1 }));
  const { path = [], moves = [] } = dataOf(await api.post("/v1/maze/solve", maze));
  const { solved, state } = dataOf(await api.post("/v1/maze/verify", { ...maze, moves }));
  moves satisfies string[];
  return { solved, firstRow: path[0][0], lastColumn: state.start?.[1] };
}

// Rooms and moves are numbers.
async function walkTiling(api: Api) {
  const maze = dataOf(await api.post("/v1/maze/generate", { tiling: "hex", width: 2, height: 2, seed: 1 }));
  const { moves = [] } = dataOf(await api.post("/v1/maze/solve", maze));
  const { state } = dataOf(await api.post("/v1/maze/verify", { ...maze, moves }));
  return { lastRoom: Math.max(...moves), reached: state.start satisfies number | undefined };
}

async function sendFiles(api: Api) {
  const text = "S.#\n#.#\n#.G\n";
  const drawn = dataOf(await api.postFile("/v1/maze/draw", text, { format: "png", solution: true }));
  const plain = dataOf(await api.postFile("/v1/maze/draw", ".#\n..\n", { format: "png", cell_size: 1 }));
  const form = new FormData();
  form.set("file", new File([text], "maze.txt"));
  const gzip = await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"))).blob();
  const steps = [];
  for (const file of [text, form, gzip]) steps.push(dataOf(await api.postFile("/v1/maze/solve", file, {})).steps);
  const read = dataOf(await api.postFile("/v1/maze/read", await plain.blob(), { picture: "cells" }));
  const snake = dataOf(await api.postFile("/v1/snake/solve", "G..\n...\n", { body: [[0, 2], [1, 2]] }));
  const picture = [(await drawn.blob()).type, drawn.headers.get("X-Puzzle-Status")];
  return { steps, picture, read: read.about.form, snake: snake.moves };
}

async function askMany(api: Api) {
  const { results } = dataOf(await api.post("/v1/batch", {
    requests: [{ op: "sliding/solve", body: "123x46758" }, { op: "pegs/solve", body: { hole: 16 } }],
  }));
  const items = results.map((result) =>
    result.http_status === 200 ? describe(result.body as Reply<"/v1/sliding/solve">) : result.body.code);
  const stream = dataOf(await api.post("/v1/snake/generate", { count: 3, seed: 1 }));
  const book = dataOf(await api.post("/v1/book", { sections: [{ family: "maze", count: 1, generate: { width: 3 } }] }));
  return { items, lines: (await stream.text()).trim().split("\n").length, book: (await book.text()).slice(0, 4) };
}

export function neverCalled({ post }: Api) {
  // @ts-expect-error: there is no such operation
  post("/v1/batch", { requests: [{ op: "chess/solve", body: {} }] });
  // @ts-expect-error: the field is another family's
  post("/v1/batch", { requests: [{ op: "pegs/solve", body: { hole: 1, diagonal: "always" } }] });
  // @ts-expect-error: likewise
  post("/v1/book", { sections: [{ family: "pegs", count: 1, generate: { board: "english", width: 3 } }] });
  // @ts-expect-error: a member is misspelt
  post("/v1/maze/solve", { grid: ["S.G"], portals: [{ from: [0, 0], to: [0, 2], both_way: true }] });
}

export async function play(baseUrl: string, key: string) {
  const api = connect(baseUrl, { Authorization: `Bearer ${key}` });
  return {
    solvable: await slide(api, "1 2 3 x 4 6 7 5 8"),
    unsolvable: await slide(api, "2 1 3 4 5 6 7 8 x"),
    invalid: await slide(api, "1 1 3 4 5 6 7 8 x"),
    grid: await walkGrid(api),
    tiling: await walkTiling(api),
    files: await sendFiles(api),
    many: await askMany(api),
  };
}
