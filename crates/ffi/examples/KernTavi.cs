// Plays Kern and Tavi from C#. The rules and the quarry come from the scenario file, and this
// program moves Tavi as its timeline does. It prints the event lines and the last checksum.
//
//     mono KernTavi.exe scenarios/kern-tavi.toml OUT.replay

using System;
using System.IO;
using Earwitness;

static class KernTavi
{
    const uint LastTick = 325, SwordTick = 68, CounterTick = 214;
    static readonly ulong Kern = Ew.ActorId("kern"), Tavi = Ew.ActorId("tavi");
    static readonly EwVec3[] Stops = { At(5.5, 9.5), At(8.5, 9.5), At(11.4, 10.6), At(8.6, 8.2) };

    static EwVec3 At(double x, double z) => new EwVec3(x, 0, z);

    static void Main(string[] arguments)
    {
        using (var tuning = EwTuning.Load(arguments[0]))
        using (var world = new EwWorld(tuning, tuning.Seed))
        using (var file = File.Create(arguments[1]))
        using (var recorder = new EwRecorder(world, "Kern and Tavi", file))
        {
            world.SpawnActors(tuning);
            while (world.Tick <= LastTick)
            {
                PlayTavi(world);
                foreach (EwEvent happened in world.Step())
                {
                    // A game would start animations here.
                    if (happened.Kind == EwEventKind.State && happened.State == EwState.Locked)
                        Console.Error.WriteLine($"Kern winds up to strike {world.Mind(Kern).Belief}");
                }
                recorder.Record();
                Console.Write(world.EventLines);
            }
            Console.WriteLine(world.Checksum.ToString("x16"));
        }
    }

    static void PlayTavi(EwWorld world)
    {
        Walk(world, 26, 68, Stops[0], Stops[1]);
        Walk(world, 75, 129, Stops[1], Stops[2]);
        Walk(world, 186, 214, Stops[2], Stops[3]);
        if (world.Tick == SwordTick)
            world.Emit(new EwEmit { Sound = world.SoundId("sword"), Owner = Tavi, Origin = At(8.5, 8.5) });
        if (world.Tick == CounterTick)
            world.Damage(new EwDamage { Target = Kern, Attacker = Tavi });
    }

    static void Walk(EwWorld world, long startTick, long endTick, EwVec3 from, EwVec3 to)
    {
        long done = world.Tick - startTick, whole = endTick - startTick;
        if (done <= 0 || done > whole) return;
        long x = Fixed(from.X), across = Fixed(to.X) - x, z = Fixed(from.Z), down = Fixed(to.Z) - z;
        world.Pose(new EwPose
        {
            Actor = Tavi,
            At = At(Metres(x + across * done / whole), Metres(z + down * done / whole)),
            Facing = At(Metres(across), Metres(down)),
        });
    }

    // Peers in lockstep need the same bits, so a walk is worked out in whole numbers of 2^-32 m.
    static long Fixed(double metres) => (long)Math.Round(metres * (1L << 32));

    static double Metres(long units) => (double)units / (1L << 32);
}
