using System.IO;
using UnityEditor;
using UnityEngine;

namespace Earwitness
{
    static class EarwitnessBakeMenu
    {
        const string Item = "CONTEXT/EarwitnessWorld/Save Bake";

        // In play, doors may stand open.
        [MenuItem(Item, true)]
        static bool CanSaveBake() => !Application.isPlaying;

        [MenuItem(Item)]
        static void SaveBake(MenuCommand command)
        {
            var world = (EarwitnessWorld)command.context;
            string path = EditorUtility.SaveFilePanelInProject("Save Bake", "bake", "bytes", "Where to keep the level's bake");
            if (path == "") return;
            using (EwTuning built = world.BuildTuning()) File.WriteAllBytes(path, built.SaveBake());
            AssetDatabase.ImportAsset(path);
            // Through the serialized object, so that it can be undone and a prefab instance keeps it.
            var stored = new SerializedObject(world);
            stored.FindProperty(nameof(world.bake)).objectReferenceValue = AssetDatabase.LoadAssetAtPath<TextAsset>(path);
            stored.ApplyModifiedProperties();
        }
    }
}
