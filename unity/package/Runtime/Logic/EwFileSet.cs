using System;
using System.Collections.Generic;

namespace Earwitness
{
    /// <summary>A tuning file and every file that it names, in a form that Unity can store in an asset.</summary>
    [Serializable]
    public sealed class EwFileSet
    {
        [Serializable]
        public sealed class Entry
        {
            public string path;
            public byte[] content;
        }

        /// <summary>The tuning file is the first.</summary>
        public List<Entry> files = new List<Entry>();

        /// <summary>Reads and checks the files. It asks for a missing one too, so that the caller can watch for
        /// it. On a mistake it keeps what it has read, so Load says the same.</summary>
        public static EwFileSet Gather(string path, Func<string, byte[]> read, out string error, out string warnings)
        {
            var set = new EwFileSet();
            Func<string, byte[]> keep = wanted =>
            {
                byte[] content = read(wanted);
                if (content != null && set.Find(wanted) == null) set.files.Add(new Entry { path = wanted, content = content });
                return content;
            };
            error = warnings = "";
            try { using (EwTuning tuning = EwTuning.LoadWith(path, keep)) warnings = tuning.Warnings; }
            catch (EwException refusal) { error = refusal.Message; }
            return set;
        }

        /// <summary>With no files it gives the built-in rules of edition 2.</summary>
        public EwTuning Load(params string[] settings) => files.Count > 0
            ? EwTuning.LoadWith(files[0].path, Find, settings)
            : EwTuning.LoadWith("built-in.toml", path => System.Text.Encoding.UTF8.GetBytes("edition = 2"), settings);

        byte[] Find(string path) => files.Find(file => file.path == path)?.content;
    }
}
