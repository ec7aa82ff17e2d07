// Prints the public types and members of an assembly, one on each line.

using System;
using System.Reflection;

static class Members
{
    static void Main(string[] arguments)
    {
        const BindingFlags own =
            BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;
        foreach (Type type in Assembly.LoadFrom(arguments[0]).GetExportedTypes())
        {
            foreach (MemberInfo member in type.GetMembers(own))
            {
                Console.WriteLine($"{type}: {member}");
            }
        }
    }
}
