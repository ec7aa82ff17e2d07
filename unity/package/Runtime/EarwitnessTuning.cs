using UnityEngine;

namespace Earwitness
{
    /// <summary>A .toml file, with all the files that it names.</summary>
    public sealed class EarwitnessTuning : ScriptableObject
    {
        [HideInInspector] public EwFileSet files = new EwFileSet();

        /// <summary>Each setting is a dotted key and a value, such as "sounds.bell.range=30".</summary>
        public EwTuning Load(params string[] settings) => files.Load(settings);
    }
}
