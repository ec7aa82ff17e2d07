using System;
using System.Collections.Generic;
using System.IO;
using UnityEngine;

namespace Earwitness
{
    /// <summary>Runs one tick in each FixedUpdate, after other scripts, in a level made of colliders.</summary>
    [AddComponentMenu("Earwitness/Earwitness World")]
    [DefaultExecutionOrder(1000)]
    public sealed class EarwitnessWorld : MonoBehaviour
    {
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

        readonly Dictionary<uint, EarwitnessDoor> doors = new Dictionary<uint, EarwitnessDoor>();
        EwScene scene;
        EwRecorder recorder;
        Stream replay;

        /// <summary>The world that actors join: the one that woke last.</summary>
        public static EarwitnessWorld Current { get; private set; }

        /// <summary>The actors. Null if the world could not start.</summary>
        public EwScene Scene => scene;

        /// <summary>For every other command and question. It is there from this component's Awake.</summary>
        public EwWorld World => scene?.World;

        /// <summary>Every event.</summary>
        public event Action<EwEvent> EventOccurred;

        /// <summary>After each tick: the time to read World.Cues.</summary>
        public event Action Stepped;

        /// <summary>The tuning with the scene's level, for the caller to dispose of.</summary>
        public EwTuning BuildTuning()
        {
            EwFileSet files = tuning != null ? tuning.files : new EwFileSet();
            EwTuning rules = files.Load($"tick_rate={Mathf.RoundToInt(1 / Time.fixedDeltaTime)}");
            if (levelRoot == null) return rules;
            using (rules)
            using (var level = new EwLevel(rules))
            {
                foreach (Collider part in levelRoot.GetComponentsInChildren<Collider>()) level.Add(part);
                foreach (EarwitnessLamp lamp in levelRoot.GetComponentsInChildren<EarwitnessLamp>()) lamp.AddTo(level);
                foreach (EarwitnessPatrol patrol in levelRoot.GetComponentsInChildren<EarwitnessPatrol>()) patrol.AddTo(level);
                doors.Clear();
                foreach (EarwitnessDoor door in levelRoot.GetComponentsInChildren<EarwitnessDoor>())
                {
                    if (doors.ContainsKey(door.Id)) throw new InvalidOperationException($"Earwitness: two doors are named {door.name}");
                    doors[door.Id] = door;
                    level.AddDoor(door.name, new EwDoor { IsOpen = door.startsOpen, IsLocked = door.startsLocked });
                }
                EwTuning loaded = bake != null ? level.TryLoadBake(bake.bytes) : null;
                if (bake != null && loaded == null) Debug.LogWarning("Earwitness: the bake does not fit the level, which is baked afresh", this);
                return loaded ?? level.Build();
            }
        }

        void Awake()
        {
            using (EwTuning built = BuildTuning()) scene = new EwScene(new EwWorld(built, built.Seed));
            Current = this;
            foreach (EarwitnessActor actor in EarwitnessActor.Enabled) scene.Add(actor);
            if (!recordReplay) return;
            string path = Path.Combine(Application.persistentDataPath, FormattableString.Invariant($"{DateTime.Now:yyyy-MM-dd-HHmmss-fff}.replay"));
            replay = File.Create(path);
            recorder = new EwRecorder(World, name, replay);
            Debug.Log($"Earwitness: recording to {path}", this);
        }

        void FixedUpdate()
        {
            if (scene == null) return;
            ArraySegment<EwEvent> events = scene.Step();
            Record();
            scene.Notify(events);
            foreach (EwEvent happened in events)
            {
                if (happened.Kind == EwEventKind.Rejected) Debug.LogWarning($"Earwitness rejected {happened.Command}: {happened.Rejection}", this);
                if (happened.Kind == EwEventKind.Door && doors.TryGetValue(happened.Door, out EarwitnessDoor door)) door.Notify(happened.IsOn);
                EventOccurred?.Invoke(happened);
            }
            Stepped?.Invoke();
        }

        // A replay that cannot go on, as after a load or with a full disk, must not stop the game.
        void Record()
        {
            try { recorder?.Record(); }
            catch (Exception problem) when (problem is EwException || problem is IOException)
            {
                Debug.LogWarning($"Earwitness: the replay ends here: {problem.Message}", this);
                EndReplay();
            }
        }

        void EndReplay()
        {
            using (replay)
            using (recorder)
            {
                recorder = null;
                replay = null;
            }
        }

        void OnDestroy()
        {
            if (Current == this) Current = null;
            using (World) EndReplay();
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
