// Every Unity call that the package makes, declared as in Unity's scripting reference. They let Mono
// compile the components, and none of them runs.

#pragma warning disable 626, 824 // An extern member here stands for no code.

using System;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static extern Vector3 operator +(Vector3 a, Vector3 b);
    }

    public struct Quaternion
    {
        public static extern Quaternion LookRotation(Vector3 forward);
        public static extern Vector3 operator *(Quaternion rotation, Vector3 point);
    }

    public struct Color
    {
        public static extern Color cyan { get; }
        public static extern Color red { get; }
        public static extern Color yellow { get; }
        public static extern Color Lerp(Color a, Color b, float t);
    }

    public class Object { public string name; }
    public class ScriptableObject : Object { public static extern T CreateInstance<T>() where T : ScriptableObject; }
    public class TextAsset : Object { public extern byte[] bytes { get; } }
    public class MonoBehaviour : Component { }
    public class Rigidbody : Component { }

    public class Component : Object
    {
        public extern Transform transform { get; }
        public extern T GetComponentInParent<T>();
        public extern T[] GetComponentsInChildren<T>();
    }

    public class Transform : Component
    {
        public Vector3 position, forward;
        public Quaternion rotation;
        public extern Vector3 lossyScale { get; }
        public extern int childCount { get; }
        public extern Transform GetChild(int index);
        public extern Vector3 TransformPoint(Vector3 position);
    }

    public class Collider : Component { public bool enabled, isTrigger; }
    public class BoxCollider : Collider { public Vector3 center, size; }
    public class SphereCollider : Collider { public Vector3 center; public float radius; }
    public class CapsuleCollider : Collider { public Vector3 center; public float radius, height; public int direction; }
    public class MeshCollider : Collider { public Mesh sharedMesh; }
    public class TerrainCollider : Collider { public TerrainData terrainData; }

    public class Mesh : Object
    {
        public Vector3[] vertices;
        public int[] triangles;
        public extern bool isReadable { get; }
    }

    public class TerrainData : Object
    {
        public int heightmapResolution;
        public Vector3 size;
        public extern float[,] GetHeights(int xBase, int yBase, int width, int height);
    }

    public static class Application
    {
        public static extern string persistentDataPath { get; }
        public static extern bool isPlaying { get; }
    }

    public static class Physics { public static extern void SyncTransforms(); }
    public static class Mathf { public static extern int RoundToInt(float f); }
    public static class Time { public static float fixedDeltaTime; }

    public static class Gizmos
    {
        public static Color color;
        public static extern void DrawLine(Vector3 from, Vector3 to);
    }

    public static class Debug
    {
        public static extern void Log(object message, Object context);
        public static extern void LogWarning(object message, Object context);
        public static extern void LogError(object message, Object context);
        public static extern void LogException(Exception exception);
    }

    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public sealed class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public sealed class HideInInspector : Attribute { }
    public sealed class MinAttribute : Attribute { public MinAttribute(float min) { } }
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
}

namespace UnityEditor
{
    public sealed class MenuItem : Attribute { public MenuItem(string itemName, bool isValidateFunction = false) { } }
    public class MenuCommand { public UnityEngine.Object context; }
    public class SerializedProperty { public UnityEngine.Object objectReferenceValue; }
    public static class FileUtil { public static extern string GetPhysicalPath(string logicalPath); }

    public class SerializedObject
    {
        public extern SerializedObject(UnityEngine.Object obj);
        public extern SerializedProperty FindProperty(string propertyPath);
        public extern bool ApplyModifiedProperties();
    }

    public static class EditorUtility
    {
        public static extern string SaveFilePanelInProject(string title, string defaultName, string extension, string message);
    }

    public static class AssetDatabase
    {
        public static extern void ImportAsset(string path);
        public static extern T LoadAssetAtPath<T>(string assetPath) where T : UnityEngine.Object;
    }
}

namespace UnityEditor.AssetImporters
{
    public sealed class ScriptedImporterAttribute : Attribute { public ScriptedImporterAttribute(int version, string ext) { } }
    public abstract class ScriptedImporter { public abstract void OnImportAsset(AssetImportContext ctx); }

    public class AssetImportContext
    {
        public extern string assetPath { get; }
        public extern void DependsOnSourceAsset(string path);
        public extern void LogImportWarning(string msg, UnityEngine.Object obj = null);
        public extern void AddObjectToAsset(string identifier, UnityEngine.Object obj);
        public extern void SetMainObject(UnityEngine.Object obj);
    }
}
