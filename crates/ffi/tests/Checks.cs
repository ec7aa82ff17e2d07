using System;

static class Checks
{
    public static void Run(params Action[] tests)
    {
        foreach (Action test in tests)
        {
            test();
            Console.WriteLine($"ok {test.Method.Name}");
        }
    }

    public static void Expect<T>(T found, T wanted)
    {
        if (!Equals(found, wanted)) throw new Exception($"found {found}, but wanted {wanted}");
    }

    public static T Thrown<T>(Action call) where T : Exception
    {
        try { call(); }
        catch (T exception) { return exception; }
        throw new Exception($"no {typeof(T).Name} was thrown");
    }

    /// <summary>The bytes of garbage that 200 calls make, after as many to warm up.</summary>
    public static long GarbageOf(Action call)
    {
        for (int i = 0; i < 200; i++) call();
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < 200; i++) call();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }
}
