using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Coyote;

/// <summary>A body that answers from one tick's rows of a trace, and notes what the motor asks of it.</summary>
sealed class Trace : IBodyWithLedges
{
    const int MoveOutputs = 10, Outputs = 17;
    static readonly double[] Unwritten = Enumerable.Repeat(double.NaN, Outputs).ToArray();

    Rules rules;
    Dictionary<string, int> columns;
    List<string[]> rows;
    List<double[]> written;
    int row;

    /// <summary>Plays NAME.csv with NAME.asset, and writes NAME.out.</summary>
    public static void Run(string path)
    {
        Rules tuned = new Rules(), rules = new Rules();
        Program.LoadTuning(Path.ChangeExtension(path, "asset")).CopyTo(tuned);
        string[][] lines = File.ReadLines(path).Select(line => line.Split(',')).ToArray();
        var columns = Enumerable.Range(0, lines[0].Length).ToDictionary(index => lines[0][index]);
        var state = new State();
        using (var output = new BinaryWriter(File.Create(Path.ChangeExtension(path, "out"))))
        {
            foreach (var tick in lines.Skip(1).GroupBy(cells => cells[0]))
            {
                var body = new Trace { rules = rules, columns = columns, rows = tick.ToList(), written = new List<double[]>() };
                body.Tick(tuned, state);
                foreach (double value in body.written.SelectMany(values => values)) output.Write(value);
                if ((state.Events & Events.Died) != 0) state = new State { JumpHeld = state.JumpHeld };
            }
        }
    }

    void Tick(Rules tuned, State state)
    {
        if (Is("stomp")) state.StompIsDue = true;
        if (Is("refill")) state.Refill();
        Motor.Push(tuned, this["pushX"], this["pushY"], state);
        rules.CopyFrom(tuned);
        foreach (string zone in Cell("zones").Split(new[] { ';' }, StringSplitOptions.RemoveEmptyEntries))
        {
            string[] words = zone.Split(' ');
            Program.ModifierOf(words).ApplyTo(rules, Program.Named<ZoneKind>(words[0]));
        }
        rules.IsInWater = Has("waterDepth");
        rules.WaterDepth = this["waterDepth"];
        var input = new FrameInput
        {
            X = this["x"], Y = this["y"], JumpDown = Is("jumpDown"), JumpUp = Is("jumpUp"), DashDown = Is("dashDown"), Run = Is("run"), Grab = Is("grab"),
        };
        if (Has("driveVx")) Motor.Drive(rules, this, input, state, this["driveVx"], this["driveVy"], Is("driveFalls"), Is("driveCrouches"));
        else Motor.Tick(rules, this, input, state);
        new[] { state.Vx, state.Vy, (int)state.Mode, state.Facing, state.Lowered, (uint)state.Events, (int)state.Pose }.CopyTo(written[0], MoveOutputs);
    }

    string Cell(string name)
    {
        while (written.Count <= row) written.Add((double[])Unwritten.Clone());
        return row < rows.Count ? rows[row][columns[name]] : "";
    }

    bool Has(string name) => Cell(name) != "";

    double this[string name]
    {
        get
        {
            string cell = Cell(name);
            return cell == "" || cell == "0" ? 0 : double.Parse(cell);
        }
    }

    bool Is(string name) => this[name] != 0;

    public GroundContact Ground(State state) => new GroundContact
    {
        Found = Has("groundFirm"), Firm = Is("groundFirm"), Vx = this["groundVx"], Vy = this["groundVy"], Slope = this["groundSlope"],
    };

    public WallContact Wall(State state, int side)
    {
        string wall = side > 0 ? "right" : "left";
        return new WallContact { Found = Has(wall + "Gap"), Gap = this[wall + "Gap"], Vx = this[wall + "Vx"], Vy = this[wall + "Vy"], HazardAhead = Is(wall + "Hazard") };
    }

    public LadderContact Ladder(State state, bool below)
    {
        string ladder = below ? "below" : "ladder";
        return new LadderContact { Found = Has(ladder + "Middle"), ToMiddle = this[ladder + "Middle"], ToTop = this[ladder + "Top"] };
    }

    public LedgeContact Ledge(State state) => new LedgeContact
    {
        Found = Has("ledgeGap"), Gap = this["ledgeGap"], ToTop = this["ledgeTop"], Vx = this["ledgeVx"], Vy = this["ledgeVy"], HasRoom = Is("ledgeRoom"),
    };

    public bool BlockedBeside(State state, int side, Nudges nudges) => Is(side > 0 ? "blockedRight" : "blockedLeft");

    public bool BlockedAbove(State state, Nudges nudges) => Is("blockedAbove");

    public bool Fits(double lowered) => Is("canStand");

    public void DropThrough(State state) { }

    public double Move(State state, double dx, double dy, Nudges nudges)
    {
        double rise = this["rise"];
        new[]
        {
            dx * rules.TickRate, dy * rules.TickRate, nudges.Sideways(1, -1), nudges.Sideways(1, 1), nudges.Sideways(-1, -1),
            nudges.Sideways(-1, 1), nudges.Up(-1), nudges.Up(1), nudges.Down(-1), nudges.Down(1),
        }.CopyTo(written[row], 0);
        state.Events |= (Events)(uint)this["touched"];
        row++;
        return rise;
    }

    public IBody Copy()
    {
        var copy = (Trace)MemberwiseClone();
        copy.row = written.Count;
        return copy;
    }
}
