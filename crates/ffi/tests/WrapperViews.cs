// Views, feedback and netcode through C#. In the world of each, a guard at x = 1 faces a thief at x = 9.

using System;
using System.IO;
using System.Linq;
using System.Text;
using System.Threading.Tasks;
using Earwitness;
using static Checks;

static partial class WrapperTests
{
    static readonly EwEmit Bell = new EwEmit { Sound = 7, Owner = Thief };

    static EwTuning Tuning(string text) => EwTuning.LoadWith("a.toml", path => Encoding.UTF8.GetBytes(text));

    static void Belongings(EwWorld world)
    {
        world.SetKeys(Thief, 4, 5);
        world.SetEquipment(Thief, Ew.Id("armour"));
        world.SetDisguise(Thief, Ew.Id("npc"));
        world.SetLock(Ew.Id("gate"), true);
        world.OutOfPlaceAs(12, At(9), EwAlert.Danger);
        world.Step();
        world.Carry(EwLoad.Object, 12, Thief);
        world.Step();
        var ids = new uint[8];
        Expect((world.Keys(Thief, ids), ids[1], world.Equipment(Thief, ids), ids[0]), (2, 5u, 1, Ew.Id("armour")));
        var loads = new EwCarried[1];
        var objects = new EwObject[1];
        Expect((world.Loads(Thief, loads), loads[0].Load, world.CarrierOf(EwLoad.Object, 12)), (1, EwLoad.Object, Thief));
        Expect((world.Objects(objects), objects[0].Id, objects[0].Alert), (1, 12ul, EwAlert.Danger));
        Expect((world.Actor(Thief).Disguise, world.Actor(Thief).Stride, world.Actor(Guard).EyeHeight > 1), (Ew.Id("npc"), 1.0, true));
        Expect((world.TryJudgeDisguise(Guard, Thief, At(2), out EwJudgement judgement), judgement.IsFooled), (true, false));
        Expect((world.IsLocked(Ew.Id("gate")), world.Relation(Ew.Id("npc"), Ew.Id("player"))), (true, EwRelation.Hostile));
    }

    static void Lines(EwWorld world)
    {
        Expect(world.Line(At(1), At(8)).Sight, 1.0);
        world.SetCell(new EwCell { Column = 4, Row = 1 }, Ew.Id("wall"));
        world.Step();
        Expect((world.Line(At(1), At(8)).Sight, world.Spot(At(4.5)).Cell?.Column), (null, 4u));
        Expect((world.TryCell(new EwCell { Column = 4, Row = 1 }, out EwCellContents cell), cell.IsWalkable), (true, false));
        var points = new EwVec3[8];
        int count = world.Route(At(1), At(8), points, out bool reachesGoal);
        Expect((reachesGoal, points[0].Z < 1, points[count - 1]), (true, true, At(8)));
        Expect((world.SoundRoute(At(1), At(8), points, out EwArrival arrival) > 2, arrival.Distance > arrival.Straight), (true, true));
        Expect((world.TryBounds(out EwVec3 least, out EwVec3 greatest), greatest.X), (true, 10.0));
    }

    static void Feedback(EwWorld world)
    {
        world.Emit(Bell);
        ulong noise = world.Step().First().Noise;
        EwCue cue = world.Cues().First();
        Expect((cue.Icon, world.Caption(cue).Key, world.Caption(cue).Text), (EwIcon.Noise, "sound.glöckchen", "glöckchen"));
        Expect(world.Cues(new EwPresentation { HapticScale = 0 }).First().HapticStrength, 0.0);
        EwShape cone = world.Draw(out EwVec3[] points).Single(shape => shape.Role == EwRole.Cone);
        Expect((cone.Form, points[cone.FirstPoint].X), (EwForm.Fan, 1.0));
        var distances = new double[400];
        Expect((world.SoundField(noise, 0, distances, out EwSoundField field) > 0, distances.Min() < 1, field.Spacing), (true, true, 1.0));
    }

    static void Previews(EwWorld world)
    {
        using (EwWorld preview = world.Clone())
        {
            var hearers = new EwHearer[1];
            preview.Emit(Bell);
            preview.Preview(world);
            Expect((preview.HearersOf(Thief, hearers), hearers[0].Distance), (1, 8.0));
            Expect((preview.TryMeterOf(Thief, out EwNoiseMeter meter), meter.IsHeard), (true, true));
            preview.Emit(Bell);
            preview.Preview(world, new Geometry { Answer = () => null });
            Expect((preview.HearersOf(Thief, hearers), world.Tick), (0, 1u));
            var watchers = new EwWatcher[1];
            Expect((preview.WatchersOf(Thief, watchers), watchers[0].Watcher), (1, Guard));
        }
        Expect((world.WouldSee(Guard, Thief, At(3)).IsInstant, world.WouldHit(Guard, At(1), 1)), (true, false));
    }

    static void Explanations(EwWorld world)
    {
        var file = new MemoryStream();
        world.Explain(Guard);
        using (var recorder = new EwRecorder(world, "", file))
        {
            world.Emit(Bell);
            world.Step();
            recorder.Record();
        }
        Expect(world.Explanation(Guard, 1).Contains("glöckchen"), true);
        using (var replay = new EwReplay(file.ToArray()))
            Expect((replay.Explain(Guard, 1, 0).Contains("glöckchen"), replay.Difference(replay)), (true, ""));
    }

    static void Replicas(EwWorld world)
    {
        using (var replica = new EwReplica())
        {
            world.Step();
            Expect((replica.Apply(world.Broadcast()), replica.Apply(world.Briefing())), (EwStatus.Gap, EwStatus.Ok));
            world.Trigger(new EwTrigger { Actor = Guard, Point = At(3), Alert = EwAlert.Danger });
            int count = world.Step().Count;
            Expect((replica.Apply(world.Broadcast()), replica.Events.Count, replica.Tick), (EwStatus.Ok, count, 3u));
            Expect((replica.TryBelief(Guard, out EwEvidence belief), belief.Point), (true, At(3)));
            Expect((replica.TryMind(Thief, out EwReplicaMind mind), replica.Minds(new EwReplicaMind[0])), (false, 1));
        }
    }

    sealed class Jobs : EwJobSystem
    {
        public Action<int, Action<int>> Each;
        public override int Count => 3;
        public override void Run(int count, Action<int> job) => Each(count, job);
    }

    static void Workers(EwWorld world)
    {
        for (ulong id = 10; id < 3000; id++) world.Spawn(new EwSpawn { Actor = id, At = At(id / 400.0), Profile = Ew.Id("civilian") });
        world.Step();
        using (EwWorld alone = world.Clone())
        {
            Action<int> late = null;
            world.Subscribe(EwEventKind.Noise);
            world.SetWorkers(new Jobs { Each = (count, job) => Parallel.For(0, count, late = job) });
            GC.Collect();
            world.Emit(Bell);
            Expect((world.Step().Select(it => it.Kind).Distinct().Single(), world.IsSubscribed(EwEventKind.Heard)), (EwEventKind.Noise, false));
            Expect(Thrown<EwException>(() => late(0)).Status, EwStatus.BadArgument);
            world.SetWorkers(new Jobs { Each = (count, job) => throw new TimeoutException() });
            world.Emit(Bell);
            Thrown<TimeoutException>(() => world.Step());
            world.SetThreads(2);
            for (int tick = 0; tick < 2; tick++)
            {
                alone.Emit(Bell);
                alone.Step();
            }
            Expect((world.Hash, world.Difference(alone)), (alone.Hash, ""));
        }
    }

    static void Grids()
    {
        using (EwTuning rules = Tuning("seed = 3"))
        using (var level = new EwLevel(rules, new EwGrid { Columns = 3, Rows = 1 }))
        {
            level.AddFloor(new[] { 0u, 0u, Ew.Id("wall") });
            level.AddFloor(new uint[3], new EwFloor { Elevation = 3, IsSoundproof = true });
            level.AddDoor("gate", new EwDoor(), new EwCell { Column = 1 });
            level.AddLink("ladder", new EwCellLink { To = new EwCell { Floor = 1 } });
            level.AddLamp("torch", new EwLamp { At = new EwVec3(0.5, 2, 0.5) });
            using (EwTuning built = level.Build())
            using (var world = new EwWorld(built, built.Seed))
            {
                var start = new EwVec3(0.5, 0, 0.5);
                world.Route(start, new EwVec3(2.5, 3, 0.5), null, out bool reachesGoal);
                world.LampPose(Ew.Id("torch"), out EwVec3 at, out EwVec3 facing);
                Expect((reachesGoal, world.Spot(new EwVec3(1.5, 0, 0.5)).Door, at.Y, world.Seed), (true, Ew.Id("gate"), 2.0, 3ul));
            }
        }
    }

    static void Reader()
    {
        Expect(Thrown<EwException>(() => EwTuning.LoadWith("a.toml", path => null)).Status, EwStatus.BadTuning);
        Thrown<IOException>(() => EwTuning.LoadWith("a.toml", path => throw new IOException()));
    }
}
