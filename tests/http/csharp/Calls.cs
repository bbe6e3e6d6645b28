// Calls of every family through NSwag's client. Each prints one line, which csharp.test.js checks.
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;
using Newtonsoft.Json.Serialization;
using Puzzled;

static class Calls
{
    static void Print(string name, params object[] values) =>
        Console.WriteLine($"{name}: {JsonConvert.SerializeObject(values)}");

    static async Task<string> Start(FileResponse file)
    {
        using (file)
        {
            return (await new StreamReader(file.Stream).ReadToEndAsync())[..4];
        }
    }

    static async Task Mazes(Client api)
    {
        var maze = await api.MazeGenerateAsync(body: new() { Width = 3, Height = 2, Seed = uint.MaxValue });
        var found = await api.MazeSolveAsync(body: new() { Grid = maze.Grid, Start = maze.Start, Goal = maze.Goal });
        var replay = await api.MazeVerifyAsync(
            body: new() { Grid = maze.Grid, Start = maze.Start, Goal = maze.Goal, Moves = [.. found.Moves] });
        Print("maze", maze.About.Seed, found.Path[^1][1], replay.Solved, replay.State.Start);

        var cut = await api.MazeSolveAsync(body: new() { Grid = "S.#G\n..#.", Closest = true });
        Print("unsolvable", cut.Status == Status.Unsolvable, cut.Reason, cut.Closest.Goal);

        var stairs = await api.MazeSolveAsync(body: new()
        {
            Levels = [new[] { "S.#" }, new[] { "#.G" }],
            Stairs = [[0, 0, 1]],
            Diagonal = Diagonal.No_corner_cutting,
            Include = [MazePart.Moves],
        });
        Print("stairs", stairs.Moves, stairs.Path);

        var field = await api.MazeDistancesAsync(body: new() { Grid = new[] { new[] { 0, 0, 1 } }, Goal = [0, 0] });
        Print("distances", field.Distances);
        Print("svg", await Start(await api.MazeDrawAsync(body: new() { Grid = maze.Grid })));
    }

    static async Task Tiling(HttpClient http, string url)
    {
        async Task<string> Post(string operation, string json) =>
            await (await http.PostAsync($"{url}/v1/maze/{operation}", new StringContent(json))).Content.ReadAsStringAsync();

        var request = new MazeGenerateRequest { Tiling = Puzzled.Tiling.Hex, Width = 2, Height = 2, Seed = 1 };
        var maze = await Post("generate", JsonConvert.SerializeObject(request));
        Print("tiling", JsonConvert.DeserializeObject<TilingSolveReply>(await Post("solve", maze)).Path);
    }

    static async Task OtherFamilies(Client api)
    {
        var board = await api.SlidingGenerateAsync(body: new() { Steps = 12, Seed = 1, Goal = "snail" });
        var slid = await api.SlidingSolveAsync(body: new() { Tiles = board.Tiles, Goal = board.Goal });
        var asText = await api.SlidingVerifyAsync(
            body: new() { Tiles = [[1, 2], [0, 3]], AdditionalProperties = { ["moves"] = "right" } });
        Print("sliding", slid.Steps, slid.Optimal, asText.State.Tiles);

        var snake = await api.SnakeSolveAsync(body: new() { Rows = 2, Cols = 2, Body = [[0, 1], [0, 0]] });
        Print("snake", snake.Moves, snake.Path[1]);

        var jumped = await api.PegsVerifyAsync(body: new() { Board = PegsBoard.Triangle5, Hole = 1, Moves = [[4, 1]] });
        var counted = await api.PegsCountAsync(body: new() { Board = PegsBoard.Triangle5, Hole = 1 });
        var stopped = await api.PegsSolveAsync(body: new() { Board = PegsBoard.English, Node_limit = 3 });
        Print("pegs", jumped.State.Finish, counted.Count, stopped.Status == Status.Gave_up, stopped.Reason);
        Print("judge", await api.SlidingJudgeAsync(body: "1 2 3 x 4 6 7 5 8\n"));
    }

    static async Task Service(Client api)
    {
        var batch = await api.BatchAsync(
            body: new() { Requests = [new() { Op = "pegs/solve", Body = new PegsSolveRequest { Hole = 5 } }] });
        Print("batch", ((JObject)batch.Results.Single().Body).ToObject<PegsSolveReply>().Moves[0]);

        var section = new BookSection { Family = Family.Maze, Count = 1, Generate = new MazeDesign { Width = 3 } };
        Print("book", await Start(await api.BookAsync(body: new() { Sections = [section] })));
        Print("service", (await api.DescribeServiceAsync()).Limits.Peg_holes);
        try
        {
            await api.PegsSolveAsync(body: new() { Hole = 16 });
        }
        catch (ApiException<Problem> refusal)
        {
            Print("refusal", refusal.Result.Code == ProblemCode.Invalid_field, refusal.Result.Pointer);
        }
    }

    // The members of each generated class, by their names in JSON.
    static void PrintMembers()
    {
        var contracts = JsonSerializer.CreateDefault().ContractResolver;
        var classes = typeof(Client).Assembly.GetTypes().Where(type => type.Name.EndsWith("Request") || type.Name.EndsWith("Reply"));
        Print("members", classes.ToDictionary(
            type => type.Name,
            type => ((JsonObjectContract)contracts.ResolveContract(type)).Properties.Select(member => member.PropertyName)));
    }

    public static async Task Run(string url)
    {
        using var http = new HttpClient();
        var api = new Client(http) { BaseUrl = url };
        await Mazes(api);
        await Tiling(http, url);
        await OtherFamilies(api);
        await Service(api);
        PrintMembers();
    }
}
