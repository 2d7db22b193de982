using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Coyote;
using UnityEngine;

/// <summary>Builds the scene that scene.ts wrote, plays it, and writes what the character did on each tick.</summary>
sealed class Play
{
    // In the order of an input's bits.
    static readonly string[] Keys = { "leftarrow", "rightarrow", "downarrow", "uparrow", "space", "x", "f", "v" };

    readonly List<Collider2D> solids = new List<Collider2D>();
    GameObject last;
    CoyoteCharacter character;

    public static void Run(string path)
    {
        Player.NewScene();
        var play = new Play();
        foreach (string line in File.ReadLines(path)) play.Take(line.Split(' '), path);
        if (Debug.Warnings.Count > 0) Console.WriteLine($"{Path.GetFileName(path)}: {Debug.Warnings[0]}");
    }

    public static Collider2D Solid(GameObject target, string kind)
    {
        var collider = target.AddComponent<Collider2D>();
        TriggerKind trigger;
        collider.usedByEffector = kind == "plank";
        collider.isTrigger = Enum.TryParse(kind, out trigger);
        if (kind == "plank") target.AddComponent<PlatformEffector2D>();
        if (kind == "barrier") target.AddComponent<CoyoteBarrier>();
        if (collider.isTrigger) target.AddComponent<CoyoteTrigger>().kind = trigger;
        if (kind == "coin") target.AddComponent<CoyoteCoin>();
        if (kind == "refill") target.AddComponent<CoyoteRefill>();
        if (kind == "crumbling") target.AddComponent<CoyoteCrumblingBlock>();
        if (kind == "enemy") target.AddComponent<CoyoteEnemy>();
        if (kind == "hazard") target.AddComponent<CoyoteHazard>();
        if (kind == "zone") target.AddComponent<CoyoteZone>();
        // As the editor does on adding it, which makes a trigger of what needs one.
        foreach (Component component in target.Components) Player.Send(component, "Reset");
        return collider;
    }

    static Vector2[] Points(string[] words, int from) => Enumerable.Range(0, (words.Length - from) / 2)
        .Select(index => new Vector2(float.Parse(words[from + 2 * index]), float.Parse(words[from + 2 * index + 1]))).ToArray();

    void Take(string[] words, string path)
    {
        switch (words[0])
        {
            case "physics":
                Physics2D.defaultContactOffset = float.Parse(words[1]);
                Physics2D.Skin = float.Parse(words[2]);
                break;
            case "collider":
                last = new GameObject(words[1], Points(words, 2)[0]);
                Collider2D collider = Solid(last, words[1]);
                if (words[1] == "solid") solids.Add(collider);
                break;
            case "shape":
                last.transform.GetComponent<Collider2D>().Outlines.Add(Points(words, 1));
                break;
            case "platform":
                var platform = last.AddComponent<CoyotePlatform>();
                platform.speed = float.Parse(words[1]);
                platform.pause = float.Parse(words[2]);
                platform.phase = float.Parse(words[3]);
                platform.loops = bool.Parse(words[4]);
                platform.stops = Points(words, 5);
                break;
            case "zone":
                var zone = last.transform.GetComponent<CoyoteZone>();
                zone.kind = Program.Named<ZoneKind>(words[1]);
                zone.modifier = Program.ModifierOf(words.Skip(1).ToArray());
                break;
            case "character":
                character = new GameObject("Character", Points(words, 6)[0]).AddComponent<CoyoteCharacter>();
                character.tuning = Program.LoadTuning(Path.ChangeExtension(path, "asset"));
                character.withAbilities = Program.Named<Abilities>(words[1]);
                character.withoutAbilities = Program.Named<Abilities>(words[2]);
                character.startsFacingLeft = words[3] == "-1";
                character.setsFixedTimestep = bool.Parse(words[4]);
                character.diesOfFalling = true;
                character.fallLimit = float.Parse(words[5]);
                break;
            default:
                character.readsControls = words[0] == "keys";
                using (var output = new BinaryWriter(File.Create(Path.ChangeExtension(path, "out"))))
                    Perform(words.Skip(1).Select(int.Parse).ToArray(), output);
                break;
        }
    }

    void Perform(int[] inputs, BinaryWriter output)
    {
        int tick = 0;
        long queries = Physics2D.Queries;
        // What happens between two ticks, such as a crush, is only told by these.
        Events between = Events.None;
        character.events.died.AddListener(() => between |= Events.Died);
        character.events.finished.AddListener(() => between |= Events.Finished);
        character.Ticked += events =>
        {
            if (tick == inputs.Length) return;
            Vector2 place = character.Position;
            double[] values = { place.x, place.y, (uint)(events | between), (int)character.State.Mode, IsInSolid() ? 1 : 0, Physics2D.Queries - queries };
            Array.ForEach(values, output.Write);
            queries = Physics2D.Queries;
            between = Events.None;
            if (++tick < inputs.Length) Give(inputs[tick], inputs[tick - 1]);
        };
        Give(inputs[0], 0);
        // Frames are short enough for one to see each change of the keys.
        for (int frame = 0; tick < inputs.Length; frame++)
        {
            if (frame > 4 * inputs.Length) throw new InvalidOperationException($"The character stopped at tick {tick}");
            Player.Frame(1 / (2.4 * character.tuning.tickRate));
        }
    }

    void Give(int keys, int before)
    {
        if (character.readsControls)
        {
            for (int bit = 0; bit < Keys.Length; bit++) Devices.Set(Keys[bit], (keys >> bit & 1) != 0);
            return;
        }
        character.Input = new FrameInput
        {
            X = (keys >> 1 & 1) - (keys & 1), Y = (keys >> 3 & 1) - (keys >> 2 & 1), JumpDown = (keys & ~before & 16) != 0,
            JumpUp = (before & ~keys & 16) != 0, DashDown = (keys & 32) != 0, Run = (keys & 64) != 0, Grab = (keys & 128) != 0,
        };
    }

    // By more than 1/32 of a tile.
    bool IsInSolid()
    {
        CoyoteTuning tuning = character.tuning;
        float lowered = (float)character.State.Lowered / 2, slack = (float)tuning.tileSize / 32;
        Vector2 centre = character.Position - new Vector2(0, lowered);
        var half = new Vector2((float)tuning.halfWidth - slack, (float)tuning.halfHeight - lowered - slack);
        foreach (Collider2D solid in solids)
        {
            foreach (Shape shape in solid.Shapes)
            {
                if (shape.IsNear(centre, half, 0)) return true;
            }
        }
        return false;
    }
}
