using System;
using System.Collections.Generic;
using System.IO;
using UnityEngine;

namespace Earwitness
{
    /// <summary>Runs one tick in each FixedUpdate, after other scripts, in a level made of colliders. It starts
    /// after their Awake and OnEnable too, so use it from Start onwards.</summary>
    [AddComponentMenu("Earwitness/Earwitness World")]
    [DefaultExecutionOrder(1000)]
    public sealed class EarwitnessWorld : MonoBehaviour
    {
        const int MostTicksASecond = 1000;

        [Tooltip("A .toml file. With none, the built-in rules of edition 2.")]
        public EarwitnessTuning tuning;

        [Tooltip("The level is the colliders, doors, lamps and patrols under this. With none, it is the tuning's.")]
        public Transform levelRoot;

        [Tooltip("Made by Save Bake in this component's menu. With none, the level is baked at the start.")]
        public TextAsset bake;

        [Tooltip("Writes a replay to the persistent data path.")]
        public bool recordReplay;

        [Tooltip("Draws cones, noises and beliefs as gizmos.")]
        public bool debugDraw = true;

        static readonly List<EarwitnessWorld> started = new List<EarwitnessWorld>();
        readonly Dictionary<uint, EarwitnessDoor> doors = new Dictionary<uint, EarwitnessDoor>();
        EwScene scene;
        EwRecorder recorder;
        Stream replay;

        /// <summary>The world that actors join: the one that started last.</summary>
        public static EarwitnessWorld Current => started.Count > 0 ? started[started.Count - 1] : null;

        /// <summary>The actors. Null if the world could not start.</summary>
        public EwScene Scene => scene;

        /// <summary>For every other command and question.</summary>
        public EwWorld World => scene?.World;

        /// <summary>Every event.</summary>
        public event Action<EwEvent> EventOccurred;

        /// <summary>After each tick: the time to read its Cues.</summary>
        public event Action<EwWorld> Stepped;

        /// <summary>The tuning with the scene's level, for the caller to dispose of.</summary>
        public EwTuning BuildTuning()
        {
            EwFileSet files = tuning != null ? tuning.files : new EwFileSet();
            EwTuning rules = files.Load($"tick_rate={Math.Min(Mathf.RoundToInt(1 / Time.fixedDeltaTime), MostTicksASecond)}");
            if (levelRoot == null) return rules;
            using (rules)
            using (var level = new EwLevel(rules))
            {
                foreach (Collider part in levelRoot.GetComponentsInChildren<Collider>()) level.Add(part);
                foreach (EarwitnessLamp lamp in levelRoot.GetComponentsInChildren<EarwitnessLamp>()) lamp.AddTo(level);
                foreach (EarwitnessPatrol patrol in levelRoot.GetComponentsInChildren<EarwitnessPatrol>()) patrol.AddTo(level);
                var ids = new HashSet<uint>();
                foreach (EarwitnessDoor door in levelRoot.GetComponentsInChildren<EarwitnessDoor>())
                {
                    if (!ids.Add(door.Id)) throw new InvalidOperationException($"Earwitness: two doors are named {door.name}");
                    level.AddDoor(door.name, new EwDoor { IsOpen = door.startsOpen, IsLocked = door.startsLocked });
                }
                EwTuning loaded = bake != null ? level.TryLoadBake(bake.bytes) : null;
                if (bake != null && loaded == null) Debug.LogWarning("Earwitness: the bake does not fit the level, which is baked afresh", this);
                return loaded ?? level.Build();
            }
        }

        internal static EwWorld Started(EarwitnessWorld world) => world != null && world.scene != null
            ? world.World
            : throw new InvalidOperationException("Earwitness: this is not under the Level Root of a world that has started");

        /// <summary>A handler that throws must not lose the tick's other events.</summary>
        internal static void Raise<T>(Action<T> handlers, T argument)
        {
            try { handlers?.Invoke(argument); }
            catch (Exception problem) { Debug.LogException(problem); }
        }

        // Not Awake, which is not called again when scripts are reloaded in play.
        void OnEnable()
        {
            if (scene != null) return;
            using (EwTuning built = BuildTuning()) scene = new EwScene(new EwWorld(built, built.Seed));
            started.Add(this);
            EarwitnessActor.MoveAllTo(scene);
            if (recordReplay) Recording(StartReplay);
            if (levelRoot == null) return;
            foreach (EarwitnessLamp lamp in levelRoot.GetComponentsInChildren<EarwitnessLamp>()) lamp.Owner = this;
            foreach (EarwitnessDoor door in levelRoot.GetComponentsInChildren<EarwitnessDoor>()) (doors[door.Id] = door).Owner = this;
        }

        void FixedUpdate()
        {
            for (int due = scene?.TicksDue(Time.fixedDeltaTime) ?? 0; due > 0 && scene != null; due--) Step();
        }

        void Step()
        {
            ArraySegment<EwEvent> events = scene.Step();
            Recording(world => world.recorder?.Record());
            scene.Notify(events);
            foreach (EwEvent happened in events)
            {
                if (happened.Kind == EwEventKind.Rejected) Debug.LogWarning($"Earwitness rejected {happened.Command}: {happened.Rejection}", this);
                if (happened.Kind == EwEventKind.Door && doors.TryGetValue(happened.Door, out EarwitnessDoor door) && door != null) door.Notify(happened.IsOn);
                Raise(EventOccurred, happened);
            }
            Raise(Stepped, World);
        }

        // A replay that cannot go on, as after a load or with a full disk, must not stop the game.
        void Recording(Action<EarwitnessWorld> work)
        {
            try { work(this); }
            catch (Exception problem) when (problem is EwException || problem is IOException || problem is UnauthorizedAccessException)
            {
                Debug.LogWarning($"Earwitness: the replay ends here: {problem.Message}", this);
                if (replay != null) Recording(EndReplay);
            }
        }

        static void StartReplay(EarwitnessWorld world)
        {
            string path = Path.Combine(Application.persistentDataPath, FormattableString.Invariant($"{DateTime.Now:yyyy-MM-dd-HHmmss-fff}.replay"));
            world.replay = File.Create(path);
            world.recorder = new EwRecorder(world.World, world.name, world.replay);
            Debug.Log($"Earwitness: recording to {path}", world);
        }

        static void EndReplay(EarwitnessWorld world)
        {
            using (world.replay)
            using (world.recorder)
            {
                world.recorder = null;
                world.replay = null;
            }
        }

        void OnDestroy()
        {
            started.Remove(this);
            EarwitnessActor.MoveAllTo(Current != null ? Current.scene : null);
            Recording(EndReplay);
            World?.Dispose();
            scene = null;
        }

        void OnDrawGizmos()
        {
            if (!debugDraw || scene == null) return;
            foreach (EwShape shape in World.Draw(out EwVec3[] points))
            {
                Gizmos.color = shape.Role == EwRole.Cone ? Color.Lerp(Color.cyan, Color.red, (float)shape.Strength) : Color.yellow;
                EwOutlines.Trace(shape, points, (from, to) => Gizmos.DrawLine(from.ToUnity(), to.ToUnity()));
            }
        }
    }
}
