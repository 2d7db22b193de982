using System;
using System.Collections.Generic;
using Coyote;
using UnityEngine;

/// <summary>Own moves, suspending and modifiers, and the manual's recipes for them.</summary>
sealed partial class Scenes
{
    /// <summary>It starts on grab, hands back on run, and keeps count.</summary>
    sealed class Probe : CoyoteMove
    {
        public Vector2 Speed = new Vector2(5, 0);
        public int Begun, Steps, Ended;
        /// <summary>For Begin, Step and End.</summary>
        public readonly Action[] Hooks = new Action[3];

        public override bool Starts(CoyoteCharacter character, FrameInput input) => input.Grab;

        public override void Begin(CoyoteCharacter character)
        {
            Begun++;
            Hooks[0]?.Invoke();
        }

        public override bool Step(CoyoteCharacter character, FrameInput input, float seconds)
        {
            Steps++;
            character.Velocity = Speed;
            Hooks[1]?.Invoke();
            return !input.Run;
        }

        public override void End(CoyoteCharacter character)
        {
            Ended++;
            Hooks[2]?.Invoke();
        }
    }

    Probe NewProbe() => character.gameObject.AddComponent<Probe>();

    void HoldUntil(Func<bool> isDone, params string[] keys)
    {
        for (int frame = 0; frame < 500 && !isDone(); frame++) Hold(0.001, keys);
    }

    public string MovesInOrder()
    {
        Probe first = NewProbe(), second = NewProbe();
        Put(0, 9);
        Hold(0.2, "v");
        string running = $"{character.PoseName} {character.Velocity.y}";
        HoldUntil(() => first.Ended > 0, "f");
        string after = $"{first.Begun} {first.Ended} {second.Begun} {character.PoseName} {character.Velocity.x > 2}";
        first.enabled = false;
        Hold(0.1, "v");
        return $"{running} | {after} | {character.Move == second}";
    }

    public string MovesEnd()
    {
        Probe probe = null;
        Action[] ways =
        {
            character.EndMove, character.Die, character.Respawn, character.Stomp, () => character.Suspend(), () => character.Bounce(9),
            () => character.KnockBack(new Vector2(1, 1)), () => probe.enabled = false, () => character.enabled = false,
        };
        var faults = new List<string>();
        for (int run = 0; run < 3 * ways.Length; run++)
        {
            probe = NewProbe();
            Hold(0.05);
            probe.Hooks[run % 3] = ways[run / 3];
            heard.Clear();
            character.StartMove(probe);
            Hold(0.05);
            if (run % 3 == 2) ways[run / 3]();
            if (character.Move != null || probe.Begun != 1 || probe.Ended != 1 || heard.FindAll("died".Equals).Count > 1) faults.Add($"{run}");
            character.enabled = true;
            character.Respawn();
        }
        character.StartMove(probe = NewProbe());
        Player.Destroy(character.gameObject);
        return string.Join(" ", faults) + (probe.Ended == 1 ? "" : "destroyed");
    }

    public string MovesMeetTheLevel()
    {
        var seen = new List<string>();
        foreach (string kind in new[] { "Spring", "enemy", "Hazard" })
        {
            float x = 10 + 10 * seen.Count;
            Block(kind, x, 0, x + 1, 0.8f);
            Probe probe = NewProbe();
            probe.Speed = new Vector2(0, -5);
            probe.Hooks[2] = () => character.Velocity = Vector2.zero;
            character.Home = new Vector2(0, 1);
            Put(x + 0.5f, 2);
            character.StartMove(probe);
            HoldUntil(() => character.Move == null);
            Hold(0.03);
            seen.Add($"{probe.Ended} {character.Velocity.y > 2}");
        }
        return string.Join(" ", seen);
    }

    public string MovesPushed()
    {
        Probe probe = NewProbe();
        probe.Hooks[1] = () => character.Push(new Vector2(0, 1));
        Hold(0.2, "v");
        bool ranOn = probe.Begun == 1 && character.Velocity.y == 1;
        character.Velocity += new Vector2(1, 0);
        return $"{ranOn} {character.Move != null}";
    }

    public string MovesHandOver()
    {
        Probe first = NewProbe(), second = NewProbe();
        first.Hooks[1] = () => character.StartMove(second);
        HoldUntil(() => first.Steps > 0, "v");
        string handed = $"{first.Ended} {second.Steps > 0}";
        second.Hooks[2] = () => character.StartMove(second);
        Hold(0.1, "f");
        character.Die();
        return $"{handed} {character.Move == null && second.Begun == second.Ended}";
    }

    public string MovesPlace()
    {
        Block("solid", 3, 0, 4, 9);
        Probe blink = NewProbe();
        blink.Speed = Vector2.zero;
        blink.Hooks[1] = () => character.Position = new Vector2(9, character.Position.y);
        Hold(0.1);
        Hold(0.1, "v");
        Hold(0.3, "f");
        float x = character.Position.x;
        character.Die();
        return $"{x} {character.Position.x}";
    }

    public string Suspended()
    {
        Block("solid", 3, 0, 6, 9);
        Block("Hazard", 8, 0, 9, 9);
        Block("coin", 10, 0, 11, 9);
        Listener gate = Trigger(12, 0, 13, 9).AddComponent<Listener>();
        Hold(0.1);
        character.Suspend();
        character.Suspend("Pipe");
        character.Die();
        character.Push(new Vector2(0, 9));
        for (int step = 0; step <= 40; step++)
        {
            Put(step / 2f, 0.5f);
            Hold(0.03, "space", "x", "d");
        }
        string still = $"{character.PoseName} {character.Velocity.y} {Math.Abs(Feet - 0.5) < 1e-5} {gate.Entries}";
        Hold(0.03);
        Devices.Set("space", true);
        character.Resume();
        character.Resume();
        Hold(0.5, "space");
        string resumed = $"{character.Position.x:F2} {Feet:F2} {character.State.JumpHeld} {Heard}";
        character.Suspend();
        character.Respawn();
        return $"{still} | {resumed} | {character.IsSuspended}";
    }

    public string Modifiers()
    {
        var other = new GameObject("Other", new Vector2(20, (float)tuning.halfHeight)).AddComponent<CoyoteCharacter>();
        other.tuning = tuning;
        tuning.airJumps = 1;
        character.AddModifier("a", Adjustment.Set(Parameter.AirJumps, 2));
        character.AddModifier("b", Adjustment.Scale(Parameter.AirJumps, 2));
        Hold(0.1);
        var seen = new List<int> { character.AirJumpsLeft, other.AirJumpsLeft };
        character.AddModifier("a", Adjustment.Set(Parameter.AirJumps, 1));
        seen.Add(character.AirJumpsLeft);
        character.Die();
        character.tuning = Program.LoadTuning(asset);
        Hold(0.1);
        seen.Add(character.AirJumpsLeft);
        CoyoteZone zone = Zone(ZoneKind.Custom, 0, Adjustment.Set(Parameter.AirJumps, 5));
        Hold(0.1);
        seen.Add(character.AirJumpsLeft);
        zone.enabled = false;
        character.tuning = tuning;
        foreach (string name in new[] { "a", "b", "b" }) character.RemoveModifier(name);
        Hold(0.1);
        return $"{string.Join(" ", seen)} {character.AirJumpsLeft} {character.HasModifier("a")}";
    }

    public string WrongModifiers()
    {
        var messages = new List<string>();
        character.AddModifier("a", Adjustment.Set(Parameter.AirJumps, 3));
        foreach (Action wrong in new Action[]
        {
            () => character.AddModifier("a", Adjustment.Set(Parameter.None, 1)),
            () => character.AddModifier("a", Adjustment.Set(Parameter.AirJumps, 1.5)),
            () => character.AddModifier("a", Adjustment.Set(Parameter.TopSpeed, -1)),
            () => character.AddModifier("a", Adjustment.Scale(Parameter.Gravity, double.NaN)),
            () => character.AddModifier("a", new Modifier { flowX = 101 }),
        })
        {
            try { wrong(); }
            catch (ArgumentException error) { messages.Add(error.Message); }
        }
        Hold(0.1);
        return $"{string.Join(" ", messages)} {character.AirJumpsLeft}";
    }

    public string GrappleRecipe()
    {
        var hook = new Vector2(5, 7);
        character.gameObject.AddComponent<Grapple>().hook = new GameObject("Hook", hook).transform;
        Hold(0.1, "v");
        string pose = character.PoseName;
        HoldUntil(() => character.Move == null, "v");
        return $"{pose} {Vector2.Distance(character.Position, hook) < 0.5} {character.Velocity.y > 10}";
    }

    public string RollRecipe()
    {
        Block("solid", 2, 0.7f * 2 * (float)tuning.halfHeight, 12, 5);
        character.gameObject.AddComponent<Roll>();
        Hold(0.1);
        Hold(0.1, "x");
        string pose = character.PoseName;
        Hold(1);
        return $"{pose} {character.Position.x > 5} {character.PoseName} {character.HasModifier("roll")} {Heard}";
    }

    public string CutsceneRecipe()
    {
        Block("solid", 4, 0, 5, 9);
        Block("Hazard", 6, 0, 7, 9);
        Trigger(2, 0, 3, 2).AddComponent<Cutscene>().exit = new GameObject("Exit", new Vector2(10, 1)).transform;
        Hold(0.6, "d");
        string pose = character.PoseName;
        Hold(2);
        return $"{pose} {character.Position.x:F1} {Feet:F2} {character.IsSuspended} {Heard}";
    }

    public string PowerUpRecipe()
    {
        GameObject boots = Trigger(2, 0, 3, 2);
        boots.AddComponent<SpriteRenderer>();
        boots.AddComponent<PowerUp>();
        Hold(1, "d");
        string worn = $"{character.Velocity.x / tuning.topSpeed:F1} {character.AirJumpsLeft}";
        Hold(10);
        return $"{worn} {character.HasModifier("boots")}";
    }

    public string StompRecipe()
    {
        var first = Trigger(-0.5f, 0, 0.5f, 1).AddComponent<Stomp>();
        Trigger(5, 0, 6, 1).AddComponent<Stomp>();
        character.respawns = false;
        Put(0, 3);
        HoldUntil(() => first == null);
        Hold(0.03);
        bool bounced = character.Velocity.y > 2;
        Hold(1);
        heard.Clear();
        Hold(1, "d");
        return $"{first == null} {bounced} {Heard}";
    }
}
