// What the wrapper allocates, and what it frees.

using System;
using System.IO;
using System.Threading;
using Earwitness;
using static Checks;

static partial class WrapperTests
{
    internal static object kept;

    static void Garbage(EwWorld world)
    {
        Expect(GarbageOf(() => kept = new object()) > 0, true);
        var space = new Geometry { Answer = () => 5 };
        int heard = 0;
        using (EwWorld snapshot = world.Clone())
        using (var replica = new EwReplica())
        using (var recorder = new EwRecorder(world, "", Stream.Null))
        {
            replica.Apply(world.Briefing());
            Expect(GarbageOf(() =>
            {
                world.Pose(new EwPose { Actor = Thief, At = At(8 + world.Tick % 2), Facing = At(1) });
                world.Emit(Bell);
                foreach (EwEvent happened in world.Tick % 2 == 0 ? world.Step() : world.Step(space))
                    if (happened.Kind == EwEventKind.Heard) heard++;
                foreach (EwCue cue in world.Cues()) kept = world.Caption(cue).Text;
                world.Draw(out EwVec3[] points);
                world.NoiseMeter(Thief, world.Actor(Thief).Position, world.Mind(Guard).Speed);
                replica.Apply(world.Broadcast());
                recorder.Record();
                snapshot.CopyFrom(world);
                if (snapshot.Hash != world.Hash || replica.Events.Count == 0) throw new Exception("out of step");
            }), 0L);
        }
        Expect(heard >= 400, true);
    }

    static void ForgottenHandles()
    {
        EwHandleId tuning = default(EwHandleId), world = tuning;
        // Mono's collector takes anything on a live thread's stack for a reference.
        var thread = new Thread(() =>
        {
            EwTuning forgotten = Tuning("");
            tuning = forgotten.handle.Id;
            world = new EwWorld(forgotten, 0).handle.Id;
            Expect(EwNative.ew_world_step(world), EwStatus.Ok);
        });
        thread.Start();
        thread.Join();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Expect((EwNative.ew_tuning_seed(tuning, out ulong seed), EwNative.ew_world_step(world)), (EwStatus.BadHandle, EwStatus.BadHandle));
    }
}
