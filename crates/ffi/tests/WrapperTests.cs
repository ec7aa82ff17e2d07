// What the C# wrapper adds to the C interface. `just embed` runs it.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using Earwitness;
using static Checks;

static partial class WrapperTests
{
    const ulong Guard = 1, Thief = 2;

    sealed class Geometry : EwSpace
    {
        public Func<double?> Answer;
        public override double? Distance(EwVec3 from, EwVec3 to) => Answer();
        public override bool LineOfSight(EwVec3 from, EwVec3 to) => true;
    }

    static void Main()
    {
        Marshal.PrelinkAll(typeof(EwNative));
        var files = new Dictionary<string, byte[]>
        {
            ["rules.toml"] = Encoding.UTF8.GetBytes("sounds.'glöckchen' = { id = 7 }\ngame.lives = 3"),
            ["yard.toml"] = Encoding.UTF8.GetBytes(
                "include = ['rules.toml']\nplaces.exit.at = [3, 1]\n" +
                "level = { map = ['..........', '..........'], doors.gate.cells = [[9, 0]] }"),
        };
        using (var tuning = EwTuning.FromFiles("yard.toml", files, "tick_rate=10"))
        {
            Expect($"{tuning.Place("exit")} {tuning.Game}{tuning.Warnings}", "[3, 0, 1] lives = 3\n");
            foreach (var test in new Action<EwWorld>[] { Questions, Crowd, Refusals, OwnGeometry, Rollback, FullDisk, Threads,
                Belongings, Lines, Feedback, Previews, Explanations, Replicas, Workers, Garbage })
            {
                using (var world = new EwWorld(tuning, 0))
                {
                    world.Spawn(new EwSpawn { Actor = Guard, At = At(1), Facing = new EwVec3(1, 0, 0), Profile = Ew.Id("guard") });
                    world.Spawn(new EwSpawn { Actor = Thief, At = At(9), Radius = 0, Footstep = 7, Stride = 1 });
                    world.Step();
                    test(world);
                    Console.WriteLine($"ok {test.Method.Name}");
                }
            }
        }
        Run(Meshes, Grids, Reader, ForgottenHandles);
    }

    static void Meshes()
    {
        var files = new Dictionary<string, byte[]> { ["rules.toml"] = Encoding.UTF8.GetBytes("materials.oak.solid = true") };
        int[] quad = { 0, 1, 2, 0, 2, 3 };
        Func<double, EwVec3[]> upright = x => new[] { new EwVec3(x, 1, 0), new EwVec3(x, 4, 0), new EwVec3(x, 4, 3), new EwVec3(x, 1, 3) };
        using (var rules = EwTuning.FromFiles("rules.toml", files))
        using (var mesh = new EwLevel(rules))
        {
            mesh.AddPart("ground", new[] { new EwVec3(0, 1, 0), new EwVec3(9, 1, 0), new EwVec3(9, 1, 3), new EwVec3(0, 1, 3) }, quad);
            mesh.AddPart("leaf", upright(4), quad, new EwPart { Door = Ew.Id("gate") });
            mesh.AddPart("pane", upright(6), quad, new EwPart { Piece = Ew.Id("pane") });
            mesh.AddPiece("pane");
            Expect(Thrown<EwException>(() => mesh.Build()).Message.Contains("`leaf`"), true);
            mesh.AddDoor("gate", new EwDoor { Material = Ew.Id("oak"), IsOpen = true });
            mesh.AddLamp("torch", new EwLamp { At = new EwVec3(1, 3, 1), IsOff = true });
            mesh.AddLink("vent", new EwLink { From = new EwVec3(1, 1, 1), To = new EwVec3(8, 1, 1), IsUnwalkable = true });
            mesh.AddHidingPlace("locker", new EwVec3(2, 1, 2));
            mesh.AddPatrol("round", new[] { new EwStop { At = new EwVec3(1, 1, 1) }, new EwStop { At = new EwVec3(3, 1, 2) } });
            Expect(Thrown<EwException>(() => mesh.Build((share, stage) => false)).Status, EwStatus.Cancelled);
            Thrown<TimeoutException>(() => mesh.Build((share, stage) => throw new TimeoutException()));

            double done = 0;
            using (EwTuning baked = mesh.Build((share, stage) => { done = share; return stage.Length > 0; }))
            using (EwTuning loaded = mesh.TryLoadBake(baked.SaveBake()))
            using (var first = new EwWorld(baked, 0))
            using (var world = new EwWorld(loaded, 0))
            {
                Expect((done, world.SetupChecksum), (1.0, first.SetupChecksum));
                Expect((world.IsOpen(Ew.Id("gate")), world.IsLit(Ew.Id("torch"))), (true, false));
                Expect((world.TryGroundBelow(new EwVec3(2, 9, 2), out EwVec3 ground), ground), (true, new EwVec3(2, 1, 2)));
                world.SetBroken(Ew.Id("pane"), true);
                Expect(world.IsBroken(Ew.Id("pane")), false);
                world.Step();
                Expect(world.IsBroken(Ew.Id("pane")), true);
                mesh.AddPart("wall", upright(8), quad);
                Expect((mesh.TryLoadBake(baked.SaveBake()) == null, mesh.TryLoadBake(new byte[3]) == null), (true, true));
            }
        }
    }

    static void Questions(EwWorld world)
    {
        Expect((world.TickRate, world.SoundId("glöckchen"), world.Mind(Guard).Belief), (10u, 7u, null));
        Expect((world.Actor(Thief).Radius, world.Actor(Thief).HasSenses), (0.0, true));
        Expect(Math.Round(world.NoiseMeter(Thief, At(9), 1).Limit, 6), 0.4);
        world.SetDoor(Ew.Id("gate"), true);
        world.SetEquipment(Thief, Ew.Id("armour"), Ew.Id("camouflage"));
        world.SetCell(new EwCell { Column = 4, Row = 0 }, Ew.Id("wall"));
        world.Trigger(new EwTrigger { Actor = Guard, Point = At(3), Confidence = 0.5, Alert = EwAlert.Danger });
        EwEvent[] events = world.Step().ToArray();
        Expect((events[0].Cell.Column, events[1].Kind, events[1].IsOn), (4u, EwEventKind.Door, true));
        Expect((world.IsOpen(Ew.Id("gate")), events.Any(it => it.Kind == EwEventKind.Rejected)), (true, false));
        Expect((world.Mind(Guard).Belief, world.Mind(Guard).Alert), (At(3), EwAlert.Danger));
        var pieces = new EwEvidence[6];
        var meters = new EwAwareness[1];
        Expect((world.Evidence(Guard, pieces), pieces[0].Sense, pieces[0].Confidence), (1, EwSense.Trigger, 0.5));
        Expect((world.Awareness(Guard, meters), meters[0].Target), (1, Thief));
    }

    static void Crowd(EwWorld world)
    {
        for (ulong id = 10; id < 510; id++) world.Spawn(new EwSpawn { Actor = id, At = At(0.5) });
        Expect(world.Step().Count(it => it.Kind == EwEventKind.Spawned), 500);
        var few = new EwActor[3];
        Expect((world.Actors(few), few[2].Id), (502, 10ul));
    }

    static void Refusals(EwWorld world)
    {
        Expect(Thrown<EwException>(() => world.SoundId("göng")).Message, "there is no sound \"göng\"");
        Expect(Thrown<EwException>(() => world.Teleport(Thief, At(double.NaN))).Status, EwStatus.BadArgument);
        Expect(Thrown<EwException>(() => EwTuning.Load("nowhere.toml")).Status, EwStatus.BadTuning);
        Expect((world.TryMind(Thief, out EwMind mind), world.TryActor(Thief, out EwActor thief), thief.Id), (false, true, Thief));
        world.Dispose();
        Expect(Thrown<EwException>(() => world.Step()).Message, "the world has been destroyed");
    }

    static void OwnGeometry(EwWorld world)
    {
        world.Emit(new EwEmit { Sound = 7, Owner = Thief });
        Expect(world.Step(new Geometry { Answer = () => 20 }).Single(it => it.Kind == EwEventKind.Heard).Power, 0.5);
        world.Emit(new EwEmit { Sound = 7, Owner = Thief });
        Thrown<TimeoutException>(() => world.Step(new Geometry { Answer = () => throw new TimeoutException() }));
        Expect(world.Events.Count(it => it.Kind == EwEventKind.Noise), 1);
        world.Emit(new EwEmit { Sound = 7, Owner = Thief });
        Expect(world.Step(new Geometry { Answer = () => null }).Any(it => it.Kind == EwEventKind.Heard), false);
    }

    static void Rollback(EwWorld world)
    {
        var file = new MemoryStream();
        using (EwWorld snapshot = world.Clone())
        using (var recorder = new EwRecorder(world, "Rollback", file))
        {
            world.Step();
            recorder.Capture();
            world.CopyFrom(snapshot);
            world.Remove(Thief);
            world.Step();
            recorder.Capture();
            recorder.Confirm(1);
            snapshot.Load(world.Save());
            Expect(snapshot.Checksum, world.Checksum);
        }
        Expect(Ew.VerifyReplay(file.ToArray()), world.Checksum);
    }

    static void FullDisk(EwWorld world)
    {
        var disk = new MemoryStream(new byte[8192]);
        using (var recorder = new EwRecorder(world, "", disk))
        {
            Thrown<NotSupportedException>(() => { while (true) { world.Step(); recorder.Record(); } });
            world.Step();
            Expect(Thrown<EwException>(recorder.Record).Status, EwStatus.BadHandle);
        }
        byte[] written = disk.ToArray().Take((int)disk.Position).ToArray();
        Expect(Thrown<EwException>(() => Ew.VerifyReplay(written)).Message.Contains("cut short"), true);
    }

    static void Threads(EwWorld world)
    {
        byte[] saved = world.Save();
        Expect(Enumerable.Range(0, 2000).AsParallel().All(_ => world.Save().SequenceEqual(saved)), true);
    }

    static EwVec3 At(double x) => new EwVec3(x, 0, 1.5);
}
