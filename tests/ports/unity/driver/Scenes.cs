using System;
using System.Collections.Generic;
using System.Reflection;
using Coyote;
using UnityEngine;
using UnityEngine.Events;

/// <summary>Small scenes, as a game would use the component. Each prints a line of what it saw, for package.test.ts to judge.</summary>
sealed partial class Scenes
{
    readonly CoyoteTuning tuning;
    readonly CoyoteCharacter character;
    string asset;
    readonly List<string> heard = new List<string>();

    public static void Run(string asset, string guid)
    {
        foreach (MethodInfo scene in typeof(Scenes).GetMethods(BindingFlags.Instance | BindingFlags.Public | BindingFlags.DeclaredOnly))
        {
            Player.NewScene();
            var scenes = new Scenes(Program.LoadTuning(asset)) { asset = asset };
            UnityEditor.AssetDatabase.Assets[guid] = scenes.tuning;
            Console.WriteLine($"{scene.Name}: {scene.Invoke(scenes, null)}");
        }
    }

    // It stands at 0, on a floor whose top is at 0.
    Scenes(CoyoteTuning tuning)
    {
        this.tuning = tuning;
        Block("solid", -50, -1, 50, 0);
        character = new GameObject("Hero", new Vector2(0, (float)tuning.halfHeight)).AddComponent<CoyoteCharacter>();
        character.tuning = tuning;
        foreach (FieldInfo field in typeof(CoyoteEvents).GetFields())
        {
            (field.GetValue(character.events) as UnityEvent)?.AddListener(() => heard.Add(field.Name));
            (field.GetValue(character.events) as UnityEvent<float>)?.AddListener(speed => heard.Add(speed > 5 ? "landedHard" : field.Name));
        }
    }

    double Feet => character.Position.y - tuning.halfHeight;
    string Heard => string.Join(" ", heard);

    static GameObject Block(string kind, float left, float bottom, float right, float top)
    {
        var block = new GameObject(kind, Vector2.zero);
        Play.Solid(block, kind).Outlines.Add(new[] { new Vector2(left, bottom), new Vector2(right, bottom), new Vector2(right, top), new Vector2(left, top) });
        return block;
    }

    /// <summary>Holds keys for a time, and returns the highest that the feet got.</summary>
    double Hold(double seconds, params string[] keys)
    {
        double highest = double.NegativeInfinity;
        foreach (string key in keys) Devices.Set(key, true);
        for (int frame = 0; frame < seconds * 144; frame++)
        {
            Player.Frame(1 / 144.0);
            highest = Math.Max(highest, Feet);
        }
        foreach (string key in keys) Devices.Set(key, false);
        return highest;
    }

    public string FirstJump()
    {
        character.tuning = null;
        character.transform.localScale = new Vector3(-2, 2, 1);
        Player.Send(character, "Reset");
        var kind = character.GetComponent<Rigidbody2D>().bodyType;
        float width = character.GetComponent<BoxCollider2D>().size.x * 2;
        Hold(0.1);
        return $"{kind} {width:F2} {Hold(1.5, "space"):F2}";
    }

    public string NoTuning()
    {
        character.tuning = null;
        Hold(0.2);
        return $"{Hold(1.5, "space") - Feet:F2}";
    }

    public string ControlsOff()
    {
        Hold(0.5, "d");
        character.readsControls = false;
        Hold(0.5);
        return $"{character.Velocity.x} {character.Pose}";
    }

    public string KnockedBack()
    {
        Hold(0.5, "d");
        float from = character.Position.x;
        character.KnockBack(new Vector2(-12, 0), 0.5f);
        Hold(0.5, "d");
        return $"{character.Position.x - from:F0}";
    }

    public string Corpse()
    {
        character.respawns = false;
        Hold(0.5, "d");
        character.Die();
        return $"{character.Velocity.x} {character.Pose}";
    }

    public string BeforeAwake() => $"{character.Position.x} {character.Pose}";

    public string EveryEvent()
    {
        character.withAbilities = Abilities.Dashes;
        Block("plank", -1, 1.75f, 1, 2);
        Block("Checkpoint", 8, 0, 9, 1);
        Block("Goal", 10, 0, 11, 1);
        Block("Spring", 12, 0, 13, 0.3f);
        Block("Hazard", 14, 0, 15, 20);
        Hold(0.1);
        Hold(1.2, "space");
        Hold(0.1);
        Hold(0.8, "s", "space");
        Hold(0.5, "x");
        for (int frame = 0; frame < 500 && !heard.Contains("respawned"); frame++) Hold(0.01, "d");
        return $"{Heard} at {character.Position.x:F1}";
    }

    public string WaitingDead()
    {
        character.respawns = false;
        Hold(0.1);
        character.Die();
        Hold(0.3, "space", "d");
        Hold(0.1);
        string dead = $"{character.IsDead} {character.Position.x}";
        character.Respawn();
        Hold(0.3);
        return $"{dead} {Heard}";
    }

    public string Paused()
    {
        Hold(0.1);
        Time.timeScale = 0;
        Hold(0.1, "space");
        Time.timeScale = 1;
        Hold(0.3);
        return Heard;
    }

    public string ShortTap()
    {
        Hold(0.1);
        Hold(0, "space");
        Hold(0.1);
        return Heard;
    }

    public string Timestep()
    {
        Hold(0.1);
        float unasked = Time.fixedDeltaTime;
        character.setsFixedTimestep = true;
        Hold(0.1);
        float set = Time.fixedDeltaTime;
        Time.fixedDeltaTime = 0.01f;
        Hold(0.1);
        return $"{1 / unasked:F0} {1 / set:F0} {1 / Time.fixedDeltaTime:F0} {Debug.Messages.Count}";
    }

    public string Teleport()
    {
        Hold(0.1);
        character.transform.position = new Vector3(20, 3, -1);
        Hold(1);
        return $"{character.Position.x} {Feet:F2} {character.transform.position.z}";
    }

    public string DrawnOnLift()
    {
        GameObject lift = Block("solid", -1, -1, 1, 0);
        lift.AddComponent<CoyotePlatform>().stops = new[] { new Vector2(10, 20) };
        Hold(0.5);
        Vector2 seat = (Vector2)character.transform.position - lift.transform.position;
        float slip = 0;
        for (int frame = 0; frame < 200; frame++)
        {
            Hold(0.001);
            slip = Math.Max(slip, Vector2.Distance((Vector2)character.transform.position - lift.transform.position, seat));
        }
        return $"{Feet > 3} {Math.Abs(seat.y - tuning.halfHeight):F3} {slip:F3}";
    }

    public string GroundDestroyed()
    {
        GameObject ledge = Block("solid", -1, 2, 1, 3);
        character.transform.position = new Vector3(0, 4, 0);
        Hold(0.5);
        double before = Feet;
        Player.Destroy(ledge);
        Hold(1);
        return $"{before:F2} {Feet:F2}";
    }

    public string Crushed()
    {
        character.respawns = false;
        Block("solid", -3, 2, 3, 3).AddComponent<CoyotePlatform>().stops = new[] { new Vector2(0, -2) };
        Hold(1);
        return $"{Heard} {Debug.Warnings.Count}";
    }

    public string ShutIn()
    {
        character.solidLayers = 1;
        Block("barrier", -30, -30, 30, 30);
        Hold(0.2);
        return string.Join(" | ", Debug.Warnings);
    }

    public string PassedThrough()
    {
        character.solidLayers = 1;
        Block("solid", 2, 0, 3, 5).Layer = 6;
        Block("Hazard", 4, 0, 5, 5).transform.GetComponent<CoyoteTrigger>().enabled = false;
        Block("solid", 6, 0, 7, 5);
        Hold(1.5, "d");
        return $"{character.Position.x + tuning.halfWidth:F2} {Heard}";
    }

    public string SteepSlope()
    {
        Play.Solid(new GameObject("Cliff", Vector2.zero), "solid").Outlines.Add(new[] { new Vector2(2, 0), new Vector2(5, 0), new Vector2(5, 6) });
        double walked = Hold(1, "d");
        character.transform.position = new Vector3(3.5f, 6, 0);
        Hold(2);
        return $"{walked:F1} {Feet:F1}";
    }

    /// <summary>How many runs over a crest leave the ground, of 200 that each meet it at another part of a step.</summary>
    public string Crest()
    {
        Play.Solid(new GameObject("Hill", Vector2.zero), "solid").Outlines.Add(new[] { new Vector2(5, 0), new Vector2(15, 0), new Vector2(10, 5), new Vector2(5, 5) });
        int flights = 0;
        bool flew = false;
        character.Ticked += events => flew |= !character.IsGrounded;
        for (int run = 0; run < 200; run++)
        {
            Hold(0.02);
            character.Home = new Vector2(8 + run / 1000f, 5 + (float)tuning.halfHeight);
            character.Respawn();
            flew = false;
            Hold(0.4, "d");
            if (flew || Feet > 4.9) flights++;
        }
        return $"{flights}";
    }

    static CoyoteZone Zone(ZoneKind kind, int order, params Adjustment[] adjustments)
    {
        var zone = Block("zone", -3, -1, 3, 30).transform.GetComponent<CoyoteZone>();
        zone.kind = kind;
        zone.order = order;
        zone.modifier.adjustments.AddRange(adjustments);
        return zone;
    }

    public string ZoneForOne()
    {
        var other = new GameObject("Other", new Vector2(20, (float)tuning.halfHeight)).AddComponent<CoyoteCharacter>();
        other.tuning = tuning;
        tuning.airJumps = 1;
        CoyoteZone doubling = Zone(ZoneKind.Custom, 1, Adjustment.Scale(Parameter.AirJumps, 2));
        CoyoteZone setting = Zone(ZoneKind.Custom, 0, Adjustment.Set(Parameter.AirJumps, 2));
        Hold(0.1);
        string inside = $"{character.AirJumpsLeft} {other.AirJumpsLeft} {tuning.airJumps}";
        doubling.enabled = false;
        Player.Destroy(setting.gameObject);
        Hold(0.1);
        return $"{inside} {character.AirJumpsLeft}";
    }

    public string Coins()
    {
        Renderer shown = Block("coin", 1, 0, 1.5f, 1).AddComponent<Renderer>();
        var spent = Block("coin", 2, 0, 2.5f, 1).transform.GetComponent<CoyoteCoin>();
        spent.went.AddListener(() => Player.Destroy(spent.gameObject));
        Hold(0.6, "d");
        character.Die();
        Hold(0.6, "d");
        string kept = $"{character.Coins} {shown.enabled}";
        character.Restart();
        return $"{kept} {character.Coins} {shown.enabled} {Heard}";
    }

    public string BlockOfAnother()
    {
        var block = Block("crumbling", -1, 4, 1, 5).transform.GetComponent<CoyoteCrumblingBlock>();
        block.cracked.AddListener(() => heard.Add("cracked"));
        block.went.AddListener(() => heard.Add("went"));
        block.cameBack.AddListener(() => heard.Add("cameBack"));
        character.transform.position = new Vector3(0, 5 + (float)tuning.halfHeight, 0);
        Hold(1.5);
        Player.Destroy(character.gameObject);
        return $"{Heard} {block.IsCracked}";
    }

    public string RespawnedByAThing()
    {
        Block("enemy", 4, 0, 5, 1).transform.GetComponent<CoyoteEnemy>().went.AddListener(character.Respawn);
        Hold(0.1);
        character.transform.position = new Vector3(4.5f, 3, 0);
        return $"{Hold(0.6) < 3} {character.Position.x} {Feet:F2} {Heard}";
    }

    public string NoLedgeOnABarrier()
    {
        character.withAbilities = Abilities.LedgeGrab;
        Block("barrier", 2, 0, 3, 6);
        Block("solid", -3, 0, -2, 6);
        Hold(0.1);
        character.transform.position = new Vector3(1.5f, 6, 0);
        Hold(0.5, "d");
        bool onBarrier = character.IsOnLedge;
        character.transform.position = new Vector3(-1.5f, 6, 0);
        Hold(0.5, "a");
        return $"{onBarrier} {character.IsOnLedge} {character.Pose}";
    }

    public string Warnings()
    {
        Hold(0.1, "space");
        return string.Join(" | ", Debug.Warnings);
    }
}
