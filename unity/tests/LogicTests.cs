// The parts of the Unity package that need no Unity. `just embed` runs it.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using Earwitness;
using static Checks;

static class LogicTests
{
    sealed class Body : IEwBody
    {
        public EwActorSettings settings = EwActorSettings.Default;
        public Action<EwEvent> OnEvent;
        public readonly List<string> Complaints = new List<string>();
        EwVec3 position, facing = new EwVec3(1, 0, 0);

        public string Name { get; set; }
        public EwActorSettings Settings => settings;
        public EwVec3 Position { get => position; set => position = InFloats(value); }
        public EwVec3 Facing { get => facing; set => facing = InFloats(value); }
        public void Notify(EwEvent happened) => OnEvent?.Invoke(happened);
        public void Complain(string problem) => Complaints.Add(problem);

        static EwVec3 InFloats(EwVec3 vector) => new EwVec3((float)vector.X, (float)vector.Y, (float)vector.Z);
    }

    static void Main() => Run(Shapes, Terrain, Files, RoundACorner, ComingAndGoing, Refusals, Garbage, SlowMotion, Outlines);

    static EwVec3 At(double x, double y, double z) => new EwVec3(x, y, z);

    static EwWorld WorldOf(params EwTriangles[] parts)
    {
        using (EwTuning rules = new EwFileSet().Load("tick_rate=50"))
        using (var level = new EwLevel(rules))
        {
            foreach (EwTriangles part in parts) level.AddPart("", part.Points, part.Indices);
            using (EwTuning built = level.Build()) return new EwWorld(built, 0);
        }
    }

    static EwTriangles Box(EwVec3 centre, EwVec3 size) => EwTriangles.Box(size).Moved(p => At(p.X + centre.X, p.Y + centre.Y, p.Z + centre.Z));

    /// <summary>How far a shape reaches from its middle along x, y and z, and whether as far the other way.</summary>
    static string Reach(EwTriangles shape)
    {
        using (EwWorld world = WorldOf(shape))
        {
            Func<double, EwVec3> stops = far => At(
                world.Line(At(far, 0.01, 0.01), At(0, 0.01, 0.01)).SightStop.X,
                world.Line(At(0.01, far, 0.01), At(0.01, 0, 0.01)).SightStop.Y,
                world.Line(At(0.01, 0.01, far), At(0.01, 0.01, 0)).SightStop.Z);
            EwVec3 high = stops(20), low = stops(-20);
            bool isEven = Math.Abs(high.X + low.X) + Math.Abs(high.Y + low.Y) + Math.Abs(high.Z + low.Z) < 0.05;
            return FormattableString.Invariant($"{high.X:0.0} {high.Y:0.0} {high.Z:0.0} {isEven}");
        }
    }

    static void Shapes()
    {
        Expect(Reach(EwTriangles.Box(At(2, 4, 6))), "1.0 2.0 3.0 True");
        Expect(Reach(EwTriangles.Sphere(0.5, At(1, -4, 2))), "2.0 2.0 2.0 True");
        Expect(Reach(EwTriangles.Capsule(0.5, 2, 1, At(1, 3, 2))), "1.0 3.0 1.0 True");
        Expect(Reach(EwTriangles.Capsule(0.5, 4, 0, At(1, 1, 1))), "2.0 0.5 0.5 True");
        Expect(Reach(EwTriangles.Capsule(1, 1, 2, At(1, 1, 1))), "1.0 1.0 1.0 True");
    }

    static void Terrain()
    {
        var heights = new float[257, 257];
        for (int z = 0; z < 257; z++)
            for (int x = 0; x < 257; x++) heights[z, x] = x / 256f;
        EwTriangles slope = EwTriangles.Terrain(heights, At(40, 8, 20));
        Expect((slope.Points.Length, slope.Indices.Length), (129 * 129, 128 * 128 * 6));
        Expect((slope.Points[128], slope.Points[129 * 128]), (At(40, 8, 0), At(0, 0, 20)));
    }

    static void Files()
    {
        var disk = new Dictionary<string, string> { ["Assets/Levels/yard.toml"] = "include = ['../rules.toml']", ["Assets/other.toml"] = "" };
        var asked = new List<string>();
        Func<string, byte[]> read = path => { asked.Add(path); return disk.ContainsKey(path) ? Encoding.UTF8.GetBytes(disk[path]) : null; };
        EwFileSet broken = EwFileSet.Gather("Assets/Levels/yard.toml", read, out string error, out string warnings);
        Expect((error.Contains("rules.toml"), asked.Last()), (true, "Assets/rules.toml"));
        Expect(Thrown<EwException>(() => broken.Load()).Message, error);

        disk["Assets/rules.toml"] = "seed = 5";
        EwFileSet whole = EwFileSet.Gather("Assets/Levels/yard.toml", read, out error, out warnings);
        disk.Clear();
        using (EwTuning tuning = whole.Load()) Expect((error, whole.files.Count, tuning.Seed), ("", 2, 5ul));
    }

    static EwScene Yard(out Body guard, out Body thief)
    {
        var scene = new EwScene(WorldOf(Box(At(0, -0.5, 0), At(16, 1, 12)), Box(At(0, 5, -2), At(0.4, 10, 8))));
        guard = new Body { Name = "guard", Position = At(-3, 0, -1), Facing = At(-1, 0, 0) };
        guard.settings.profile = "guard";
        thief = new Body { Name = "thief", Position = At(3, 0, -1) };
        scene.Add(guard);
        scene.Add(thief);
        return scene;
    }

    static void RoundACorner()
    {
        EwScene scene = Yard(out Body guard, out Body thief);
        var states = new List<EwState>();
        guard.OnEvent = happened => { if (happened.Kind == EwEventKind.State) states.Add(happened.State); };
        scene.MakeNoise("collision", thief.Position, thief);
        for (int tick = 0; tick < 500 && guard.Position.X < 0; tick++) scene.Notify(scene.Step());
        Expect((states[0], states[1]), (EwState.Noticed, EwState.Investigating));
        Expect((guard.Position.X >= 0, guard.Position.Z > 2, guard.Facing.X > 0), (true, true, true));
    }

    static void ComingAndGoing()
    {
        EwScene scene = Yard(out Body guard, out Body thief);
        var twin = new Body { Name = "thief", Position = At(5, 0, 0) };
        scene.Add(twin);
        scene.Step();
        Expect((scene.IdOf(twin), scene.World.Actors(null)), (Ew.ActorId("thief 2"), 3));

        thief.settings.stance = "crouching";
        thief.Position = At(6, 0, 4);
        scene.Teleport(thief);
        Expect(scene.Step().Count(it => it.Kind == EwEventKind.Noise), 0);
        EwActor moved = scene.World.Actor(scene.IdOf(thief));
        Expect((moved.Position, moved.Stance), (At(6, 0, 4), Ew.Id("crouching")));

        scene.MakeNoise("collision", twin.Position, twin);
        scene.Remove(twin);
        scene.Remove(thief);
        scene.Add(thief);
        guard.OnEvent = happened => scene.Remove(guard);
        EwEvent[] events = scene.Step().ToArray();
        scene.Notify(new ArraySegment<EwEvent>(events));
        Expect((events.Any(it => it.Kind == EwEventKind.Rejected), events.Single(it => it.Kind == EwEventKind.Noise).Actor), (false, 0ul));
        scene.Step();
        Expect(scene.World.Actors(null), 1);
    }

    static void Refusals()
    {
        EwScene scene = Yard(out Body guard, out Body thief);
        thief.settings.footstep = "tiptoe";
        for (int tick = 0; tick < 3; tick++) scene.Step();
        Expect((string.Join("|", thief.Complaints), scene.World.Actors(null)), ("there is no sound \"tiptoe\"", 1));
        thief.settings.footstep = "";
        scene.Step();
        Expect(scene.World.Actors(null), 2);
    }

    static void Garbage()
    {
        EwScene scene = Yard(out Body guard, out Body thief);
        int told = 0;
        guard.OnEvent = happened => told++;
        Expect(GarbageOf(() =>
        {
            thief.Position = At(3, 0, Math.Sin(scene.World.Tick / 20.0));
            scene.MakeNoise("voice", thief.Position, thief);
            scene.Notify(scene.Step());
        }), 0L);
        Expect(told > 100, true);
    }

    static void SlowMotion()
    {
        EwScene scene = Yard(out Body guard, out Body thief);
        Func<float, int> ticksIn100 = seconds => Enumerable.Range(0, 100).Sum(frame => scene.TicksDue(seconds));
        Expect((ticksIn100(0.02f), ticksIn100(0.005f), ticksIn100(0.03f)), (100, 25, 150));
    }

    static void Outlines()
    {
        var ends = new List<EwVec3>();
        EwVec3[] points = { At(9, 9, 9), At(0, 1, 0), At(1, 1, 0), At(0, 1, 1) };
        EwOutlines.Trace(new EwShape { Form = EwForm.Fan, FirstPoint = 1, PointCount = 3 }, points, (from, to) => ends.Add(to));
        Expect(string.Join(" ", ends), "[1, 1, 0] [0, 1, 1] [0, 1, 0]");
        ends.Clear();
        EwOutlines.Trace(new EwShape { Form = EwForm.Circle, FirstPoint = 1, PointCount = 1, Radius = 2 }, points, (from, to) => ends.Add(to));
        Expect((ends.Count, ends.All(end => Math.Abs(end.X * end.X + end.Z * end.Z - 4) < 1e-9)), (24, true));
    }
}
