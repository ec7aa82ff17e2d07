using System;
using System.IO;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Earwitness
{
    /// <summary>Makes an asset of a .toml file and the files that it names, and again when any of them changes.</summary>
#if EARWITNESS_OWN_EXTENSION // Unity rejects both of two importers that claim one extension.
    [ScriptedImporter(1, "earwitness")]
#else
    [ScriptedImporter(1, "toml")]
#endif
    public sealed class EarwitnessTuningImporter : ScriptedImporter
    {
        public override void OnImportAsset(AssetImportContext context)
        {
            Func<string, byte[]> read = path =>
            {
                if (path != context.assetPath) context.DependsOnSourceAsset(path);
                string onDisk = FileUtil.GetPhysicalPath(path);
                return File.Exists(onDisk) ? File.ReadAllBytes(onDisk) : null;
            };
            var tuning = ScriptableObject.CreateInstance<EarwitnessTuning>();
            tuning.files = EwFileSet.Gather(context.assetPath, read, out string error, out string warnings);
            // Only a warning, since the file may be a part for others to include, or another tool's.
            if (error != "") context.LogImportWarning($"This is not a whole Earwitness tuning.\n{error}");
            if (warnings != "") context.LogImportWarning(warnings);
            context.AddObjectToAsset("tuning", tuning);
            context.SetMainObject(tuning);
        }
    }
}
